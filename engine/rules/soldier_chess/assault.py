"""Combat (chapter 2). The book gives the powers and the credits; when each credit applies is a house rule."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.rules.soldier_chess.battlefield import Battlefield
from engine.rules.soldier_chess.deck import chance_to_win, value_of
from engine.rules.soldier_chess.movement import covering
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.situations import BATTLE_POSITION_DEFENCE, CONDITIONS
from engine.rules.soldier_chess.units import ENEMY, SQUARES, Side, power, rank_for, side_of

FLANK = 2
REAR = 4
MOST_SUPPRESSION = 3
JUST_LOST = 3
COUNTERATTACK = 4
REMOVING_CHECK = 4
LAST_STAND = -4
ARTILLERY_RAID = -2
DUG_IN_DEFENCE = 2


class Credit(NamedTuple):
    name: str
    points: int


class Assault(NamedTuple):
    move: Move
    defender: int
    attack: int
    defence: int
    credits: list[Credit]
    chance: float

    @property
    def strength(self) -> int:
        return self.attack + sum(credit.points for credit in self.credits)

    def won_with(self, attacker_card: int, defender_card: int) -> bool:
        """House rule: the defender holds a tie."""
        return self.strength + value_of(attacker_card) > self.defence + value_of(defender_card)


def assess(field: Battlefield, move: Move, defender: int) -> Assault:
    """The assault as it stands before the cards. Without the combat module it cannot fail."""
    board = field.position.board
    attack, defence = power(board[move.origin]), power(board[defender])
    if not field.options.combat:
        return Assault(move, defender, attack, defence, [], 1.0)
    credits = [*_tactical_credits(field, move, defender), *_circumstances(field, defender)]
    credits = [credit for credit in credits if credit.points]
    lead = attack + sum(credit.points for credit in credits) - defence
    return Assault(move, defender, attack, defence, credits, chance_to_win(lead, field.battle.deck))


def assault_in(field: Battlefield, move: Move) -> Assault | None:
    defender = field.position.defender(move)
    return None if defender is None else assess(field, move, defender)


def angle(side: Side, origin: int, defender: int) -> int:
    """The credit for attacking from the defender's flank or rear."""
    beyond = rank_for(side, origin) - rank_for(side, defender)
    return 0 if beyond < 0 else REAR if beyond else FLANK


def _tactical_credits(field: Battlefield, move: Move, defender: int) -> Iterator[Credit]:
    """2.2 and 2.3."""
    position, side = field.position, side_of(field.position.board[move.origin])
    enemy = field.battle.brigades[ENEMY[side]]
    points = angle(side, move.origin, defender)
    yield Credit("rear attack" if points == REAR else "flank attack", points)
    if not field.ground.at(defender).conceals:
        support = set(covering(position.board, field.ground, defender, side)) - {move.origin}
        yield Credit("defender suppressed", min(len(support), MOST_SUPPRESSION))
    if defender in enemy.beaten:
        yield Credit("defender just lost an assault", JUST_LOST)
    if defender in enemy.victors:
        yield Credit("counterattack", COUNTERATTACK)
    if field.checked(side):
        yield Credit("removing check", REMOVING_CHECK)
    if len(position.squares(ENEMY[side])) == 2:
        yield Credit("heroic last stand", LAST_STAND)
    if move.raid and position.board[move.origin] in "Nn":
        yield Credit("artillery raid", ARTILLERY_RAID)


def _circumstances(field: Battlefield, defender: int) -> Iterator[Credit]:
    """What the other modules add."""
    enemy = side_of(field.position.board[defender])
    if defender in field.ground.features:
        yield Credit(field.ground.features[defender].replace("-", " "), -field.ground.at(defender).defence)
    if defender in field.battle.brigades[enemy].dug_in:
        yield Credit("dug in", -DUG_IN_DEFENCE)
    if SQUARES[defender] in field.situations.battle_positions.get(enemy, ()):
        yield Credit("battle position", -BATTLE_POSITION_DEFENCE)
    for name in field.conditions:
        yield Credit(name, CONDITIONS[name].credit)
    yield Credit("Murphy", field.battle.brigades[ENEMY[enemy]].friction.credit)
