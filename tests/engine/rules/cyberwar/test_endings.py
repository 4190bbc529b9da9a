import pytest

from engine.rules.cyberwar.network import SERVERS
from tests.engine.rules.cyberwar.games import Match, sheet


def all_but(*left_out):
    return " ".join(name for name in SERVERS if name not in left_out)


@pytest.mark.parametrize(
    ("red", "green", "winner"),
    [("R1 R2", "G1", "red"), ("R1", sheet("G1", exploits="R1"), "green"), ("R1", "G1", None)],
)
def test_after_the_last_round_most_servers_wins_and_exploits_break_a_tie(red, green, winner):
    match = Match({"red": red, "green": green}, rounds=2)
    match.round()
    assert match.play.game.stage == "running"
    match.round()
    assert match.result()[0] == winner


def test_owning_every_standing_server_wins_at_once():
    match = Match({"red": all_but("G4", "Y4")}, players="2")
    match.round(red="acquire G4")
    assert match.play.game.stage == "running"
    match.round(red="deny Y4")
    assert match.result()[0] == "red"


def test_the_last_side_standing_wins():
    match = Match({"red": "R1 R3 R6 R8 G8 G6 G7 G3 G5"}, players="2")
    match.round(red="deny G1 G2")
    assert "RED has outlasted every other side" in match.result()[1]


def test_two_allies_who_own_every_server_win_together():
    match = Match({"red": all_but("B1"), "blue": "B1"}, alliances=True)
    match.say("blue", "ally red")
    match.round()
    assert match.play.game.stage == "running"
    match.say("red", "ally blue")
    match.round()
    assert "RED and BLUE win" in match.result()[1]


def test_an_alliance_has_two_sides_and_either_can_end_it():
    match = Match(alliances=True)
    for side, other in (("red", "blue"), ("blue", "red"), ("green", "red"), ("red", "green")):
        match.say(side, f"ally {other}")
    assert [match.state.ally_of(side) for side in ("red", "blue", "green")] == ["green", "", "red"]
    match.say("green", "ally none")
    assert match.state.ally_of("red") == ""
    assert "no alliance or offer" in match.refused("red", "ally none")


@pytest.mark.parametrize("options", [{}, {"alliances": True, "players": "2"}])
def test_alliances_need_the_option_and_more_than_two_sides(options):
    assert "without alliances" in Match(**options).refused("red", "ally green")


def test_the_truth_is_controls_until_the_end_and_then_everyones():
    match = Match({"green": "G1"}, rounds=1)
    assert (match.view("red").truth, match.view("erin").truth) == (None, match.state)
    match.round()
    assert match.view("red").truth == match.state
    assert "GREEN owns G1" in match.say("red", "board")


async def test_only_the_sides_that_tie_share_the_draw(table):
    heard = await table.play(
        "erin: new cyberwar players=3 rounds=1\nann: join red\nbob: join blue\ncy: join yellow\nerin: start\n"
        "ann: orders acquire R1 R2; ready\nbob: orders acquire B1 B2; ready\ncy: ready\nrestart\nerin: standings"
    )
    standings = heard.kind("standings").text
    assert standings.count("1 point (1 drawn)") == 2
    assert "cy: 0 points (1 lost)" in standings
    assert "RED and BLUE drew" in standings


def test_a_side_that_is_out_has_lost_a_game_that_the_lead_ends():
    match = Match(players="3")
    match.state.players["blue"].out = True
    match.say("erin", "end")
    assert match.play.game.drawn == ["red", "yellow"]
