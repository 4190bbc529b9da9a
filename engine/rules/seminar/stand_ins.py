"""What the other seats do when someone rehearses alone."""

from engine.core.grammar.known import Known
from engine.core.grammar.writing import written
from engine.parts.facilitated.verbs import UMPIRES
from engine.rules.seminar import adjudication, planning
from engine.rules.seminar.state import SeminarPlay

CHANCE = 60
RESULTS = {
    "success": "It goes much as you planned. A real control would say here what your move has changed.",
    "failure": "It does not come off. A real control would say here what stood in your way.",
}


def commands(play: SeminarPlay, person: str) -> list[str]:
    state, viewer = play.state, play.table.people[person].viewer
    if viewer.side and state.step == "planning" and viewer.side not in state.sheets:
        return [_sheet(play, viewer.side)]
    if viewer.side and state.speech and state.speech.side == viewer.side:
        return ["speak We stand by our statement, and we are ready to talk.", "done"]
    return _control(play) if viewer.lead and UMPIRES.admits(viewer) else []


def _sheet(play: SeminarPlay, side: str) -> str:
    scenario, turn = play.scenario, play.state.turn
    needed = [field.key for field in scenario.form if field.required or field is scenario.main_field]
    scripted = scenario.rehearsal[turn - 1].get(side, {}) if turn <= len(scenario.rehearsal) else {}
    sheet = dict.fromkeys(needed, "We hold our position, and watch the others.") | scripted
    values = {key: [text] for key, text in sheet.items()}
    return written("propose", planning.Propose.specs(play), values, Known(), in_quotes=True)


def _control(play: SeminarPlay) -> list[str]:
    state = play.state
    for request in state.requests.values():
        return [f"answer {request.id} Your staff knows no more than your brief says. A real control would improvise."]
    if state.step != "adjudication":
        return ["next"] if state.step == "planning" and not planning.owing(play) else []
    for side in adjudication.unsettled(play):
        return [f"roll {side} {CHANCE} open=yes"]
    untold = [(side, ruling) for side, ruling in state.rulings.items() if ruling.result in RESULTS and not ruling.text]
    return [f'adjudicate {side} text="{RESULTS[str(ruling.result)]}"' for side, ruling in untold] or ["next"]
