from engine.rules.iwx.ground import trackers
from engine.rules.iwx.ground.trackers import Ground
from tests.engine.rules.iwx.ground.boards import NEXT_TURN, pictures
from tests.engine.rules.iwx.match import rule
from tests.engine.rules.iwx.small_scenario import GUARDS, MARINES, ROCKETS, scenario


async def figures(table):
    rows = [row for picture in await pictures(table, "erin", "trackers") for row in picture.view["rows"]]
    return {row["name"]: [(reading["now"], reading["change"]) for reading in row["readings"]] for row in rows}


async def test_trackers_start_from_the_scenario_and_show_only_this_turns_change(game):
    await game.play("erin: influence blue Fishers +3\nerin: will red to 8\nerin: will 41 Bn −2\nerin: will Ships by=1")
    now = await figures(game)
    assert now["Fishers"] == [(5, 3), (3, 0)]
    assert [now[name] for name in ("Salvation Council", "41 Bn", "Ships")] == [[(8, -2)], [(9, -2)], [(15, 1)]]
    await game.play(NEXT_TURN)
    assert (await figures(game))["Fishers"] == [(5, 0), (3, 0)]


async def test_a_change_stops_at_the_end_of_the_scale_and_a_figure_beyond_it_is_refused(game):
    await game.play("erin: will Garrison by=-19\nerin: influence red Fishers by=10")
    now = await figures(game)
    assert (now["Garrison"], now["Fishers"][1]) == ([(1, -5)], (10, 7))
    assert "from 1 to 20" in await game.refused("erin: will red to 21")
    assert "either by" in await game.refused("erin: will red by=1 to=3")
    assert "no will to fight" in await game.refused("erin: will Fishers +1")


@rule("3.4.2")
async def test_players_get_a_tracker_only_in_the_engagement_room_with_the_caveats_and_no_secret(game):
    await game.refused("bob: trackers")
    await game.refused("bob: show will")
    heard = await game.play("erin: will Tanks -1 why=Thirst\nerin: hide Fishers\nerin: show will\nerin: show influence")
    assert {message.to for message in heard} == {"reply:erin", "room:control", "room:engagement"}
    will, influence = heard.to("room:engagement")
    assert all("No real staff" in shown.text and "stays in the engagement" in shown.text for shown in (will, influence))
    assert "not the only audiences" in influence.text
    assert "41 Bn" in will.text
    assert not any(secret in will.text + influence.text for secret in ("Tanks", "2 Marines", "Fishers", "Thirst"))


STORY = scenario(
    forces=[MARINES | {"will": 15}, GUARDS | {"label": "G-1", "will": 9}, ROCKETS | {"first_turn": 3, "will": 4}],
    audiences=[{"name": "Traders", "at": "Port", "influence": {"red": 6}}],
)


def test_facts_name_every_figure_even_of_a_force_that_is_not_on_the_board():
    assert trackers.facts(Ground(), STORY) == {
        "blue will": 10,
        "red will": 10,
        "marines will": 15,
        "guards will": 9,
        "g 1 will": 9,
        "rockets will": 4,
        "blue influence": 0,
        "red influence": 6,
        "blue influence traders": 0,
        "red influence traders": 6,
    }


def test_a_campaign_sets_starting_values_within_the_scales():
    ground = Ground()
    carried = {
        "Red will": 25,
        "rockets will": 7,
        "blue influence traders": -1,
        "red influence traders": 2,
        "navy will": 3,
    }
    assert trackers.start_from(ground, STORY, carried) == ["navy will"]
    facts = trackers.facts(ground, STORY)
    assert [facts[name.lower()] for name in list(carried)[:4]] == [20, 7, 0, 2]


def test_namesakes_are_told_apart_by_their_sides():
    twins = scenario(forces=[MARINES | {"will": 15}, MARINES | {"side": "red", "will": 3}])
    facts = trackers.facts(Ground(), twins)
    assert (facts["blue marines will"], facts["red marines will"], "marines will" in facts) == (15, 3, False)
