"""Which objectives an inject's `objective` means."""

import re
from collections.abc import Iterable, Sequence

from engine.core.evaluation.keys import LONGEST_ID, LONGEST_TITLE, Objective, fault_in_id, key_for

UNTITLED = "Named in the inject list"
_PREFIX = re.compile(r"(?i)^(?:objectives?|obj\.?|#)\s*#?(?=\s*\w?\d)\s*")
_BETWEEN = re.compile(r"\s*(?:[,;/&\n]|\band\b)\s*")
_NUMBER = re.compile(r"[^\W\d]{0,3}-?(\d+(?:\.\d+)*[a-z]?)")
_NONE = ("", "-", "–", "—", "n/a", "na", "none", "tbd")


def unknown_in(cells: Iterable[str], objectives: Sequence[Objective]) -> list[str]:
    return [name for cell in cells for name in _names_in(cell, objectives) if not _called(name, objectives)]


def tested_by(cells: Iterable[str], objectives: Sequence[Objective]) -> list[Objective]:
    """Lists write `O1`, `Objective 2`, `1, 3`, or the whole title."""
    named = (_called(name, objectives) for cell in cells for name in _names_in(cell, objectives))
    return list({objective.key: objective for objective in named if objective}.values())


def _names_in(cell: str, objectives: Sequence[Objective]) -> list[str]:
    if cell.casefold() in _NONE:
        return []
    pieces = [_PREFIX.sub("", piece) for piece in _BETWEEN.split(cell) if piece]
    is_a_list = all(_NUMBER.fullmatch(piece) or _called(piece, objectives) for piece in pieces)
    return pieces if is_a_list else [cell]


def _called(name: str, objectives: Sequence[Objective]) -> Objective | None:
    keys = (key_for(name), key_for(_id_from(name)))
    for objective in objectives:
        if objective.key in keys or name.casefold() in (objective.title.casefold(), objective.name.casefold()):
            return objective
    alike = [one for one in objectives if (number := _NUMBER.fullmatch(one.id)) and number[1] == name]
    return alike[0] if len(alike) == 1 else None


def _id_from(name: str) -> str:
    """A title has its initials for an id, which stay the same whatever else the list comes to hold."""
    if not fault_in_id(name):
        return name
    initials = "".join(word if word.isdigit() else word[0] for word in re.findall(r"[^\W_]+", name)).upper()
    return "X" if fault_in_id(initials[:LONGEST_ID]) else initials[:LONGEST_ID]


def from_the_list(name: str) -> Objective:
    return Objective(id=_id_from(name), title=UNTITLED if _NUMBER.fullmatch(name) else name[:LONGEST_TITLE])
