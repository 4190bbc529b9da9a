"""The umpire settles a fight by SCRUD, a round at a time."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Button, Text, card, joined, said
from engine.core.fields import Arg, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import Hints
from engine.parts.names import fold
from engine.parts.sides import side_menu
from engine.rules.matrix import cards, scrud
from engine.rules.matrix.rulings import Ruling
from engine.rules.matrix.scrud import Throw
from engine.rules.matrix.seats import MatrixPlay

MOST_UNITS = 20
_UNIT = re.compile(r"(?P<name>.*?) *\(?(?P<quality>[-+−–][0-9]{1,3}|(?<!\S)0|^[0-9]{1,3})\)?")
_HELP = "One on each line, with its quality from -2 to +3, such as: Marines +1"


def read_units(lines: Sequence[str], known: Mapping[str, int]) -> dict[str, int]:
    """`Marines +1, Militia`, or only qualities. One that has fought before keeps its quality, unless told."""
    units: dict[str, int] = {}
    earlier = {fold(name): name for name in known}
    for text in (text for line in lines for part in re.split("[,;]", line) if (text := part.strip())):
        match = _UNIT.fullmatch(text)
        if match and match["name"] and text[len(match["name"])] not in " (+":
            match = None  # the hyphen in "F-16" is no minus
        base = (match["name"] if match else text) or "Unit"
        names = (base, *(f"{base} {number}" for number in range(2, len(units) + 2)))
        name = next(name for name in names if fold(name) not in map(fold, units))
        name = earlier.get(fold(name), name)
        units[name] = int(re.sub("[−–]", "-", match["quality"])) if match else known.get(name, 0)
        if not scrud.WORST <= units[name] <= scrud.BEST:
            raise Refusal(f"A unit's quality is from -2 to +3, so {quoted(text)} cannot fight.")
        if len(units) > MOST_UNITS:
            raise Refusal(f"A side can have at most {MOST_UNITS} units in one fight.")
    if not units:
        raise Refusal("Each side needs a unit to fight with, such as: Marines +1")
    return units


def _throw(throw: Throw) -> Text:
    workings = f" (rolled {throw.die}, {cards.signed(throw.quality)})" if throw.quality else ""
    return [said(throw.unit), f" {throw.score}{workings}"]


def _meeting(one: Throw, other: Throw) -> Text:
    how = "ties with" if one.score == other.score else "beats" if one.score > other.score else "loses to"
    return [_throw(one), f" {how} ", _throw(other)]


def _state_of(units: Mapping[str, int], left: Mapping[str, int]) -> Text:
    return joined([said(unit), f" {cards.signed(left[unit])}" if unit in left else " is lost"] for unit in units)


class Fight(Ruling):
    """Throw one round of a fight: `fight island fleet attacking="Cutter +1, Launch" defending="Trawler -1"`.

    Each unit throws a die and adds its quality. Highest meets highest. A beaten unit takes −1, and is lost below −2.
    """

    verb = "fight"
    heading = "Settle a fight"
    attacker: Annotated[str, Arg("Attacker", bare=True)]
    attacking: Annotated[list[str], Arg("Its units", _HELP, kind="long", length=500)]
    defender: Annotated[str, Arg("Defender", bare=True)]
    defending: Annotated[list[str], Arg("The defender's units", _HELP, kind="long", length=500)]

    @classmethod
    def fitted(cls, play: AnyPlay) -> dict[str, dict[str, Any]]:
        return {"attacker": side_menu(play), "defender": side_menu(play)}

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        """A second round starts with those who are left."""
        values = {}
        for role, field in (("attacker", "attacking"), ("defender", "defending")):
            if units := play.state.last_fight.get("".join(given.get(role, ())).lower()):
                values[field] = [f"{unit} {quality:+}" for unit, quality in units.items()]
        return Hints(values=values)

    def apply(self, play: MatrixPlay) -> None:
        state, sides = play.state, (self.attacker, self.defender)
        if self.attacker == self.defender:
            raise Refusal("A fight needs two different sides.")
        typed = dict(zip(sides, (self.attacking, self.defending), strict=True))
        units = {side: read_units(typed[side], state.units.get(side, {})) for side in sides}
        dice = {side: play.roll(len(units[side]), 6, f"{play.game.called(side)} in a fight") for side in sides}
        ours, theirs = (scrud.lined_up(units[side], dice[side]) for side in sides)
        losers = {self.attacker: scrud.beaten(ours, theirs), self.defender: scrud.beaten(theirs, ours)}
        state.last_fight = {side: scrud.after(units[side], losers[side]) for side in sides}
        for side in sides:
            absent = {unit: quality for unit, quality in state.units.get(side, {}).items() if unit not in units[side]}
            state.units[side] = absent | state.last_fight[side]
        spare = joined(map(_throw, [*ours[len(theirs) :], *theirs[len(ours) :]]))
        content = card(
            ["A fight: ", cards.name(play, self.attacker), " against ", cards.name(play, self.defender)],
            *map(_meeting, ours, theirs),
            ["Unopposed, to no effect: ", spare] if spare else None,
            fields=[
                (f"{play.game.called(side)} now", _state_of(units[side], state.last_fight[side])) for side in sides
            ],
            tone="warning",
        )
        play.tell(notices.EVERYONE, content, "fight", {"throws": dice, "left": state.last_fight})
        if all(state.last_fight.values()):
            again = Button(label="Another round", command=f"fight {self.attacker} {self.defender}", form=True)
            play.reply(card(None, "Both sides can fight on.", buttons=[again]))
