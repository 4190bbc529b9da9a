"""Step 5's account of the turn (rulebook 2.5.4)."""

from engine.core.cards import Card, Text, bold, card, said
from engine.core.refusal import listed
from engine.rules.iwx.engagement.telling import result_words
from engine.rules.iwx.view import IwxPlay


def of_the_turn(play: IwxPlay) -> Card:
    """Every action's impact is given here, whether or not it was held back until now."""
    lines: list[Text] = []
    for hearing in play.state.hearings.values():
        outcome, titles = hearing.outcome, [case.plan.title for case in hearing.cases if case.plan.title]
        roll = f" ({outcome.total} against {hearing.target})" if outcome and outcome.dice else ""
        lines.append([bold(f"{hearing.name}, {result_words(hearing)}"), f"{roll}: ", said(" against ".join(titles))])
        lines += [*(said(told.text) for told in hearing.narration), said(play.state.bench(hearing).impact)]
    return card(f"Turn {play.state.turn}: results", *(lines or ["No action was presented this turn."]))


def caution(play: IwxPlay) -> list[Text]:
    secret = [case.label for case in play.state.cases if case.secret]
    return [
        "You heard more here than your commanders know. Plan only on what your side would have seen.",
        f"In the story, the other side knows nothing of {listed(secret)}." if secret else None,
    ]
