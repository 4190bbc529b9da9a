"""An IWX game held in memory, which plays the same scripts as the host at a fraction of the cost."""

from functools import cache
from pathlib import Path

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.script.reading import Say, SetDice, Wait, read_script
from bot.script.session import DEFAULT_START, Message, identity
from engine.core import machine, notices
from engine.core.common.asking import verb_called
from engine.core.common.setting_up import New, options_for
from engine.core.dice import Dice
from engine.core.fields import specs_of
from engine.core.parser import read_values, split_verb
from engine.core.people import LEAD, Viewer
from engine.core.play import Play, Records, Setting
from engine.core.refusal import Refusal
from engine.core.table import Game, Table
from engine.rules.iwx.rules import RULES
from renderers.text import card_text
from tests.scripted import Heard

rule = pytest.mark.rule
"""Names the rows of the manual's table of rules that a test covers."""
VERBS = machine.verbs_of(RULES)


@cache
def scenario(name):
    return read_scenario(shipped_scenario("iwx", name), RULES.scenario_model)


class Match:
    """The script begins with `new iwx`. A refusal is raised, and changes nothing."""

    def __init__(self, script, seed="test"):
        first, _, rest = script.strip().partition("\n")
        lead, _, given = first.partition(": new iwx")
        values = read_values(f"iwx {given}", [*New.specs(None), *specs_of(RULES.options_model)])
        story, pace = scenario(values.pop("scenario", ["default"])[0]), values.pop("pace", ["live"])[0]
        del values["rules"]
        options = options_for(RULES, story, values)
        game = Game(rules="iwx", scenario="", pace=pace, sides=["blue", "red"], dice=Dice(seed=seed), state_version=1)
        table = Table(id="test", name="Test", game=game, sites=[])
        table.admit(identity(lead)).seats = [LEAD]
        self.game = Play(RULES, table, RULES.set_up(story, options), story, options, DEFAULT_START, watched=False)
        self.heard, self.events, self.cards = Heard(), [], []
        self.play(rest)

    @property
    def state(self):
        return self.game.state

    def play(self, script):
        """Play it, and return what was sent meanwhile."""
        first = len(self.heard)
        for step in read_script(script, Path.cwd()) if script.strip() else ():
            match step:
                case Say():
                    self.say(step.person, step.text)
                case Wait():
                    self.wait(step.seconds)
                case SetDice():
                    self.game.set_dice += step.faces
        heard = Heard(self.heard[first:])
        assert not heard.kind("refusal"), heard.kind("refusal").text
        return heard

    def refused(self, line):
        with pytest.raises(Refusal) as refusal:
            self.play(line)
        return str(refusal.value)

    def status(self, name):
        return self.play(f"{name}: status").data[0]

    def say(self, name, text, filled=None, **how):
        """`filled` are a form's values, and `how` is for `machine.perform`."""
        game, (word, rest) = self.game, split_verb(text)
        before = game.table.model_dump_json(), game.state.model_dump_json(), game.options, list(game.set_dice)
        person = game.table.find(identity(name))
        game.actor = person.viewer if person else Viewer(seated=False)
        mentioned = {word: identity(word) for word in rest.replace("=", " ").split() if word.isalpha()}
        game.setting = Setting(identity(name), mentioned=mentioned, verbs=VERBS)
        game.records = Records(events=self.events)
        try:
            verb = verb_called(word, VERBS)
            machine.perform(game, verb, {**read_values(rest, verb.specs(game)), **(filled or {})}, **how)
        except Refusal:
            game.table, game.state = Table.model_validate_json(before[0]), game.state.model_validate_json(before[1])
            game.options, game.set_dice = before[2:]
            game.notices, game.replies, game.events = [], [], []
            raise
        self._collect(name)

    def wait(self, seconds):
        game, until = self.game, self.game.now + seconds
        while (alarm := game.clock.next_alarm()) and alarm.at <= until:
            game.now, game.actor = alarm.at, Viewer()
            machine.ring(game, alarm)
            self._collect("")
        game.now = until

    def _collect(self, speaker):
        game = self.game
        for notice in (one for one in (*game.replies, *game.notices) if not one.quiet):
            person = notices.person_of(notice.to)
            to = f"dm:{game.table.name_of(person)}" if person else notice.to.replace("reply", f"reply:{speaker}")
            self.heard.append(Message(game.now, to, notice.kind, card_text(notice.card), [], notice.data))
            self.cards.append((to, notice.card))
        self.events += game.events
        game.notices, game.replies, game.events = [], [], []
        game.table.live_cards = [live for live in game.table.live_cards if game.is_open(live.until)]
