"""Playing by touch. The rules say what a tap on each spot offers, and a painter says where the spots are.

A spot is named by what a player would type for it, such as `e2`. One that the painter does not draw is a button under
the board. The last tap of an order sends the same command as typing would, and the game checks it in the same way.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from engine.core.cards import Picture

Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, width and height, in the picture's pixels."""
Outline: TypeAlias = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class Tap:
    """One step of an order. It has a `command`, or else the taps that may come after it."""

    spots: Sequence[str]
    """A tap on any of them takes this step."""
    label: str = ""
    """What is there, for a screen reader. Under the board, it is shown in place of the spot's name."""
    mark: str = ""
    """A few letters to show on the spot, such as the odds."""
    about: str = ""
    """A sentence that says what will come of it."""
    says: str = ""
    """What to tell the player once it is tapped."""
    danger: bool = False
    """It starts a fight."""
    command: str = ""
    """`{0}` in it stands for the first spot that was tapped, `{1}` for the second."""
    form: bool = False
    """Open the command's form."""
    anywhere: bool = False
    """Any point of the board will do too. The painter's `place` names it."""
    then: Sequence["Tap"] = ()


def choice(label: str, **step: Any) -> Tap:
    """A tap that is no place on the board."""
    return Tap([label], **step)


def one_of(spot: str, choices: Sequence[Tap], **looks: Any) -> Tap:
    """A spot that gives its only order at once, and otherwise asks which."""
    if len(choices) == 1:
        return replace(choices[0], spots=[spot], **looks)
    return Tap([spot], danger=any(tap.danger for tap in choices), then=choices, **looks)


def merged(orders: Iterable[Sequence[Tap]]) -> list[Tap]:
    """Orders, each as its taps in a row, joined where they begin alike."""
    alike: dict[tuple[str, ...], list[Sequence[Tap]]] = {}
    for steps in orders:
        if steps:
            alike.setdefault(tuple(steps[0].spots), []).append(steps)
    return [
        replace(group[0][0], then=[*group[0][0].then, *merged(steps[1:] for steps in group)])
        for group in alike.values()
    ]


def _leading_somewhere(taps: Sequence[Tap]) -> list[Tap]:
    pruned = (replace(tap, then=_leading_somewhere(tap.then)) if tap.then else tap for tap in taps)
    return [tap for tap in pruned if (tap.spots or tap.anywhere) and (tap.command or tap.then)]


class Order(NamedTuple):
    spots: tuple[str, ...]
    command: str
    last: Tap


def orders_in(taps: Sequence[Tap], before: tuple[str, ...] = ()) -> Iterator[Order]:
    """Every order that these taps can give."""
    for tap in taps:
        for spot in tap.spots:
            path = (*before, spot)
            yield from [Order(path, filled_in(tap.command, path), tap)] if tap.command else orders_in(tap.then, path)


def filled_in(command: str, path: Sequence[str]) -> str:
    return re.sub(r"\{(\d)\}", lambda depth: path[int(depth[1])], command)


@dataclass
class Touch:
    """What one viewer can do on the board now. Like all else that they get, it is built from their view."""

    taps: Sequence[Tap] = ()
    """A tap that leads to no order is dropped."""
    prompt: str = ""
    """The moment that the taps answer."""
    hint: str = ""
    """What is wanted of the viewer, in a line."""
    goal: str = ""
    """How to win. Give it until the viewer has made a move."""
    advice: str = ""
    """The command of a good first move, for the board to point at."""
    names: Mapping[str, str] = field(default_factory=dict)
    """What the board calls the spots of that move, where that is not what a player would type."""
    verbs: Sequence[str] = ()
    """Those that the taps stand in for. Their buttons are left out."""
    aside: Sequence[str] = ()
    """Verbs whose buttons go in the page's menu, where no finger meets them by chance."""
    kinds: Sequence[str] = ()
    """Of the cards that say only what the board and the status show. They stay in their rooms."""
    picture: Picture | None = None
    """In place of the usual board."""
    main: bool = True
    """The game is played on the board. False where it illustrates what is said, and may be set up in the lobby."""
    why_not: Mapping[str, str] = field(default_factory=dict)
    """For a spot that offers no order although a player might expect one: the reason."""

    def __post_init__(self) -> None:
        self.taps = _leading_somewhere(self.taps)

    @property
    def first(self) -> Sequence[str]:
        """The spots to tap for the `advice`."""
        orders = orders_in(self.taps) if self.advice else ()
        return next((order.spots for order in orders if order.command == self.advice), ())


@dataclass(frozen=True)
class Spot:
    box: Box
    """Where to aim. No other spot that can be tapped at the same time covers it."""
    outlines: Sequence[Outline] = ()
    """Its shape, if that is not the box."""
    on: str = ""
    """For a piece whose moves the picture does not show: the spot that it stands on."""


@dataclass(frozen=True)
class Layout:
    """Where a painter has put things, in one picture."""

    spots: Mapping[str, Spot] = field(default_factory=dict)
    frame: Box | None = None
    """The part to show at first."""
    place: Callable[[float, float], str | None] | None = None
    """What a player would type for a point of the picture, or None if that is off the board."""


def box_around(centre: tuple[float, float], width: float, height: float) -> Box:
    return centre[0] - width / 2, centre[1] - height / 2, width, height
