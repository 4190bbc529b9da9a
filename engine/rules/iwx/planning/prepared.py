"""Finding the scenario's prepared answer to a question (rulebook 3.4.2)."""

from engine.core.cards import Text, italic, said
from engine.parts.names import fold
from engine.rules.iwx.scenario import Answer, Scenario, Side

_STEM = 5
_PLAIN_WORDS = (
    "about and any anyone are can could did does for from had has have how its know many much not our should "
    "tell that the their them there they this was were what when where which who why will with would you your"
)


def _stems(text: str) -> set[str]:
    words = [word for word in fold(text).split() if len(word) > 2 and word not in _PLAIN_WORDS.split()]
    return {word.removesuffix("s")[:_STEM] for word in words}


def _fit(asked: set[str], answer: Answer) -> int:
    """Two for each keyword that the question has, and one for each other word in common."""
    keywords = sum(bool(stems) and stems <= asked for stems in map(_stems, answer.keywords))
    return 2 * keywords + len(asked & _stems(answer.question))


def matching(scenario: Scenario, question: str, side: Side | None, scene: int) -> list[int]:
    """The numbers of the answers that fit, the best first, among those that the side could have by now."""
    asked = _stems(question)
    fits = {
        number: _fit(asked, answer)
        for number, answer in enumerate(scenario.answers, 1)
        if answer.first_turn <= scene and (side is None or answer.side in (None, side))
    }
    enough = 1 if side is None or len(asked) == 1 else 2
    return sorted((number for number, fit in fits.items() if fit >= enough), key=lambda number: -fits[number])


def parts(scenario: Scenario, number: int) -> tuple[str, str]:
    answer = scenario.answers[number - 1]
    return answer.question, answer.answer


def words(scenario: Scenario, number: int) -> Text:
    """For control."""
    answer = scenario.answers[number - 1]
    only = f" (for {answer.side.upper()} alone)" if answer.side else ""
    later = f" (from turn {answer.first_turn})" if answer.first_turn > 1 else ""
    return [italic(f"{answer.question}{only}{later}"), "\n", said(answer.answer)]
