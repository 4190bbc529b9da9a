"""What a column's header means, in the layouts of HSEEP, SEI Blueprint, MITRE, T3SF, OpenAEV and Conducttr."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine.core.injects.conditions import fold

# Where a list has two headers for one field, the earlier in its line wins.
_HEADERS = {
    "id": "id, inject id, event id, event number, control number, inject number, msel number, number, serial, #, "
    "serial number, ser",
    "time": "when, real time, delivery time, time, inject time, local time, timeline, actual time, trigger time, "
    "scheduled time, planned time, release time, send time, elapsed, elapsed time, time elapsed, offset, date time, "
    "date and time, dtg",
    "scenario time": "designated scenario time, scenario time, exercise time",
    "day": "day, exercise day, ex day, day number",
    "turn": "turn, move, round, turn number, move number",
    "step": "step",
    "story time": "story time, simulated time, date",
    "to": "to, recipient, recipients, to org, send to, sent to, addressee, addressees, player, players, team, teams, "
    "target, side, audience, training audience, target audience, who gets it",
    "from": "from, sender, from org",
    "type": "event type, type, inject type",
    "title": "title, subject, inject title, event title, headline",
    "text": "text, message, message text, inject text, inject message, message body, message content, "
    "message to players, player message, script, content, body, inject script, inject content, description, "
    "event description, inject description, details, inject details",
    "if": "if, condition",
    "against": "against",
    "picture": "picture, image",
    "expected": "expected, expected action, expected actions, expected participant response, expected player action, "
    "expected player actions, expected player response, expected response, expected responses, expectation, "
    "expectations, expected outcome, expected result, anticipated response, desired response, desired action",
    "objective": "objective, objectives, exercise objective, exercise objectives, training objective, "
    "training objectives, objective number, objective id, learning objective",
    "due": "due, due time, due in, due by, response due, response time, respond within, answer within, respond by, "
    "time to respond, time allowed, time limit, deadline, suspense",
    "medium": "medium, mode, inject mode, delivery mode, method, delivery method, inject method, method of delivery, "
    "channel, delivery channel, means, via",
    "hold": "hold",
    "status": "status, inject status, cancelled, canceled, deleted, disabled, skip, "
    "enabled, active, include, use, send",
}
_RANKED = {
    header.replace(" ", ""): (field, rank)
    for field, headers in _HEADERS.items()
    for rank, header in enumerate(headers.split(", "))
}
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_CONTROLS = re.compile(r"\b(control|controllers?|excon|white cell|internal|private|secret|only|not)\b")
_FOR_CONTROL = re.compile(
    r"\b(expect\w*|anticipated|desired|notes?|comments?|remarks?|assumptions?|objectives?|purpose|rationale|answers?|"
    r"responses?|actions?|evaluat\w*|assess\w*|observ\w*|facilitat\w*|guidance|instructions?|ground truth|tasks?|"
    r"capabilit\w*|control|controllers?|excon|white cell|internal|private|secret|mode|method|owner|assigned)\b"
)
_SIDE = "blue|red|green|yellow|orange|purple|white|black"
_VERSION = re.compile(rf"({_SIDE}) (?:version|text|message)|(?:version|text|message) (?:for )?({_SIDE})")
_UNITS = {"min": "m", "mins": "m", "minutes": "m", "hours": "h", "hrs": "h", "seconds": "s", "sec": "s"}
_FIRST_VAGUE = {"text": "script", "to": "player"}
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
    for_control = _CONTROLS.search(fold(" ".join(_BRACKETED.findall(header))))
    if header.strip(" .:") in ("#", "№"):
        return _RANKED["#"]
    bare = fold(_BRACKETED.sub("", header).replace("#", " number"))
    found = _RANKED.get(re.sub(r"\b(no|nr|num)$", "number", bare).replace(" ", ""))
    return None if for_control and not (found and found[0] in ("expected", "objective")) else found


def is_for_control(header: str) -> bool:
    """Whether a header that names no field says that its column is control's own."""
    return bool(_FOR_CONTROL.search(fold(header)) or _CONTROLS.search(fold(" ".join(_BRACKETED.findall(header)))))


def is_plainest(header: str) -> bool:
    """Whether it leaves no doubt that its column is the message, or the recipient: "Message" does, "Details" not."""
    field, rank = meaning(header) or ("", 0)
    return field in _FIRST_VAGUE and rank < _RANKED[_FIRST_VAGUE[field]][1]


def unit_of(header: str) -> str:
    """`m` for a column headed "Time (min)"."""
    return next((_UNITS[word] for word in fold(header).split() if word in _UNITS), "")


def likeness(headers: Sequence[str]) -> int:
    """How many fields a row names, if it is a header: it must name what is said, and something more."""
    fields = {found[0] for header in headers if (found := meaning(header))}
    says = any(field in ("text", "title") or field.startswith(VERSION) for field in fields)
    return len(fields) if says and len(fields) > 1 else 0
