"""A matrix game as one viewer may know it."""

from dataclasses import dataclass

from engine import parts
from engine.core.people import Viewer
from engine.parts.facilitated.view import FacilitatedView
from engine.rules.matrix import seats
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Argument, Draft, Modifier, Phase


@dataclass
class View(FacilitatedView):
    phase: Phase
    prompt: str
    long_run: bool
    floor: str
    argument: Argument | None
    settled: list[Argument]
    umpired: bool
    chits: dict[str, int]
    modifiers: dict[str, Modifier]
    polling: bool
    players_judge: bool
    waiting_for: list[str]
    # What follows is secret: a side has only its own.
    done: list[str]
    drafts: dict[str, Draft]
    sealed: dict[str, Draft]
    secrets: dict[str, Draft]
    """Those not yet triggered, by an id such as `fleet-1`."""
    answer: int | None
    """The viewer's own estimate or vote. Not even control sees another's."""

    @property
    def has_the_floor(self) -> bool:
        return self.viewer.side == self.floor


def secrets_known_to(play: MatrixPlay, viewer: Viewer) -> dict[str, Draft]:
    return {
        f"{side}-{number}": draft
        for side, drafts in play.state.secrets.items()
        for number, draft in enumerate(drafts, 1)
        if draft and viewer.knows(side)
    }


def _waiting_for(play: MatrixPlay, viewer: Viewer) -> list[str]:
    """A player is told of teammates, and of whoever publicly has the floor."""
    phase, people = play.state.step.phase, play.table.people
    in_the_open = phase in ("argue", "roll", "reroll")
    players = [one for one in seats.players_awaited(play) if in_the_open or viewer.knows(people[one].room)]
    umpires_move = seats.is_the_umpires_move(play) and (viewer.control or in_the_open)
    return [*players, *(seats.umpires(play) if umpires_move else ())]


def view_of(play: MatrixPlay, viewer: Viewer) -> View:
    state, step = play.state, play.state.step
    return View(
        **parts.views(play, viewer),
        phase=step.phase,
        prompt=state.prompt,
        long_run=state.long_run,
        floor=step.side,
        argument=step.argument,
        settled=state.settled,
        umpired=bool(seats.umpires(play)),
        chits=state.chits,
        modifiers=state.modifiers,
        polling=seats.is_polling(play),
        players_judge=seats.players_decide(play),
        waiting_for=_waiting_for(play, viewer) if play.game.stage == "running" else [],
        done=[side for side in step.done if viewer.knows(side)],
        drafts={side: draft for side, draft in state.drafts.items() if viewer.knows(side)},
        sealed={side: draft for side, draft in state.sealed.items() if viewer.knows(side)},
        secrets=secrets_known_to(play, viewer),
        answer=step.answers.get(viewer.person or ""),
    )
