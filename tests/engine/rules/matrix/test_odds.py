"""The calculator against real play, with every throw of the dice."""

from copy import deepcopy
from dataclasses import replace
from itertools import product

import pytest

from bot.cli import calc
from engine.core import machine
from engine.core.refusal import Refusal
from engine.rules.matrix.answering import Roll
from tests.engine.parts.facilitated.games import look
from tests.engine.rules.matrix.games import cable, successes

GRADES = {"really-strong": 5, "strong": 4, "okay": 3, "weak": 2, "really-weak": 1}


def chance(question):
    return calc.answer(f"matrix odds {question}")["chance"]


async def share_of_successes(table, count, faces):
    play, wins = await look(table), []
    play.table.live_cards.clear()  # they are most of what there is to copy
    for dice in product(range(1, faces + 1), repeat=count):
        game = replace(
            play,
            table=play.table.model_copy(update={"game": deepcopy(play.game)}),
            state=deepcopy(play.state),
            set_dice=list(dice),
            notices=[],
        )
        game.actor, game.watched = game.person("ida").viewer, False
        machine.perform(game, Roll, {})
        wins += [notice.data["success"] for notice in game.notices if notice.kind == "outcome"]
    assert len(wins) == faces**count
    return sum(wins) / len(wins)


async def test_pros_and_cons(table):
    reasons = "\n".join(f"oli: pro For {n}\nfay: con Against {n}" for n in range(7))
    await table.play(f"{cable()}ida: propose It works\n{reasons}\numa: announce")
    # Of the 36 throws, those that succeed with each modifier from -7 to +7.
    ways = iter([1, 1, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 35, 35, 35])
    await table.play("\n".join(f"uma: weigh {2 * n + 1} strike" for n in range(7)))
    steps = [(0, 7, "uma: status")]
    steps += [(n + 1, 7, f"uma: weigh {2 * n + 1} once") for n in range(7)]
    steps += [(7, 6 - n, f"uma: weigh {2 * n + 2} strike") for n in range(7)]
    for pros, cons, command in steps:
        await table.play(command)
        assert await share_of_successes(table, 2, 6) == chance(f"pros={pros} cons={cons}") == next(ways) / 36


async def test_three_reasons_with_each_standing_modifier(table):
    await table.play(f"{cable('method=three-reasons')}ida: propose It works")
    for modifier in (1, 0, -1):
        await table.play(f"uma: modifier island {modifier}")
        for grade, ways in GRADES.items():
            await table.play(f"uma: announce grade={grade}")
            asked = chance(f"method=three-reasons grade={grade} modifier={modifier}")
            assert await share_of_successes(table, 1, 6) == asked == (ways + modifier) / 6


@pytest.mark.parametrize(("estimates", "odds"), [("30,70,50,90", 0.6), ("30,70,10", 0.3), ("0,91", 0.45), ("100", 1)])
async def test_estimate(table, estimates, odds):
    answers = [
        f"{who}: estimate {n}" for who, n in zip(("ida", "oli", "fay", "ian"), estimates.split(","), strict=False)
    ]
    sooner = ["uma: announce"] * (len(answers) < 4)
    await table.play(
        "\n".join([cable("method=estimate"), "uma: assign ian island\nida: propose It works", *answers, *sooner])
    )
    assert await share_of_successes(table, 1, 100) == chance(f"method=estimate estimates={estimates}") == odds


async def test_vote(table):
    await table.play(f"{cable('method=vote')}uma: assign fin fleet\nida: propose It works")
    for votes in (one for count in (1, 2, 3) for one in product(("yes", "no"), repeat=count)):
        commands = [f"{who}: ballot {vote}" for who, vote in zip(("oli", "fay", "fin"), votes, strict=False)]
        commands += ["uma: announce"] * (len(votes) < 3)
        (success,) = successes(await table.play("\n".join(commands)))
        ayes, noes = votes.count("yes"), votes.count("no")
        assert success == chance(f"method=vote yes={ayes} no={noes}") == (ayes > noes)
        await table.play("uma: undo\n" * len(commands))


@pytest.mark.parametrize(
    "question", ["method=umpire", "method=estimate", "method=three-reasons", "grade=weak", "pros=-1"]
)
def test_a_question_with_no_answer_is_refused(question):
    with pytest.raises(Refusal):
        chance(question)
