"""Reading a pasted list of people to invite."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.fields import Choice
from engine.core.people import LOBBY
from engine.core.refusal import Refusal, did_you_mean, quoted
from engine.parts.names import fold

_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)])\s+")
_HEADERS = frozenset({"name", "names", "seat", "side", "team", "role"})


class Guest(NamedTuple):
    name: str
    seat: str


def read_guests(text: str, seats: Sequence[Choice], usual: str = LOBBY) -> list[Guest]:
    """One person a line, as `Ann, blue`, or several after their seat, as `blue: Ann, Bob`.

    A line that is only a seat heads the names below it. Any other name with no seat gets the `usual` one.
    """
    known = {fold(word): seat.value for seat in seats for word in (seat.label, seat.value)}
    guests: list[Guest] = []
    heading = ""
    for number, written in enumerate(text.splitlines(), 1):
        entry = _BULLET.sub("", written.strip())
        cells = _cells(entry)
        if not cells or (not guests and {fold(cell) for cell in cells} <= _HEADERS):
            continue
        label, colon, rest = entry.partition(":")
        try:
            if len(cells) == 1 and fold(entry) in known:
                heading = known[fold(entry)]
            elif colon and fold(rest) not in known:
                seat = _seat(label, known)
                guests += [Guest(name, seat) for name in _cells(rest)]
            else:
                guests.append(_guest([label.strip(), rest.strip()] if colon else cells, known, heading, usual))
        except Refusal as fault:
            raise Refusal(f"Line {number}: {fault} Nobody was invited.") from None
    if not guests:
        raise Refusal("The list has no names. Write one person a line, such as: Ann Lee, blue")
    return guests


def _cells(entry: str) -> list[str]:
    return [cell.strip() for cell in re.split("[,;]", entry) if cell.strip()]


def _seat(word: str, known: Mapping[str, str]) -> str:
    if fold(word) not in known:
        hint = did_you_mean(fold(word), known) or f" The seats are: {', '.join(dict.fromkeys(known.values()))}."
        raise Refusal(f"There is no seat called {quoted(word)}.{hint}")
    return known[fold(word)]


def _guest(cells: Sequence[str], known: Mapping[str, str], heading: str, usual: str) -> Guest:
    if len(cells) == 1:
        words = cells[0].split()
        if not heading and (fold(words[0]) in known or fold(words[-1]) in known):
            plainly = f"{cells[0]}, {usual}"
            raise Refusal(f"Put a comma between the name and the seat. If it is all a name, write {quoted(plainly)}.")
        return Guest(cells[0], heading or usual)
    if len(cells) > 2:
        raise Refusal("Give one name and one seat. For several names, put the seat first, as in blue: Ann, Bob.")
    name, seat = cells
    if fold(name) in known and fold(seat) in known:
        raise Refusal(f"{quoted(name)} and {quoted(seat)} are both seats. Give the person's full name.")
    return Guest(seat, known[fold(name)]) if fold(name) in known else Guest(name, _seat(seat, known))
