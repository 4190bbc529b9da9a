"""Times as people type them. Whatever could mean two things is asked about, never guessed."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from engine.core import limits
from engine.core.dates import day_words, days_meant, in_year, month, weekday
from engine.core.durations import DAY, is_duration, parse_duration, whole_days
from engine.core.refusal import Reading, Refusal, Unclear, quoted
from engine.core.zones import known_zone, later, local_words, zone

_MILITARY_ZONES = {"z": 0, **{letter: hours for hours, letter in enumerate("abcdefghiklm", 1)}} | {
    letter: -hours for hours, letter in enumerate("nopqrstuvwxy", 1)
}
"""Hours from UTC. J is the writer's own time."""
_DATE_TIME_GROUP = re.compile(r"(\d\d) ?(\d\d)(\d\d) ?([a-z]) ?([a-z]{3}) ?(\d\d|\d{4})?")
_TIME_OF_DAY = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d)?)? ?(?:([ap])\.?m?\.?|h|hrs?|hours|uhr|o'clock)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_CLOCK = rf"(?:{'|'.join(_NAMED_TIMES)}|{_TIME_OF_DAY.pattern})"
_TRAILING_TIME = re.compile(rf"(?:^| )({_CLOCK})$")
_LEADING_TIME = re.compile(rf"({_CLOCK}) (.+)")
_RANGE = re.compile(rf"(?:^|(?<= ))(?P<start>{_CLOCK})(?:(?<! )-| - | ?[–—] ?| to )(?P<end>{_CLOCK})(?= |$)")
_DOTTED = re.compile(r"(?:(?P<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*) )?(?P<clock>(?:[01]?\d|2[0-3])\.[0-5]\d)")
_PART_OF_DAY = re.compile(r"\b(?:(this) |in )?(morning|afternoon|evening|(?:to)?night)\b")
_FILLER = re.compile(r"\b(?:at|on|until|till|by|the)\b|,|\b(?:local|my) time$|\blocal$")
_NO_LENGTH = re.compile(r"^\d{4} ?h[a-z]*$|(?:days?|weeks?|\d[dw]) (?:\d+[:.]\d\d|\d+ ?[ap]m|\d{4}|noon|midnight)\b")
"""`1800 hrs`, and `in 2 days 18:00`."""
_LIKELY_LENGTHS = (1, 2, 3, 4, 5, 6, 8, 12)
"""`8h` is eight hours on. Other hours of the day, such as `18h`, are also how much of Europe writes a time."""
_LONGEST_TEXT = 100
_LONGEST_ZONE = 4
"""In words."""


class _Passed(Refusal):
    """Nobody means a time that has passed, so such a reading makes nothing unclear."""


def parse_time_of_day(text: str) -> time:
    """`18:00`, `1800`, `18h`, `6pm` or `noon`."""
    return _time_of_day(text, "")


def _time_of_day(text: str, part: str) -> time:
    """`part` is a part of the day, such as `evening`, if one was named."""
    words = text.strip().lower()
    if words in _NAMED_TIMES:
        return _NAMED_TIMES[words]
    found = _TIME_OF_DAY.fullmatch(words)
    hour, minute, half = (int(found[1]), int(found[2] or 0), found[3]) if found else (99, 0, None)
    if not found or minute > 59 or (not 1 <= hour <= 12 if half else hour * 60 + minute > 24 * 60):
        raise Refusal(f"{quoted(text)} is not a time of day. Write it like 18:00, 1800 or 6pm.")
    if not half and part and 1 <= hour <= 12:
        small_hours = part.endswith("night") and not 5 <= hour <= 11
        half = "a" if small_hours or (part == "morning" and hour < 12) else "p"
    on_a_24_hour_clock = found[1][0] == "0" or "h" in words or (hour >= 10 and found[2])
    if not half and 1 <= hour <= 11 and not on_a_24_hour_clock:
        raise _morning_or_evening(text, hour, minute)
    return time(hour % 12 + 12 * (half == "p") if half else hour % 24, minute)


def _morning_or_evening(words: str, hour: int, minute: int) -> Unclear:
    early, late = f"{hour:02}:{minute:02}", f"{hour + 12}:{minute:02}"
    readings = [Reading(early, early if hour < 10 else f"{early}am"), Reading(late, late)]
    return Unclear(f"Do you mean {early} or {late}?", words, readings)


def parse_time(text: str, now: float, zone_name: str, usual: time | None = None, *, by_message: bool = False) -> float:
    """The coming instant that `fri 18:00`, `1800Z`, `tomorrow 9am`, `251800ZDEC26` or `in 3h` means.

    It is read in `zone_name` unless it names a zone. A day with no time takes `usual`, if there is one.
    """
    if len(text) > _LONGEST_TEXT:
        raise _unreadable(text)
    reader, words = _Reader(text, now, zone_name, usual, by_message), " ".join(text.lower().split())
    words = re.sub(r"(?<!\.\d)(?<!\.\d\d)[.!]$", "", words)  # the stop of `15.01.` says that it is a date
    if re.fullmatch(r"(?:at|until|till|by) \d\d? ?h ?(?:\d\d)?", words):
        words = words.partition(" ")[2].replace(" ", "").replace("h", ":00" if words.endswith("h") else ":").zfill(5)
    words = " ".join(_FILLER.sub(" ", re.sub(r"(?<=\d),(?=\d\d? ?[hdm][a-z]*$)", ".", words)).split())
    try:
        return reader.instant(words)
    except Unclear as doubt:
        return reader.settle(words, doubt)


def as_understood(text: str, instant: float, zone_name: str) -> str:
    """The instant that `text` was taken for: in the zone that it names, if it names one, and in `zone_name`."""
    try:
        named, _ = _zone_and_rest(_FILLER.sub(" ", text.lower()))
    except Refusal:  # a name of several zones, all of which gave this instant
        named = None
    there, here = local_words(instant, named or zone_name), local_words(instant, zone_name)
    return here if there == here else f"{there} ({here})"


def _zone_and_rest(words: str) -> tuple[str | None, str]:
    parts = words.split()
    for first in range(1, len(parts)):
        for last in range(min(len(parts), first + _LONGEST_ZONE), first, -1):
            if named := known_zone(" ".join(parts[first:last])):
                return named, " ".join(parts[:first] + parts[last:]).removesuffix(" in")
    return None, words


def _unreadable(text: str) -> Refusal:
    return Refusal(f"I cannot read {quoted(text)} as a time. Write it like fri 18:00, tomorrow 9am, 1800Z or in 3h.")


@dataclass(frozen=True)
class _Reader:
    text: str
    now: float
    zone_name: str
    usual: time | None
    by_message: bool

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, zone(self.zone_name)).date()

    def instant(self, words: str) -> float:
        try:
            instant = self._after_a_while(words) or self._date_time_group(words) or self._in_its_zone(words)
        except (ValueError, OverflowError) as error:
            raise Refusal(f"{quoted(self.text)} is not on the calendar.") from error
        if instant <= self.now:
            now = local_words(self.now, self.zone_name)
            raise _Passed(f"That time has passed: it is now {now}. Give one still to come.")
        if instant - self.now > limits.DURATION_SECONDS + 3600:  # the clocks may go back meanwhile
            raise Refusal(f"A time can be at most {limits.DURATION_SECONDS // DAY} days ahead.")
        return instant

    def settle(self, words: str, doubt: Unclear) -> float:
        """The instant, if every reading that is still possible gives the same. Otherwise ask, naming each instant."""
        possible: dict[float | str, Reading] = {}
        refusals: list[Refusal] = []
        before, found, after = words.rpartition(doubt.words)
        for reading in doubt.readings if found else ():
            plainly = f"{before}{reading.plainly}{after}"
            try:
                instant = self.instant(plainly.lower())
            except Unclear:
                possible[plainly] = Reading(reading.label, plainly)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                possible[instant] = Reading(local_words(instant, self.zone_name), plainly)
        faults = [refusal for refusal in refusals if not isinstance(refusal, _Passed)]
        if not possible:
            raise next(iter(faults + refusals), doubt)
        if len(possible) == 1 and not faults and isinstance(only := next(iter(possible)), float):
            return only
        raise Unclear(doubt.question, self.text, list(possible.values()))

    def _after_a_while(self, words: str) -> float | None:
        length = words.removeprefix("in ")
        if (hours := re.fullmatch(r"(\d\d?)h(\d\d)?", words)) and int(hours[1]) < 24:
            if hours[1][0] == "0" or (hours[2] and int(hours[1]) >= 7):
                return None
            if hours[2] or int(hours[1]) not in _LIKELY_LENGTHS:
                readings = [Reading("", f"{int(hours[1]):02}:{hours[2] or '00'}"), Reading("", f"in {words}")]
                raise Unclear(f"Is {quoted(words)} a time of day, or a length of time?", words, readings)
        is_a_length = words.startswith(("in ", "+", "for ")) or is_duration(words)
        if not is_a_length or _NO_LENGTH.search(words):
            return None
        seconds = parse_duration(length, by_message=self.by_message)
        return later(self.now, seconds, whole_days(length), self.zone_name)

    def _date_time_group(self, words: str) -> float | None:
        group = _DATE_TIME_GROUP.fullmatch(words)
        if not group or (number := month(group[5])) is None:
            return None
        if group[4] == "l":
            raise _local_or_lima(words, f"{group[1]} {group[5]} {group[2]}:{group[3]}")
        there = replace(self, zone_name=self.zone_name if group[4] == "j" else f"UTC{_MILITARY_ZONES[group[4]]:+}")
        day = in_year(there.today, group[6], number, int(group[1]))
        return _instant(words, day, time(int(group[2]), int(group[3])), zone(there.zone_name))

    def _in_its_zone(self, words: str) -> float:
        _ask_about_a_range(words)
        if lima := re.search(r"(\d{4}) ?l\b", words):
            raise _local_or_lima(lima[0], lima[1])
        spaced = re.sub(r"(?<=\d{4}) ?j\b", "", re.sub(r"(?<=\d)t(?=\d)", " ", words))
        spaced = re.sub(r"(?<=\d{4})z\b|(?<=:\d\d)(?:z\b|[+-]\d\d:?\d\d$)", r" \g<0>", spaced)
        named, rest = _zone_and_rest(spaced)
        return replace(self, zone_name=named or self.zone_name)._day_and_time(rest, words)

    def _day_and_time(self, words: str, typed: str) -> float:
        where, part = zone(self.zone_name), ""
        if named := _PART_OF_DAY.search(words):
            part = named[2]
            words = " ".join(words.replace(named[0], "today" if named[1] or part == "tonight" else "").split())
        clock, day = self._clock_and_day(words)
        at = _time_of_day(clock, part) if clock else None if part else self.usual
        if at is None:
            raise Refusal(f"At what time? Send it again like: {words or 'fri'} 18:00")
        days = days_meant(day, self.today)
        if clock in ("midnight", "24:00", "2400") or (part.endswith("night") and at < time(5)):
            # A day's midnight and the night after it fall on the next date. At 01:00, tonight has begun already.
            days = [*(days if day == "today" else ()), *(each + timedelta(1) for each in days)]
        coming = next((each for each in days if datetime.combine(each, at, where).timestamp() > self.now), days[-1])
        evening = datetime.combine(self.today, at, where) + timedelta(hours=12)
        may_be_evening = not day and not part and re.fullmatch(r"1[01][:.]\d\d", clock)
        if may_be_evening and coming > self.today and evening.timestamp() > self.now:
            raise _morning_or_evening(clock, at.hour, at.minute)
        return _instant(typed, coming, at, where)

    def _clock_and_day(self, words: str) -> tuple[str, str]:
        self._ask_if_a_date(words)
        trailing, leading = _TRAILING_TIME.search(words), _LEADING_TIME.fullmatch(words)
        if dotted := _DOTTED.fullmatch(words):
            return dotted["clock"], dotted["weekday"] or ""
        if days_meant(words, self.today):
            return "", words
        if trailing and days_meant(words[: trailing.start()], self.today):
            return trailing[1], words[: trailing.start()]
        if leading and days_meant(day_named := words[leading.end(1) + 1 :], self.today):
            return leading[1], day_named
        raise _unreadable(self.text)

    def _ask_if_a_date(self, words: str) -> None:
        """`15.01` is a minute past three, unless the 15th of January is near. Where a day alone will do, so is `15`."""
        if dotted := _DOTTED.fullmatch(words):
            first, second = map(int, dotted["clock"].split("."))
            at = f"{dotted['weekday'] or ''} {first:02}:{second:02}".strip()
        elif self.usual and re.fullmatch(r"1[2-9]|2[0-3]", words):
            first, second, at = int(words), 0, f"{words}:00"
        else:
            return
        named = weekday(dotted["weekday"] or "") if dotted else None
        for day in (self.today + timedelta(ahead) for ahead in range(limits.DURATION_SECONDS // DAY)):
            if day.day == first and (day.month == second or not dotted) and named in (None, day.weekday()):
                on_the_day = day_words(day) if self.usual else f"{day_words(day)} 23:59"
                raise Unclear(
                    f"Is {words} a date, or a time of day?", words, [Reading("", on_the_day), Reading("", at)]
                )


def _local_or_lima(words: str, plainly: str) -> Unclear:
    readings = [Reading("Local time", plainly), Reading("UTC+11", f"{plainly} UTC+11")]
    return Unclear("Is L your local time, or zone Lima, UTC+11?", words, readings)


def _ask_about_a_range(words: str) -> None:
    """`09:00-10:00` is two times. Only after a date with a T, as machines write it, is the second an offset."""
    if found := _RANGE.search(words):
        start, end = found["start"], found["end"]
        readings = [Reading(start, start), Reading(end, end)]
        if re.fullmatch(r"\d\d:\d\d(?::\d\d)?-(?:0\d|1[0-2]):?[03]0", found[0]) and (end < start or found.start() > 10):
            readings.append(Reading("", f"{start} UTC-{end}"))
        raise Unclear(f"{quoted(found[0])} is a span of time. Which end do you mean?", found[0], readings)


def _instant(words: str, day: date, at: time, where: tzinfo) -> float:
    first, second = (datetime.combine(day, at, where).replace(fold=fold) for fold in (0, 1))
    if first.timestamp() > second.timestamp():
        raise Refusal(f"The clocks go forward on {day_words(day)}, so there is no {at:%H:%M}. Choose another time.")
    if first.timestamp() < second.timestamp():
        one, other = (f"{day_words(day)} {at:%H:%M} UTC{moment:%z}" for moment in (first, second))
        question = f"The clocks go back that night, so {at:%H:%M} comes twice. Do you mean {one} or {other}?"
        raise Unclear(question, words, [Reading(one, one), Reading(other, other)])
    return first.timestamp()
