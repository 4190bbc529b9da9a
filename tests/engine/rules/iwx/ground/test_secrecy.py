"""Two games that differ only in one side's secrets are the same to everyone who may not know them."""

import pytest

from renderers.iwx import paint
from tests.engine.rules.iwx.ground.boards import NEXT_TURN, START, pictures

SECRETS = """
{owner}: circle Talsa 3 km label=Trap
{owner}: pin Selk Decoy
{owner}: erase 1
erin: place {side} Ghosts at=Selk
erin: move {hidden} to Talsa
erin: remove {other}
erin: move {known} toward={goal}
erin: ring wavering {known}
erin: will {hidden} -3
erin: influence {side} {hidden} +3
erin: pin Talsa Theirs board={side}
erin: flag green Selk
"""
PROBES = """
{rival}: pin {hidden} Here
{rival}: circle Ghosts 1 km
{rival}: arrow Selk to {other}
{rival}: pin Ghots Here
{rival}: erase Decoy
{rival}: pin {known} Seen
{rival}: erase 2
erin: pin Selk Everyone board=all
erin: reveal {hidden} at=Airfield
{rival}: circle {hidden} 1 km
erin: show sides
erin: show engagement
{rival}: sketch
{rival}: log
olga: log
"""
CASTS = {
    "red": {"owner": "rita", "rival": "bob", "hidden": "Rockets", "other": "Tanks", "known": "41 Bn", "goal": "262664"},
    "blue": {
        "owner": "bob",
        "rival": "rita",
        "hidden": "Recon",
        "other": "2 Marines",
        "known": "Ships",
        "goal": "116682",
    },
}


@pytest.mark.parametrize(("side", "enemy"), [("red", "blue"), ("blue", "red")])
async def test_tokens_and_sketches_leak_through_no_message_refusal_or_picture(new_table, side, enemy):
    cast = CASTS[side] | {"side": side}
    rival, told, boards, truths = cast["rival"], [], [], []
    for secrets in ("", SECRETS):
        table = await new_table()
        await table.play(START + secrets.format(**cast))
        await table.attempt(PROBES.format(**cast) + NEXT_TURN)
        heard = table.heard.to(f"room:{enemy}", "room:engagement", f"reply:{rival}", f"dm:{rival}", "reply:olga")
        told.append([(message.to, message.kind, message.text, message.data) for message in heard])
        seen = [*await pictures(table, rival), *await pictures(table, "olga")]
        boards.append([(picture, paint(picture.view)) for picture in seen])
        truths.append(await pictures(table, cast["owner"]))
    assert len(heard.kind("refusal")) == 6
    assert told[0] == told[1]
    assert boards[0] == boards[1]
    assert truths[0] != truths[1]
