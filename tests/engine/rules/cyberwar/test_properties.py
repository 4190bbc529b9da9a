"""What holds in every game, tried on random positions and the orders of computer players."""

import copy
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.notices import reaches
from engine.core.refusal import Refusal
from engine.rules.cyberwar import computer, menus
from engine.rules.cyberwar.network import DOMAINS, NODES, SERVERS
from engine.rules.cyberwar.rules import RULES
from tests.engine.rules.cyberwar.games import EVERYTHING, Match, sheet

ALL_OPTIONS = {"support": True, "alliances": True, "rebuilding": True}
PROBES = ("acquire", "expel")
FAR_FROM_RED = {name for name in NODES if name[0] in "BGY" and name[1] != "8"}
seeds = st.integers(0, 10**6)
quickly = settings(max_examples=20, deadline=None, derandomize=True)


def crowded(seed):
    """Every side has every effect, most of its own domain, and a few holdings elsewhere."""
    luck, servers = Random(seed), {side: [] for side in DOMAINS}
    for number, name in enumerate(SERVERS):
        if luck.random() < 0.9:
            servers[DOMAINS[number // 8] if luck.random() < 0.8 else luck.choice(DOMAINS)].append(name)
    return {
        side: {
            "servers": {name: luck.randint(1, 4) for name in owned},
            "exploits": [name for name in luck.sample(SERVERS, 6) if name not in owned],
            "research": EVERYTHING,
        }
        for side, owned in servers.items()
    }


def plans(match, seed):
    levels = Random(seed)
    return {
        side: [*map(str, computer.plan(match.view(side).seat, levels.choice(RULES.levels), Random(f"{seed}{side}")))]
        for side in match.state.standing
    }


def outcome(match):
    return match.state, [(notice.to, notice.card) for notice in match.play.notices if notice.kind == "board"]


@quickly
@given(seeds, st.randoms(use_true_random=False))
def test_the_sequence_in_which_orders_arrive_never_matters(seed, shuffler):
    one, other = (Match(crowded(seed), points=14, seed=str(seed), **ALL_OPTIONS) for _ in range(2))
    lines = [(side, order) for side, orders in plans(one, seed).items() for order in orders]
    shuffled = sorted(shuffler.sample(lines, len(lines)), key=lambda line: line[1].startswith("secure"))
    for match, arrivals in ((one, lines), (other, shuffled)):
        match.play.watched = False
        for side, order in arrivals:
            match.say(side, order)
        match.play.watched = True
        for side in DOMAINS if match is one else shuffler.sample(DOMAINS, 6):
            match.say(side, "ready")
    assert one.state.round == 2
    assert outcome(one) == outcome(other)


def experience(match, side):
    """All that a side has heard and can see, and how it is answered about every node."""
    viewer = match.people[side].viewer
    answers = []
    for text in ("status", "board", "draft", "drop 1", *(f"{verb} {name}" for verb in PROBES for name in NODES[::3])):
        try:
            answers.append(match.attempt(side, text))
            if text.split()[0] in PROBES:
                match.attempt(side, "drop all")
        except Refusal as refusal:
            answers.append(str(refusal))
    heard = [notice for notice in match.heard if notice.to == side or reaches(notice.to, viewer)]
    events = [event for event in match.play.events if reaches(event.audience, viewer)]
    view = match.view(side)
    return copy.deepcopy((view, RULES.offers(view), RULES.touch(view), heard, events, answers))


@settings(quickly, max_examples=8)
@given(seeds)
def test_other_sides_drafts_messages_and_alliances_are_secret(seed):
    busy, idle = (Match(crowded(seed), points=12, **ALL_OPTIONS) for _ in range(2))
    for side, orders in plans(busy, seed).items():
        if side != "red":
            busy.say(side, "; ".join(["orders ready", *orders]))
    for side, text in (("blue", "message green Now"), ("blue", "ally green"), ("green", "ally blue")):
        busy.say(side, text)
    assert experience(busy, "red") == experience(idle, "red")


@settings(quickly, max_examples=8)
@given(seeds, seeds)
def test_a_war_out_of_sight_changes_nothing_for_a_side_not_even_its_dice(seed, other_seed):
    def played(seed):
        sheets = {**crowded(seed), "red": sheet("R1 R2 R3 R5 R6"), "purple": sheet("P5:2 R4:3"), "orange": sheet()}
        for side in ("blue", "green", "yellow"):
            sheets[side]["servers"] = {name: 2 for name in sheets[side]["servers"] if name in FAR_FROM_RED}
            sheets[side]["exploits"] = [name for name in sheets[side]["exploits"] if name in FAR_FROM_RED]
        match = Match(sheets, points=12, **ALL_OPTIONS)
        for turn, mine in enumerate(("acquire R4; scan P5", "acquire P5", "analyze")):
            for side, orders in plans(match, seed + turn).items():
                distant = [order for order in orders if not {*order.split()} & ({*NODES} - FAR_FROM_RED)]
                with suppress(Refusal):
                    match.attempt(side, "; ".join(["orders ready", *distant]) if side[0] in "bgy" else "status")
            match.say("red", mine)
            match.say("erin", "next")
        return experience(match, "red")

    assert played(seed) == played(other_seed)


@quickly
@given(st.sets(st.sampled_from(["R1", "R3", "R6", "R8"])), st.integers(1, 4))
def test_intruders_and_unscanned_strengths_are_secret(exploits, strength):
    def played(green):
        match = Match({"red": "R1 R3 R6 R8", "green": green}, players="2")
        match.round(red="secure R8")
        return match.view("red"), [notice for notice in match.heard if notice.to in ("red", "room:red")]

    assert played(sheet(f"R4:{strength} G8", exploits=" ".join(exploits))) == played(sheet("R4"))


def test_a_mask_is_indistinguishable_from_the_real_thing():
    def played(**orders):
        match = Match({"red": "R1 R3 R6 R8", "blue": "B1 B3 B6 B8", "green": "G1 G3 G6 G8"})
        match.round([99], **orders)
        return experience(match, "red")

    assert played(blue="acquire R8") == played(green="manipulate R8 as blue")


WORDS = (
    *(*menus.VERBS, *DOMAINS, "R0", "R1", "R4", "R8", "G8", "P5", "B9", "from", "as", "for", "to", "with", "base"),
    *("2", "x3", "0", "99999999999", "²", "٣", ";", ",", "\n", "+", '"', "offence", "all", "ready", "side=red", "none"),
)
VERBS = (*(verb.verb for verb in RULES.verbs), "next", "status", "board", "menu", "help")


@quickly
@given(seeds)
def test_random_words_from_random_people_never_crash_and_a_refusal_changes_nothing(seed):
    match, luck = Match(crowded(seed), points=9, **ALL_OPTIONS), Random(seed)
    for _ in range(60):
        text = " ".join([luck.choice(VERBS), *luck.choices(WORDS, k=luck.randint(0, 4))])
        before = match.state.model_dump_json()
        try:
            match.attempt(luck.choice(["erin", "red", "red", "green"]), text)
        except Refusal:
            assert match.state.model_dump_json() == before, text


@settings(quickly, max_examples=5)
@given(seeds)
def test_what_a_side_believes_of_its_own_holdings_is_always_true(seed):
    match = Match(crowded(seed), points=15, seed=str(seed), support=True, rebuilding=seed % 2)
    match.play.watched = False
    for turn in range(8):
        for side, orders in plans(match, seed + turn).items():
            match.say(side, "; ".join(["orders ready", *orders]))
        for side in match.state.standing:
            known = match.state.players[side].known
            assert {name for name in SERVERS if name in known and known[name].owner == side} == {
                *match.state.owned(side)
            }
            assert {name for name in known if side in known[name].intruders} == {*match.state.exploited(side)}
            match.state.players[side].points = 15
        assert all(1 <= node.strength <= 4 for node in match.state.nodes.values())
