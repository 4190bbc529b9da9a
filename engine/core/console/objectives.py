"""The console's table of objectives, with how each stands."""

from collections.abc import Sequence

from engine.core.cards import Button, said
from engine.core.console.model import ConsoleTable, Row
from engine.core.evaluation.buttons import EVALUATION
from engine.core.evaluation.notebook import Notebook
from engine.core.evaluation.objectives import objectives_of
from engine.core.notices import Event
from engine.core.play import AnyPlay


def objective_tables(play: AnyPlay, events: Sequence[Event]) -> list[ConsoleTable]:
    """One, or none in a game with no objectives. After the end, an objective waits for its rating."""
    book, over = Notebook(events), play.game.stage == "over"
    rows = [
        Row(
            one.key,
            [one.id, said(one.title), str(len(book.notes_on(one.key))), book.ratings.get(one.key, "")],
            [
                Button(label="Note or rate" if over else "Note", command=f"assess {one.key}", form=True),
                Button(label="Read", command=f"evaluation {one.key}"),
            ],
            standing="wanted" if over and one.key not in book.ratings else "open",
        )
        for one in objectives_of(play)
    ]
    columns = ("Id", "Objective", "Notes", "Rating")
    return [ConsoleTable("objectives", "Objectives", columns, rows, "", [EVALUATION])] if rows else []
