"""Six weeks across three time zones and two changes of the clocks, with daily restarts, an outage and a drop-out."""

from collections import Counter

import pytest

from tests.engine.core.by_message.season import DAY, DROPS_OUT_ON, HOUR, OUTAGE_ON, REPLACED_ON, ZONES, Season, local
from tests.engine.rules.iwx.games import look

SCHEDULE = "pace=async zone=London at=19:00 quiet=22:00-08:00"
OPENINGS = {
    "iwx": f"erin: new iwx {SCHEDULE} scenario=first-evening\nerin: join blue\nnat: join red\nerin: assign bea judge",
    "cyberwar": f"erin: new cyberwar {SCHEDULE} players=3\nerin: join red\nnat: join yellow\nbea: join blue",
}


def is_night(seconds, zone):
    return not 8 <= local(seconds, zone).hour < 22


@pytest.mark.parametrize("rules", [pytest.param("iwx", marks=pytest.mark.long), "cyberwar"])
async def test_no_deadline_or_reminder_is_lost_doubled_or_in_quiet_hours(new_table, rules):
    season = Season(await new_table(), OPENINGS[rules])
    await season.play()
    heard, play = season.table.heard, await look(season.table)
    assert play.game.number > 1 or play.rules.turn(play.state) > 15, "it kept moving, though nobody pressed Next"
    assert not heard.kind("paused")

    # Deadlines
    acted_at = {round(message.t) for message in heard if message.kind != "reminder"}
    assert len(season.passed) > 5 and set(season.passed) <= acted_at
    assert not [end for end in season.passed if is_night(end, "Europe/London")]
    graces = heard.kind("grace").to("room:engagement")
    after_the_outage = [message for message in graces if "was down" in message.text]
    assert {message.t for message in after_the_outage} == {(OUTAGE_ON + 2) * DAY + 5 * HOUR}
    assert not Counter(round(m.t) for m in graces if m not in after_the_outage) - Counter(season.passed)
    fixed = {local(end, "Europe/London").utcoffset() for end in season.passed if local(end, "Europe/London").hour == 19}
    assert len(fixed) == 2, "19:00 holds on both sides of the change of the clocks"

    # Reminders
    reminders = heard.kind("reminder")
    assert {message.to for message in reminders} >= {"dm:erin", "dm:nat", "dm:bea"}
    for message in reminders:
        assert not is_night(message.t, ZONES[message.to.removeprefix("dm:")]) and not is_night(
            message.t, "Europe/London"
        )
    dated = [(message.to, message.text) for message in reminders if "until it is done" not in message.text]
    assert len(set(dated)) == len(dated)
    misses = heard.kind("missed")
    assert [message for message in misses if "nat" in message.text and message.t > DROPS_OUT_ON * DAY]
    for missed in misses:
        (name,) = (name for name in ZONES if name in missed.text)
        assert [one for one in reminders.to(f"dm:{name}") if missed.t - 2 * DAY < one.t < missed.t], missed

    # The replacement
    assert heard.to("dm:sol").kind("catchup")
    assert not [message for message in reminders.to("dm:nat") if message.t > REPLACED_ON * DAY + 6 * HOUR]

    # The same script with no daily restart says the same things at the same times.
    calm = await (await new_table()).play("\n".join(line for line in season.lines if line != "restart"))
    assert [(one.t, one.to, one.text) for one in calm] == [(one.t, one.to, one.text) for one in heard]
