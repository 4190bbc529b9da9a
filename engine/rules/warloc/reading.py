"""Reading orders: several to a message, each a counter and what it is to do. It forgives and never guesses."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from engine.core.cards import Button, Remediable
from engine.core.refusal import Refusal, closest, quoted
from engine.rules.warloc import hexes
from engine.rules.warloc.chart import Side, fold
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.missions import SPELLINGS, Mission
from engine.rules.warloc.view import View

MOST_ORDERS = 60
_LONGEST_NAME = 8  # words
_FILLERS = {"to", "at", "on", "in", "vs", "against", "hex"}


@dataclass(frozen=True)
class Batch:
    orders: list[list[str]]
    """The words of each."""
    done: bool
    """The last was `done`, which ends the phase."""

    @contextmanager
    def checking(self, index: int) -> Iterator[list[str]]:
        """Says which order of several was refused."""
        try:
            yield self.orders[index]
        except Refusal as refusal:
            if len(self.orders) == 1:
                raise
            which = f"Order {index + 1}, {quoted(' '.join(self.orders[index]))}"
            raise Refusal(f"{which}: {refusal} None of the {len(self.orders)} was carried out.") from None


def read_batch(verb: str, text: str) -> Batch:
    """Orders are parted by semicolons, commas or new lines, and each may repeat the verb."""
    parts = ([word for word in re.split(r"[\s:=>→]+", part) if fold(word)] for part in re.split(r"[;,\n]", text))
    orders = [words[1:] if fold(words[0]) == verb else words for words in parts if words]
    orders = [words for words in orders if words]
    done = bool(orders) and list(map(fold, orders[-1])) == ["done"]
    if len(orders) == done:
        raise Refusal(f"That names no counter. Type help {verb} to see how it goes.")
    if len(orders) > MOST_ORDERS:
        raise Refusal(f"One message takes at most {MOST_ORDERS} orders.")
    return Batch(orders[:-1] if done else orders, done)


def _suggestion(word: str, spellings: Mapping[str, str]) -> str:
    """The nearest name, spelt as it is on the map."""
    match = closest(word, spellings)
    return f" Did you mean {spellings[match]}?" if match else ""


def take_counter(view: View, words: Sequence[str]) -> tuple[str, list[str]]:
    """The counter that the words begin with, by id or full name, and the words after it."""
    known = view.scenario.counters_by_name
    for count in range(1, _LONGEST_NAME + 1):
        if key := known.get(fold("".join(words[:count]))):
            return key, without_fillers(words[count:])
    word = words[0] if words else ""
    hint = _suggestion(word, {key.lower(): key for key in known.values()})
    raise Remediable(f"No counter is called {quoted(word)}.{hint}", [Button(label="My units", command="units")])


def take_own(view: View, side: Side, words: Sequence[str], *, flying: bool = False) -> tuple[str, list[str]]:
    """One of the side's ground units on the map, or of its aircraft that have not been lost."""
    key, rest = take_counter(view, words)
    if view.owner(key) != side:
        raise Refusal(f"{key} is {view.owner(key).upper()}'s. Name your own counter first: units lists them.")
    if (key in view.scenario.aircraft) != flying:
        raise Refusal(f"{key} is a ground unit." if flying else f"{key} is an aircraft: it takes plan and fly.")
    if key in view.due and not flying:
        raise Refusal(f"{key} does not arrive until round {view.due[key]} (rule 3.1).")
    if key not in view.units and key not in view.aircraft and key not in view.due:
        raise Refusal(f"{key} has been destroyed.")
    return key, rest


def take_mission(words: Sequence[str]) -> tuple[Mission | None, list[str]]:
    for count in range(min(3, len(words)), 0, -1):
        if mission := SPELLINGS.get(fold("".join(words[:count]))):
            return mission, without_fillers(words[count:])
    return None, list(words)


def without_fillers(words: Sequence[str]) -> list[str]:
    return list(words[1:] if len(words) > 1 and fold(words[0]) in _FILLERS else words)


def find_hexes(view: View, words: Sequence[str]) -> tuple[Hex, ...]:
    """A hex by its number, a town's hexes, or the hex of a unit that can be seen."""
    text, chart = " ".join(words), view.chart
    name = fold(text)
    if (at := hexes.parse(name)) is not None:
        if at not in chart.terrain:
            raise Refusal(f"{hexes.label(at)} is off the map, which runs from 0101 to {max(chart.terrain):04d}.")
        return (at,)
    if name in chart.towns:
        return chart.towns[name].hexes
    if key := view.scenario.counters_by_name.get(name):
        if key in view.units or (key in view.aircraft and view.aircraft[key].station):
            return (view.hex_of(key),)
        raise Refusal(f"You cannot see {key} on the map.")
    if not name:
        raise Refusal("Say where: a hex such as 1214, a town or a unit.")
    towns = {folded: town.name for folded, town in chart.towns.items()}
    hint = _suggestion(name, towns | {key.lower(): key for key in view.units})
    raise Refusal(f"{quoted(text)} is not a hex such as 1214, a town or a unit.{hint}")


def find_target(view: View, enemy: Side, words: Sequence[str], *, installations: bool = True) -> str:
    """An enemy unit or installation. A town means its installation, and a hex number the unit in it, if it has both."""
    where, name = find_hexes(view, words), fold("".join(words))
    if key := view.scenario.counters_by_name.get(name):
        if view.owner(key) != enemy:
            raise Refusal(f"{key} is on your own side.")
        if key not in view.units:
            raise Refusal(f"{key} is in the air, where only a sweep or an escort can engage it (rule 5.1.1).")
        return key
    units = [key for key, unit in view.units_of(enemy).items() if unit.hex in where]
    places = [key for key, place in view.scenario.installations.items() if place.hex in where and installations]
    places = [key for key in places if view.owner(key) == enemy]
    if places and (name in view.chart.towns or not units):
        return places[0]
    if len(units) > 1:
        raise Refusal(f"There is more than one enemy unit there. Name one: {', '.join(units)}.")
    if not units:
        raise Refusal(f"You see no enemy to attack at {view.chart.describe(where[0])}.")
    return units[0]
