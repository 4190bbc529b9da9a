"""The judges' card for a hearing. With no judge at all, each side hands in a sealed sheet."""

from engine.core import notices
from engine.core.cards import Text, card, joined, numbered, said
from engine.core.notices import Audience
from engine.rules.iwx import outcomes, staff
from engine.rules.iwx.engagement import buttons, modifiers, room, sealed
from engine.rules.iwx.engagement.hearing import Hearing, sheet_words
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, progress_of


def open_scoring(play: IwxPlay, hearing: Hearing) -> None:
    room.set_deadline(play, hearing)
    who = "The judges are scoring it." if staff.panel_of(play) else "Each side now scores it, by sealed sheet."
    over = card(None, f"The debate on {hearing.name} is over. {who}")
    room.call(play, hearing, over, "scoring")
    _call_the_scorers(play, hearing)


def _call_the_scorers(play: IwxPlay, hearing: Hearing) -> None:
    play.state.bench(hearing).called = _scorers(play, hearing)
    for scorer in [None] if staff.panel_of(play) else SIDES:
        show(play, hearing, scorer)


def _scorers(play: IwxPlay, hearing: Hearing) -> list[str]:
    return list(staff.ballot_on(play, hearing).voters)


def follow_the_seats(play: IwxPlay, hearing: Hearing) -> None:
    """If the panel changes while it scores, its card changes too, or passes between control and the sides."""
    called, now = play.state.bench(hearing).called, _scorers(play, hearing)
    if called and called != now:
        for side in SIDES if called == list(SIDES) else ():
            play.spend(notices.side(side), _key(play, hearing))
        _call_the_scorers(play, hearing)


def _key(play: IwxPlay, hearing: Hearing) -> str:
    return f"scoring.{play.state.turn}.{hearing.key}"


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


def _opened_sheets(play: IwxPlay, hearing: Hearing) -> list[tuple[str, Text]]:
    """Once every sheet is in, control sees them and what they come to, before anything is announced."""
    ballot, options = staff.ballot_on(play, hearing), play.options
    if ballot.owed:
        return []
    sheets = list(ballot.answers.values())
    target = None if hearing.rival else outcomes.target_number(sheets, options.correction, options.median)
    return [
        ("The sheets", joined(ballot.opened(sheet_words), "\n")),
        ("They come to", None if target is None else f"A target of {target}"),
    ]


def show(play: IwxPlay, hearing: Hearing, side: str | None = None) -> None:
    """In control, or in the room of a side that scores."""
    state, view, owed = play.state, progress_of(play), staff.ballot_on(play, hearing).owed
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
        *(_reminders(play, hearing) if side is None else [sealed.guidance(play, hearing)]),
        fields=[*_arguments(hearing), *(_opened_sheets(play, hearing) if side is None else ())],
        footer=footer,
        buttons=offered,
        tone=side or "control",
    )
    key, until = _key(play, hearing), state.prompt(hearing, "scoring")
    play.prompt(to, content, "scoring", key=key, until=until, timer=hearing.timer)
