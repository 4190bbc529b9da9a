"""Games through the real verbs with nothing stored, and with the cards of the test's choosing."""

from functools import cache

import pytest

from bot.files.scenarios import read_scenario, shipped_scenario
from bot.offline.simulation import act, set_table
from engine.core.refusal import Refusal
from engine.rules.soldier_chess.assault import assault_in
from engine.rules.soldier_chess.deck import FULL_DECK, face_of
from engine.rules.soldier_chess.notation import readings
from engine.rules.soldier_chess.rules import RULES
from engine.rules.soldier_chess.scenario import MODULES, Scenario
from engine.rules.soldier_chess.state import Plan, Point
from engine.rules.soldier_chess.units import SQUARES
from engine.rules.soldier_chess.view import field_of
from renderers.text import card_text

CARDS = {face_of(card): card for card in FULL_DECK}
WINS, LOSES = ("A♠", "2♣"), ("2♦", "A♥")
START = "erin: new soldier-chess {}\nalice: join white\nbob: join black\nerin: start\n"


@cache
def shipped(name):
    return read_scenario(shipped_scenario("soldier-chess", name), Scenario)


def point(text, status="set"):
    """`Nf6`."""
    return Point(kind=text[0], square=SQUARES.index(text[1:]), status=status)


class Game:
    """Only the modules named are on, and both plans start empty."""

    def __init__(self, fen="", modules="", *, ground=None, situations=None, **options):
        on = {*modules.split(), *(["terrain"] if ground else []), *(["situations"] if situations else [])}
        given = {name: ["yes" if name in on else "no"] for name in MODULES}
        given |= {name: [str(value)] for name, value in {"position": fen, **options}.items()}
        scenario = Scenario(rules="soldier-chess", title="Test", terrain=ground or {}, situations=situations or {})
        self.play = set_table(RULES, scenario, ["random", "random"], given, "test")
        if "staff" in on:
            self.do("ready", "white").do("ready", "black")
            self.play.state.plans = {side: Plan(ready=True) for side in ("white", "black")}

    @property
    def field(self):
        return field_of(self.play)

    @property
    def battle(self):
        return self.play.state.battle

    @property
    def plans(self):
        return self.play.state.plans

    @property
    def over(self):
        return self.play.game.stage == "over"

    @property
    def said(self):
        return "\n".join(card_text(notice.card) for notice in [*self.play.notices, *self.play.replies])

    def at(self, square):
        return self.battle.position.board[SQUARES.index(square)]

    def person(self, side):
        return self.play.table.people[self.play.table.team(side)[0]]

    def view(self, side):
        return RULES.view(self.play, self.person(side).viewer)

    def do(self, command, side=None, cards=()):
        for heard in (self.play.notices, self.play.replies, self.play.events):
            heard.clear()
        deck = list(self.battle.deck)
        for face in cards:
            self.play.set_dice.append(deck.index(CARDS[face]) + 1)
            deck.remove(CARDS[face])
        act(self.play, self.person(side or self.battle.side), command)
        return self

    def moves(self, text):
        for move in text.split():
            self.do(f"move {move}")
        return self

    def refused(self, command, side=None):
        before = self.play.state.model_dump_json()
        with pytest.raises(Refusal) as refusal:
            self.do(command, side)
        assert self.play.state.model_dump_json() == before
        return str(refusal.value)

    def targets(self, square):
        return {SQUARES[move.target] for move in self.field.moves() if SQUARES[move.origin] == square}

    def credits(self, text, raid=False):
        (move,) = readings(text, self.field.position, [move for move in self.field.moves() if move.raid == raid])
        return dict(assault_in(self.field, move).credits)
