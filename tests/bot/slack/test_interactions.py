import pytest

from bot.files.uploads import Upload


@pytest.mark.parametrize(("role", "may"), [("member", True), ("guest", False)])
async def test_full_members_may_start_games(club, role, may):
    club.server.add_user("sam", role)
    await club.type("sam", "new iwx")
    assert bool(club.server.rooms()) == may
    assert may or "You may not start games" in club.last("sam")["text"]


@pytest.mark.parametrize(("role", "may"), [("admin", True), ("member", False)])
async def test_an_administrator_can_take_over_from_the_lead(game, role, may):
    game.server.add_user("ada", role)
    await game.type("ada", f"assign {game.server.mention('ada')} lead")
    assert (await game.table()).lead.name == ("ada" if may else "erin")


async def test_a_name_must_be_one_persons_and_a_mention_tells_namesakes_apart(game, monkeypatch):
    monkeypatch.setattr("tests.platforms.slack.api.PAGE", 2)
    for handle, shown in (("sam1", "Sam"), ("sam2", "Sam"), ("bob2", "bob"), ("jo.k", "Jo")):
        game.server.add_user(handle, shown=shown)
    await game.type("erin", "assign Sam judge")
    assert "I do not know who" in game.last("erin")["text"]
    await game.type("erin", "assign @jo.k judge")
    await game.type("erin", f"assign {game.server.mention('bob2')} red")
    rooms = {room["name"]: room["readers"] for room in game.server.rooms()}
    assert [rooms[game.channel(room)] for room in ("control", "red")] == [["erin", "jo.k"], ["bob2", "erin", "rita"]]


@pytest.mark.parametrize("act", ["command", "question", "press", "form"])
async def test_a_redelivered_interaction_is_carried_out_once(game, act):
    if act == "form":
        await game.type("erin", "narrate")
    await {
        "command": lambda: game.type("erin", "narrate Only once"),
        "question": lambda: game.type("erin", "status"),
        "press": lambda: game.press("erin", "Pause"),
        "form": lambda: game.fill("erin", {"text": ["Only once"]}),
    }[act]()
    before = game.server.messages()
    assert await game.server.redeliver()
    await game.settle()
    assert game.server.messages() == before


async def test_a_refusal_shows_in_the_form_under_the_input_that_it_names(game):
    await game.type("bob", "propose")
    await game.submit("bob", {"title": ["Radio net"], "reason": [f"Reason {number}" for number in range(60)]})
    form = game.server.form("bob")
    assert (list(form["errors"]), form["inputs"]["title"]["value"]) == (["reason"], ["Radio net"])


async def test_a_form_that_comes_too_late_waits_behind_a_button(game):
    game.server.fail("views.open", "expired_trigger_id")
    await game.press("erin", "Inject")
    await game.press("erin", "Open the form")
    await game.fill("erin", {"to": ["red"], "text": ["In the end"]}, [Upload("map.txt", b"x")])
    assert [shown for shown in await game.seen("rita") if "In the end" in shown.text]


@pytest.mark.parametrize(("failing", "place"), [("response_url", "only:bob"), ("response_url|Ephemeral", "dm:bob")])
async def test_a_private_answer_finds_another_private_way(game, failing, place):
    game.server.fail(failing, "404", -1)
    await game.type("bob", "nonsense", "engagement")
    assert [(one["place"], one["readers"]) for one in game.posted("I do not know the verb")] == [(place, ["bob"])]


async def test_a_board_is_never_shown_in_a_room_when_dms_fail(game):
    game.server.close_dms("bob")
    before = len(game.server.messages())
    await game.type("bob", "board", "engagement")
    (answer,) = game.server.messages()[before:]
    assert (answer["place"], answer["files"]) == ("only:bob", []) and "only by DM" in answer["text"]


async def test_the_home_tab_shows_your_games_and_what_is_awaited_of_you(game):
    await game.type("erin", "new iwx name=Second")
    await game.type("bob", "join red game=Second")
    for person in ("bob", "oscar"):
        await game.server.open_home(person)
    await game.settle()
    text = game.server.home("bob")["text"]
    assert text.startswith("Tide\nThis game is waiting for you.\nTurn 1") and "Second\nIn the lobby" in text
    assert text.count("waiting for you") == 1 and "Your seat: BLUE" in text and "rita" not in text
    assert "not in a game yet" in game.server.home("oscar")["text"]

    await game.server.press_at_home("bob", "We are ready")
    await game.settle()
    assert "waiting for you" not in game.server.home("bob")["text"]
    await game.server.press_at_home("bob", "Propose an action")
    await game.settle()
    await game.fill("bob", {"title": ["From home"]})
    assert game.server.home("bob")["text"].startswith("Saved B1")
