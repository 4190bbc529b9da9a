"""Who does control's work when a seat is empty, or when the lead plays and there is no control at all."""

from typing import TYPE_CHECKING

from engine.core import notices
from engine.core.cards import Button, Text, card
from engine.core.notices import Audience
from engine.core.table import Table
from engine.rules.iwx.engagement.hearing import Bench, Hearing
from engine.rules.iwx.planning.action import Request
from engine.rules.iwx.scenario import SIDES

if TYPE_CHECKING:
    from engine.rules.iwx.view import IwxPlay


def chiefs(table: Table) -> list[str]:
    return table.holders("lead") or table.holders("deputy")


def is_club(table: Table) -> bool:
    """The lead plays, and has no deputy."""
    return not chiefs(table)


def staffed(table: Table, *seats: str) -> list[str]:
    """Whoever holds the first of these seats that anyone does. The lead stands in, unless they play."""
    return next(filter(None, map(table.holders, seats)), None) or chiefs(table)


def answerers(table: Table, request: Request) -> list[str]:
    return staffed(table, request.seat, "reality")


def by_message(play: "IwxPlay") -> bool:
    return play.game.pace == "async"


def is_held(play: "IwxPlay", timer: str) -> bool:
    """Someone has asked that this clock run its full time."""
    running = play.clock.timers.get(timer)
    return running is not None and running.serial in play.game.holds.values()


def runs_itself(play: "IwxPlay") -> bool:
    """Nobody is there to announce a target as soon as the sheets are in."""
    return by_message(play) or is_club(play.table)


def has_step3(play: "IwxPlay") -> bool:
    """Rulebook 2.3.7. It is also omitted when a side has nobody to be its S3."""
    return play.options.step3 and all(staffed(play.table, f"s3-{side}") for side in SIDES)


def step_after(play: "IwxPlay") -> int:
    return 4 if play.state.step == 2 and not has_step3(play) else play.state.step + 1


def panel_of(play: "IwxPlay") -> list[str]:
    """The judges. With none, the two sides score by sealed sheet."""
    return play.table.holders("judge", *(["lead"] if play.options.lead_judges else [])) or chiefs(play.table)


def sheets_owed(play: "IwxPlay", hearing: Hearing) -> list[str]:
    """The judges, or else the sides, whose sheet is not in."""
    bench = play.state.benches.get(play.state.action_of(hearing).id, Bench())
    handed_in = bench.bonuses if hearing.rival else bench.sheets
    return [scorer for scorer in panel_of(play) or SIDES if scorer not in handed_in]


def scorer_name(play: "IwxPlay", scorer: str) -> str:
    return scorer.upper() if scorer in SIDES else play.table.name_of(scorer)


def leads_desk(table: Table) -> Audience:
    return notices.person(table.lead.id) if is_club(table) else notices.CONTROL


def call_the_lead(play: "IwxPlay", words: Text, *buttons: Button, key: str = "") -> None:
    """Something is the lead's to press. By message nothing is, for the game moves on by itself."""
    if by_message(play):
        return
    table = play.table
    callers = chiefs(table) or [table.lead.id]
    call = None if play.actor.person in callers else [table.who(*callers, ping=True), ": "]
    content = card(None, [call, words], buttons=buttons)
    play.post(leads_desk(table), content, "ready", key=key, until=play.state.moment)
