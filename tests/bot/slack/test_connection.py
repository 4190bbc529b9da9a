import pytest

from bot.slack import doctor, web
from bot.slack.adapter import SlackPlatform
from bot.slack.errors import Declined
from engine.core.refusal import Refusal
from tests.conformance.chat import until


async def faults(*settings):
    return [finding.text for finding in await doctor.examine(*settings) if not finding.ok]


@pytest.mark.parametrize("wrong", ["wrong", "two\nlines", "“curly”"])
@pytest.mark.parametrize("setting", ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"])
async def test_a_bad_token_is_refused_with_a_sentence(club, setting, wrong):
    settings = {**club.server.settings(), setting: wrong}.values()
    with pytest.raises(Refusal, match=f"does not accept {setting}"):
        await SlackPlatform(club.host, *settings).run()
    (fault,) = await faults(*settings)
    assert f"does not accept {setting}" in fault


async def test_the_doctor_names_what_is_missing_and_opens_no_socket(club):
    bot, app, api = club.server.settings().values()
    assert not await faults(bot, app, api)
    assert "wrong way round" in (await faults(app, bot, api))[0]
    assert "WHITECELL_SLACK_API must be" in (await faults(bot, app, "not an address"))[0]
    club.server.scopes = [scope for scope in club.server.scopes if scope not in ("im:history", "pins:write")]
    club.server.fail("views.publish", "not_enabled")
    scopes, home = await faults(bot, app, api)
    assert scopes.startswith("The bot lacks im:history and pins:write.") and "Home Tab is off" in home
    club.server.fail(".", "503", -1)
    assert "did not answer (HTTP 503)" in (await faults(bot, app, api))[0]
    assert len(club.server.sockets) == 1


async def test_a_socket_is_renewed_with_no_gap(game):
    (old,) = game.server.sockets
    await game.server.renew_socket()
    await until(lambda: game.server.sockets != [old])
    assert game.server.sockets and game.platform.connected.is_set()
    await until(lambda: old not in game.server.sockets)
    await game.type("erin", "narrate On the new socket")
    assert len(game.posted("On the new socket")) == 1


async def test_a_first_dm_sent_while_away_is_found(game):
    await game.stop()
    await game.server.dm("rita", 'propose title="Radio net"')
    await game.start()
    assert game.last("rita")["text"].startswith("Saved R1")


async def test_the_token_goes_with_no_download_from_another_host(club):
    token, _, api = club.server.settings().values()
    calls = len(club.server.calls)
    async with web.opened(token, api) as client:
        with pytest.raises(Declined):
            await client.download(f"{club.server.url.replace('127.0.0.1', 'localhost')}/files/F1", 10)
    assert len(club.server.calls) == calls


async def test_a_private_answer_that_is_being_tried_again_outlasts_a_dropped_socket(game, monkeypatch):
    monkeypatch.setattr("bot.chat.tasks.GRACE", 0)
    game.server.fail("response_url", "cut")
    await game.server.command("bob", "juggle")
    await until(lambda: game.server.spoiled)
    game.server.drop_sockets()
    await until(lambda: game.posted("I do not know the verb"))
