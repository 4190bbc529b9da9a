"""The media by which an inject can arrive, under the names that planners give them."""

from typing import Literal, TypeAlias, get_args

from engine.core.injects.conditions import fold

Drawn: TypeAlias = Literal["news", "social", "email", "order"]
DRAWN: tuple[Drawn, ...] = get_args(Drawn)
"""Those that get a picture. The rest are only named."""
PUBLIC = ("social", "news")
"""These have no addressee, and a photograph is set into them. To an email or an order it is attached."""

MEDIA = {
    "news": "news item",
    "social": "social post",
    "email": "email",
    "order": "order",
    "phone": "phone call",
    "radio": "radio message",
    "text": "text message",
    "letter": "letter",
    "visit": "word in person",
}
_OTHER_NAMES = {
    "news": "newspaper, article, news article, news report, news story, press, press release, media, tv, television, "
    "tv news, broadcast, website, web",
    "social": "social media, social media post, social network, post, tweet, microblog, blog, twitter, x, facebook",
    "email": "e mail, mail",
    "order": "orders, frago, opord, warno, directive, signal",
    "phone": "telephone, call, telephone call, voicemail",
    "text": "sms",
    "letter": "fax, memo",
    "visit": "in person, face to face, verbal, hand, by hand",
}
_BY_NAME = {name: medium for medium, words in MEDIA.items() for name in (medium, words)}
_BY_NAME |= {name: medium for medium, names in _OTHER_NAMES.items() for name in names.split(", ")}


def medium_called(name: str) -> str:
    """Empty if it is none that we know."""
    return _BY_NAME.get(fold(name), "")
