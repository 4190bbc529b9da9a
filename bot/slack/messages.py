"""A card as Block Kit: one message, or several if it does not fit."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias

from pydantic import BaseModel

from bot.chat.splitting import Press, batches, pieces, pinged, presses, screens, shorten, size
from bot.host.platform import Parcel
from bot.slack import markup
from engine.core.cards import Line, joined, said

Block: TypeAlias = dict[str, Any]

BLOCKS = 50
CHARACTERS = 12_000
"""Of a message's blocks as JSON. Slack does not publish the size at which it answers `msg_blocks_too_long`."""
SECTION = 3_000
HEADER = 150
BUTTONS = 25
LABEL = 75
DIVIDER: Block = {"type": "divider"}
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
    """Rich text, in which words are only words, whatever marks they hold."""

    def block(rows: Sequence[Line]) -> Block:
        elements = markup.rich(joined(rows, "\n"), channels)
        return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}

    held: list[Line] = []
    for piece in (piece for row in rows for piece in pieces(row, markup.plain, SECTION)):
        if held and size(json.dumps(block([*held, piece]), ensure_ascii=False)) > CHARACTERS // 3:
            yield block(held)
            held = []
        held += [piece] if markup.plain(piece).strip() else []
    if held:
        yield block(held)


def note(words: str, buttons: Sequence[Press] = ()) -> Part:
    return Part(blocks=[*sections([said(words)], {}), *actions(buttons)], words=words)


def parts_of(parcel: Parcel) -> list[Part]:
    """Empty for a card that its files and their caption say in full."""
    card, small = parcel.notice.card, list[Block]()
    if [getattr(span, "style", "") for span in card.footer] == ["small"]:
        small.append({"type": "context", "elements": [plain_text(markup.plain(card.footer))]})
        card = card.model_copy(update={"footer": []})
    small += [_small(markup.countdown(card.countdown))] if card.countdown else []
    title, pages = markup.plain(card.title).strip(), screens(card)
    if size(title) > HEADER or "\n" in title or any(map(markup.is_live, card.title)):
        title, pages[0] = "", [[card.title, *(pages[0][0] if pages[0] else [])], *pages[0][1:]]
    messages = [[block for rows in page for block in (DIVIDER, *sections(rows, parcel.channels))][1:] for page in pages]
    messages[0][:0] = [header(title)] if title else []
    messages[-1] += [*small, *actions(presses(parcel))]
    # The files' caption is the title, if that survives as mrkdwn.
    if parcel.files and messages in ([[]], [[header(markup.caption(title, HEADER))]]):
        return []
    parts: list[Part] = []
    for blocks in messages:
        for index, block in enumerate(blocks):
            if not index or not fits([*parts[-1].blocks, block]):
                parts.append(Part(blocks=[], words="(continued)"))
            parts[-1].blocks.append(block)
    if not parts:
        return [note("…")]
    parts[0].words = "\n".join([title, *(markup.plain(row) for rows in pages[0] for row in rows)]).strip()
    parts[0].pings = pinged(card.spans(), markup.SLACK)
    return parts


def _small(mrkdwn: str) -> Block:
    return {"type": "context", "elements": [{"type": "mrkdwn", "text": mrkdwn, "verbatim": True}]}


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
