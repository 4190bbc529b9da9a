"""Command and control (5): who can pay for an order."""

from collections.abc import Callable, Sequence

from engine.core.refusal import Refusal
from engine.rules.wck.parts import Service, Side
from engine.rules.wck.pieces import Piece
from engine.rules.wck.view import Hq, View, among

Fits = Callable[[Hq], bool]


def controlling(pieces: Sequence[Piece]) -> Fits:
    return lambda hq: hq.controls(pieces)


def of_type(service: Service) -> Fits:
    """5.3.2: against the enemy, a command reaches its own type, and a joint command any."""
    return lambda hq: hq.type in ("joint", service)


def funded(view: View, side: Side, fits: Fits) -> list[Hq]:
    """With a point to spend. Joint commands come last, because their points can go anywhere."""
    found = [hq for hq in view.commands.values() if hq.side == side and hq.points and fits(hq)]
    return sorted(found, key=lambda hq: (hq.type == "joint", -hq.level))


def usable(view: View, fits: Fits) -> list[Hq]:
    return [hq for hq in funded(view, view.us, fits) if hq.mine]


def own_command(view: View, word: str) -> Hq:
    return among("one of your commands", word, {key: hq for key, hq in view.commands.items() if hq.side == view.us})


def payers(view: View, fits: Fits, named: str, what: str) -> list[Hq]:
    """The commands that could pay, the likeliest first, or a refusal that says why none can."""
    if named:
        hq = own_command(view, named)
        if not hq.mine:
            raise Refusal(f"A teammate holds {hq.name}. Ask them, or leave out hq.")
        if not fits(hq):
            raise Refusal(f"{hq.name} cannot {what}. Leave out hq, and one that can will pay.")
        if not hq.points:
            raise Refusal(f"{hq.name} has no command points left this turn.")
        return [hq]
    if found := usable(view, fits):
        return found
    if theirs := funded(view, view.us, fits):
        raise Refusal(f"A teammate holds {theirs[0].name}, which has the points to {what}. Ask them.")
    raise Refusal(f"No command of yours has a point left to {what}. Points come back next turn.")
