"""Games held in memory, with any position and any dice. Each side is played by someone of the same name."""

import pytest

from bot.offline.simulation import act
from engine.core.dice import Dice
from engine.core.machine import NeedsForm
from engine.core.notices import SPEAKER
from engine.core.people import LEAD, Identity
from engine.core.play import Play
from engine.core.refusal import Refusal
from engine.core.table import Game, Table
from engine.rules.cyberwar.rules import RULES
from engine.rules.cyberwar.scenario import Options, Scenario
from renderers.text import card_text

EVERYTHING = {"defence": 8, "offence": 8, "exploitation": 8}


def sheet(servers="", exploits="", research=EVERYTHING):
    """`R1 R3:2` owns R1 at strength 1 and R3 at strength 2."""
    strengths = {name: int(strength or 1) for name, _, strength in (word.partition(":") for word in servers.split())}
    return {"servers": strengths, "exploits": exploits.split(), "research": research}


class Match:
    def __init__(self, sheets=None, points=20, seed="test", **options):
        sides = {side: sheet(given) if isinstance(given, str) else given for side, given in (sheets or {}).items()}
        scenario = Scenario(rules="cyberwar", title="Test", opening_points=points, sides=sides)
        chosen = Options(**options)
        game = Game(rules="cyberwar", scenario="", sides=chosen.sides, dice=Dice(seed=seed), state_version=1)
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

    def attempt(self, name, text):
        """The replies."""
        self.play.notices, self.play.replies = [], []
        act(self.play, self.people[name], text)
        self.heard += [*self.play.notices, *(reply.model_copy(update={"to": name}) for reply in self.play.replies)]
        return [reply for reply in self.play.replies if reply.to == SPEAKER]

    def say(self, name, text):
        replies = self.attempt(name, text)
        words = "\n".join(card_text(reply.card) for reply in replies)
        assert all(reply.kind != "refusal" for reply in replies), words
        return words

    def refused(self, name, text):
        before = self.state.model_dump()
        with pytest.raises(Refusal) as refusal:
            self.attempt(name, text)
        assert self.state.model_dump() == before
        return str(refusal.value)

    def menus(self, name, verb):
        with pytest.raises(NeedsForm) as asked:
            self.attempt(name, verb)
        return {
            field.name: {choice.value: choice.label for choice in field.choices} for field in asked.value.form.fields
        }

    def round(self, dice=(), points=None, **orders):
        """Resolve a round with exactly these dice, and return each room's report. `points` sets the next budgets."""
        for side, text in orders.items():
            self.say(side, text)
        self.play.set_dice, thrown = list(dice), dict(self.play.game.dice.thrown)
        self.say("erin", "next")
        assert (self.play.set_dice, self.play.game.dice.thrown) == ([], thrown), "another number of dice was thrown"
        for player in self.state.players.values() if points else ():
            player.points = points
        boards = [notice for notice in self.play.notices if notice.kind == "board"]
        return {
            board.to.removeprefix("room:"): card_text(board.card.model_copy(update={"pictures": []}))
            for board in boards
        }

    def view(self, name):
        return RULES.view(self.play, self.people[name].viewer)

    def sees(self, side, name):
        return self.view(side).seat.player.known.get(name)

    def owner(self, name):
        return self.state.nodes[name].owner

    def draft(self, side):
        return [str(order) for order in self.state.players[side].draft]

    def points(self, side):
        return self.state.players[side].points

    def result(self):
        (notice,) = [notice for notice in self.heard if notice.kind == "result"]
        return notice.data["winner"], card_text(notice.card)
