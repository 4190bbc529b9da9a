import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.parts.map.board import BoardView
from engine.parts.map.descriptions import alt_text
from engine.parts.map.tokens import tokens_at
from tests.engine.rules.iwx.match import rule
from tests.engine.rules.iwx.small_scenario import MARINES, board_view, differing_in_secrets_of, mark, scenario

SMALL = scenario()
PORT, TOWN, MARKET = (4000, 4000), (18_000, 12_000), (6000, 14_000)


def forces(viewer, turn=1, source=SMALL, **more):
    return {force.label: force for force in board_view(source, turn, viewer, [], "", **more).forces}


def spot(viewer="blue", **words):
    return board_view(SMALL, 1, viewer, [mark(**words)], "").marks[0].at


@pytest.mark.parametrize(
    ("viewer", "seen"),
    [
        ("blue", {"Marines", "Scouts", "Guards"}),
        ("red", {"Marines", "Guards", "Rockets"}),
        ("engagement", {"Marines", "Guards"}),
        ("control", {"Marines", "Scouts", "Guards", "Rockets"}),
    ],
)
@rule("1.3.3")
def test_each_board_shows_what_its_viewer_knows(viewer, seen):
    assert set(forces(viewer)) == seen


def test_a_force_is_seen_from_the_turn_when_it_becomes_known():
    assert ["Rockets" in forces("blue", turn) for turn in (1, 2, 3, 7)] == [False, False, True, True]


def test_only_control_is_told_which_forces_are_hidden():
    assert {name for name, force in forces("control").items() if force.hidden} == {"Scouts", "Rockets"}
    assert not any(force.hidden for force in forces("blue").values())


def test_a_planned_move_is_shown_to_its_own_side_and_control():
    shown = [forces(viewer)["Marines"].bound_for for viewer in ("blue", "control", "red", "engagement")]
    assert shown == [(10_000, 6000), (10_000, 6000), None, None]


def test_a_force_is_on_the_board_from_its_first_turn_to_its_last():
    brief = scenario(forces=[MARINES | {"first_turn": 2, "last_turn": 2}], audiences=[])
    assert [len(tokens_at(brief, turn)) for turn in (1, 2, 3)] == [0, 1, 0]


def test_a_force_that_is_leaving_has_no_planned_move():
    assert tokens_at(scenario(forces=[MARINES | {"last_turn": 1}]), 1)[0].bound_for is None


def test_a_turn_beyond_the_scenario_is_its_last():
    assert board_view(SMALL, 9, "blue", [], "x") == board_view(SMALL, 3, "blue", [], "x")
    assert forces("blue", 9)["Marines"].at == TOWN


def test_control_can_replace_the_ground_truth():
    tokens = [token.model_copy(update={"known": token.name == "Scouts", "at": MARKET}) for token in tokens_at(SMALL, 1)]
    seen = forces("engagement", tokens=tokens)
    assert (list(seen), seen["Scouts"].at) == (["Scouts"], MARKET)


@pytest.mark.parametrize(
    ("viewer", "secretive"), [("blue", "red"), ("red", "blue"), ("engagement", "red"), ("engagement", "blue")]
)
def test_a_view_does_not_depend_on_the_other_sides_secrets(viewer, secretive):
    probes = [mark(location=name) for name in ("Rockets", "Cell", "Scouts", "Divers")]
    pair = differing_in_secrets_of(secretive)
    first, second = (board_view(source, 1, viewer, probes, "Turn 1") for source in pair)
    assert first.model_dump_json() == second.model_dump_json()
    assert board_view(pair[0], 1, "control", [], "") != board_view(pair[1], 1, "control", [], "")


def test_a_view_survives_being_stored():
    view = board_view(SMALL, 1, "control", [mark(), mark(location="nowhere")], "Turn 1")
    assert BoardView.model_validate_json(view.model_dump_json()) == view


@pytest.mark.parametrize(
    ("location", "point"),
    [
        ("port", PORT),
        ("Down at THE DOCKS, by night", PORT),
        ("port eloi market", MARKET),
        ("Hill Town, then Port", TOWN),
        ("the coast road", (10_000, 8000)),
        ("among the traders", (8000, 16_000)),
        ("Scouts", (16_000, 14_000)),
        ("280 720", TOWN),
        ("north of Port at 25S EU 280 720", TOWN),
        ("vic. EU2872", TOWN),
        ("grid 2872", TOWN),
        ("Port at 1265 hours", PORT),
        ("Port, grid 9999", PORT),
        ("airport", None),
        ("Rockets", None),
        ("99 99", None),
    ],
)
def test_an_action_goes_where_its_location_says(location, point):
    assert spot(location=location) == point


def test_the_title_places_an_action_only_when_it_has_no_location():
    assert spot(location=" ", title="Leaflet Hill Town") == TOWN
    assert spot(location="Nationwide", title="Praise Hill Town") is None


@given(st.text() | st.from_regex(r"(\d\d?[A-Z] ?)?([A-Z]{2} ?)?\d{1,6} ?\d{0,6}", fullmatch=True))
def test_any_location_is_on_the_map_or_nowhere(location):
    x, y = spot(location=location) or (0, 0)
    assert 0 <= x <= 24_000
    assert 0 <= y <= 18_000


def test_alt_text_tells_the_board():
    assert alt_text(board_view(SMALL, 1, "red", [mark(state="near-miss")], "Turn 1")) == (
        "RED board, a map for Small. Turn 1. Actions: B1 Leaflets, near miss. "
        "RED forces: Guards at EU 300 700; Rockets at EU 320 760. BLUE forces: Marines at Port. "
        "Audiences: Traders at EU 180 760."
    )


def test_alt_text_of_a_crowded_board_keeps_to_its_limit_and_still_has_every_part():
    crowd = [MARINES | {"name": f"{'Long name ' * 7}{i}", "side": ("blue", "red")[i % 2]} for i in range(100)]
    view = board_view(scenario(forces=crowd), 1, "control", [mark(title="x" * 3000)] * 80, "y" * 3000)
    words = alt_text(view)
    assert len(words) <= 1000
    assert all(part in words for part in ("Actions:", "BLUE forces:", "RED forces:", "Audiences:", "more."))
