"""Real processes that share one chat platform."""

import asyncio

from tests.conformance.chat import until
from tests.conformance.test_processes import shown
from tests.fleet.processes import Fleet
from tests.platforms.discord import LocalDiscord
from tests.platforms.slack import LocalSlack


async def test_a_second_process_with_the_same_shards_stands_by_and_takes_them_over(tmp_path, postgres_server):
    async with LocalDiscord() as discord, Fleet(tmp_path, postgres_server.new_database(), discord) as fleet:
        discord.add_user("erin", "manager")
        discord.add_user("bob")
        await fleet.start(0, ready="Connected to Discord")
        await fleet.start(1, ready="takes them over")
        assert len(discord.sockets) == 1
        await discord.command("erin", "new iwx", root="excon")
        await shown(discord, "bob", "Join BLUE")
        assert await fleet.stop(0) == 0
        await until(lambda: "Connected to Discord" in fleet.log(1))
        await discord.press("bob", "Join BLUE")
        await shown(discord, "bob", "Welcome")
    assert not discord.violations and "ERROR" not in fleet.log(0) + fleet.log(1)


async def test_a_call_is_ended_by_the_process_that_has_the_shard_whoever_changed_the_room(tmp_path, postgres_server):
    async with LocalDiscord() as discord, Fleet(tmp_path, postgres_server.new_database(), discord) as fleet:
        discord.add_server("Far", shard=1, shards=2)
        discord.add_user("erin", "manager", "Far")
        discord.add_user("bob", server="Far")
        for shard in (0, 1):
            await fleet.start(shard, "--shards", str(shard), "--shard-count", "2", ready="Connected to Discord")
        await discord.command("erin", "new iwx", server="Far")
        await shown(discord, "bob", "Join BLUE")
        await discord.press("bob", "Join BLUE")
        await until(
            lambda: ("blue-voice", ["bob", "erin"]) in [(r["name"], r["readers"]) for r in discord.rooms("Far")]
        )
        await discord.join_voice("bob", "blue-voice", "Far")
        await asyncio.sleep(3)  # so that the table's letters are free for shard 0's process, which hears the DM
        await discord.dm("erin", f"assign {discord.mention('bob')} red")
        await until(lambda: discord.voices["bob"] is None)


async def test_slack_may_hand_each_message_to_any_process(tmp_path, postgres_server):
    async with LocalSlack() as slack, Fleet(tmp_path, postgres_server.new_database(), slack) as fleet:
        slack.spreads = True
        slack.add_user("erin", "admin")
        slack.add_user("bob")
        await asyncio.gather(fleet.start(0), fleet.start(1))
        await until(lambda: len(slack.sockets) == 2)
        await slack.command("erin", "new iwx", root="excon")
        await shown(slack, "bob", "Join BLUE")
        await slack.press("bob", "Join BLUE")
        await shown(slack, "bob", "Welcome")
        for number in range(4):
            await slack.dm("bob", f"say line {number}")
            await slack.redeliver()
            await shown(slack, "erin", f"bob: line {number}")
        assert "".join(one["text"] for one in slack.messages() if "blue" in one["place"]).count("bob: line") == 4
    assert not slack.violations and "ERROR" not in fleet.log(0) + fleet.log(1)
