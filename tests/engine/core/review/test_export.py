"""Who gets which review in chat."""

import json

import pytest

from tests.engine.rules.iwx import games
from tests.reviews import figure, review_of, sent_to, written

SECRETS = """
rita: ask Where is {0}?
rita: lesson Hide {0} better.
ray: propose title="Move {0}"
erin: inject to=red {0} has arrived.
erin: move Tanks {1}
"""


async def test_a_sides_review_is_the_same_whatever_the_other_side_did_in_secret(new_table):
    one, other = await new_table(), await new_table()
    await one.play(games.planning() + SECRETS.format("the general", "Talsa") + "ray: ask And the tanks?")
    await other.play(games.planning() + SECRETS.format("the gold", "Selk"))
    for form in ("json", "xlsx", "html"):
        assert await written(one, form, "blue") == await written(other, form, "blue")
    assert await written(one, "json", "red") != await written(other, "json", "red")


async def test_the_lead_decides_when_players_get_the_full_review(table):
    await table.play(games.approval())
    assert "Poisoned well" in (await sent_to(table, "jo", "export json")).data.decode()
    assert await table.refused("erin: release-review")
    await table.play("erin: end")
    assert "Poisoned well" not in (await sent_to(table, "bob", "export json")).data.decode()
    for viewer in ("control", "red"):
        assert "until the lead releases it" in await table.refused(f"bob: export as={viewer}")
    assert await table.refused("bob: release-review")
    await table.play("erin: release-review")
    assert "Poisoned well" in (await sent_to(table, "bob", "export json")).data.decode()
    assert json.loads((await sent_to(table, "bob", "export json as=red")).data)["viewer"] == "red"


async def test_an_observer_and_a_lead_who_plays_get_no_secrets(table):
    await table.play(games.approval() + "erin: assign olga observer\nerin: assign erin blue")
    watched = (await sent_to(table, "olga", "export json")).data.decode()
    assert "Poisoned well" not in watched
    assert "Clear the road" not in watched
    assert json.loads((await sent_to(table, "erin", "export json")).data)["viewer"] == "blue"


async def test_the_seed_is_withheld_until_the_end(table):
    await table.play(games.planning())
    (stored,) = await table.stored()
    seed = stored.table.game.dice.seed
    assert seed not in (await written(table, "json")).decode()
    await table.play("erin: end")
    assert (await review_of(table))["commitment"]["seed"] == seed


@pytest.mark.parametrize("rules", ["iwx", "cyberwar", "warloc", "wck", "soldier-chess"])
async def test_a_game_that_has_not_started_has_a_review(table, rules):
    await table.play(f"erin: new {rules}")
    assert b"Not started" in (await sent_to(table, "erin", "export")).data


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ("cyberwar players=2 rounds=12", ("red", "green")),
        ("warloc rounds=1", ("blue", "red")),
        ("wck turns=1", ("blue", "red")),
        ("soldier-chess turns=12", ("white", "black")),
    ],
)
async def test_every_rule_set_weighs_luck_against_skill(table, options, sides):
    await table.play(
        f"erin: new {options}\n" + "".join(f"erin: assign computer {side}\n" for side in sides) + "erin: start"
    )
    review = await review_of(table)
    assert review["game"]["finished"]
    luck = figure(review, "luck")
    rows = [list(luck[side.upper()].values()) for side in sides if side.upper() in luck]
    assert rows
    for _, tried, _, expected, actual, difference in rows:
        assert 0 < expected <= tried
        assert actual <= tried <= len(review["rolls"])
        assert difference == pytest.approx(actual - expected, abs=0.11)
