"""When each round of the survey is open, and when its totals may be seen."""

from collections.abc import Sequence

from engine.core.cards import Button
from engine.core.evaluation.keys import Round, SurveyQuestion
from engine.core.table import Game, Table

FEWEST = 3
"""With fewer answers than this to a question, its totals are never shown."""
NAMES: dict[Round, str] = {"before": "opening survey", "after": "closing survey"}
TAKE_THE_SURVEY = Button(label="Take the survey", command="survey", form=True)


def asked(survey: Sequence[SurveyQuestion], when: Round) -> list[SurveyQuestion]:
    return [question for question in survey if question.is_asked(when)]


def open_round(game: Game, survey: Sequence[SurveyQuestion], turn: int) -> Round | None:
    """The opening survey runs until the first turn ends, and the closing one from the end of the game."""
    when: Round | None = "after" if game.stage == "over" else "before" if turn <= 1 else None
    return when if when and asked(survey, when) and not game.evaluation.tally(when).closed else None


def invitation(game: Game, survey: Sequence[SurveyQuestion]) -> list[Button]:
    """For the cards that open and end the game."""
    return [TAKE_THE_SURVEY] if open_round(game, survey, turn=0) else []


def is_final(game: Game, when: Round) -> bool:
    """No answer can be added, even after an undo. Two looks at running totals would give one person's answers away."""
    return game.evaluation.tally(when).closed or (when == "before" and game.stage == "over")


def respondents(table: Table) -> list[str]:
    return [person.id for person in table.people.values() if person.side and not person.is_computer]


def progress(table: Table, when: Round) -> tuple[int, int]:
    """How many have answered, and of how many."""
    answered = table.game.evaluation.tally(when).answered
    return len(answered), len({*answered, *respondents(table)})
