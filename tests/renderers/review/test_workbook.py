import io

import pytest
from openpyxl import load_workbook

from tests.engine.rules.iwx import games
from tests.reviews import written


async def sheets(table):
    return load_workbook(io.BytesIO(await written(table, "xlsx")))


async def test_there_is_a_sheet_for_each_kind_of_record_and_numbers_are_numbers(table):
    await table.play(games.narrating() + "erin: inject to=red Rain.\nbob: lesson Plan early.")
    book = await sheets(table)
    assert {"Actions", "Arguments", "Scores", "Luck", "Judges", "Injects", "Lessons", "Rolls"} <= set(book.sheetnames)
    action = dict(zip(*book["Actions"].values, strict=True))
    assert [action[column] for column in ("Title", "Target", "Total")] == ["Clear the road", 8, 10]
    assert list(book["Scores"].values)[1] == (1, "BLUE 1", "erin", 4, 2, -1)


@pytest.mark.parametrize("text", ["=1+1", "@SUM(A1)", "-2+3", "#N/A", "007"])
async def test_a_players_text_stays_text(table, text):
    script = games.presenting().replace("Clear the road", text)
    await table.play(script + f'bob: lesson text="{text}"\nerin: inject to=red text="{text}"')
    book = await sheets(table)
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.parent.title for cell in cells if cell.value == text} >= {"Actions", "Lessons", "Injects"}
    assert {cell.data_type for cell in cells} <= {"s", "n", "d"}
