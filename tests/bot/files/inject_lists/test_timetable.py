from datetime import datetime, time, timedelta

import pytest

from bot.files.inject_lists import read_inject_list
from engine.core.injects.moments import Moment
from tests.bot.files.inject_lists.example import delimited, workbook


def timed(*times, **more):
    return read_inject_list(workbook([["Time", "To", "Message"], *([t, "blue", "News"] for t in times)]), **more)


def minutes(found):
    return [inject.moment and inject.moment.after / 60 for inject in found.injects]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("Turn 3", Moment(3)),
        ("T3", Moment(3)),
        ("Ｔ３", Moment(3)),
        ("Turn 1 + 20 min", Moment(1, after=1200)),
        ("move 2 step 4 + 90s", Moment(2, 4, 90)),
        ("+20m", Moment(after=1200)),
        ("20 min", Moment(after=1200)),
        ("H+2", Moment(after=7200)),
        ("H+1:30", Moment(after=5400)),
        ("D+1 09:00", Moment(after=33 * 3600)),
    ],
)
def test_a_time_is_read_as_planners_write_it(text, moment):
    assert timed(text).injects[0].moment == moment


@pytest.mark.parametrize(
    ("times", "after"),
    [
        (["07:29 PM", "0930", "12:00 PM"], [599, 0, 150]),
        ([930, 1015], [0, 45]),
        (["D 23:00", "D+1 09:00"], [0, 600]),
        (["2030-01-17 23:00", "18 Jan 2030 01:00", "18/01/2030 02:00", "180300Z JAN 30"], [0, 120, 180, 240]),
        ([time(9, 30), time(11)], [0, 90]),
        ([timedelta(hours=9), timedelta(hours=25)], [0, 960]),
        ([datetime(2030, 3, 4, 9), datetime(2030, 3, 5)], [0, 900]),  # noqa: DTZ001
        ([0.395833333, 0.5], [0, 150]),
        ([47500.3958333333, "47501,5"], [0, 1590]),
    ],
)
def test_clock_times_count_from_the_earliest(times, after):
    assert minutes(timed(*times)) == after


def test_control_can_name_the_start():
    found = timed("0800", "0930", start="09:00")
    assert minutes(found) == [None, 30]
    assert "before the start" in found.injects[0].hold


@pytest.mark.parametrize(
    ("text", "why"),
    [("T+2", "hours, or turns?"), ("03/04", "day first"), ("3", "a turn, or a time?"), ("soon", "not a time")],
)
def test_an_unclear_time_holds_its_row_alone_and_says_why(text, why):
    found = timed("T1", text)
    assert [(inject.when, why in inject.hold) for inject in found.injects] == [("turn 1", False), ("", True)]
    assert [doubt.where for doubt in found.doubts] == ["row 3"]


def turns(*pairs):
    rows = [["Turn", "Time", "To", "Message"], *([*pair, "blue", "News"] for pair in pairs)]
    return read_inject_list(delimited(rows).encode()).injects


def test_clock_times_beside_turns_count_within_the_turn():
    injects = turns((1, "0900"), (2, "1300"), (2, "1320"))
    assert [inject.when for inject in injects] == ["turn 1", "turn 2", "turn 2 + 20 min"]


@pytest.mark.parametrize("times", [("1300", "1320"), ("+5m", "+20m")])
def test_a_row_whose_turn_was_left_blank_does_not_go_at_the_start(times):
    _, below = turns((3, times[0]), ("", times[1]))
    assert (below.when, "turn 3" in below.hold) == ("", True)


def test_a_list_can_time_some_rows_by_turn_and_others_by_the_clock():
    assert [inject.when for inject in turns((3, ""), ("", "+20m"))] == ["turn 3", "start + 20 min"]
