"""A board as its painter gets it: all that the picture shows, and nothing that its viewer may not know."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from engine.core.cards import Picture
from engine.core.refusal import counted, listed
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import Track
from engine.rules.cyberwar.endings import standings
from engine.rules.cyberwar.network import NODES, base_of, is_base
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.sight import ground_truth, named
from engine.rules.cyberwar.state import Sighting, State
from engine.rules.cyberwar.view import Seat, View

PAINTER = "cyberwar"


class Mark(BaseModel):
    """An order, drawn on its target."""

    side: str
    kind: str
    target: str
    source: str = ""
    amount: int = 1
    number: int | None = None
    """Its place in the draft."""


class Board(BaseModel):
    title: str
    subtitle: str
    side: str = ""
    """Whose board it is, if it is a side's."""
    facing: str = ""
    """The domain to have at the bottom. By default, RED's is at the top."""
    sides: list[str] = []
    nodes: dict[str, Sighting] = {}
    cut_off: list[str] = []
    locked: list[str] = []
    """Bases under ransomware."""
    marks: list[Mark] = []
    research: dict[Track, int] = {}
    scores: dict[str, int] = {}


def _marks(side: str, orders: Sequence[Order], *, numbered: bool) -> list[Mark]:
    return [
        Mark(
            side=side,
            kind=order.kind,
            target=order.target,
            source=order.source,
            amount=order.amount,
            number=number if numbered else None,
        )
        for number, order in enumerate(orders, 1)
        if order.target in NODES
    ]


def _picture(board: Board, name: str, contents: str) -> Picture:
    alt = f"{board.title}. {board.subtitle}. {contents}".strip()
    return Picture(painter=PAINTER, name=f"{name}.png", alt=alt, view=board.model_dump(exclude_defaults=True))


def _holdings(nodes: Mapping[str, Sighting]) -> str:
    """The picture in words, for whoever cannot see it."""
    groups: dict[str, list[str]] = {}
    for name in (name for name in NODES if name in nodes and not is_base(name)):
        seen = nodes[name]
        labels = ["Destroyed"] if seen.denied else [f"{named(seen.owner)} owns"] if seen.owner else []
        for label in (*labels, *(f"{named(intruder)} exploits" for intruder in seen.intruders)):
            groups.setdefault(label, []).append(name)
    return " ".join(f"{label} {listed(names)}." for label, names in groups.items())


def side_picture(seat: Seat, sides: Sequence[str], *, resolved: bool = False) -> Picture:
    draft, player = Draft(seat), seat.player
    points = f"{draft.left} of {player.points} points left" if draft.orders else counted(player.points, "point")
    moment = f"After round {seat.round}" if resolved else f"Round {seat.round} of {seat.rounds}, {points}"
    board = Board(
        title=f"{seat.side.upper()}'s board",
        subtitle="Out of the game" if player.out else moment,
        side=seat.side,
        sides=list(sides),
        nodes=player.known,
        cut_off=sorted(draft.held - draft.linked),
        locked=[base_of(side) for side in (*seat.hostages, *([seat.side] if seat.locked_until else ()))],
        marks=_marks(seat.side, draft.orders, numbered=True),
        research=player.research,
    )
    return _picture(board, f"{seat.side}-{'after' if resolved else 'round'}-{seat.round}", _holdings(player.known))


def true_picture(state: State, subtitle: str, orders: Mapping[str, Sequence[Order]]) -> Picture:
    board = Board(
        title="Ground truth",
        subtitle=subtitle,
        sides=list(state.players),
        nodes=ground_truth(state),
        cut_off=sorted(name for side in state.standing for name in set(state.owned(side)) - state.linked(side)),
        locked=[base_of(victim) for victim in state.ransoms],
        marks=[mark for side, drafted in orders.items() for mark in _marks(side, drafted, numbered=False)],
        scores={side: score.owned for side, score in standings(state).items()},
    )
    return _picture(board, f"truth-round-{state.round}", _holdings(board.nodes))


def picture_of(view: View) -> Picture:
    if view.truth and view.over:
        return true_picture(view.truth, "At the end of the game", {})
    if view.truth:
        drafts = {side: player.draft for side, player in view.truth.players.items()}
        return true_picture(view.truth, f"Round {view.round} of {view.rounds}, with the drafts so far", drafts)
    if view.seat:
        return side_picture(view.seat, view.sides)
    bases = {base_of(side): Sighting(owner=side, in_sight=True) for side in view.sides if side not in view.out}
    subtitle = f"Round {view.round} of {view.rounds}" if view.round else "Before the start"
    board = Board(title="The network", subtitle=subtitle, sides=view.sides, nodes=bases)
    return _picture(board, "network", "Only the bases are public.")
