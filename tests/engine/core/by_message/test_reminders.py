from tests.engine.core.by_message.games import DAY, HOUR, started, times


async def test_only_whoever_owes_is_reminded_and_the_other_side_hears_nothing(table):
    await table.play(started() + "al: ready")
    heard = await table.play("wait 23h")
    assert [(message.to, message.kind, message.t) for message in heard] == [("dm:bo", "reminder", 18 * HOUR)]
    assert "waiting for your orders" in heard.text


async def test_a_reminder_is_not_doubled_by_a_restart_an_undo_or_a_change_of_mind(table):
    heard = await table.play(
        started() + "al: ready\nwait 17h\nbo: acquire G1\nwait 2h\nrestart\nerin: undo\nal: hold-on\nbo: ready\n"
        "bo: ready no\nwait 4h"
    )
    assert times(heard.kind("reminder")) == [18 * HOUR]


async def test_a_reminder_that_fell_due_in_an_outage_comes_late_and_once(table):
    await table.play(started() + "al: ready\nwait 17h")
    assert times((await table.play("restart after 3h\nwait 3h")).kind("reminder")) == [20 * HOUR]


async def test_a_reminder_keeps_out_of_the_readers_own_night(table):
    heard = await table.play(started("quiet=22:00-08:00 at=18:00") + "bo: timezone los angeles\nwait 32h")
    at = {message.to: (9 + message.t / HOUR) % 24 for message in heard.kind("reminder")}
    assert at["dm:al"] == 9.75
    assert 16 <= at["dm:bo"] < 22  # daytime in both zones


async def test_a_reminder_can_be_snoozed(table):
    await table.play(started() + "al: ready\nwait 18h\nbo@dm: snooze 2h")
    assert times((await table.play("wait 5h")).kind("reminder")) == [20 * HOUR]
    assert "nothing to snooze" in await table.refused("al: snooze")


async def test_no_reminder_comes_in_a_pause(table):
    assert not (await table.play(started() + "erin: pause\nwait 9d")).kind("reminder", "grace")


async def test_a_request_for_time_is_granted_once(table):
    heard = await table.play(started() + "bo: request extension 1d why=exams")
    assert [message.to for message in heard.kind("request")] == ["room:control"]
    assert "Only the lead" in await table.refused("bo: grant bo")
    assert "granted" in (await table.play("erin: grant bo")).to("dm:bo").text
    assert "no request" in await table.refused("erin: grant bo")
    assert (await table.status("bo"))["seconds_left"] == 2 * DAY


async def test_a_request_for_a_pause_can_be_refused_or_granted(table):
    assert "refused" in (await table.play(started() + "bo: request pause\nerin: grant bo no")).to("dm:bo").text
    assert not (await table.status("bo"))["paused"]
    await table.play("bo: request pause\nerin: grant bo")
    assert (await table.status("bo"))["paused"]


async def test_someone_away_is_not_reminded_until_they_are_back(table):
    assert not (await table.play(started() + "al: ready\nbo: away\nwait 20h")).kind("reminder")
    assert times((await table.play("bo: back")).kind("reminder")) == [20 * HOUR]


async def test_a_deputy_from_outside_sees_nothing_until_the_lead_seats_them(table):
    heard = await table.play(started() + "al: ready\nbo: away deputy=cy\nwait 19h")
    assert not heard.to("dm:cy")
    assert "no seat" in await table.refused("cy: ready")
    heard = await table.play("erin: assign cy green\nwait 4h")
    assert [message.to for message in heard.kind("reminder")] == ["dm:cy"]
    await table.play("cy: ready")
    assert (await table.status("al"))["turn"] == 2


async def test_an_opponent_cannot_be_a_deputy(table):
    await table.play(started())
    assert "sits elsewhere" in await table.refused("bo: away deputy=al")


async def test_a_catch_up_has_only_what_is_new_and_theirs_with_the_board(table):
    await table.play(
        started() + "al: acquire R1\nal: ready\nwait 1h\nerin: inject to=red Old news\nwait 1h\nal: ready no"
    )
    await table.play("wait 1h\nerin: inject to=red Fresh news\nerin: inject to=green Their secret")
    story = (await table.play("al@dm: catchup")).text
    assert "Fresh news" in story
    assert "Old news" not in story
    assert "Their secret" not in story
    assert "RED's board" in story
    assert "waiting for your orders" in story


async def test_a_replacement_an_hour_before_the_deadline_gets_a_catch_up_and_fresh_time(table):
    await table.play(started() + "erin: inject to=green The plan\nerin: inject to=red Their secret\nwait 23h")
    letter = (await table.play("erin: replace bo cy")).to("dm:cy").text
    assert "The plan" in letter
    assert "Their secret" not in letter
    assert (await table.status("cy"))["seconds_left"] == DAY


async def test_games_lists_first_those_that_await_you(table):
    await table.play(started("name=First") + "al: ready")
    await table.play(
        "erin: new cyberwar pace=async players=2 name=Second\nal: join red game=Second\n"
        "erin: fill standard game=Second\nerin: start game=Second"
    )
    _, first, second, footer = (await table.play("al@dm: games")).text.split("\n")
    assert first.startswith("Second")
    assert "awaits your orders" in first
    assert "awaits" not in second
    assert footer.startswith("One awaits you")


async def test_a_replacement_is_told_the_story_without_the_joins(table):
    await table.play(started() + "erin: inject to=red Old news")
    story = (await table.play("erin: replace al sol")).to("dm:sol").kind("catchup").text
    assert "Old news" in story and "joins" not in story
