"""The odds in a draft, against every way that the round's dice can fall."""

from copy import deepcopy
from itertools import pairwise

import pytest

from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import DIE, needs
from engine.rules.cyberwar.odds import forecast
from engine.rules.cyberwar.resolution import Resolution
from tests.engine.rules.cyberwar.games import Match, sheet

# Faces between two of these do the same in any attack of up to 9 against up to 4, so one stands for them all.
STEPS = sorted({1, DIE + 1, *(needs(attack, defence) for attack in range(1, 10) for defence in range(1, 5))})


class AnotherDie(Exception):
    pass


def chance_in_play(state, options, happened, thrown=()):
    faces, nodes = list(thrown), {name: deepcopy(state.nodes[name]) for name in ("G6", "G7", "G8")}
    after = state.model_copy(update={"nodes": state.nodes | nodes, "traces": []})

    def roll(side, why):
        if not faces:
            raise AnotherDie
        return faces.pop(0)

    resolution = Resolution(after, options, roll)
    resolution._close = lambda: None  # it only tidies up, and would spend the drafts
    try:
        resolution.run()
    except AnotherDie:
        return sum(
            (above - face) / DIE * chance_in_play(state, options, happened, (*thrown, face))
            for face, above in pairwise(STEPS)
        )
    return happened(after.nodes["G6"])


@pytest.mark.parametrize(
    ("orders", "kind"),
    [
        ("acquire G6 from G8", "acquire"),
        ("secure G7 x2; acquire G6 from G8 G7", "acquire"),
        ("acquire G6 from G7 with implant", "acquire"),
        ("deny G6 from G7; support G6 from G8", "deny"),
        ("implant G8 from R8; acquire G6 from G8", "acquire"),
        ("deny G8 from R8; acquire G6 from G8 G7", "acquire"),
    ],
)
def test_the_odds_shown_are_those_of_play(orders, kind):
    red = sheet("R1 R3 R6 R8:2 G7", exploits="G8 G6")
    match = Match({"red": red, "green": "G1 G3 G6:3 G8:4"}, players="2", support=True)
    match.say("red", orders)
    draft = Draft(match.view("red").seat)
    shown = int(forecast(draft, draft.aimed_at("G6", kind)[0]).partition("%")[0])
    played = chance_in_play(match.state, match.play.options, lambda node: node.owner != "green")
    assert shown == pytest.approx(100 * played, abs=0.501)
