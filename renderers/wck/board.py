"""Put a board together. It is built in its palette from the start, so that only what is new must be converted."""

import io
import threading
import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from PIL import Image

from engine.core.memory import GROUNDS, STAMPS, shared
from engine.rules.wck.board import BoardView, Chart, Counter, Marker
from renderers.drawing import png
from renderers.drawing.shapes import Colour, Placed
from renderers.wck import colours, counters, margins
from renderers.wck.ground import Ground, draw_ground
from renderers.wck.outlines import WIDTH

_one_ground_at_a_time = threading.Lock()
ground_of = GROUNDS.keeps(draw_ground)


def drawn_ground(chart: Chart) -> Ground:
    with _one_ground_at_a_time:
        return ground_of(shared(chart))


def paint(view: Mapping[str, Any]) -> bytes:
    """A BoardView as a PNG, 1,600 pixels wide and at most 500 KB. Safe to call from several threads."""
    shown = BoardView.model_validate(view)
    chart = shared(shown.chart)
    ground = drawn_ground(chart)
    head = _strip(chart, margins.heading, shown.title, shown.subtitle, shown.eyes)
    ledgers = [_strip(chart, margins.ledger, sheet) for sheet in shown.sheets]
    key = _strip(chart, margins.key, bool(chart.railways), bool(chart.barriers), bool(chart.links))
    foot = head.height + ground.picture.height
    height = foot + max(ledger.height for ledger in ledgers) + key.height
    board = Image.new("P", (WIDTH, height), _index(ground, colours.PAPER))
    board.putpalette(ground.palette.getpalette() or [])
    board.paste(head)
    board.paste(ground.picture, (0, head.height))
    for column, ledger in enumerate(ledgers):
        board.paste(ledger, (column * ledger.width, foot))
    board.paste(key, (0, height - key.height))
    inks = {side: _index(ground, colour) for side, colour in colours.HELD.items()}
    for area, side in shown.holders.items():
        band = ground.bands[area]
        board.paste(inks[side], (band.left, band.top + head.height), band.stamp)
    for area in ground.plots:
        stacks, markers = shown.counters.get(area, ()), shown.markers.get(area, ())
        for piece in lay_out(ground, area, stacks, markers, area == shown.battle):
            solid = piece.stamp.getchannel("A").convert("1", dither=Image.Dither.NONE)
            board.paste(_indexed(ground, piece.stamp), (piece.left, piece.top + head.height), solid)
    buffer = io.BytesIO()
    board.save(buffer, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return buffer.getvalue() if buffer.tell() <= png.MAX_BYTES else png.encode(board.convert("RGB"), ground.palette)


def lay_out(
    ground: Ground, area: str, stacks: Sequence[Counter], markers: Sequence[Marker], battle: bool
) -> list[Placed]:
    """At the largest size at which everything fits. If none will do, a last marker says how much is left out."""
    plot, name = ground.plots[area], ground.names[area]
    if not (stacks or markers or battle):
        return []
    for width in (width for width in counters.WIDTHS if width <= ground.counter_width):
        stamps = [counters.counter(stack, width) for stack in stacks]
        stamps += [counters.tags(tuple(markers[i : i + 2]), width) for i in range(0, len(markers), 2)]
        stamps += [counters.burst(width)] * battle
        placed = plot.arrange(name, stamps, round(width * counters.TALL))
        if len(placed) == len(stamps):
            return placed
    kept = placed[:-1]
    left_out = len(stacks) + len(markers) - len(kept) - max(len(kept) - len(stacks), 0)
    more = counters.tags((Marker(words=f"+{left_out}"),), width)
    return [*kept, placed[-1]._replace(stamp=more) if placed else Placed(more, name.left, name.box[3])]


@STAMPS.keeps
def _strip(chart: Chart, draw: Callable[..., Image.Image], *content: Hashable) -> Image.Image:
    return _indexed(ground_of(chart), draw(*content))


def _indexed(ground: Ground, picture: Image.Image) -> Image.Image:
    return picture.convert("RGB").quantize(palette=ground.palette, dither=Image.Dither.NONE)


def _index(ground: Ground, colour: Colour) -> int:
    return _indexed(ground, Image.new("RGB", (1, 1), colour)).tobytes()[0]
