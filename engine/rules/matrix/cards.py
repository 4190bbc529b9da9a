"""One argument is one card. It grows with its reasons, and ends with its result."""

from collections.abc import Mapping
from typing import Any

from engine.core import notices
from engine.core.cards import Card, Line, Text, bold, card, italic, joined, line, said
from engine.core.refusal import counted
from engine.parts.control import by_message
from engine.parts.facilitated.view import CastView
from engine.parts.names import fold
from engine.parts.tracks.part import figures
from engine.rules.matrix import buttons, seats
from engine.rules.matrix.seats import TIMER, MatrixPlay
from engine.rules.matrix.state import Argument, Draft, Modifier, Reason

_WEIGHTS = {0: " Struck out.", 1: "", 2: " Counts twice."}
_ASKS = {
    "estimate": "How likely is it? Estimates stay sealed until all are in.",
    "vote": "Does it happen? Votes stay sealed until all are in.",
}


def name(play: MatrixPlay, side: str) -> Line:
    return said(play.game.called(side))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def thrown(dice: list[int]) -> str:
    return f"{dice[0]} + {dice[1]} = {sum(dice)}" if len(dice) == 2 else str(dice[0])


def _reason(names: Mapping[str, str], reason: Reason) -> Text:
    whose = [" (", said(names[reason.side]) if reason.side else "control", ")"]
    weight = bold(_WEIGHTS[reason.weight]) if reason.weight != 1 else None
    return [f"{reason.number}. ", said(reason.text), None if reason.opening else whose, weight]


def _project(play: MatrixPlay, argument: Argument) -> Text:
    track = next((track for track in play.scenario.tracks if track.name == argument.project), None)
    if track is None:
        return None
    done = figures(play)[fold(track.name)]
    return [said(track.name), f": {done} of {track.high} steps done", ". It is complete." * (done == track.high)]


def result_line(argument: Argument) -> Text:
    rolls = ", then with a chit ".join(map(thrown, argument.throws))
    words = {
        "extreme success": "It succeeds beyond all hope.",
        "success": "It succeeds.",
        "failure": "It fails.",
        "extreme failure": "It fails, and badly.",
        "overturned": f"It is overturned, because it clashes with argument {argument.overturned_by}.",
    }.get(argument.result)
    extreme = f" A natural {sum(argument.throws[-1])} is an extreme result." if "extreme" in argument.result else None
    chit = " The side earns a fail chit." if argument.earned_chit else None
    return [f"Rolled {rolls}. " if rolls else None, bold(words) if words else None, extreme, chit]


def argument_card(play: MatrixPlay, argument: Argument) -> Card:
    return described(argument, play.game.side_names, _project(play, argument))


def described(argument: Argument, names: Mapping[str, str], project: Text = None) -> Card:
    """`names` are the sides'."""
    target = argument.target
    needs = f"It needs {target.words}" if target else ""
    needs += f": a chance of {target.chance:.0%}." if target and not target.or_under else "." if target else ""
    return card(
        [f"Argument {argument.number}: ", said(names[argument.side])],
        italic(f"Made in secret in turn {argument.secret_since}.") if argument.secret_since else None,
        [said(argument.title), italic(" (reworded)") if argument.reworded else None],
        fields=[
            ("For", joined((_reason(names, reason) for reason in argument.reasons if reason.pro), "\n")),
            ("Against", joined((_reason(names, reason) for reason in argument.reasons if not reason.pro), "\n")),
            (
                "Votes" if argument.method == "vote" else "Estimates",
                joined([said(voter), f" {answer}"] for voter, answer in argument.answers),
            ),
            ("Odds", [argument.basis, " ", needs] if target else None),
            ("Result", [None if target else [argument.basis, " " * bool(argument.basis)], result_line(argument)]),
            ("What happens", said(argument.story)),
            ("Big project", project),
        ],
        tone={True: "good", False: "bad", None: argument.side}[argument.success and argument.stands],
    )


def _footer(play: MatrixPlay, argument: Argument) -> Text:
    phase, table = play.state.step.phase, play.table
    if phase in ("roll", "reroll"):
        return [
            "The dice go to ",
            name(play, argument.side),
            "." if phase == "roll" else ", who may spend a chit.",
        ]
    if phase == "ruling":
        return "The reasons are closed. The umpire decides."
    if phase == "sealed":
        return _ASKS[argument.method]
    if argument.method in _ASKS:
        return [table.who(*seats.poll(play).voters, ping=True), f": add any reasons. {_ASKS[argument.method]}"]
    others = [person for side in play.game.sides if side != argument.side for person in table.team(side)]
    if by_message(play) and others:
        return [table.who(*others, ping=True), ": add your reasons for or against."]
    return "Add your reasons for or against."


def key_of(argument: Argument) -> str:
    return f"argument.{argument.number}"


def show(play: MatrixPlay, argument: Argument, kind: str, data: dict[str, Any] | None = None) -> None:
    """Post the card, or bring it up to date."""
    content, key, state = argument_card(play, argument), key_of(argument), play.state
    if argument is not state.step.argument or state.step.phase == "result":
        play.post(notices.EVERYONE, content, kind, data, key=key)
        return
    content.footer = line(_footer(play, argument))
    if state.step.phase != "sealed":  # the call to answer has those
        content.buttons = buttons.at(state.prompt, buttons.for_everyone(state.step.phase, argument))
    play.post(notices.EVERYONE, content, kind, data, key=key, until=state.prompt, timer=TIMER)


def record(play: MatrixPlay, argument: Argument, kind: str, data: dict[str, Any] | None = None) -> None:
    """The log shows only a card's lines, so the result is one. The review reads `argument`."""
    content = argument_card(play, argument)
    content.lines += filter(None, [line(result_line(argument)), said(argument.story)])
    content.fields = [field for field in content.fields if field.name not in ("Result", "What happens")]
    play.record(notices.EVERYONE, content, kind, {**(data or {}), "argument": argument.model_dump(mode="json")})


def draft_card(title: Text, draft: Draft, side: str) -> Card:
    return card(title, said(draft.title), fields=[("For", joined(map(said, draft.reasons), "\n"))], tone=side)


def standing(view: CastView, chits: dict[str, int], modifiers: dict[str, Modifier]) -> list[Text]:
    """What the sides carry from one argument to the next."""
    held = joined([said(view.sides[side].name), f" {count}"] for side, count in chits.items() if count)
    return [
        *(
            [said(view.sides[side].name), f": a standing {signed(one.value)}. ", said(one.why)]
            for side, one in modifiers.items()
        ),
        *([["Fail chits: ", held, "."]] if held else []),
    ]


def open_tracks(play: MatrixPlay) -> Text:
    """In words, for a game whose board is its map."""
    now, tracks = figures(play), [track for track in play.scenario.tracks if not track.seen_by]
    return joined(([said(one.name), f" {now[fold(one.name)]} ({one.scale.words})"] for one in tracks), " · ")


def tally(argument: Argument) -> str:
    return f"{counted(argument.weight(pro=True), 'reason')} for and {argument.weight(pro=False)} against"
