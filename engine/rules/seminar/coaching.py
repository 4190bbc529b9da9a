"""One card that tells a newcomer, in a rehearsal, what is going on."""

from engine.core.cards import Card, card, numbered, said
from engine.parts.facilitated.turns import bearings
from engine.rules.seminar.state import RESULT_WORDS, Ruling, SeminarPlay, View

_THE_GAME = (
    "Each team plans in private, and hands in one move sheet.",
    "Control reads them all, and tells each team what came of its move.",
)


def coach(play: SeminarPlay, view: View) -> Card:
    last = play.state.last_rulings.get(str(view.viewer.side), Ruling())
    came_of_it = f"Your last move: {RESULT_WORDS[last.result].lower()}" if last.result else "Your last move"
    ask = {
        "planning": "Write your move sheet: what you do now, and why.",
        "plenary": "Each team has a turn to speak to the room. Say what you want the others to believe.",
        "adjudication": "Control is deciding what came of each move.",
    }
    return card(
        said(view.heading),
        numbered(_THE_GAME) if view.turn == 1 else None,
        fields=[(came_of_it, said(last.text)), ("What everyone learned", said(play.state.last_world)), *bearings(view)],
        footer=ask[view.step],
        tone=str(view.viewer.side),
    )
