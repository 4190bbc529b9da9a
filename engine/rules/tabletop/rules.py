"""The tabletop exercise as a rule set. It has no opponent and no winner."""

from collections.abc import Sequence

from engine import parts
from engine.core.answers.offers import people_asked
from engine.core.cards import Button, Card, Text, clipped, said
from engine.core.clock import Timer
from engine.core.console.model import ConsoleTable
from engine.core.grammar.quotes import quote
from engine.core.injects.schedule import BY_KEY, key_of
from engine.core.people import Viewer
from engine.core.refusal import counted, listed
from engine.core.review.findings import Cell, Figure, Findings
from engine.core.review.record import Record
from engine.core.ruleset import Status
from engine.parts import control
from engine.parts.facilitated import turns
from engine.parts.facilitated.rules import PARTS, Facilitated, shared_offers
from engine.parts.facilitated.verbs import LEADERS
from engine.rules.tabletop import coaching, console, discussion, modules, stand_ins, teams
from engine.rules.tabletop.state import ROOM, Options, Scenario, State, TabletopPlay, View


class Tabletop(Facilitated[State, Scenario, Options, View]):
    name, title = "tabletop", "Tabletop exercise"
    state_model, scenario_model, options_model = State, Scenario, Options
    verbs = (discussion.WriteUp, discussion.Discuss, teams.LoadList)
    parts = PARTS
    over_heading = "Exercise over"
    list_scenario = "blank"
    usual_seconds = 20 * 60
    usual_seats = ("notetaker",)
    changeable = ("last-inject-time", "discussion-time")
    guide = (
        "This is an exercise, not a contest. It tests plans, not people. Each module goes like this.",
        "1. Everyone reads an update on the situation.",
        "2. Injects arrive in your team's room: calls, reports and news. Other teams may not have had yours.",
        "3. Press Respond, and say what you would really do, with the people and the means that you really have.",
        "4. Ask control whatever you could find out in real life.",
        "5. Discuss the module's questions. Write your team's answers, or let the notetaker write them up.",
    )

    def set_up(self, scenario: Scenario, options: Options) -> State:
        return State()

    def start(self, play: TabletopPlay) -> None:
        modules.open_module(play)

    def advance(self, play: TabletopPlay, skip: bool) -> None:
        if turns.is_last(play):
            play.finish(None, "The exercise has ended. Use the hotwash to note what should change.")
        else:
            modules.open_module(play)

    def advance_caution(self, view: View, skip: bool) -> str | None:
        last, doubts = view.turn >= view.turns, []
        if view.coming:
            fate = "None will be sent" if last else "Each will still go at its time"
            doubts.append(f"This module has {counted(view.still_to_come, 'inject')} to come. {fate}.")
        if view.step == "injects" and view.questions:
            doubts.append("Its questions have not been discussed.")
        if view.step == "discussion" and view.viewer.control and (owing := _owing(view)):
            doubts.append(f"Answers are missing from {listed(owing)}.")
        return " ".join([*doubts, *(["This ends the exercise, which cannot be undone."] if last else [])]) or None

    def ending_caution(self, play: TabletopPlay) -> str | None:
        left = play.scenario.last_turn() - play.state.turn
        return f"It skips {counted(left, 'module')}." if left > 0 else None

    def alarm(self, play: TabletopPlay, timer: Timer, seconds_left: int) -> None:
        if play.state.step == "injects":
            discussion.open_step(play)
        elif control.by_message(play) and not modules.coming(play) and not turns.is_last(play):
            modules.open_module(play)
        else:
            discussion.call_the_lead(play, "The time for the discussion is up.")

    def carry_on(self, play: TabletopPlay) -> None:
        super().carry_on(play)
        if play.state.step == "discussion":
            discussion.ask_the_teams(play)

    def prompts(self, state: State) -> Sequence[str]:
        return [state.prompt]

    def view(self, play: TabletopPlay, viewer: Viewer) -> View:
        state, timed = play.state, modules.timed(play) if viewer.control else None
        coming = timed.by_offset(1) if timed else []
        return View(
            **parts.views(play, viewer),
            step=state.step,
            prompt=state.prompt,
            questions=list(discussion.questions(play)) if viewer.control or state.step == "discussion" else [],
            answers={side: answers for side, answers in state.answers.items() if side == ROOM or viewer.knows(side)},
            waiting_for=_awaited(play, viewer),
            coming=[quote(BY_KEY + key_of(inject)) for inject in coming],
            still_to_come=len(timed or ()),
            next_inject=(coming[0].title or coming[0].text or coming[0].id) if coming else "",
        )

    def status(self, view: View) -> Status:
        lines: list[Text] = []
        if view.step == "injects" and not view.viewer.control:
            lines.append("Injects will come to your room. Respond to each with what you do.")
        if view.coming:
            lines.append(f"{counted(len(view.coming), 'inject')} of this module still to come.")
            lines.append(["The next inject: ", said(clipped(view.next_inject, 80))])
        if view.step == "discussion" and view.viewer.control and (owing := _owing(view)):
            lines.append(["Answers to come from: ", said(", ".join(owing))])
        return Status(
            f"{view.heading} · {view.step}",
            view.turn,
            step=1 if view.step == "injects" else 2,
            phase=view.step,
            timer=discussion.TIMER,
            waiting_for=list(dict.fromkeys([*view.waiting_for, *view.answering])),
            lines=lines,
            owed="control" if view.viewer.control else "your team's answers",
        )

    def offers(self, view: View) -> list[Button]:
        viewer, prompt, buttons = view.viewer, view.prompt, []
        if view.step == "discussion" and viewer.side:
            buttons.append(discussion.write_button(prompt))
        if viewer.control and view.coming:
            buttons.append(Button(label="Send the next inject", command=f"inject-send {view.coming[0]}"))
        if LEADERS.admits(viewer) and view.step == "injects" and view.questions:
            buttons.append(
                Button(
                    label="Open the discussion",
                    command="discuss",
                    prompt=prompt,
                    style="plain" if view.coming else "primary",
                )
            )
        if view.step == "discussion" and viewer.control:
            buttons += discussion.notetakers_buttons(prompt)
        if LEADERS.admits(viewer):
            ready = viewer.control and not view.coming and not (view.questions and _owing(view))
            buttons.append(discussion.next_button(prompt, last=view.turn >= view.turns, ready=ready))
        if LEADERS.admits(viewer) and (view.step == "discussion" or not view.questions):
            buttons.append(discussion.put_button(prompt))
        return [*buttons, *shared_offers(view)]

    def tables(self, view: View) -> list[ConsoleTable]:
        return [console.question_table(view)]

    def spotlight(self, view: View) -> Card | None:
        return console.spotlight(view)

    def coach(self, play: TabletopPlay, person: str) -> Card | None:
        view = self.view(play, play.table.people[person].viewer)
        return coaching.coach(play, view) if view.viewer.side and play.game.stage == "running" else None

    def stand_in(self, play: TabletopPlay, person: str) -> Sequence[str]:
        return stand_ins.commands(play, person)

    def review(self, record: Record) -> Findings:
        latest = {(event.turn, event.data["number"], event.data["team"]): event.data for event in record.of("write-up")}
        rows: list[list[Cell]] = [
            [module, data["question"], team, data["text"]] for (module, _, team), data in sorted(latest.items())
        ]
        answered = [row for row in rows if row[-1]]
        table = Figure(
            name="discussion",
            title="The discussion",
            finding=f"{counted(len(answered), 'answer')} to the modules' questions.",
            columns=["Module", "Question", "Team", "Answer"],
            rows=answered,
        )
        routine = frozenset({"write-up", "changed", "teams"})
        return Findings(figures=[table] if answered else [], headlines=turns.headlines(record), routine=routine)


def _owing(view: View) -> list[str]:
    room = view.answers.get(ROOM, {})
    return [
        known.name
        for side, known in view.sides.items()
        if known.team and len(room | view.answers.get(side, {})) < len(view.questions)
    ]


def _awaited(play: TabletopPlay, viewer: Viewer) -> list[str]:
    timer = play.clock.timers.get(discussion.TIMER)
    overdue = control.by_message(play) and not (timer and timer.pending)
    if play.state.step == "injects" and not control.by_message(play) and (asked := people_asked(play, viewer)):
        return asked
    if play.state.step == "discussion" and (owing := discussion.owing(play)) and not overdue:
        return [person for side in owing if viewer.knows(side) for person in play.table.team(side)]
    if not viewer.control or (control.by_message(play) and modules.coming(play)):
        return []
    return control.staffed(play.table, "facilitator")


RULES = Tabletop()
