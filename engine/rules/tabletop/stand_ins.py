"""What the other seats do when someone rehearses alone."""

from engine.core.answers.exchanges import BY_BUTTON
from engine.core.grammar.quotes import quote
from engine.core.injects.schedule import BY_KEY, Schedule, key_of
from engine.core.injects.wording import TEAMS
from engine.core.roles import vacancy
from engine.rules.tabletop import discussion, modules
from engine.rules.tabletop.state import TabletopPlay

ANSWER = "A stand-in's answer. A real team would name who decides, by when, and what its plan lacks."
RESPONSE = "A stand-in's answer. A real team would say what it does now, and whom it tells."


def commands(play: TabletopPlay, person: str) -> list[str]:
    state, viewer = play.state, play.table.people[person].viewer
    for owed in play.game.injects.answers.owed:
        if owed.side == viewer.side and owed.person in ("", person) and not owed.overdue:
            return [f"respond {BY_BUTTON}{owed.token} {RESPONSE}"]
    if viewer.side and state.step == "discussion" and viewer.side not in state.answers:
        numbers = range(1, len(discussion.questions(play)) + 1)
        return ["write-up " + " ".join(f'q{number}="{ANSWER}"' for number in numbers)]
    return _control(play) if viewer.lead and viewer.control else []


def _control(play: TabletopPlay) -> list[str]:
    """It sends the injects as fast as they are answered, so that nobody rehearses for half a day."""
    for request in play.state.requests.values():
        return [f"answer {request.id} Nobody can tell you more just now. A real control would improvise."]
    answers = play.game.injects.answers
    for token in answers.unmarked:
        return [f"inject-mark {BY_BUTTON}{token} partly-met A stand-in cannot judge an answer."]
    if play.state.step == "injects" and any(not owed.overdue for owed in answers.owed):
        return []
    for inject in modules.coming(play):
        to = f" to={TEAMS}" if vacancy(play, Schedule(play).recipients(inject)) else ""
        return [f"inject-send {quote(BY_KEY + key_of(inject))}{to}"]
    if play.state.step == "injects":
        return ["discuss"] if discussion.questions(play) else ["next"]
    return ["next"] if all(side in play.state.answers for side in discussion.owing(play)) else []
