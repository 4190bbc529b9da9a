"""What the other seats do in a rehearsal. They play the scenario's samples, and roll for anything else."""

from engine.core.cards import clipped
from engine.core.fields import Values
from engine.core.grammar.known import Known
from engine.core.grammar.quotes import quote
from engine.core.grammar.writing import written
from engine.core.injects.schedule import BY_KEY, Schedule, key_of
from engine.core.verbs import Verb
from engine.parts.facilitated.verbs import UMPIRES
from engine.parts.tracks.part import MoveTrack
from engine.rules.seminar import adjudication, planning
from engine.rules.seminar.scenario import SampleMove
from engine.rules.seminar.state import SeminarPlay

CHANCE = 60
_TOLD = {"success": "This goes as you planned", "failure": "This does not come off"}
_ROLLED = "A stand-in cannot weigh your plan, so it rolled. A real control would say what has changed, and why."


def commands(play: SeminarPlay, person: str) -> list[str]:
    state, viewer = play.state, play.table.people[person].viewer
    if viewer.side and state.step == "planning" and viewer.side not in state.sheets:
        return [_sheet(play, viewer.side)]
    if viewer.side and state.speech and state.speech.side == viewer.side:
        return ["speak We stand by our statement, and we are ready to talk.", "done"]
    return _control(play) if viewer.lead and UMPIRES.admits(viewer) else []


def _typed(play: SeminarPlay, verb: type[Verb], **fields: str) -> str:
    values: Values = {name: [text] for name, text in fields.items()}
    return written(verb.verb, verb.specs(play), values, Known(), in_quotes=True)


def _sample(play: SeminarPlay) -> SampleMove:
    samples, turn = play.scenario.rehearsal, play.state.turn
    return samples[turn - 1] if turn <= len(samples) else SampleMove()


def _sheet(play: SeminarPlay, side: str) -> str:
    needed = [field.key for field in play.scenario.form if field.required or field is play.scenario.main_field]
    sheet = dict.fromkeys(needed, "We hold our position, and watch the others.") | _sample(play).sheets.get(side, {})
    return written(
        "propose", planning.Propose.specs(play), {key: [sheet[key]] for key in sheet}, Known(), in_quotes=True
    )


def _actions(play: SeminarPlay, side: str) -> str:
    return play.state.sheets.get(side, {}).get(play.scenario.main_field.key, "")


def _settle(play: SeminarPlay, side: str) -> str:
    sample = _sample(play)
    if side in sample.results and _actions(play, side) == sample.sheets.get(side, {}).get(play.scenario.main_field.key):
        return _typed(play, adjudication.Adjudicate, side=side, **sample.results[side].model_dump())
    return f"roll side={side} chance={CHANCE} open=yes"


def _control(play: SeminarPlay) -> list[str]:
    state, sample = play.state, _sample(play)
    for request in state.requests.values():
        return [f"answer {request.id} Your staff knows no more than your brief says. A real control would improvise."]
    if play.table.solo and (timed := Schedule(play).timed_in(state.turn).first(1)):  # nobody waits for the clock
        return [f"inject-send {quote(BY_KEY + key_of(timed[0]))}"]
    if state.step != "adjudication":
        return ["next"] if state.step == "planning" and not planning.owing(play) else []
    for side in adjudication.unsettled(play):
        return [_settle(play, side)]
    for side, ruling in state.rulings.items():
        if ruling.roll and not ruling.text:
            text = f"{_TOLD[ruling.roll.result]}: {clipped(_actions(play, side), 300)}\n{_ROLLED}"
            return [_typed(play, adjudication.Adjudicate, side=side, text=text)]
    if sample.world and not state.world:
        moves = [_typed(play, MoveTrack, name=name, by=str(by)) for name, by in sample.tracks.items()]
        return [_typed(play, adjudication.World, text=sample.world), *moves]
    return ["next"]
