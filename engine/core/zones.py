"""Time zones as people name them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.core.refusal import Refusal, closest, listed, quoted

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_SHORT_NAMES = {
    "UTC": ("utc", "gmt", "z", "zulu"),
    "America/New_York": ("et", "est", "edt", "eastern"),
    "America/Chicago": ("ct", "cdt", "central"),
    "America/Denver": ("mt", "mdt", "mountain"),
    "America/Los_Angeles": ("pt", "pst", "pdt", "pacific"),
    "Europe/Berlin": ("cet", "cest"),
    "Europe/Athens": ("eet", "eest"),
    "Europe/London": ("uk", "bst"),
    "Asia/Tokyo": ("jst",),
    "Asia/Seoul": ("kst",),
    "Pacific/Auckland": ("nzst", "nzdt"),
}
_AMBIGUOUS = {
    "cst": ("America/Chicago", "Asia/Shanghai"),
    "mst": ("America/Denver", "America/Phoenix"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "ast": ("America/Halifax", "Asia/Riyadh"),
    "aest": ("Australia/Sydney", "Australia/Brisbane"),
}
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")


@cache
def _names() -> dict[str, str]:
    zones = sorted(name for name in available_timezones() if "/" in name)
    cities = {name.rpartition("/")[2].lower(): name for name in zones if name.startswith(_REGIONS)}
    short = {word: name for name, words in _SHORT_NAMES.items() for word in words}
    return {**cities, **{name.lower(): name for name in zones}, **short}


def known_zone(text: str) -> str | None:
    """The zone's stored name. Letters that stand for several zones are asked about."""
    word = "_".join(text.lower().replace("−", "-").replace("–", "-").split())
    if word in _AMBIGUOUS:
        raise Refusal(f"{word.upper()} is more than one zone. Do you mean {listed(_AMBIGUOUS[word], 'or')}?")
    if (offset := _OFFSET.fullmatch(word.replace("_", ""))) and int(offset[2]) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    return _names().get(word)


def parse_zone(text: str) -> str:
    """`Europe/Berlin`, `new york`, `CET` or `UTC+5:30`."""
    if name := known_zone(text):
        return name
    near = closest(text.replace(" ", "_"), _names(), cutoff=75)
    hint = f"Did you mean {_names()[near]}?" if near else "Name a big city, or write it like Europe/Berlin or UTC+2."
    raise Refusal(f"I do not know the time zone {quoted(text)}. {hint}")


def zone(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        shift = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(-shift if offset[1] == "-" else shift)
    return UTC if name == "UTC" else ZoneInfo(name)


def local_words(instant: float, zone_name: str) -> str:
    """`Fri 29 Mar 18:00 CET`."""
    local = datetime.fromtimestamp(instant, zone(zone_name))
    return f"{local:%a} {local.day} {local:%b %H:%M %Z}"
