"""The judges' card for a hearing. With no judge at all, each side hands in a sealed sheet."""

from engine.core import notices
from engine.core.cards import Text, card, numbered, said
from engine.core.notices import Audience
from engine.rules.iwx import staff
from engine.rules.iwx.engagement import buttons, modifiers, room
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay


def open_scoring(play: IwxPlay, hearing: Hearing) -> None:
    room.set_deadline(play, hearing)
    who = "The judges are scoring it." if staff.panel_of(play) else "Each side now scores it, by sealed sheet."
    over = card(None, f"The debate on {hearing.name} is over. {who}")
    room.call(play, hearing, over, "scoring")
    for scorer in [None] if staff.panel_of(play) else SIDES:
        show(play, hearing, scorer)


def _arguments(hearing: Hearing) -> list[tuple[str, Text]]:
    fields: list[tuple[str, Text]] = []
    for case in hearing.cases:
        lead = f"{case.label}: " if hearing.rival else ""
        fields += [
            (f"{lead}Reasons", numbered(case.plan.reasons)),
            (f"{lead}Rebuttals", numbered(made.words for made in case.rebuttals)),
            (f"{lead}Counterarguments", numbered(made.words for made in case.counters)),
        ]
    return fields


def _reminders(play: IwxPlay, hearing: Hearing) -> list[Text]:
    """What control should weigh before it announces."""
    notes: list[Text] = []
    for case in hearing.cases:
        action = play.state.action_of(case)
        notes += [
            [f"A modifier waits for {case.label}. ", modifiers.words(kept)] for kept in modifiers.applying(play, action)
        ]
        if action.unassessed:
            notes.append(f"{case.label} was refused the means to assess it. To make a lesson of that, cover its dice.")
    if hearing.may_be_sustained:
        notes.append("It succeeded before. If little has changed, it can continue with no roll.")
    return notes


def show(play: IwxPlay, hearing: Hearing, side: str | None = None) -> None:
    """In control, or in the room of a side that scores."""
    state, view, owed = play.state, play.view, staff.ballot_on(play, hearing).owed
    offered, footer = [buttons.to_score(view, hearing)], list[Text]()
    to: Audience = notices.side(side) if side else notices.CONTROL
    if side is None:
        offered += [*buttons.to_announce(view, hearing), *buttons.for_the_bench(view, hearing)]
        footer = ["Waiting for ", play.table.who(*owed, ping=True), "."] if owed else ["Every sheet is in."]
    elif side in owed:
        footer = [
            play.table.who(*play.table.team(side), ping=True),
            ": score it fairly. Both sheets are opened at once.",
        ]
    else:
        footer = ["Your sheet is in, and sealed."]
    content = card(
        [f"Score {hearing.name}: ", said(" against ".join(case.plan.title for case in hearing.cases))],
        *(_reminders(play, hearing) if side is None else ()),
        fields=_arguments(hearing),
        footer=footer,
        buttons=offered,
        tone=side or "control",
    )
    key, until = f"scoring.{state.turn}.{hearing.key}", state.prompt(hearing, "scoring")
    play.prompt(to, content, "scoring", key=key, until=until, timer=hearing.timer)
