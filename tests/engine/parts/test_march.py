"""The map and the tracks in a game that is not IWX. Three of its sides share an initial, and one is called green."""

import io
import json

import pytest
import yaml
from PIL import Image
from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from bot.files.scenarios import open_scenario
from bot.offline.scenario_trial import trial_game
from bot.offline.simulation import act
from engine.core.people import eyes_of
from engine.parts.map.board import BoardView
from engine.parts.pictures import looks_of
from renderers.map import paint
from renderers.map.overlay import lay_out
from tests.engine.parts.march import CATALOGUE, RULES, Scenario
from tests.engine.rules.iwx.ground.boards import pictures
from tests.renderers.iwx.test_paint import collisions

SOURCE = (RULES.scenarios / "default.yaml").read_bytes()
DEFAULT = yaml.safe_load(SOURCE)
SEATS = "pia: join press\ncol: join police\nhal: join port\ngus: join green\nolga: join observer\n"
GATE, QUAY, DEPOT = (2000, 2000), (10_000, 2000), (2000, 6000)


@pytest.fixture
def march(new_table, tmp_path):
    async def started(seats=SEATS, **changes):
        path = tmp_path / "march.yaml"
        path.write_text(json.dumps(DEFAULT | changes))
        table = await new_table(catalogue=CATALOGUE)
        await table.play(f"uma: new march attach={path}\n{seats}uma: start")
        return table

    return started


async def board(table, person):
    return BoardView.model_validate((await pictures(table, person))[0].view)


async def sightings(table, label):
    boards = {person: await board(table, person) for person in ("pia", "col", "hal", "gus", "olga")}
    return {person: force.at for person, shown in boards.items() for force in shown.forces if force.label == label}


async def test_each_side_sees_its_own_and_what_the_storyline_has_made_known(march):
    table = await march()
    assert await sightings(table, "Riot squad") == {"col": DEPOT}
    assert list(await sightings(table, "Divers")) == ["gus"]
    assert [group.name for group in (await board(table, "gus")).audiences] == ["Dockers"]
    await table.play("uma: next\numa: next")
    assert await sightings(table, "Riot squad") == {"col": GATE}
    assert len(await sightings(table, "Divers")) == 5


async def test_each_side_can_be_told_something_different(march):
    table = await march()
    heard = await table.play("uma: reveal Riot squad to=port\numa: reveal Riot squad at=Quay to=press")
    assert "This changes PRESS's board." in heard.text
    assert await sightings(table, "Riot squad") == {"col": DEPOT, "hal": DEPOT, "pia": QUAY}
    assert "still shown to PRESS at Quay" in (await table.play("uma: move Riot squad to Gate")).text
    assert "Name another side" in await table.refused("uma: reveal Riot squad to=police")
    assert "to the other sides" in (await table.play("uma: reveal Riot squad")).text
    assert set((await sightings(table, "Riot squad")).values()) == {GATE}
    await table.play("uma: reveal Riot squad to=port\numa: hide Riot squad")
    assert await sightings(table, "Riot squad") == {"col": GATE}


async def test_what_is_secret_to_one_side_changes_nothing_that_the_others_get(march):
    quiet, busy = await march(), await march()
    await busy.play("""
col: pin Gate Kettle here
col: circle Gate 500 m
uma: pin Quay Informer board=police
uma: place police Drone at=Quay
uma: reveal Camera crew at=Quay to=police
uma: track evidence +2
uma: track Overtime budget -10
""")
    probe = "pia: pin Gate Ours\npia: board\npia: trackers\npia: log full=yes\npia: pin Drone x\nolga: board"
    for table in (quiet, busy):
        await table.attempt(probe)
    outside = ("room:press", "room:green", "room:engagement", "reply:pia", "reply:olga")
    assert "drew no. 1" in busy.heard.to("room:press").text
    assert busy.heard.to(*outside).text == quiet.heard.to(*outside).text
    for person in ("pia", "gus", "olga"):
        for command in ("board", "trackers"):
            assert await pictures(busy, person, command) == await pictures(quiet, person, command)


@pytest.mark.parametrize(
    ("room", "known"),
    [
        ("press", set()),
        ("engagement", set()),
        ("port", {"Overtime"}),
        ("police", {"Overtime", "Riot squad", "Informer", "Drone"}),
        ("control", {"Overtime", "Riot squad", "Informer", "Drone", "evidence", "Divers"}),
    ],
)
def test_a_view_holds_only_what_its_viewer_may_know(room, known):
    play = trial_game(RULES, open_scenario(SOURCE), {})
    for line in ("pin Quay Informer board=police", "place police Drone at=Quay", "track evidence +1"):
        act(play, play.table.lead, line)
    view = json.dumps(to_jsonable_python(RULES.view(play, eyes_of(room))))
    assert {
        word for word in ("Overtime", "Riot squad", "Informer", "Drone", "evidence", "Divers") if word in view
    } == known


async def test_a_verb_offers_the_sides_of_this_game(march):
    table = await march()
    assert "press, police, port, green or audience" in await table.refused("uma: place blue Ships at=Quay")
    await table.play("uma: place audience Tourists at=Quay\nhal: flag port Quay\numa: ring wavering Tourists")
    shown = await board(table, "hal")
    assert (shown.audiences[-1].ring, shown.drawings[0].colour) == ("wavering", "port")


@pytest.mark.parametrize("count", [1, 24])
async def test_one_side_or_twenty_four_are_drawn_and_told_apart(march, count):
    sides = [f"ward-{number}" for number in range(count)]
    forces = [
        {"name": "Van", "side": side, "at": f"{11 + i % 6 * 2} {61 + i // 6 * 2}"} for i, side in enumerate(sides)
    ]
    seats = "".join(f"player{number}: join {side}\n" for number, side in enumerate(sides))
    table = await march(seats, sides={side: {"name": side} for side in sides}, forces=forces, tracks=[], injects=[])
    heard = await table.play("uma: reveal WARD-0 Van\numa: move Dockers to Gate")
    assert heard.to("reply:uma")[-1].text.count("[Post ") == 2
    (picture,) = await pictures(table, "uma")
    overlay = lay_out(BoardView.model_validate(picture.view))
    assert (collisions(overlay), overlay.left_out) == ([], 0)
    looks = looks_of(tuple(sides)).values()
    assert len({look.tag for look in looks}) == len({look.colour for look in looks}) == count
    drawn = {colour for _, colour in Image.open(io.BytesIO(paint(picture.view))).convert("RGB").getcolors()}
    assert all(
        any(max(abs(a - b) for a, b in zip(look.colour, ink, strict=True)) < 5 for ink in drawn) for look in looks
    )


async def test_a_track_is_moved_or_set_within_its_scale_and_its_readers_are_told(march):
    table = await march()
    heard = await table.play('uma: track trust +1 why="The apology"\numa: track Overtime budget to 45')
    assert heard.to("room:engagement").text == "trust moved from 0 to 1."
    assert [message.to for message in heard if "from 60 to 45" in message.text] == [
        "room:police",
        "room:port",
        "room:control",
    ]
    assert [message.to for message in heard if "apology" in message.text] == ["room:control"]
    assert "trust (-3 to 3), 1 (+1)" in (await table.play("pia: trackers")).text
    assert "trust (-3 to 3), 1." in (await table.play("uma: next\npia: trackers")).text
    heard = await table.play("uma: track trust to=-1\numa: track trust −9")
    assert [(data["from"], data["to"]) for data in heard.to("room:engagement").data] == [(1, -1), (-1, -3)]
    assert "sergeant" in heard.to("room:press").text
    assert "from -3 to 3" in await table.refused("uma: track trust to 4")
    assert 'Did you mean "trust"?' in await table.refused("uma: track trsut +1")


@pytest.mark.parametrize(("figure", "cells"), [(-2, [1, 2]), (0, []), (3, [4, 5, 6])])
async def test_with_no_map_the_board_is_the_tracks_which_fill_outwards_from_zero(march, figure, cells):
    table = await march(map=None, forces=[], audiences=[])
    assert "no map" in await table.refused("pia: pin Gate Here")
    await table.play(f"uma: track trust to={figure}")
    (picture,) = await pictures(table, "pia")
    image = Image.open(io.BytesIO(paint(picture.view))).convert("L")
    assert [cell for cell in range(7) if image.getpixel((525 + 43 * cell, 300)) < 100] == cells


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"forces": [{"name": "Van", "side": "polise", "at": "Gate"}]}, "Did you mean “police”?"),
        ({"map": None}, "need a map"),
        ({"tracks": [{"name": "a", "from": 3, "to": 3}]}, "must be more"),
        ({"tracks": [{"name": "a", "to": 3, "start": 4}]}, "runs from 0 to 3"),
        ({"tracks": [{"name": "a", "to": 3}, {"name": "A", "to": 3}]}, "Two tracks"),
        ({"tracks": [{"name": "a", "to": 3, "seen_by": ["blue"]}]}, "is not press, police, port, green or control"),
    ],
)
def test_a_mistake_in_the_scenario_is_named(changes, advice):
    with pytest.raises(ValidationError) as fault:
        Scenario.model_validate(DEFAULT | changes)
    assert advice in str(fault.value)
