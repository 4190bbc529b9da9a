"""The evaluation's buttons."""

from engine.core.cards import Button
from engine.core.evaluation import rounds
from engine.core.evaluation.keys import Round
from engine.core.evaluation.subjects import note_button
from engine.core.people import Viewer
from engine.core.play import AnyPlay

EVALUATION = Button(label="Evaluation", command="evaluation")
REPORT = Button(label="The report, for Word", command="export docx")
CLOSE_THE_SURVEY = Button(label="Close the survey", command="survey do=close")


def round_open(play: AnyPlay) -> Round | None:
    return rounds.open_round(play.game, play.scenario.survey, play.rules.turn(play.state))


def offers(play: AnyPlay, viewer: Viewer) -> list[Button]:
    """For a status card or control's panel."""
    if viewer.control and play.game.stage == "over":
        return [EVALUATION, REPORT]
    if viewer.control:
        has_objectives = play.scenario.objectives or play.game.evaluation.objectives or play.game.injects.sheet
        return [note_button()] if has_objectives and play.game.stage == "running" else []
    when = round_open(play) if viewer.side and viewer.person else None
    return [rounds.TAKE_THE_SURVEY] if when and viewer.person not in play.game.evaluation.tally(when).answered else []
