"""Which of a side's capabilities an action draws on, and whether they are there to be had (rulebook 2.3.4)."""

from collections.abc import Sequence

from engine.core.cards import Button, Remediable
from engine.core.fields import Choice
from engine.core.refusal import Refusal, listed, quoted
from engine.parts.names import did_you_mean, fold
from engine.rules.iwx.planning.action import Action, Loss
from engine.rules.iwx.scenario import Capability, Side
from engine.rules.iwx.view import IwxPlay


def losses(play: IwxPlay, side: Side, tool: Capability) -> list[Loss]:
    return [loss for loss in play.state.losses if (loss.side, loss.capability) == (side, tool.name)]


def left(play: IwxPlay, side: Side, tool: Capability) -> int:
    """How many actions it can serve this turn."""
    return max(0, tool.count - len(losses(play, side, tool)))


def state_words(play: IwxPlay, side: Side, tool: Capability) -> str:
    """Such as ` (1 of 2 left)`, to follow its name."""
    have, notes = left(play, side, tool), []
    if lost := losses(play, side, tool):
        back = min((loss.until for loss in lost if loss.until), default=None)
        notes += [f"{have} of {tool.count} left" if have else "lost", *([f"back in turn {back}"] if back else [])]
    elif have > 1:
        notes.append(f"{have} of them")
    if tool.higher:
        notes.append("from a higher echelon")
    return f" ({', '.join(notes)})" if notes else ""


def choices(play: IwxPlay, side: Side) -> list[Choice]:
    tools = [tool for tool in play.scenario.sides[side].capabilities if left(play, side, tool)]
    return [Choice(value=tool.name, label=f"{tool.name}{state_words(play, side, tool)}"[:100]) for tool in tools]


def called(play: IwxPlay, side: Side, text: str) -> Capability:
    """By its name, or by a part of it that fits no other."""
    tools, wanted = play.scenario.sides[side].capabilities, fold(text)
    found = [tool for tool in tools if fold(tool.name) == wanted] or [
        tool for tool in tools if f" {wanted}" in f" {fold(tool.name)}"
    ]
    if len(found) > 1:
        raise Refusal(f"{quoted(text)} could be {listed((tool.name for tool in found), 'or')}. Say which.")
    if not found:
        hint = did_you_mean(text, [tool.name for tool in tools])
        raise Remediable(
            f"{side.upper()} has no capability called {quoted(text)}.{hint}",
            [Button(label="See the list", command="capabilities")],
        )
    return found[0]


def picked(play: IwxPlay, side: Side, texts: Sequence[str]) -> list[str]:
    whole = {fold(tool.name) for tool in play.scenario.sides[side].capabilities}
    parts = [part for text in texts for part in ([text] if fold(text) in whole else text.split(",")) if part.strip()]
    tools = [called(play, side, part) for part in parts if fold(part) != "none"]
    if gone := [tool.name for tool in tools if not left(play, side, tool)]:
        raise Remediable(
            f"{side.upper()} has lost the use of: {listed(gone)}.",
            [Button(label="See what is left", command="capabilities")],
        )
    return list(dict.fromkeys(tool.name for tool in tools))


def drawn_on(play: IwxPlay, action: Action) -> list[Capability]:
    """Those that it picks, and those that its own words name."""
    written = f" {fold(action.plan.capabilities)} "
    tools = play.scenario.sides[action.side].capabilities
    return [tool for tool in tools if tool.name in action.plan.assets or f" {fold(tool.name)} " in written]


def sharing(play: IwxPlay, action: Action, tool: Capability) -> list[Action]:
    """The side's other actions that want it this turn."""
    state = play.state
    return [
        other
        for other in state.actions.values()
        if other.side == action.side and other.id != action.id and other.turn <= max(state.turn, 1)
        if other.standing in ("draft", "adjusting", "approved", "resolved") and tool in drawn_on(play, other)
    ]


def conflicts(play: IwxPlay, action: Action) -> list[str]:
    """What the S3 should raise."""
    found = []
    for tool in drawn_on(play, action):
        others, have = sharing(play, action, tool), left(play, action.side, tool)
        if not have:
            found.append(f"{tool.name}: lost.")
        elif len(others) >= have:
            found.append(f"{tool.name}: double-booked with {listed(other.id for other in others)}.")
        if tool.higher and not action.echelon:
            found.append(f"{tool.name}: must be asked of a higher echelon.")
    return found
