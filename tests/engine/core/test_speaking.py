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
    ("line", "words"), [("to=Blu News", "Did you mean blue?"), ("Red forces are here", 'needs a value for "to"')]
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


async def test_commas_between_fields_are_not_part_of_the_values(table):
    await table.play(games.scoring())
    assert (
        "difficulty 4, planning 2, debate −1"
        in (await table.play("jo: score difficulty=4, planning=2, debate=-1")).text
    )
    heard = await table.play('bob: propose title="Buses", audience="Old, young"; location=Talsa')
    assert "Buses\nPresenter: bob\nAudience: Old, young\nLocation: Talsa" in heard.to("room:blue").text


async def test_stray_words_are_met_with_the_fields_that_could_take_them(table):
    await table.play(games.approval())
    assert "adjust=" in await table.refused("sam: approve B1 looks good")
    assert "Did you mean" not in await table.refused("bob: hello")
