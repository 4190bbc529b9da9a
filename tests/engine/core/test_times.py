from datetime import datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.refusal import Refusal, Unclear
from engine.core.times import parse_time, parse_time_of_day
from engine.core.zone_names import OTHER_NAMES, SHARED_NAMES
from engine.core.zones import parse_zone, zone


def at(text):
    return datetime.fromisoformat(text).timestamp()


WEDNESDAY = at("2026-12-23T10:00+01:00")


@pytest.mark.parametrize(
    ("typed", "instant"),
    [
        ("fri 18:00", "2026-12-25T18:00+01:00"),
        ("Friday at 6 PM", "2026-12-25T18:00+01:00"),
        ("6pm on fri", "2026-12-25T18:00+01:00"),
        ("wed 18:00", "2026-12-23T18:00+01:00"),
        ("wed 09:00", "2026-12-30T09:00+01:00"),
        ("1800Z", "2026-12-23T18:00Z"),
        ("0800z", "2026-12-24T08:00Z"),
        ("fri 1800Z", "2026-12-25T18:00Z"),
        ("18:00 UTC", "2026-12-23T18:00Z"),
        ("fri 9am ET", "2026-12-25T09:00-05:00"),
        ("tomorrow 9am", "2026-12-24T09:00+01:00"),
        ("tomorrow noon", "2026-12-24T12:00+01:00"),
        ("12am", "2026-12-24T00:00+01:00"),
        ("fri midnight", "2026-12-26T00:00+01:00"),
        ("251800ZDEC26", "2026-12-25T18:00Z"),
        ("251800Z DEC 26", "2026-12-25T18:00Z"),
        ("251800RDEC26", "2026-12-25T18:00-05:00"),
        ("251800JDEC", "2026-12-25T18:00+01:00"),
        ("2026-12-25T18:00Z", "2026-12-25T18:00Z"),
        ("2026-12-25T18:00:00+05:30", "2026-12-25T18:00+05:30"),
        ("2026-12-25 18:00", "2026-12-25T18:00+01:00"),
        ("25 Dec 2030", "2026-12-25T20:30+01:00"),
        ("Fri, 25th December 2026, 18:00", "2026-12-25T18:00+01:00"),
        ("Jan 2 6:30pm", "2027-01-02T18:30+01:00"),
        ("25/12 18:00", "2026-12-25T18:00+01:00"),
        ("12/25 18:00", "2026-12-25T18:00+01:00"),
        ("in 3h", "2026-12-23T13:00+01:00"),
        ("2 days", "2026-12-25T10:00+01:00"),
        ("tonight 10:30", "2026-12-23T22:30+01:00"),
        ("tonight at 1", "2026-12-24T01:00+01:00"),
        ("fri evening at 7", "2026-12-25T19:00+01:00"),
        ("tomorrow at 3 in the afternoon", "2026-12-24T15:00+01:00"),
        ("today 6", "2026-12-23T18:00+01:00"),
        ("at 18h", "2026-12-23T18:00+01:00"),
        ("fri 9h", "2026-12-25T09:00+01:00"),
        ("3h", "2026-12-23T13:00+01:00"),
        ("in an hour and a half", "2026-12-23T11:30+01:00"),
        ("in 2 days at 18:00", "2026-12-25T18:00+01:00"),
        ("the 28th 18:00", "2026-12-28T18:00+01:00"),
        ("28.12. 18:00", "2026-12-28T18:00+01:00"),
        ("18.30", "2026-12-23T18:30+01:00"),
        ("fri 1800 local", "2026-12-25T18:00+01:00"),
        ("fri 18:00 -05:00", "2026-12-25T18:00-05:00"),
        ("2026-12-25T09:00-10:00", "2026-12-25T09:00-10:00"),
        ("6pm eastern time friday", "2026-12-25T18:00-05:00"),
        ("fri 6pm in New York.", "2026-12-25T18:00-05:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, instant):
    assert parse_time(typed, WEDNESDAY, "Europe/Berlin") == at(instant)


@pytest.mark.parametrize(
    ("typed", "question"),
    [
        ("fri 6", "06:00 or 18:00"),
        ("fri 6:30", "06:30 or 18:30"),
        ("01/02 18:00", "1 February or 2 January"),
        ("next fri 18:00", "25 Dec or 1 Jan"),
        ("fri 18:00 CST", "America/Chicago or Asia/Shanghai"),
        ("thu 25 dec 18:00", "is a Friday, not a Thursday"),
        ("fri", "At what time"),
        ("22 dec 18:00", "has passed"),
        ("today 09:00", "has passed"),
        ("30 feb 18:00", "not on the calendar"),
        ("fri 25:00", "not a time of day"),
        ("1 jun 18:00", "at most 90 days"),
        ("whenever", "cannot read"),
    ],
)
def test_an_ambiguous_or_impossible_time_is_asked_about(typed, question):
    with pytest.raises(Refusal, match=question):
        parse_time(typed, WEDNESDAY, "Europe/Berlin")


@pytest.mark.parametrize(
    ("typed", "instants"),
    [
        ("fri 9am to 5pm", ["2026-12-25T09:00+01:00", "2026-12-25T17:00+01:00"]),
        ("fri 1400–1500", ["2026-12-25T14:00+01:00", "2026-12-25T15:00+01:00"]),
        ("fri 1800L", ["2026-12-25T18:00+01:00", "2026-12-25T18:00+11:00"]),
        ("18h", ["2026-12-23T18:00+01:00", "2026-12-24T04:00+01:00"]),
        ("in 2:15", ["2026-12-23T12:15+01:00", "2026-12-23T10:02:15+01:00"]),
        ("12.01", ["2027-01-12T09:00+01:00", "2026-12-23T12:01+01:00"]),
        ("next fri 18:00", ["2026-12-25T18:00+01:00", "2027-01-01T18:00+01:00"]),
        ("fri 18:00 Portland", ["2026-12-25T18:00-08:00", "2026-12-25T18:00-05:00"]),
    ],
)
def test_each_reading_of_a_time_has_words_that_mean_only_that(typed, instants):
    with pytest.raises(Unclear) as asked:
        parse_time(typed, WEDNESDAY, "Europe/Berlin", time(9), by_message=True)
    plainly = [reading.plainly for reading in asked.value.readings]
    assert [parse_time(words, WEDNESDAY, "Europe/Berlin", time(9)) for words in plainly] == list(map(at, instants))


def test_the_hour_that_the_clocks_skip_or_repeat_is_asked_about():
    with pytest.raises(Refusal, match="no 02:30"):
        parse_time("28 mar 02:30", at("2027-03-25T10:00Z"), "Europe/Berlin")
    with pytest.raises(Refusal, match="comes twice") as asked:
        parse_time("31 oct 02:30", at("2027-10-25T10:00Z"), "Europe/Berlin")
    answer = asked.value.readings[1].plainly
    assert parse_time(answer, at("2027-10-25T10:00Z"), "Europe/Berlin") == at("2027-10-31T01:30Z")


def test_a_day_alone_takes_the_usual_time():
    assert parse_time("mon", WEDNESDAY, "UTC", time(9)) == at("2026-12-28T09:00Z")


@pytest.mark.parametrize(("typed", "hour"), [("12pm", 12), ("12 a.m.", 0), ("0600", 6), ("18", 18), ("10:00", 10)])
def test_times_of_day(typed, hour):
    assert parse_time_of_day(typed) == time(hour)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("europe/berlin", "Europe/Berlin"),
        ("New York", "America/New_York"),
        ("PST", "America/Los_Angeles"),
        ("UTC+5:30", "UTC+05:30"),
        ("GMT −8", "UTC-08:00"),
        ("z", "UTC"),
        ("WEST", "Europe/Lisbon"),
        ("Zürich", "Europe/Zurich"),
        ("Washington, D.C.", "America/New_York"),
        ("Central European Summer Time", "Europe/Berlin"),
        ("India", "Asia/Kolkata"),
        ("Perth, Scotland", "Europe/London"),
        ("Toronto, Canada", "America/Toronto"),
    ],
)
def test_zones(typed, name):
    assert parse_zone(typed) == name


def test_every_zone_that_we_name_exists():
    assert all(zone(name) for name in (*OTHER_NAMES, *(name for names in SHARED_NAMES.values() for name in names)))


def test_a_misspelt_zone_gets_a_suggestion():
    with pytest.raises(Refusal, match="Did you mean Europe/Berlin"):
        parse_zone("Berlim")


PIECES = ["fri", "next", "tomorrow", "dec", "feb", "z", "utc+14", "pm", "t", ":", "/", "-", "+", " ", "in ", "h", "٣"]


@given(st.lists(st.sampled_from(PIECES) | st.integers(0, 9999).map(str) | st.text(max_size=2), max_size=8))
def test_any_text_is_a_coming_time_or_a_refusal(pieces):
    try:
        assert parse_time("".join(pieces), WEDNESDAY, "Europe/Berlin") >= WEDNESDAY
    except Refusal as refusal:
        assert str(refusal)
