"""What a column's header means, in the layouts of HSEEP, SEI Blueprint, MITRE, T3SF, OpenAEV and Conducttr."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine.core.injects.conditions import fold

# Where a list has two headers for one field, the earlier in its line wins.
_HEADERS = {
    "id": "id, inject id, event id, event number, control number, inject number, msel number, number, serial, #",
    "time": "when, real time, delivery time, time, inject time, local time, timeline, actual time, trigger time",
    "scenario time": "designated scenario time, scenario time, exercise time",
    "turn": "turn, move, round, turn number, move number",
    "step": "step",
    "story time": "story time, simulated time, date",
    "to": "to, recipient, recipients, to org, player, players, team, teams, target, side",
    "from": "from, sender, from org",
    "type": "event type, type, inject type",
    "title": "title, subject, inject title, event title",
    "text": "text, message, script, content, inject text, description, event description, inject description, details",
    "if": "if, condition",
    "against": "against",
    "picture": "picture, image",
    "hold": "hold",
}
_RANKED = {
    header.replace(" ", ""): (field, rank)
    for field, headers in _HEADERS.items()
    for rank, header in enumerate(headers.split(", "))
}
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_CONTROLS = re.compile(r"\b(control|controllers?|excon|white cell|internal|private|secret|only|not)\b")
_SIDE = "blue|red|green|yellow|orange|purple|white|black"
_VERSION = re.compile(rf"({_SIDE}) (?:version|text|message)|(?:version|text|message) (?:for )?({_SIDE})")
_UNITS = {"min": "m", "mins": "m", "minutes": "m", "hours": "h", "hrs": "h", "seconds": "s", "sec": "s"}
_LONGEST_HEADER = 80
VERSION = "version:"


@lru_cache(maxsize=4_096)
def meaning(header: str) -> tuple[str, int] | None:
    """The field and the header's rank for it. None is a column for control only."""
    if len(header) > _LONGEST_HEADER:
        return None
    if version := _VERSION.fullmatch(fold(header)):
        return f"{VERSION}{version[1] or version[2]}", 0
    # "Description (control only)" is not the message.
    if _CONTROLS.search(fold(" ".join(_BRACKETED.findall(header)))):
        return None
    if header.strip(" .:") in ("#", "№"):
        return _RANKED["#"]
    bare = fold(_BRACKETED.sub("", header).replace("#", " number"))
    return _RANKED.get(re.sub(r"\b(no|nr|num)$", "number", bare).replace(" ", ""))


def unit_of(header: str) -> str:
    """`m` for a column headed "Time (min)"."""
    return _UNITS.get(fold(" ".join(_BRACKETED.findall(header))), "")


def likeness(headers: Sequence[str]) -> int:
    """How many fields a row names, if it is a header: it must name what is said, and something more."""
    fields = {found[0] for header in headers if (found := meaning(header))}
    says = any(field in ("text", "title") or field.startswith(VERSION) for field in fields)
    return len(fields) if says and len(fields) > 1 else 0
