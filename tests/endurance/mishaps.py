"""What befalls a served game. Each takes a `Run`, and is cancelled when the play is over."""

import asyncio
import contextlib
import math
import sqlite3
import time

from tests.endurance.club import LEAD
from tests.endurance.players import HURRY

FAILING_SHARE = 0.5
FAULTS = {"429": 1, "500": 0, "botched": 0, "503": 0, "lost": 0, "cut": 0, "hang": 4}
"""Each with its seconds: to wait as the 429 asks, or for which a call hangs."""
HANGS_FOR_GOOD = 45
"""Longer than an adapter waits for an answer."""
LONGEST_OUTAGE = 600
BLIP = 4


async def nothing(run):
    await asyncio.Event().wait()


async def some_kills(run):
    await kills(run, most=8)


async def kills(run, most=math.inf):
    """Most come during play, and one in ten while the server is starting."""
    while run.serving.lives <= most:
        if run.chance.random() < 0.1:
            await asyncio.sleep(run.chance.uniform(0, 0.3))
        else:
            await run.players[0].until(lambda: all(venue.server.sockets for venue in run.venues))
            await asyncio.sleep(run.chance.expovariate(1 / run.mean_life))
        async with run.interference:
            await run.serving.kill()
            for venue in run.venues:
                venue.server.drop_sockets()
            await run.serving.start()


async def troubles(run):
    """Failing calls and dropped sockets throughout; then, in turn, all that needs a person to mend it, and outages."""
    for venue in run.venues:
        _spoil_calls(run, venue)
    async with asyncio.TaskGroup() as group:
        for players in run.players:
            players.go_as_far_as = 0
        group.create_task(_drop_sockets(run))
        for share, mishap in ((0.1, _full_disk), (0.2, _locked_database), (0.3, _deleted_room), (0.4, _outages)):
            await _play_up_to(run, share)
            await mishap(run)
        for players in run.players:
            players.go_as_far_as = math.inf
        for venue in run.venues if not run.hurried else ():
            venue.server.fail(r"postMessage|POST /channels/\d+/messages$", "hang", 1, HANGS_FOR_GOOD)


def _spoil_calls(run, venue):
    """discord.py sleeps for seconds after a 500 or a 502, so a hurried run has none there."""
    slow = ("500", "botched") if run.hurried and venue.name == "discord" else ()
    faults = {how: seconds for how, seconds in FAULTS.items() if how not in slow}
    each = 1 - (1 - FAILING_SHARE) ** (1 / len(faults))
    for how, seconds in faults.items():
        venue.server.fail("", how, -1, seconds / 10 if run.hurried else seconds, each)


async def _play_up_to(run, share):
    """Nobody is held back at a prompt so short that it would run out while a mishap lasts."""

    async def at(players):
        last = len(players.venue.script) - 1
        players.go_as_far_as = max(players.played, int(share * len(players.venue.script)))
        while True:
            await players.until(lambda: players.played >= players.go_as_far_as)
            if players.played >= last or (players.seconds_left() or math.inf) >= HURRY:
                return
            players.go_as_far_as = players.played + 1

    await asyncio.gather(*map(at, run.players))


async def _drop_sockets(run):
    while True:
        await asyncio.sleep(run.chance.uniform(5, 40))
        run.chance.choice(run.venues).server.drop_sockets()
        run.befell["dropped socket"] += 1


async def _outages(run):
    """Each comes while a live clock runs: one of ten minutes, one that ends just after the deadline, and a blip."""

    async def at(players):
        kinds = run.chance.sample(["whole platform", "dead socket", "API"], 3)
        for kind, most in zip(kinds, ["until paused"] if run.hurried else ["long", "short", "blip"], strict=False):
            left = await _next_live_clock(players)
            if left is None:
                return
            seconds = {"long": LONGEST_OUTAGE, "short": min(left + 10, LONGEST_OUTAGE), "blip": BLIP}.get(most, 0)
            _cut_off(run, players.venue, kind, True)
            await asyncio.sleep(seconds)
            if most != "blip":
                await players.until(lambda: players.clock().paused or players.clock().live_deadline() is None)
                run.time_lost += [(players.venue.name, kind, left)] * ((players.seconds_left() or 0) < left - 2)
            _cut_off(run, players.venue, kind, False)
            run.befell[f"outage of the {kind}" if most != "blip" else "blip"] += 1
            run.befell["outage across a deadline"] += seconds > left
            run.befell["outage of ten minutes"] += seconds == LONGEST_OUTAGE
        players.go_as_far_as = math.inf

    await asyncio.gather(*map(at, run.players))


async def _next_live_clock(players):
    """Play on until a live clock is running, and return its seconds; None if the game ends first."""
    while players.go_as_far_as < len(players.venue.script) - 1:
        players.go_as_far_as += 1
        await players.until(lambda: players.played >= players.go_as_far_as)
        if deadline := players.clock().live_deadline():
            return deadline - time.time()
    return None


def _cut_off(run, venue, kind, down):
    if kind == "API":
        venue.server.mend()
        venue.server.fail("", "503", -1) if down else _spoil_calls(run, venue)
    else:
        (venue.server.outage if kind == "whole platform" else venue.server.silence)(down)


async def _while_storage_fails(run, what):
    """It lasts until someone in each game has been told so."""

    async def told(players):
        before = players.told_to_try_again
        await players.until(lambda: players.told_to_try_again > before)

    for players in run.players:
        players.storage_works = False
        players.go_as_far_as += 1
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(10 if run.hurried else 45):
            await asyncio.gather(*map(told, run.players))
    for players in run.players:
        players.storage_works = True
    run.befell[what] += 1


async def _full_disk(run):
    run.serving.fill_the_disk()
    try:
        await _while_storage_fails(run, "full disk")
    finally:
        run.serving.fill_the_disk(full=False)


async def _locked_database(run):
    with contextlib.closing(sqlite3.connect(run.serving.database, timeout=30)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await _while_storage_fails(run, "locked database")


async def _deleted_room(run):
    """The permission to build rooms goes too, and comes back only when the lead has been told."""

    async def at(players):
        venue, room = players.venue, "engagement"
        await players.until(lambda: not players.backlog())  # or a voice channel still to be made would be done without
        venue.let_rooms_be_built(False)
        try:
            run.deleted[venue.name, room] = [
                one for one in venue.server.messages() if venue.room_of(one["place"]) == room
            ]
            await venue.server.delete_channel(venue.channel_of(room))
            run.befell["deleted channel"] += 1
            if venue.name == "slack":  # where a deletion is found only by the next post or the next connection
                venue.server.drop_sockets()
            await players.until(lambda: any("This needs a person" in one["text"] for one in venue.server.seen(LEAD)))
            run.befell["lost permission, reported to the lead"] += 1
        finally:
            venue.let_rooms_be_built(True)

    await asyncio.gather(*map(at, run.players))
