"""What a seat is sent of its board."""

import json

import pytest

SECRETS = {
    "cyberwar/default": ("red", "green", "players=2", ["acquire R1 R2; research exploitation", "ready"]),
    "soldier-chess/default": ("white", "black", "", ["dp pawn e5", "target knight e4", "ready"]),
    "warloc/default": ("blue", "red", "fog=yes", ["place ROK7 Suwon", "plan FS36 sead SAM1", "done"]),
    "wck/korea": ("blue", "red", "", ["standing retreats=auto", "done"]),
}


async def begin(served, rules):
    first, second, options, _ = SECRETS[rules]
    erin = await served.lead(rules=rules, options=options)
    ann, bob = await served.guest(erin, first, "Ann"), await served.guest(erin, second, "Bob")
    await erin.type("start")
    return await ann.look(), await bob.look()


async def board_and_spots(visitor):
    """From a new line, which is sent everything afresh."""
    await visitor.hang_up()
    board = (await visitor.look()).state["board"]
    return board, json.loads((await visitor.request("GET", board["spots"])).body)


@pytest.mark.parametrize("rules", SECRETS)
async def test_a_sides_secret_orders_change_no_tap_and_no_spot_of_the_other(served, rules):
    ann, bob = await begin(served, rules)
    ours, theirs = await board_and_spots(ann), await board_and_spots(bob)
    assert theirs[0]["touch"]["taps"]
    for command in SECRETS[rules][-1]:
        await ann.type(command)
    assert await board_and_spots(bob) == theirs
    assert await board_and_spots(ann) != ours


async def test_a_seat_gets_its_earlier_boards_and_never_another_seats(served):
    ann, bob = await begin(served, "cyberwar/default")
    first = ann.state["board"]
    await ann.type("acquire R1")
    assert (await ann.look()).state["board"]["url"] != first["url"]
    for path in (first["url"], first["spots"]):
        assert (await ann.request("GET", path)).status == 200
        assert (await bob.request("GET", path.replace(ann.path, bob.path))).status == 404
    assert (await ann.request("GET", f"{first['spots']}?x=left")).status == 400


async def test_a_tap_from_a_round_that_has_passed_is_refused(served):
    ann, bob = await begin(served, "cyberwar/default")
    tap = ann.state["board"]["touch"]["press"] + "acquire R1"
    for player in (ann, bob):
        await player.type("ready")
    assert "moment has passed" in await ann.refused(tap, do="press")
