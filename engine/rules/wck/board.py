"""A view as a picture still to be drawn."""

from pydantic import BaseModel, ConfigDict

from engine.core import notices
from engine.core.cards import Picture, card
from engine.core.memory import Large
from engine.rules.wck import seeing
from engine.rules.wck.game import Game
from engine.rules.wck.geography import Point
from engine.rules.wck.parts import MISSIONS, SIDES, Side
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.victory import area_points
from engine.rules.wck.view import Seen, View


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Region(Frozen):
    id: str
    name: str
    points: tuple[Point, ...]
    terrain: str
    colour: str
    sea: str | None
    impassable: bool
    defence: int
    worth: int
    port: bool


class Chart(Frozen, Large):
    """What never changes, so that a painter can cache by it."""

    width: float
    height: float
    regions: tuple[Region, ...]
    railways: tuple[tuple[str, ...], ...]
    barriers: tuple[tuple[str, ...], ...]
    links: tuple[tuple[str, ...], ...]


class Counter(Frozen):
    side: Side
    label: str
    kind: str
    rating: str
    units: int = 1
    """0 when they cannot be counted."""
    detected: bool = False
    dummy: bool = False


class Marker(Frozen):
    side: Side | None = None
    words: str


class Sheet(Frozen):
    side: Side
    name: str
    points: int
    """For areas and the head start. Losses are left out, because some are secret."""
    commands: tuple[tuple[str, int, int], ...]
    """Name, level and points left."""
    notes: tuple[str, ...]


class BoardView(Frozen):
    chart: Chart
    title: str
    subtitle: str
    eyes: str
    holders: dict[str, Side]
    counters: dict[str, list[Counter]]
    markers: dict[str, list[Marker]]
    battle: str
    sheets: list[Sheet]


def phase_name(phase: str) -> str:
    side, _, doing = phase.partition("-")
    if side not in SIDES:
        return phase.capitalize()
    return f"{side.upper()} {'air allocation' if doing == 'air' else doing}"


def headline(view: View) -> str:
    return f"Turn {view.turn} of {view.last_turn}: {phase_name(view.phase)}" if view.turn else "Set-up"


def outlook(view: View) -> str:
    if len(view.scenario.weather.deck) == 1 and view.weather[0] == "good":
        return ""
    today, *coming = view.weather
    return f"Weather: {today}{', then ' + ', '.join(coming) if coming else ''}" if view.turn else ""


def stocks(view: View, side: Side) -> list[str]:
    """What a side has off the map, as far as the viewer knows."""
    ledger = view.ledgers.get(side)
    counts = {
        "info ops": view.chits[side],
        "prisoners held": view.prisoners[side],
        "salvos": sum(view.salvos[piece.id] for piece in view.off_map_of(side, "missile")),
        "special forces in the pool": sum(view.pieces[key].side == side for key in view.pool),
        "transporters": ledger.transporters if ledger else 0,
        "warheads": ledger.warheads if ledger else 0,
        "free steps": ledger.free_steps if ledger else 0,
    }
    return [f"{what} {number}" for what, number in counts.items() if number]


def _chart(scenario: Scenario, turned: bool = False) -> Chart:
    sheet = scenario.map
    regions = [
        Region(
            id=key,
            name=scenario.name_of(key),
            points=tuple((sheet.width - x, sheet.height - y) if turned else (x, y) for x, y in scenario.points[key]),
            terrain=area.terrain,
            colour=terrain.colour,
            sea=terrain.sea,
            impassable=terrain.impassable,
            defence=terrain.defence,
            worth=area.points,
            port=area.port,
        )
        for key, area in sheet.areas.items()
        if (terrain := scenario.terrain_at(key))
    ]
    lines = {key: tuple(map(tuple, getattr(sheet, key))) for key in ("railways", "barriers", "links")}
    return Chart(width=sheet.width, height=sheet.height, regions=tuple(regions), **lines)


def _counter(stack: Seen) -> Counter:
    if not stack.units:
        unknown = {"submarine": "submarine", "surface": "warship"}.get(stack.domain, "")
        kind, rating = (stack.face.kind, stack.face.rating) if stack.face else (unknown, "")
        return Counter(side=stack.side, label=stack.label, kind=kind, rating=rating, units=0)
    counted = stack.fighters or stack.units
    main = min(counted, key=lambda piece: (-piece.stacking, piece.quality))
    return Counter(
        side=stack.side,
        label=stack.label,
        kind=main.kind,
        rating="" if main.kind == "leader" else f"{sum(piece.strength for piece in counted)}{main.quality}",
        units=len(stack.units),
        detected=stack.detected,
        dummy=all(piece.dummy for piece in stack.units),
    )


def _markers(view: View) -> dict[str, list[Marker]]:
    found = [(area, Marker(words=f"☣ {level}")) for area, level in view.contamination.items()]
    found += [(area, Marker(words=f"refugees {number}")) for area, number in view.refugees.items()]
    for site in view.sites.values():
        piece = site.piece
        word = {"sam": f"SAM {piece.quality}", "base": "base", "headquarters": "HQ"}[piece.kind]
        down = piece.id in view.today.suppressed or (piece.kind == "base" and piece.damaged)
        found.append((site.area, Marker(side=piece.side, words=f"{word}{' off' if down else ''}")))
    for side in SIDES:
        for area, points in view.minefields[side].items():
            found.append((area, Marker(side=side, words=f"mines {'?' if points is None else points}")))
        found += [(area, Marker(side=side, words="tanker")) for area in view.tankers[side]]
    return {area: [marker for place, marker in found if place == area] for area, _ in found}


def _sheet(view: View, side: Side) -> Sheet:
    aircraft = view.off_map_of(side, "air")
    boxes = {mission: sum(view.boxes.get(piece.id) == mission for piece in aircraft) for mission in MISSIONS}
    flying = ", ".join(f"{'CAS' if mission == 'cas' else mission} {n}" for mission, n in boxes.items() if n)
    notes = [f"Air: {flying or f'{len(aircraft)} unassigned'}" if aircraft else "", ", ".join(stocks(view, side))]
    return Sheet(
        side=side,
        name=view.scenario.sides[side].name,
        points=area_points(view.scenario, view.holders, side) + view.scenario.sides[side].head_start,
        commands=tuple((hq.name, hq.level, hq.points) for hq in view.commands.values() if hq.side == side),
        notes=tuple(note[0].upper() + note[1:] for note in notes if note),
    )


def picture(view: View, turned: bool = False) -> Picture:
    """A `turned` map is upside down, for the side that starts at its top."""
    eyes = "control" if view.control else view.side or "public"
    counters: dict[str, list[Counter]] = {}
    for stack in sorted(view.stacks.values(), key=lambda stack: (stack.side, int(stack.id[1:]))):
        counters.setdefault(stack.area, []).append(_counter(stack))
    shown = BoardView(
        chart=_chart(view.scenario, turned),
        title=view.scenario.title,
        subtitle=" · ".join(filter(None, [headline(view), outlook(view), "north down" * turned])),
        eyes=eyes,
        holders=view.holders,
        counters=counters,
        markers=_markers(view),
        battle=view.battle.area if view.battle else "",
        sheets=[_sheet(view, side) for side in SIDES],
    )
    whose = {"control": "as it truly is", "public": "as both sides know it"}.get(eyes, f"as {eyes.upper()} knows it")
    alt = f"The map {whose}. {headline(view)}. The Forces button lists all that it shows."
    return Picture(painter="wck", name=f"turn-{view.turn}-{eyes}.png", alt=alt, view=shown.model_dump(mode="json"))


def post(game: Game, side: Side) -> None:
    view = seeing.side_view(game, side)
    game.play.tell(notices.side(side), card(headline(view), pictures=[picture(view)], tone=side), "board")


def post_truth(game: Game, to: notices.Audience, title: str) -> None:
    game.play.tell(to, card(title, pictures=[picture(seeing.truth(game))], tone="control"), "board")
