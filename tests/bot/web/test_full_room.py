"""Pages share work and take turns, and none learns anything by it."""

import asyncio
import gc

import pytest

from bot.web import founding, game_lists, states, turns
from tests.bot.web.reader import Reader, another_server
from tests.bot.web.served import table_id

SEATS = {
    "Bea": "blue",
    "Bill": "blue",
    "Rex": "red",
    "Jo": "judge",
    "Sam": "s3-red",
    "Olga": "observer",
    "Newt": "lobby",
}


@pytest.fixture
async def room(served):
    """Each kind of seat, by name, with its page open."""
    erin = await served.lead()
    visitors = {"Erin": erin, **{name: await served.guest(erin, seat, name) for name, seat in SEATS.items()}}
    visitors["screen"] = await served.visitor(await erin.link_from("screen"))
    await erin.type("start")
    await erin.type("next")
    await served.host.drain()
    return visitors, {name: await Reader(served.base, visitor).open() for name, visitor in visitors.items()}


async def all_look(pages):
    await asyncio.gather(*(page.look() for page in pages.values()))


async def test_each_page_in_a_full_room_is_what_it_would_be_alone(served, room):
    visitors, pages = room
    await visitors["Bea"].type("propose title=Hush location=Talsa")
    await visitors["Bill"].order("say", "Hush", room="blue")
    await all_look(pages)
    await visitors["Erin"].type("assign Bill observer")
    await visitors["Bea"].order("say", "Whisper", room="blue")
    await all_look(pages)
    heard = {word: {name for name, page in pages.items() if word in page.heard} for word in ("Hush", "Whisper")}
    assert heard == {"Hush": {"Erin", "Bea", "Bill", "Jo", "Sam"}, "Whisper": {"Erin", "Bea"}}
    for name, visitor in visitors.items():
        async with another_server(served) as base:
            alone = await Reader(base, visitor).open()
        for page in (alone, pages[name]):
            page.state["console"] = [table for table in page.state.get("console", ()) if table["name"] != "people"]
        assert (alone.state, alone.messages) == (pages[name].state, pages[name].messages), name


async def test_a_line_of_chat_builds_no_state_and_a_move_builds_each_once_in_its_turn(served, room, monkeypatch):
    visitors, pages = room
    built, rounds, common = [], [0], states._common
    monkeypatch.setattr(
        states, "_common", lambda play, seat, *rest: built.append(rounds[0]) or common(play, seat, *rest)
    )
    monkeypatch.setattr(turns, "LONGEST_TURN", -1)
    pages["Bea again"] = await Reader(served.base, visitors["Bea"]).open()
    await visitors["Rex"].order("say", "Hello all", room="engagement")
    await served.host.drain()
    await all_look(pages)
    assert ("Hello all" in pages["Olga"].heard, built) == (True, [])
    await served.host.courier.alert(table_id(visitors["Erin"]), "An alert comes with no command.")
    await served.host.drain()
    await all_look(pages)
    assert ("no command" in pages["Erin"].heard, built) == (True, [])

    async def count_the_loops_rounds():
        while True:
            rounds[0] += 1
            await asyncio.sleep(0)

    counting = asyncio.create_task(count_the_loops_rounds())
    await visitors["Erin"].type("pause")
    await all_look(pages)
    counting.cancel()
    assert len(set(built)) == len(built) == len(visitors)


async def test_what_was_read_for_a_game_goes_with_its_last_page(served, game):
    gc.disable()  # as good as what a serving process does with anything that has lasted
    try:
        page = await Reader(served.base, game.erin).open()
        assert served.web._feeds._open
        await page.socket.close()
        await game.erin.request("GET", game.erin.path)
        assert not served.web._feeds._open
    finally:
        gc.enable()


async def test_the_first_page_looks_at_a_few_other_games_until_all_are_asked_for(served, monkeypatch):
    monkeypatch.setattr(game_lists, "OTHERS_LISTED", 2)
    erin = await served.lead(name="Erin")
    guest = await served.guest(erin, "blue", "Bob")
    for lead in ("Oldest", "Older", "Newer", "Newest"):
        await founding.found(served.host, lead, {"rules": ["iwx"]})
    loaded, load = [], served.host.store.table
    monkeypatch.setattr(served.host.store, "table", lambda name: loaded.append(name) or load(name))

    async def shown(visitor, path):
        loaded.clear()
        page = (await visitor.request("GET", path)).body.decode()
        words = ("Erin (lead)", "by Oldest", "by Newer", "by Newest", "Show older games")
        return len(loaded), [word for word in words if word in page]

    assert await shown(erin, "/") == (3, ["Erin (lead)", "by Newer", "by Newest", "Show older games"])
    assert await shown(erin, "/?games=all") == (5, ["Erin (lead)", "by Oldest", "by Newer", "by Newest"])
    assert await shown(guest, "/?games=all") == (1, [])
