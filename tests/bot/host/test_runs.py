"""A platform that answers at once takes a run of letters for one record. Any other has each recorded in turn."""

import asyncio

import pytest

from bot.host import addressing
from bot.host.delivery import courier
from bot.host.platform import RoomGone, TryLater
from engine.core import notices
from engine.core.cards import card
from engine.core.notices import Notice
from renderers.text import card_text
from tests.endurance.club import LEAD, club_at


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr(courier, "AT_ONCE", 60)
    async with club_at(tmp_path / "games.db") as opened:
        opened.game = await opened.found("iwx")
        await opened.host.drain()
        opened.hall.heard.clear()
        yield opened


@pytest.fixture
def records(club, monkeypatch):
    """How many letters each record has settled."""
    settle, sizes = club.store.outbox.settle, []
    monkeypatch.setattr(club.store.outbox, "settle", lambda outcomes: sizes.append(len(outcomes)) or settle(outcomes))
    return sizes


async def post(club, *texts, **how):
    table = await club.store.table(club.game)
    told = [Notice(to=notices.side("blue"), card=card(text), **how) for text in texts]
    letters = [letter for notice in told for letter in addressing.letters_for(table, notice)]
    await club.store.outbox.add(club.game, letters, club.now)


async def deliver(club):
    await club.host.courier.dispatch()
    await club.host.courier.stop()
    return [card_text(parcel.notice.card) for parcel in club.hall.heard]


def fail_once(club, monkeypatch, text, error):
    send, faults = club.hall.send, {text: error}

    async def failing(parcels):
        if fault := faults.pop(card_text(parcels[0].notice.card), None):
            raise fault
        return await send(parcels)

    monkeypatch.setattr(club.hall, "send", failing)


@pytest.mark.parametrize(("at_once", "sizes"), [(60, [courier.LONGEST_RUN, 2]), (0, [1] * (courier.LONGEST_RUN + 2))])
async def test_letters_go_in_order_and_share_a_record_only_if_answered_at_once(
    club, records, monkeypatch, at_once, sizes
):
    monkeypatch.setattr(courier, "AT_ONCE", at_once)
    await post(club, *(texts := [str(number) for number in range(sum(sizes))]))
    assert await deliver(club) == texts
    assert records == sizes and not await club.store.outbox.depth()


@pytest.mark.parametrize("how", [{}, {"part_of": "debate"}])
async def test_an_edit_finds_the_message_that_went_earlier_in_its_run(club, how):
    await post(club, "First", "Second", key="card", **how)
    await post(club, "Gone", key="card", spent=True, **how)
    await post(club, "Anew", key="card", **how)
    await deliver(club)
    first, second, *_ = club.hall.heard
    assert [parcel.replaces for parcel in club.hall.heard] == [None, first.nonce, second.nonce, None]


async def test_a_failure_stops_the_run_and_what_went_before_it_does_not_go_again(club, monkeypatch):
    fail_once(club, monkeypatch, "b", TryLater(5))
    await post(club, *"abc")
    assert await deliver(club) == ["a"]
    club.now += 5
    assert await deliver(club) == [*"abc"]
    assert [parcel.doubtful for parcel in club.hall.heard] == [False, True, False]


async def test_a_room_that_has_gone_is_built_once_for_the_rest_of_the_run(club, monkeypatch):
    build, built = club.hall.build_room, []
    monkeypatch.setattr(club.hall, "build_room", lambda plan: built.append(plan.room) or build(plan))
    fail_once(club, monkeypatch, "b", RoomGone("It was deleted."))
    await post(club, *"abcd")
    assert await deliver(club) == [*"abcd"] and built == ["blue"]


async def test_a_letter_that_comes_after_its_lanes_last_reading_has_the_lane_looked_at_again(club, monkeypatch):
    send, sending, answer = club.hall.send, asyncio.Event(), asyncio.Event()

    async def held(parcels):
        sending.set()
        await answer.wait()
        return await send(parcels)

    monkeypatch.setattr(club.hall, "send", held)
    await post(club, "Early")
    await club.host.courier.dispatch()
    await sending.wait()
    await club.order(LEAD, "inject to=blue Late", club.game)
    await club.host.courier.dispatch(everywhere=False)
    answer.set()
    await club.host.courier.stop()
    await club.host.courier.dispatch(everywhere=False)
    await club.host.courier.stop()
    assert not await club.store.outbox.depth()


async def test_a_lane_is_not_read_again_after_its_last_letter(club, monkeypatch):
    monkeypatch.setattr(courier, "AT_ONCE", 0)
    waiting, readings = club.store.outbox.waiting, []
    monkeypatch.setattr(club.store.outbox, "waiting", lambda *lane: readings.append(lane) or waiting(*lane))
    await post(club, *"abc")
    assert await deliver(club) == [*"abc"] and len(readings) == 3
