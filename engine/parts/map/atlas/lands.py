"""Parts of the world that are not countries: the south, west, north and east of what a map of each must hold."""

from engine.parts.map.degrees import Degrees

_TABLE = """
Europe 37 -9 69 36; Africa -34 -17 37 51; Asia 2 40 62 135; North America 15 -135 68 -60; South America -54 -81 12 -35
Central America 7 -92 18 -77; Middle East 13 30 39 62; Southeast Asia -10 94 22 128; Indo-Pacific -38 62 42 175
Balkans 39 14 46.5 29; Caucasus 38.8 39.5 44.5 50; Sahel 11 -17 20 37; Crimea 44.4 32.5 46.2 36.6
Sinai 27.7 32.3 31.3 34.9
Donbas 46.9 36.6 50 40.2; Kashmir 32.3 73.3 36.8 79.5; Suwałki Gap 53.8 22.6 54.5 23.8; Gotland 56.9 18.1 58 19.3
Bornholm 54.98 14.68 55.3 15.16; Svalbard 76.5 10.5 80.6 27; Hawaii 18.9 -160.3 22.3 -154.8; Alaska 56 -167 71 -141
"""


def _land(entry: str) -> tuple[str, tuple[Degrees, ...]]:
    name, *figures = entry.rsplit(maxsplit=4)
    south, west, north, east = map(float, figures)
    lats, lons = ((south + north) / 2, south, north), ((west + east) / 2, west, east)
    return name, tuple(Degrees(lat, lon) for lat in lats for lon in lons)


LANDS = dict(_land(entry) for line in _TABLE.strip().splitlines() for entry in line.split("; "))
"""By name: the middle, then points round the edge."""
