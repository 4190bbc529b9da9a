"""How each medium looks. None copies a real product's marks."""

import hashlib
from collections.abc import Callable, Mapping

from PIL import Image, ImageOps

from engine.core.media.mock_ups import MockUp
from renderers.drawing.images import read_image
from renderers.drawing.shapes import WHITE, Colour, Pen, centred, lay
from renderers.drawing.text import text
from renderers.media.page import AMBER, GREY, INK, MARGIN, MARKING, ROOM, WIDTH, Page

Files = Mapping[str, bytes]

_BODY = 32
_MOST_LINES = 24
_PHOTO_HEIGHT = 728
_COLOURS: tuple[Colour, ...] = (
    (153, 27, 41), (20, 78, 140), (17, 105, 88), (104, 52, 140), (158, 74, 14), (44, 62, 92), (128, 36, 92),
)  # fmt: skip


def _colour_of(name: str) -> Colour:
    """The same for the same sender."""
    return _COLOURS[hashlib.sha256(name.casefold().encode(errors="replace")).digest()[0] % len(_COLOURS)]


def _portrait(view: MockUp, files: Files, size: int, *, on_its_colour: bool = False) -> Image.Image:
    """The sender's picture in a circle, or else their initials."""
    ink, ground = (_colour_of(view.name), WHITE) if on_its_colour else (WHITE, _colour_of(view.name))
    pen = Pen.blank(size, size)
    pen.disc((size / 2, size / 2), size / 2 - 1, ground)
    disc = pen.finish()
    if image := read_image(files.get(view.portrait, b"")):
        shape = disc.getchannel("A")
        disc.alpha_composite(ImageOps.fit(image, disc.size).convert("RGBA"))
        disc.putalpha(shape)
        return disc
    words = [word for word in view.name.partition(",")[0].replace("@", " ").split() if word.lower() != "the"]
    initials = "".join(word[0] for word in words if word[0].isalnum())[:2].upper()
    lay(disc, text(initials or "?", round(size * 0.42), ink, "bold"), (size / 2, size / 2))
    return disc


def _body(page: Page, view: MockUp, files: Files, size: int = _BODY) -> None:
    page.write(view.text, size, most=_MOST_LINES)
    if image := read_image(files.get(view.photo, b"")):
        photo = (
            ImageOps.contain(image, (ROOM, _PHOTO_HEIGHT))
            if min(image.size) > max(image.size) / 100
            else image.resize((ROOM, 8))
        )
        left, top = (WIDTH - photo.width) // 2, page.y + 14
        page.put(photo, left, top)
        # So that the photograph stays marked if the rest is cut away.
        page.put(text(MARKING.partition(" ")[0], 22, INK, "bold", halo=4, halo_colour=AMBER), left + 6, top + 6)
        page.y = top + max(photo.height, 40)


def _sender(page: Page, view: MockUp, files: Files, under: str) -> None:
    size, top = 88, page.y
    page.put(_portrait(view, files, size), MARGIN, top)
    page.y += 6 if under else 24
    page.write(view.name or "Unknown sender", 34, "bold", left=MARGIN + size + 20)
    page.write(under, 27, colour=GREY, left=MARGIN + size + 20)
    page.y = max(page.y, top + size)


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def news(page: Page, view: MockUp, files: Files) -> None:
    colour, height = _colour_of(view.name), 124
    page.fill(height, colour)
    page.put(_portrait(view, files, 84, on_its_colour=True), MARGIN, page.y + 20)
    name = text(view.name or "News", 48 if len(view.name) < 25 else 34, WHITE, "bold", width=ROOM - 104)
    page.put(name, MARGIN + 104, page.y + (height - name.height) / 2)
    page.y += height + 20
    page.write(_dotted("NEWS", view.handle, view.time), 25, "bold", colour, most=1)
    page.y += 6
    if view.title:
        page.write(view.title, 48, "bold", most=4)
        page.rule(12, INK)
    _body(page, view, files, _BODY if view.title or len(view.text) > 200 else 40)


def social(page: Page, view: MockUp, files: Files) -> None:
    page.y += 28
    _sender(page, view, files, _dotted(view.handle, view.time))
    page.y += 20
    page.write(view.title, 36, "bold", most=3)
    _body(page, view, files, 36 if len(view.text) < 400 else _BODY)
    page.rule()
    for place, action in enumerate(("↩  Reply", "⇄  Repost", "♡  Like")):
        centred(text(action, 27, GREY), (MARGIN + ROOM * (place + 0.5) / 3, page.y + 14)).paste(page.picture)
    page.y += 20


def email(page: Page, view: MockUp, files: Files) -> None:
    page.fill(64, (226, 233, 242))
    page.put(text("✉  Inbox", 30, (20, 78, 140), "bold"), MARGIN, page.y + 15)
    when = text(view.time, 25, GREY, width=ROOM - 200)
    page.put(when, WIDTH - MARGIN - when.width, page.y + 18)
    page.y += 64 + 22
    if view.title:
        page.write(view.title, 40, "bold", most=3)
        page.y += 14
    _sender(page, view, files, "\n".join(filter(None, [view.handle, view.to and f"To: {view.to}"])))
    page.rule(20)
    _body(page, view, files)


def order(page: Page, view: MockUp, files: Files) -> None:
    page.y += 24
    page.put(_portrait(view, files, 84), MARGIN, page.y)
    centred(text("O R D E R", 50, INK, "bold"), (WIDTH / 2, page.y + 42)).paste(page.picture)
    page.y += 84
    page.rule(14, INK, 5)
    rows = {"FROM": _dotted(view.name, view.handle), "TO": view.to, "TIME": view.time, "SUBJECT": view.title}
    for label, words in rows.items():
        if words:
            page.put(text(label, 28, GREY, "bold"), MARGIN, page.y + 2)
            page.write(words.upper(), 30, "bold", left=MARGIN + 150, most=3)
    page.rule(14, INK)
    _body(page, view, files)
    page.y += 14
    page.write("ACKNOWLEDGE.", 28, "bold")


BY_MEDIUM: dict[str, tuple[Callable[[Page, MockUp, Files], None], Colour]] = {
    "news": (news, (252, 250, 245)),
    "social": (social, WHITE),
    "email": (email, WHITE),
    "order": (order, (244, 239, 224)),
}
"""Each with its paper."""
