"""What several verbs check and ask in the same way."""

from collections.abc import Sequence

from engine.core.cards import Button, Card, Remediable, card
from engine.core.fields import Choice, Values
from engine.core.forms import form_of
from engine.core.machine import NeedsForm
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Hints, Verb
from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.state import Plan, Point
from engine.rules.soldier_chess.units import KINDS, SQUARES, Side, name_of
from engine.rules.soldier_chess.view import ChessPlay, View

MOST_CHOICES = 25
NO_STAFF = "Staff tools are not in play in this game."


def not_their_move(view: View) -> str | None:
    """Control's lead may act for a player who has dropped off."""
    if view.battle.phase == "plan":
        return "The battle has not begun. Finish your plan, then say that you are ready."
    if not view.has_move and not view.viewer.chief:
        return f"It is {view.battle.side.upper()}'s move."
    return "The game is paused. The lead can resume it." if view.paused else None


def not_before_their_move(view: View) -> str | None:
    moved = "You have moved. Give one order, strike one target, or end your turn."
    return not_their_move(view) or (moved if view.battle.phase == "follow-up" else None)


def own_side(play: ChessPlay) -> Side:
    side = play.view.side
    if side is None:
        raise Refusal("Only a player can do that.")
    return side


def own_plan(play: ChessPlay) -> Plan:
    return play.state.plans[own_side(play)]


def own_target(play: ChessPlay, number: int) -> Point:
    targets = own_plan(play).targets
    if number > len(targets):
        raise Remediable(f"You have no target {number}.", [Button(label="My plan", command="plan")])
    return targets[number - 1]


def target_menu(play: ChessPlay) -> Hints:
    targets = enumerate(own_plan(play).targets, 1)
    return Hints(choices={"number": [Choice(value=str(n), label=f"{n}. {target.words}") for n, target in targets]})


def unit_label(field: Battlefield, square: int) -> str:
    """`g1 artillery (knight)`, or `g1 knight` on a board of chess pieces."""
    unit = field.position.board[square]
    piece = KINDS[unit.upper()].piece
    return f"{SQUARES[square]} {piece if field.options.symbols == 'chess' else f'{name_of(unit)} ({piece})'}"


def reply_menu(play: ChessPlay, content: Card, buttons: Sequence[Button]) -> None:
    """Helicopters in the open have more moves than one card has room for."""
    play.reply(content.model_copy(update={"buttons": list(buttons[:MOST_CHOICES])}), "menu")
    for first in range(MOST_CHOICES, len(buttons), MOST_CHOICES):
        play.reply(card("And more", buttons=buttons[first : first + MOST_CHOICES]), "menu")


def which(verb: type[Verb], question: str, choices: Sequence[Choice], given: Values) -> Refusal:
    """Ask which move is meant: with a menu where there can be one, and in words everywhere."""
    message = f"{question} {listed((choice.label for choice in choices), 'or')}. Which do you mean?"
    if len(choices) > MOST_CHOICES:
        return Refusal(message)
    return NeedsForm(message, form_of(verb, verb.specs(None), given, Hints(choices={"move": list(choices)})))
