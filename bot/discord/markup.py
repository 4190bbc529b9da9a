"""Spans as Discord's markdown, in which nobody's words can format, link or mention."""

import re
from collections.abc import Mapping

from engine.core.cards import Countdown, Line, Span, Words
from renderers.text import countdown_text, room_name

DISCORD = "discord"
_BREAK = "\u200b"
_SPECIAL = re.compile(r"[\\*_~|`<\[]|:(?=//|[a-z_][\w+-]*:)")
_OPENS_A_BLOCK = re.compile(r"(?m)^( *)(?=#{1,3} |>|[-+] |-# )")
_EVERYONE = re.compile(r"@(?=everyone|here)")
_ESCAPED = re.compile(r"\\([*_~|`>#])")
_CUSTOM_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_MARKS = {"bold": "**", "italic": "*"}


def escape(text: str) -> str:
    return _EVERYONE.sub(f"@{_BREAK}", _OPENS_A_BLOCK.sub(r"\1\\", _SPECIAL.sub(r"\\\g<0>", text)))


def as_meant(text: str) -> str:
    """A message as its sender saw it."""
    return _CUSTOM_EMOJI.sub(r"\1", _ESCAPED.sub(r"\1", text))


def markdown(spans: Line, channels: Mapping[str, str], *, mentions: bool = True) -> str:
    """Without `mentions`, people are only named."""
    return "".join(_span(span, channels, mentions) for span in spans)


def countdown(clock: Countdown) -> str:
    if clock.ends_at and clock.seconds_left:
        return f"Ends <t:{round(clock.ends_at)}:R>"
    return countdown_text(clock)


def _span(span: Span, channels: Mapping[str, str], mentions: bool) -> str:
    match span.span:
        case "words":
            return _styled(span)
        case "said":
            return escape(span.text)
        case "person":
            if mentions and span.ping and span.identity.platform == DISCORD:
                return f"<@{span.identity.user}>"
            return escape(span.identity.name)
        case "time":
            return f"<t:{round(span.at)}:f>"
        case "room":
            return f"<#{channels[span.room]}>" if span.room in channels else escape(room_name(span.room, span.whose))
        case "link":
            return f"<{span.url}>"


def _styled(words: Words) -> str:
    core = words.text.strip()
    if words.style == "plain" or not core:
        return escape(words.text)
    if words.style == "small":
        return f"-# {escape(core)}"
    before, _, after = words.text.partition(core)
    if words.style == "code":
        # A backslash escapes nothing in code, so a backtick is kept from ending it by doubling the fence.
        inert = _EVERYONE.sub(f"@{_BREAK}", core).replace("<@", f"<{_BREAK}@")
        fenced = f"`` {inert.replace('`', f'`{_BREAK}')} ``" if "`" in core else f"`{inert}`"
        return f"{before}{fenced}{after}"
    return f"{before}{_MARKS[words.style]}{escape(core)}{_MARKS[words.style]}{after}"
