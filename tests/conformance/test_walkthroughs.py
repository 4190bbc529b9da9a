"""Each rule set's walkthrough, typed into every adapter."""

from pathlib import Path

import pytest

from bot.files.uploads import Upload
from bot.script.reading import Say, Wait, read_script
from renderers.text import card_text
from tests.conformance.comparing import audiences, letters_of, phrases, record

RULES = Path(__file__).parents[1] / "engine" / "rules"
WALKTHROUGHS = sorted(RULES.glob("*/walkthrough*.wc"))


@pytest.mark.long_in_chromium
@pytest.mark.parametrize(
    "path", WALKTHROUGHS, ids=lambda path: path.parent.name + path.stem.removeprefix("walkthrough")
)
async def test_a_walkthrough_plays_as_it_does_in_a_script(driver, table, path):
    steps = read_script(path.read_text(encoding="utf-8"), path.parent)
    for step in steps:
        await table.session.perform(step)
    (stored,) = await table.stored()
    people = [person.name for person in stored.table.people.values() if not person.is_computer]

    await driver.introduce(*dict.fromkeys([*people, *(step.person for step in steps if isinstance(step, Say))]))
    for step in steps:
        assert isinstance(step, Say | Wait), "a walkthrough only types and waits"
        if isinstance(step, Wait):
            await driver.wait(step.seconds)
        else:
            files = [Upload(file.name, file.read_bytes()) for file in step.files]
            await driver.type(step.person, step.text, step.where, files)

    assert await record(driver.host) == await record(table.host)
    await _check_that_no_secret_strays(driver, table, stored.table, people)


async def _check_that_no_secret_strays(driver, script, table, people):
    """Whoever can read a phrase of the record on the adapter was sent it in the script too."""
    wanted = phrases(event.card for event in await script.host.store.events(table.id))
    readers = await audiences(driver, people, wanted)
    assert any(readers.values())
    for person in people:
        rooms = [room for room in table.rooms if person in [member.name for member in table.members(room)]]
        places = [f"dm:{person}", f"reply:{person}", "room:lobby", *(f"room:{room}" for room in rooms)]
        letters = await script.host.store.outbox.after(table.id, 0)
        edits = [
            one.letter.notice.card for one in letters if one.letter.notice and one.letter.room in (*rooms, "lobby")
        ]
        sent = letters_of(script.heard.to(*places).text + "".join(map(card_text, edits)))
        assert not [phrase for phrase in wanted if person in readers[phrase] and letters_of(phrase) not in sent]
