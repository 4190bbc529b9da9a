"""The odds that a player is shown, against what every throw of the dice does to the counters."""

import re
from collections import Counter
from itertools import product

import pytest

from bot.offline.simulation import act
from renderers.text import card_text
from tests.engine.rules.warloc.games import position, two_dice

TWO_DICE = [(two_dice(total), (6 - abs(total - 7)) / 36) for total in range(2, 13)]
ONE_DIE = [([face], 1 / 6) for face in range(1, 7)]


def every_throw(match, command, throws):
    """Each throw's chance, with the state before it. The match holds the state after it."""
    before = match.state.model_copy(deep=True)
    match.play.watched = False
    for dice, chance in throws:
        match.play.state = before.model_copy(deep=True)
        match.play.set_dice = list(dice)
        act(match.play, match.people[before.side], command)
        yield chance, before


def fate(before, after, key):
    old, new = ({**state.units, **state.aircraft}.get(key) for state in (before, after))
    if old is None:
        return "is disabled" if key in after.disabled else None
    changes = {"reduced": "loses a step", "hex": "retreats", "disrupted": "is disrupted", "station": "is driven home"}
    changed = (said for name, said in changes.items() if getattr(old, name, None) != getattr(new, name, None))
    return next(changed, None) if new else "is destroyed"


@pytest.mark.parametrize("elimination", ["step", "outright"])
@pytest.mark.parametrize(
    ("phase", "pieces", "order"),
    [
        ("combat", "T820 1420; ROK5 1421", "attack T820 ROK5"),
        ("combat", "T820 1420 reduced; ROK5 1421 reduced", "attack T820 ROK5"),
        ("combat", "M806 1420; KPA1 1423; KPA2 1522; KPA4 1322; ROK5 1421", "attack M806 ROK5"),
        ("combat", "T820 0914; ROK5 0915; ROK6 1012", "attack T820 ROK5"),
        ("fires", "ART620 1418; ARTKD 0302; ROK5 1421 reduced disrupted", "fire ART620 ROK5"),
        ("fires", "SRF1 1418; ARTKD 0302", "fire SRF1 Osan"),
        ("air", "FW55 interdiction; ROK5 1219 reduced", "fly FW55 ROK5"),
        ("air", "FW57 sead; PAT1 1421 disrupted", "fly FW57 PAT1"),
    ],
)
def test_each_outcome_is_as_likely_as_it_is_said_to_be(phase, pieces, order, elimination):
    match = position("red", phase, pieces, out=["Daejeon"], elimination=elimination)
    verb, key, target = order.split()
    match.say("red", f"odds {key} {target}")
    said = card_text(match.play.replies[0].card)
    shown = re.search(r" v \d.*?: (.*?%)\.", said, re.DOTALL)[1].replace("\n", " ")
    played = Counter()
    command = {"attack": f"{order} hold", "fire": order, "fly": f"{order}; done"}[verb]
    for chance, before in every_throw(match, command, ONE_DIE if key == "ART620" else TWO_DICE):
        fates = {each: fate(before, match.state, each) for each in (key, target)}
        if (decision := match.state.decision) and decision.kind == "retreat":
            fates[decision.unit] = "retreats"
        told = " and ".join(f"{each} {what}" for each, what in fates.items() if what) or "no effect"
        played["both lose a step" if told.count("loses a step") == 2 else told] += chance
    assert set(shown.split(", ")) == {f"{what} {chance:.0%}" for what, chance in played.items()}


@pytest.mark.parametrize("defence", ["PAT2 1522", "FS35 over 1522", "PAT2 1028"])
def test_a_sorties_chance_to_hit_counts_the_defenders_in_its_way(defence):
    match = position("red", "air", f"FW57 interdiction; ART210 1421; {defence}")
    shown = re.search(r"(\d+%) to hit", match.say("red", "fly FW57 ART210"))[1]
    throws = [(first + second, one * other) for (first, one), (second, other) in product(TWO_DICE, repeat=2)]
    throws = throws if defence == "PAT2 1522" else TWO_DICE
    hits = (chance for chance, before in every_throw(match, "done", throws) if fate(before, match.state, "ART210"))
    assert shown == f"{sum(hits):.0%}"
