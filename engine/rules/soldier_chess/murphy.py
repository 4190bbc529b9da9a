"""Murphy's deck (chapter 4). The book gives the four kinds, and that 2 to 10 hurt the drawer and the rest help (1.7).

Each card's effect is a house rule.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.deck import suit_of, value_of
from engine.rules.soldier_chess.movement import exposes_a_toc
from engine.rules.soldier_chess.position import OPENING, Position
from engine.rules.soldier_chess.units import EMPTY, ENEMY, FORWARD, SQUARES, Side, name_of, rank_for, side_of, unit_of

Pick: TypeAlias = Callable[[Sequence[int]], int]
"""Chooses one of some squares at random."""
Verb: TypeAlias = Literal["halt", "slow", "credit", "hold", "jam", "fall-back", "lose", "dig-in", "replace", "order"]


class Effect(NamedTuple):
    verb: Verb
    kinds: str = ""
    amount: int = 0

    @property
    def helps(self) -> bool:
        """Whether it is good for the brigade that it falls on."""
        return self.verb in ("dig-in", "replace", "order") or (self.verb == "credit" and self.amount > 0)


def _halt(kinds: str) -> Effect:
    return Effect("halt", kinds)


def _slow(squares: int) -> Effect:
    return Effect("slow", amount=squares)


def _credit(points: int) -> Effect:
    return Effect("credit", amount=points)


ANY = "QRBNP"
KIND_OF_SUIT = {
    "♥": "Help from higher headquarters",
    "♣": "Environment of combat",
    "♠": "Enemy action",
    "♦": "Internal friction",
}
# From the 2 up to the ace.
CARDS: dict[str, tuple[tuple[str, Effect], ...]] = {
    "♥": (
        ("Division borrows a company", Effect("lose", "P")),
        ("New rules of engagement", Effect("hold")),
        ("The general visits", Effect("jam")),
        ("Flying hours are cut", _halt("Q")),
        ("Fuel goes to another brigade", _slow(2)),
        ("Shells are rationed", _halt("N")),
        ("A boundary is redrawn", Effect("fall-back", "RBN")),
        ("Air support is diverted", _credit(-2)),
        ("A report is due at once", _halt(ANY)),
        ("Engineers are attached", Effect("dig-in", ANY)),
        ("Close air support", _credit(2)),
        ("Replacements arrive", Effect("replace", "P")),
        ("You are the main effort", Effect("order")),
    ),
    "♣": (
        ("A flash flood", Effect("fall-back", "RBN")),
        ("A sandstorm", Effect("hold")),
        ("Deep mud", _slow(2)),
        ("Low cloud", _halt("Q")),
        ("A bridge is too weak", _halt("R")),
        ("Static on every net", Effect("jam")),
        ("Refugees fill the roads", _slow(3)),
        ("Heat exhaustion", _credit(-2)),
        ("The sun is in your eyes", _credit(-1)),
        ("Soft ground for digging", Effect("dig-in", "P")),
        ("Mist hides your approach", _credit(2)),
        ("Rain falls on the enemy's roads", _slow(2)),
        ("A landslide in the enemy's rear", _halt("RBN")),
    ),
    "♠": (
        ("An ambush", Effect("lose", "P")),
        ("A spoiling attack", Effect("fall-back", ANY)),
        ("Radio jamming", Effect("jam")),
        ("Air defence radars light up", _halt("Q")),
        ("A minefield", _halt("R")),
        ("Counter-battery fire", _halt("N")),
        ("A smoke screen", _credit(-2)),
        ("The enemy entrenches", Effect("dig-in", ANY)),
        ("A sniper", _halt("P")),
        ("A prisoner talks", _credit(1)),
        ("The enemy misreads a map", _halt(ANY)),
        ("The enemy loses its nerve", Effect("fall-back", ANY)),
        ("An enemy company surrenders", Effect("lose", "P")),
    ),
    "♦": (
        ("The wrong ammunition", _credit(-3)),
        ("The order never arrives", Effect("hold")),
        ("The wrong radio keys", Effect("jam")),
        ("The fuel trucks are lost", _slow(2)),
        ("A thrown track", _halt("R")),
        ("A wrong turn", _halt("B")),
        ("A garbled grid reference", Effect("fall-back", "P")),
        ("Nobody has slept", _credit(-1)),
        ("Blisters", _halt("P")),
        ("A sergeant takes charge", Effect("dig-in", ANY)),
        ("A good rehearsal", _credit(2)),
        ("Stragglers rejoin", Effect("replace", "P")),
        ("Everything goes to plan", _credit(4)),
    ),
}
_NEEDS: dict[Verb, str] = {"credit": "combat", "dig-in": "combat", "jam": "staff", "order": "staff"}
_NOBODY = "No unit is affected."


def entry_for(card: int) -> tuple[str, Effect]:
    return CARDS[suit_of(card)][value_of(card) - 2]


def favours_drawer(card: int) -> bool:
    return value_of(card) > 10


def befall(field: Battlefield, card: int, pick: Pick) -> str:
    """Carry out the card that the side to move drew, and say what happened."""
    _, effect = entry_for(card)
    side = field.side if effect.helps == favours_drawer(card) else ENEMY[field.side]
    if effect.verb in _NEEDS and not getattr(field.options, _NEEDS[effect.verb]):
        return f"No effect without the {_NEEDS[effect.verb]} module."
    brigade, name = field.battle.brigades[side], side.upper()
    when = "on this move" if side == field.side else "on its next move"
    match effect.verb:
        case "slow":
            brigade.friction.reach = min(effect.amount, brigade.friction.reach or effect.amount)
            return f"No {name} unit goes more than {effect.amount} squares {when}."
        case "credit":
            brigade.friction.credit += effect.amount
            return f"{name} assaults at {effect.amount:+} {when}.".replace("-", "−")
        case "hold":
            brigade.friction.holds_fire = True
            return f"{name} may not assault {when}."
        case "jam":
            brigade.friction.jammed = True
            return f"{name} may use no staff tool {when}."
        case "order":
            brigade.orders_left += 1
            return f"{name} gains a fragmentary order."
        case "replace":
            return bring_back(field, side, effect.kinds) or _NOBODY
        case _:
            return _befall_a_unit(field, side, effect, pick, when)


def _befall_a_unit(field: Battlefield, side: Side, effect: Effect, pick: Pick, when: str) -> str:
    battle, brigade = field.battle, field.battle.brigades[side]
    squares = [square for square in field.position.squares(side, effect.kinds) if _can_befall(field, effect, square)]
    if not squares:
        return _NOBODY
    square = pick(squares)
    unit = field.full_label(square)
    if effect.verb == "halt":
        brigade.friction.halted.append(square)
        return f"{unit} is halted {when}."
    if effect.verb == "dig-in":
        brigade.dug_in.append(square)
        return f"{unit} digs in."
    if effect.verb == "lose":
        battle.destroy(square)
        return f"{unit} is lost."
    battle.vacate(square)
    battle.position = battle.position.relocated(square, square - FORWARD[side])
    return f"{unit} falls back to {SQUARES[square - FORWARD[side]]}."


def _can_befall(field: Battlefield, effect: Effect, square: int) -> bool:
    position = field.position
    side, kind = side_of(position.board[square]), position.board[square].upper()
    if effect.verb == "dig-in":
        return square not in field.battle.brigades[side].dug_in
    if effect.verb == "lose":
        return _may_become(field, position.removed(square))
    if effect.verb == "fall-back":
        behind = square - FORWARD[side]
        room = rank_for(side, square) > (2 if kind == "P" else 1) and position.board[behind] == EMPTY
        return room and field.ground.admits(kind, behind) and _may_become(field, position.relocated(square, behind))
    return True


def _may_become(field: Battlefield, after: Position) -> bool:
    """Chance never makes a check, and moves no unit while one stands."""
    return not field.checked(field.side) and not exposes_a_toc(field.position, after, field.ground, field.side)


def bring_back(field: Battlefield, side: Side, kinds: str = ANY) -> str | None:
    """Return the side's earliest loss that has a free starting square. Reconstitution (6.3.4) works this way too."""
    lost = field.battle.brigades[side].lost
    for unit in (unit for unit in lost if unit in unit_of(side, kinds)):
        for square in OPENING.squares(side, unit.upper()):
            after = field.position.placed(square, unit)
            if field.position.board[square] == EMPTY and _may_become(field, after):
                lost.remove(unit)
                field.battle.position = after
                return f"{side.upper()} gets back its {name_of(unit)}, on {SQUARES[square]}."
    return None
