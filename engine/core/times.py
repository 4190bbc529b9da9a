"""Times as people type them. Whatever could mean two things is asked about, never guessed."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from engine.core import limits
from engine.core.durations import parse_duration
from engine.core.refusal import Refusal, quoted
from engine.core.zones import known_zone, local_words, zone

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MILITARY_ZONES = {"z": 0, **{letter: hours for hours, letter in enumerate("abcdefghiklm", 1)}} | {
    letter: -hours for hours, letter in enumerate("nopqrstuvwxy", 1)
}
"""Hours from UTC. J is the writer's own time."""
_DATE_TIME_GROUP = re.compile(r"(\d\d) ?(\d\d)(\d\d) ?([a-z]) ?([a-z]{3}) ?(\d\d|\d{4})?")
_TIME_OF_DAY = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d)?)? ?(?:([ap])\.?m?\.?|h|hrs?)?")
_TRAILING_TIME = re.compile(rf"(?:^| )(noon|midday|midnight|{_TIME_OF_DAY.pattern})$")
_LEADING_TIME = re.compile(r"(noon|midday|midnight|\d{1,2}:\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m|\d{4}) (.+)")
_LONGEST_TEXT = 100


def weekday(word: str) -> int | None:
    return next((number for number, day in enumerate(DAYS) if len(word) >= 3 and day.startswith(word)), None)


def parse_time_of_day(text: str) -> time:
    """`18:00`, `1800`, `6pm` or `noon`."""
    words = text.strip().lower()
    if words in ("noon", "midday", "midnight"):
        return time(0 if words == "midnight" else 12)
    found = _TIME_OF_DAY.fullmatch(words)
    hour, minute, half = (int(found[1]), int(found[2] or 0), found[3]) if found else (99, 0, None)
    if not found or minute > 59 or (not 1 <= hour <= 12 if half else hour * 60 + minute > 24 * 60):
        raise Refusal(f"{quoted(text)} is not a time of day. Write it like 18:00, 1800 or 6pm.")
    if not half and 1 <= hour <= 11 and found[1][0] != "0" and (hour < 10 or not found[2]):
        raise Refusal(f"Do you mean {hour:02}:{minute:02} or {hour + 12}:{minute:02}? Send it again with one of those.")
    return time(hour % 12 + 12 * (half == "p") if half else hour % 24, minute)


def parse_time(text: str, now: float, zone_name: str, usual: time | None = None) -> float:
    """The coming instant that `fri 18:00`, `1800Z`, `tomorrow 9am`, `251800ZDEC26` or `in 3h` means.

    It is read in `zone_name` unless it names a zone. A day with no time takes `usual`, if there is one.
    """
    if len(text) > _LONGEST_TEXT:
        raise _unreadable(text)
    words = " ".join(word for word in text.lower().replace(",", " ").split() if word not in ("at", "on", "until", "by"))
    if words.startswith(("in ", "+")) or re.fullmatch(r"(\d{1,3} ?(d|days?|w|weeks?|h|hours?|m|min) ?)+", words):
        return now + parse_duration(words.removeprefix("in "))
    try:
        instant = _date_time_group(words, now, zone_name) or _day_and_time(text, words, now, zone_name, usual)
    except (ValueError, OverflowError) as error:
        raise Refusal(f"{quoted(text)} is not on the calendar.") from error
    if instant <= now:
        raise Refusal(f"That time has passed: it is now {local_words(now, zone_name)}. Give one still to come.")
    if instant - now > limits.DURATION_SECONDS:
        raise Refusal(f"A time can be at most {limits.DURATION_SECONDS // 86400} days ahead.")
    return instant


def _unreadable(text: str) -> Refusal:
    return Refusal(f"I cannot read {quoted(text)} as a time. Write it like fri 18:00, tomorrow 9am, 1800Z or in 3h.")


def _month(word: str) -> int | None:
    return next((number for number, name in enumerate(_MONTHS, 1) if len(word) >= 3 and name.startswith(word)), None)


def _date_time_group(words: str, now: float, zone_name: str) -> float | None:
    group = _DATE_TIME_GROUP.fullmatch(words)
    if not group or (month := _month(group[5])) is None:
        return None
    where = zone(zone_name if group[4] == "j" else f"UTC{_MILITARY_ZONES[group[4]]:+}")
    day = _in_year(datetime.fromtimestamp(now, where).date(), group[6], month, int(group[1]))
    return _instant(day, time(int(group[2]), int(group[3])), where)


def _day_and_time(text: str, words: str, now: float, zone_name: str, usual: time | None) -> float:
    words = re.sub(r"(?<=\d)t(?=\d)", " ", words)
    words = re.sub(r"(?<=\d{4})(z)$|(?<=:\d\d)(z|[+-]\d\d:?\d\d)$", lambda found: f" {found[0]}", words)
    rest, _, last = words.rpartition(" ")
    if rest and (named := known_zone(last)):
        words, zone_name = rest, named
    where = zone(zone_name)
    today = datetime.fromtimestamp(now, where).date()
    clock = ""
    if not _days(words, today):
        if (trailing := _TRAILING_TIME.search(words)) and _days(words[: trailing.start()], today):
            clock, words = trailing[1], words[: trailing.start()]
        elif (leading := _LEADING_TIME.fullmatch(words)) and _days(leading[2], today):
            clock, words = leading[1], leading[2]
        else:
            raise _unreadable(text)
    at = parse_time_of_day(clock) if clock else usual
    if at is None:
        raise Refusal(f"At what time? Send it again like: {words or 'fri'} 18:00")
    days = _days(words, today)
    # The midnight of a day is the one that ends it.
    days = [day + timedelta(1) for day in days] if clock in ("midnight", "24:00", "2400") else days
    coming = next((day for day in days if datetime.combine(day, at, where).timestamp() > now), days[-1])
    return _instant(coming, at, where)


def _days(words: str, today: date) -> list[date]:
    """The days that the words could mean, soonest first. None if they are not a day."""
    if words in ("", "today", "tonight", "tomorrow"):
        first = today + timedelta(words == "tomorrow")
        return [first] if words else [first, first + timedelta(1)]
    if (number := weekday(words.removeprefix("this ").removeprefix("next "))) is not None:
        ahead = (number - today.weekday()) % 7
        if words.startswith("next "):
            first, second = (today + timedelta((ahead or 7) + more) for more in (0, 7))
            raise Refusal(f"Do you mean {first.day} {first:%b} or {second.day} {second:%b}? Send it with the date.")
        return [today + timedelta(ahead), today + timedelta(ahead + 7)]
    first_word, _, rest = words.partition(" ")
    if rest and (number := weekday(first_word)) is not None and (dated := _dated(rest, today)):
        if dated.weekday() != number:
            raise Refusal(f"{dated.day} {dated:%b} is a {dated:%A}, not a {DAYS[number].title()}. Which do you mean?")
        return [dated]
    return [dated] if (dated := _dated(words, today)) else []


def _dated(words: str, today: date) -> date | None:
    if iso := re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)", words):
        return date(int(iso[1]), int(iso[2]), int(iso[3]))
    if numbers := re.fullmatch(r"(\d\d?)/(\d\d?)(?:/(\d\d|\d{4}))?", words):
        first, second = int(numbers[1]), int(numbers[2])
        if first != second and 1 <= min(first, second) and max(first, second) <= 12:  # noqa: SIM300
            one, other = f"{first} {_MONTHS[second - 1].title()}", f"{second} {_MONTHS[first - 1].title()}"
            raise Refusal(f"Do you mean {one} or {other}? Send it again with the month's name.")
        return _in_year(today, numbers[3], min(first, second), max(first, second))
    # Only this year and the next are years: after a date, 2030 is otherwise half past eight.
    day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", rf"(?: (?P<year>{today.year}|{today.year + 1}))?"
    found = re.fullmatch(rf"{day} ?(?P<month>[a-z]+){year}", words) or re.fullmatch(
        rf"(?P<month>[a-z]+) {day}{year}", words
    )
    month = _month(found["month"]) if found else None
    return _in_year(today, found["year"], month, int(found["day"])) if found and month else None


def _in_year(today: date, year: str | None, month: int, day: int) -> date:
    if year:
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    return date(today.year + ((month, day) < (today.month, today.day) and today.month - month >= 6), month, day)


def _instant(day: date, at: time, where: tzinfo) -> float:
    first, second = (datetime.combine(day, at, where).replace(fold=fold) for fold in (0, 1))
    if first.timestamp() > second.timestamp():
        raise Refusal(f"The clocks go forward on {day.day} {day:%b}, so there is no {at:%H:%M}. Choose another time.")
    if first.timestamp() < second.timestamp():
        one, other = (f"{day.day} {day:%b} {at:%H:%M} UTC{moment:%z}" for moment in (first, second))
        raise Refusal(f"The clocks go back that night, so {at:%H:%M} comes twice. Do you mean {one} or {other}?")
    return first.timestamp()
