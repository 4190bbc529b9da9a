"""A view holds only what its viewer may know. Every text of a scenario is secret unless it is listed here."""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache, cached_property

import pytest
from pydantic import BaseModel

from bot.cli.catalogue import CATALOGUE, OWN
from bot.files.scenarios import read_scenario, shipped_scenario
from engine.core.injects.sheet import InjectSheet
from engine.core.people import CONTROL, Viewer, eyes_of
from tests.engine.rules.iwx import games

SIDES = dict.fromkeys(OWN, ("blue", "red")) | {"cyberwar": ("red", "green"), "soldier-chess": ("white", "black")}
SIDES |= {"matrix": ("city", "farmers"), "seminar": ("council", "traders"), "tabletop": ("site", "managers")}
PUBLIC = {
    "iwx": r"handouts\..*|audiences\.\d+\.description|sides\.\w+\.name|turns\.0\.(title|period)",
    "warloc": r"sides\.\w+\.(name|(units|aircraft)\.\d+\.name)",
    "wck": r"sides\.\w+\.(name|commands\..*)",
    **dict.fromkeys(("matrix", "seminar", "tabletop"), r"sides\.\w+\.name|turns\.0\.(title|situation)"),
}
"""By their paths, the texts beside the title and summary that everyone may know in the first turn."""
REFERRED_TO = re.compile(
    r"map\..*|forces\..*|(audiences|tracks|form)\.\d+\.name|.*\.(when|condition|picture|medium|due)"
)
"""Other keys name these, or they have a grammar, so they cannot take a word. The forces have a test of their own."""


def as_json(value, caches, seen=()):
    """A view's fields, private ones too. With `caches`, everything that can be reached from it."""
    if value is None or isinstance(value, str | int | float):
        return value
    if id(value) in seen or callable(value):
        return "…"
    seen = (*seen, id(value))
    if isinstance(value, Mapping):
        return {str(key): as_json(item, caches, seen) for key, item in value.items()}
    if isinstance(value, Collection):
        return [as_json(item, caches, seen) for item in value]
    held = vars(value) if hasattr(value, "__dict__") else {key: getattr(value, key) for key in value.__slots__}
    cached = [] if caches else [key for key in held if isinstance(getattr(type(value), key, None), cached_property)]
    return {key: as_json(item, caches, seen) for key, item in held.items() if key not in cached}


def texts(value, path=()):
    """The model, key and path of each name, title and free text."""
    if isinstance(value, BaseModel):
        for key, field in type(value).model_fields.items():
            long = any((getattr(limit, "max_length", 0) or 0) >= 200 for limit in field.metadata)
            if isinstance(getattr(value, key), str) and (long or key in ("name", "title")):
                yield value, key, ".".join((*path, key))
            yield from texts(getattr(value, key), (*path, key))
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts(item, (*path, str(key)))


@cache
def planted(name):
    """A scenario file with a word of its own in each text, and the path of each word."""
    rules, paths = CATALOGUE.rules(name), {}
    scenario = read_scenario(shipped_scenario(name, "default" if name == "wck" else "starter"), rules.scenario_model)
    scenario = scenario.model_validate(scenario.model_dump(exclude_defaults=True, by_alias=True))
    scenario.injects = [InjectSheet(text="Later", to=[side], when="turn 2") for side in SIDES[name]]
    for model, key, path in texts(scenario):
        if not REFERRED_TO.fullmatch(path):
            paths[word := f"zq{len(paths)}x"] = path
            setattr(model, key, word)
    return scenario.model_dump_json(exclude_defaults=True, by_alias=True), paths


def lobby(name, options="", lead_plays=False):
    first, second = SIDES[name]
    seats = f"ann: join {first}\nbob: join {second}\nolga: join observer\n" + f"erin: join {second}\n" * lead_plays
    return f"erin: new {name} {options} {'players=2' * (name == 'cyberwar')}\n{seats}"


async def views(table, caches=True):
    """As JSON, by person and by room."""
    play = await games.look(table)
    viewers = {person.name: person.viewer for person in play.table.people.values()}
    viewers |= {room: eyes_of(room) for room in play.table.rooms} | {"unseated": Viewer(seated=False)}
    return {name: json.dumps(as_json(play.rules.view(play, viewer), caches)) for name, viewer in viewers.items()}


@pytest.mark.parametrize("name", OWN)
async def test_a_view_holds_no_text_of_the_scenario_that_is_kept_from_its_viewer(table, tmp_path, name):
    source, paths = planted(name)
    (tmp_path / "planted.yaml").write_text(source)
    first, second = SIDES[name]
    sides = {"ann": first, first: first, "bob": second, second: second, "erin": second}
    for script in (lobby(name, f"attach={tmp_path / 'planted.yaml'}", lead_plays=True), "erin: start"):
        await table.play(script)
        for viewer, view in (await views(table)).items():
            allowed = rf"title|summary|{PUBLIC.get(name, 'title')}|sides\.{sides.get(viewer, viewer)}\..*"
            if name == "wck":
                allowed += rf"|sides\.\w+\.units\.({'|'.join(await in_sight(table))})\.name"
            shown = [path for word, path in paths.items() if word in view]
            assert viewer == CONTROL or [path for path in shown if not re.fullmatch(allowed, path)] == [], viewer


async def in_sight(table):
    """In the Kit: aircraft, sites and the units of detected stacks."""
    play = await games.look(table)
    detected = [key for stack in play.state.stacks.values() if stack.detected for key in stack.units]
    return [*play.state.plans, *play.state.sites, *detected]


@pytest.mark.parametrize(("name", "path"), [("iwx", "sides.blue.plan"), ("wck", "sides.blue.mission")])
async def test_a_side_and_control_do_have_that_sides_texts(table, tmp_path, name, path):
    source, paths = planted(name)
    (tmp_path / "planted.yaml").write_text(source)
    await table.play(lobby(name, f"attach={tmp_path / 'planted.yaml'}") + "erin: start")
    word = next(word for word in paths if paths[word] == path)
    assert {who for who, view in (await views(table)).items() if word in view} == {"ann", "blue", "erin", CONTROL}


async def test_no_view_of_iwx_holds_a_force_that_its_viewer_has_not_found(table):
    await table.play(lobby("iwx") + "erin: start")
    forces = (await games.look(table)).scenario.forces
    hidden = [force.name for force in forces if force.side == "blue" and force.known_from != 1]
    assert hidden
    outside = [view for who, view in (await views(table)).items() if who not in ("ann", "blue", "erin", CONTROL)]
    assert [name for name in hidden for view in outside if json.dumps(name) in view] == []


@pytest.mark.parametrize(
    ("name", "options", "secrets"),
    [
        ("cyberwar", "", "ann: acquire R1 R2; research exploitation\nann: ready"),
        ("soldier-chess", "", "ann: dp pawn e5\nann: target knight e4\nann: ready"),
        ("warloc", "fog=yes", "ann: place ROK7 Suwon\nann: plan FS36 sead SAM1\nann: done"),
        ("wck", "", "ann: standing retreats=auto\nann: allocate strike eagles"),
        ("iwx", "", "ann: propose Zq\nann: ask Zq?\nann: drill trigger=Zq response=Zq\nann: ready"),
    ],
)
async def test_a_sides_secret_orders_change_no_view_but_its_own_and_controls(table, name, options, secrets):
    await table.play(lobby(name, options, lead_plays=True) + "erin: start")
    before = await views(table, caches=False)
    await table.play(secrets)
    changed = {who for who, view in (await views(table, caches=False)).items() if view != before[who]}
    assert changed == {"ann", SIDES[name][0], CONTROL}


async def test_controls_own_work_in_iwx_changes_no_view_outside_control(table):
    await table.play(games.scoring("cap=hidden withhold=yes") + "erin: assign olga observer")
    before = await views(table, caches=False)
    await table.play("""
erin: brief blue task=Zq
erin: cap 5
jo: score 4 2 0
jo: score difficulty=3 planning=3 action=R1
erin: margin high-risk
erin: story full performance=Zq effect=Zq impact=Zq
erin: cover
erin: storyline red
""")
    changed = {who for who, view in (await views(table, caches=False)).items() if view != before[who]}
    assert changed == {"erin", "jo", "sam", CONTROL}


async def test_an_enemy_piece_in_the_kit_shows_its_counter_and_not_its_entry_in_the_scenario(table):
    await table.play(lobby("wck", lead_plays=True) + "erin: start\nerin: next")
    play = await games.look(table)
    play.scenario = play.scenario.model_validate(play.scenario.model_dump(exclude_defaults=True))
    for unit in play.scenario.sides["blue"].units.values():
        unit.stack, unit.mission, unit.arrives, unit.salvos = "Zq", "strike", 77, 77
    for stack in play.state.stacks.values():
        stack.detected = True

    def blue_units(viewer):
        return {key: piece.unit for key, piece in play.rules.view(play, viewer).pieces.items() if piece.side == "blue"}

    for viewer in (eyes_of("red"), Viewer(), Viewer(seated=False)):
        units = blue_units(viewer).values()
        assert {unit.domain for unit in units} >= {"ground", "air", "site"}
        assert {(unit.stack, unit.mission, unit.arrives, unit.salvos) for unit in units} == {("", None, 1, 1)}
        assert {unit.at for unit in units if unit.domain != "air"} == {""}
    for viewer in (eyes_of("blue"), eyes_of(CONTROL)):
        assert blue_units(viewer).items() <= play.scenario.sides["blue"].units.items()


async def test_a_default_air_mission_in_warloc_is_in_no_view_but_its_sides_and_controls(table):
    await table.play(lobby("warloc", "scenario=starter", lead_plays=True))
    for script in ("ann: status", "erin: start", "ann: done\nbob: done"):
        await table.play(script)
        planes = {who: json.loads(view)["scenario"]["sides"] for who, view in (await views(table)).items()}
        for side, knowers in (("blue", {"ann"}), ("red", {"bob", "erin"})):
            told = {who for who, sides in planes.items() if any(plane["mission"] for plane in sides[side]["aircraft"])}
            assert told == {*knowers, side, CONTROL}
