"""Changing how well the computer plays."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import card
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.levels import level_choices, level_of
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.ruleset import AnyRules
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END, Hints, Verb

ALL = "all"


def _computers(play: AnyPlay) -> list[Person]:
    """In a rehearsal, the computer moves for every side but the one that is being played."""
    return [person for person in play.table.people.values() if person.side and (person.is_computer or play.table.solo)]


def _their_sides(play: AnyPlay) -> list[str]:
    return [side for side in play.game.sides if any(person.side == side for person in _computers(play))]


class Level(Verb):
    """Set how well the computer plays, on one side or on all: `gentle`, `standard`, `strong` or `random`."""

    verb = "level"
    heading = "Computer's level"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    level: Annotated[str, Arg("Level", kind="word", bare=True)]
    side: Annotated[str, Arg("Side", kind="word", bare=True)] = ALL

    @classmethod
    def offered(cls, rules: AnyRules) -> bool:
        return bool(rules.levels)

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(_computers(play))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sides = [Choice(value=side, label=play.game.called(side)) for side in _their_sides(play)]
        return Hints(
            choices={"level": level_choices(play.rules), "side": [Choice(value=ALL, label="Every computer"), *sides]},
            values={"level": [level_of(play.rules, person) for person in _computers(play)[:1]]},
            only=[] if len(sides) > 1 else ["level"],
        )

    def apply(self, play: AnyPlay) -> None:
        level, sides = pick("The level", self.level, play.rules.levels), _their_sides(play)
        if not sides:
            raise Refusal(f"No computer is playing. Seat one with: assign computer SIDE level={level}")
        if (side := pick("The side", self.side, [*sides, ALL])) != ALL:
            sides = [side]
        for person in _computers(play):
            if person.side in sides:
                person.level = level
        whom = "" if side == ALL else f" for {listed(map(play.game.called, sides))}"
        news = card(None, f"The computer plays{whom} at the {level} level.")
        play.tell(notices.EVERYONE, news, "level", {"level": level, "sides": sides})
