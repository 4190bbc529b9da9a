"""Which side a command is for, and the ids of a side's own things."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TypeVar, cast

from engine.core.fields import Arg, Choice, Spec, specs_of
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import PLAYERS_AND_STAFF, Hints, Verb

SideT = TypeVar("SideT", bound=str)

FOR_SIDE = Arg("Side", "For control.", in_form=False)
WHICH_SIDE = Arg("Side", bare=True)
ForSide = Annotated[str | None, FOR_SIDE]
WhichSide = Annotated[str | None, WHICH_SIDE]
TEAMS_AND_STAFF = PLAYERS_AND_STAFF


def one_of(words: Iterable[str]) -> dict[str, Any]:
    return {"kind": "choice", "choices": [Choice(value=word, label=word) for word in words]}


def side_menu(play: AnyPlay) -> dict[str, Any]:
    choices = [Choice(value=side, label=play.game.side_names.get(side, side)) for side in play.game.sides]
    return {"kind": "choice", "choices": choices}


class SidedVerb(Verb):
    """Its `side` is one of the game's, whatever they are called."""

    @classmethod
    def fitted(cls, play: AnyPlay) -> dict[str, dict[str, Any]]:
        """By field, the details of its `Spec` that depend on the game. A field with choices of its own keeps them."""
        return {"side": side_menu(play)}

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        details = cls.fitted(play) if play else {}
        return [spec if spec.choices else spec.model_copy(update=details.get(spec.name)) for spec in specs_of(cls)]


def side_meant(play: AnyPlay, given: SideT | None, seat: str = "") -> SideT:
    """A player's own side. For control, the one named, or the only one for which they hold the seat `SEAT-SIDE`."""
    served = [side for side in play.game.sides if f"{seat}-{side}" in play.actor.seats] or play.game.sides
    if not (play.actor.side or given or len(served) == 1):
        raise Refusal(f"Say for which side, with {listed((f'side={side}' for side in play.game.sides), 'or')}.")
    return cast(SideT, play.actor.side or given or served[0])


def side_hints(play: AnyPlay) -> Hints:
    """Control's form asks for which side. A player's has no need to."""
    return Hints(also=[] if play.actor.side else ["side"])


def next_id(issued: dict[str, int], sides: Sequence[str], side: str, letter: str = "") -> str:
    """Each side counts its own: PQ1, or PRESS-Q1 unless every side has a letter of its own for an initial."""
    initials = {other[0].upper() for other in sides if other[0].isalpha()}
    prefix = (side[0].upper() if len(initials) == len(sides) else f"{side.upper()}-") + letter
    issued[prefix] = issued.get(prefix, 0) + 1
    return f"{prefix}{issued[prefix]}"
