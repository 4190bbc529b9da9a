"""Random values for any verb, read from its declaration, and right often enough to get past its checks."""

import re

from engine.core.common.seating import control_seats
from engine.core.grammar.quotes import quote
from engine.core.people import CONTROL, eyes_of

MARK = re.compile(r"zq\d+qz")
"""Each free text has a mark of its own, by which it can be followed."""
_ODD = ("", " ", "0", "-1", "999999", "none", "all", "=1+1", "<@1>", "“x”", "🎲", "a" * 200, "1e9", "٣", "#p1", ",")
_TIMES = ("10m", "2d", "18:00", "tomorrow 9:00", "friday", "turn 2", "turn 1 step 2 +5m", "Europe/Paris", "22:00-07:00")


class Babble:
    def __init__(self, chance):
        self.chance = chance
        self.marks = 0
        self._people, self._seats, self._offered, self._on_the_board = [], [], ["1"], ["1"]

    def learn(self, play, people, buttons):
        """The names of things: whatever is on control's board or on a button."""
        board = play.rules.board(play.rules.view(play, eyes_of(CONTROL))).model_dump_json()
        named = re.findall(r'"([\w-]{1,16})"(?!:)', board + play.state.model_dump_json())
        self._on_the_board = sorted({"1", *named})
        self._offered = ["1", *(word for button in buttons for word in button.command.split()[1:])]
        self._people = list(people)
        self._seats = [*play.game.sides * 4, *control_seats(play), "observer", "all", "computer"]

    def value(self, spec):
        pick = self.chance.choice
        if self.chance.random() < 0.04:
            return pick(_ODD)
        if spec.choices:
            return pick(spec.choices).value
        match spec.kind:
            case "number":
                low = spec.low or 0
                return str(pick([low, spec.high or 3, self.chance.randint(low, min(spec.high or 6, low + 6))]))
            case "flag":
                return pick(["yes", "no"])
            case "duration":
                return pick(["1s", "90s", "5m", "2h", "3d", "90d"])
            case "person":
                return pick(self._people)
            case "text" | "long" if self.chance.random() < 0.7:
                self.marks += 1
                return f"words zq{self.marks}qz"
        return pick(pick([self._seats, self._offered, self._offered, self._on_the_board, self._on_the_board, _TIMES]))

    def values(self, specs):
        share = self.chance.choice([0.1, 0.3, 0.7])
        return {
            spec.name: [self.value(spec) for _ in range(self.chance.randint(1, 3) if spec.many else 1)]
            for spec in specs
            if spec.kind != "file" and self.chance.random() < (0.97 if spec.required else share)
        }

    def command(self, verb, play):
        values = self.values(verb.specs(play))
        return " ".join([verb.verb, *(f"{name}={quote(text)}" for name in values for text in values[name])])
