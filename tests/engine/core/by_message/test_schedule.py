from datetime import datetime, time

from hypothesis import given
from hypothesis import strategies as st

from engine.core.by_message.schedule import DAY, Schedule

HOUR = 3600
NIGHT = (time(22), time(8))


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_a_day_later_is_the_same_time_of_day_across_a_change_of_the_clocks():
    berlin = Schedule(zone="Europe/Berlin")
    assert berlin.deadline(at("2030-03-30T18:00+01:00"), DAY) == at("2030-03-31T18:00+02:00")
    assert berlin.deadline(at("2030-10-26T18:00+02:00"), DAY) == at("2030-10-27T18:00+01:00")


def test_a_fixed_time_of_day_holds_whenever_the_phase_opens():
    schedule = Schedule(zone="Europe/Berlin", at=time(18))
    for opens in ("2030-03-30T09:00+01:00", "2030-03-30T18:00:05+01:00", "2030-03-31T03:00+02:00"):
        assert schedule.deadline(at(opens), DAY) == at("2030-03-31T18:00+02:00")


def test_a_short_phase_waits_out_the_night():
    assert Schedule(quiet=NIGHT).deadline(at("2030-01-07T21:00Z"), 4 * HOUR) == at("2030-01-08T11:00Z")


def test_a_long_phase_that_would_end_in_the_night_ends_in_the_morning():
    assert Schedule(quiet=NIGHT).deadline(at("2030-01-07T03:00Z"), DAY) == at("2030-01-08T08:00Z")


def test_days_off_do_not_count():
    friday = at("2030-01-11T18:00Z")
    assert Schedule(days_off=[5, 6]).deadline(friday, DAY) == at("2030-01-14T18:00Z")
    assert Schedule(days_off=[5, 6], at=time(17)).deadline(friday, DAY) == at("2030-01-14T17:00Z")


@given(
    zone=st.sampled_from(["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "America/Santiago"]),
    quiet=st.sampled_from([None, NIGHT, (time(0), time(2, 30)), (time(2, 30), time(17))]),
    fixed=st.sampled_from([None, time(18)]),
    days_off=st.lists(st.integers(0, 6), max_size=6),
    start=st.sampled_from(["2030-03-09", "2030-03-30", "2030-04-06", "2030-09-07", "2030-10-26", "2030-11-02"]),
    later=st.integers(0, 2 * DAY),
    length=st.integers(60, 5 * DAY),
)
def test_a_deadline_is_always_ahead_and_in_open_hours(zone, quiet, fixed, days_off, start, later, length):
    schedule = Schedule(zone=zone, quiet=quiet, at=fixed, days_off=days_off)
    opens = at(f"{start}T00:00Z") + later
    end = schedule.deadline(opens, length)
    assert schedule.is_open(end)
    assert end - opens >= (length / 2 if fixed else length) - HOUR
    assert end > opens
