"""A parcel as one Discord message, or as several if it does not fit. A card is a container of Components V2."""

import hashlib
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from discord import ui

from bot.chat.splitting import Press, Section, batches, digest_of, fit, pinged, presses, screens, shorten, size
from bot.discord import library, markup
from bot.host.platform import File, Parcel
from engine.core.cards import Line, Words, line

CONTENT = 2_000
TITLE = 256
DESCRIPTION = 4_000
"""Of all the text in one message's components."""
COMPONENTS = 40
BUTTONS = 25
ROW = 5
LABEL = 80
FILES = 10
FILE_BYTES = 10 * 1024 * 1024
ALT_TEXT = 1_024
PINGS = 100
"""As many people as one message can alert."""
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
_COLOURS = {
    **dict.fromkeys(("red", "bad"), 0xD03B3B),
    **dict.fromkeys(("green", "good"), 0x2E9E5B),
    **dict.fromkeys(("yellow", "warning"), 0xE8B021),
    "blue": 0x2F74D0,
    "orange": 0xE8772E,
    "purple": 0x9B59B6,
    "control": 0x7A869A,
    "white": 0xF2F2F2,
    "black": 0x111111,
}


@dataclass
class Part:
    """One message: a plain line with `content`, or a card with `sections`."""

    content: str = ""
    embed: discord.Embed | None = None
    files: Sequence[File] = ()
    buttons: Sequence[Press] = ()
    pings: Sequence[str] = field(default_factory=list)
    sections: list[str] = field(default_factory=list)
    colour: int | None = None

    @property
    def look(self) -> str:
        files = [(file.name, hashlib.sha256(file.data).digest()) for file in self.files]
        return digest_of((self.content, self.sections, self.colour, self.buttons, files))

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send. Each can be used once."""
        arguments = self._arguments("files", laid_out=bool(self.sections))
        return {name: value for name, value in arguments.items() if value}

    def to_edit(self) -> dict[str, Any]:
        """A message that has been laid out in components can never be plain again, so every edit is laid out."""
        return self._arguments("attachments", laid_out=self.embed is None)

    def _arguments(self, files: str, *, laid_out: bool) -> dict[str, Any]:
        users = [library.user_named(user) for user in self.pings[:PINGS]]
        uploads = [
            discord.File(io.BytesIO(file.data), name, description=shorten(file.alt, ALT_TEXT) or None)
            for file, name in zip(self.files, _upload_names(self.files), strict=True)
        ]
        view = self._layout(uploads) if laid_out else self._view()
        if view is not None:
            # A stopped view is not kept in memory. Presses are read from their ids, which outlive a restart.
            view.stop()
        return {
            "content": None if laid_out else self.content or None,
            "embeds": [] if self.embed is None else [self.embed],
            files: uploads,
            "view": view,
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }

    def _view(self) -> ui.View | None:
        view = ui.View(timeout=None)
        for press in self.buttons:
            view.add_item(_button(press))
        return view if self.buttons else None

    def _layout(self, uploads: Sequence[discord.File]) -> ui.LayoutView:
        pictures = [upload for upload in uploads if upload.filename.lower().endswith(_PICTURES)]
        gallery = [discord.MediaGalleryItem(picture, description=picture.description) for picture in pictures]
        below: list[ui.Item[Any]] = [
            *([ui.MediaGallery(*gallery)] if gallery else []),
            *(ui.File(upload) for upload in uploads if upload not in pictures),
            *(ui.ActionRow(*map(_button, row)) for row in batches(self.buttons, ROW)),
        ]
        texts = self.sections or list(filter(None, [self.content]))
        if 2 * len(texts) + len(below) + len(self.buttons) > COMPONENTS:
            texts = ["\n\n".join(texts)]
        above: list[ui.Item[Any]] = []
        for text in texts:
            above += [ui.Separator(), ui.TextDisplay(text)] if above else [ui.TextDisplay(text)]
        view = ui.LayoutView(timeout=None)
        for item in [ui.Container(*above, *below, accent_colour=self.colour)] if self.sections else [*above, *below]:
            view.add_item(item)
        return view


def _button(press: Press) -> ui.Button[Any]:
    return ui.Button(label=shorten(press.label, LABEL), custom_id=press.payload, style=_STYLES[press.style])


def _upload_names(files: Sequence[File]) -> list[str]:
    """A component finds its file by name, which must be unique and of the letters that Discord leaves alone."""
    names: list[str] = []
    for number, file in enumerate(files, 1):
        unaccented = "".join(one for one in unicodedata.normalize("NFKD", file.name) if not unicodedata.combining(one))
        name = re.sub(r"^[._]*(?=\.\w+$|$)", "file", re.sub(r"[^A-Za-z0-9_.-]+", "_", unaccented))
        names.append(f"{number}-{name}" if name in names else name)
    return names


def parts_of(parcel: Parcel) -> list[Part]:
    card, pages = parcel.notice.card, screens(parcel.notice.card)
    if too_large := [file.name for file in parcel.files if len(file.data) > FILE_BYTES]:
        limit = f"is larger than the {FILE_BYTES // 2**20} MB that Discord takes, so it is not attached."
        pages[-1].append([line(f"{name} {limit}") for name in too_large])
    sections = [section for page in pages for section in page]
    boxed = card.title or card.fields or len(sections) > 1 or (card.pictures and sections)
    parts = _cards(parcel, pages) if boxed else _plain(parcel, sections[0] if sections else [])
    users = pinged(card.spans(), markup.DISCORD)
    for part in parts:
        part.pings = [user for user in users if f"<@{user}>" in "".join([part.content, *part.sections])]
    for index, files in enumerate(_bundles([file for file in parcel.files if len(file.data) <= FILE_BYTES])):
        if index or not parts:
            parts.append(Part())
        parts[-1].files = files
    for index, buttons in enumerate(batches(presses(parcel), BUTTONS)):
        if index or not parts or len(parts[-1].files) + len(buttons) + BUTTONS // ROW + 2 > COMPONENTS:
            parts.append(Part())
        parts[-1].buttons = buttons
    return parts or [Part("…")]


def _texts(parcel: Parcel, rows: Sequence[Line], limit: int) -> list[str]:
    return fit(rows, partial(markup.markdown, channels=parcel.channels), limit)


def _plain(parcel: Parcel, rows: Sequence[Line]) -> list[Part]:
    texts = _texts(parcel, rows, CONTENT)
    if parcel.notice.card.countdown:
        clock = markup.countdown(parcel.notice.card.countdown)
        texts.append(f"{texts.pop()}\n{clock}" if texts and size(f"{texts[-1]}\n{clock}") <= CONTENT else clock)
    return [Part(text) for text in texts]


def _cards(parcel: Parcel, pages: list[list[Section]]) -> list[Part]:
    card, colour = parcel.notice.card, _COLOURS.get(parcel.notice.card.tone)
    words: Line = [Words(text=span.text) if isinstance(span, Words) else span for span in card.title]
    title = markup.markdown(words, parcel.channels).strip()
    if size(title) > TITLE or "\n" in title:
        title, pages[0] = "", [[card.title], *pages[0]]
    heading = f"### {title}" if title else ""
    clock = f"-# {markup.countdown(card.countdown)}" if card.countdown else ""
    room = DESCRIPTION - size(heading + clock) - 2
    parts: list[Part] = []
    for page in pages:
        parts.append(Part(colour=colour))
        for text in (text for section in page for text in _texts(parcel, section, room)):
            if size("\n\n".join([*parts[-1].sections, text])) > room:
                parts.append(Part(colour=colour))
            parts[-1].sections.append(text)
    first, last = parts[0].sections, parts[-1].sections
    first[:1] = ["\n".join(filter(None, [heading, *first[:1]]))]
    last[-1:] = ["\n".join(filter(None, [*last[-1:], clock]))]
    return [part for part in parts if any(part.sections)]


def _bundles(files: Sequence[File]) -> list[list[File]]:
    bundles: list[list[File]] = []
    for file in files:
        last = bundles[-1] if bundles else []
        if not last or len(last) == FILES or sum(len(held.data) for held in (*last, file)) > FILE_BYTES:
            bundles.append([])
        bundles[-1].append(file)
    return bundles
