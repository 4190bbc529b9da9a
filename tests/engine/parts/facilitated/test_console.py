"""Control's tables, the big screen and the rehearsal's guide."""

from bot.host.messages import press_payload
from engine.core.cards import line
from engine.core.console.tables import console_tables
from engine.core.people import ENGAGEMENT, eyes_of
from renderers.text import card_text, line_text
from tests.engine.parts.facilitated.games import look


async def console(table):
    play = await look(table)
    return {one.name: one for one in console_tables(play, play.person("uma").viewer, [])}


def texts(table):
    return [[line_text(line(cell)) for cell in row.cells] for row in table.rows]


async def press(table, name, row, label):
    (button,) = [button for button in (await console(table))[name].rows[row].buttons if button.label == label]
    await table.press("uma", press_payload((await look(table)).table.id, button))


async def shown(table, person):
    """The big screen's card and that person's guide."""
    play = await look(table)
    cards = (
        play.rules.spotlight(play.rules.view(play, eyes_of(ENGAGEMENT))),
        play.rules.coach(play, play.person(person).id),
    )
    return [card_text(card) if card else "" for card in cards]


async def test_an_umpire_weighs_settles_and_moves_a_track_from_the_console(table):
    await table.play("uma: new matrix scenario=starter\ncal: join city\nfay: join farmers\numa: start")
    assert "You own the reservoir" in (await shown(table, "cal"))[1]
    await table.play("cal: propose Drill reason=Cheap\nfay: con Slow\nfay: edit A hidden pump")
    assert texts((await console(table))["arguments"]) == [
        ["1. Drill", "City hall", "1 reason for and 1 against"],
        ["A hidden pump", "Valley farmers", "Being prepared"],
    ]
    assert all("Slow" in text and "hidden" not in text for text in await shown(table, "cal"))
    await press(table, "reasons", 1, "Strike out")
    await press(table, "arguments", 0, "Close the reasons")
    await press(table, "tracks", 2, "+1")
    assert table.heard.kind("target").data[-1]["target"] == 6
    assert texts((await console(table))["tracks"])[2] == ["Anger (0 to 5)", "2 (+1)", "Not everyone"]
    assert "Anger" not in table.heard.to("room:engagement").text


async def test_a_seminars_sheets_stand_side_by_side_and_only_those_unsettled_are_wanted(table):
    await table.play("uma: new seminar scenario=starter plenary=no\ncal: join council\ntia: join traders\numa: start")
    await table.play(
        "cal: propose Dig\ntia: propose Stay statement=No\numa: next\numa: adjudicate council success Clean"
    )
    tables = await console(table)
    assert list(tables["sheets"].columns) == ["Field", "Town council", "Market traders"]
    assert texts(tables["sheets"]) == [["Actions", "Dig", "Stay"], ["Statement", "", "No"]]
    assert [row.standing for row in tables["moves"].rows] == ["open", "wanted"]
    assert "Clean" not in (await shown(table, "cal"))[1]
    await table.play("uma: next")
    assert "Clean" in (await shown(table, "cal"))[1] and "Clean" not in (await shown(table, "tia"))[1]


async def test_a_tabletops_screen_has_the_questions_and_no_teams_own_answer(table):
    await table.play("uma: new tabletop scenario=starter\nsam: join site\numa: start")
    assert (await shown(table, "sam"))[0] == ""
    await table.play("uma: discuss\nsam: write-up The porter\numa: write-up side=all The chair")
    screen, _ = await shown(table, "sam")
    assert "Who decides" in screen and "The chair" in screen and "porter" not in screen
    assert texts((await console(table))["discussion"])[0][1] == "The whole room: The chair\nFacilities: The porter"
