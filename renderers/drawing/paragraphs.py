"""Words that need more than one line."""

from PIL import Image

from renderers.drawing.shapes import Colour
from renderers.drawing.text import Face, length, text


def paragraph(words: str, size: int, colour: Colour, face: Face, width: int, most: int) -> list[Image.Image]:
    """At most so many lines. The last ends in an ellipsis if there was more."""
    lines: list[str] = []
    for word in words.split():
        if lines and (len(lines) == most or length(f"{lines[-1]} {word}", size, face) <= width - 2):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [text(line, size, colour, face, width=width) for line in lines]
