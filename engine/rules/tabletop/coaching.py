"""One card that tells a newcomer, in a rehearsal, what is going on."""

from engine.core.cards import Card, card, numbered, said
from engine.parts.facilitated.turns import bearings
from engine.rules.tabletop.state import TabletopPlay, View

_THE_EXERCISE = (
    "Messages, called injects, reach your team. Say what you would really do about each.",
    "Then all the teams discuss a few questions. Nobody wins: the exercise tests your plans.",
)


def coach(play: TabletopPlay, view: View) -> Card:
    side, heading = str(view.viewer.side), said(view.heading)
    if view.step == "discussion":
        return card(heading, fields=[("To discuss", numbered(view.questions)), *bearings(view)], tone=side)
    answers = play.game.injects.answers
    asking = [owed.card for owed in answers.owed if owed.side == side and owed.person in ("", view.viewer.person)]
    inject = next(filter(None, asking), None)
    content = card(heading, numbered(_THE_EXERCISE) if view.turn == 1 else None, fields=bearings(view), tone=side)
    if inject is None:
        return content
    return inject.bare().but(fields=content.fields)
