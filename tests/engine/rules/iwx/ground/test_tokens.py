from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.parts.map.grid import Grid
from engine.parts.map.token_verbs import roughly
from tests.engine.rules.iwx.ground.boards import BRIDGE, FORD, NEXT_TURN, SELK, TALSA, pieces, who_sees


async def test_a_token_moves_to_a_place_a_reference_or_another_token(game):
    for words, point in [
        ("1 Marines to Oda crossing", BRIDGE),
        ("1 marines talsa", TALSA),
        ('"1st Marine Battalion" 152 752', SELK),
        ("blue 1 Marines to=EU246716", FORD),
        ("“1 Marines” to Fishers", (3200, 15_600)),
    ]:
        await game.play(f"erin: move {words}")
        assert (await pieces(game, "rita"))["1 Marines"].at == point


async def test_a_mistake_is_refused_with_what_to_do(game):
    await game.play("erin: place red Recon at=Selk")
    for line, advice in [
        ("erin: move Ships to Tlsa", 'Did you mean "Talsa"?'),
        ("erin: move Shps to Talsa", 'Did you mean "Ships"?'),
        ("erin: move Ships to 990 990", "runs from EU 100 600 to EU 340 780"),
        ("erin: move Ships to 12345", "4, 6, 8 or 10 digits"),
        ("erin: hide Recon", "BLUE Reconnaissance team or RED Recon"),
        ("erin: move Recon to Talsa", "BLUE Reconnaissance team or RED Recon"),
        ("erin: reveal Tanks within=near", "such as 800 m"),
        ("erin: reveal Tanks within=900km", "from 50 m to 24 km"),
        ("erin: place blue ships at=Selk", "on the board already"),
        ("erin: place green Crowd at=Selk kind=armor", "no kind or size"),
        ("bob: move Ships to Selk", "Only control"),
    ]:
        assert advice in await game.refused(line)


async def test_a_new_force_starts_hidden_and_a_new_audience_known(game):
    await game.play("erin: place red Militia at=Selk kind=infantry\nerin: place green Reporters at=Talsa")
    assert await who_sees(game, "Militia") == {"erin", "rita"}
    assert await who_sees(game, "Reporters") == {"erin", "bob", "rita", "olga"}


async def test_hiding_revealing_and_removing_change_who_sees_a_token(game):
    await game.play("erin: hide Garrison\nerin: reveal Rockets\nerin: hide Fishers\nerin: remove Ships")
    assert await who_sees(game, "Garrison") == {"erin", "rita"}
    assert await who_sees(game, "Rockets") == {"erin", "bob", "rita", "olga"}
    assert await who_sees(game, "Fishers") == {"erin"}
    assert await who_sees(game, "Ships") == set()
    await game.play("erin: place blue Ships at=Selk")
    assert (await pieces(game, "bob"))["Ships"].kind == "naval"


async def test_a_wrong_position_cannot_be_told_from_a_true_one(game):
    await game.play("erin: reveal Tanks at=Talsa")
    misled, truth, own = [(await pieces(game, person))["Tanks"] for person in ("bob", "erin", "rita")]
    assert truth.reported.at == misled.at == TALSA != truth.at == own.at
    await game.play("erin: move Tanks to Talsa\nerin: reveal Tanks")
    assert (await pieces(game, "bob"))["Tanks"] == misled


async def test_a_vague_position_is_the_same_for_nearby_truths(game):
    seen = []
    for reference in ("215 745", "222 750"):
        await game.play(f"erin: move Agitators to {reference}\nerin: reveal Agitators within=2km")
        seen.append((await pieces(game, "bob"))["Agitators"])
    assert seen[0] == seen[1]
    assert seen[0].within == 2000


@given(st.integers(0, 24_000), st.integers(0, 18_000), st.integers(50, 24_000))
def test_a_vague_circle_holds_the_truth(east, north, within):
    assert (
        dist(roughly((east, north), within, Grid.between("25S EU 10 60", "25S EU 34 78")), (east, north)) <= within + 1
    )


async def test_others_see_an_audiences_ring_but_not_a_forces(game):
    await game.play("erin: ring wavering 41 Bn\nerin: ring leans-red Fishers")
    blue, red = await pieces(game, "bob"), await pieces(game, "rita")
    assert (blue["41 Bn"].ring, red["41 Bn"].ring, blue["Fishers"].ring) == (None, "wavering", "leans-red")
    await game.play("erin: ring fleeing 41 Bn known=yes\nerin: ring none Fishers")
    blue = await pieces(game, "bob")
    assert (blue["41 Bn"].ring, blue["Fishers"].ring) == ("fleeing", None)


async def test_each_token_goes_where_its_arrow_points_when_a_turn_opens(game):
    heard = await game.play("""
erin: move 2 Marines toward="Dorn ford"
erin: move Garrison toward=none
erin: move 1 Marines to Talsa
erin: move Ships to Selk
""")
    assert "Next turn it goes to Dorn ford." in heard.text
    before = await pieces(game, "erin")
    await game.play(NEXT_TURN)
    after = await pieces(game, "erin")
    assert [after[name].at for name in ("2 Marines", "Garrison", "Ships")] == [FORD, before["Garrison"].at, SELK]
    assert after["1 Marines"].at == before["1 Marines"].bound_for
    await game.play(NEXT_TURN)
    assert (await pieces(game, "erin"))["Garrison"].at == after["Garrison"].bound_for


async def test_a_false_report_lasts_until_the_storyline_reveals_the_force(game):
    await game.play("erin: reveal PSYOP at=Talsa\nerin: reveal Recon at=Talsa\n" + NEXT_TURN)
    red, truth = await pieces(game, "rita"), await pieces(game, "erin")
    assert (red["PSYOP"].at, red["Recon"].at) == (truth["PSYOP"].at, TALSA)


@pytest.mark.parametrize(("line", "rooms"), [("move Recon to Selk", ["blue"]), ("hide Ships", ["red", "engagement"])])
async def test_control_is_offered_the_boards_that_changed_and_none_is_sent_unasked(game, line, rooms):
    first = len(game.heard)
    answer = await game.host.reception.typed(game.origin("erin"), line)
    await game.host.drain()
    commands = [button.command for button in answer.replies[0].notice.card.buttons]
    assert commands == [*(f"show {room}" for room in rooms), "sketch"]
    assert {message.to for message in game.heard[first:]} == {"room:control"}
    assert len((await game.play(f"erin: {commands[0]}")).to(f"room:{rooms[0]}").kind("board")) == 1
