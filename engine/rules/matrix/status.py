"""Where a matrix game stands, in words."""

from engine.core.cards import Text, clipped, said
from engine.core.ruleset import Status
from engine.rules.matrix import cards, hearing
from engine.rules.matrix.seats import TIMER
from engine.rules.matrix.state import UNSETTLED, Phase
from engine.rules.matrix.view import View

_STEPS: dict[Phase, tuple[str, str, str]] = {
    "argue": ("the floor is with {side}", "your argument", "your side makes no argument this turn"),
    "write": ("all sides write their arguments", "your argument", "your side makes no argument this turn"),
    "reasons": ("reasons for and against {side}", "your reasons", "the argument is settled without your reasons"),
    "sealed": ("sealed answers on {side}", "", ""),
    "ruling": ("the umpire decides on {side}", "", ""),
    "roll": ("the dice are with {side}", "your roll", "the dice are thrown for you"),
    "reroll": ("a reroll for {side}?", "your choice: reroll or not", "the failure stands and you keep your chit"),
    "result": ("after the argument of {side}", "", "the game moves on"),
    "summing-up": ("summing up", "you to be ready", "the game moves on"),
    "judging": ("judging the objectives", "your verdict on the objectives", "the other verdicts decide"),
}
"""The headline, what is awaited, and what follows a missed deadline."""


def _own_secrets(view: View) -> list[Text]:
    lines: list[Text] = []
    for what, drafts in (("Next argument", view.drafts | view.sealed), ("Secret argument", view.secrets)):
        for key, draft in drafts.items():
            side = key if drafts is not view.secrets else key.rpartition("-")[0]
            lines.append([f"{what} of ", said(view.sides[side].name), ": ", said(clipped(draft.title, 100))])
    if view.argument and view.answer is not None:
        lines.append(f"Your sealed answer: {hearing.answer_words(view.argument, view.answer)}.")
    return lines


def status_of(view: View) -> Status:
    (headline, owed, fate), argument = _STEPS[view.phase], view.argument
    if view.polling and argument:
        owed, fate = f"your {argument.method}", "the other answers decide"
    if view.viewer.control:
        owed = "you to settle the argument" if view.phase in UNSETTLED else "you to move the game on"
    lines: list[Text] = []
    if argument:
        needs = f"It needs {argument.target.words}." if argument.target else f"{cards.tally(argument).capitalize()}."
        lines += [[f"Argument {argument.number}: ", said(argument.title)]]
        lines += [cards.result_line(argument) if view.phase == "result" else needs]
    round_ = "The long run" if view.long_run else f"Turn {view.turn} of {view.turns}"
    return Status(
        f"{round_}: {headline.format(side=view.sides[view.floor].name if view.floor else '')}",
        view.turn,
        phase=view.phase,
        timer=TIMER,
        waiting_for=list(dict.fromkeys([*view.waiting_for, *view.answering])),
        lines=[*lines, *cards.standing(view, view.chits, view.modifiers), *_own_secrets(view)],
        owed=owed,
        if_missed={TIMER: fate} if fate else {},
    )


def caution(view: View, skip: bool) -> str | None:
    """What the Next button asks first."""
    if skip and view.phase in UNSETTLED:
        return "This drops the argument, with no result."
    if view.polling:
        return "This reveals the answers that are in, and settles the argument on those."
    return {
        "argue": "The side that has the floor will make no argument this turn.",
        "write": "Any side that has not written yet will make no argument this turn.",
        "roll": None if view.umpired else "This throws the dice for them.",
        "reroll": "They will not get their reroll.",
        "judging": "This ends the game. It cannot be undone.",
    }.get(view.phase)
