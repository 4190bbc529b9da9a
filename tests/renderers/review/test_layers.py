"""Boards that hold only what differs from an earlier one."""

import io
import random

from PIL import Image

from renderers.review.layers import Stack


def joined(*pngs):
    """The first over the others, at its own size."""
    top, *grounds = (Image.open(io.BytesIO(png)).convert("RGBA") for png in pngs)
    picture = Image.new("RGBA", top.size)
    for layer in (*grounds, top):
        picture.paste(layer, mask=layer)
    return picture.tobytes()


def test_a_layer_over_its_ground_is_the_board_whatever_its_height_and_colours():
    chance, stack, layered = random.Random(1), Stack(), 0
    terrain = Image.frombytes("P", (203, 260), chance.randbytes(203 * 260))
    palettes = [chance.randbytes(768), chance.randbytes(768)]
    for _ in range(60):
        board = terrain.crop((0, 0, 203, chance.choice([197, 200, 203, 215])))
        board.putpalette(chance.choice(palettes))
        for _ in range(chance.randrange(3)):
            board.putpixel(
                (chance.choice([0, 77, 202]), chance.choice([0, 50, board.height - 1])), chance.randrange(256)
            )
        layer = stack.add(board)
        assert joined(layer.png, *([layer.ground.png] if layer.ground else [])) == board.convert("RGBA").tobytes()
        layered += bool(layer.ground)
    assert layered > 30
