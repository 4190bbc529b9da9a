from PIL import Image

from tests.engine.rules.iwx import games
from tests.engine.rules.iwx.match import rule


@rule("2", "2.1", "2.1.1", "2.1.2")
async def test_each_side_gets_its_own_brief_and_board(table):
    heard = await table.play(games.lobby() + "erin: start")
    for side in ("blue", "red"):
        assert f"{side.upper()}'s brief" in heard.to(f"room:{side}").kind("brief").text
        assert f"{side.upper()} board" in heard.to(f"room:{side}").kind("board").text
    assert "Ground truth" in heard.to("room:control").text
    assert (await table.status("bob")).items() >= {"turn": 1, "step": 1, "paused": False}.items()


@rule("2.2", "2.2.1", "2.2.3", "2.2.3.1", "2.2.3.1.3")
async def test_a_title_is_enough_for_a_draft_whose_card_shows_what_is_missing(table):
    await table.play(games.planning())
    heard = await table.play("bob@dm: propose title=Leaflets")
    assert {message.to for message in heard} == {"reply:bob", "room:blue", "room:control"}
    assert "Still missing: audience, location" in heard.to("room:blue").text
    assert "3 reasons" in heard.to("room:blue").text


async def test_ids_are_counted_by_side_through_the_game(table):
    await table.play(games.planning() + "bob: propose A\nbob: withdraw B1")
    heard = await table.play("rita: propose B\nbea: propose C")
    assert heard.kind("saved").data == [{"id": "R1"}, {"id": "B2"}]


async def test_a_teammate_can_edit_and_reasons_are_replaced_whole(table):
    await table.play(games.planning() + "bob: propose title=A reason=old reason=older audience=Traders")
    card = (await table.play("bea: edit b1 reason=new title=B")).to("room:blue")[0]
    assert card.edit
    assert "B1 (draft): B" in card.text and "1. new" in card.text and "Traders" in card.text
    assert "older" not in card.text


@rule("2.2.5")
async def test_mock_ups_reach_the_team_and_control_and_later_the_presentation(new_table, tmp_path):
    table = await new_table(pictures=True)
    Image.new("RGB", (4, 4)).save(tmp_path / "leaflet.png")
    await table.play(games.planning())
    heard = await table.play(f"bob@dm: propose title=Leaflets attach={tmp_path / 'leaflet.png'}")
    assert {message.to for message in heard if message.files} == {"room:blue", "room:control"}
    heard = await table.play("erin: next\nsam: approve B1\nerin: next\nerin: next")
    (path,) = heard.kind("presentation")[0].files
    assert Image.open(path).size == (4, 4)


async def test_an_approved_action_is_frozen_but_for_its_adjustment(table):
    await table.play(games.approval() + "sam: approve B1\nerin: approve R1 adjust=Name the market")
    assert "approved as it stands" in await table.refused("bob: edit B1 title=Something else")
    assert "Kessa" in (await table.play("rita: edit R1 location=Kessa")).to("room:control").text


async def test_the_presentation_has_the_first_three_reasons_unless_others_are_picked(new_table):
    plain, picked = await new_table(), await new_table()
    assert "3. three" in (text := (await plain.play(games.presenting())).kind("presentation").text)
    assert "four" not in text
    heard = await picked.play(games.approval() + "bob: pick B1 4 1\nsam: approve B1\nerin: next\nerin: next")
    assert "1. four\n2. one" in heard.kind("presentation").text


async def test_control_sees_who_is_not_ready_and_is_called_when_both_are(table):
    await table.play(games.planning() + "bob: ready")
    assert (await table.status("erin"))["waiting_for"] == ["rita", "ray"]
    assert (await table.status("bob"))["waiting_for"] == []
    assert "@erin" in (await table.play("ray: ready")).to("room:control").text


async def test_a_step_clock_warns_and_then_waits_for_the_lead(table):
    await table.play(games.planning())
    heard = await table.play("wait 3h")
    assert [data["seconds_left"] for data in heard.to("room:blue").kind("warning").data] == [900, 300, 0]
    assert (await table.status("erin")).items() >= {"step": 2, "seconds_left": 0}.items()


@rule("1.3.2", "1.4", "1.4.1", "1.4.2", "1.4.3", "1.4.4", "1.4.5")
async def test_six_turns_of_five_steps_and_then_the_end(table):
    await table.play(games.lobby() + "erin: start")
    seen = []
    for _ in range(30):
        status = await table.status("bob")
        seen.append((status["turn"], status["step"]))
        heard = await table.play("erin: next")
    assert seen == [(turn, step) for turn in range(1, 7) for step in range(1, 6)]
    assert heard.kind("result").data == [{"winner": None}]
    assert (await table.play("erin: end winner=red")).kind("result").data == [{"winner": "red"}]
    assert "over" in await table.refused("erin: end winner=blue")
