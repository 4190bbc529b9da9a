import re
from pathlib import Path

import pytest

from engine.parts.map import drawing_verbs
from engine.parts.map.tokens import Drawing
from tests.engine.rules.iwx.ground.boards import FORD, LOBBY, SELK, TALSA, board
from tests.engine.rules.iwx.match import rule


async def drawn(table, person, command="board"):
    return list((await board(table, person, command)).drawings)


async def test_a_team_sketches_in_its_own_words_from_the_planning_week_on(table):
    await table.play(f"""{LOBBY}
bob: circle Dorn ford 2,5 km label=Jamming
bob: arrow from Selk to 296 682
bob: pin Dorn ford Mines here?
bob: flag red Talsa
""")
    assert await drawn(table, "bob") == [
        Drawing(shape="circle", colour="blue", at=FORD, radius=2500, label="Jamming"),
        Drawing(shape="arrow", colour="blue", at=SELK, to=TALSA),
        Drawing(shape="pin", colour="blue", at=FORD, label="Mines here?"),
        Drawing(shape="flag", colour="red", at=TALSA),
    ]
    assert await drawn(table, "erin", "peek blue") == await drawn(table, "bob")
    assert [await drawn(table, person) for person in ("rita", "olga", "erin")] == [[], [], []]


async def test_control_draws_on_the_boards_that_it_names(game):
    await game.play("erin: pin Selk secret\nerin: pin Selk red board=red\nerin: pin Selk all board=all")
    labels = {person: [d.label for d in await drawn(game, person)] for person in ("erin", "rita", "bob", "olga")}
    assert labels == {"erin": ["secret", "red", "all"], "rita": ["red", "all"], "bob": ["all"], "olga": ["all"]}


async def test_a_team_cannot_draw_on_or_look_at_another_board(game):
    for line in ("bob: circle at=Selk radius=1km board=red", "bob: peek red", "bob: show red", "olga: pin Selk x"):
        await game.refused(line)


async def test_a_flag_replaces_the_last_one_there(game):
    await game.play("erin: flag red Talsa board=all\nerin: flag blue Talsa board=all")
    assert [flag.colour for flag in await drawn(game, "olga")] == ["blue"]


async def test_only_your_own_drawings_can_be_erased(game):
    await game.play("erin: pin Selk theirs board=blue\nbob: pin Selk one\nbob: pin Selk two\nbob: pin Selk three")
    assert "Yours are 1 (one), 2 (two), 3 (three)" in await game.refused("bob: erase theirs")
    await game.play("bob: erase 1\nbob: erase TWO")
    assert [pin.label for pin in await drawn(game, "bob")] == ["theirs", "three"]
    await game.play("bob: erase all")
    assert [pin.label for pin in await drawn(game, "bob")] == ["theirs"]


async def test_a_drawing_that_makes_no_sense_or_is_one_too_many_is_refused(game, monkeypatch):
    assert "end where it starts" in await game.refused("bob: arrow Selk to 152 752")
    assert "40 characters" in await game.refused("bob: pin Selk " + "word " * 10)
    monkeypatch.setattr(drawing_verbs, "MOST_DRAWINGS", 1)
    await game.play("bob: pin Selk one\nrita: pin Selk one")
    assert "the limit" in await game.refused("bob: pin Selk two")


@rule("3.4.3", "3.8")
async def test_every_example_in_the_manual_is_carried_out(game):
    manual = (Path(__file__).parents[5] / "docs" / "board.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\| `(.+?)` \|", manual[: manual.index("| Name | Figure |")], re.MULTILINE)
    heard = await game.play("\n".join(f"erin: {example}" for example in examples))
    assert len(heard.to("reply:erin")) == len(examples) == 20


@pytest.mark.parametrize(
    "line",
    [
        "bob: pin Selk {}",
        "erin: circle Selk 1 km label={}",
        "erin: place green {} at=Selk",
        "bob: propose {}",
        "erin: award bob {}",
    ],
)
async def test_whoever_enters_a_label_is_told_of_the_characters_that_no_picture_can_show(game, line):
    heard = await game.play(line.format("سوق港口🎉"))
    assert "Pictures cannot show 港, 口 and 🎉." in heard.to(f"reply:{line.partition(':')[0]}").text
    assert "cannot show" not in (await game.play(line.format("سوق-שוק"))).text
