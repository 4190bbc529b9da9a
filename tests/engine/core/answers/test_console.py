"""Control runs an inject list from the console, and mends its slips there."""

from bot.host.messages import press_payload
from engine.core.cards import line
from engine.core.console.tables import console_tables
from renderers.text import line_text
from tests.engine.core.answers.games import SCENARIO, on_record, texts


async def console(table):
    (game,) = await table.host.store.listings()
    play = (await table.host.ledger.sit(game.id, table.session.now)).play
    tables = console_tables(play, play.table.lead.viewer, await table.host.store.events(game.id))
    return {one.name: one for one in tables}


async def row_of(table, inject):
    rows = (await console(table))["injects"].rows
    return next(row for row in rows if line_text(line(row.cells[0])).startswith(f"{inject} "))


async def press_in_row(table, inject, label):
    (game,) = await table.host.store.listings()
    (button,) = [one for one in (await row_of(table, inject)).buttons if one.label == label]
    return await table.press("uma", press_payload(game.id, button))


def words(answer):
    return line_text(answer.replies[0].notice.card.lines[0])


async def test_control_never_takes_a_teams_number_for_its_own(ward):
    await ward.play("uma: inject-send B")
    assert line_text(line((await row_of(ward, "B")).cells[1])) == "IT (their 1)"
    question = words(await ward.press("uma", (await ward.buttons("uma"))["Undo"]))
    assert "Inject · From Service desk" in question


async def test_a_form_says_which_inject_it_is_about_and_whether_it_sends(ward):
    edit = (await press_in_row(ward, "B", "Edit")).form
    assert (edit.form.title, edit.form.submit_label) == ("Edit inject B", "Save")
    await ward.host.reception.submitted(ward.origin("uma"), edit.token, {"notes": ["Push them."]})
    heard = await ward.play("uma: inject-send B\numa: inject to=it Something else.")
    assert {message.to for message in heard if "Push them." in message.text} == {"room:control"}
    answer = (await ward.host.reception.typed(ward.origin("ian"), "respond 1")).form.form
    assert (answer.title, answer.submit_label) == ("Respond to 1: Forty calls.", "Send")


async def test_an_inject_that_has_gone_can_go_to_another_team_but_to_none_twice(ward):
    await ward.play("wait 6m")
    opened = (await press_in_row(ward, "B", "Send to others")).form
    assert [choice.value for choice in opened.form.fields[0].choices] == ["wards", "comms"]
    await ward.host.reception.submitted(ward.origin("uma"), opened.token, {"to": ["comms"]})
    await ward.host.drain()
    assert texts(ward.heard, "room:comms") == texts(ward.heard, "room:it") == ["Forty calls."]
    for again in ("", "to=it", "to=comms", "to=all"):
        assert "sent already" in await ward.refused(f"uma: inject-send B {again}")
    await ward.play("uma: undo\nwait 20m")
    assert [(one.side, one.standing) for one in await on_record(ward) if one.id == "B"] == [("it", "no answer")]
    assert not ward.heard.kind("overdue").to("room:comms")


async def test_the_injects_stand_above_the_sides_and_none_counts_down_after_the_end(ward):
    names = list(await console(ward))
    assert names.index("injects") < names.index("sides")
    await ward.play("uma: end")
    assert {row.cells[-1] for row in (await console(ward))["injects"].rows} == {"Never sent"}


async def test_start_asks_first_if_injects_may_go_to_an_empty_room(table):
    await table.play(f'uma: new tabletop attach="{SCENARIO}"\nian: join it\nwes: join wards')
    question = words(await table.press("uma", (await table.buttons("uma"))["Start the game"]))
    assert "Nobody is on Communications" in question and not table.heard.kind("start")


async def test_the_report_of_a_plain_list_has_no_objectives_and_says_what_was_cancelled(new_table, tmp_path):
    table = await new_table(pictures=True)
    (path := tmp_path / "list.csv").write_text("Time,To,Message,Status\n+1 min,IT,First,\n+5 min,IT,Second,Cancelled")
    await table.play(f"uma: new tabletop attach={path}\numa: load-injects confirm=yes\nian: join it\numa: start")
    opened = (await table.host.reception.typed(table.origin("uma"), "assess")).form
    assert "objective" not in [spec.name for spec in opened.form.fields]
    await table.host.reception.submitted(table.origin("uma"), opened.token, {"text": ["Quick work."]})
    await table.play("uma: end")
    (file,) = (await table.host.reception.typed(table.origin("uma"), "export html")).replies[0].files
    page = file.data.decode()
    assert "Quick work." in page and "Its Status says “Cancelled”." in page and "The objectives" not in page
