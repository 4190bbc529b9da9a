"""Rule 7, and giving moves by message."""

import pytest

from tests.engine.rules.warloc.games import DEFAULT, position, two_dice


def moved(match, side, order):
    match.say(side, f"move {order}")
    return match.state.moves[side][-1]


def test_2_3_1_a_unit_spends_no_more_than_its_allowance_over_all_its_legs():
    match = position("blue", "move", "ROK5 1421")
    assert "costs at least 8, and ROK5 has 6 movement points (rule 7.3)" in match.refused("blue", "move ROK5 1417")
    match.say("blue", "move ROK5 1420; ROK5 1421; ROK5 1422")
    assert "has 0 movement points" in match.refused("blue", "move ROK5 1421")


def test_7_1_units_neither_stack_nor_pass_through_each_other():
    match = position("blue", "move", "ROK5 1421; ROK6 1420")
    assert "units do not stack (rule 7.1)" in match.refused("blue", "move ROK5 1420")
    assert 1420 not in moved(match, "blue", "ROK5 1419").path
    match = position("blue", "move", "ROK5 2319; ROK6 2318")
    assert "cannot pass through ROK6 at 2318 (rule 7.1)" in match.refused("blue", "move ROK5 2315")


def test_7_2_1_no_unit_enters_an_enemys_hex():
    assert "(rule 7.2.1)" in position("blue", "move", "ROK7 1421; KPA1 1420").refused("blue", "move ROK7 1420")


def test_7_2_1_entering_a_zone_of_control_ends_the_move():
    match = position("blue", "move", "ROK7 2317; KPA1 2320")
    assert "KPA1's zone of control at 2319 (rule 7.2.1)" in match.refused("blue", "move ROK7 2422")
    match.say("blue", "move ROK7 2319")
    assert "can go no further" in match.refused("blue", "move ROK7 2318")


def test_7_2_1_a_unit_may_leave_a_zone_and_the_path_found_keeps_out_of_it():
    match = position("blue", "move", "ROK7 1422; KPA1 1421")
    move = moved(match, "blue", "ROK7 1519")
    assert (match.at("ROK7"), {1420, 1521, 1522, 1322, 1321} & {*move.path}) == (1519, set())


@pytest.mark.parametrize(
    ("start", "end", "cost"),
    [
        pytest.param(1220, 1221, 1, id="road into a city"),
        pytest.param(1421, 1420, 2, id="clear"),
        pytest.param(1417, 1416, 4, id="mountain"),
        pytest.param(1121, 1221, 3, id="city"),
        pytest.param(1215, 1214, 2, id="barrier"),
        pytest.param(1120, 1220, 2, id="onto a road"),
        pytest.param(1117, 1216, 2, id="between roads that do not join"),
    ],
)
def test_7_3_the_terrain_effects_chart(start, end, cost):
    assert moved(position("blue", "move", f"ROK5 {start}"), "blue", f"ROK5 {end}").cost == cost


def test_7_3_no_unit_enters_water_or_leaves_the_map():
    match = position("blue", "move", "ROK5 0919")
    assert "is water" in match.refused("blue", "move ROK5 0819")
    assert "off the map" in match.refused("blue", "move ROK5 2630")


def test_7_3_1_installations_have_the_printed_defence_values():
    assert {name: place.defence for name, place in DEFAULT.installations.items()} == {
        **dict.fromkeys(["Seoul", "Pyongyang"], 7),
        **dict.fromkeys(["Pohang", "Wonsan", "Osan", "Hwangju"], 5),
        **dict.fromkeys(["Daejeon", "Nampho"], 4),
        **dict.fromkeys(["Wonju", "Sariwon"], 3),
    }


def test_7_3_1_1_an_installation_is_held_by_whoever_entered_it_last():
    match = position("red", "move", "T820 1425; ROK7 1228")
    assert "T820 takes Daejeon" in match.say("red", "move T820 1426; T820 1422; done")
    assert match.view("blue").allowance("ROK7") == 9
    match.skip_to(3, "blue", "move")
    assert match.state.captured == ["Daejeon"]
    match.say("blue", "move ROK7 Daejeon")
    assert match.state.captured == []


def test_7_3_2_1_the_barrier_halts_red_and_not_blue():
    red = position("red", "move", "T820 1409")
    assert "the barrier at 1411 (rule 7.3.2.1)" in red.refused("red", "move T820 Cheorwon")
    assert moved(red, "red", "T820 toward Cheorwon").path == (1409, 1410, 1411)
    assert "can go no further" in red.refused("red", "move T820 1412")
    assert moved(position("blue", "move", "ROK7 1412"), "blue", "ROK7 1409").cost == 3


def test_7_4_1_the_cheapest_path_is_taken_to_the_nearest_hex_of_a_town():
    move = moved(position("blue", "move", "ROK7 1324"), "blue", "ROK7 Seoul")
    assert (move.path, move.cost) == ((1324, 1323, 1222, 1221, 1220, 1219), 5)


def test_a_units_card_lists_exactly_the_hexes_that_it_can_move_to():
    match = position("blue", "move", "ROK5 1421; ROK6 1422; KPA1 1419")
    match.say("blue", "unit ROK5")
    shown = dict(match.play.replies[0].card.pictures[0].view["reach"])
    assert len(shown) > 15
    for at in (at for at in DEFAULT.chart.land if 10 <= at // 100 <= 18 and 16 <= at % 100 <= 26):
        if at in shown:
            assert moved(match, "blue", f"ROK5 {at}").cost == shown[at]
            match.say("blue", "takeback")
        else:
            match.refused("blue", f"move ROK5 {at}")


@pytest.mark.parametrize(
    "text",
    [
        "move ROK5 1420; ROK7 Suwon",
        "MOVE rok5 to 1420, rok-7 to SUWON",
        "move ROK5 1420\nmove ROK7 1221",
        "move ROK5 to=1420; ROK7 -> Suwon",
        "move ROK5 → 1420\nROK7: Suwon;",
        "move ROK 5th Corps to 1420; ROK 7 Suwon",
    ],
)
def test_moves_are_read_as_people_type_them(text):
    match = position("blue", "move", "ROK5 1421; ROK7 1324")
    match.say("blue", text)
    assert (match.at("ROK5"), match.at("ROK7")) == (1420, 1221)


def test_one_bad_order_is_named_and_none_is_carried_out():
    match = position("blue", "move", "ROK5 1421; ROK7 1324")
    why = match.refused("blue", "move ROK5 1420; ROK7 Suwan; done")
    assert ("Order 2" in why, "Did you mean Suwon" in why, "None of the 2" in why) == (True, True, True)


def test_moves_can_be_taken_back_with_what_they_captured_until_a_die_is_rolled():
    match = position("red", "move", "T820 1425; KPA1 1419; ROK5 1421; KPA2 1422")
    before = match.state.model_dump()
    match.say("red", "move T820 Daejeon; KPA1 1420")
    match.say("red", "takeback all")
    assert match.state.model_dump() == before
    assert "Nothing has moved" in match.refused("red", "takeback")
    match.say("red", "move KPA1 1420")
    match.say("red", "attack KPA1 ROK5", two_dice(2))
    assert "A die has been rolled" in match.refused("red", "takeback")
    assert "Movement ended" in match.refused("red", "move T820 Daejeon")


def test_under_fog_a_hidden_zone_stops_a_move_for_good_and_holds_back_the_orders_after_it():
    match = position("red", "move", "T820 2317; KPA1 1420; ROK5 2320", fog=True)
    assert "ROK5" not in match.view("red").units
    assert "were not carried out: move KPA1 1421" in match.say("red", "move T820 2320; KPA1 1421; done")
    assert (match.at("T820"), match.at("KPA1"), match.state.phase) == (2319, 1420, "move")
    assert set(match.view("red").units_of("blue")) | set(match.view("blue").units_of("red")) == {"ROK5", "T820"}
    assert "revealed something" in match.refused("red", "takeback")


def test_under_fog_a_move_that_finds_nothing_stands_until_every_enemy_is_in_sight():
    match = position("red", "move", "T820 2317; KPA1 1420; ROK5 2320", fog=True)
    assert "Take back" not in match.say("red", "move KPA1 1421")
    assert "where a hidden enemy is not" in match.refused("red", "takeback")
    del match.state.units["ROK8"]  # which leaves ROK5 the only one to find
    match.say("red", "move T820 2320")
    match.say("red", "move KPA1 1422")
    match.say("red", "takeback all")
    assert (match.at("KPA1"), match.at("T820")) == (1421, 2319)


def test_under_fog_a_gun_gives_itself_away_and_a_hidden_unit_is_no_target():
    match = position("red", "fires", "ART620 1412; ROK5 1421", fog=True)
    assert "cannot see ROK5" in match.refused("red", "fire ART620 ROK5")
    assert match.refused("red", "fire ART620 1421") == match.refused("red", "fire ART620 1420").replace("1420", "1421")
    match.say("red", "fire ART620 Wonju")
    assert set(match.view("blue").units_of("red")) == {"ART620"}
