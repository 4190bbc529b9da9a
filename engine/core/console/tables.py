"""All the tables that one of control sees."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core import organiser
from engine.core.cards import Button
from engine.core.console.answers import answer_tables
from engine.core.console.injects import inject_table
from engine.core.console.model import ConsoleTable
from engine.core.console.objectives import objective_tables
from engine.core.machine import verbs_of
from engine.core.notices import Event
from engine.core.people import Viewer
from engine.core.play import AnyPlay

_NOT_YET = ConsoleTable(
    "injects",
    "Injects",
    columns=(),
    rows=(),
    empty="They are hidden until you ask, since you may still join a side. If you look and then play, all are told.",
    buttons=[Button(label="Show the injects", command="injects")],
)


def console_tables(play: AnyPlay, viewer: Viewer, events: Sequence[Event], sent: int = 0) -> list[ConsoleTable]:
    """The answers, the rule set's, then the injects. Nobody outside control has any.

    `events` are this game's. If they tell only of the injects that are shown, `sent` is how many have gone in all.
    """
    if not viewer.control:
        return []
    if viewer.lead and organiser.has_seen_nothing(play):
        return [_NOT_YET]
    names = {person: play.table.name_of(person) for person in play.table.people}
    own = play.rules.console(play.rules.view(play, viewer), names)
    tables = [
        *answer_tables(play, events),
        *(table for table in own if not table.background),
        inject_table(play, events, sent),
        *(table for table in own if table.background),
        *objective_tables(play, events),
    ]
    barred = {
        verb.verb for verb in verbs_of(play.rules) if not verb.who.admits(viewer) or play.game.stage not in verb.stages
    }

    def theirs(buttons: Sequence[Button]) -> list[Button]:
        return [one for one in buttons if one.command.partition(" ")[0] not in barred and play.is_open(one.prompt)]

    return [
        replace(
            table, buttons=theirs(table.buttons), rows=[replace(row, buttons=theirs(row.buttons)) for row in table.rows]
        )
        for table in tables
    ]
