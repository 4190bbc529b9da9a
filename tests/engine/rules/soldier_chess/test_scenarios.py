import pytest

from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenarios
from bot.offline.simulation import play_out, set_table
from engine.rules.soldier_chess.rules import RULES
from engine.rules.soldier_chess.scenario import Scenario
from engine.rules.soldier_chess.terrain import FEATURES
from tests.engine.rules.soldier_chess.battles import Game, point, shipped

OPEN_FILES = "6k1/7p/8/8/8/8/2p4P/RBQ3K1 w"


def only(condition):
    key = "light" if condition in ("day", "twilight", "night") else "weather"
    return {key: {"turns": 1, "cycle": [condition]}}


@pytest.mark.parametrize(
    ("condition", "armor", "helicopters", "credit"),
    [
        ("day", 7, 5, 0),
        ("twilight", 5, 5, 0),
        ("night", 3, 3, 1),
        ("clear", 7, 5, 0),
        ("rain", 3, 5, 0),
        ("fog", 2, 2, 1),
        ("storm", 7, 0, -1),
        ("snow", 2, 5, -1),
    ],
)
def test_light_and_weather_limit_reach_and_shift_assaults(condition, armor, helicopters, credit):
    game = Game(OPEN_FILES, "combat", situations=only(condition))
    assert len(game.targets("a1")) == armor
    assert len(game.targets("c1") & {"d2", "e3", "f4", "g5", "h6"}) == helicopters
    assert game.credits("Bxc2").get(condition, 0) == credit


def test_the_light_goes_round_by_turns():
    game, seen = Game(situations={"light": {"turns": 2, "cycle": ["day", "night"]}}), []
    for file in "abcde":
        seen += game.field.conditions
        game.moves(f"{file}3 {file}6")
    assert seen == ["day", "day", "night", "night", "day"]


def test_check_is_at_full_range_whatever_the_light():
    assert Game("k7/8/8/8/8/8/8/1R4K1 w", situations=only("night")).moves("Ra1").field.checked("black")


def test_a_battle_position_protects_only_its_owner():
    fen = "7k/7p/8/3r4/8/8/8/K2R4 w"
    assert Game(fen, "combat", situations={"battle_positions": {"white": ["d5"]}}).credits("Rxd5") == {}
    assert Game(fen, "combat", situations={"battle_positions": {"black": ["d5"]}}).credits("Rxd5") == {
        "battle position": -3
    }


def test_reconstitution_returns_the_earliest_loss_to_a_free_home():
    game = Game(situations={"reconstitution": {"turns": 3}}).moves("e4 d5 exd5 Qxd5")
    assert (game.at("e2"), game.at("d7")) == ("P", ".")
    assert game.moves("a3").at("d7") == "p"
    assert game.battle.brigades["black"].lost == []


def test_a_truce_forbids_assaults_and_strikes_until_it_ends():
    game = Game(modules="staff", situations={"truce": {"first_turn": 2, "last_turn": 2}})
    game.plans["black"].targets = [point("Pe5")]
    assert "truce" in game.moves("e4 d5").refused("move exd5")
    assert game.moves("e5").at("e5") == "P"
    assert game.moves("a6 a3").at("e5") == "."


def test_terrain_and_situations_can_be_switched_off():
    play = set_table(RULES, shipped("everything"), [], {"terrain": ["no"], "situations": ["no"]}, "test")
    assert (play.view.field.ground.features, play.view.field.conditions) == ({}, [])


def test_the_everything_scenario_has_everything():
    scenario = shipped("everything")
    assert set(scenario.terrain) == set(FEATURES)
    assert all(value for _, value in scenario.situations)


@pytest.mark.parametrize("name", shipped_scenarios("soldier-chess"))
def test_each_shipped_scenario_plays_to_its_end(name):
    result = play_out(set_table(RULES, shipped(name), ["random", "standard"], {"turns": ["30"]}, name))
    assert (result.refusal, result.play.game.stage) == (None, "over")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("terrain: {hill: [z9]}", "not a square"),
        ("terrain: {hill: [e1]}", "ranks 3 to 6"),
        ("terrain: {hill: [e4], lake: [E4]}", "both hill and lake"),
        ("terrain: {hil: [e4]}", "hill"),
        ("situations: {light: {turns: 0, cycle: [day]}}", "at least 1"),
        ("situations: {weather: {turns: 2, cycle: [hail]}}", "hail"),
        ("situations: {truce: {first_turn: 5, last_turn: 2}}", "before it begins"),
        ("options: {murphey: no}", "Did you mean murphy"),
        ("options: {move-time: 2s}", "at least 10 seconds"),
        ("options: {position: hello}", "FEN"),
        ("options: {position: 8/8/8/8/8/8/8/K7}", "exactly one king"),
        ("options: {position: k7/8/8/8/8/8/8/K8}", "eight ranks of eight"),
        ("options: {position: k6P/8/8/8/8/8/8/K7}", "first or last rank"),
        ("options: {position: k7/8/8/8/8/8/8/K7 w K}", "castling right K"),
        ("options: {position: k7/8/8/8/8/8/8/K7 w - e6}", "crossed e6"),
        ("options: {position: k7/8/8/8/8/8/R7/K7 w}", "cannot be in check"),
    ],
)
def test_a_mistake_in_a_scenario_is_named_with_its_line(text, problem):
    with pytest.raises(ScenarioError, match=f"Line 3.*{problem}"):
        read_scenario(f"rules: soldier-chess\ntitle: Mine\n{text}\n".encode(), Scenario)


def test_an_inject_can_test_each_brigades_combat_power():
    assert RULES.facts(Game().moves("e4 d5 exd5").play) == {"white-power": 39, "black-power": 38}
