"""Quotation marks: those that hold a value, and those that are part of someone's words."""

import re

NAME = r"[A-Za-z][A-Za-z0-9_-]{0,39}"
NAMED = re.compile(rf"({NAME})(?: *= +(?!{NAME}=)| *=)")
COMMA = re.compile(rf"[,;]\s*(?={NAME} ?=)")
_SPACE = re.compile(r"\s*")
_ANGLED = {"«": "»", "»": "«", "‹": "›", "「": "」", "『": "』"}


def skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def quoted_spans(text: str) -> list[range]:
    """What stands between double quotation marks. A mark after a figure, as in `5" gun`, opens nothing."""
    spans: list[range] = []
    opened: list[int] = []
    for mark in re.finditer('"', text):
        index = mark.start()
        before = text[index - 1] if index else " "
        starts_a_word = (before.isspace() or before in "=(" or index - 1 in opened[-1:]) and text[index + 1 : index + 2]
        if starts_a_word and not (opened and starts_a_word.isspace()):
            opened.append(index)
        elif opened:
            first = opened.pop()
            spans += [] if opened else [range(first, index + 1)]
    return spans


def masked(text: str) -> str:
    """The text with each quotation blotted out, so that no field or command is found inside one."""
    pieces, position = [], 0
    for span in quoted_spans(text):
        pieces += [text[position : span.start], '"' * len(span)]
        position = span.stop
    return "".join([*pieces, text[position:]])


def closing_quote(text: str, start: int, sooner: bool) -> int | None:
    """A quote closes before the end or another field, so apostrophes and inner quotes survive.

    Where a bare value may follow (`sooner`), any quote before a space closes, unless an inner quote is open.
    Words that only begin and end with a quotation each are not quoted as a whole, and have no closing quote.
    """
    mark, inner, closed = text[start], False, False
    for found in re.compile(mark).finditer(text, start + 1):
        index = found.start()
        following = skip_space(text, index + 1)
        if following == len(text) or (not inner and COMMA.match(text, index + 1)):
            return index
        opens = following == index + 1 and (text[index - 1].isspace() or index == start + 1)
        if opens and closed:
            return None
        if not opens and (following > index + 1 or not text[following].isalnum()):
            if NAMED.match(text, following) or (sooner and not inner and text[index + 1] in " \n,;"):
                return index
            # The apostrophe of `the fishers' boats` closes nothing.
            closed = closed or not (inner or text[index - 1 : index + 1] == "s'" or text[index - 1].isdigit())
            inner = False
        inner = inner or opens
    return None


def closing_angle(text: str, start: int, sooner: bool) -> int | None:
    """Likewise for « and its kin, which do not nest."""
    close = text.find(_ANGLED[text[start]], start + 1) if text[start : start + 1] in _ANGLED else -1
    if close < 0:
        return None
    following = skip_space(text, close + 1)
    ends = following == len(text) or NAMED.match(text, following) or COMMA.match(text, close + 1)
    return close if ends or (sooner and text[close + 1] in " \n,;") else None


def quote(value: str) -> str:
    """A value as it can be typed."""
    return value if re.fullmatch(r"""[^\s"'=]+""", value) else f'"{value}"'
