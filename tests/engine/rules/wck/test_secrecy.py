"""Two games that differ only in RED's secrets look the same to BLUE, until the rules reveal the difference."""

from random import Random

import pytest

from engine.core.people import Viewer
from engine.core.refusal import Refusal
from engine.rules.wck.announcing import typed
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.rules import RULES
from tests.engine.rules.wck.games import Match, unit

BLUE = {
    "tank": "6A/4A n1 armor",
    "inf": "4B/2B m2",
    "ship": "4B/2B s1 warship",
    "jet": "4A/2A - fighter",
    "team": "2A pool special-forces",
}
OPEN = {"line": "4C/2C n3", "mig": "3B - fighter", "sam": "2C n3 sam"}
STRONG = {
    "first": "6B/3B n7 armor",
    "second": "4C m7",
    "hidden": "9A m7 armor",
    "phib": "2C o7 amphibious",
    "marines": "3A phib marines",
    "scud": unit("1C n7 ballistic-missile", range=9),
}
HOLLOW = {"phib": "2C o7 amphibious", "second": "4C m7", "first": unit("6B n7 armor", dummy=True)}
PROBES = ("detect hidden", "attack b1 r2", "strike r2", "strike hidden", "infoop psyop second", "move b1 n7", "forces")


def twin(secrets, mines, mission):
    return Match(
        BLUE,
        {**OPEN, **secrets},
        blue_side={"info_ops": 1},
        red_side={"minefields": mines, "mission": mission},
        modules=["dummies", "mines", "information-operations"],
        phase=None,
        ask=["air", "shifts", "retreats"],
    )


def twins():
    return twin(STRONG, {"s6": 4, "s7": 0}, "Attack."), twin(HOLLOW, {"s6": 0, "s7": 1}, "Bluff.")


def legal(match, name):
    view = match.view(name)
    return [typed(order, words) for order in ORDERS for words in order.legal(view)]


def known_to_blue(match):
    views = [match.view("blue"), RULES.view(match.play, Viewer())]
    notices = [notice for notice in match.heard if notice.to in ("room:engagement", "room:blue", "blue")]
    events = [event for event in match.play.events if event.audience in ("room:engagement", "room:blue")]
    match.heard, match.play.events = [], []
    boards = [(RULES.board(view), RULES.touch(view)) for view in views]
    return views, boards, RULES.offers(views[0]), notices, events


def revealed(match):
    stacks = [match.stack(key) for key in ("first", "second", "phib")]
    return match.state.ledgers["red"].mines_found or any(stack is None or stack.detected for stack in stacks)


def answer(match, text):
    try:
        return match.attempt("blue", text if text == "forces" else f"odds {text}")
    except Refusal as refusal:
        return str(refusal)


@pytest.mark.parametrize("seed", range(4))
def test_blue_cannot_tell_a_dummy_from_armor_or_a_full_stack_from_a_thin_one(seed):
    games, chance, compared = twins(), Random(seed), 0
    while not any(map(revealed, games)) and games[0].play.game.stage == "running" and compared < 40:
        assert answer(games[0], probe := PROBES[compared % len(PROBES)]) == answer(games[1], probe)
        assert known_to_blue(games[0]) == known_to_blue(games[1])
        compared += 1
        name = "blue" if games[0].people["blue"].id in games[0].view("blue").waiting_for else "red"
        # A forced march shows how many units a stack has, so RED does not risk one.
        orders = [text for text in legal(games[0], name) if not (name == "red" and text.startswith("march"))]
        shared = [text for text in orders if text in legal(games[1], name)]
        assert name == "red" or shared == orders
        verb = chance.choice(sorted({text.split()[0] for text in shared}))
        text = chance.choice([text for text in shared if text.startswith(verb)])
        for game in games:
            game.attempt(name, text)
    assert compared > 8


def test_the_comparison_sees_the_difference_once_it_is_detected():
    games = twins()
    for game in games:
        game.until("blue-operations")
        game.heard, game.play.events = [], []
        game.say("blue", "detect @first", 1)
    same = [first == second for first, second in zip(*map(known_to_blue, games), strict=True)]
    assert same[:2] + same[3:] == [False] * 4


def test_what_red_does_in_secret_sends_blue_nothing():
    match = twins()[0]
    before = known_to_blue(match)[:3]
    for text in ("mine s6 1", "split @second hidden", "standing air=always", "done"):
        match.say("red", text)
    assert known_to_blue(match) == (*before, [], [])


def test_a_correction_to_an_undetected_unit_is_told_only_to_its_side():
    match = Match(BLUE)
    match.heard = []
    match.say("erin", "correct tank steps 1 Breakdowns")
    assert [notice.to for notice in match.heard if notice.kind == "overrule"] == ["room:blue"]
