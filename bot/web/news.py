"""The page's feed of what has been published for everyone."""

from collections.abc import Sequence

from bot.web import wire
from bot.web.feed import Message
from bot.web.seats import Seat
from engine.core.cards import Card
from engine.core.media.mock_ups import PAINTER
from engine.core.people import ENGAGEMENT

MOST_SHOWN = 30
"""The engagement room keeps the rest."""


def public_media(seat: Seat, messages: Sequence[Message]) -> list[wire.Json]:
    """The newest first."""
    public = [one for one in messages if one.room == ENGAGEMENT and _is_a_mock_up(one.notice.card)]
    return [{"at": one.at, "card": wire.card(seat, one.notice.card)} for one in reversed(public[-MOST_SHOWN:])]


def _is_a_mock_up(content: Card) -> bool:
    return any(picture.painter == PAINTER for picture in content.pictures)
