"""`whitecell serve`."""

import asyncio
import contextlib
import os
import signal
import sys
import webbrowser
from collections.abc import Callable, Coroutine
from typing import Any

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure, sole_host
from bot.cli.logs import start_logging
from bot.cli.monitoring import add_monitoring
from bot.cli.renew_links import restore_warning
from bot.discord.shards import Shards
from bot.host.host import Host
from bot.web.adapter import WebPlatform
from bot.web.address import Address
from config.settings import Settings
from engine.store.database import shown
from engine.store.store import Store

BROWSER_ONLY = """\
No chat token is set, so only the browser table is running.
  For Discord: make an application at https://discord.com/developers/applications, copy the token from its Bot page,
  and put DISCORD_TOKEN=the-token in a file called .env here. Then `whitecell doctor` prints the link that invites it.
  For Slack: see docs/slack.md. To read a demonstration turn in this terminal: whitecell demo
"""


def run(settings: Settings, bind: str, port: int, shards: Shards) -> None:
    if bool(settings.slack_bot_token) != bool(settings.slack_app_token):
        raise Failure("Slack needs both SLACK_BOT_TOKEN (xoxb-…) and SLACK_APP_TOKEN (xapp-…). One is missing.")
    start_logging()
    with sole_host(settings.whitecell_db), contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(settings, bind, port, shards))
    print("White Cell has stopped. Every game is saved.", flush=True)


def _chat_platforms(
    settings: Settings, host: Host, shards: Shards
) -> dict[str, Callable[[], Coroutine[Any, Any, None]]]:
    """Attach each platform that has a token, and return what runs it."""
    runners = {}
    if settings.discord_token:
        from bot.discord.adapter import DiscordPlatform

        discord = DiscordPlatform(
            host, settings.discord_token.get_secret_value(), settings.whitecell_discord_api, shards
        )
        host.attach(discord)
        runners["Discord"] = discord.run
    if settings.slack_bot_token and settings.slack_app_token:
        from bot.slack.adapter import SlackPlatform

        tokens = settings.slack_bot_token.get_secret_value(), settings.slack_app_token.get_secret_value()
        slack = SlackPlatform(host, *tokens, settings.whitecell_slack_api)
        host.attach(slack)
        runners["Slack"] = slack.run
    return runners


async def _serve(settings: Settings, bind: str, port: int, shards: Shards) -> None:
    async with contextlib.AsyncExitStack() as stack:
        store = await stack.enter_async_context(await Store.open(settings.whitecell_db))
        # Now, and not at someone's first command, which would hold up every game. A faulty one is reported at once.
        await asyncio.to_thread(lambda: CATALOGUE.all)
        host = Host(store, CATALOGUE)
        runners = _chat_platforms(settings, host, shards)
        web = WebPlatform(host, bind, port, settings.whitecell_public_url)
        host.attach(web)
        add_monitoring(web.app, host)
        await host.start()
        link = await web.open()
        stack.push_async_callback(web.close)
        stopping = asyncio.Event()
        for stop in (signal.SIGINT, signal.SIGTERM):
            with contextlib.suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(stop, stopping.set)
        platforms = [asyncio.create_task(runner()) for runner in runners.values()]
        stack.push_async_callback(_cancel, platforms)
        # In reverse: the loops stop, letters in flight land and the last heartbeat is stored, then the sockets close.
        stack.push_async_callback(host.stop)
        loops = [asyncio.create_task(host.serve()), asyncio.create_task(stopping.wait())]
        stack.push_async_callback(_cancel, loops)
        if warning := await restore_warning(store):
            print(f"WARNING: {warning}\n", flush=True)
        await store.adopt()
        _greet(settings, list(runners), link, web.address)
        ended, _ = await asyncio.wait([*platforms, *loops], return_when=asyncio.FIRST_COMPLETED)
        for task in ended:
            task.result()


async def _cancel(tasks: list[asyncio.Task[Any]]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def for_phones(address: Address, link: str) -> str:
    """How a phone reaches the table."""
    if address.loopback and not address.public:
        return (
            "Only this machine can open it. For phones on a network that you trust, stop it and run:\n"
            '  whitecell serve --bind 0.0.0.0      (from a clone: make run ARGS="--bind 0.0.0.0")'
        )
    if links := [link.replace(address.base, base, 1) for base in address.on_the_network]:
        advice = "For phones on the same network, open it by this address, which players' links will then use:"
        return "\n  ".join([advice, *links])
    return "Any phone that can reach that address can play. Invite each player by link or QR code."


def _greet(settings: Settings, platforms: list[str], link: str, address: Address) -> None:
    print(f"White Cell is running, with its games in {shown(settings.whitecell_db)}. Ctrl-C stops it.\n")
    print(
        f"Connecting to {' and '.join(platforms)}. There, start a game with: /excon new\n"
        if platforms
        else BROWSER_ONLY
    )
    print(f"The browser table (this link can make games, so keep it to yourself):\n  {link}")
    print(f"\n{for_phones(address, link)}", flush=True)
    has_a_screen = sys.platform in ("darwin", "win32") or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    if not platforms and has_a_screen and sys.stdout.isatty():
        webbrowser.open(link)
