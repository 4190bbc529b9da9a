"""Games held in memory, with any units and any dice. Each side is played by someone of the same name.

The map is a grid, so each area has the neighbours beside, above and below it:

    n1 n2 n3 n4 n5 n6 n7     land
    m1 m2 m3 m4 m5 m6 m7     land
    s1 s2 s3 s4 s5 s6 s7     littoral sea
    o1 o2 o3 o4 o5 o6 o7     ocean
"""

import re

import pytest

from bot.offline.simulation import act
from engine.core import machine
from engine.core.dice import Dice
from engine.core.people import LEAD, Identity, Viewer
from engine.core.play import Play
from engine.core.refusal import Refusal
from engine.core.table import Game, Table
from engine.rules.wck import victory
from engine.rules.wck.game import Game as Kit
from engine.rules.wck.rules import RULES
from engine.rules.wck.scenario import Scenario
from engine.rules.wck.state import Options, Standing
from renderers.text import card_text

ROWS = {"n": "clear", "m": "clear", "s": "littoral", "o": "ocean"}
SEQUENCE = ["red-raids", "blue-raids", "blue-air", "red-air", "blue-operations", "red-operations", "reconstitution"]
QUIET = {"air": "never", "shifts": "never", "jamming": "never", "retreats": "auto"}


def unit(words, **more):
    """`6A/4A n1 armor division`: steps, and then any of place, kind and size. A dash leaves one out."""
    given = dict(zip(("steps", "at", "kind", "size"), words.split(), strict=False))
    return {**{key: word for key, word in given.items() if word != "-"}, "steps": given["steps"].split("/"), **more}


def sheet(blue=None, red=None, areas=None, blue_side=None, red_side=None, lines=None, **top):
    """A scenario as its file would hold it. A side with no units gets one in a far corner."""
    grid = {
        f"{row}{column}": {"at": [column * 10 - 5, down * 10 + 5], "terrain": terrain}
        for down, (row, terrain) in enumerate(ROWS.items())
        for column in range(1, 8)
    }
    for key, change in (areas or {}).items():
        grid[key] |= {"terrain": change} if isinstance(change, str) else change
    forces = {"blue": (blue or {"rear": "1C n1"}, blue_side), "red": (red or {"depot": "1C n7"}, red_side)}
    sides = {
        side: {
            "commands": {f"{side}-hq": {"level": 4}},
            "units": {key: unit(given) if isinstance(given, str) else given for key, given in units.items()},
            **(more or {}),
        }
        for side, (units, more) in forces.items()
    }
    chart = {"width": 70, "height": 40, "areas": grid, **(lines or {})}
    return {"rules": "wck", "title": "Test", "turns": 5, "sequence": SEQUENCE, "map": chart, "sides": sides, **top}


def level(number, side="blue"):
    return {"commands": {f"{side}-hq": {"level": number}}}


class Match:
    """It stands at the first `phase`. Nobody is asked anything but the kinds of interrupt in `ask`."""

    def __init__(self, *given, phase="blue-operations", ask=(), options=None, mates=(), scenario=None, **more):
        scenario, chosen = scenario or Scenario.model_validate(sheet(*given, **more)), Options(**options or {})
        game = Game(rules="wck", scenario="", sides=["blue", "red"], dice=Dice(seed="test"), state_version=1)
        table = Table(id="test", name="Test", game=game, sites=[])
        names = ("erin", "blue", "red", *mates)
        self.people = {name: table.admit(Identity(platform="test", user=name, name=name)) for name in names}
        self.people["erin"].seats = [LEAD]
        for name in names[1:]:
            self.people[name].side = "red" if name == "red" else "blue"
        self.play = Play(RULES, table, RULES.set_up(scenario, chosen), scenario, chosen, 0)
        for ledger in self.state.ledgers.values():
            ledger.standing = Standing(**QUIET | dict.fromkeys(ask, "ask"))
        self.heard = []
        self.attempt("erin", "start")
        if phase and self.state.phase != phase:
            self.until(phase)

    @property
    def state(self):
        return self.play.state

    def attempt(self, name, text):
        """Everything that was said. In the text, `@tank` stands for the stack that the unit `tank` is in."""
        self.play.notices, self.play.replies = [], []
        act(self.play, self.people[name], re.sub(r"@([\w-]+)", lambda found: self.stack(found[1]).id, text))
        return self._listen(name)

    def _listen(self, name):
        sent = [*self.play.notices, *(reply.model_copy(update={"to": name}) for reply in self.play.replies)]
        self.heard += sent
        return "\n".join(card_text(notice.card) for notice in sent if notice.kind != "panel")

    def say(self, name, text, *dice):
        """Carry it out with exactly these dice."""
        self.play.set_dice, thrown = list(dice), dict(self.play.game.dice.thrown)
        words = self.attempt(name, text)
        assert (self.play.set_dice, self.play.game.dice.thrown) == ([], thrown), f"other dice were thrown:\n{words}"
        return words

    def refused(self, name, text):
        before = self.state.model_dump()
        with pytest.raises(Refusal) as refusal:
            self.attempt(name, text)
        assert self.state.model_dump() == before
        return str(refusal.value)

    def until(self, phase, *dice):
        """The lead presses Next until this phase comes round, or the game ends."""
        self.play.set_dice = list(dice)
        words = self.attempt("erin", "next")
        while self.state.phase != phase and self.play.game.stage == "running":
            words += self.attempt("erin", "next")
        assert not self.play.set_dice
        return words

    def time_out(self):
        self.play.notices, self.play.replies, self.play.actor = [], [], Viewer()
        while (alarm := self.play.clock.next_alarm()).seconds_left:
            machine.ring(self.play, alarm)
        self.play.now = alarm.at
        machine.ring(self.play, alarm)
        return self._listen("")

    def view(self, name):
        return RULES.view(self.play, self.people[name].viewer)

    def stack(self, key):
        return Kit(self.play).stack_with(key)

    def where(self, key):
        return stack.area if (stack := self.stack(key)) else None

    def steps(self, key):
        return self.state.steps.get(key, 0)

    def points(self, key="blue-hq"):
        return self.state.points[key]

    def holder(self, area, name="erin"):
        return self.view(name).holders.get(area)

    def score(self, side):
        return sum(victory.score(Kit(self.play), side).values())

    def result(self):
        (notice,) = [notice for notice in self.heard if notice.kind == "result"]
        return notice.data["winner"], card_text(notice.card)
