"""Rows as Slack's mrkdwn, in which cards were written before they were rich text."""

import re
from collections.abc import Mapping

from bot.slack.markup import date_token, escape, is_mention, plain
from engine.core.cards import Line, Span, Words
from renderers.text import room_name

_LIVE = re.compile(r"[*_~`<>&@]|:[\w+-]+:|://")
_LIVE_IN_CODE = re.compile(r"[`@<\n]")
_MARKS = {"bold": "*", "italic": "_", "code": "`"}


def wants_mrkdwn(row: Line) -> bool:
    """Whether the row has markup of ours, and no text that Slack could take for more."""
    texts, marked = [], False
    for span in row:
        if isinstance(span, Words) and span.style == "code":
            if _LIVE_IN_CODE.search(span.text):
                return False
        elif span.span in ("words", "said", "person") and not is_mention(span):
            texts.append(plain([span]))
        marked |= span.span in ("time", "room", "link") or is_mention(span) or getattr(span, "style", "") in _MARKS
    return marked and not _LIVE.search("".join(texts))


def mrkdwn(row: Line, channels: Mapping[str, str]) -> str:
    """Only for a row that `wants_mrkdwn`."""
    return "".join(_span(span, channels) for span in row)


def _span(span: Span, channels: Mapping[str, str]) -> str:
    match span.span:
        case "words" if span.style != "plain" and (core := span.text.strip()) and "\n" not in core:
            before, _, after = span.text.partition(core)
            return f"{before}{_MARKS[span.style]}{escape(core)}{_MARKS[span.style]}{after}"
        case "person" if is_mention(span):
            return f"<@{span.identity.user}>"
        case "time":
            return date_token(span.at, "{date_short} {time}", "%d %b %H:%M")
        case "room":
            return f"<#{channels[span.room]}>" if span.room in channels else escape(room_name(span.room))
        case "link":
            return f"<{escape(span.url)}>"
    return escape(plain([span]))
