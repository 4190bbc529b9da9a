"""Any order from anyone at any moment, in a scenario that has everything."""

from random import Random
from typing import get_args

import pytest

from engine.core.refusal import Refusal
from engine.rules.wck.announcing import typed
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.parts import Module
from engine.rules.wck.rules import RULES
from engine.rules.wck.state import State
from engine.rules.wck.tables import RESULTS
from tests.engine.rules.wck.games import Match, unit

AREAS = {
    "n3": {"terrain": "city", "refugees": 1},
    "n5": {"terrain": "tunnels", "contamination": 1},
    "m3": {"port": True, "owner": "blue", "haven": True},
    "m5": {"port": True, "owner": "red"},
    "m4": "mountain",
}
CHANGES = ("steps", "area", "detected", "points", "salvos", "contamination", "refugees")


def force(mark, column, side):
    land, coast, sea = f"n{column}", f"m{column}", f"s{column}"
    units = {
        "tank": unit(f"6B/4C/2D {land} armor division", traits=["nuclear"]),
        "para": unit(f"3C/1D {land}", traits=["airborne"]),
        "chief": unit(f"1C {land} leader", traits=["heroic"]),
        "helo": f"3A {coast} helicopters",
        "scout": f"2A {coast} special-forces",
        "ghost": unit(f"4B {coast} armor", dummy=True, stack="apart"),
        "team": "2A pool special-forces",
        "phib": f"3B/1C {sea} amphibious",
        "marines": f"3A/2A {mark}-phib marines",
        "boat": f"3B/2B {sea} submarine",
        "tlam": unit(f"1C {mark}-phib cruise-missile", range=6, salvos=3, traits=["nuclear", "chemical"]),
        "base": f"2B/2B {coast} base",
        "jet": unit(f"4B/2C {mark}-base fighter", range=2, traits=["refuels"]),
        "hog": "3C/1D - attack",
        "spirit": unit("4A/2A - bomber", traits=["stealth", "nuclear"]),
        "sam": f"2A {land} sam",
        "post": unit(f"2B/2B {land} headquarters", command=f"{side}-hq"),
        "late": unit(f"4C/2C {land}", arrives=2),
    }
    stocks = dict.fromkeys(("rail", "airlift", "transporters", "tankers", "warheads", "suicide_boost"), 1)
    commands = {f"{side}-hq": {"level": [4, 3]}, f"{side}-army": {"type": "ground", "level": 3, "break_point": 80}}
    sheet = {**stocks, "info_ops": 4, "minefields": {sea: 2}, "deploy_in": [land, coast], "commands": commands}
    return {f"{mark}-{key}": given for key, given in units.items()}, sheet


def everything(review):
    (blue, blue_side), (red, red_side) = force("x", 3, "blue"), force("y", 5, "red")
    return Match(
        *(blue, red, AREAS, blue_side, red_side, {"railways": [["n2", "n3", "n4", "n5"]]}),
        modules=list(get_args(Module)),
        weather={"deck": {"good": 4, "rain": 1, "typhoon": 1}, "wind": "west"},
        turns=3,
        options={"review": review},
        phase=None,
        mates=["ann"],
        ask=["air", "shifts", "jamming", "retreats", "screen", "damaged", "sams", "aircraft", "attackers"],
    )


def any_command(match, name, chance):
    view, scenario = match.view(name), match.play.scenario
    words = [*match.state.stacks, *scenario.units, *scenario.commands, *AREAS, "s4", "0", "1", "2", "yes", "no", "cas"]
    if name == "erin":
        correction = f"correct {chance.choice(words)} {chance.choice(CHANGES)} {chance.choice(words[-12:])}"
        return chance.choice([correction] * 8 + [f"overrule {chance.choice(RESULTS)}"] * 3 + ["next"])
    if chance.random() < 0.2:
        return " ".join([chance.choice(RULES.verbs).verb, *chance.choices(words, k=chance.randrange(4))])
    if chance.random() < 0.3 and (buttons := RULES.offers(view)):
        return chance.choice(buttons).command
    for order in chance.sample(ORDERS, len(ORDERS)):
        if legal := list(order.legal(view)):
            extra = chance.choice(["", "", " cas=all", " suicide=yes"]) if order.verb == "attack" else ""
            return chance.choice(["", "", "", "odds "]) + typed(order, chance.choice(legal)) + extra
    return "status"


def check(match):
    state = match.state
    placed = [key for stack in state.stacks.values() for key in stack.units]
    placed += [*state.sites, *state.aboard, *state.pool, *state.plans, *state.salvos]
    assert sorted(placed) == sorted(state.steps), "each unit in play is in exactly one place"
    assert all(stack.units for stack in state.stacks.values())
    assert min([*state.points.values(), *(ledger.chits for ledger in state.ledgers.values())]) >= 0
    assert match.play.game.stage == "over" or match.play.clock.timers, "a clock is always running"


def play_at_random(seed, commands):
    match, chance, accepted = everything(review=seed % 3 == 0), Random(seed), 0
    for _ in range(commands):
        name = chance.choice(["blue", "ann", "red", "red", "erin"])
        text, before = any_command(match, name, chance), match.state.model_dump_json()
        try:
            match.attempt(name, text)
            accepted += 1
        except Refusal:
            assert match.state.model_dump_json() == before, text
        match.play.state = State.model_validate_json(match.state.model_dump_json())
        check(match)
    while match.play.game.stage == "running":
        match.time_out()
    return accepted


@pytest.mark.parametrize("seed", range(2))
def test_nothing_crashes_a_refusal_changes_nothing_and_the_clock_ends_the_game(seed):
    assert play_at_random(seed, 200) > 60
