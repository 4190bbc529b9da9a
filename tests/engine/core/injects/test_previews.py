"""Saying how a list should be read."""

import pytest

from engine.core.injects.menus import field_for
from tests.bot.files.inject_lists.example import saved_input, workbook
from tests.bot.files.inject_lists.test_documents import TWO, word
from tests.engine.core.injects.games import lobby, sent
from tests.scripted import payloads

FRENCH = "Heure;Destinataire;Contenu;Remarque\n+1m;Tous;Le pont est fermé.;Voir si la cellule vérifie.\n"


@pytest.fixture
async def desk(table, attach):
    """Control at a platform with buttons, in a game that has not started."""

    class Desk:
        async def attach(self, content, name="list.csv"):
            await table.play(f"erin: load-injects {attach(content, name)}")
            return await self.type("load-injects confirm=no")

        async def type(self, line):
            return self.keep(await table.host.reception.typed(table.origin("erin"), line))

        async def press(self, label, card=None):
            return self.keep(await table.press("erin", payloads(card or self.card)[label]))

        async def fill(self, values):
            return self.keep(await table.host.reception.submitted(table.origin("erin"), self.form.token, values))

        def keep(self, answer):
            self.form = answer.form
            self.card = answer.replies[-1] if answer.replies else None
            return "".join(span.text for span in self.card.notice.card.spans()) if self.card else ""

    await table.play(lobby())
    return Desk()


async def test_nothing_loads_until_control_picks_and_then_the_note_stays_with_control(table, attach):
    await table.play(lobby())
    file = attach(saved_input("two-text-columns.csv"))
    (answer,) = await table.attempt(f"erin: load-injects confirm=yes {file}")
    assert answer.kind == "refusal" and 'load-injects column="text=Inject"' in answer.text
    await table.play('erin: load-injects column="text=Inject"\nerin: load-injects confirm=yes\nerin: start\nwait 10m')
    assert sent(table.heard, "blue") == ["A trawler reports mines off the pier."]


async def test_the_game_remembers_columns_and_recipients_for_the_next_list(table, attach):
    choices = 'column="text=Contenu" column="to=Destinataire" Tous=all'
    await table.play(f"{lobby()}erin: load-injects confirm=yes {choices} {attach(FRENCH)}\nrestart")
    later = attach(FRENCH.replace("+1m", "+2m").replace("fermé", "ouvert"), "suite.csv")
    await table.play(f"erin: load-injects confirm=yes {later}\nerin: start\nwait 2m")
    assert sent(table.heard, "red") == ["Le pont est fermé.", "Le pont est ouvert."]


async def test_the_preview_shows_each_column_with_a_sample_and_what_to_do_if_it_is_garbled(desk):
    await desk.attach(FRENCH)
    text = await desk.press("Contenu")
    assert "Heure → When · +1m" in text and "Remarque → note, never sent · Voir si" in text
    assert "If this looks wrong, save it as UTF-8 or XLSX" in text
    assert "Destinataire → To · Tous" in await desk.press("Destinataire")


async def test_a_menu_moves_a_field_to_another_column_but_not_to_two(desk):
    await desk.attach("To,Message,Aside,Other\nBlue,One,Two,Three\n")
    await desk.press("Change columns")
    form, before = desk.form, desk.form.form.values
    assert "Only one column" in await desk.fill({**before, "column-3": ["text"], "column-4": ["text"]})
    desk.form = form
    text = await desk.fill({**before, "column-3": ["text"]})
    assert "Aside → Message" in text and "Message → note" in text


async def test_a_mapped_recipient_can_be_mapped_again_or_unmapped(desk):
    await desk.attach("Time,To,Message\n+1m,Legal,One\n")
    for sides, shown in ((["blue", "red"], "· BLUE, RED ·"), ([], '"Legal" is not a side')):
        await desk.press("Map recipients")
        assert shown in await desk.fill({field_for("Legal"): sides})


async def test_the_start_and_the_sheet_are_chosen_by_button(desk):
    rows = [["Time", "To", "Message"], ["09:00", "Blue", "Second"]]
    await desk.attach(workbook(rows, First=[rows[0], ["09:00", "Blue", "First"]]), "list.xlsx")
    await desk.press("Another sheet")
    assert "Second" in await desk.fill({"sheet": ["List"]})
    await desk.press("Set the start time")
    assert "start + 30 min" in await desk.fill({"start": ["08:30"]})


async def test_a_fault_that_a_wrongly_read_column_causes_can_be_mended_by_button(desk, table, attach):
    await table.attempt("erin: load-injects " + attach("Number,Time,To,Message\n999,+1m,Blue,One\n999,+2m,Blue,Two\n"))
    assert "is on row 2 too" in await desk.type("load-injects confirm=no")
    await desk.press("Change columns")
    assert "2 injects" in await desk.fill({"column-1": ["note"]})


async def test_a_button_of_another_files_preview_changes_nothing(desk):
    await desk.attach(FRENCH)
    earlier = desk.card
    await desk.attach("To,Message,Notes\nBlue,One,Secret\n", "other.csv")
    assert "a later one has replaced it" in await desk.press("Contenu", earlier)
    assert "Notes → note" in await desk.type("load-injects confirm=no")


async def test_a_document_with_no_list_in_it_can_still_go_with_an_inject(table, attach):
    await table.play(lobby() + "erin: start")
    assert (await table.play(f"erin: inject {attach(word(TWO), 'list.docx')}")).kind("preview")
    letter = attach(word("Dear commander"), "letter.docx")
    assert "inject needs" in (await table.attempt(f"erin: inject {letter}")).text
    assert "I find no inject list" in (await table.attempt(f"erin: injects {letter}")).text


async def test_a_list_in_everyday_words_needs_only_its_message_pointed_out(desk):
    asked = await desk.attach("Serial,Turn,Who gets it,Headline,What happens\n1,2,Blue,Fuel,The port has no fuel.\n")
    assert "Which column is the message" in asked
    text = await desk.press("What happens")
    assert "Who gets it → To" in text and "Headline → Title" in text
    assert "Which column" not in text and "UTF-8" not in text
