"""Cards and forms as the page's script reads them. Each is built field by field: nothing else of a notice goes."""

import base64
import json
from collections.abc import Collection
from typing import Any, TypeAlias

from bot.host.messages import DECLINED, STASHED, press_payload
from bot.host.platform import File, Parcel
from bot.web.boards import picture_id as picture_id
from bot.web.messages import Message
from bot.web.seats import Seat
from engine.core.cards import Card, Countdown, Line, Picture, Span
from engine.core.media.mock_ups import PAINTER as MOCK_UPS
from engine.core.people import Identity

Json: TypeAlias = dict[str, Any]

_IMAGE_STARTS = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}
_IMAGE_ENDINGS = (".png", ".jpg", ".jpeg", ".gif", ".webp")


def members(values: Json) -> str:
    """As JSON without its braces, so that a frame can be put together from parts that are written already."""
    return json.dumps(values)[1:-1]


def image_type(data: bytes) -> str | None:
    """The type of a picture that cannot carry a script."""
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    return next((kind for start, kind in _IMAGE_STARTS.items() if data.startswith(start)), None)


def picture(seat: Seat, shown: Picture) -> Json:
    url = f"{seat.path}/files/{picture_id(shown)}"
    look = "mock_up" if shown.painter == MOCK_UPS else "drawn"
    return {"name": shown.name, "alt": shown.alt, "image": True, look: True, "url": url}


def _is_me(seat: Seat, identity: Identity) -> bool:
    me = seat.person.identity if seat.person else None
    return me is not None and identity.user == me.user and identity.platform == me.platform


def _span(seat: Seat, span: Span) -> Json:
    if span.span != "person":
        return dict(vars(span))
    mine = _is_me(seat, span.identity)
    return {"span": "person", "text": span.identity.name, "me": mine, "ping": mine and span.ping}


def line(seat: Seat, spans: Line) -> list[Json]:
    return [_span(seat, span) for span in spans]


def _countdown(countdown: Countdown | None) -> Json | None:
    """A running clock is its end alone, so that it is not sent again as time passes."""
    if countdown is None:
        return None
    return {"ends_at": countdown.ends_at} if countdown.ends_at else {"seconds_left": countdown.seconds_left}


def card(seat: Seat, content: Card, table_id: str = "", barred: Collection[str] = ()) -> Json:
    """Buttons for the `barred` verbs are not shown. One that `answers` goes on with the order that was just sent."""
    attachments = [
        {
            "name": file.name,
            "alt": file.name,
            "image": file.name.lower().endswith(_IMAGE_ENDINGS),
            "url": f"{seat.path}/files/{file.hash}",
        }
        for file in content.attachments
    ]
    spans = content.spans() if content.buttons else ()
    pings = [_is_me(seat, span.identity) for span in spans if span.span == "person" and span.ping]
    buttons = [
        {
            "label": button.label,
            # A card that calls on someone else should not look like one's own move.
            "style": button.style if any(pings) or not pings else "plain",
            "press": press_payload(table_id or seat.table.id, button),
            "verb": button.command.partition(" ")[0],
            "command": button.command,
            "prompt": button.prompt,
            "answers": button.command.startswith(STASHED),
            # The page's questions have a Cancel of their own.
            "hidden": button.command == DECLINED or button.command.partition(" ")[0] in barred,
        }
        for button in (content.buttons if seat.person else ())
    ]
    return {
        "title": line(seat, content.title),
        "lines": [line(seat, spans) for spans in content.lines],
        "fields": [{"name": field.name, "value": line(seat, field.value)} for field in content.fields],
        "footer": line(seat, content.footer),
        "countdown": _countdown(content.countdown),
        "files": [*(picture(seat, shown) for shown in content.pictures), *attachments],
        "buttons": buttons,
        "tone": content.tone,
    }


def message(seat: Seat, posted: Message, barred: Collection[str]) -> Json:
    content = card(seat, posted.notice.card, barred=barred)
    return {"id": posted.id, "room": posted.room, "at": posted.at, "kind": posted.kind, "card": content}


def _enclosed(file: File) -> Json:
    kind = image_type(file.data)
    data = base64.b64encode(file.data).decode()
    looks = {"alt": file.alt or file.name, "image": bool(kind), "drawn": bool(file.alt), "type": kind}
    return {"name": file.name, **looks, "data": data}


def reply(seat: Seat, parcel: Parcel) -> Json:
    """A private answer is not stored, so its files travel with it."""
    content = card(seat, parcel.notice.card, parcel.table_id)
    files = [_enclosed(file) for file in parcel.files]
    return {"kind": parcel.notice.kind, "card": {**content, "files": files}, "in_place": bool(parcel.notice.key)}
