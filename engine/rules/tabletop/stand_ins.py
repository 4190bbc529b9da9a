"""What the other seats do when someone rehearses alone."""

from engine.core.grammar.quotes import quote
from engine.core.injects.schedule import BY_KEY, key_of
from engine.rules.tabletop import discussion, modules
from engine.rules.tabletop.state import TabletopPlay

ANSWER = "A stand-in's answer. A real team would name who decides, by when, and what its plan lacks."


def commands(play: TabletopPlay, person: str) -> list[str]:
    state, viewer = play.state, play.table.people[person].viewer
    if viewer.side and state.step == "discussion" and viewer.side not in state.answers:
        numbers = range(1, len(discussion.questions(play)) + 1)
        return ["write-up " + " ".join(f'q{number}="{ANSWER}"' for number in numbers)]
    return _control(play) if viewer.lead and viewer.control else []


def _control(play: TabletopPlay) -> list[str]:
    """It sends the injects as fast as they can be read, so that nobody rehearses for half a day."""
    for request in play.state.requests.values():
        return [f"answer {request.id} Nobody can tell you more just now. A real control would improvise."]
    for inject in modules.coming(play):
        return [f"inject-send {quote(BY_KEY + key_of(inject))}"]
    if play.state.step == "injects":
        return ["discuss"] if discussion.questions(play) else ["next"]
    return ["next"] if all(side in play.state.answers for side in discussion.owing(play)) else []
