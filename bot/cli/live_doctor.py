"""`whitecell doctor --live`: asking first, choosing the place, and printing the results."""

import asyncio
import contextlib
import logging
import platform
import signal
import tempfile
from collections.abc import Callable, Sequence
from importlib import metadata
from pathlib import Path

import typer

from bot.chat.examined import Examined, Place
from bot.chat.live_check import NAME, LiveCheck, Outcome
from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure, sole_host
from bot.cli.logs import start_logging
from bot.host.host import Host
from config.settings import Settings
from engine.core.refusal import listed, quoted
from engine.store.store import Store

INTERRUPTED = 130
_LIBRARIES = {"discord": ["discord.py"], "slack": ["slack-bolt", "slack-sdk"]}
_Results = list[tuple[str, Outcome]]
"""Each with its platform's name."""


def run(settings: Settings, server: str, user: str, *, confirmed: bool, wait: int) -> int:
    """Returns the exit status."""
    adapters = _adapters(settings)
    if confirmed and not (server and user):
        raise typer.BadParameter("With --yes, give both --server and --user.")
    server = server or typer.prompt("The Discord server or Slack workspace, by name or id")
    user = user or typer.prompt("Your name or user id there")
    plan = f"In {server}, I will make a private room called {quoted(NAME)}, post in it, send {user} a DM, and clear up."
    if not confirmed and not typer.confirm(f"{plan} Go on?"):
        print("Nothing was done.")
        return 1
    start_logging()
    for handler in logging.getLogger().handlers:
        handler.setLevel(logging.ERROR)  # each step reports its own failure
    results: _Results = []
    try:
        asyncio.run(examine(adapters, server, user, wait, _is_served(settings.whitecell_db), results))
    except (KeyboardInterrupt, asyncio.CancelledError):
        print(f"Stopped.\n\n{bug_report(settings, results)}")
        return INTERRUPTED
    print(f"\n{bug_report(settings, results)}")
    return int(any(outcome.result == "FAIL" for _, outcome in results))


def _adapters(settings: Settings) -> list[Callable[[Host], Examined]]:
    adapters: list[Callable[[Host], Examined]] = []
    token, bot, app = settings.discord_token, settings.slack_bot_token, settings.slack_app_token
    if token:
        from bot.discord.examined import ExaminedDiscord

        adapters.append(lambda host: ExaminedDiscord(host, token.get_secret_value(), settings.whitecell_discord_api))
    if bot and app:
        from bot.slack.examined import ExaminedSlack

        tokens = bot.get_secret_value(), app.get_secret_value()
        adapters.append(lambda host: ExaminedSlack(host, *tokens, settings.whitecell_slack_api))
    if not adapters:
        raise Failure("--live needs DISCORD_TOKEN, or SLACK_BOT_TOKEN and SLACK_APP_TOKEN. Run whitecell doctor first.")
    return adapters


def _is_served(database: str) -> bool:
    """Whether a White Cell on this machine holds the database's lock."""
    if not Path(f"{Path(database).resolve()}.lock").exists():
        return False
    try:
        with sole_host(database):
            return False
    except Failure:
        return True


async def examine(
    adapters: Sequence[Callable[[Host], Examined]], server: str, user: str, wait: float, served: bool, results: _Results
) -> None:
    """Sign in to each platform, to learn which has the place, and test that one."""
    async with contextlib.AsyncExitStack() as stack:
        if task := asyncio.current_task():
            with contextlib.suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
                stack.callback(asyncio.get_running_loop().remove_signal_handler, signal.SIGTERM)
        store = await Store.open(str(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "test.db"))
        stack.push_async_callback(store.close)
        host, places = Host(store, CATALOGUE), list[tuple[str, LiveCheck, Place]]()
        for make in adapters:
            adapter = make(host)
            host.attach(adapter)
            stack.push_async_callback(adapter.sign_out)
            check = LiveCheck(adapter, _printer(adapter.name, results), lambda words: print(f"\n{words}\n", flush=True))
            places += [(adapter.name, check, place) for place in await check.places() or ()]
        wanted = server.strip().casefold()
        meant = [one for one in places if wanted in (one[2].id.casefold(), one[2].name.casefold())]
        if len(meant) != 1:
            _printer("", results)(
                Outcome("Find the place", "FAIL", _which(server, meant, places), f"{len(meant)} match")
            )
            return
        name, check, place = meant[0]
        results[:] = [result for result in results if result[0] == name]
        await check.run(place, user, wait, served)


def _which(
    server: str, meant: Sequence[tuple[str, LiveCheck, Place]], places: Sequence[tuple[str, LiveCheck, Place]]
) -> str:
    known = [f"{place.name} on {name.capitalize()} (id {place.id})" for name, _, place in meant or places]
    if meant:
        return f"{quoted(server)} could be {listed(known, 'or')}. Give the id with --server."
    cure = f"I am in {listed(known[:20])}." if known else "Run whitecell doctor, which says how to add me to one."
    return f"I found no server or workspace called {quoted(server)}. {cure}"


def _printer(platform_name: str, results: _Results) -> Callable[[Outcome], None]:
    def show(outcome: Outcome) -> None:
        results.append((platform_name, outcome))
        step = f"Sign in to {platform_name.capitalize()}" if outcome.step == "Sign in" else outcome.step
        print(f"  {outcome.result}  {step}{': ' if outcome.words else ''}{outcome.words}", flush=True)

    return show


def bug_report(settings: Settings, results: _Results) -> str:
    """Made of versions, steps and error codes alone, so that it can hold no token, name or id."""
    used = list(dict.fromkeys(name for name, _ in results if name))
    libraries = ["whitecell", *(library for name in used for library in _LIBRARIES[name])]
    own_api = [name for name in used if getattr(settings, f"whitecell_{name}_api")]
    lines = [
        ", ".join(f"{library} {_version(library)}" for library in libraries),
        f"Python {platform.python_version()} on {platform.system()}",
        *(f"{name}: through another address than the platform's own" for name in own_api),
        *(
            f"{one.result}  {f'{name}: ' if name else ''}{one.step}{f' ({one.code})' if one.code else ''}"
            for name, one in results
        ),
    ]
    return "\n".join(["For a bug report, copy this block. It has no token, name or id.", "```", *lines, "```"])


def _version(library: str) -> str:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return "(not installed as a package)"
