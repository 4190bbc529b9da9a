from collections import Counter
from random import Random

import pytest

from bot.offline.simulation import play_out, set_table
from engine.rules.warloc import hexes, movement
from engine.rules.warloc.computer import flying, manoeuvre, raids, standard, worth
from engine.rules.warloc.rules import RULES
from engine.rules.warloc.state import Sortie
from tests.engine.rules.warloc.games import DEFAULT, Match, position


def winner(levels, seed, **options):
    result = play_out(set_table(RULES, DEFAULT, levels, {name: [value] for name, value in options.items()}, str(seed)))
    assert (result.refusal, result.play.game.stage) == (None, "over")
    return result.play.game.winner


@pytest.mark.parametrize("options", [{}, {"fog": "yes", "choices": "auto"}])
def test_standard_beats_random_from_either_seat_with_no_refused_move(options):
    assert winner(["standard", "random"], 1, **options) == "blue"
    assert winner(["random", "standard"], 1, **options) == "red"


def test_standard_takes_a_win_and_closes_the_door_on_one():
    red = position("red", "move", "T820 1215; ROK5 1421")
    red.say("red", *RULES.think(red.view("red"), "standard", Random(1)))
    assert red.play.game.winner == "red"
    blue = position("blue", "move", "T820 1215; ROK5 1220; ROK6 1120; ROK7 1221; US2 1222")
    blue.say("blue", *RULES.think(blue.view("blue"), "standard", Random(1)))
    blue.skip_to(3, "red", "move")
    assert set(DEFAULT.chart.objective.hexes).isdisjoint(movement.reach(blue.view("red"), "T820").costs)


def test_random_picks_uniformly_among_a_units_attacks_and_none():
    view, luck = position("red", "combat", "T820 1420; ROK5 1421; ROK6 1419").view("red"), Random(1)
    picks = Counter(RULES.think(view, "random", luck)[0] for _ in range(600))
    assert len(picks) == 3
    assert all(160 < count < 240 for count in picks.values())


@pytest.mark.parametrize(("levels", "options"), [(["strong", "gentle"], {}), (["gentle", "strong"], {"fog": "yes"})])
def test_strong_beats_gentle_from_either_seat_with_no_refused_move(levels, options):
    assert winner(levels, 1, **options) == ["blue", "red"][levels.index("strong")]


def test_strong_closes_the_way_in_and_plays_the_same_for_the_same_seed():
    match = position("blue", "move", "T820 1215; M806 1016; ROK5 1220; ROK6 1120; ROK7 1221; US2 1222")
    orders = RULES.think(match.view("blue"), "strong", Random(1))
    assert orders == RULES.think(match.view("blue"), "strong", Random(1))
    match.say("blue", *orders)
    match.skip_to(3, "red", "move")
    for key in ("T820", "M806"):
        assert set(DEFAULT.chart.objective.hexes).isdisjoint(movement.reach(match.view("red"), key).costs)


@pytest.mark.parametrize("level", ["gentle", "standard", "strong"])
def test_each_level_varies_its_opening(level):
    match = Match()
    match.skip_to(1, "red", "move")
    assert len({RULES.think(match.view("red"), level, Random(seed))[0] for seed in range(3)}) > 1


def test_a_stand_in_leaves_a_late_players_set_up_alone():
    match = Match()
    assert RULES.stand_in(match.play, match.people["red"].id) == ["done"]


def test_reds_guns_run_for_an_objective_that_nobody_guards():
    match = position("red", "move", "ART620 1014")
    match.state.units.pop("ROK8")
    match.say("red", *RULES.think(match.view("red"), "standard", Random(1)))
    assert DEFAULT.chart.to_objective[match.at("ART620")] < DEFAULT.chart.to_objective[1014]


def test_missiles_fire_before_guns_and_the_first_aims_at_the_hub():
    shots = list(standard.shots(Match().view("red"), "red"))
    assert shots[0] == "SRF2 Daejeon"
    assert shots[1].startswith("SRF1")


def test_a_unit_moves_to_where_it_cuts_off_its_targets_retreat():
    view = position("red", "move", "T820 1222; M806 1120; ROK5 1121").view("red")
    alone = position("red", "move", "T820 1222; ROK5 1121").view("red")
    assert manoeuvre.scorer(view, "T820")(1122) > manoeuvre.scorer(alone, "T820")(1122)


def test_a_garrison_steps_across_to_a_hex_of_the_objective_that_its_relief_cannot_reach():
    match = position("blue", "move", "T820 1018; US3 1118; CAP3A 1218; US2 1219; ROK3 1319 reduced")
    match.say("blue", *RULES.think(match.view("blue"), "standard", Random(1)))
    assert {match.at(key) for key in ("US3", "CAP3A", "US2", "ROK3")} == set(DEFAULT.chart.objective.hexes)


@pytest.mark.parametrize(("port", "key", "last"), [("Wonsan", "PLA38", 7), ("Pohang", "US3", 4)])
def test_a_port_is_worth_hitting_only_while_a_delay_keeps_somebody_from_the_fighting(port, key, last):
    match = Match()
    match.state.due = {key: last}
    assert worth.step(match.view("red"), port) > 0
    match.state.due = {key: last + 1}
    assert worth.step(match.view("red"), port) == 0


def test_a_gun_moves_under_its_air_defence():
    match = position("red", "move", "ART620 0811; SAM1 0510; ROK5 1114")
    match.say("red", *RULES.think(match.view("red"), "standard", Random(1)))
    assert match.at("ART620") in hexes.neighbours(match.at("SAM1"))


def test_strong_keeps_a_battery_busy_so_that_a_bomber_reaches_the_port_behind_it():
    match = position("blue", "air", "SAM3 1303; SRF1 1509; FS58 attack; BS11 interdiction")
    match.state.due = dict.fromkeys(["PLA1", "PLA26", "PLA38", "PLA39"], 6)
    assert raids.sorties(match.view("blue"), "blue") == {
        "FS58": Sortie("sead", "SAM3"),
        "BS11": Sortie("interdiction", "Wonsan"),
    }
    assert flying.sorties(match.view("blue"), "blue")["BS11"].target != "Wonsan"


def test_gentle_leaves_units_behind_but_not_one_that_can_win():
    far, near = (position("red", "move", f"T820 {at}; ROK5 1421").view("red") for at in ("0507", "1215"))
    assert {"T820" in RULES.think(far, "gentle", Random(seed))[0] for seed in range(6)} == {True, False}
    assert all("T820" in RULES.think(near, "gentle", Random(seed))[0] for seed in range(6))
