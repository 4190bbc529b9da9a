"""`whitecell calc warloc …`."""

from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.ruleset import Question
from engine.rules.warloc.tables import TABLES, TableName, chances


class Column(BaseModel):
    table: Annotated[TableName, Arg("Table")]
    differential: Annotated[int, Arg("Differential")]
    drm: Annotated[int, Arg("Dice roll modifier")] = 0


class Cell(Column):
    roll: Annotated[int, Arg("The dice, before modifiers")]


def combat(asked: Cell) -> dict[str, Any]:
    table = TABLES[asked.table]
    if asked.roll not in table.rows:
        dice = "one die" if table.dice == 1 else "two dice"
        raise Refusal(
            f"The {table.title} table takes {dice}, so roll is from {table.dice} to {6 * table.dice}, "
            f"not {asked.roll}. Give modifiers as drm."
        )
    roll = asked.roll + asked.drm
    return {"result": table.result(asked.differential, roll)}


def odds(asked: Column) -> dict[str, Any]:
    return {"chances": dict(chances(asked.table, TABLES[asked.table].column(asked.differential), asked.drm))}


QUESTIONS = {"combat": Question(Cell, combat), "odds": Question(Column, odds)}
