"""The console's tables of answers to injects, and of what teams want to publish."""

from collections.abc import Sequence

from engine.core.answers import cards, marking
from engine.core.answers.exchanges import Exchange
from engine.core.cards import Text, bold, card, said
from engine.core.console.model import Cell, ConsoleTable, Row, Standing
from engine.core.media.publishing import vetting_buttons
from engine.core.notices import Event
from engine.core.play import AnyPlay

MOST_ROWS = 100


def answer_tables(play: AnyPlay, events: Sequence[Event]) -> list[ConsoleTable]:
    """Only those that have rows."""
    found = sorted(marking.of_interest(play, events), key=lambda one: not marking.wants_a_mark(one))
    answers = [_answer(play, exchange) for exchange in found[:MOST_ROWS]]
    pieces = [
        Row(
            f"piece {piece.id}",
            [said(play.game.called(piece.side)), said(piece.voice), said(piece.gist)],
            vetting_buttons(piece),
            "wanted",
            details=card(said(piece.title), said(piece.text), said(piece.note)),
        )
        for piece in play.game.press.waiting.values()
    ]
    tables = [
        ConsoleTable("publishing", "To approve", ("Team", "In the name of", "Says"), pieces, ""),
        ConsoleTable("responses", "Answers to injects", ("Inject", "Expected", "Answer", "Stands"), answers, ""),
    ]
    return [table for table in tables if table.rows]


def _answer(play: AnyPlay, exchange: Exchange) -> Row:
    owed, whole = play.game.injects.answers.owed_for(exchange.token), cards.for_control(play, exchange)
    running = owed if owed and not owed.overdue else None
    answer: Text = said(exchange.responses[-1].text) if exchange.responses else None
    stands: Cell = cards.countdown(play, running) if running else bold(exchange.standing.capitalize())
    standing: Standing = "done" if exchange.mark else "wanted" if marking.wants_a_mark(exchange) else "open"
    cells: list[Cell] = [[whole.title, "\n", said(exchange.gist)], said(exchange.expected), answer, stands]
    details = whole.model_copy(update={"title": [], "buttons": []})
    return Row(f"answer {exchange.token}", cells, whole.buttons, standing, details=details)
