"""A page reads only the end of a history, and the rest stays whole and within reach."""

import pytest

from bot.files.uploads import Upload
from bot.host.messages import Origin
from bot.script.session import ScriptPlatform, identity
from bot.web import frames, lanes, table_routes
from bot.web.feed import Feed
from bot.web.founding import carried_out
from bot.web.seats import Seat
from engine.store import scrollback
from tests.bot.web.reader import Reader, another_server, chatter
from tests.bot.web.served import table_id
from tests.bot.web.visitor import card_text


def numbered(numbers):
    return [f"Line {number}." for number in numbers]


@pytest.fixture
def letters_read(monkeypatch):
    read, read_record = [], scrollback.read_record
    monkeypatch.setattr(scrollback, "read_record", lambda *given: read.append(1) or read_record(*given))
    return read


async def test_a_history_read_backwards_is_the_one_that_was_watched(served, game, monkeypatch):
    erin, bob = game.erin, game.bob
    watching = await Reader(served.base, erin).open(pages=99)
    await bob.type("propose Clear the road")
    await bob.type("propose Never presented")
    await bob.type("edit B1 title=Open the road")
    for command in ("inject to=blue A mistake", "undo", "next", "next", "approve B1", *["next"] * 3, "undo", "resume"):
        await erin.type(command)
        await watching.look()
    for module, few in ((scrollback, "LETTERS_AT_ONCE"), (lanes, "MOST_UNPACKED"), (table_routes, "FIRST_PAGE")):
        monkeypatch.setattr(module, few, 2)
    monkeypatch.setattr(frames, "READS_A_HOLD", 1)
    async with another_server(served) as base:
        late = await Reader(base, erin).open()
        assert {"blue", "engagement", "control"} <= set(late.earlier)
        for command in (*["next"] * 5, "score 4 2 0", "announce", "roll", "undo", "roll"):
            await erin.type(command)
            await watching.look()
            await (await late.look()).read_back("engagement", 1)
        while late.earlier:
            await late.read_back(late.earlier[0], 3)
    assert late.messages == watching.messages
    read = "\n".join(card_text(one["card"]) for one in late.messages)
    assert ("Withdrawn by control" in read, "A mistake" in read, "Clear the road" in read) == (True, False, False)


async def test_opening_a_page_reads_no_more_for_a_longer_history_or_for_other_games(served, game, letters_read):
    async def read_in_opening():
        letters_read.clear()
        async with another_server(served) as base:
            page = await Reader(base, game.bob).open()
        assert len(page.lines("blue")) == frames.FIRST_PAGE
        return len(letters_read)

    neighbour = await served.lead()
    await chatter(served, game.bob, "blue", range(120))
    at_first = await read_in_opening()
    await chatter(served, game.bob, "blue", range(120, 600))
    await chatter(served, neighbour, "blue", range(200))
    assert await read_in_opening() == at_first < 200


async def test_what_is_old_but_still_wanted_is_there_without_reading_back(served, game):
    erin, bob = game.erin, game.bob
    await erin.type('inject to=all medium=news from="The Courier" The bridge is down.')
    await erin.type('inject to=all medium=news from="The Courier" Never mind.')
    await erin.type("undo")
    await bob.order("say", "Look", [Upload("plan.txt", b"the plan")], room="blue")
    await bob.type("propose Clear the road")
    for command in ("next", "next", "approve B1", "next", "next"):
        await erin.type(command)
    before = await Reader(served.base, bob).open()
    for room in ("blue", "engagement"):
        await chatter(served, bob, room, range(150))
    async with another_server(served) as base:
        page = await Reader(base, bob).open()
        assert page.earlier == ["blue", "engagement"]
        assert page.state["news"] == before.state["news"] != []
        clocks = [one for one in before.messages if one["card"]["countdown"]]
        assert [one for one in page.messages if one["card"]["countdown"]] == clocks != []
        (url,) = [file["url"] for one in before.messages for file in one["card"]["files"] if file["name"] == "plan.txt"]
        assert (await bob.request("GET", base + url)).body == b"the plan"
        assert (await game.rita.request("GET", base + url.replace(bob.path, game.rita.path))).status == 404


async def test_a_page_that_reconnects_misses_nothing_and_can_read_back_to_the_first_line(served, game):
    await chatter(served, game.bob, "blue", range(100))
    page = await Reader(served.base, game.bob).open()
    await page.socket.close()
    await chatter(served, game.bob, "blue", range(100, 300))
    await page.open(since=page.messages[-1]["at"])
    assert page.lines("blue") == numbered(range(90, 300))
    while page.earlier:
        await page.read_back("blue", 40)
    assert page.lines("blue") == numbered(range(300))
    assert await page.read_back("blue", 40) == []


async def test_nobody_reads_back_into_a_room_that_is_not_theirs(served, game):
    await chatter(served, game.bob, "blue", range(100))
    await (await Reader(served.base, game.bob).open()).read_back("blue", 999999)
    for since in ("nan", "-inf", "soon"):
        page = await Reader(served.base, game.rita).open(since=since)
        for room in ("blue", "control", "dm", "no such room"):
            assert await page.read_back(room, 100) == []
        assert "Line " not in page.heard


async def test_a_guest_in_a_game_held_in_dms_reads_back_through_their_own_copies(served, monkeypatch):
    monkeypatch.setattr(table_routes, "FIRST_PAGE", 2)
    served.host.attach(ScriptPlatform(lambda *_: None))
    erin = Origin(identity("Erin"), "club", "lobby", may_start=True, interactive=False)

    async def typed(text):
        return carried_out(await served.host.reception.typed(erin, text)).replies

    await typed("new iwx rooms=dms")
    links = [(await typed(f"invite {who}"))[-1].notice.data["url"] for who in ("blue Bob", "red Rita")]
    bob, rita = [await served.visitor(link) for link in links]
    for number in range(3):
        for visitor, room in ((bob, "blue"), (rita, "red"), (rita, "engagement")):
            await visitor.order("say", f"Line {number} in {room}.", room=room)
    page = await Reader(served.base, bob).open()
    while "engagement" in page.earlier:
        await page.read_back("engagement", 1)
    assert page.lines("engagement") == [f"Rita: Line {number} in engagement." for number in range(3)]
    assert "in red." not in page.heard

    feed = Feed(served.host, table_id(bob))
    await feed.refresh()  # as release 0.1.0 offered it
    table = feed.play.table
    seat = Seat(table, bob.path.rpartition("/")[2], table.people[page.state["me"]["id"]])
    released = frames.Frames(feed)
    assert (released.next(seat)["messages"], released.next(seat)) == (page.messages, {})
