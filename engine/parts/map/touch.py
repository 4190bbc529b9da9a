"""Control keeps the board by touch: a token is dragged, or tapped and then put down."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.core.people import CONTROL
from engine.core.touch import Tap, Touch, choice
from engine.parts.map.chart import Chart, Spot
from engine.parts.map.tokens import Token
from engine.parts.map.view import GroundView
from engine.parts.names import fold

MOST_PLACES = 40


def spot_names(pieces: Sequence[tuple[str, str]]) -> list[str]:
    """For each side and label, what control would type: the label, after its side if another has it too."""
    shared = Counter(fold(label) for _, label in pieces)
    return [label if shared[fold(label)] == 1 else f"{side.upper()} {label}" for side, label in pieces]


def places_to_tap(chart: Chart, taken: Sequence[str]) -> list[Spot]:
    """A keyboard has no other way to put a token down. A name goes in a command, between quotes."""
    free = (place for place in chart.places if place.name not in taken and not set('"“”{}') & set(place.name))
    return list(free)[:MOST_PLACES]


def touch_of(ground: GroundView | None) -> Touch | None:
    if ground is None or ground.whose != CONTROL:
        return None
    taps = list(_tokens(ground))
    return Touch(taps, hint="Drag a token to move it, or tap it for more." if taps else "", main=False)


def _tokens(ground: GroundView) -> Iterator[Tap]:
    names = spot_names([(token.side, token.label) for token in ground.tokens])
    places = [place.name for place in places_to_tap(ground.map.chart(), names)]
    full_names = [fold(f"{token.side} {token.name}") for token in ground.tokens]
    spots, namesakes = Counter(names), Counter(full_names)
    for name, in_full, token in zip(names, full_names, ground.tokens, strict=True):
        if namesakes[in_full] == 1 and spots[name] == 1:
            yield _token(token, name, f'token="{in_full}"', places)


def _token(token: Token, name: str, named: str, places: Sequence[str]) -> Tap:
    heading = Tap(places, anywhere=True, command=f'move {named} toward="{{2}}"')
    return Tap(
        [name],
        says=f"{name}: tap where it goes.",
        then=[
            Tap(places, anywhere=True, command=f'move {named} to="{{1}}"'),
            choice("Point its arrow", says=f"{name}: tap where it goes next turn.", then=[heading]),
            choice("Hide it", command=f"hide {named}" if token.known else ""),
            choice("Reveal or mislead…", command=f"reveal {named}", form=True),
            choice("Status ring…", command=f"ring {named}", form=True),
        ],
    )
