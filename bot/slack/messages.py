"""A card as Block Kit: one message, or several if it does not fit."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, groupby
from typing import Any, TypeAlias

from pydantic import BaseModel

from bot.chat.splitting import Press, batches, body, fit, pinged, presses, shorten, size
from bot.host.platform import Parcel
from bot.slack import markup
from engine.core.cards import Line, Link, Words, line, said

Block: TypeAlias = dict[str, Any]

BLOCKS = 50
CHARACTERS = 12_000
"""Of a message's blocks as JSON. Slack does not publish the size at which it answers `msg_blocks_too_long`."""
SECTION = 3_000
HEADER = 150
BUTTONS = 25
LABEL = 75
_STYLES = {"primary": "primary", "good": "primary", "danger": "danger"}


class Part(BaseModel):
    """What one message holds of one card."""

    blocks: list[Block]
    words: str = ""
    """For the notification."""
    pings: list[str] = []


def plain_text(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def section(text: str, *, marked: bool = False) -> Block:
    return {
        "type": "section",
        "text": {"type": "mrkdwn", "text": text, "verbatim": True} if marked else plain_text(text),
        "expand": True,  # or a long text hides behind "See more"
    }


def header(text: str) -> Block:
    return {"type": "header", "text": plain_text(shorten(text, HEADER))}


def actions(buttons: Sequence[Press]) -> list[Block]:
    elements = [
        {"type": "button", "text": plain_text(shorten(press.label, LABEL)), "value": press.payload}
        | ({"style": _STYLES[press.style]} if press.style in _STYLES else {})
        for press in buttons
    ]
    return [{"type": "actions", "elements": batch} for batch in batches(elements, BUTTONS)]


def sections(rows: Iterable[Line], channels: Mapping[str, str]) -> Iterator[Block]:
    for marked, run in groupby(rows, markup.wants_mrkdwn):
        render = partial(markup.mrkdwn, channels=channels) if marked else markup.plain
        yield from (section(text, marked=marked) for text in fit(run, render, SECTION))


def note(words: str, buttons: Sequence[Press] = ()) -> Part:
    return Part(blocks=[*sections([said(words)], {}), *actions(buttons)], words=words)


def parts_of(parcel: Parcel) -> list[Part]:
    """Empty for a card that its files and their caption say in full."""
    card = parcel.notice.card
    title, rows = markup.plain(card.title).strip(), body(card)
    if size(title) > HEADER or "\n" in title or any(span.span in ("time", "link") for span in card.title):
        title, rows = "", [card.title, *rows]
    # Plain text alerts nobody and links nothing, so its mentions and links are given again, apart.
    inert = line(card.title if title else None, *(row for row in rows if not markup.wants_mrkdwn(row)))
    live = pinged(line(*(row for row in rows if markup.wants_mrkdwn(row))), markup.SLACK)
    mentions = [line(f"<@{user}>") for user in pinged(inert, markup.SLACK) if user not in live]
    blocks = [
        *([header(title)] if title else []),
        *(section(text.replace("\n", " "), marked=True) for text in fit(mentions, markup.plain, SECTION)),
        *sections([*rows, *(line(span) for span in inert if isinstance(span, Link))], parcel.channels),
        *([section(markup.countdown(card.countdown), marked=True)] if card.countdown else []),
        *actions(presses(parcel)),
    ]
    # The files' caption is the title, if that survives as mrkdwn.
    if parcel.files and blocks in ([], [header(markup.caption(title, HEADER))]):
        return []
    if not blocks:
        return [note("…")]
    parts = [Part(blocks=[], words="\n".join(map(markup.plain, [line(Words(text=title)), *rows])).strip())]
    parts[0].pings = pinged(card.spans(), markup.SLACK)
    for block in blocks:
        if parts[-1].blocks and not fits([*parts[-1].blocks, block]):
            parts.append(Part(blocks=[], words="(continued)"))
        parts[-1].blocks.append(block)
    return parts


def fits(blocks: Sequence[Block]) -> bool:
    return len(blocks) <= BLOCKS and size(json.dumps(blocks, ensure_ascii=False)) <= CHARACTERS


def numbered(blocks: Iterable[Block]) -> list[Block]:
    """With an `action_id` of its own for each button."""
    numbers = count()
    return [
        {**block, "elements": [{**button, "action_id": f"press-{next(numbers)}"} for button in block["elements"]]}
        if block["type"] == "actions"
        else block
        for block in blocks
    ]


def message(*parts: Part) -> dict[str, Any]:
    """The `text` and `blocks` of the message that holds these parts."""
    users = list(dict.fromkeys(user for part in parts for user in part.pings))
    words = markup.fallback("\n".join(part.words for part in parts).strip() or "White Cell", SECTION - 15 * len(users))
    text = " ".join([*(f"<@{user}>" for user in users), words])
    return {"text": text, "blocks": numbered(block for part in parts for block in part.blocks)}
