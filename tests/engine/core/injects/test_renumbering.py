import pytest

from tests.bot.files.inject_lists.example import INPUTS
from tests.bot.files.zips import STARTER
from tests.engine.core.injects.games import lobby, running, sent
from tests.scripted import payloads

QUAY, FERRY, CRANE, AGENT = (
    "The quay is flooded.",
    "The ferry has sailed.",
    "A crane has fallen.",
    "Your agent is held.",
)
FIRST = [(2, QUAY), (10, FERRY), (15, CRANE), (20, AGENT)]


def numbered(rows, first=1, step=1):
    lines = (f"{first + n * step},+{minute}m,Blue,{text}\n" for n, (minute, text) in enumerate(rows))
    return "#,Time,To,Message\n" + "".join(lines)


@pytest.fixture
async def reload(table, attach):
    """The ferry has been sent by hand, and the agent skipped."""
    await table.play(running(attach(numbered(FIRST))) + "erin: inject-send 2\nerin: inject-skip 4")

    async def load(text, name="revised.csv"):
        return (await table.play(f"erin: load-injects confirm=yes {attach(text, name)}")).text

    return load


async def all_sent(table):
    await table.play("wait 30m")
    return sent(table.heard, "blue")


async def test_a_row_inserted_in_mid_game_moves_no_mark_to_another_inject(table, monkeypatch):
    monkeypatch.chdir(INPUTS)
    heard = await table.play((INPUTS / "renumbered-list.wc").read_text())
    assert (sent(heard, "blue"), sent(heard, "red")) == ([QUAY, "Fog is coming in.", CRANE], [FERRY])
    assert "Renumbered: 2 is now 3, 3 is now 4 and 4 is now 5" in heard.text


@pytest.mark.parametrize(
    ("text", "went"),
    [
        (numbered(FIRST[1:]), [FERRY, CRANE]),
        (numbered(FIRST[::-1]), [FERRY, QUAY, CRANE]),
        (numbered(FIRST, 10, 10), [FERRY, QUAY, CRANE]),
        (numbered([(1, "Fog."), *((minute + 3, text) for minute, text in FIRST)]), [FERRY, "Fog.", QUAY, CRANE]),
        (numbered(FIRST).replace("#", "Line"), [FERRY, QUAY, CRANE]),
        (numbered([(5, FERRY), *FIRST]), [FERRY, QUAY, FERRY, CRANE]),
    ],
    ids=["a row deleted", "sorted", "numbered in tens", "retimed too", "ids dropped", "the same words again"],
)
async def test_a_row_is_known_by_its_words_under_any_id(table, reload, text, went):
    await reload(text)
    await table.play("restart")
    assert await all_sent(table) == went


@pytest.mark.parametrize(
    "rows",
    [
        [(1, "Fog."), FIRST[0], (10, "The boat has left."), *FIRST[2:]],
        [*FIRST[:3], (18, "Fog."), (20, "Your agent is now held.")],
    ],
)
async def test_a_row_that_may_be_a_settled_one_reworded_is_held_however_often_it_is_loaded(table, reload, rows):
    await reload(numbered(rows))
    await reload(numbered(rows))
    assert "The list was renumbered, and this may be" in (await table.play("erin: injects held")).text
    assert [text for text in await all_sent(table) if text != "Fog."] == [FERRY, QUAY, CRANE]


async def test_control_uses_the_new_ids_and_keeps_its_edits(table, reload):
    await table.play("erin: inject-edit 3 text=Edited")
    await reload(numbered([(1, "Fog."), *FIRST]))
    assert "sent already" in await table.refused("erin: inject-send 3")
    assert sent(await table.play("erin: inject-send 4\nerin: inject-send 1"), "blue") == ["Edited", "Fog."]


async def test_a_button_from_before_a_renumbering_still_means_its_own_inject(table, reload):
    *_, about = (await table.host.reception.typed(table.origin("erin"), "inject-show 3")).replies
    await reload(numbered([(1, "Fog."), *FIRST]))
    await table.press("erin", payloads(about)["Send now"])
    assert sent(table.heard, "blue") == [FERRY, CRANE]


async def test_undoing_a_renumbering_sends_nothing_twice(table, reload):
    await reload(numbered([(25, "Fog."), *FIRST]))
    await table.play("wait 3m\nerin: undo")
    assert await all_sent(table) == [FERRY, QUAY, CRANE]


async def test_another_list_may_repeat_words_of_the_first(table, reload):
    await reload(numbered([(21, FERRY), (22, "Fog."), (23, "Rain.")], first=101), "day-two.csv")
    assert await all_sent(table) == [FERRY, QUAY, CRANE, FERRY, "Fog.", "Rain."]


async def test_an_inject_inserted_in_a_scenario_moves_no_mark_either(table, attach):
    def scenario(rows):
        injects = "".join(f"  - {{to: blue, when: +{minute}m, text: {text}}}\n" for minute, text in rows)
        return attach(STARTER.partition("\ninjects:")[0] + f"\ninjects:\n{injects}", "mine.yaml")

    await table.play(lobby(more=scenario(FIRST)) + "erin: start\nerin: inject-send S2\nerin: inject-skip S4")
    await table.play(f"erin: reload {scenario([(1, 'Fog.'), *FIRST])}\nrestart")
    await table.play(f"erin: reload {scenario([(1, 'Fog.'), (3, 'Rain.'), *FIRST[1:]])}")
    assert await all_sent(table) == [FERRY, "Fog.", "Rain.", CRANE]
