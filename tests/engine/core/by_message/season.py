"""Six weeks of a club's play by message, written down as a script while it is played."""

import re
from datetime import UTC, datetime
from random import Random
from zoneinfo import ZoneInfo

from bot.host.computers import chance_for
from engine.core.by_message.owing import owed_by
from tests.engine.rules.iwx.games import look

START = datetime(2030, 3, 4, 9, tzinfo=UTC)
"""New York's clocks change on 10 March, and London's and Berlin's on 31 March."""
ZONES = {"erin": "Europe/London", "nat": "America/New_York", "bea": "Europe/Berlin", "sol": "America/New_York"}
HOUR, DAY = 3600, 86400
OUTAGE_ON, DROPS_OUT_ON, REPLACED_ON, DAYS = 12, 22, 26, 42


def local(seconds, zone):
    return datetime.fromtimestamp(START.timestamp() + seconds, ZoneInfo(zone))


def _iwx_move(play, owed):
    """What someone types who has read what the game says that they owe."""
    if play.state.step in (1, 2):
        return ["ready"] if play.state.step == 1 else ["propose Leaflets on the buses", "ready"]
    if "first or second" in owed:
        return ["choose first"]
    action = "action=" + "".join(re.search(r"(BLUE|RED) (\d)", owed).groups())
    first = owed.partition(" and ")[0]
    return [f"{'score 4 2 0' if 'scoresheet' in first else 'roll' if 'roll' in first else 'done'} {action}"]


class Season:
    """People look in at lunch and in the evening, and often forget. Nat drops out, and Sol takes the seat."""

    def __init__(self, table, opening):
        self.table = table
        self.lines = []
        self.passed = []
        """Each deadline that the clock ran past, in seconds from the start."""
        self._opening = opening
        self._chance = Random(8)

    @property
    def now(self):
        return round(self.table.session.now - START.timestamp())

    async def do(self, line):
        self.lines.append(line)
        return await self.table.play(line)

    async def play(self):
        await self.do(f"clock {START:%Y-%m-%dT%H:%MZ}\n{self._opening}")
        for name in ("erin", "nat", "bea"):
            await self.do(f"{name}@dm: timezone {ZONES[name]}")
        await self.do("erin: start")
        while (day := self.now // DAY) < DAYS:
            if self.now % DAY == 5 * HOUR:
                await self.do("restart after 2d" if day == OUTAGE_ON else "restart")
            if self.now == REPLACED_ON * DAY + 6 * HOUR:
                await self.do(f"erin: replace nat sol\nsol@dm: timezone {ZONES['sol']}")
            for name in ("erin", "bea", "nat" if day < DROPS_OUT_ON else "sol"):
                if local(self.now, ZONES[name]).hour in (12, 20) and self._chance.random() < 0.7:
                    await self._look_in(name)
            await self._pass_an_hour()

    async def _look_in(self, name):
        while True:
            play = await look(self.table)
            person = next((one for one in play.table.people.values() if one.name == name and one.seated), None)
            if name == "erin" and play.game.stage == "over":
                await self.do("erin: sequel\nerin: start")
            if person is None or play.game.stage != "running" or not owed_by(play, person):
                return
            if play.rules.levels:
                texts = play.rules.think(play.rules.view(play, person.viewer), "standard", chance_for(play, person))
            else:
                texts = _iwx_move(play, owed_by(play, person).what)
            assert texts, f"{name} owes {owed_by(play, person).what}, and has no move"
            for text in texts:
                await self.do(f"{name}@dm: " + text.replace("\n", "\n  "))

    async def _pass_an_hour(self):
        clock = (await look(self.table)).clock
        # When a judge's grace ends nothing is said or decided: the game waits for the sheet.
        timers = [timer for timer in clock.timers.values() if not (timer.phase == "scoring" and timer.late)]
        ends = [clock.ends_at(timer) for timer in timers if timer.nominal and timer.pending]
        await self.do("wait 1h")
        self.passed += [round(end - START.timestamp()) for end in ends if end and end <= self.table.session.now]
