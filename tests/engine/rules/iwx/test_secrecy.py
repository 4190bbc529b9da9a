"""Two games that differ only in one side's secrets give the other side the same of everything."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from tests.engine.rules.iwx import games

SECRETS = [
    "bob@dm: propose title=Secret{n} location=Kessa reason=because",
    "bea: propose title=Hidden{n}",
    "bea: edit B{small} effect=Changed{n}",
    "bob: withdraw B{later}",
    "erin: inject to=blue Whisper{n}",
    "sam: reject B{later} No{n}",
    "bob: say Chatter{n}",
    "bob: board",
    "bob: nonsense",
    "bea: propose title=Oops{n}\nerin: undo",
]
PROBES = """
rita: status
rita: board
rita: log full=yes
rita: help
rita: menu
rita: edit B1 title=Mine
rita: edit B2 title=Mine
rita: withdraw B3
rita: argue action=B1 kind=counter x
rita: approve B1
olga: status
olga: board
olga: log full=yes
"""
COURSE = [
    games.lobby() + "olga: join observer\nbob: propose Open plan\nrita: propose Red plan",
    "erin: start",
    "erin: next",
    "erin: next\nsam: approve B1\nerin: approve R1",
    "erin: next\nerin: order R1\nerin: next\nwait 5m",
    "wait 9m\njo: score 4 2 0\nerin: announce\nrita: roll",
    "erin: next\nwait 14m\njo: score 5 2 0\nerin: announce\nbob: roll\nerin: next",
    "erin: next",
]


async def what_red_gets(table, secrets):
    for stage, hidden in zip(COURSE, secrets, strict=True):
        await table.play(stage)
        await table.attempt(hidden + PROBES)
    outside = table.heard.to("room:red", "room:engagement", "room:lobby", "reply:rita", "dm:rita", "reply:olga")
    return [replace(m, files=[(Path(f).name, Path(f).read_bytes()) for f in m.files]) for m in outside]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in (1, 2))])
async def test_blues_secrets_change_nothing_for_red_or_an_observer(new_table, seed):
    chance = random.Random(seed)
    secrets = [
        "".join(
            chance.choice(SECRETS).format(
                n=chance.randrange(99), small=chance.randint(2, 4), later=chance.randint(2, 6)
            )
            + "\n"
            for _ in range(6)
        )
        for _ in COURSE
    ]
    secrets[2] += "bob: ready\n"
    quiet, busy = await new_table(pictures=True), await new_table(pictures=True)
    assert await what_red_gets(quiet, [""] * len(COURSE)) == await what_red_gets(busy, secrets)
    assert len(busy.heard.to("room:blue")) > len(quiet.heard.to("room:blue")) + 10


async def test_the_judges_workings_change_nothing_for_a_player(new_table):
    heard = []
    for scores in ("4 2 0", "5 3 -2"):
        table = await new_table()
        await table.play(games.scoring() + f"jo: score {scores}\nbob: status\nerin: announce\nbob: log full=yes")
        heard.append(table.heard.to("room:blue", "room:engagement", "reply:bob"))
    assert heard[0] == heard[1]


async def test_naming_the_other_sides_draft_is_like_naming_nothing(table):
    await table.play(games.approval())
    assert await table.refused("rita: edit B1 title=x") == await table.refused("rita: edit B77 title=x")
    assert await table.refused("rita: withdraw B1") == await table.refused("rita: withdraw B77")
