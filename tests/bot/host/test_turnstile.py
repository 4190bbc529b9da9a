"""A rush takes turns. The turnstile's clock moves only when a test says that work was done."""

import asyncio
from itertools import pairwise

import pytest

from bot.host import turnstile
from bot.host.turnstile import SLICE, Turnstile
from tests.endurance.club import LEAD, club_at, refusal_in


class Work:
    def __init__(self, monkeypatch):
        self.now, self.done = 0.0, []
        monkeypatch.setattr(turnstile, "monotonic", lambda: self.now)

    async def do(self, gate, name, urgent=False):
        """Two of these use up a round."""
        await gate.wait(urgent=urgent)
        self.now += SLICE * 0.6
        self.done.append(name)

    def rush(self, gate, many):
        return [asyncio.create_task(self.do(gate, number)) for number in range(many)]


@pytest.fixture
def work(monkeypatch):
    return Work(monkeypatch)


async def test_a_rush_goes_in_order_and_leaves_the_loop_to_others_in_between(work):
    rush, seen = asyncio.gather(*work.rush(Turnstile(), 100)), [0]
    while not rush.done():
        await asyncio.sleep(0)
        seen.append(len(work.done))
    assert work.done == list(range(100))
    assert max(later - earlier for earlier, later in pairwise(seen)) == 2


async def test_the_urgent_pass_those_who_wait_and_nobody_else_does(work):
    rush = work.rush(gate := Turnstile(), 100)
    await asyncio.sleep(0)
    await asyncio.gather(work.do(gate, "late"), work.do(gate, "deadline", urgent=True), *rush)
    assert work.done.index("deadline") <= 4
    assert work.done[-1] == "late"


@pytest.mark.parametrize("rounds", range(1, 5))
async def test_those_who_give_up_hold_up_nobody(work, rounds):
    *given_up, last = work.rush(gate := Turnstile(), 40)
    for _ in range(rounds):
        await asyncio.sleep(0)
    for task in given_up:
        task.cancel()
    await asyncio.wait_for(asyncio.gather(last, work.do(gate, "next")), 60)
    assert work.done[-2:] == [39, "next"]


async def test_a_move_sent_in_time_goes_before_its_deadline_and_both_before_a_rush(tmp_path, work):
    async with club_at(tmp_path / "games.db") as club:
        waiting, other = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        await club.host.drain()
        deadline = (await club.look(waiting)).clock.live_deadline()
        await club.wait(deadline - club.now - 1)
        rush = work.rush(club.host.ledger.turnstile, 20_000)
        move = asyncio.create_task(club.say(LEAD, "extend 5m", waiting))
        while not club.host.ledger.lock(waiting).locked():  # noqa: ASYNC110
            await asyncio.sleep(0)
        club.now = deadline
        await club.host.timers.fire_due(side_by_side=True)
        assert not refusal_in(await move)
        assert not rush[-1].done()
        assert (await club.look(other)).clock.live_deadline() != deadline
        assert (await club.look(waiting)).clock.live_deadline() == deadline + 300
        await asyncio.gather(*rush)
