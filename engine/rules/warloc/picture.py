"""The board as a painter gets it: one viewer's counters on a window of the map, and nothing else."""

from collections.abc import Iterator, Mapping
from typing import Literal

from engine.core.cards import Picture
from engine.core.refusal import counted
from engine.parts.pictures import Frozen
from engine.rules.warloc import hexes, tasking
from engine.rules.warloc.chart import SIDES, InstallationKind, Side
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.scenario import Scenario
from engine.rules.warloc.sheets import UnitKind
from engine.rules.warloc.view import View
from engine.rules.warloc.words import headline

FRONT = (15, 14)
AT_HAND = (11, 11)
CLOSE = (9, 8)
"""Columns and rows."""


class Window(Frozen):
    left: int
    top: int
    columns: int
    rows: int

    def holds(self, at: Hex) -> bool:
        return 0 <= at // 100 - self.left < self.columns and 0 <= at % 100 - self.top < self.rows


class Town(Frozen):
    name: str
    hexes: tuple[Hex, ...]
    installation: InstallationKind | None
    defence: int
    objective: bool


class Ground(Frozen):
    """What never changes in a game."""

    terrain: tuple[str, ...]
    roads: tuple[tuple[Hex, ...], ...]
    towns: tuple[Town, ...]


class Counter(Frozen):
    id: str
    side: Side
    hex: Hex
    kind: UnitKind
    echelon: str
    values: str
    reduced: bool
    mark: Literal["", "disrupted", "halted", "hidden"]


class Patrol(Frozen):
    id: str
    side: Side
    hex: Hex


class Trail(Frozen):
    side: Side
    path: tuple[Hex, ...]


class BoardView(Frozen):
    ground: Ground
    window: Window
    title: str
    eyes: str
    counters: tuple[Counter, ...]
    patrols: tuple[Patrol, ...]
    trails: tuple[Trail, ...]
    strikes: tuple[Hex, ...]
    out: tuple[str, ...]
    """The installations that are disabled or captured."""
    focus: Hex | None
    reach: tuple[tuple[Hex, int], ...]
    """Each hex that the unit in focus can enter, with its cost."""
    notes: tuple[str, ...]
    turned: bool = False
    """North is at the bottom."""
    front: Window | None = None
    """The part that a browser shows at first."""


def whole_map(view: View) -> Window:
    return Window(left=1, top=1, columns=len(view.chart.rows[0]), rows=len(view.chart.rows))


def around(view: View, centre: Hex, size: tuple[int, int]) -> Window:
    whole = whole_map(view)
    columns, rows = min(size[0], whole.columns), min(size[1], whole.rows)
    left = min(max(centre // 100 - columns // 2, 1), whole.columns - columns + 1)
    top = min(max(centre % 100 - rows // 2, 1), whole.rows - rows + 1)
    return Window(left=left, top=top, columns=columns, rows=rows)


def front(view: View) -> Window:
    area = view.scenario.map
    return around(view, area.locate(area.front or area.objective), FRONT)


def fitting(view: View, places: list[Hex]) -> Window:
    """The closest zoom that shows all these hexes."""
    columns, rows = [at // 100 for at in places], [at % 100 for at in places]
    centre = (min(columns) + max(columns) + 1) // 2 * 100 + (min(rows) + max(rows) + 1) // 2
    windows = (around(view, centre, size) for size in (CLOSE, FRONT))
    return next((window for window in windows if all(map(window.holds, places))), whole_map(view))


def values(view: View, key: str) -> str:
    """As the counter shows them: any indirect fire, then combat power, then movement."""
    counter = view.scenario.units[key]
    numbers = [*([view.fire(key)] if counter.fire[0] else []), view.power(key), view.allowance(key)]
    return "-".join(map(str, numbers))


def picture(
    view: View, window: Window | None = None, focus: Hex | None = None, reach: Mapping[Hex, int] | None = None
) -> Picture:
    """By default the front or, during the set-up, the whole map."""
    window = window or (whole_map(view) if view.phase == "setup" else front(view))
    counters = [_counter(view, key) for key, unit in view.units.items() if window.holds(unit.hex)]
    patrols = [Patrol(id=key, side=side, hex=at) for side in SIDES for key, at in tasking.patrols(view, side).items()]
    moves = [move for side in SIDES for move in view.moves[side] if any(map(window.holds, move.path))]
    eyes = f"{view.side.upper()}'s map" if view.side else "Ground truth" if view.viewer.control else "Open map"
    board = BoardView(
        ground=_ground(view.scenario),
        window=window,
        title=headline(view),
        eyes=eyes,
        counters=tuple(counters),
        patrols=tuple(patrol for patrol in patrols if window.holds(patrol.hex)),
        trails=tuple(Trail(side=view.owner(move.unit), path=move.path) for move in moves),
        strikes=tuple(sorted({at for side in SIDES for at in view.strikes[side] if window.holds(at)})),
        out=tuple(sorted({*view.disabled, *view.captured})),
        focus=focus,
        reach=tuple(sorted((reach or {}).items())),
        notes=tuple(_notes(view, window)),
    )
    shown = ", ".join(f"{counter.id} {hexes.label(counter.hex)}" for counter in counters) or "no units"
    name = f"round-{view.round}-{view.active}.png" if view.round else "set-up.png"
    return Picture(
        painter="warloc", name=name, alt=f"{board.title}. {eyes}: {shown}.", view=board.model_dump(mode="json")
    )


def to_touch(view: View) -> Picture:
    """The whole map, since a browser pans it, with the viewer's own side at the bottom."""
    whole, area = picture(view, whole_map(view)), view.scenario.map
    at_hand = around(view, area.locate(area.front or area.objective), AT_HAND)
    return whole.model_copy(
        update={"view": {**whole.view, "turned": view.side == "red", "front": at_hand.model_dump()}}
    )


def _ground(scenario: Scenario) -> Ground:
    chart = scenario.chart
    towns = [
        Town(
            name=place.name,
            hexes=tuple(map(int, place.at)),
            installation=place.installation,
            defence=place.defence,
            objective=place.name == chart.objective.name,
        )
        for place in scenario.map.places
    ]
    return Ground(terrain=chart.rows, roads=chart.roads, towns=tuple(towns))


def _counter(view: View, key: str) -> Counter:
    unit, counter = view.units[key], view.scenario.units[key]
    hidden = view.options.fog and not unit.seen and view.phase != "setup"
    return Counter(
        id=key,
        side=view.owner(key),
        hex=unit.hex,
        kind=counter.kind,
        echelon=counter.echelon,
        values=values(view, key),
        reduced=unit.reduced,
        mark="halted" if unit.halted else "disrupted" if unit.disrupted else "hidden" if hidden else "",
    )


def _notes(view: View, window: Window) -> Iterator[str]:
    if out := sorted({*view.disabled, *view.captured}):
        yield f"Out of action: {', '.join(out)}"
    if beyond := [f"{key} {hexes.label(unit.hex)}" for key, unit in view.units.items() if not window.holds(unit.hex)]:
        yield f"Off this sheet: {', '.join(beyond) if len(beyond) <= 6 else counted(len(beyond), 'unit')}"
    if view.unseen and view.phase != "setup":
        yield f"Not yet found: {counted(len(view.unseen), 'unit')}"
