"""The console's tables: this turn's arguments, and the reasons on the one in hand."""

from engine.core.cards import Button, Text, bold, card, numbered, said
from engine.core.console.model import ConsoleTable, Row, Standing
from engine.rules.matrix import buttons, cards
from engine.rules.matrix.state import Argument, Draft, Reason
from engine.rules.matrix.view import View

_COUNTS = {0: "Struck out", 1: "Once", 2: "Twice"}
_WEIGHINGS = {0: ("Strike out", "strike"), 2: ("Count twice", "twice"), 1: ("Count once", "once")}
_IN_HAND = {
    "sealed": "Waiting for sealed answers",
    "ruling": "Waiting for your word",
    "roll": "Waiting for the roll",
    "reroll": "A reroll is on offer",
}


def tables(view: View) -> list[ConsoleTable]:
    rows = [
        *([_heard(view, view.argument)] if view.argument else []),
        *(_unheard(view, side, side, draft, "Waiting to be heard") for side, draft in view.sealed.items()),
        *(_unheard(view, f"next-{side}", side, draft, "Being prepared") for side, draft in view.drafts.items()),
        *(_secret(view, key, draft) for key, draft in view.secrets.items()),
        *(_heard(view, argument) for argument in view.settled),
    ]
    empty = "None yet in this turn. Each appears here as soon as its side saves it."
    arguments = ConsoleTable("arguments", "Arguments", ("What happens", "Side", "Stands"), rows, empty)
    if not (view.argument and view.argument.method == "pros-cons" and view.phase in ("reasons", "roll")):
        return [arguments]
    reasons = [_reason(view, reason) for reason in view.argument.reasons]
    title = f"Reasons on argument {view.argument.number}"
    return [arguments, ConsoleTable("reasons", title, ("Reason", "From", "Counts"), reasons, "None has been given.")]


def _heard(view: View, argument: Argument) -> Row:
    in_hand = argument is view.argument
    offered = buttons.for_the_umpire(view) if in_hand else []
    stands: Text = cards.result_line(argument)
    if in_hand and view.phase != "result":
        stands = _IN_HAND.get(view.phase) or cards.tally(argument).capitalize()
    standing: Standing = "wanted" if in_hand and view.phase in ("reasons", "ruling", "result") else "open"
    return Row(
        str(argument.number),
        [[bold(f"{argument.number}. "), said(argument.title)], said(view.sides[argument.side].name), stands],
        buttons.at(view.prompt, [one for one in offered if one.command != "weigh"]),  # each reason has its own row
        standing,
        argument.side,
        cards.described(argument, view.side_names).model_copy(update={"title": []}),
    )


def _unheard(view: View, key: str, side: str, draft: Draft, stands: str) -> Row:
    cells: list[Text] = [said(draft.title), said(view.sides[side].name), stands]
    return Row(key, cells, tone=side, details=card(None, fields=[("For", numbered(draft.reasons))]))


def _secret(view: View, key: str, draft: Draft) -> Row:
    row = _unheard(view, f"secret-{key}", key.rpartition("-")[0], draft, f"Secret since turn {draft.turn}")
    row.buttons = [Button(label="Trigger it", command=f"trigger {key}")]
    return row


def _reason(view: View, reason: Reason) -> Row:
    cells: list[Text] = [
        [bold(f"{reason.number}. {'For' if reason.pro else 'Against'}: "), said(reason.text)],
        said(view.sides[reason.side].name) if reason.side else "Control",
        _COUNTS[reason.weight],
    ]
    others = [
        Button(label=label, command=f"weigh {reason.number} {word}", prompt=view.prompt)
        for weight, (label, word) in _WEIGHINGS.items()
        if weight != reason.weight
    ]
    return Row(str(reason.number), cells, others, tone="good" if reason.pro else "bad")
