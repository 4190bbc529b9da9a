"""Which country, town or sea a name means."""

import gzip
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice

from rapidfuzz import fuzz, process

from engine.core.memory import MAPS
from engine.core.refusal import Reading
from engine.parts.map import earth, outlines
from engine.parts.map.atlas import places, shapes
from engine.parts.map.atlas.lands import LANDS
from engine.parts.map.atlas.places import Entry
from engine.parts.map.atlas.seas import SEAS
from engine.parts.map.atlas.spelling import plain
from engine.parts.map.degrees import Degrees, Namesakes
from engine.parts.map.grid import Grid, Point

DWARFS = 10
"""A town this many times the size of its namesakes is the one that people mean: Paris is not in Texas."""
_MOST_READINGS = 5
_MOST_OFFERED = 3_000
_LONGEST = 100
_NEAR = 100_000  # metres
_REGIONS = {
    "Baltic states": ("Estonia", "Latvia", "Lithuania"),
    "Baltics": ("Estonia", "Latvia", "Lithuania"),
    "Korea": ("North Korea", "South Korea"),
    "Scandinavia": ("Denmark", "Norway", "Sweden"),
    "Horn of Africa": ("Djibouti", "Eritrea", "Ethiopia", "Somalia"),
    "Arctic": ("Arctic Ocean",),
    "Baltic": ("Baltic Sea",),
    "Mediterranean": ("Mediterranean Sea",),
    "Caribbean": ("Caribbean Sea",),
}


@cache
def _spellings() -> bytes:
    """A line for each spelling, with its towns' numbers; `~` marks one whose own name is another."""
    return gzip.decompress((places.DATA / "spellings.txt.gz").read_bytes())


@cache
def _large() -> dict[str, Entry]:
    """All but towns."""
    found = {
        plain(name): Entry(name, "point", Degrees(lat, 0)) for name, lat in (("North Pole", 90), ("South Pole", -90))
    }
    for sea in SEAS:
        middle = Degrees(90, 0) if sea.at.lat > 80 else sea.at
        corners = tuple(Degrees(lat, lon) for lon, lat in earth.ring(middle, sea.length / 2, 8).tolist())
        found[plain(sea.name)] = Entry(sea.name, "sea", sea.at, corners=corners)
    found |= {plain(name): Entry(name, "point", points[0], corners=points) for name, points in LANDS.items()}
    for country, facts in zip(places.countries(), places.names()["countries"], strict=True):
        found |= dict.fromkeys(map(plain, facts["names"]), country)
    return found


def is_known(text: str) -> bool:
    return bool(_called(text)) or tuple(members(text)) != (text,)


def members(region: str) -> Sequence[str]:
    """What a region such as the Baltic states is made of. Any other name stands for itself."""
    return next((parts for name, parts in _REGIONS.items() if plain(name) == plain(region)), (region,))


def country(name: str) -> Entry | None:
    found = _large().get(plain(name))
    return found if found and found.kind == "country" else None


def _towns_spelt(key: str) -> Iterator[tuple[Entry, bool]]:
    """Each town, and whether this is its own name."""
    index, line = _spellings(), f"\n{key}\t".encode(errors="replace")
    if (start := index.find(line)) >= 0:
        for number in index[start + len(line) : index.index(b"\n", start + 1)].split():
            yield places.town(int(number.lstrip(b"~"))), not number.startswith(b"~")


def _is_in(town: Entry, words: str) -> bool:
    state, nation = places.names()["states"].get(town.state, ""), country(words)
    known = (town.code, town.state, state, places.names()["codes"].get(town.code, ""))
    return plain(words) in map(plain, filter(None, known)) or bool(nation and nation.code == town.code)


@MAPS.keeps
def _called(text: str) -> list[tuple[Entry, bool]]:
    """`Tripoli`; or with its country or American state, as in `Tripoli, Lebanon`."""
    key = plain(text) if len(text) <= _LONGEST else ""
    if not key:
        return []
    large = [(_large()[key], True)] if key in _large() else []
    if found := large + list(_towns_spelt(key)):
        return found
    name, _, within = text.replace("(", ",").rpartition(",")
    if not name:  # with no comma only a country's name will do, since its code may be a word such as "in"
        words = text.split()
        cuts = ((" ".join(words[:-count]), " ".join(words[-count:])) for count in (3, 2, 1))
        name, within = next(((a, b) for a, b in cuts if a and len(b) > 2 and country(b)), ("", ""))
    return [(town, own) for town, own in _called(name) if town.kind == "town" and _is_in(town, within)]


@lru_cache(maxsize=1024)
def point_of(entry: Entry, grid: Grid) -> Point | None:
    """None if it is off the map. A country that is partly on it is at the heart of that part."""
    if grid.holds(point := grid.place(entry.at)):
        return point
    land = shapes.countries_on(grid).get(entry.number) if entry.kind == "country" else None
    parts = list(outlines.within(grid, land)) if land is not None else []
    return outlines.heart(parts[0]) if parts else None


def find(text: str, grid: Grid | None = None) -> Entry | None:
    """What is on the map comes before what is not. Raises Namesakes."""
    found = _called(text)
    here = [(entry, own) for entry, own in found if grid and point_of(entry, grid)]
    if grid and found and not here:
        return next((entry for entry, own in found if own), found[0][0])
    found = here or found
    if not found or found[0][0].kind != "town":
        return found[0][0] if found else None
    # Another town's old or foreign name counts only if that town is the larger: Odessa may be Odesa.
    largest = max((town.people for town, own in found if own), default=0)
    first, *others = (town for town, own in found if own or town.people > largest)
    rivals = [town for town in others if town.people * DWARFS > first.people and not _is_part_of(town, first)]
    if not rivals:
        return first
    towns = [first, *rivals]
    readings = [_reading(town, towns) for town in towns[:_MOST_READINGS]]
    raise Namesakes(f"There is more than one “{text}”.", text, readings)


def _is_part_of(town: Entry, other: Entry) -> bool:
    return town.code == other.code and earth.metres_between(town.at, other.at) < 5_000


def in_full(entry: Entry) -> str:
    if entry.kind != "town":
        return entry.name
    return f"{entry.name}, {places.names()['states'].get(entry.state) or places.names()['codes'][entry.code].strip()}"


def _reading(town: Entry, towns: Sequence[Entry]) -> Reading:
    name, where = in_full(town), town.at.written(3)
    alone = sum(in_full(other) == name for other in towns) == 1
    return Reading(name, name) if alone else Reading(f"{name} ({where})", where)


@MAPS.keeps
def names_on(grid: Grid | None) -> dict[str, str]:
    """The chief names of a map, or of the world, by their plain spelling: countries and seas, then towns by rank."""
    numbers = places.towns_on(grid).numbers[:_MOST_OFFERED].tolist() if grid else range(_MOST_OFFERED * 3)
    near = shapes.countries_on(grid) if grid else range(len(places.countries()))
    large = [places.countries()[number].name for number in near]
    large += [sea.name for sea in SEAS if grid is None or grid.holds(grid.place(sea.at))]
    large += [name for name, points in LANDS.items() if grid is None or grid.holds(grid.place(points[0]))]
    found: dict[str, str] = {}
    for name in (*large, *(places.town(number).name for number in numbers)):
        found.setdefault(plain(name), name)
    return found


def starting_with(text: str, grid: Grid | None, most: int) -> list[str]:
    start = plain(text)
    return list(islice((name for key, name in names_on(grid).items() if start and key.startswith(start)), most))


def first_named(sentence: str, grid: Grid) -> Point | None:
    """The first town that a sentence names, or else country or sea. A capital letter tells Split from split."""
    words, known, found = re.findall(r"[\w'’]+", sentence), names_on(grid), []
    for first in (at for at, word in enumerate(words) if word[0].isupper()):
        runs = (" ".join(words[first : first + count]) for count in (4, 3, 2, 1))
        with suppress(Namesakes):
            if entry := next((find(run, grid) for run in runs if plain(run) in known), None):
                found.append(entry)
    return point_of(min(found, key=lambda entry: entry.kind != "town"), grid) if found else None


@MAPS.keeps
def _large_on(grid: Grid) -> dict[Point, str]:
    near = [places.countries()[number] for number in shapes.countries_on(grid)]
    near += [entry for entry in _large().values() if entry.kind != "country"]
    return {point: entry.name for entry in near if (point := point_of(entry, grid))}


@lru_cache(maxsize=4096)
def landmark(point: Point, grid: Grid) -> tuple[str, Point] | None:
    """The country or sea whose very point this is, or else a town near it."""
    if name := _large_on(grid).get(point):
        return name, point
    town = places.towns_on(grid).nearest(point, min(grid.width / 20, _NEAR))
    return town and (town[0].name, town[1])


@MAPS.keeps
def closest(text: str, grid: Grid | None = None) -> str | None:
    """To suggest, never to pick. A town's other spellings count if they begin alike: Hodeidah is near Hodeida."""
    key, index = plain(text[:_LONGEST]), _spellings()
    start = f"\n{key[:4]}".encode(errors="replace")
    first = index.find(start) if len(key) > 4 else -1
    lines = index[first + 1 : index.rfind(start) + 200].split(b"\n")[:-1] if first >= 0 else []
    others = [line.partition(b"\t")[0].decode() for line in lines]
    known = names_on(grid)
    for match, _, _ in process.extract(key, [*known, *others], scorer=fuzz.ratio, score_cutoff=78, limit=10):
        towns = (town.name for town, _ in _towns_spelt(match) if grid is None or point_of(town, grid))
        if name := known.get(match) or next(towns, None):
            return name
    return None
