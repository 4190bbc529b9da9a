"""One game, with BLUE on Slack and RED on Discord."""

import contextlib
import re

import pytest

from tests.conformance import game
from tests.conformance.comparing import audiences, phrases, record
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.driver import Driver
from tests.conformance.game import BLUE, CONTROL, RED
from tests.conformance.slack_driver import SlackDriver

ON_SLACK = [*BLUE, "jo", "sam"]
"""Sam may start games there, and has no seat."""


class Both(Driver):
    """One host with both adapters. Each person acts on their own platform."""

    def __init__(self, folder):
        super().__init__(folder)
        self.discord, self.slack = self._halves = DiscordDriver(folder), SlackDriver(folder)
        self._servers = contextlib.AsyncExitStack()

    async def connect(self):
        for half in self._halves:
            await self._servers.enter_async_context(half.server)
            half.host = self.host
            await half.connect()

    async def disconnect(self):
        for half in self._halves:
            await half.disconnect()
        await self._servers.aclose()
        assert not self.discord.server.violations + self.slack.server.violations

    def _of(self, person):
        return self.slack if person in ON_SLACK else self.discord

    async def introduce(self, *people):
        for person in people:
            await self._of(person).introduce(person)

    async def type(self, person, *arguments):
        await self._of(person).type(person, *arguments)

    async def press(self, person, label):
        await self._of(person).press(person, label)

    async def fill(self, person, *arguments):
        await self._of(person).fill(person, *arguments)

    async def seen(self, person):
        return await self._of(person).seen(person)

    async def code(self):
        await self.type("erin", "link")
        return re.search(r"/excon link (\S+)", self.discord.last("erin")["text"])[1]

    def readers(self, words):
        return [sorted(message["readers"] for message in half.posted(words)) for half in self._halves]


@pytest.fixture
async def unlinked(tmp_path):
    async with Both(tmp_path) as both:
        both.slack.server.add_user("sam")
        await both.introduce(*BLUE, *RED, *CONTROL)
        await both.type("erin", "new iwx name=Tide")
        yield both


@pytest.fixture
async def both(unlinked):
    await unlinked.type("sam", f"link {await unlinked.code()}")
    for person in (*BLUE, *RED):
        await unlinked.press(person, "Join BLUE" if person in BLUE else "Join RED")
    await unlinked.press("jo", "Watch")
    await unlinked.type("erin", "assign jo judge")
    return unlinked


async def test_a_turn_is_played_with_blue_on_slack_and_red_on_discord(both):
    call = "https://calls.example/tide?room=1&pin=2"
    await both.type("erin", f"call engagement {call}")
    await both.press("erin", "Start the game")
    await game.play_a_turn(both, 1)

    events = await record(both.host)
    assert [kind for kind, *_ in events].count("outcome") == 2
    seated, table = [*CONTROL, *BLUE, *RED], await both.discord.table()
    known = {
        game.RED_SECRET: [*CONTROL, *RED],
        "board-engagement-turn-1.png": seated,
        "board-blue-turn-1.png": ["erin", *BLUE],
        "board-red-turn-1.png": ["erin", *RED],
        game.MOCK_UP.name: seated,
        "BLUE 1: target": seated,
        "Nobody will believe blue in turn 1": seated,
        "The mayor vouches for blue in turn 1": seated,
    }
    assert await audiences(both, [*seated, "sam"], known) == known
    rolls = phrases(event.card for event in await both.host.store.events(table.id) if event.kind == "outcome")
    assert rolls and all(readers == seated for readers in (await audiences(both, seated, rolls)).values())
    for _ in range(4):
        await both.type("erin", "next")
    for half, side in ((both.slack, "blue"), (both.discord, "red")):
        (move,) = [message for message in half.posted("The debates are in") if message["place"] == half.channel(side)]
        assert call in move["text"] and not move["pinged"]


async def test_say_reaches_the_same_room_on_both_platforms_and_no_other(both):
    await both.type("bob", "say Ours alone <!channel> @everyone", "blue")
    await both.type("rita", "say Good luck", "engagement")
    assert both.readers("bob: Ours alone") == [[["erin"]], [["bea", "bob"]]]
    assert both.readers("rita: Good luck") == [[["erin", "ray", "rita"]], [["bea", "bob", "jo"]]]
    assert [half.posted("Ours alone")[0]["pinged"] for half in (both.discord, both.slack)] == [[], []]


async def test_a_matching_name_gives_no_seat(both):
    await both.press("erin", "Start the game")
    for twin in ("erin", "rita"):
        both.slack.server.add_user(twin)
        for text in ("board", "next", "say room=red Hello"):
            await both.slack.type(twin, text)
        assert {message["place"] for message in both.slack.server.seen(twin)} == {"general", f"only:{twin}"}
    assert not both.discord.posted("Hello") and not both.discord.posted("step 2:")


async def test_one_platforms_outage_holds_up_nothing_on_the_other(both):
    both.slack.server.fail(".", "503", -1)
    await both.type("rita", "say During the outage", "engagement")
    assert [len(found) for found in both.readers("During the outage")] == [1, 0]
    both.slack.server.mend()
    await both.wait(61)
    assert [len(found) for found in both.readers("During the outage")] == [1, 1]


async def test_a_code_is_the_leads_to_make_and_works_once_within_the_hour(unlinked):
    both, slack = unlinked, unlinked.slack
    await both.press("rita", "Join RED")
    await both.type("rita", "link")
    assert "Only the lead" in both.discord.last("rita")["text"]
    expired = await both.code()
    await both.wait(3600)
    code = await both.code()
    assert [message["readers"] for message in both.discord.posted(code)] == [["erin"]]
    for person, text, where, why in (
        ("sam", expired, "", "wrong, used or expired"),
        ("sam", code[:-1], "", "wrong, used or expired"),
        ("bob", code, "", "someone who may start games"),
        ("sam", code, "dm", "Use the code in a channel"),
    ):
        await both.type(person, f"link {text}", where)
        assert why in slack.last(person)["text"] and not slack.server.rooms()
    await both.type("sam", f"link {code.upper()}")
    assert [room["readers"] for room in slack.server.rooms()] == [[]] * 4
    await both.type("sam", f"link {code}")
    assert "wrong, used or expired" in slack.last("sam")["text"]

    await both.type("erin", "end")
    await both.press("erin", "Yes, go ahead")
    await both.type("erin", "archive")
    assert not slack.server.rooms() + both.discord.server.rooms()
