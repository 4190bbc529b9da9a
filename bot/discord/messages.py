"""A parcel as one Discord message, or as several if it does not fit."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord

from bot.chat.splitting import Press, batches, body, fit, pinged, presses, shorten, size
from bot.discord import library, markup
from bot.host.platform import File, Parcel
from engine.core.cards import Line, Words, line

CONTENT = 2_000
TITLE = 256
DESCRIPTION = 4_096
BUTTONS = 25
LABEL = 80
FILES = 10
FILE_BYTES = 10 * 1024 * 1024
ALT_TEXT = 1_024
PINGS = 80
"""As many mentions as one message's content holds."""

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
    """One message."""

    content: str = ""
    embed: discord.Embed | None = None
    files: Sequence[File] = ()
    buttons: Sequence[Press] = ()
    pings: Sequence[str] = field(default_factory=list)

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's ways to send. Each can be used once."""
        return {name: value for name, value in self._arguments("files").items() if value}

    def to_edit(self) -> dict[str, Any]:
        return self._arguments("attachments")

    def _arguments(self, files: str) -> dict[str, Any]:
        users = [library.user_named(user) for user in self.pings]
        return {
            "content": self.content or None,
            "embeds": [] if self.embed is None else [self.embed],
            files: [
                discord.File(io.BytesIO(file.data), file.name, description=shorten(file.alt, ALT_TEXT) or None)
                for file in self.files
            ],
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, replied_user=False, users=users or False
            ),
        }

    def _view(self) -> discord.ui.View | None:
        if not self.buttons:
            return None
        view = discord.ui.View(timeout=None)
        for press in self.buttons:
            label = shorten(press.label, LABEL)
            view.add_item(discord.ui.Button(label=label, custom_id=press.payload, style=_STYLES[press.style]))
        # A stopped view is not kept in memory. Presses are read from their ids, which outlive a restart.
        view.stop()
        return view


def parts_of(parcel: Parcel) -> list[Part]:
    card = parcel.notice.card
    rows = body(card)
    rows += [
        line(f"{file.name} is larger than the {FILE_BYTES // 2**20} MB that Discord takes, so it is not attached.")
        for file in parcel.files
        if len(file.data) > FILE_BYTES
    ]
    boxed = bool(card.title or card.fields or (card.pictures and rows))
    parts = _embeds(parcel, rows) if boxed else _plain(parcel, rows)
    for index, files in enumerate(_bundles([file for file in parcel.files if len(file.data) <= FILE_BYTES])):
        if index or not parts:
            parts.append(Part())
        parts[-1].files = files
        if (embed := parts[-1].embed) is not None and files[0].alt and files[0].name.isascii():
            embed.set_image(url=f"attachment://{files[0].name}")
    for index, buttons in enumerate(batches(presses(parcel), BUTTONS)):
        if index or not parts:
            parts.append(Part())
        parts[-1].buttons = buttons
    return parts or [Part("…")]


def _texts(parcel: Parcel, rows: list[Line], limit: int, *, mentions: bool) -> list[str]:
    texts = fit(rows, partial(markup.markdown, channels=parcel.channels, mentions=mentions), limit)
    if parcel.notice.card.countdown:
        clock = markup.countdown(parcel.notice.card.countdown)
        if texts and size(f"{texts[-1]}\n{clock}") <= limit:
            clock = f"{texts.pop()}\n{clock}"
        texts.append(clock)
    return texts


def _plain(parcel: Parcel, rows: list[Line]) -> list[Part]:
    users = pinged(parcel.notice.card.spans(), markup.DISCORD)
    texts = _texts(parcel, rows, CONTENT, mentions=True)
    return [Part(text, pings=[user for user in users if f"<@{user}>" in text]) for text in texts]


def _embeds(parcel: Parcel, rows: list[Line]) -> list[Part]:
    card = parcel.notice.card
    words = [Words(text=span.text) if isinstance(span, Words) else span for span in card.title]
    title = markup.markdown(list(words), {}, mentions=False)
    if size(title) > TITLE or any(span.span in ("time", "link") for span in card.title):
        title, rows = "", [card.title, *rows]
    parts = [
        Part(embed=discord.Embed(title=None if index else title or None, description=text or None))
        for index, text in enumerate(_texts(parcel, rows, DESCRIPTION, mentions=False) or [""])
    ]
    for part in parts:
        if part.embed is not None and card.tone in _COLOURS:
            part.embed.colour = _COLOURS[card.tone]
    # A mention inside an embed alerts nobody.
    for index, users in enumerate(batches(pinged(card.spans(), markup.DISCORD), PINGS)):
        if index:
            parts.insert(0, Part())
        parts[0].content, parts[0].pings = " ".join(f"<@{user}>" for user in users), users
    return parts


def _bundles(files: Sequence[File]) -> list[list[File]]:
    bundles: list[list[File]] = []
    for file in files:
        last = bundles[-1] if bundles else []
        if not last or len(last) == FILES or sum(len(held.data) for held in (*last, file)) > FILE_BYTES:
            bundles.append([])
        bundles[-1].append(file)
    return bundles
