"""Who an inject is for. Only a side's name, a known alias or control's own mapping counts: nothing is guessed."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from engine.core.injects.conditions import fold
from engine.core.refusal import Refusal, did_you_mean, listed, quoted

Aliases: TypeAlias = Mapping[str, Sequence[str]]
"""Control's own names, folded, with the sides that each stands for."""

EVERYONE_WORDS = ("all", "both", "everyone", "everybody")
_KNOWN = {"blufor": "blue", "bluefor": "blue", "redfor": "red", "opfor": "red"}
_TRIMMINGS = re.compile(r"^(the |team )+| (teams?|sides?|cells?|forces?|players?|participants)$")
_COMMAS = re.compile(r"[,;|\n]")
_ANDS = re.compile(r"[/&+]|\band\b", re.IGNORECASE)


class Addressed(NamedTuple):
    sides: list[str]
    """In seat order."""
    unknown: list[str]
    """As typed."""


def address(names: Iterable[str], sides: Sequence[str], aliases: Aliases) -> Addressed:
    named: set[str] = set()
    unknown: list[str] = []
    for name in names:
        for part in [name] if fold(name) in aliases else filter(str.strip, _COMMAS.split(name)):
            # "Blue and Red" is two sides, but "Health and Safety" is one stranger.
            pieces = [part] if fold(part) in aliases else list(filter(str.strip, _ANDS.split(part)))
            meant = [_sides_called(piece, sides, aliases) for piece in pieces]
            if meant and all(meant):
                named.update(*meant)
            else:
                unknown.append(part.strip())
    return Addressed([side for side in sides if side in named], list(dict.fromkeys(unknown)))


def _sides_called(name: str, sides: Sequence[str], aliases: Aliases) -> Sequence[str]:
    folded = fold(name)
    if folded in aliases:
        return [side for side in aliases[folded] if side in sides]
    # The white cell is control, even where a side is WHITE; and whoever wrote "Red?" had not decided.
    if folded.endswith("white cell") or "?" in name:
        return ()
    word = core_of(name)
    return sides if word in EVERYONE_WORDS else [side for side in sides if fold(side) == _KNOWN.get(word, word)]


def core_of(name: str) -> str:
    """`The Legal Team` is `legal`."""
    return _TRIMMINGS.sub("", fold(name))


def not_a_side(name: str, sides: Sequence[str]) -> str:
    return f"{quoted(name)} is not a side.{did_you_mean(name, [*sides, 'all'])}"


def no_such_side(name: str, sides: Sequence[str]) -> Refusal:
    choices = listed((f"to={choice}" for choice in (*sides, "all")), "or")
    return Refusal(f"Nothing was sent: {not_a_side(name, sides)} Use {choices}.")


def recipients(text: str, sides: Sequence[str], aliases: Aliases) -> list[str]:
    """The sides that a typed `to=` names, or a refusal."""
    found = address([text], sides, aliases)
    if found.unknown or not found.sides:
        raise no_such_side((found.unknown or [text])[0], sides)
    return found.sides


def read_aliases(text: str, sides: Sequence[str]) -> dict[str, list[str]]:
    """`Legal=blue "Port authority"=red Media=blue,red`."""
    side = rf"(?:{'|'.join(map(re.escape, (*sides, *EVERYONE_WORDS, *_KNOWN)))})(?: team)?\b(?!\s*=)"
    mapping = re.compile(rf"""([^=]+)=\s*["']?({side}(?:\s*[,+&/]\s*{side})*)["']?(?:[\s,;]+|$)""", re.IGNORECASE)
    aliases, position = {}, 0
    while position < len(text):
        found = mapping.match(text, position)
        meant = address([found[2]], sides, {}) if found else Addressed([], [])
        if not found or not fold(found[1]) or meant.unknown:
            choices = listed([*sides, "all"], "or")
            raise Refusal(f"I cannot read {quoted(text[position:])}. Write NAME=SIDE, where SIDE is {choices}.")
        aliases[fold(found[1])] = meant.sides
        position = found.end()
    return aliases
