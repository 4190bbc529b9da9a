"""A view as a board picture: everything that the painter draws, and the same in words."""

from typing import Any

from engine.core.cards import Picture
from engine.rules.soldier_chess.terrain import FEATURES
from engine.rules.soldier_chess.units import SIDES, SQUARES, Side
from engine.rules.soldier_chess.view import View

PAINTER = "soldier-chess"


def picture_of(view: View, *, facing: Side | None = None, symbols: str | None = None) -> Picture:
    field, battle = view.field, view.battle
    title = _title(view)
    defended = field.options.combat
    shown = {
        "title": title,
        "note": " · ".join([*field.conditions, *(["truce"] if field.truce else [])]).capitalize(),
        "facing": facing or view.side or "white",
        "symbols": symbols or field.options.symbols,
        "board": field.position.board,
        "terrain": [
            [at, name, FEATURES[name].defence * defended] for at, name in sorted(field.ground.features.items())
        ],
        "battle_positions": [
            [SQUARES.index(square), side]
            for side, squares in field.situations.battle_positions.items()
            for square in squares
        ],
        "last_move": list(battle.last_move or ()),
        "repulsed": not battle.last_won,
        "checked": [field.position.toc(side) for side in SIDES if field.checked(side)],
        "dug_in": [square for brigade in battle.brigades.values() for square in brigade.dug_in],
        "halted": [square for brigade in battle.brigades.values() for square in brigade.friction.halted],
        "points": _points(view),
    }
    units = "; ".join(f"{side.upper()}: {_units(view, side)}" for side in SIDES)
    name = f"turn-{battle.turn}-{battle.side}.png"
    return Picture(painter=PAINTER, name=name, alt=f"{title}. {units}.", view=shown)


def _title(view: View) -> str:
    battle = view.battle
    if view.stage != "running":
        return "Before the battle" if view.stage == "lobby" else f"Turn {battle.turn}: the final position"
    if battle.phase == "plan":
        return "Planning"
    return f"Turn {battle.turn}: {battle.side.upper()} to {'move' if battle.phase == 'move' else 'follow up'}"


def _units(view: View, side: Side) -> str:
    position = view.field.position
    return " ".join(kind.strip("P") + SQUARES[square] for kind in "KQRBNP" for square in position.squares(side, kind))


def _points(view: View) -> list[dict[str, Any]]:
    return [
        {"side": side, "square": point.square, "kind": point.kind, "label": label}
        for side, plan in view.plans.items()
        for label, point in (("DP", plan.decision_point), *((f"T{n}", at) for n, at in enumerate(plan.targets, 1)))
        if point and point.status != "used"
    ]
