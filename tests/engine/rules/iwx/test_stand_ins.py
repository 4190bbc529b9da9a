import pytest

from bot.script.reading import Say
from engine.rules.iwx.stand_ins import stand_in
from tests.engine.rules.iwx.games import look
from tests.engine.rules.iwx.match import rule
from tests.scripted import Heard

LOBBY = """
erin: new iwx {options}
bob: join blue
rita: join red
"""
STAFF = """
erin: assign jo judge
erin: assign sam s3-blue
erin: assign nat narrator
bea: join blue
"""


async def commands(table, name):
    play = await look(table)
    return stand_in(play, play.person(name).id)


async def stand_ins_play(table, but=()):
    """Until none has anything to do. Returns what was sent."""
    first = len(table.heard)
    for _ in range(200):
        play = await look(table)
        people = [person for person in reversed(play.table.people.values()) if person.name not in but]
        move = next(((person, texts) for person in people if (texts := stand_in(play, person.id))), None)
        if move is None:
            break
        for text in move[1]:
            await table.session.perform(Say(move[0].name, "dm", text))
    heard = Heard(table.heard[first:])
    assert not heard.kind("refusal"), heard.kind("refusal").text
    return heard


@pytest.mark.parametrize("staff", ["", STAFF])
@rule("3.2.5")
async def test_stand_ins_play_every_turn_of_a_game_with_no_refusal(table, staff):
    await table.play(LOBBY.format(options="turns=7") + staff + "erin: start")
    for turn in range(1, 8):
        heard = await stand_ins_play(table)
        status = await table.status("erin")
        assert (status["turn"], status["step"]) == (turn, 5)
        assert len(heard.kind("outcome")) == len(heard.kind("narration")) == 2
        await table.play("erin: next")


async def test_a_sample_is_played_with_its_own_arguments_scores_and_story(table):
    await table.play(LOBBY.format(options="") + "erin: start\ndice 6 6 6 1 1 1 6 6 6")
    heard = (await stand_ins_play(table)).to("room:engagement")
    sample = (await look(table)).scenario.turn(1).samples["blue"][0]
    assert [data["text"] for data in heard.kind("argument").data][:6] == [*sample.rebuttals, *sample.counters]
    assert heard.kind("target").data[0]["target"] == sample.difficulty + sample.planning + sample.debate + 3
    assert heard.kind("narration").data[0]["text"] == sample.on_success


async def test_actions_that_a_person_made_up_are_ruled_on_within_the_cap_and_debated(table):
    await table.play(LOBBY.format(options="actions=1") + "erin: start\nerin: next\nbob: propose One\nbob: propose Two")
    heard = await stand_ins_play(table)
    assert [data["verdict"] for data in heard.to("room:blue").kind("verdict").data] == ["approved", "deferred"]
    assert '"One" is aimed at nobody' in heard.kind("argument").text


async def test_a_stand_in_does_nothing_until_it_is_awaited(table):
    await table.play(LOBBY.format(options=""))
    assert await commands(table, "erin") == []
    await table.play("erin: start")
    await stand_ins_play(table, but=["bob"])
    assert [await commands(table, name) for name in ("erin", "rita", "bob")] == [[], [], ["ready"]]


async def test_a_stand_ins_move_does_not_depend_on_the_other_sides_secrets(table):
    await table.play(LOBBY.format(options="") + "erin: start\nerin: next")
    before = await commands(table, "rita")
    await table.play("bob: propose A secret\nbob: ready")
    assert await commands(table, "rita") == before != []
