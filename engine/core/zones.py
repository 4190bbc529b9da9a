"""Time zones as people name them."""

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from engine.core.refusal import Reading, Refusal, Unclear, closest, listed, quoted
from engine.core.zone_names import OTHER_NAMES, SHARED_NAMES

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
_REGIONS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
_NO_CITIES = ("west", "north", "south", "act", "center", "easter", "christmas", "wake", "virgin", "reunion")
"""The last words of zones' names that nobody would type for that zone."""
_SEASONS = re.compile(r"^the |( (standard|daylight|summer|winter|savings?))*( time)?( ?zone)?$")
_MOST_ZONES_OFFERED = 4


def _folded(text: str) -> str:
    letters = "".join(char for char in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(char))
    return " ".join(re.sub(r"[_,-]", " ", re.sub(r"[.'()]", "", letters)).split())


def _rows(table: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", table).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _names() -> dict[str, list[str]]:
    """The zones that each name may stand for: countries, the zones' own cities, then our own lists."""
    in_country = defaultdict(list)
    for country, _, name, *_ in _rows("zone.tab"):
        in_country[country].append(name)
    names = {_folded(name): in_country[country] for country, name in _rows("iso3166.tab") if in_country[country]}
    for name in sorted(name for name in available_timezones() if name.startswith(_REGIONS)):
        if (city := _folded(name.rpartition("/")[2])) not in _NO_CITIES:
            names[city] = [name]
    names.update({_folded(word): [name] for name, words in OTHER_NAMES.items() for word in words.split(", ")})
    return names | {word: list(meanings) for word, meanings in SHARED_NAMES.items()}


@cache
def _full_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() if "/" in name}


def known_zone(text: str) -> str | None:
    """The zone's stored name. A name that stands for several zones is asked about."""
    word = "_".join(text.lower().replace("−", "-").replace("–", "-").split())
    if (offset := _OFFSET.fullmatch(word.replace("_", ""))) and int(offset[2]) <= 14:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    if word in _full_names():
        return _full_names()[word]
    name = _folded(text)
    zones = _names().get(name) or _names().get(_SEASONS.sub("", name)) or _town_in_a_place(name)
    if len(zones) > _MOST_ZONES_OFFERED:
        raise Refusal(f"{quoted(text)} has several time zones. Name a big city near you.")
    if len(zones) > 1:
        question = f"{quoted(text)} is in more than one zone. Do you mean {listed(zones, 'or')}?"
        labels = SHARED_NAMES.get(name, {})
        raise Unclear(question, text, [Reading(labels.get(zone_name, zone_name), zone_name) for zone_name in zones])
    return zones[0] if zones else None


def _town_in_a_place(name: str) -> list[str]:
    """`Perth, Scotland` or `Toronto, Canada`: the second name settles it, unless that has several zones."""
    words = name.split()
    for cut in range(1, len(words)):
        town, place = (_names().get(" ".join(part), []) for part in (words[:cut], words[cut:]))
        if town and place:
            return [zone_name for zone_name in town if zone_name in place] or place
    return []


def parse_zone(text: str) -> str:
    """`Europe/Berlin`, `new york`, `India`, `CET` or `UTC+5:30`."""
    if name := known_zone(text):
        return name
    near = closest(_folded(text), [*_names(), *_full_names()], cutoff=80)
    zones = _names().get(near) or [_full_names()[near]] if near else []
    hint = (
        f"Did you mean {zones[0]}?" if len(zones) == 1 else "Name a big city, or write it like Europe/Berlin or UTC+2."
    )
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


def later(instant: float, seconds: float, days: int, zone_name: str) -> float:
    """That many seconds on. The `days` among them keep the time of day, also when the clocks change."""
    local = datetime.fromtimestamp(instant, zone(zone_name)) + timedelta(days)
    return (local.timestamp() if days else instant) + seconds - timedelta(days).total_seconds()
