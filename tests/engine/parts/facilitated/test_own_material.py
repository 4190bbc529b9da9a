"""Writing a scenario at the table, changing it in play, and saving it."""

import io
import json
import re
import zipfile

import pytest

from bot.cli.catalogue import CATALOGUE
from bot.files.problems import FileError
from bot.files.scenarios import open_scenario, read_scenario
from bot.host.addressing import layout
from bot.host.histories import read_history
from bot.offline.scenario_trial import doubts, trial_game
from engine.core.machine import perform
from engine.core.people import eyes_of
from engine.core.review.findings import Findings
from engine.parts.facilitated.amending import ids_for
from engine.parts.facilitated.changing import AddSide
from engine.parts.facilitated.rules import Facilitated
from engine.rules.seminar.scenario import Scenario
from tests.engine.parts.facilitated.games import look

FORMATS = [rules.name for rules in CATALOGUE.all if isinstance(rules, Facilitated)]
DESIGN = 'uma: design "Fish war" sides="The Navy, Trawler owners" situation="Cod is scarce." turns=2\n'
SEATS = "nat: join navy\ntom: join trawler\n"
HEAD = "rules: seminar\ntitle: T\n"


async def saved(table):
    (file,) = (await table.host.reception.typed(table.origin("uma"), "save")).replies[0].files
    return file


async def designed(table, rules="seminar"):
    return await table.play(f"uma: new {rules}\n{DESIGN}uma: brief navy Two ships.\n{SEATS}uma: start")


@pytest.mark.parametrize("rules", FORMATS)
async def test_a_game_made_with_no_file_starts_grows_and_is_saved_as_a_file_that_checks(table, rules):
    heard = await designed(table, rules)
    assert "Two ships." in heard.to("room:navy").text and "Cod is scarce." in heard.to("room:engagement").text
    heard = await table.play(
        'uma: add-side 1984 brief="true" objectives="Say: no" colour=pink\n'
        "uma: add-track Cod from=-2 to=9 start=4 seen-by=navy\numa: add-turn Winter\n"
        "uma: brief navy turn=3 One breaks down.\nrestart\numa: assign pia team\numa: track cod +1\nwait 3h"
    )
    assert "Say: no" in heard.to("room:team").text and not heard.kind("inject")
    assert "Cod" in heard.to("room:navy").text and "Cod" not in heard.to("room:trawler", "room:engagement").text
    manuscript = open_scenario((await saved(table)).data)
    again = trial_game(CATALOGUE.rules(rules), manuscript, {})
    assert not list(doubts(again, manuscript)) and not again.scenario.injects
    assert again.game.side_names == {"navy": "The Navy", "trawler": "Trawler owners", "team": "1984"}
    assert (again.scenario.sides["team"].brief, again.scenario.tracks[0].seen_by) == ("true", ["navy"])
    assert again.scenario.turns[2].briefs == {"navy": "One breaks down."}


async def test_one_games_changes_leave_another_of_the_same_scenario_alone(table):
    await designed(table)
    heard = await table.play("ann: new seminar\nivy: join island\nann: start\nwait 11m")
    assert "Whose orders" in heard.to("room:island").text


async def test_no_room_is_built_for_a_side_that_the_lead_replaces(table):
    await table.play("uma: new seminar")
    assert [room for _, room in layout((await table.stored())[0].table)] == ["engagement", "control"]


async def test_designing_again_keeps_the_briefs_and_unseats_only_those_whose_side_is_gone(table):
    await table.play(f"uma: new seminar\n{DESIGN}uma: brief navy Two ships.\n{SEATS}")
    heard = await table.play('uma: design "Fish war" sides="Whalers, The Navy"\ntom: join whalers\numa: start')
    assert "@tom: your side is gone" in heard.text and "Two ships." in heard.to("room:navy").text


async def test_the_leads_own_options_stay_and_those_of_the_replaced_scenario_go(table):
    await table.play(f"uma: new seminar speech-time=1m\n{DESIGN}")
    assert (await table.stored())[0].table.game.options == {"planning_time": 2700, "plenary": False, "speech_time": 60}


async def test_undo_takes_a_change_back(table):
    await designed(table)
    await table.play("uma: add-side Press\numa: undo\numa: add-turn\numa: undo")
    assert "Move 1 of 2" in (await table.play("uma: status")).text
    assert (await table.stored())[0].table.game.sides == ["navy", "trawler"]


async def test_a_faulty_change_is_refused_whole(table):
    await designed(table)
    assert "Two sides are called" in await table.refused("uma: add-side the navy")
    assert "not a colour" in await table.refused("uma: add-side Press colour=plaid")
    assert "must be more than" in await table.refused("uma: add-track Cod from=5 to=5")
    assert "posted already" in await table.refused("uma: edit-turn 1 title=Spring")
    assert "has 2 moves" in await table.refused("uma: brief navy turn=3 Too late")
    assert "Only the lead" in await table.refused("nat: save")
    assert "cannot read" in await table.refused("nat: throw dice")


async def test_the_next_game_and_a_reload_of_the_saved_file_keep_what_was_written(table, tmp_path):
    await designed(table)
    (path := tmp_path / "own.yaml").write_bytes((await saved(table)).data.replace(b"Two ships", b"Nine ships"))
    assert "Two ships." in (await table.play("uma: end\numa: sequel\numa: start")).to("room:navy").text
    assert "Nine ships." in (await table.play(f"uma: reload attach={path}\nnat: briefing")).text


async def test_played_again_a_story_starts_with_its_own_tracks(table):
    await table.play("uma: new matrix scenario=starter\numa: start\numa: track reservoir to=0\numa: end")
    heard = await table.play("uma: sequel\numa: start")
    assert "Reservoir (0 to 10), 3" in heard.text and "drawing mud" not in heard.text


async def truth(table):
    return (await look(table)).board(eyes_of("control")).alt


async def test_the_board_laid_out_in_the_lobby_is_saved_and_played_again(new_table, tmp_path):
    table = await new_table()
    await table.play(f"""uma: new matrix\n{DESIGN}uma: set-map Black Sea
uma: place navy Fleet at=Odessa kind=naval\numa: move Fleet Sevastopol
uma: place trawler Boats at="43.5N 31E" known=no\numa: place audience Voters at=nowhere
uma: place navy Slip at=Varna\numa: remove Slip\numa: shade Georgia navy""")
    laid_out, early = await truth(table), await saved(table)
    assert "The Navy forces: Fleet at Sevastopol." in laid_out and "(hidden)" in laid_out and "Slip" not in laid_out
    heard = await table.play(f"{SEATS}uma: start")
    assert "Fleet" in heard.to("room:engagement").text and "Boats" not in heard.to("room:engagement", "room:navy").text
    assert await truth(table) == laid_out
    await table.play("uma: move Fleet Samsun\numa: place navy Late at=Varna\numa: end")
    assert (await saved(table)).data == early.data and b"at: Sevastopol" in early.data
    await table.play("uma: sequel")
    assert await truth(table) == laid_out
    (path := tmp_path / "own.yaml").write_bytes(early.data)
    await (other := await new_table()).play(f"uma: new matrix attach={path}")
    assert await truth(other) == laid_out


async def test_a_shipped_scenarios_tokens_start_as_they_were_left_in_the_lobby(table):
    await table.play("uma: new matrix\numa: move Cutters Zarev\numa: hide Reservists\numa: remove Repair ship")
    await table.play('uma: place vorsk Divers at="300 300"\numa: place audience Plotters at=Zarev known=no')
    laid_out = await truth(table)
    await table.play("uma: start")
    assert sorted(re.split("[:;.]", await truth(table))) == sorted(re.split("[:;.]", laid_out))
    await table.play("uma: end\numa: sequel")
    again = await truth(table)
    assert "Cutters at Zarev" in again and "Divers" in again and "Repair ship" not in again
    assert "Plotters" not in again


@pytest.mark.parametrize("since", ["", "uma: start\numa: end\numa: sequel\n"])
async def test_a_side_that_is_written_out_takes_its_tokens_with_it(table, since):
    await table.play(f"uma: new matrix\n{DESIGN}uma: set-map Black Sea\numa: place trawler Boats at=Varna")
    await table.play(f'{since}uma: design "Fish war" sides="Whalers, The Navy"\numa: start')
    assert (await look(table)).view.ground.tokens == []


@pytest.mark.parametrize("rules", FORMATS)
async def test_every_side_has_buttons_for_talks_and_the_menu_with_or_without_a_brief(table, rules):
    heard = await designed(table, rules)
    for room in ("room:navy", "room:trawler"):
        assert "[Ask for talks] [Publish something] [Ask a question] [More…]" in heard.to(room).text


async def test_a_side_is_renamed_in_play_and_keeps_its_brief(table):
    await designed(table)
    heard = await table.play('uma: brief navy rename="The Fleet"\nnat: briefing')
    assert "The Navy is now called The Fleet." in heard.to("room:engagement").text
    assert "The Fleet: your brief\nTwo ships." in heard.to("reply:nat").text
    assert (
        "the talks room of The Fleet and Trawler owners" in (await table.play("nat: talk trawler\ntom: talk navy")).text
    )
    assert "Two sides are called" in await table.refused('uma: brief navy rename="Trawler owners"')


async def test_the_review_has_every_board_of_a_side_that_came_late(table):
    await table.play("uma: new matrix\numa: start\numa: add-side Press\numa: end")
    history = await read_history(table.host.ledger, (await look(table)).table.id)
    first, last = (one.boards(history.known_to("press"), Findings())["press"].view for one in history.moments)
    assert (first["viewer"], last["viewer"]) == ("engagement", "press")


async def test_a_zip_is_saved_with_its_handouts(table, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "own.zip", "w") as archive:
        archive.writestr("own.yaml", HEAD + "sides: {a: Ants}")
        archive.writestr("handouts/a/plan.txt", "Dig.")
    await table.play(f"uma: new seminar attach={path}\numa: add-side Bees")
    file = await saved(table)
    assert zipfile.ZipFile(io.BytesIO(file.data)).read("handouts/a/plan.txt") == b"Dig."
    assert list(read_scenario(file.data, Scenario).sides) == ["a", "bees"]


async def test_a_brief_for_a_later_turn_is_written_in_a_form_of_two_parts(table):
    await designed(table)
    uma, reception = table.origin("uma"), table.host.reception
    first = (await reception.typed(uma, "brief")).form
    second = (await reception.submitted(uma, first.token, {"side": ["navy"], "turn": ["2"]})).form
    await reception.submitted(uma, second.token, {"text": ["Fog."]})
    assert "Fog." not in (await table.play("nat: briefing")).text
    assert "Fog." in (await table.play("uma: next\numa: next")).to("room:navy").text


async def test_a_sides_cards_have_its_colour(table):
    await designed(table)
    game = await table.host.look(table.origin("uma"), (await table.stored())[0].table.id)
    perform(game, AddSide, {"name": ["Press"], "brief": ["Print."], "colour": ["#a040ff"]})
    assert {notice.card.tone for notice in game.notices if notice.to == "room:press"} == {"purple"}


async def test_only_control_reads_the_facilitators_notes_and_everyone_a_moves_questions(table):
    await table.play("uma: new seminar scenario=starter\ncal: join council")
    assert "when the game starts" in await table.refused("cal: briefing")
    assert "sheet agrees" in (await table.play("uma: briefing")).text
    heard = await table.play("uma: start\ncal: briefing\ncal: log full=yes")
    assert {message.to for message in heard if "sheet agrees" in message.text} == {"room:control"}
    assert {message.to for message in heard if "70 per cent" in message.text} == {"room:control"}
    assert "What could you live with" in heard.to("room:engagement").text


async def test_a_throw_is_open_and_adds_up(table):
    await designed(table)
    heard = await table.play("dice 3 5\nnat: throw 2d6 - 1 for the weather")
    assert heard.to("room:engagement").data == [{"dice": [3, 5], "total": 7}]


def test_an_id_is_a_names_first_word_unless_that_would_confuse():
    names = ["The Navy", "Ward 7", "Ward 8", "Control tower", "Україна", "Київ", "Red", "Red Cross"]
    assert list(ids_for(names, {})) == [
        "navy",
        "ward-7",
        "ward-8",
        "control-tower",
        "team-2",
        "team-3",
        "red",
        "red-cross",
    ]


async def test_twenty_four_sides_differ_and_a_twenty_fifth_is_refused(table, tmp_path):
    sides = {f"s{n}": {"name": f"State {n}"} for n in range(22)} | {"is": {"colour": "#1A7F5A"}, "red": None}
    (path := tmp_path / "many.yaml").write_text(HEAD + f"sides: {json.dumps(sides)}")
    looks = read_scenario(path.read_bytes(), Scenario).looks()
    assert len({look.colour for look in looks.values()}) == len({look.tag for look in looks.values()}) == 24
    assert len({(look.shape, look.ends) for look in looks.values()}) == 24
    assert looks["is"].colour == (26, 127, 90) and looks["red"].colour[0] > 150
    await table.play(f"uma: new seminar attach={path}\numa: roster is=ida\numa: start\nida: propose Fish")
    assert "limit is 24" in await table.refused("uma: add-side One more")


def test_short_forms_are_read_and_an_inject_after_the_last_move_is_doubted():
    text = (
        "sides: {a: }\nturns: [May]\ntracks: [{name: x, to: 3, seen_by: a}]\ninjects: [{to: a, text: X, when: move 2}]"
    )
    manuscript = open_scenario((HEAD + text).encode())
    game = trial_game(CATALOGUE.rules("seminar"), manuscript, {})
    assert (game.scenario.heading(1), game.scenario.tracks[0].seen_by) == ("Move 1 of 1: May", ["a"])
    assert [doubt.where for doubt in doubts(game, manuscript)] == ["line 6"]


async def test_a_faulty_scenario_on_one_line_is_not_taken_for_an_inject_list(table, tmp_path):
    faulty = {"format": 1, "rules": "tabletop", "title": "T", "sides": {}, "injects": [{"to": "all", "text": "Go"}]}
    (path := tmp_path / "own.json").write_text(json.dumps(faulty))
    assert "at least 1 side" in await table.refused(f"uma: new tabletop attach={path}")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("sides:\n  a: {}\n  control: {}", 5, "means something else"),
        ("sides:\n  north korea: {}", 4, "cannot be a side's id"),
        ("sides:\n  a:\n    colour: plaid", 5, "not a colour"),
        ("sides: [Navy, Army]", 3, "navy: The Navy"),
        ("sides: {a: , A: }", 3, "Two sides have the id"),
        ("sides: {}", 3, "at least 1 side"),
        ("sides: {north: }\nturns:\n  - briefs:\n      nort: Go", 6, "Did you mean “north”"),
        ("sides: {a: }\nrehearsal:\n  - tracks:\n      calm: 1", 6, "No track"),
        ("sides: {a: }\nturns: many", 4, "a number from 1 to 100"),
        ("sides: {a: }\nform:\n  - actions\n  - Actions", 6, "Two fields"),
        ("sides: {a: }\nobjectives: [{id: O1, title: X}]\ninjects:\n  - {text: X, objective: O2}", 6, "No objective"),
        ("sides: {a: }\ninjects:\n  - text: X\n    due: soon", 6, "soon"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, words):
    with pytest.raises(FileError, match=f"(?i)line {line}.*{words}"):
        read_scenario((HEAD + text).encode(), Scenario)
