from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.refusal import Refusal, Unclear
from engine.parts.map.distances import read_distance
from tests.engine.rules.iwx.ground.boards import SELK, board
from tests.scripted import payloads

WAYS_TO_WRITE_1500_M = (
    *("1500m", "1.500 m", "1,500 m", "1 500 m", "1\u202f500\xa0M", "1'500 m", "1’500 metres", "1'500", "1.500", "1500"),
    *("1,5 km", "1.5km", "1.50 Km.", "1,5", "1,500.0 m", "1.500,0 m", "١٥٠٠ m", "١٫٥ km", "１５００ｍ", "1640 yd"),
)


@pytest.mark.parametrize(
    ("text", "metres"),
    [*((text, 1500) for text in WAYS_TO_WRITE_1500_M), (".5 km", 500), ("0,500 km", 500), ("2 NM", 3704), ("5", 5000)],
)
def test_a_distance_is_read_as_its_writer_meant(text, metres):
    assert read_distance(text, 25_000) == metres


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        *((text, "too short") for text in ("49 m", "0 km", "1,5 m", "0.001 km")),
        *((text, "too long") for text in ("26 km", "1 500 km", "1.500.000 m", "9" * 20)),
        *((text, "not a distance") for text in ("-5 km", "1.50.0 m", "15 00 m", "1e3 m", "far", "2 parsecs", "1-2 km")),
    ],
)
def test_a_refusal_names_the_distance_and_the_range(text, fault):
    with pytest.raises(Refusal, match=f'"{text}" is {fault}.* from 50 m to 25 km'):
        read_distance(text, 25_000)


@pytest.mark.parametrize(
    ("text", "longest", "offered"),
    [
        ("1.500 km", 6_000_000, [1500, 1_500_000]),
        ("1,234 km", 25_000, [1234]),
        ("60", 100_000, [60, 60_000]),
    ],
)
def test_two_readings_are_asked_about_and_each_answer_is_plain(text, longest, offered):
    with pytest.raises(Unclear) as asked:
        read_distance(text, longest)
    assert [read_distance(reading.plainly, longest) for reading in asked.value.readings] == offered


@settings(derandomize=True, max_examples=300)
@given(st.from_regex(r"[-0-9٣².,' ]{0,16}(km|m|mi)?", fullmatch=True))
def test_whatever_is_typed_is_in_range_or_refused(text):
    with suppress(Refusal):
        assert 50 <= read_distance(text, 25_000) <= 25_000


@pytest.mark.parametrize("words", ["Selk 1 500 m", "152 752 1 500 m", "Selk 1'500", "Selk radius=1.500 m"])
async def test_a_circle_tells_its_place_from_its_radius_and_says_what_it_understood(game, words):
    for person in ("bob", "erin"):
        assert "The radius is 1.5 km." in (await game.play(f"{person}: circle {words}")).to(f"reply:{person}").text
        assert [(circle.at, circle.radius) for circle in (await board(game, person)).drawings] == [(SELK, 1500)]


async def test_a_vague_position_takes_the_same_distances(game):
    assert "within 1.5 km" in (await game.play("erin: reveal Tanks within=1,500 m")).to("reply:erin").text
    assert '"5 m" is too short' in await game.refused("erin: reveal Tanks within=5 m")
    assert "Did you mean" in await game.refused("erin: circle Selq 1 500 m")
    assert "1.5 km or 1500 km?" in await game.refused("erin: circle Selk 1.500 km")


async def test_the_answer_to_a_question_about_a_distance_is_a_button(game):
    (question,) = (await game.host.reception.typed(game.origin("bob"), "circle Selk 1.500 km label=Jam")).replies
    await game.press("bob", payloads(question)["1.5 km"])
    assert [(circle.radius, circle.label) for circle in (await board(game, "bob")).drawings] == [(1500, "Jam")]
