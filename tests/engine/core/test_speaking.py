import pytest

from tests.engine.rules.iwx import games


@pytest.mark.parametrize(
    ("to", "rooms"),
    [
        ("RED", {"red"}),
        ('"Red Team"', {"red"}),
        ("all", {"blue", "red", "engagement"}),
        ("blue,red", {"blue", "red", "engagement"}),
    ],
)
async def test_an_inject_goes_to_a_side_or_a_known_alias(table, to, rooms):
    await table.play(games.planning())
    assert {m.to for m in (await table.play(f"erin: inject to={to} News")).kind("inject")} == {
        f"room:{r}" for r in rooms
    }


@pytest.mark.parametrize(
    ("line", "words"), [("to=Blu News", "Did you mean blue?"), ("Red forces are here", "needs to")]
)
async def test_who_gets_an_inject_is_never_guessed(table, line, words):
    await table.play(games.planning())
    assert words in await table.refused(f"erin: inject {line}")


async def test_players_cannot_speak_for_control(table):
    await table.play(games.planning())
    await table.refused("bob: inject to=red Surrender")
    await table.refused("bob: narrate We won")
    await table.refused("bob: say room=red Hello")


async def test_a_long_log_is_paged_and_nothing_is_dropped(table):
    await table.play(games.planning() + "".join(f"erin: narrate Story{n}. {'word ' * 500}\n" for n in range(9)))
    pages = await table.play("bob: log\nbob: log 2\nbob: log 3")
    assert [pages.text.count(f"Story{n}.") for n in range(9)] == [1] * 9
    assert "ends at page" in await table.refused("bob: log 9")
