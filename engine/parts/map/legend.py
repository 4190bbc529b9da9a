"""What a rule set's boards are drawn with: its sides, status rings and the states of its actions."""

from engine.parts.pictures import AMBER, GREEN, GREY, INK, Frozen, Look, Rgb


class Sign(Frozen):
    """A status ring or the state of an action. It differs by its character as well as its colour."""

    words: str
    colour: Rgb
    character: str = ""
    hollow: bool = False  # the lesser of two degrees, or an action that is not going ahead
    in_hand: bool = False  # such an action is edged in gold, and never left out


RINGS = {
    "suppressed": Sign(words="suppressed", colour=INK, character="▼"),
    "cut-off": Sign(words="out of contact", colour=GREY, character="✘"),
    "wavering": Sign(words="wavering", colour=AMBER, character="?"),
    "fleeing": Sign(words="fleeing", colour=AMBER, character="«"),
    "resolved": Sign(words="resolved", colour=GREEN, character="▲"),
}
_PLAIN_INKS = {"green": Look(colour=GREEN, shape="forked"), "black": Look(colour=INK, shape="forked")}


class Legend(Frozen):
    sides: dict[str, Look]
    neutral: str = "audience"  # what an audience has in place of a side
    rings: dict[str, Sign] = RINGS
    states: dict[str, Sign] = {}

    def __hash__(self) -> int:
        return hash((*self.sides.items(), *self.rings, *self.states))

    @property
    def inks(self) -> dict[str, Look]:
        """What a drawing can be made in."""
        return self.sides | {name: ink for name, ink in _PLAIN_INKS.items() if name not in self.sides}

    @property
    def all_sides(self) -> str:
        return "both sides" if len(self.sides) == 2 else "all sides"

    def others(self, side: str) -> str:
        """Those from whom a token of this side can be hidden."""
        rest = [other.upper() for other in self.sides if other != side]
        return self.all_sides if side == self.neutral else rest[0] if len(rest) == 1 else "the other sides"
