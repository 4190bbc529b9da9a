"""Text to and from Slack. mrkdwn cannot escape its own marks, so it is used only for rows that hold none."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

from rich.emoji import Emoji

from bot.chat.splitting import shorten
from engine.core.cards import Countdown, Line, Span, Who, Words
from renderers.text import countdown_text, room_name, span_text

SLACK = "slack"
HALF_A_DAY = 12 * 3600
_BREAK = "\u200b"
_LIVE = re.compile(r"[*_~`<>&@]|:[\w+-]+:|://")
_LIVE_IN_CODE = re.compile(r"[`@<\n]")
_BROADCAST = re.compile(r"(?i)@(?=here|channel|everyone)")
_MARKS = {"bold": "*", "italic": "_", "code": "`"}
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


def wants_mrkdwn(row: Line) -> bool:
    """Whether the row has markup of ours, and no text that Slack could take for more."""
    texts, marked = [], False
    for span in row:
        if isinstance(span, Words) and span.style == "code":
            if _LIVE_IN_CODE.search(span.text):
                return False
        elif span.span in ("words", "said", "person") and not _is_mention(span):
            texts.append(plain([span]))
        marked |= span.span in ("time", "room", "link") or _is_mention(span) or getattr(span, "style", "") in _MARKS
    return marked and not _LIVE.search("".join(texts))


def mrkdwn(row: Line, channels: Mapping[str, str]) -> str:
    """Only for a row that `wants_mrkdwn`."""
    return "".join(_span(span, channels) for span in row)


def countdown(clock: Countdown) -> str:
    if not clock.ends_at or not clock.seconds_left:
        return countdown_text(clock)
    if clock.seconds_left > HALF_A_DAY:
        return f"Ends {_date(clock.ends_at, '{date_short_pretty} at {time}', '%d %b %H:%M')}"
    return f"Ends at *{_date(clock.ends_at, '{time_secs}', '%H:%M:%S')}*"


def _is_mention(span: Span) -> bool:
    return isinstance(span, Who) and span.ping and span.identity.platform == SLACK


def _date(at: float, tokens: str, in_utc: str) -> str:
    return f"<!date^{round(at)}^{tokens}|{datetime.fromtimestamp(round(at), UTC):{in_utc}}Z>"


def _span(span: Span, channels: Mapping[str, str]) -> str:
    match span.span:
        case "words" if span.style != "plain" and (core := span.text.strip()) and "\n" not in core:
            before, _, after = span.text.partition(core)
            return f"{before}{_MARKS[span.style]}{escape(core)}{_MARKS[span.style]}{after}"
        case "person" if _is_mention(span):
            return f"<@{span.identity.user}>"
        case "time":
            return _date(span.at, "{date_short} {time}", "%d %b %H:%M")
        case "room":
            return f"<#{channels[span.room]}>" if span.room in channels else escape(room_name(span.room))
        case "link":
            return f"<{escape(span.url)}>"
    return escape(plain([span]))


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
