"""The scenario's answers to likely questions, and finding those that fit one."""

from collections.abc import Collection, Iterator

from pydantic import Field

from engine.core.cards import Text, italic, said
from engine.core.scenario import Fault, Name, Prose, Section
from engine.parts.names import fold

_STEM = 5
_PLAIN_WORDS = (
    "about and any anyone are can could did does for from had has have how its know many much not our should "
    "tell that the their them there they this was were what when where which who why will with would you your"
)


class PreparedAnswer(Section):
    question: Prose
    answer: Prose
    side: str | None = None  # the only side that could learn this
    first_turn: int = Field(default=1, ge=1)
    keywords: list[Name] = Field(default=[], max_length=20)


class AnswerKeys(Section):
    answers: list[PreparedAnswer] = Field(default=[], max_length=1000)

    def answer_faults(self, sides: Collection[str]) -> Iterator[Fault]:
        for i, answer in enumerate(self.answers):
            if answer.side not in (None, *sides):
                yield ("answers", i, "side"), f"There is no side “{answer.side}”."


def _stems(text: str) -> set[str]:
    words = [word for word in fold(text).split() if len(word) > 2 and word not in _PLAIN_WORDS.split()]
    return {word.removesuffix("s")[:_STEM] for word in words}


def _fit(asked: set[str], answer: PreparedAnswer) -> int:
    """Two for each keyword that the question has, and one for each other word in common."""
    keywords = sum(bool(stems) and stems <= asked for stems in map(_stems, answer.keywords))
    return 2 * keywords + len(asked & _stems(answer.question))


def matching(scenario: AnswerKeys, question: str, side: str | None, scene: float) -> list[int]:
    """The numbers of the answers that fit, the best first, among those that the side could have by now."""
    asked = _stems(question)
    fits = {
        number: _fit(asked, answer)
        for number, answer in enumerate(scenario.answers, 1)
        if answer.first_turn <= scene and (side is None or answer.side in (None, side))
    }
    enough = 1 if side is None or len(asked) == 1 else 2
    return sorted((number for number, fit in fits.items() if fit >= enough), key=lambda number: -fits[number])


def parts(scenario: AnswerKeys, number: int) -> tuple[str, str]:
    answer = scenario.answers[number - 1]
    return answer.question, answer.answer


def words(scenario: AnswerKeys, number: int) -> Text:
    """For control."""
    answer = scenario.answers[number - 1]
    only = f" (for {answer.side.upper()} alone)" if answer.side else ""
    later = f" (from turn {answer.first_turn})" if answer.first_turn > 1 else ""
    return [italic(f"{answer.question}{only}{later}"), "\n", said(answer.answer)]
