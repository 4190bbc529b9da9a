"""The matrix game, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.core import notices
from engine.core.cards import Button, Card, card
from engine.core.clock import Timer
from engine.core.console.model import ConsoleTable
from engine.core.durations import spoken
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import Status
from engine.parts.ballot import BallotPart
from engine.parts.facilitated.rules import PARTS, Facilitated
from engine.rules.matrix import (
    answering,
    arguing,
    buttons,
    calls,
    cards,
    coaching,
    console,
    ending,
    review,
    rounds,
    rulings,
    stand_ins,
    status,
    umpiring,
)
from engine.rules.matrix.calculator import QUESTIONS
from engine.rules.matrix.fights import Fight
from engine.rules.matrix.scenario import Options, Scenario
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import State
from engine.rules.matrix.view import View, view_of

_METHODS = (
    ("Reasons", "Two dice must reach 7: +1 for each reason for, −1 for each against. A 2 always fails, a 12 succeeds."),
    ("A grade", "One die must reach the umpire's grade: really strong 2, strong 3, okay 4, weak 5, really weak 6."),
    ("Estimates", "Every player seals a chance. A 100-sided die must show the middle estimate or less."),
    ("A vote", "The other sides vote in secret. It succeeds with more for than against."),
    ("The umpire's word", "The umpire says, with no dice."),
)


class SealedAnswers(BallotPart):
    def boxes(self, play: AnyPlay) -> Iterable[dict[str, Any]]:
        state: State = play.state
        return [state.verdicts, *(step.answers for step in (state.step, state.interrupted) if step)]


class Matrix(Facilitated[State, Scenario, Options, View]):
    name, title = "matrix", "Matrix game"
    state_model, scenario_model, options_model = State, Scenario, Options
    verbs = (
        *arguing.VERBS,
        *answering.VERBS,
        *umpiring.VERBS,
        *(rulings.Trigger, rulings.Rulings, rulings.Project, rulings.SetModifier, rulings.Clash, Fight, ending.Judge),
        rulings.MoveAgreedTrack,
    )
    parts = (*PARTS, SealedAnswers())
    questions = QUESTIONS
    judged = True
    changeable = ("method", "together", "secrets", "chits", "clashes", "ending", "clock")
    guide = (
        "Each side has a brief, and objectives that only it knows.",
        "In each turn, your side makes one argument: one thing that happens, and the reasons why. "
        "For example: “The dockers go back to work, because we have paid what they are owed.”",
        "The other sides add reasons for it and against it.",
        "Then it is settled. Usually you roll two dice and need 7: each reason for adds 1, and each reason against "
        "takes 1 away. Or the umpire grades it, or you all estimate its chance, or you vote. Its card says which.",
        "What succeeds is true from then on, until someone argues it away.",
        "After each turn there is time to negotiate. At the end, each side argues how things turn out in the long run, "
        "and the objectives are read out and judged.",
    )

    def manual(self, view: View) -> Mapping[str, Card]:
        return {**super().manual(view), "methods": card("The five ways to settle an argument", fields=_METHODS)}

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: MatrixPlay) -> None:
        rounds.open_turn(play)

    def advance(self, play: MatrixPlay, skip: bool) -> None:
        rounds.advance(play, skip)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        return status.caution(view, skip)

    def alarm(self, play: MatrixPlay, timer: Timer, seconds_left: int) -> None:
        if not seconds_left:
            rounds.end_the_step(play)
            return
        data = {"phase": timer.phase, "seconds_left": seconds_left}
        warning = card(None, f"{spoken(seconds_left)} left.", tone="warning")
        play.warn(notices.EVERYONE, warning, data, until=play.state.prompt)

    def carry_on(self, play: MatrixPlay) -> None:
        super().carry_on(play)
        rounds.carry_on(play)
        if play.game.stage == "running":
            calls.send(play)

    def ending_caution(self, play: MatrixPlay) -> str | None:
        return ending.caution(play)

    def ended(self, play: MatrixPlay) -> None:
        ending.read_out(play)

    def prompts(self, state: State) -> list[str]:
        return [state.prompt]

    def view(self, play: MatrixPlay, viewer: Viewer) -> View:
        return view_of(play, viewer)

    def status(self, view: View) -> Status:
        return status.status_of(view)

    def offers(self, view: View) -> list[Button]:
        return buttons.offers(view)

    def tables(self, view: View) -> list[ConsoleTable]:
        return console.tables(view)

    def spotlight(self, view: View) -> Card | None:
        return cards.described(view.argument, view.side_names) if view.argument else None

    def coach(self, play: MatrixPlay, person: str) -> Card | None:
        view = view_of(play, play.table.people[person].viewer)
        return coaching.coach(view) if view.viewer.side and play.game.stage == "running" else None

    def stand_in(self, play: MatrixPlay, person: str) -> Sequence[str]:
        return stand_ins.commands(play, person)

    def examples(self, play: MatrixPlay, person: str) -> Sequence[str]:
        return stand_ins.examples(play, person)

    def review(self, record: Record) -> Findings:
        return review.findings_of(record)


RULES = Matrix()
