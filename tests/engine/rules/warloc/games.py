"""Games of the default scenario held in memory, with any position and any dice.

Each side is played by someone of the same name. Most positions are laid out around 1421, which is open country:
its neighbours, clockwise from north, are 1420, 1521, 1522, 1422, 1322 and 1321.
"""

import copy

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import act
from engine.core.dice import Dice
from engine.core.people import LEAD, Identity
from engine.core.play import Play
from engine.core.refusal import Refusal
from engine.core.table import Game, Table
from engine.rules.warloc import air
from engine.rules.warloc.options import Options
from engine.rules.warloc.rules import RULES
from engine.rules.warloc.state import Aircraft, Sortie, Unit
from renderers.text import card_text

DEFAULT = read_scenario(shipped_scenario("warloc", "default"), RULES.scenario_model)


class Match:
    """It stands in the set-up."""

    def __init__(self, seed="test", scenario=DEFAULT, **options):
        chosen = Options(**options)
        game = Game(rules="warloc", scenario="", sides=["blue", "red"], dice=Dice(seed=seed), state_version=1)
        table = Table(id="test", name="Test", game=game, sites=[])
        self.people = {
            name: table.admit(Identity(platform="test", user=name, name=name)) for name in ("erin", *game.sides)
        }
        self.people["erin"].seats = [LEAD]
        for side in game.sides:
            self.people[side].side = side
        self.play = Play(RULES, table, RULES.set_up(scenario, chosen), scenario, chosen, 0)
        self.heard = []
        self.say("erin", "start")

    @property
    def state(self):
        return self.play.state

    @property
    def moment(self):
        return self.state.round, self.state.side, self.state.phase

    def say(self, name, text, dice=None):
        """All that the command made anyone hear. With `dice`, exactly those must be thrown."""
        play, before, thrown = self.play, copy.deepcopy(self.state), dict(self.play.game.dice.thrown)
        play.notices, play.replies, play.set_dice = [], [], list(dice or ())
        try:
            act(play, self.people[name], text)
        except Refusal:
            play.state = before  # as the host does
            raise
        assert dice is None or (play.set_dice, play.game.dice.thrown) == ([], thrown), "other dice were thrown"
        said = [*play.notices, *(reply.model_copy(update={"to": name}) for reply in play.replies)]
        self.heard += said
        return "\n".join(card_text(notice.card) for notice in said)

    def refused(self, name, text):
        with pytest.raises(Refusal) as refusal:
            self.say(name, text)
        return str(refusal.value)

    def combats(self, name, text, *rolls):
        """Each fight as attacker, defender, table, differential and modifier. A roll is a total of two dice."""
        self.say(name, text, two_dice(*rolls))
        return self.fought()

    def fought(self):
        fights = [fight for notice in self.play.notices for fight in notice.data.get("combats", ())]
        return [tuple(f[key] for key in ("attacker", "defender", "table", "differential", "drm")) for f in fights]

    def skip_to(self, number, side, phase="air"):
        while self.moment != (number, side, phase):
            self.say("erin", "next")

    def view(self, name):
        return RULES.view(self.play, self.people[name].viewer)

    def at(self, key):
        return self.state.units[key].hex

    def steps(self, key):
        piece = self.state.units.get(key) or self.state.aircraft.get(key)
        return 2 - piece.reduced if piece else 0


def two_dice(*rolls):
    return [face for roll in rolls for face in (roll // 2, roll - roll // 2)]


def position(side, phase, pieces, *, out=(), number=2, **options):
    """`ROK5 1421; KPA1 1420 reduced; FS36 sead; FW60 over 1420`: units, planned missions and patrols.

    Both sides also keep a corps far from the fighting, so that neither runs out of units.
    """
    match = Match(**options)
    state, stations = match.state, {}
    state.round, state.side, state.phase, state.moving = number, side, phase, phase in ("move", "combat")
    state.units, state.aircraft, state.tasking, state.due, state.disabled = {}, {}, {}, {}, list(out)
    for key, word, *rest in map(str.split, f"KPA3 0301; ROK8 1029; {pieces}".split(";")):
        if key in DEFAULT.units:
            state.units[key] = Unit(int(word), seen=not options.get("fog"), **dict.fromkeys(rest, True))
        elif word == "over":
            state.aircraft[key], stations[key] = Aircraft(), int(rest[0])
        else:
            state.aircraft[key], state.tasking[key] = Aircraft(), Sortie(word, "".join(rest))
    if phase == "air":
        air.prepare(match.play)
    state.aircraft |= {key: Aircraft(station=at) for key, at in stations.items()}
    return match
