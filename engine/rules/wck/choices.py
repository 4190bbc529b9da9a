"""The small choices inside a battle. Each is made in the usual way, unless its side's standing orders ask for it."""

from collections.abc import Callable, Mapping, Sequence

from engine.rules.wck.allocation import Matchup
from engine.rules.wck.game import Game
from engine.rules.wck.parts import Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.state import Interrupt, Prompt

NONE = "none"
ORDER_FOR: Mapping[Interrupt, str] = {
    "aim": "sams",
    "site": "sams",
    "damaged": "damaged",
    "pair": "aircraft",
    "intercept": "aircraft",
    "strike": "aircraft",
    "support": "aircraft",
    "attackers": "attackers",
}
"""The standing order that covers each kind."""

Groups = list[list[Piece]]
"""The units set against each enemy in a line."""


def _asks(game: Game, side: Side, kind: Interrupt) -> bool:
    wanted: bool = getattr(game.state.ledgers[side].standing, ORDER_FOR[kind]) == "ask"
    return wanted and (side, kind) not in game.state.chosen.waived


def in_play(game: Game, side: Side, kind: Interrupt) -> bool:
    """Whether the side has a hand in choices of this kind, in this battle."""
    return _asks(game, side, kind) or (side, kind) in game.state.chosen.begun


def pick(game: Game, side: Side, kind: Interrupt, unit: str, options: Mapping[str, str]) -> str | Prompt:
    """`options` say what would come of each choice, the usual one first."""
    if (answer := game.state.chosen.answers.get(f"{kind} {unit}", "")) in options:
        return answer
    if len(options) > 1 and _asks(game, side, kind):
        return Prompt(kind=kind, side=side, unit=unit, choices=list(options), notes=list(options.values()))
    return next(iter(options))


def record(game: Game, side: Side, prompt: Prompt, answer: str) -> None:
    game.state.chosen.answers[f"{prompt.kind} {prompt.unit}"] = answer
    game.state.chosen.begun.append((side, prompt.kind))


def share_out(
    game: Game,
    kind: Interrupt,
    units: Sequence[Piece],
    enemies: Sequence[Piece],
    usual: Sequence[Matchup],
    matchup: Callable[[Sequence[Piece], Piece], Matchup | None],
    still_needed: Callable[[Groups], int],
) -> list[Matchup] | Prompt:
    """Set each unit against an enemy, or hold it back, as long as enough are left for the places that must be filled.

    `matchup` gives None for units that cannot fight together.
    """
    if not units or not enemies or not in_play(game, units[0].side, kind):
        return list(usual)
    groups: Groups = [[] for _ in enemies]
    for left, unit in zip(reversed(range(len(units))), units, strict=True):
        options = {}
        for index, enemy in enumerate(enemies):
            joined = [[*group, unit] if place == index else group for place, group in enumerate(groups)]
            if still_needed(joined) <= left and (fight := matchup(joined[index], enemy)):
                options[enemy.id] = fight.odds
        if still_needed(groups) <= left or not options:
            options[NONE] = ""
        fights = [[piece.id for piece in (*fight.attackers, fight.defender)] for fight in usual]
        foes = next((fight for fight in fights if unit.id in fight), [NONE])
        ranked = {key: options[key] for key in sorted(options, key=lambda key: key not in foes)}
        answer = pick(game, unit.side, kind, unit.id, ranked)
        if isinstance(answer, Prompt):
            return answer
        for group, enemy in zip(groups, enemies, strict=True):
            group += [unit] if enemy.id == answer else []
    return [fight for group, enemy in zip(groups, enemies, strict=True) if group and (fight := matchup(group, enemy))]


def gaps(groups: Groups) -> int:
    """10.4: nobody may be attacked before all who stand ahead of them are, and the first always is."""
    last = max((index for index, group in enumerate(groups) if group), default=0)
    return sum(not group for group in groups[: last + 1])
