"""A link as the sheet of QR codes needs it."""

import base64
import io

import segno

from bot.web.wire import Json
from engine.core.cards import Link
from engine.core.notices import Notice


def invitation(notice: Notice) -> Json:
    """From the reply that holds a link. A code is made for that reply alone, since only the link's hash is stored."""
    url = next(span.url for span in notice.card.spans() if isinstance(span, Link))
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="png", scale=8)
    code = {"type": "image/png", "data": base64.b64encode(picture.getvalue()).decode()}
    return {**{name: notice.data[name] for name in ("person", "name", "seat")}, "url": url, "code": code}
