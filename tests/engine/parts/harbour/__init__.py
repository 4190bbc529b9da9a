"""A second user of the parts, for any sides. In a turn they plan, one of them argues, and the others vote."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel

from bot.host.catalogue import Catalogue, Kit
from engine import parts
from engine.core import notices
from engine.core.cards import card, said
from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.ruleset import Status
from engine.core.scenario import BaseScenario, Section
from engine.core.verbs import Verb
from engine.parts import briefs, floor, preflight, ready, requests, timetable
from engine.parts.ballot import Ballot, BallotPart
from engine.parts.floor import Floor, Phase
from engine.parts.prepared_answers import AnswerKeys
from engine.parts.reading import ReadingPart

PHASES = (
    Phase("argue", "argument", Floor.PRESENTER, False, (), ("speech",), "say what happens."),
    Phase("confer", "conferring", Floor.TEAM, True, (), ("speech",), "agree on your reasons"),
    Phase("reasons", "reasons", Floor.ANYONE, True, (), ("speech", "speech"), "give reasons for and against."),
    Phase("sum-up", "summing up", Floor.SPOKESPERSON, False, (), ("speech",), "one of you sums up."),
)
TURN_SECONDS = 3600


class SideSheet(Section):
    name: str
    objectives: list[str] = []


class Turn(Section):
    briefs: dict[str, str] = {}


class Scenario(BaseScenario, AnswerKeys):
    rules: Literal["harbour"]
    sides: dict[str, SideSheet]
    turns: list[Turn] = [Turn()]

    def faults(self):
        return self.answer_faults(self.sides)


class Options(BaseModel):
    speech_time: Annotated[int, Arg("Time to speak", kind="duration")] = 180
    hold_briefs: Annotated[bool, Arg("Control sends each brief")] = False
    by_side: Annotated[bool, Arg("Each side has one vote")] = False


class Argument(floor.Debate):
    @property
    def phases(self):
        return PHASES


class State(
    requests.RequestsState, briefs.BriefsState, ready.ReadyState, timetable.TimetableState, preflight.PreflightState
):
    turn: int = 0
    argument: Argument | None = None
    votes: dict[str, bool] = {}


@dataclass
class View(
    requests.RequestsView,
    briefs.BriefsView,
    ready.ReadyView,
    timetable.TimetableView,
    preflight.PreflightView,
    floor.FloorView,
):
    turn: int
    phase: str
    waiting_for: list[str]


def phase_of(state):
    return state.argument.phase if state.argument else "plan"


def ballot(play):
    sides = [side for side in play.game.sides if side != play.state.argument.side]
    people = [person for side in sides for person in play.table.team(side)]
    return Ballot(play, play.state.votes, sides if play.options.by_side else people, play.options.by_side)


class Speak(Verb):
    """Say something, if you have the floor."""

    verb = "speak"
    text: Annotated[str, Arg("What you say", kind="long", bare=True)]

    def apply(self, play):
        floor.held(play, play.state.argument)
        floor.spoke(play, play.state.argument)
        play.tell(notices.EVERYONE, card(None, said(self.text)), "argument")


class Vote(Verb):
    """Say, in secret, whether the argument succeeds."""

    verb = "vote"
    yes: Annotated[bool, Arg("It succeeds", bare=True)]

    def apply(self, play):
        votes, voter = ballot(play), play.actor.side if play.options.by_side else play.me
        if voter not in votes.voters:
            raise Refusal("The side that argues has no vote.")
        votes.seal(voter, self.yes, f"You voted {'for' if self.yes else 'against'}.", "vote")
        if not votes.owed:
            play.tell(notices.EVERYONE, card("Votes", *votes.opened(lambda yes: "for" if yes else "against")), "votes")


class Briefs(briefs.BriefsPart):
    def turns(self, play):
        return len(play.scenario.turns)

    def scripted(self, play, side, turn):
        return {"text": play.scenario.turns[turn - 1].briefs.get(side, "")}

    def deliver(self, play, side, sections):
        play.tell(notices.side(side), card(f"Turn {play.state.turn}", fields=sections), "brief")


class Objectives(ReadingPart):
    def papers(self, play, viewer):
        known = [sheet for side, sheet in play.scenario.sides.items() if viewer.knows(side)]
        return [(sheet.name, " ".join(sheet.objectives)) for sheet in known]


class Days(timetable.TimetablePart):
    def seconds_to_play(self, play):
        return (len(play.scenario.turns) - max(play.state.turn - 1, 0)) * TURN_SECONDS

    def recap(self, play, side):
        return card(f"Good night, {side}")


class Arguments(floor.FloorPart):
    def debates(self, play):
        return filter(None, [play.state.argument])

    def prompt(self, play, debate):
        return f"{play.state.turn}.{debate.phase}"


class Votes(BallotPart):
    def boxes(self, play):
        return [] if play.options.by_side else [play.state.votes]


class Harbour(parts.RuleSetWithParts):
    name, title = "harbour", "Harbour"
    state_model, scenario_model, options_model = State, Scenario, Options
    scenarios = files(__name__)
    verbs = (Speak, Vote)
    parts = (
        requests.RequestsPart(),
        Briefs(),
        Objectives(),
        ready.ReadyPart(),
        Days(),
        preflight.PreflightPart(),
        Arguments(),
        Votes(),
    )

    def sides(self, scenario, options):
        return list(scenario.sides)

    def set_up(self, scenario, options):
        return State()

    def start(self, play):
        state = play.state
        state.turn, state.ready, state.argument, state.votes = state.turn + 1, [], None, {}
        for side in play.game.sides:
            if play.options.hold_briefs:
                state.unbriefed.append(side)
                briefs.preview(play, side, state.turn)
            else:
                briefs.send(play, side)

    def advance(self, play, skip):
        state = play.state
        if state.argument:
            play.stop_timer(state.argument.timer)
            self.start(play)
            return
        side = play.game.sides[(state.turn - 1) % len(play.game.sides)]
        state.argument = Argument(side=side, presenter=play.table.team(side)[0], phase=PHASES[0].name)
        floor.open_phase(play, state.argument)

    def carry_on(self, play):
        super().carry_on(play)
        if not play.state.argument and len(play.state.ready) == len(play.game.sides):
            self.advance(play, skip=False)

    def alarm(self, play, timer, seconds_left):
        floor.ring(play, play.state.argument, play.state.argument.timed, seconds_left)

    def turn(self, state):
        return state.turn

    def prompts(self, state):
        return [f"{state.turn}.{phase_of(state)}"]

    def view(self, play, viewer):
        argument, waiting = play.state.argument, []
        if argument:
            waiting = floor.holders(play, argument) if argument.timed else ballot(play).awaited(viewer)
        return View(**parts.views(play, viewer), turn=play.state.turn, phase=phase_of(play.state), waiting_for=waiting)

    def status(self, view):
        lines = [f"{side.upper()} is ready." for side, is_ready in view.ready.items() if is_ready]
        lines += [view.projection.words] if view.projection else []
        waiting = view.waiting_for + view.answering
        return Status(f"Turn {view.turn}", view.turn, phase=view.phase, waiting_for=waiting, lines=lines)

    def offers(self, view):
        return [requests.ASK]


RULES = Harbour()
CATALOGUE = Catalogue({"harbour": Kit(rules=lambda: RULES, painter=lambda: None)})
SEATS = "pia: join press\npat: join press\ncol: join police\ncyd: join police\nhal: join port\n"
