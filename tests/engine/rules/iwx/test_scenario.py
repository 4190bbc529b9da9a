import pytest
from pydantic import ValidationError

from engine.rules.iwx.scenario import Brief, Scenario
from tests.engine.rules.iwx.small_scenario import GUARDS, MAP, MARINES, scenario


def faults(**changes):
    with pytest.raises(ValidationError) as caught:
        scenario(**changes)
    return {error["loc"]: error["msg"] for error in caught.value.errors()}


def test_a_scenario_survives_being_stored():
    assert Scenario.model_validate_json(scenario().model_dump_json()) == scenario()


def test_every_turn_has_a_brief_and_samples_for_both_sides():
    turn = scenario(turns=[{"title": "One", "briefs": {"red": {"task": "Hold."}}}], forces=[]).turns[0]
    assert turn.briefs == {"blue": Brief(), "red": Brief(task="Hold.")}
    assert turn.samples == {"blue": [], "red": []}


def test_a_game_that_outlasts_its_scenario_stays_in_the_last_turn():
    assert [scenario().turn(number).title for number in (0, 1, 3, 9)] == ["One", "One", "Three", "Three"]


def test_every_unknown_place_is_reported_where_it_is_with_a_suggestion():
    found = faults(forces=[MARINES | {"at": "Hil Town"}, GUARDS | {"moves": {2: "99 99"}}])
    assert found["forces", 0, "at"].endswith("Did you mean “Hill Town”?")
    assert "off the map" in found["forces", 1, "moves", 2]


def test_a_road_through_an_unknown_place_is_refused():
    found = faults(map=MAP | {"lines": [{"path": ["Port", "Atlantis"]}]})
    assert list(found) == [("map", "lines", 0, "path", 1)]


def test_a_bad_place_is_reported_once_however_much_uses_it():
    places = [{"name": "Port", "at": "by the sea"}, *MAP["places"][1:]]
    assert faults(map=MAP | {"places": places}) == {
        ("map", "places", 0, "at"): "“by the sea” is not a grid reference, such as EU 220 690."
    }


def test_a_bad_corner_is_named():
    assert list(faults(map=MAP | {"northeast": "34 78"})) == [("map", "northeast")]


def test_two_places_cannot_share_a_name():
    places = [*MAP["places"], {"name": "The Docks", "at": "15 65"}]
    assert "Two places" in faults(map=MAP | {"places": places})["map", "places", 3, "name"]


def test_forces_may_share_a_name_only_across_sides():
    assert len(scenario(forces=[MARINES, GUARDS | {"name": "Marines"}]).forces) == 2
    assert "Two forces" in faults(forces=[MARINES, MARINES])["forces", 1, "name"]


@pytest.mark.parametrize("change", [{"known_from": 4}, {"first_turn": 4}, {"moves": {5: "Port"}}])
def test_a_force_cannot_name_a_turn_that_there_is_not(change):
    assert "the scenario's last is 3" in next(iter(faults(forces=[MARINES | change]).values()))


def test_a_force_cannot_leave_before_it_arrives():
    assert list(faults(forces=[MARINES | {"first_turn": 3, "last_turn": 2}])) == [("forces", 0, "last_turn")]


def test_both_sides_are_needed():
    assert faults(sides={"blue": {"name": "Coalition"}}) == {("sides",): "The side “red” is missing."}
