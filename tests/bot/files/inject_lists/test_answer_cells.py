import pytest

from bot.files.inject_lists import read_inject_list


def row(header, cells, when="Turn 1"):
    found = read_inject_list(f"Time,To,Message,{header}\n{when},blue,The pier is shut.,{cells}\n".encode())
    assert not found.errors
    return found.injects[0]


def test_a_lists_own_columns_for_answers_are_used():
    inject = row(
        "Expected Participant Response,Exercise Objective,Due,Inject Mode", "Reroute,Objective 2,15 min,Social media"
    )
    assert (inject.expected, inject.objective, inject.due_seconds, inject.medium) == (
        "Reroute",
        ["Objective 2"],
        900,
        "social",
    )
    assert not (inject.notes or inject.hold)


@pytest.mark.parametrize(
    ("header", "cell", "when", "seconds"),
    [
        ("Due", "within 1 hour", "Turn 1", 3600),
        ("Response time (min)", "20", "Turn 1", 1200),
        ("Due", "0:15", "Turn 1", 900),
        ("Deadline", "10:15", "09:30", 2700),
        ("Due", "20", "Turn 1", 0),
        ("Due", "0:25", "0:10", 0),
        ("Due", "10:15", "Turn 1", 0),
        ("Due", "ASAP", "Turn 1", 0),
        ("Due", "999 weeks", "Turn 1", 0),
    ],
)
def test_a_due_time_is_read_or_else_kept_as_a_note(header, cell, when, seconds):
    inject = row(header, cell, when)
    assert (inject.due_seconds, inject.notes, inject.hold) == (seconds, "" if seconds else f"{header}: {cell}", "")


def test_a_medium_that_we_do_not_know_stays_with_control():
    inject = row("Method", "SimCell rings Jo on 4411")
    assert (inject.medium, inject.notes) == ("", "Method: SimCell rings Jo on 4411")
