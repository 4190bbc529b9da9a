"""The real world, as `scripts/make_atlas.py` packs it into `data`. Nothing is read until a map asks for it.

Coasts, borders, rivers and lakes are from Natural Earth (public domain), and towns from GeoNames (CC BY 4.0).
"""

CREDIT = "Map data: Natural Earth, GeoNames (CC BY 4.0)"
COARSE_BELOW = 100_000
"""Metres across. On a smaller map, the atlas's coasts and borders are visibly out."""
BORDERS_FROM = 10_000
