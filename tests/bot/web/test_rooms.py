import asyncio
import base64
import json

import pytest

from bot.files.uploads import Upload
from bot.web import frames, table_routes
from engine.core import limits
from tests.bot.web.visitor import card_text


def files_seen(visitor):
    return {file["name"]: file for message in visitor.messages.values() for file in message["card"]["files"]}


async def test_a_change_is_pushed_without_being_asked_for(game):
    await game.bob.look()
    await game.erin.type("inject to=blue The bridge is down")
    while "The bridge is down" not in json.dumps(await game.bob.next_frame()):
        pass
    assert "The bridge is down" not in await game.rita.reads()


async def test_chat_is_never_read_as_a_command(game):
    words = '"quoted" room=engagement game=other\nroom: engagement'
    await game.bob.order("say", words, room="blue")
    assert f"Bob: {words}" in await game.erin.reads()
    assert "quoted" not in await game.rita.reads()


@pytest.mark.parametrize("room", ["red", "control", "dm", ""])
async def test_chat_for_a_room_that_is_not_yours_goes_nowhere(game, room):
    assert "cannot speak in that room" in await game.bob.refused("Psst", do="say", room=room)
    assert "Psst" not in await game.erin.reads()


async def test_one_sides_secret_moves_send_the_other_not_even_a_frame(served, game):
    screen = await (await served.visitor(await game.erin.link_from("screen"))).look()
    await game.erin.type("next")
    for watcher in (game.rita, screen):
        (await watcher.look()).frames.clear()
    await game.bob.type("propose title=Secret location=Talsa", [Upload("plan.txt", b"secret")])
    await game.bob.order("say", "Secret", room="blue")
    await game.bob.type("ready")
    await game.erin.type("inject to=blue Secret")
    await game.erin.type("undo")
    await served.host.drain()
    for watcher in (game.rita, screen):
        assert (await watcher.look()).frames == [{"now": served.now, "answer": True}]


async def test_an_edit_replaces_its_message_and_undo_withdraws_in_place(game):
    await game.bob.type("propose First title")
    await game.bob.type("edit B1 title=Second title")
    await game.erin.type("inject to=blue A mistake")
    await game.bob.order("say", "Later", room="blue")
    assert "A mistake" in await game.bob.reads()
    await game.erin.type("undo")
    read = await game.bob.reads()
    assert "First title" not in read
    assert "A mistake" not in read
    assert read.index("Second title") < read.index("Withdrawn by control") < read.index("Later")


async def test_someone_who_is_moved_loses_the_old_room_at_once(game):
    await game.bob.order("say", "Old plan", [Upload("plan.txt", b"plan")], room="blue")
    assert "Old plan" in await game.bob.reads()
    url = files_seen(game.bob)["plan.txt"]["url"]
    await game.erin.type("assign Bob observer")
    await game.erin.order("say", "New plan", room="blue")
    assert "plan" not in (await game.bob.reads()).lower().replace("planning", "")
    assert "New plan" not in json.dumps(game.bob.frames)
    assert (await game.bob.request("GET", url)).status == 404


async def test_someone_with_no_seat_sees_the_lobby_alone_and_can_join(served):
    erin = await served.lead()
    await erin.order("say", "For the seated", room="engagement")
    newt = await served.guest(erin, "lobby", "Newt")
    assert "For the seated" not in await newt.reads()
    assert newt.state["board"] is None
    assert (await newt.request("GET", newt.path.rpartition("/")[0] + "/screen")).status == 403
    shown = {button["label"]: button["press"] for button in newt.state["status"]["buttons"] if not button["hidden"]}
    assert "Start the game" not in shown
    await newt.order("press", shown["Join RED"])
    assert "For the seated" in await newt.reads()


async def test_a_file_is_served_only_to_its_audience(served, game):
    await game.bob.order("say", "Look", [Upload("plan.txt", b"the plan")], room="blue")
    await game.bob.look()
    await game.rita.look()
    urls = [files_seen(game.bob)["plan.txt"]["url"], game.bob.state["board"]["url"]]
    plan, board = [await game.bob.request("GET", url) for url in urls]
    assert (plan.body, board.content_type) == (b"the plan", "image/png")
    for url in urls:
        assert (await (await served.visitor()).request("GET", url)).status == 403
        assert (await game.rita.request("GET", url)).status == 403
        assert (await game.rita.request("GET", url.replace(game.bob.path, game.rita.path))).status == 404
    assert (await game.rita.request("GET", game.rita.state["board"]["url"])).body != board.body


@pytest.mark.parametrize("name", ["page.html", "drawing.svg", "disguised.png"])
async def test_a_file_that_could_hold_a_script_is_only_ever_a_download(game, name):
    await game.bob.order("say", "Look", [Upload(name, b"<svg><script>1</script></svg>")], room="blue")
    response = await game.bob.request("GET", files_seen(await game.bob.look())[name]["url"])
    assert response.content_type == "application/octet-stream"
    assert response.headers["Content-Disposition"].startswith("attachment")
    assert "sandbox" in response.headers["Content-Security-Policy"]


async def test_a_private_answer_carries_its_picture(game):
    (reply,) = await game.bob.type("board")
    assert base64.b64decode(reply["card"]["files"][0]["data"]).startswith(b"\x89PNG")


async def test_an_order_sent_twice_is_carried_out_once(game):
    await asyncio.gather(*(game.bob.order("say", "Once", room="blue", event="ab12") for _ in range(2)))
    await game.rita.order("say", "Mine too", room="red", event="ab12")
    read = await game.erin.reads()
    assert (read.count("Once"), read.count("Mine too")) == (1, 1)


async def test_oversized_and_unreadable_orders_get_a_sentence(game):
    large = [Upload("map.bin", bytes(limits.ATTACHMENT_BYTES + 1))]
    assert "limit is 10 MB" in await game.bob.refused("Look", do="say", files=large, room="blue")
    many = [Upload(f"{number}.txt", b"x") for number in range(11)]
    assert "at most 10 attachments" in await game.bob.refused("Look", do="say", files=many, room="blue")
    assert "3,000" in await game.bob.refused("x" * 3001, do="say", room="blue")
    assert "3,000" in await game.bob.refused("x" * 2_000_000)
    assert "could not read" in await game.bob.refused("", do="dance")
    assert "not one of mine" in await game.bob.refused("nonsense", do="press")
    for kind in ("application/json", "multipart/form-data", "multipart/form-data; boundary=x"):
        response = await game.bob.request("POST", f"{game.bob.path}/orders", data=b"{", headers={"Content-Type": kind})
        assert "could not read" in card_text(json.loads(response.body)["replies"][0]["card"])


async def test_completion_offers_what_this_seat_may_use(game):
    async def offered(visitor, text):
        return json.loads((await visitor.request("GET", f"{visitor.path}/complete", params={"text": text})).body)

    await game.bob.type("propose Secret")
    assert "edit B1" in await offered(game.bob, "ed")
    assert "edit B1" not in await offered(game.rita, "ed")
    assert "invite" in await offered(game.erin, "inv")


async def test_a_long_history_comes_a_page_at_a_time(game, monkeypatch):
    monkeypatch.setattr(table_routes, "PAGE", 10)
    for number in range(12):
        await game.bob.order("say", f"Line {number}.", room="blue")
    await game.erin.look(pages=1)
    read = await game.erin.reads()
    assert ("Line 1." in read, "Line 2." in read, game.erin.frames[0]["earlier"]) == (False, True, ["blue"])
    await game.erin.hang_up()
    assert "Line 0." in await game.erin.reads()


async def test_the_clock_is_sent_as_its_end_and_stops_in_a_pause(served, game):
    end = (await game.bob.look()).state["status"]["countdown"]["ends_at"]
    served.now += 60
    await game.erin.type("pause")
    assert (await game.bob.look()).state["status"]["countdown"] == {"seconds_left": end - served.now}


async def test_an_archived_game_keeps_no_rooms(game):
    await game.erin.type("end")
    await game.erin.type("archive")
    assert (await game.bob.look()).state["rooms"] == ["dm", "lobby"]


async def test_the_big_screen_shows_the_action_the_clock_and_the_dice_and_can_do_nothing(served, game):
    link = await game.erin.link_from("screen")
    screen = await served.visitor(link)
    await game.bob.type("propose Clear the road")
    await game.bob.type("propose Never presented")
    for command in ("next", "next", "approve B1", "next", "next"):
        await game.erin.type(command)
    state = (await screen.look()).state
    assert "Clear the road" in card_text(state["status"])
    assert state["status"]["countdown"] == {"ends_at": served.now + 300}
    assert "engagement" in state["board"]["name"]
    assert len(state["news"]) <= frames.SCREEN_NEWS

    served.host.ledger.set_dice += [6, 5, 4]
    for command in (*["next"] * 5, "score 4 2 0", "announce", "roll"):
        await game.erin.type(command)
    assert [roll["dice"] for roll in (await screen.look()).state["rolls"]] == [[6, 5, 4]]
    await game.erin.type("undo")
    assert (await screen.look()).state["rolls"] == []
    assert "Never presented" not in json.dumps(screen.frames)
    assert not screen.messages
    order = {"order": '{"do": "type", "text": "join blue"}'}
    assert (await screen.request("POST", f"{screen.path}/orders", data=order)).status == 403
    await game.erin.type("revoke Big screen")
    assert (await screen.visit(link)).status == 403
