"""A monkey that taps whatever the board offers meets no refusal and no dead end."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random

import pytest

from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import read_scenario, shipped_scenario
from bot.host.ledger import awaited_computers
from bot.offline.simulation import set_table
from engine.core import machine
from engine.core.common.asking import verb_called
from engine.core.parser import read_values, split_verb
from engine.core.people import CONTROL, Viewer, eyes_of
from engine.core.touch import Tap, Touch, choice, filled_in, merged, orders_in
from engine.rules.soldier_chess.units import SQUARES
from engine.rules.wck.announcing import typed
from engine.rules.wck.orders import ORDERS
from tests.engine.rules.iwx import games
from tests.engine.rules.wck.games import Match

ENDINGS = ("done", "ready", "pass")
MOST_STEPS = 5000


@cache
def scenario(rules, name):
    return read_scenario(shipped_scenario(rules, name), CATALOGUE.rules(rules).scenario_model)


def begin(rules, name="default", seed=0, sides=2, **options):
    given = {option.replace("_", "-"): [str(value)] for option, value in options.items()}
    return set_table(CATALOGUE.rules(rules), scenario(rules, name), ["random"] * sides, given, str(seed))


def touch_for(play, viewer):
    return play.rules.touch(play.rules.view(play, viewer))


def awaited(play):
    return play.table.people[awaited_computers(play)[0]]


def give(play, person, text, prompt="", form=False):
    """As the host does for a tap. Returns the verb."""
    play.actor, play.replies = person.viewer, []
    word, rest = split_verb(text)
    verb = verb_called(word, machine.verbs_of(play.rules))
    with suppress(*[machine.NeedsForm] * form):
        machine.perform(play, verb, read_values(rest, verb.specs(play)), prompt=prompt, form=form)
    assert "refusal" not in [reply.kind for reply in play.replies], text
    return verb.verb


def check_that_no_two_spots_lie_together(taps, layout):
    boxes = Counter(layout.spots[spot].box for tap in taps for spot in tap.spots if spot in layout.spots)
    assert [box for box, count in boxes.items() if count > 1] == []


def tap_at_random(touch, layout, luck):
    """Each step's taps are equally likely, however many spots they have, so that rare orders come up."""
    taps, path = touch.taps, []
    while True:
        check_that_no_two_spots_lie_together(taps, layout)
        tap = luck.choice(taps)
        path.append(luck.choice(tap.spots))
        if tap.command:
            return filled_in(tap.command, path), tap.form
        taps = tap.then


def monkey(play, luck, patience):
    """Plays to the end, and returns the verbs that it gave by tapping. It ends a phase once in `patience` steps."""
    tapped, layouts = set(), {}
    for _ in range(MOST_STEPS):
        if play.game.stage == "over":
            return tapped
        person = awaited(play)
        view = play.rules.view(play, person.viewer)
        touch = play.rules.touch(view)
        assert touch.hint, "whoever is awaited is told what to do"
        assert touch.first or not touch.advice, f"the board cannot point at {touch.advice}"
        moves = ("fly", "shift", "commit", "lose", "analyze", "pay", *ENDINGS)
        buttons = [
            button
            for button in play.rules.offers(view)
            if (verb := split_verb(button.command)[0]) in moves and verb not in touch.verbs and "…" not in button.label
        ]
        assert touch.taps or buttons, f"a dead end at {touch.prompt}"
        if buttons and (not touch.taps or luck.random() < 1 / patience):
            button = luck.choice(buttons)
            give(play, person, button.command, button.prompt)
            continue
        # Where things are changes little within a turn, and takes longer to work out than a move.
        if (key := (person.side, play.rules.turn(play.state))) not in layouts:
            layouts[key] = CATALOGUE.lay_out(touch.picture or play.rules.board(view))
        now = CATALOGUE.lay_out(touch.picture) if play.rules.name == "warloc" else layouts[key]
        text, form = tap_at_random(touch, now, luck)
        tapped.add(give(play, person, text, touch.prompt, form))
    raise AssertionError("The game did not end.")


QUICK = [
    ("soldier-chess", "everything", {"turns": 12}, {"move", "order", "target", "decision-point"}),
    ("cyberwar", "default", {"rounds": 8, "support": "yes"}, {"acquire", "secure", "scan", "research", "drop"}),
    ("warloc", "default", {"rounds": 2, "fog": "yes"}, {"place", "plan", "fly", "fire", "move"}),
    ("wck", "default", {"turns": 3}, {"allocate", "move", "march", "attack", "detect"}),
]
THOROUGH = [
    ("soldier-chess", "everything", {"turns": 80}, {"move", "order", "target", "decision-point"}),
    ("cyberwar", "default", {"rounds": 30, "support": "yes", "rebuilding": "yes", "sides": 3},
     {"exploit", "manipulate", "deny", "implant", "expel", "support"}),
    ("warloc", "default", {"rounds": 5}, {"attack", "retreat", "advance", "hold"}),
    ("wck", "korea", {"turns": 2}, {"raid", "launch", "infoop", "insert", "strike", "mine", "screen"}),
    ("wck", "default", {}, {"retreat", "rebuild", "attack"}),
]  # fmt: skip


@pytest.mark.parametrize(
    ("rules", "name", "options", "verbs", "seeds"),
    [*((*case, 1) for case in QUICK), *(pytest.param(*case, 3, marks=pytest.mark.long) for case in THOROUGH)],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_monkey_taps_each_game_to_its_end_and_meets_no_refusal(rules, name, options, verbs, seeds):
    tapped = [monkey(begin(rules, name, seed, **options), Random(seed), patience=9) for seed in range(seeds)]
    assert verbs - set().union(*tapped) == set()


@pytest.mark.parametrize("rules", ["soldier-chess", "cyberwar", "warloc", "wck"])
def test_a_game_opens_with_its_goal_and_soon_points_at_a_move_that_is_taken(rules):
    play = begin(rules)
    assert touch_for(play, awaited(play).viewer).goal
    for _ in range(6):
        person = awaited(play)
        if (touch := touch_for(play, person.viewer)).first:
            break
        give(play, person, "ready" if rules == "soldier-chess" else "done")
    assert 1 <= len(touch.first) <= 3
    give(play, person, touch.advice, touch.prompt)
    assert touch_for(play, person.viewer).advice != touch.advice
    for onlooker in (Viewer(), eyes_of(CONTROL)):
        assert touch_for(play, onlooker).taps == []


def test_a_node_that_cannot_be_acquired_says_why():
    play = begin("cyberwar", sides=6)
    red = awaited(play)
    assert touch_for(play, red.viewer).why_not == {}
    for order in ("acquire R1", "secure R1 x2"):
        give(play, red, order)
    assert touch_for(play, red.viewer).why_not == {
        "R2": "You cannot acquire R2. It costs 1 point, and you have 0 left."
    }


def test_a_unit_that_cannot_move_says_why():
    play = begin("soldier-chess", "first-battle")
    view = play.rules.view(play, awaited(play).viewer)
    view.field.brigade.friction.halted.append(SQUARES.index("e2"))
    why_not = play.rules.touch(view).why_not
    assert "halted" in why_not["e2"] and "no legal move" in why_not["a1"] and "d2" not in why_not


def test_every_chess_move_is_two_taps_and_an_assault_shows_its_odds():
    play = begin("soldier-chess", "first-battle", position="4k3/1P6/8/3p4/4P3/2N5/8/4K3 w - - 0 1")
    touch = touch_for(play, awaited(play).viewer)
    orders = {order.command: order for order in orders_in(touch.taps)}
    assert len(orders) == len(play.rules.view(play, awaited(play).viewer).field.moves())
    assert orders["move e4e5"].spots == ("e4", "e5")
    assert (orders["move e4d5"].spots, orders["move e4d5"].last.mark[-1]) == (("e4", "d5"), "%")
    assert orders["move c3d5 raid=yes"].spots == ("c3", "d5", "Raid")
    assert orders["move b7b8q"].spots[:2] == ("b7", "b8")


@pytest.mark.parametrize(
    ("rules", "name", "side", "own", "theirs"),
    [
        ("soldier-chess", "default", "black", "e8", "e1"),
        ("cyberwar", "default", "red", "R0", "G0"),
        ("cyberwar", "default", "green", "G0", "R0"),
        ("warloc", "default", "red", "0504", "1218"),
        ("warloc", "default", "blue", "1218", "0504"),
        ("wck", "korea", "red", "pyongyang", "seoul"),
        ("wck", "korea", "blue", "seoul", "pyongyang"),
    ],
)
def test_a_players_own_side_is_at_the_bottom(rules, name, side, own, theirs):
    play = begin(rules, name)
    view = play.rules.view(play, eyes_of(side))
    spots = CATALOGUE.lay_out(play.rules.touch(view).picture or play.rules.board(view)).spots
    assert spots[own].box[1] > spots[theirs].box[1]


def test_no_stack_of_the_kit_covers_another_or_the_name_of_an_area():
    play = begin("wck", "korea")
    boxes = [spot.box for spot in CATALOGUE.lay_out(touch_for(play, eyes_of(CONTROL)).picture).spots.values()]
    middles = [(left + width / 2, top + height / 2) for left, top, width, height in boxes]
    for one, other in combinations(range(len(boxes)), 2):
        (left, top, width, height), (x, y) = boxes[one], middles[other]
        assert not (left < x < left + width and top < y < top + height)


@pytest.mark.parametrize("phase", ["set-up", "blue-operations", "reconstitution"])
def test_every_legal_order_of_the_kit_can_be_tapped(phase):
    blue = {"tank": "6A n1", "inf": "4B n1", "phib": "2C o1 amphibious", "team": "2A pool special-forces"}
    match = Match(blue, {"line": "4C n2"}, blue_side={"deploy_in": ["n1", "m1"]}, phase=phase)
    view = match.view("blue")
    legal = {typed(order, words) for order in ORDERS for words in order.legal(view)}
    assert len(legal) > 1
    assert legal - {order.command for order in orders_in(match.play.rules.touch(view).taps)} == {"done"}


@pytest.mark.parametrize("rules", ["iwx", "matrix"])
async def test_control_alone_can_put_each_token_on_any_place_or_point(table, rules):
    await table.play(f"erin: new {rules}")
    play = await games.look(table)
    assert [touch_for(play, viewer) for viewer in (eyes_of(play.game.sides[0]), Viewer())] == [None, None]
    layout, touch = CATALOGUE.lay_out(play.board(eyes_of(CONTROL))), touch_for(play, eyes_of(CONTROL))
    assert len(touch.taps) == len(play.rules.view(play, eyes_of(CONTROL)).ground.tokens)
    assert [tap.spots for tap in touch.taps if tap.spots[0] not in layout.spots] == []
    assert (layout.place(0, 0), CATALOGUE.lay_out(play.board(Viewer())).spots) == (None, {})
    for tap in touch.taps[::3]:
        move, name = tap.then[0], tap.spots[0]
        heard = await table.play(f"erin: {filled_in(move.command, [name, move.spots[0]])}")
        assert [data["change"] for data in heard.kind("token").data] == ["move"]
    await table.play(f"erin: {filled_in(move.command, [name, layout.place(300, 400)])}")
    left, top, width, height = CATALOGUE.lay_out((await games.look(table)).board(eyes_of(CONTROL))).spots[name].box
    assert (left + width / 2, top + height / 2) == pytest.approx((300, 400), abs=3)


def test_orders_that_begin_alike_share_their_taps_and_one_that_leads_nowhere_is_dropped():
    rows = [
        [Tap(["a"]), Tap(["b", "c"], command="go {0} {1}")],
        [Tap(["a"]), choice("Dig", command="dig")],
        [Tap(["z"])],
    ]
    touch = Touch(merged(rows), advice="go a c")
    assert [tap.spots for tap in touch.taps] == [["a"]]
    assert [order.command for order in orders_in(touch.taps)] == ["go a b", "go a c", "dig"]
    assert touch.first == ("a", "c")
