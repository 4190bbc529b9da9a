"""The short form of `python -m benchmarks chat`: three players a side, and each way of playing on one platform."""

import pytest

from tests.calm import counts
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.slack_driver import SlackDriver


def missed(counted):
    assert counted.keys() & counts.TARGETS
    return {name: count for name, count in counted.items() if count > counts.TARGETS.get(name, count)}


async def test_a_live_turn_on_full_clocks_meets_its_targets(tmp_path):
    async with DiscordDriver(tmp_path) as chat:
        assert not missed(await counts.of_a_live_turn(chat, full_clocks=True, players=3))
        debates = chat.in_rooms("counterargument 3 on")
        assert len(debates) == 4 and all("Radio appeal by" in one["text"] and not one["buttons"] for one in debates)
        assert not chat.in_rooms("min left") and not chat.in_rooms("the floor is yours")


@pytest.mark.long
async def test_a_turn_by_message_in_dms_meets_its_targets(tmp_path):
    async with SlackDriver(tmp_path) as chat:
        assert not missed(await counts.by_message_in_dms(chat, players=3))
        read = " ".join(message["text"] for message in chat.server.seen("ben"))
        assert [read.count(words) for words in (": target ", " against 9: ", "counter 3 on")] == [4, 4, 4]


async def test_a_round_of_the_kit_leaves_a_few_messages(tmp_path):
    async with DiscordDriver(tmp_path) as chat:
        assert (await counts.of_a_round(chat, "The Kit"))["The Kit: messages left in the engagement room"] <= 13
