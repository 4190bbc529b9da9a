"""A calm run and a troubled one, from copies of one stored game, and how they differ."""

import asyncio
import difflib
import re
import shutil
from collections import Counter
from dataclasses import dataclass, field, fields
from random import Random
from unittest.mock import ANY

from bot.cli.catalogue import CATALOGUE
from engine.store.store import Store
from tests.endurance import mishaps
from tests.endurance.players import Players
from tests.endurance.process import HURRIED, Serving
from tests.endurance.venues import SECRET, opened, settings_for, store_games

RULES = [name for name in CATALOGUE.names if name != "tabletop"]
"""A tabletop's injects go by the clock, so a slower run of one differs from its twin."""
STUCK = 1200
"""Seconds without a command going through after which a run is given up."""
_OF_THE_CLOCK = ("paused", "resumed", "outage", "warning", "time")
"""Kinds of event that tell a slower game from a faster one."""
_INSTANT = re.compile(r"\d{10}\.\d+")
_OF_THE_TROUBLE = re.compile(
    r"(?i)paused|resume|is back|needs a person|not let me|\d+ (min|s) left"
    r"|goes on without this|not set up a voice channel.* I lack a permission"
)
_TIMES = re.compile(r"<t:\d+:\w>|<!date[^>]*>|\d+:\d\d(:\d\d)?|\d+ (min|s)\b( \d+ s\b)?")


class Run:
    def __init__(self, folder, *, seed, hurried, mean_life=1.0):
        self.folder = folder
        self.chance = Random(seed)
        self.hurried = hurried
        self.mean_life = mean_life
        self.befell = Counter()
        self.deleted = {}
        """What was in each room that has been deleted, by venue and room."""
        self.time_lost = []
        """Outages after which the clock had less time than before."""
        self.interference = asyncio.Lock()

    async def play(self, stored, venues, mishap):
        self.folder.mkdir()
        shutil.copy(stored, self.folder / "whitecell.db")
        async with opened(venues) as self.venues:
            self.serving = Serving(self.folder, settings_for(self.venues), HURRIED if self.hurried else None)
            self.players = [Players(venue, self.serving) for venue in self.venues]
            async with self.serving:
                async with asyncio.TaskGroup() as group:
                    background = [group.create_task(mishap(self)), group.create_task(self._watch())]
                    await asyncio.wait([group.create_task(players.play()) for players in self.players])
                    async with self.interference:
                        for task in background:
                            task.cancel()
                await self._stop()

    async def _stop(self):
        for players in self.players:
            players.venue.server.mend()
            await players.until(lambda: players.venue.server.sockets)  # noqa: B023
        assert await self.serving.stop() == 0, self.serving.printed
        assert not [violation for venue in self.venues for violation in venue.server.violations]

    async def _watch(self):
        while True:
            before = [players.played for players in self.players]
            for _ in range(STUCK):
                await asyncio.sleep(1)
                async with self.interference:
                    self.serving.check()
            assert before != [players.played for players in self.players], f"stuck:\n{self.serving.printed[-3000:]}"

    async def reports(self, venue):
        """For each time that control was told of its platform, whether it was that it is back."""
        store = await Store.open_to_read(self.serving.database)
        try:
            return [event.data["back"] for event in await store.events(venue.game) if "back" in event.data]
        finally:
            await store.close()

    async def ending(self, venue):
        """The record, the dice and the state."""
        store = await Store.open(self.serving.database)
        try:
            assert await store.integrity() == "ok"
            stored, events = await store.load(venue.game), await store.events(venue.game)
        finally:
            await store.close()
        kept = [event for event in events if event.kind not in _OF_THE_CLOCK]
        # If a round's last order comes during a pause, it is the lead's `resume` that resolves the round.
        resumed = {event.at for event in events if event.kind == "resumed"}
        # An inject's key and tokens count changes, of which a pause is one, and it notes when it went.
        unlike = dict.fromkeys(("key", "token", "tokens", "sent_at", "clock"))
        record = [
            (one.kind, one.audience, ANY if one.at in resumed else one.actor, one.turn, one.data | unlike)
            for one in kept
        ]
        rolls = [event.data for event in kept if event.kind == "roll"]
        return record, rolls, stored.table.game.winner, _INSTANT.sub("", stored.state)


@dataclass
class Verdict:
    """What the troubled runs did, then a list for each way in which they could differ from the calm ones."""

    counts: Counter = field(default_factory=Counter)
    lost_commands: list = field(default_factory=list)
    outages_that_cost_time: list = field(default_factory=list)
    outages_not_reported_once_each_way: list = field(default_factory=list)
    changed_dice: list = field(default_factory=list)
    changed_endings: list = field(default_factory=list)
    lost_lines: list = field(default_factory=list)
    doubled_lines: list = field(default_factory=list)
    disordered_rooms: list = field(default_factory=list)
    rooms_built_twice_or_wrongly: list = field(default_factory=list)
    leaks: list = field(default_factory=list)
    tracebacks: list = field(default_factory=list)

    @property
    def findings(self):
        return {one.name.replace("_", " "): getattr(self, one.name) for one in fields(self)[1:]}


def _difference(wanted, found):
    rows = [re.split(r"(?<=[})]), ?", repr(ending)) for ending in (wanted, found)]
    return [row[:200] for row in difflib.unified_diff(*rows, n=0) if row[0] in "+-"][2:10]


def _lines(messages):
    """Slack joins notices that are sent together, so rooms are compared line by line and file by file."""
    rows = [row for one in messages for row in (*one["text"].splitlines(), *one["files"])]
    return [_TIMES.sub("TIME", re.sub(r"#[\w-]+", "#ROOM", row)) for row in rows if _counts(row)]


def _counts(row):
    return row.strip() and not _OF_THE_TROUBLE.search(row)


def _rooms(venue):
    rooms = {}
    for message in venue.server.messages():
        if ":" not in message["place"]:
            rooms.setdefault(venue.room_of(message["place"]), []).append(message)
    return rooms


def _layout(venue):
    return sorted((venue.room_of(room["name"]), room["readers"]) for room in venue.server.rooms())


def _compare_rooms(verdict, calm, troubled, deleted):
    rooms = _rooms(troubled)
    if _layout(troubled) != _layout(calm):
        verdict.rooms_built_twice_or_wrongly.append(_layout(troubled))
    for room, messages in _rooms(calm).items():
        where, gone = f"{calm.name} {room}", deleted.get((calm.name, room))
        wanted, found = _lines(messages), _lines([*(gone or ()), *rooms.get(room, ())])
        verdict.counts["lines and files in rooms"] += len(wanted)
        verdict.lost_lines += [(where, row) for row in (Counter(wanted) - Counter(found)).elements()]
        if gone is None:  # a deleted message keeps words that were later edited out of its twin
            verdict.doubled_lines += [(where, row) for row in (Counter(found) - Counter(wanted)).elements()]
            if Counter(found) == Counter(wanted) and found != wanted:
                verdict.disordered_rooms.append(where)
        for message in rooms.get(room, ()):
            if not {*message["first_readers"], *message["readers"]} <= set(messages[-1]["readers"]):
                verdict.leaks.append((where, message["text"]))


async def ordeal(folder, verdict, rules, mishap, *, moves, seed, hurried=False, mean_life=1.0):
    """Play one game of these rules on each platform, calmly and with the mishap, and add to the verdict."""
    folder.mkdir(exist_ok=True)
    stored = folder / "stored.db"
    venues = await store_games(stored, rules, moves, seed)
    calm = Run(folder / "calm", seed=seed, hurried=hurried)
    troubled = Run(folder / "troubled", seed=seed, hurried=hurried, mean_life=mean_life)
    async with asyncio.TaskGroup() as both:
        both.create_task(calm.play(stored, venues, mishaps.nothing))
        both.create_task(troubled.play(stored, venues, mishap))

    verdict.counts.update(troubled.befell, kills=troubled.serving.lives - 1, games=len(venues))
    for twin, players in zip(calm.venues, troubled.players, strict=True):
        venue = players.venue
        wanted, found = await calm.ending(twin), await troubled.ending(venue)
        verdict.counts.update(
            {
                "commands": players.sent,
                "commands acknowledged or sent by DM": players.acknowledged,
                "commands whose sender was told to try again": players.told_to_try_again,
                "rolls": len(wanted[1]),
                "platform calls": len(venue.server.calls),
                "platform calls that failed": venue.server.spoiled,
            }
        )
        reports = await troubled.reports(venue)
        verdict.counts["pauses for a platform"] += reports.count(False)
        if reports != [False, True] * (len(reports) // 2):
            verdict.outages_not_reported_once_each_way.append((rules, venue.name, reports))
        verdict.lost_commands += players.lost
        verdict.changed_dice += [(rules, venue.name)] if wanted[1] != found[1] else []
        verdict.changed_endings += [(rules, venue.name, _difference(wanted, found))] if wanted != found else []
        _compare_rooms(verdict, twin, venue, troubled.deleted)
    verdict.outages_that_cost_time += troubled.time_lost
    tokens = [value for name, value in settings_for(troubled.venues).items() if name.endswith("TOKEN")]
    for printed in (calm.serving.printed, troubled.serving.printed):
        verdict.leaks += [("the log", words) for words in (*tokens, SECRET) if words in printed]
        verdict.tracebacks += re.findall(r"(?m)^(.*)\nTraceback.*\n(?:\s.*\n)*(.*)", printed)
    return troubled
