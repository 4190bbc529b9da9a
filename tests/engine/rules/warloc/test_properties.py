"""What holds in every game, tried on the orders of computer players and on nonsense."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from engine.core.machine import NeedsForm
from engine.core.notices import reaches
from engine.core.refusal import Refusal
from engine.rules.warloc import hexes, tasking
from engine.rules.warloc.chart import ENEMY, SIDES
from engine.rules.warloc.missions import MISSIONS
from engine.rules.warloc.rules import RULES
from engine.rules.warloc.state import State
from tests.engine.rules.warloc.games import DEFAULT, Match

seeds, sides = st.integers(0, 10**6), st.sampled_from(SIDES)
quickly = settings(max_examples=5, deadline=None, phases=[Phase.generate], derandomize=True)


def step(match, luck):
    """One command from whoever is awaited."""
    side = match.view("erin").awaited()[0][0]
    (text,) = RULES.think(match.view(side), luck.choice(RULES.levels), luck)
    match.say(side, text)


def midgame(seed, steps, **options):
    match, luck = Match(str(seed), **options), Random(seed)
    match.play.watched = False
    for _ in range(steps):
        if match.play.game.stage == "running":
            step(match, luck)
    match.play.watched = True
    return match


def check_the_ground(state):
    stood = [unit.hex for unit in state.units.values()]
    assert len(set(stood)) == len(stood)
    assert DEFAULT.chart.land.issuperset(stood)
    for move in (*state.moves["blue"], *state.moves["red"]):
        assert DEFAULT.chart.land.issuperset(move.path)
        assert all(end in hexes.neighbours(start) for start, end in pairwise(move.path))


@quickly
@given(seeds, st.booleans(), st.sampled_from(["step", "outright"]))
def test_units_keep_off_water_and_off_each_other_and_never_regain_a_step(seed, fog, elimination):
    match, luck = Match(str(seed), fog=fog, elimination=elimination), Random(seed)
    match.play.watched = False
    while match.play.game.stage == "running":
        steps = {key: match.steps(key) for key in (*DEFAULT.units, *DEFAULT.aircraft) if key not in match.state.due}
        step(match, luck)
        check_the_ground(match.state)
        assert all(match.steps(key) <= before for key, before in steps.items())
    assert State.model_validate_json(match.state.model_dump_json()) == match.state


def experience(match, side):
    """All that a side has heard and can see, and how it is answered about each of the enemy's counters."""
    viewer, enemy, answers = match.people[side].viewer, DEFAULT.force(ENEMY[side]), []
    ours = next(iter(match.view(side).units_of(side)))
    asked = ["status", "board all", "odds", *(f"{verb} {ENEMY[side]}" for verb in ("ato", "units"))]
    for key in (counter.id for counter in (*enemy.aircraft, *enemy.units[::3])):
        asked += [f"unit {key}", f"odds {key} {ours}", f"odds {ours} {key}", f"plan {key} none", f"board {key}"]
    for text in asked:
        try:
            answers.append(match.say(side, text))
        except Refusal as refusal:
            answers.append(str(refusal))
    heard = [notice for notice in match.heard if notice.to == side or reaches(notice.to, viewer)]
    # A card's key is a random id.
    heard = [notice.model_copy(update={"key": ""}) for notice in heard]
    events = [event for event in match.play.events if reaches(event.audience, viewer)]
    view = match.view(side)
    return view, RULES.offers(view), RULES.touch(view), heard, events, answers


def plan_at_random(match, side, seed):
    view, luck = match.view(side), Random(seed)
    for key in tasking.plannable(view, side):
        order = f"plan {key} {luck.choice([*tasking.missions_of(view, key), 'none'])}"
        match.say(side, order)
        with suppress(Refusal):
            match.say(side, f"{order} {luck.choice(sorted(view.units))}")


@quickly
@given(seeds, sides, st.integers(0, 2))
def test_a_tasking_order_is_secret_until_it_is_flown(seed, side, number):
    def played(plan_seed):
        match = Match()
        if number:
            match.play.watched = False
            match.skip_to(number, side, "plan")
            match.play.watched = True
        plan_at_random(match, side, plan_seed)
        match.say(side, "done")
        match.skip_to(number + 1, side)
        match.say(side, "suggest")
        return experience(match, ENEMY[side]), match.state.tasking

    (one, first_order), (other, second_order) = played(seed), played(seed + 1)
    assert first_order != second_order
    assert one == other


@quickly
@given(seeds, sides)
def test_a_set_up_is_secret_until_both_sides_are_ready(seed, side):
    busy, idle = Match(), Match()
    busy.say(side, *RULES.think(busy.view(side), "random", Random(seed)))
    busy.say(side, "place FS35 1220" if side == "blue" else "place FW35 0506")
    assert busy.state.units != idle.state.units
    assert experience(busy, ENEMY[side]) == experience(idle, ENEMY[side])


@quickly
@given(seeds)
def test_under_fog_where_hidden_units_stand_and_move_is_secret(seed):
    def played(luck):
        match, rear = Match(fog=True), sorted(at for at in DEFAULT.chart.land if at % 100 < 8 and at // 100 < 15)
        for key, at in zip(match.view("red").units_of("red"), luck.sample(rear, 30), strict=False):
            match.state.units[key] = replace(match.state.units[key], hex=at)
        match.skip_to(1, "red", "move")
        for key in match.view("red").units_of("red"):
            with suppress(Refusal):
                match.say("red", f"move {key} toward {luck.choice(rear)}")
        assert match.state.moves["red"]
        match.skip_to(1, "blue", "move")
        match.say("blue", "move ROK5 1212")
        return experience(match, "blue")

    assert played(Random(seed)) == played(Random(seed + 1))


WORDS = (
    *(*DEFAULT.units, *DEFAULT.aircraft, *MISSIONS, *SIDES, "Seoul", "Osan", "Hwangju", "1113", "1214", "0101", "9999"),
    *("toward", "to", "done", "none", "all", "hold", "advance", "turn", "air", ";", ",", "\n", '"', "²²²²", "٣٣٣", "→"),
)
VERBS = (*(verb.verb for verb in RULES.verbs), "next", "status", "help")


@settings(quickly, max_examples=6)
@given(seeds, st.integers(0, 25), st.booleans())
def test_random_words_from_random_people_never_crash(seed, steps, fog):
    match, luck = midgame(seed, steps, fog=fog), Random(seed)
    for _ in range(150):
        text = " ".join([luck.choice(VERBS), *luck.choices(WORDS, k=luck.randint(0, 3))])
        with suppress(Refusal):
            match.say(luck.choice(["erin", "red", "blue", match.state.side, match.state.side]), text)
        check_the_ground(match.state)


@quickly
@given(seeds, st.integers(0, 30), st.booleans())
def test_no_button_leads_to_a_refusal(seed, steps, fog):
    match, luck, buttons = midgame(seed, steps, fog=fog), Random(seed), []
    for _ in range(60):
        if match.play.game.stage == "over":
            break
        side = match.view("erin").awaited()[0][0]
        button = luck.choice(
            [one for one in buttons if match.play.is_open(one.prompt)] or RULES.offers(match.view(side))
        )
        with suppress(NeedsForm):
            match.say(side, button.command)
        replies = [reply.card for reply in match.play.replies if not match.state.decision]
        buttons = [one for content in replies for one in content.buttons] if match.state.side == side else []
        assert all(len(content.buttons) <= 25 for content in replies)
        assert all(len(one.command) <= 50 for one in buttons)
