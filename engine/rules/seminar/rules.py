"""The seminar game as a rule set. A move is planning, a plenary if wanted, and adjudication."""

from collections.abc import Sequence

from engine import parts
from engine.core.cards import Button, Card, Text, clipped, said
from engine.core.clock import Timer
from engine.core.console.model import ConsoleTable
from engine.core.people import Viewer
from engine.core.refusal import listed
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.ruleset import Status
from engine.parts import control, floor
from engine.parts.facilitated import turns
from engine.parts.facilitated.rules import PARTS, Facilitated, shared_offers
from engine.parts.facilitated.verbs import LEADERS, UMPIRES
from engine.rules.seminar import adjudication, coaching, console, planning, plenary, review, stand_ins
from engine.rules.seminar.scenario import Options, Scenario
from engine.rules.seminar.state import STEPS, SeminarPlay, State, View

OWED = {"planning": "your move sheet", "plenary": "your turn to speak", "adjudication": "control's results"}


class Seminar(Facilitated[State, Scenario, Options, View]):
    name, title = "seminar", "Seminar game"
    state_model, scenario_model, options_model = State, Scenario, Options
    verbs = (
        planning.Propose,
        plenary.Speak,
        adjudication.Sheets,
        adjudication.Adjudicate,
        adjudication.RollFor,
        adjudication.World,
    )
    parts = (*PARTS, plenary.Plenary())
    usual_seconds = 45 * 60
    changeable = ("planning-time", "plenary", "speech-time")
    guide = (
        "You are one team in a story that control runs. The game has a few moves, and each goes like this.",
        "1. Read the situation, and your own brief. No other team sees your brief or your objectives.",
        "2. Plan in your own room. Ask control whatever your people could find out.",
        "3. Hand in one move sheet: what you do, and why. The others see only your public statement.",
        "4. If there is a plenary, each team has a timed turn to speak to the room.",
        "5. Control decides what came of each move, by judgment or by a roll, and tells you.",
        "There is no score. Play your part as its real holder would.",
    )

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: SeminarPlay) -> None:
        planning.open_move(play)

    def advance(self, play: SeminarPlay, skip: bool) -> None:
        if play.state.step == "planning":
            planning.close(play)
            (plenary.next_speech if play.options.plenary else adjudication.open_step)(play)
        elif play.state.step == "plenary":
            plenary.next_speech(play)
        else:
            adjudication.send_results(play)
            if turns.is_last(play):
                play.finish(None, "That was the last move. The hotwash is the place to compare notes.")
            else:
                planning.open_move(play)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        if view.step == "planning" and not view.viewer.control:
            return "This ends the planning for every side, whether its sheet is in or not."
        if view.step == "planning" and (owing := _owing(view)):
            return f"No move sheet has come from {listed(owing)}. This ends the planning without it."
        if view.step == "adjudication" and view.unsettled:
            return f"You have not settled the move of {listed(view.sides[side].name for side in view.unsettled)}."
        if view.step == "adjudication" and view.turn >= view.turns:
            return "This sends the results and ends the game, which cannot be undone. To play on, add a move first."
        return None

    def alarm(self, play: SeminarPlay, timer: Timer, seconds_left: int) -> None:
        if speech := play.state.speech:
            floor.ring(play, speech, speech.phases[0], seconds_left)
        elif control.by_message(play):
            self.advance(play, skip=True)
        else:
            planning.warn(play, seconds_left)

    def carry_on(self, play: SeminarPlay) -> None:
        super().carry_on(play)
        if play.state.step == "planning":
            planning.ask_for_sheets(play)

    def prompts(self, state: State) -> Sequence[str]:
        return [state.moment]

    def view(self, play: SeminarPlay, viewer: Viewer) -> View:
        state = play.state
        return View(
            **parts.views(play, viewer),
            step=state.step,
            prompt=state.moment,
            sheets={
                side: state.sheets[side] for side in play.game.sides if side in state.sheets and viewer.knows(side)
            },
            speaking=state.speech.side if state.speech else None,
            timer=state.speech.timer if state.speech else planning.TIMER if state.step == "planning" else None,
            waiting_for=_awaited(play, viewer),
            form={field.key: field.heading for field in play.scenario.form},
            main=play.scenario.main_field.key,
            rulings=state.rulings if viewer.control else {},
            unsettled=adjudication.unsettled(play) if viewer.control else [],
        )

    def status(self, view: View) -> Status:
        lines: list[Text] = []
        if view.step == "planning" and view.viewer.control:
            lines = [["Sheets in: ", said(", ".join(view.sides[side].name for side in view.sheets) or "none yet")]]
        elif view.step == "planning" and view.sheets:
            lines = ["Your move sheet is in."]
        elif view.speaking:
            lines = [[said(view.sides[view.speaking].name), " has the floor."]]
        elif view.step == "adjudication" and not view.viewer.control:
            lines = ["Control is deciding what came of the moves."]
        return Status(
            f"{view.heading} · {view.step}",
            view.turn,
            step=STEPS.index(view.step) + 1,
            phase=view.step,
            timer=view.timer,
            waiting_for=list(dict.fromkeys([*view.waiting_for, *view.answering])),
            lines=lines,
            owed="control" if view.viewer.control else OWED[view.step],
        )

    def offers(self, view: View) -> list[Button]:
        return [
            *_own_offers(view),
            *(_control_offers(view) if LEADERS.admits(view.viewer) else ()),
            *shared_offers(view),
        ]

    def tables(self, view: View) -> list[ConsoleTable]:
        return console.tables(view)

    def coach(self, play: SeminarPlay, person: str) -> Card | None:
        view = self.view(play, play.table.people[person].viewer)
        return coaching.coach(play, view) if view.viewer.side and play.game.stage == "running" else None

    def stand_in(self, play: SeminarPlay, person: str) -> Sequence[str]:
        return stand_ins.commands(play, person)

    def review(self, record: Record) -> Findings:
        return review.findings(record)


def _owing(view: View) -> list[str]:
    return [known.name for side, known in view.sides.items() if known.team and side not in view.sheets]


def _awaited(play: SeminarPlay, viewer: Viewer) -> list[str]:
    table, state = play.table, play.state
    if state.speech:
        return table.team(state.speech.side)
    if state.step == "planning" and (owing := planning.owing(play)):
        return [person for side in owing if viewer.knows(side) for person in table.team(side)]
    if state.step == "adjudication" and control.is_club(table):
        return [table.lead.id]
    seats = ("facilitator",) if state.step == "planning" else ("umpire", "facilitator")
    return control.staffed(table, *seats) if viewer.control else []


def _own_offers(view: View) -> list[Button]:
    if view.viewer.side and view.step == "planning":
        return [planning.sheet_button(view.prompt, written=bool(view.sheets))]
    return plenary.speak_buttons(view.prompt) if view.speaking and view.speaking == view.viewer.side else []


def _control_offers(view: View) -> list[Button]:
    prompt, umpire = view.prompt, UMPIRES.admits(view.viewer)
    reading = [adjudication.SIDE_BY_SIDE] if umpire and view.sheets else []
    if view.step == "plenary":
        return [Button(label="Next speaker", command="next", prompt=prompt), *reading]
    if view.step == "planning":
        ready = umpire and not _owing(view)
        end = Button(label="End the planning", command="next", prompt=prompt, style="primary" if ready else "plain")
        speak_for = Button(label="Write a side's sheet", command="propose", prompt=prompt, form=True)
        return [end, *reading, *([speak_for] if umpire else [])]
    send = adjudication.send_button(prompt, last=view.turn >= view.turns, ready=not view.unsettled)
    settle = [
        Button(
            label=f"Settle: {clipped(view.sides[side].name)}",
            command=f"adjudicate {side}",
            prompt=prompt,
            style="primary",
            form=True,
        )
        for side in view.unsettled[:1]
    ]
    return [*settle, send, *([adjudication.world_button(prompt)] if umpire else []), *reading]


RULES = Seminar()
