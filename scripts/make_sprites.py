"""Draw the APP-6 symbols in renderers/drawing/symbols. Run it from the checkout after adding a kind of force:

    pip install milsymbol resvg-py
    python scripts/make_sprites.py

The symbols come from milsymbol (MIT licence), which takes too much memory to load while serving games.
"""

import io
import re
from pathlib import Path

import resvg_py
from milsymbol import Symbol
from PIL import Image

ROOT = Path(__file__).resolve().parent.parent / "renderers" / "drawing"
PIXELS = 220  # one pixel to each of milsymbol's units, in which a friendly frame is 150 by 100
IDENTITIES = {"friendly": "3", "hostile": "6"}
NEUTRAL = "4"
LAND, SEA = "10", "30"

# Symbol set and entity code, as APP-6(D) numbers them.
KINDS = {
    "unit": (LAND, "000000"),
    "headquarters": (LAND, "000000"),
    "infantry": (LAND, "121100"),
    "amphibious": (LAND, "121101"),
    "mechanized": (LAND, "121102"),
    "motorized": (LAND, "121104"),
    "armor": (LAND, "120500"),
    "reconnaissance": (LAND, "121300"),
    "artillery": (LAND, "130300"),
    "air-defense": (LAND, "130100"),
    "engineer": (LAND, "140700"),
    "aviation": (LAND, "120600"),
    "drone": (LAND, "121900"),
    "special-forces": (LAND, "121700"),
    "military-police": (LAND, "141200"),
    "supply": (LAND, "163400"),
    "medical": (LAND, "161300"),
    "signal": (LAND, "111000"),
    "intelligence": (LAND, "151000"),
    "electronic-warfare": (LAND, "150500"),
    "psyop": (LAND, "110600"),
    "civil-affairs": (LAND, "110200"),
    "public-affairs": (LAND, "162800"),
    "naval": (SEA, "120200"),
}

# The standard staff is as long as the frame is tall, which would waste a crowded map's room.
STAFFS = {"friendly": "M25,150 v45", "hostile": "M28,100 v95"}
HQ = '<text x="100" y="116" text-anchor="middle" font-size="46" font-weight="bold">HQ</text>'
# APP-6 has no icon for a population that a newcomer would recognise.
CROWD = "".join(
    f'<g transform="translate({x},{y})" stroke="rgb(170,255,170)" stroke-width="3">'
    '<path d="M-19,42 v-12 a19,19 0 0 1 38,0 v12 z"/><circle r="13"/></g>'
    for x, y in ((73, 80), (127, 80), (100, 96))
)


def shapes(identity: str, symbol_set: str, entity: str) -> str:
    """The inside of milsymbol's SVG, with lines heavy enough to survive a phone's screen."""
    svg = Symbol(f"100{identity}{symbol_set}0000{entity}0000", size=100).as_svg()
    inside = svg[svg.index(">") + 1 : svg.rindex("</svg>")]
    return re.sub(r'stroke-width="[34]"', 'stroke-width="6"', inside)


def save(name: str, inside: str) -> None:
    inside = re.sub(r' font-family="[^"]*"', "", inside)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{PIXELS}" height="{PIXELS}" viewBox="-10 -10 220 220" '
        f'font-family="DejaVu Sans">{inside}</svg>'
    )
    font = str(ROOT / "fonts" / "DejaVuSansCondensed-Bold.ttf")
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[font])
    Image.open(io.BytesIO(bytes(png))).save(ROOT / "symbols" / f"{name}.png", optimize=True)


def main() -> None:
    for frame, identity in IDENTITIES.items():
        for kind, (symbol_set, entity) in KINDS.items():
            staff = f'<path d="{STAFFS[frame]}" stroke="black" stroke-width="6"/>{HQ}' if kind == "headquarters" else ""
            save(f"{frame}-{kind}", shapes(identity, symbol_set, entity) + staff)
    save("neutral-population", shapes(NEUTRAL, LAND, "000000") + CROWD)


if __name__ == "__main__":
    main()
