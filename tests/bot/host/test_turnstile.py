"""A rush takes turns. The turnstile's clock moves only when a test says that work was done."""

import asyncio
from itertools import pairwise

import pytest

from bot.host import turnstile
from bot.host.turnstile import ROUND, SLICE, Rank, Turnstile
from tests.endurance.club import LEAD, club_at, refusal_in


class Work:
    def __init__(self, monkeypatch):
        self.now, self.done = 0.0, []
        monkeypatch.setattr(turnstile, "monotonic", lambda: self.now)

    async def do(self, gate, name, rank=Rank.MOVE, game=""):
        """Two of these use up a round."""
        await gate.wait(rank, game)
        self.now += ROUND * 0.6
        self.done.append(name)

    def rush(self, gate, many, rank=Rank.MOVE):
        return [asyncio.create_task(self.do(gate, number, rank)) for number in range(many)]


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


@pytest.mark.parametrize(("other_work", "let_through"), [(0, 4), (ROUND * 0.4, 3), (ROUND * 5, 2)])
async def test_a_rush_has_what_other_work_leaves_of_a_round_and_never_less_than_its_slice(
    work, other_work, let_through
):
    gate, seen = Turnstile(), [0]

    async def step():
        await gate.wait(Rank.MOVE)
        work.now += SLICE * 0.8
        work.done.append("step")

    async def other():
        while len(work.done) < 60:
            work.now += other_work
            seen.append(len(work.done))
            await asyncio.sleep(0)

    await asyncio.gather(other(), *(step() for _ in range(60)))
    assert {later - earlier for earlier, later in pairwise(seen[6:-1])} == {let_through}


async def test_a_deadline_passes_those_who_wait_and_nobody_else_does(work):
    rush = work.rush(gate := Turnstile(), 100)
    await asyncio.sleep(0)
    await asyncio.gather(work.do(gate, "late"), work.do(gate, "deadline", Rank.DEADLINE), *rush)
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


@pytest.mark.parametrize("rounds", range(5))
async def test_a_move_whose_game_is_hurried_passes_a_rush_whenever_it_came(work, rounds):
    """It may be in the queue, or yet to come."""
    gate = Turnstile()
    rush = work.rush(gate, 100)
    move = asyncio.create_task(work.do(gate, "move", game="due"))
    for _ in range(rounds):
        await asyncio.sleep(0)
    gate.hurry(["due"])
    await asyncio.gather(move, *rush)
    assert work.done.index("move") < 20


async def test_a_move_sent_in_time_goes_before_its_deadline_and_both_before_a_rush(tmp_path, work, monkeypatch):
    async with club_at(tmp_path / "games.db") as club:
        waiting, other = [await club.found("cyberwar", f"scenario=starter name={name}") for name in "AB"]
        await club.host.drain()
        deadline = (await club.look(waiting)).clock.live_deadline()
        await club.wait(deadline - club.now - 0.5)
        await club.host.drain()  # so that the clock's slower chores are not due again by the deadline
        load, catch_up, passed, rush = club.store.load, club.host.timers.catch_up, {}, []
        in_the_queue = asyncio.Event()

        async def come_behind_a_rush(*arguments):
            rush.extend(work.rush(club.host.ledger.turnstile, 1000))
            await asyncio.sleep(0)
            passed.clear()
            in_the_queue.set()
            return await catch_up(*arguments)

        async def note_the_passing(game):
            passed.setdefault(game, len(work.done))
            return await load(game)

        monkeypatch.setattr(club.store, "load", note_the_passing)
        monkeypatch.setattr(club.host.timers, "catch_up", come_behind_a_rush)
        move = asyncio.create_task(club.say(LEAD, "extend 5m", waiting))
        await in_the_queue.wait()
        club.now = deadline
        await club.host.timers.fire_due(side_by_side=True)
        assert not refusal_in(await move)
        assert max(passed[waiting], passed[other]) < 100
        assert (await club.look(other)).clock.live_deadline() != deadline
        assert (await club.look(waiting)).clock.live_deadline() == deadline + 300
        await asyncio.gather(*rush)


async def test_in_a_rush_a_question_holds_up_no_move_of_its_game(tmp_path, work):
    async with club_at(tmp_path / "games.db") as club:
        game = await club.found("cyberwar", "scenario=starter")
        await club.host.drain()
        deadline = (await club.look(game)).clock.live_deadline()
        rush = work.rush(club.host.ledger.turnstile, 200)
        question = asyncio.create_task(club.say(LEAD, "status", game))
        while len(work.done) < 100:  # noqa: ASYNC110
            await asyncio.sleep(0)
        assert not question.done()
        await asyncio.gather(club.say(LEAD, "extend 5m", game), *rush)
        (status,) = (await question).replies
        assert status.notice.card.countdown.ends_at == deadline + 300


async def test_a_rush_of_deadlines_holds_up_no_notice(tmp_path, work, monkeypatch):
    async with club_at(tmp_path / "games.db") as club:
        game = await club.found("cyberwar", "scenario=starter")
        await club.host.drain()
        await club.order(LEAD, "extend 5m", game)
        lanes, waiting, rush, passed = club.store.outbox.lanes, club.store.outbox.waiting, [], []

        async def come_behind_a_rush(*arguments):
            found = await lanes(*arguments)
            if not rush:
                rush.extend(work.rush(club.host.ledger.turnstile, 1000, Rank.DEADLINE))
                await asyncio.sleep(0)
            return found

        async def note_the_passing(*arguments):
            passed.append(len(work.done))
            return await waiting(*arguments)

        monkeypatch.setattr(club.store.outbox, "lanes", come_behind_a_rush)
        monkeypatch.setattr(club.store.outbox, "waiting", note_the_passing)
        await club.host.courier.drain()
        await asyncio.gather(*rush)
        assert passed[0] < 100


async def test_recovery_waits_behind_no_rush_for_a_game_that_a_move_holds(tmp_path, work, monkeypatch):
    async with club_at(tmp_path / "games.db") as club:
        game = await club.found("cyberwar", "scenario=starter")
        await club.host.drain()
        deadline, ledger, rush = (await club.look(game)).clock.live_deadline(), club.host.ledger, []

        async def move():
            async with ledger.lock(game):
                await work.do(ledger.turnstile, "move", game=game)

        async def list_as_a_rush_comes(now):
            rush.extend([*work.rush(ledger.turnstile, 100), asyncio.create_task(move())])
            await asyncio.sleep(0)
            return [game]

        monkeypatch.setattr(club.store, "live_clocks_run_out", list_as_a_rush_comes)
        club.now = deadline + 100
        await club.host.timers.recover()
        await asyncio.gather(*rush)
        assert work.done.index("move") < 20 and (await club.look(game)).clock.paused
