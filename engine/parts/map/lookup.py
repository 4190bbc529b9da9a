"""What someone means by a token, a position or a distance. Only their own board is searched."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from engine.core.cards import Button, Remediable, clipped
from engine.core.fields import Choice
from engine.core.play import AnyPlay, Play
from engine.core.refusal import Refusal, Unclear, listed, quoted
from engine.parts.map.board import landmarks
from engine.parts.map.degrees import PositionError
from engine.parts.map.distances import read_distance
from engine.parts.map.grid import NOWHERE, Point
from engine.parts.map.scenario import MapKeys
from engine.parts.map.state import MapState
from engine.parts.map.tokens import Token
from engine.parts.map.view import GroundView, ground_view
from engine.parts.names import did_you_mean, fold

MapPlay: TypeAlias = Play[MapState, MapKeys, Any, Any]

MENU = 25
POSITION = "A place, a token, a grid reference or degrees."

_LONGEST_NAME = 12  # words
_LONGEST_RADIUS = 10_000_000  # metres: half the world


def own_ground(play: MapPlay) -> GroundView:
    return ground_view(play.state.ground, play.scenario, play.actor)


def _names(token: Token) -> list[str]:
    return [token.label, token.name, *token.aliases]


def tokens_called(tokens: Sequence[Token], text: str) -> list[Token]:
    """A side's name may come first, to tell namesakes apart. A full name wins over a label or an alias."""
    wanted = fold(text)
    if exact := [token for token in tokens if wanted == f"{fold(token.side)} {fold(token.name)}"]:
        return exact
    return [
        token
        for token in tokens
        if any(wanted in (fold(name), f"{fold(token.side)} {fold(name)}") for name in _names(token))
    ]


def token_named(play: AnyPlay, text: str) -> Token:
    tokens = own_ground(play).tokens
    found = tokens_called(tokens, text)
    if len(found) > 1:
        raise Refusal(f"{quoted(text)} could be {listed((_in_full(token) for token in found), 'or')}. Say which.")
    if not found:
        hint = did_you_mean(text, [token.label for token in tokens], quoted)
        raise Remediable(
            f"No token on the board is called {quoted(text)}.{hint}", [Button(label="See the board", command="board")]
        )
    return found[0]


def _in_full(token: Token) -> str:
    return f"{token.side.upper()} {token.name}"


def token_menu(tokens: Sequence[Token], called: Callable[[str], str] = str.upper) -> list[Choice]:
    """Nothing if there are too many for a menu, and then the name is typed."""
    choices = [Choice(value=_in_full(one), label=f"{clipped(called(one.side))} · {one.label}") for one in tokens]
    return choices if len(choices) <= MENU else []


def point_named(play: MapPlay, text: str) -> Point:
    ground = own_ground(play)
    chart, tokens, gazetteer = ground.map.chart(), ground.tokens, ground.map.gazetteer()
    wanted = fold(text)
    for name, point in landmarks(ground.map):
        if name == wanted:
            return point
    if tokens_called(tokens, text):
        return standing(play, token_named(play, text))
    try:
        found = gazetteer.on_the_map(text)
    except PositionError as error:
        raise error.refusal() from None
    if found is None:
        example = chart.grid.reference(chart.grid.middle)
        hint = did_you_mean(text, [*chart.names(), *(t.label for t in tokens), *gazetteer.like(text)], quoted)
        kind = "a grid" if chart.grid.projection == "utm" else "degrees"
        advice = " The atlas has towns of 15,000 people or more." * chart.atlas
        advice += f" Name a place, or {kind} such as {example}."
        raise Refusal(f"{quoted(text)} is not on the board.{hint or advice}")
    return found


def stand_named(play: MapPlay, text: str) -> Point:
    """Where a token is to stand, which may be nowhere."""
    if fold(text) == "nowhere" and "nowhere" not in dict(landmarks(play.scenario.the_map)):
        return NOWHERE
    return point_named(play, text)


def standing(play: MapPlay, token: Token) -> Point:
    if not play.scenario.the_map.grid.holds(token.at):
        raise Refusal(f"{quoted(token.label)} is not on the map, so it has no position to go by.")
    return token.at


def metres(play: MapPlay, text: str) -> int:
    grid = play.scenario.the_map.grid
    return read_distance(text, min(max(grid.width, grid.height), _LONGEST_RADIUS))


def either_side_of_to(text: str) -> tuple[str, str]:
    """`Recon to Talsa`, as people say it. The second part is empty if there is no such word."""
    first, *rest = re.split(r"(?i) to ", re.sub(r"(?i)^from ", "", text), maxsplit=1)
    return first, "".join(rest)


def after_a_name(play: MapPlay, text: str, find: Callable[[MapPlay, str], object]) -> tuple[str, str]:
    """`Keth mast Jam this`: the most words that `find` knows, and the rest. With no such words, all and nothing."""
    words = text.split()
    for count in range(min(len(words), _LONGEST_NAME), 0, -1):
        with suppress(Refusal):
            name = " ".join(words[:count])
            with suppress(Unclear):  # it is a name, and which one is asked later
                find(play, name)
            return name, " ".join(words[count:]).strip('"')
    return text, ""


def before_a_distance(text: str) -> tuple[str, str]:
    """`Port Merrin 8 km`, cut at the last number that has a unit."""
    match = re.fullmatch(r"(.+) (\S*\d ?[^\W\d]+\.?)", text)
    return (match[1], match[2]) if match else (text, "")


def place_and_distance(play: MapPlay, text: str) -> tuple[str, str]:
    """`Route 2 1 500 m`. Names and distances both hold spaces and digits, so the map says where the name ends."""
    name, rest = after_a_name(play, text, point_named)
    if re.match(r"\W?\d", rest):
        return name, rest
    with suppress(Refusal):
        point_named(play, text)
        return text, ""
    return before_a_distance(text)
