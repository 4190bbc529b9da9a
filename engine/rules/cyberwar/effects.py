"""The nine effects, what they cost (appendix A, table 1), and Niels' method (appendix B)."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Track = Literal["defence", "offence", "exploitation"]
TRACKS: tuple[Track, ...] = ("defence", "offence", "exploitation")

# fmt: off
_TABLE = (
    # points  research  defence    offence       exploitation
    (1,       0,        ("secure",  "acquire",    "scan")),
    (2,       4,        ("expel",   "manipulate", "exploit")),
    (3,       8,        ("analyze", "deny",       "implant")),
)
# fmt: on

FULL_RESEARCH = 8
STRONGEST = 4
SUPPORT_POINTS = 1
REBUILD_POINTS = 3
RANSOM_ROUNDS = 5
FOOTHOLD = 1
"""The strength with which an exploit or ransomware resists being expelled."""
DIE = 100


class Effect(NamedTuple):
    track: Track
    points: int
    research: int


EFFECTS = {
    name: Effect(track, points, research)
    for points, research, names in _TABLE
    for track, name in zip(TRACKS, names, strict=True)
}


def unlocked(research: Mapping[Track, int]) -> list[str]:
    return [name for name, effect in EFFECTS.items() if research[effect.track] >= effect.research]


def next_unlock(track: Track, invested: int) -> str | None:
    return next(
        (name for name, effect in EFFECTS.items() if effect.track == track and effect.research > invested), None
    )


def needs(attack: int, defence: int) -> int:
    """The least d100 that succeeds: the defender's share of the two strengths, rounded up."""
    return -(-DIE * defence // (attack + defence))


def chance(attack: int, defence: int) -> float:
    return min(DIE, DIE + 1 - needs(attack, defence)) / DIE
