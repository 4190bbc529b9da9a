"""Text to and from Slack. mrkdwn cannot escape its own marks, so cards are rich text."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from rich.emoji import Emoji

from bot.chat.splitting import shorten
from engine.core.cards import Countdown, Line, Span, Who
from renderers.text import countdown_text, span_text

SLACK = "slack"
HALF_A_DAY = 12 * 3600
_BREAK = "\u200b"
_BROADCAST = re.compile(r"(?i)@(?=here|channel|everyone)")
_ANGLED = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_EMOJI = re.compile(r"(?<!\w)(:[\w+-]+:)(?::skin-tone-\d:)?")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def fallback(text: str, limit: int) -> str:
    """For a notification, which Slack always reads as mrkdwn."""
    return re.sub(r"&[a-z]*…$", "…", shorten(_BROADCAST.sub(f"@{_BREAK}", escape(text)), limit))


def caption(text: str, limit: int) -> str:
    """A file's caption can only be mrkdwn, so marks are left out of it."""
    return fallback(" ".join(re.sub(r"[*_~`]|:(?=\S)(?<!\d:)", " ", text).split()), limit)


def plain(spans: Line) -> str:
    return "".join(span.identity.name if isinstance(span, Who) else span_text(span) for span in spans)


def rich(spans: Line, channels: Mapping[str, str]) -> list[dict[str, Any]]:
    """The elements of a rich text section."""
    elements: list[dict[str, Any]] = []
    for element in (_element(span, channels) for span in spans):
        last = elements[-1] if elements else {}
        if element["type"] == last.get("type") == "text" and element.get("style") == last.get("style"):
            last["text"] += element["text"]
        elif element.get("text") != "":
            elements.append(element)
    return elements


def is_live(span: Span) -> bool:
    """Whether it is more than text, which a header cannot hold."""
    return span.span in ("time", "link") or is_mention(span)


def countdown(clock: Countdown) -> str:
    if not clock.ends_at or not clock.seconds_left:
        return countdown_text(clock)
    if clock.seconds_left > HALF_A_DAY:
        return f"Ends {date_token(clock.ends_at, '{date_short_pretty} at {time}', '%d %b %H:%M')}"
    return f"Ends at *{date_token(clock.ends_at, '{time_secs}', '%H:%M:%S')}*"


def is_mention(span: Span) -> bool:
    return isinstance(span, Who) and span.ping and span.identity.platform == SLACK


def date_token(at: float, tokens: str, in_utc: str) -> str:
    return f"<!date^{round(at)}^{tokens}|{datetime.fromtimestamp(round(at), UTC):{in_utc}}Z>"


def _element(span: Span, channels: Mapping[str, str]) -> dict[str, Any]:
    match span.span:
        case "words" if span.style not in ("plain", "small"):
            return {"type": "text", "text": span.text, "style": {span.style: True}}
        case "person" if is_mention(span):
            return {"type": "user", "user_id": span.identity.user}
        case "time":
            return {
                "type": "date",
                "timestamp": round(span.at),
                "format": "{date_short} {time}",
                "fallback": plain([span]),
            }
        case "room" if span.room in channels:
            return {"type": "channel", "channel_id": channels[span.room]}
        case "link":
            return {"type": "link", "url": span.url}
    return {"type": "text", "text": plain([span])}


def with_emoji(text: str) -> str:
    """Slack sends an emoji as its name. One of the workspace's own stays a name."""
    return _EMOJI.sub(lambda found: Emoji.replace(found[1]), text)


def as_meant(text: str) -> str:
    """A message or a slash command as its sender wrote it. A mention keeps its id."""

    def unwrapped(found: re.Match[str]) -> str:
        target, label = found[1], found[2]
        match target[0]:
            case "@":
                return f"<{target}>"
            case "#":
                return f"#{label or target[1:]}"
            case "!" if target[1:] in ("here", "channel", "everyone"):
                return f"@{target[1:]}"
            case "!":
                return label or found[0]
        if not re.match(r"[a-z][\w+.-]*:", target):
            return found[0]
        if not label or label in target:
            return label or target
        return f"{label} ({target})"

    return with_emoji(_ANGLED.sub(unwrapped, text)).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
