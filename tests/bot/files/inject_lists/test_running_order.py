from datetime import date, time, timedelta

import pytest

from tests.bot.files.inject_lists.example import delimited, read, saved_input, workbook

DAY = 24 * 60


def minutes(found):
    assert not found.errors
    return [None if inject.hold else inject.moment.after / 60 for inject in found.injects]


def listed(headers, *rows, save=delimited):
    """A row that is one text in brackets is a heading."""
    cells = [row.split("|") if isinstance(row, str) else row for row in rows]
    body = [[row[0][1:-1]] if str(row[0]).startswith("[") else [*row, "Blue", "News"] for row in cells]
    return read(save([[*headers.split("|"), "To", "Message"], *body]))


@pytest.mark.parametrize(
    ("name", "after"),
    [
        ("day-column.csv", [0, 360, DAY - 30]),
        ("past-noon.csv", [0, 45, 90]),
        ("h-plus.csv", [15, 30, 45, 60]),
        ("elapsed-cells.xlsx", [10, 45]),
    ],
)
def test_rows_go_in_their_evident_order(name, after):
    assert minutes(read(saved_input(name))) == after


@pytest.mark.parametrize(
    ("times", "after"),
    [
        ("11:30 12:15 01:00 2:30", [0, 45, 90, 180]),
        ("9:00 2:00 5:00 7:30", [0, 300, 480, 630]),
        ("11:30 1:00 2:00 1:30", [0, 90, 150, 120]),
        ("22:00 23:30 00:15 01:00", [0, 90, 135, 180]),
        ("2300 0100", [0, 120]),
        ("11:00PM 12:30AM", [0, 90]),
        ("10:00 09:00 11:00", [60, 0, 120]),
        ("15:00 12:00 09:00", [360, 180, 0]),
        ("09:00 12:00 15:00 09:30", [0, 180, 360, 30]),
        ("09:00 15:00 08:30 14:00", [0, 360, None, None]),
        ("22:00 08:00", [0, None]),
        ("09:00-09:15 09:30–10:00 1015-1030", [0, 30, 75]),
        ("9h 9h30 10h", [0, 30, 60]),
        ("0:10 0:45 1:30 25:00", [10, 45, 90, 1500]),
        ("00:05:00 00:20:00", [5, 20]),
        ("+0:45 +1:15", [45, 75]),
        ("H+10 H+20 H+1h", [10, 20, 60]),
        ("H+1 H+1:30 H+2", [60, 90, 120]),
        ("H+12 H+24 H+48", [720, DAY, 2 * DAY]),
        ("H+15 H+30 H+45", [None] * 3),
        ("H+15 H+30 H+1 H+2", [15, 30, 60, 120]),
        ("H+30 H+60 H+90 H+2:00", [30, 60, 90, 120]),
        ("11:30AM 12:15AM", [0, None]),
        ("09:00EST 09:30PST", [0, None]),
        ("H+10 H+20 H+24:00", [600, 1200, DAY]),
        ("+20m +5m", [20, 5]),
    ],
)
def test_a_time_is_read_beside_the_others_in_its_column(times, after):
    assert minutes(listed("Time", *times.split())) == after


def test_the_header_can_settle_a_time():
    assert minutes(listed("Time (min)", "H+15", "T+30", "45")) == [15, 30, 45]
    assert minutes(listed("Elapsed", "1:00", "1:30")) == [60, 90]


def test_a_spreadsheets_own_times_run_on_too():
    assert minutes(listed("Time", [time(11, 30)], [time(1)], save=workbook)) == [0, 90]
    assert minutes(listed("Time", [timedelta(hours=1)], [timedelta(hours=26, seconds=30)], save=workbook)) == [
        60,
        1560.5,
    ]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Day", "Day 1", "Day 2"),
        ("Exercise Day", "D-Day", "D+1"),
        ("Day", "Friday", "Sat"),
        ("Day", "1.0", "2.0"),
        ("Jour", "Jour 1", "Jour 2"),
        ("Date", "2030-01-07", "2030-01-08"),
        ("Date", "12/01/2030", "13/01/2030"),
        ("Datum", "07.01.2030", "08.01.2030"),
        ("Date", "1/12/30", "1/13/30"),
        ("Date", "Mon 7 Jan", "Tue 8 Jan"),
        ("Date", date(2030, 3, 4), date(2030, 3, 5)),
    ],
)
def test_a_day_column_is_read_however_its_days_are_written(header, first, second):
    rows = [[first, "09:00"], ["", "10:00"], [second, "09:30"]]
    assert minutes(listed(f"{header}|Time", *rows, save=workbook)) == [0, 60, DAY + 30]


def test_the_date_in_the_story_does_not_move_times_that_are_in_order():
    found = listed("Date|Real Time", "2030-01-07|07:29 PM", "2030-06-01|07:40 PM")
    assert (minutes(found), "read that column as Day" in found.remarks[0].message) == ([0, 11], True)


@pytest.mark.parametrize(
    ("first", "second"), [("Day 1", "DAY TWO: The storm"), ("Monday", "Tuesday"), ("Lobby", "Day 2")]
)
def test_a_heading_gives_its_day_to_the_rows_under_it(first, second):
    assert minutes(listed("Time", f"[{first}]", "09:00", f"[{second}]", "08:30")) == [0, DAY - 30]


def test_rows_above_the_first_day_are_on_it_if_they_can_be():
    assert minutes(listed("Day|Time", "|08:30", "1|09:00", "2|08:00")) == [0, 30, DAY - 30]
    assert minutes(listed("Time", "15:00", "[Tuesday]", "09:00")) == [0, DAY - 360]


def test_offsets_count_from_their_day_only_if_they_start_again():
    assert minutes(listed("Day|Time", "1|+5m", "1|+1h", "2|+5m")) == [5, 60, DAY + 5]
    assert minutes(listed("Day|Time", "1|+5m", "2|+25h")) == [5, 1500]


@pytest.mark.parametrize(
    "heading", ["Turn 2", "MOVE TWO: The landing", "Round II", "Day 1 - Turn 2", "Tour 2", "Start of turn 2"]
)
def test_a_heading_gives_its_turn_to_the_rows_under_it(heading):
    found = listed("Time", "[Turn 1]", "+5m", f"[{heading}]", "+5m", "Turn 4", "")
    assert [inject.when for inject in found.injects] == ["turn 1 + 5 min", "turn 2 + 5 min", "turn 4", ""]


def test_a_module_is_a_turn_only_if_its_times_start_again():
    assert [i.when for i in listed("Time", "[Module 1]", "09:00", "[Module 2]", "10:00").injects] == [
        "start",
        "start + 1 h",
    ]
    assert listed("Time", "[Module 1]", "+5m", "[Module 2]", "+5m").injects[1].when == "turn 2 + 5 min"


def test_a_date_that_has_lost_its_format_is_shown_as_a_date():
    assert listed("Date|Time", "47500|09:00").injects[0].story_time == "2030-01-17"


def test_dates_put_rows_in_order_wherever_they_stand():
    assert minutes(listed("Date|Time", "2030-01-08|10:00", "2030-01-07|11:00")) == [DAY - 60, 0]
    assert minutes(listed("Time", "Day 1 11:00", "Day 1 1:00", "Day 2 8:00")) == [0, 120, DAY - 180]


def test_turn_headings_need_no_column_of_their_own():
    assert [i.when for i in read(saved_input("turn-headings.csv")).injects] == ["turn 1 + 5 min", "turn 2 + 5 min"]
    found = read("ID,To,Message\nTurn 1,,The arrival\n1,Blue,One\nTurn 2,,The departure\n2,Blue,Two\n")
    assert [(i.when, i.text) for i in found.injects] == [("turn 1", "One"), ("turn 2", "Two")]


@pytest.mark.parametrize(
    ("headers", "rows", "why"),
    [
        ("Time", ["[Phase 1]", "+5m", "+20m", "[Phase 2]", "+5m"], "under “Phase 2”"),
        ("Time", ["09:00", "10:00", "[Mardi]", "09:30"], "under “Mardi”"),
        ("Päivä|Time", ["1|09:00", "1|10:00", "2|09:30"], "where “Päivä” changes"),
        ("Day|Turn", ["1|1", "1|2", "2|1"], "on an earlier day too"),
        ("Day|Time", ["1|09:00", "1|10:00", "soon|09:30"], "not a day"),
    ],
)
def test_times_that_start_again_for_no_evident_reason_are_held(headers, rows, why):
    assert [why in inject.hold for inject in listed(headers, *rows).injects] == [False, False, True]


def test_dates_that_can_be_read_two_ways_hold_their_rows():
    assert all("day first" in i.hold for i in listed("Date|Time", "03/04/2030|15:00", "04/05/2030|09:00").injects)


@pytest.mark.parametrize("headings", [("", ""), ("Blue injects\n", "For RED\n")])
def test_a_list_sorted_by_recipient_is_one_day(headings):
    rows = "Time,To,Message\n{}09:00,Blue,a\n15:00,Blue,b\n{}09:00,Red,c\n14:00,Red,d\n".format(*headings)
    assert minutes(read(rows)) == [0, 360, 0, 300]
