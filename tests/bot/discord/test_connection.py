import asyncio

import pytest

from bot.discord import doctor
from bot.discord.adapter import DiscordPlatform
from engine.core.refusal import Refusal
from tests.conformance.chat import STUCK, until


def faults(findings):
    return [finding.text for finding in findings if not finding.ok]


@pytest.mark.parametrize("token", ["wrong", "two\nlines", "“curly”"])
async def test_a_bad_token_is_refused_with_a_sentence(club, token):
    api = club.server.settings()["WHITECELL_DISCORD_API"]
    with pytest.raises(Refusal, match="Reset Token"):
        await DiscordPlatform(club.host, token, api).run()
    (fault,) = faults(await doctor.examine(token, api))
    assert "does not accept DISCORD_TOKEN" in fault


async def test_an_address_that_is_no_url_is_refused(club):
    with pytest.raises(Refusal, match="WHITECELL_DISCORD_API"):
        await DiscordPlatform(club.host, "token", "not an address").run()


async def test_a_session_that_cannot_resume_stays_with_the_configured_gateway(game, monkeypatch):
    monkeypatch.setattr("discord.Client.before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    await game.type("bob", "status", "dm")
    game.server.forget_sessions()
    game.server.drop_sockets()
    await game.server.dm("bob", 'propose title="Sent in the gap"')
    await asyncio.wait_for(game.server.connected(), STUCK)
    await game.settle()
    assert [message["place"] for message in game.posted("Sent in the gap")].count("blue") == 1


async def test_play_needs_none_of_the_optional_calls(club):
    club.server.fail(r"GET /(guilds|applications|channels)|/pins/", "404", -1)
    await club.restart()
    await club.open_game()
    await club.type("erin", "inject to=blue Still playing")
    assert sorted(message["readers"] for message in club.in_rooms("Still playing")) == [["bob", "erin"], ["erin"]]
    assert len(club.server.rooms()) == 9


async def test_the_doctor_gives_the_invite_link_and_names_what_each_server_lacks(club):
    settings = club.server.settings().values()
    findings = await doctor.examine(*settings)
    assert not faults(findings)
    assert any("permissions=2252109339806736" in finding.text for finding in findings)
    club.server.add_server("Staff")
    club.server.set_bot_permissions("Staff", pin_messages=False, manage_roles=False)
    club.server.add_channels(495)
    full, lacking = faults(await doctor.examine(*settings))
    assert full.startswith("Club has 496 of Discord's 500 channels")
    assert lacking.startswith("In Staff, the bot lacks Manage Roles and Pin Messages.")


async def test_the_doctor_reports_an_outage(club):
    club.server.fail(".", "503", -1)
    (fault,) = faults(await doctor.examine(*club.server.settings().values()))
    assert "did not answer" in fault


@pytest.mark.logs_errors
async def test_a_long_outage_ends_in_a_fresh_connection(club, monkeypatch):
    monkeypatch.setattr("bot.discord.adapter.LOOK_EVERY", 0.01)
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 1000)
    await club.restart()
    club.server.outage()
    await until(lambda: not club.platform.connected.is_set())
    club.server.outage(down=False)
    await asyncio.wait_for(club.platform.connected.wait(), STUCK)
    await club.quiet()
    await club.open_game()
    assert len(club.server.rooms()) == 9


@pytest.mark.logs_errors
async def test_a_post_whose_connection_is_replaced_under_it_goes_again_and_is_no_fault(game, monkeypatch, caplog):
    monkeypatch.setattr("bot.discord.adapter.LOOK_EVERY", 0.01)
    monkeypatch.setattr("discord.backoff.ExponentialBackoff.delay", lambda _: 1000)
    await game.restart()
    game.server.fail(r"POST /channels/\d+/messages$", "500", saying="Across the gap")
    typing = asyncio.create_task(game.type("erin", "inject to=blue Across the gap"))
    await until(lambda: game.server.spoiled)
    game.server.outage()
    await until(lambda: not game.platform.connected.is_set())
    game.server.outage(down=False)
    await typing
    await asyncio.wait_for(game.platform.connected.wait(), STUCK)
    await game.wait(5)
    assert [message["place"] for message in game.posted("Across the gap")].count("blue") == 1
    assert "could not be delivered" not in caplog.text
