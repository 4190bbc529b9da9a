"""The control seats of a military wargame's staff, for a rule set to name as its own."""

from collections.abc import Sequence

from engine.core.people import EVERY_SIDE, NO_SIDE


def staff_seats(sides: Sequence[str]) -> dict[str, str]:
    return {
        **dict.fromkeys(("judge", "narrator", "timekeeper"), NO_SIDE),
        **{f"{desk}-{side}": side for desk in ("s2", "s3") for side in sides},
        **dict.fromkeys(("green", "reality", "notetaker"), EVERY_SIDE),
    }
