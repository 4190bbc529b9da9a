import pytest

from tests.conformance import game
from tests.conformance.comparing import audiences, phrases, record
from tests.conformance.game import BLUE, CONTROL, EVERYONE, RED, SEATED
from tests.conformance.reference import Reference


@pytest.mark.long_in_chromium
@pytest.mark.parametrize("turns", [2, pytest.param(6, marks=pytest.mark.long)])
async def test_a_whole_game_has_the_same_results_and_audiences_on_every_adapter(driver, turns, tmp_path_factory):
    await game.play_the_game(driver, turns)
    async with Reference(tmp_path_factory.mktemp("reference")) as reference:
        await game.play_the_game(reference, turns)
        # A platform may replace a question with its answer, and a browser answers `new` by opening the table.
        sent = [parcel.notice for _, parcel in reference.messages.values()]
        wanted = phrases(notice.card for notice in sent if notice.kind not in ("confirm", "new"))
        expected_record, expected_readers = await record(reference.host), await audiences(reference, EVERYONE, wanted)

    events = await record(driver.host)
    assert events == expected_record
    assert [kind for kind, *_ in events].count("outcome") == 2 * turns
    assert [data["winner"] for kind, *_, data, _ in events if kind == "result"] == ["blue"]

    assert len(wanted) > 17 * turns
    assert await audiences(driver, EVERYONE, wanted) == expected_readers
    known = {
        game.BLUE_INJECT: [*CONTROL, *BLUE],
        game.RED_SECRET: [*CONTROL, *RED],
        game.title("red", turns): SEATED,
        game.MOCK_UP.name: SEATED,
        "Nobody will believe blue in turn 2": SEATED,
    }
    assert await audiences(driver, EVERYONE, known) == known
