"""`whitecell doctor`."""

import asyncio
import os
import shutil
from importlib import resources
from pathlib import Path

from bot.cli import plug_ins
from bot.cli.catalogue import OWN
from bot.host.platform import Finding
from config.settings import Settings
from engine.core.refusal import counted, listed
from engine.store.database import StorageError, is_url
from engine.store.store import Store

LEAST_FREE_MB = 100


async def _storage(database: str) -> list[Finding]:
    path = Path(database)
    exists = await asyncio.to_thread(path.exists)
    if not exists and not is_url(database):
        return _folder(path, f"{database} will be made when White Cell first runs.")
    try:
        store = await Store.open(database)
    except StorageError as error:
        return [Finding(False, str(error))]
    async with store:
        if (damage := await store.integrity()) != "ok":
            return [Finding(False, f"{database} is damaged ({damage}). Restore it from a backup.")]
        held = f"{counted(await store.count(), 'game')}, and {counted(await store.outbox.depth(), 'notice')} to deliver"
    sound = f"The database is sound: {held}."
    return _folder(path, sound) if exists else [Finding(True, sound)]


def _folder(database: Path, good_news: str) -> list[Finding]:
    folder = next(parent for parent in database.resolve().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        return [Finding(False, f"Cannot write in {folder}. Choose another place with --db or WHITECELL_DB.")]
    free = shutil.disk_usage(folder).free // 2**20
    return [Finding(True, good_news), Finding(free >= LEAST_FREE_MB, f"{free:,} MB are free on its disk.")]


async def _discord(settings: Settings) -> list[Finding]:
    if not settings.discord_token:
        return [Finding(True, "Not used: DISCORD_TOKEN is not set. docs/discord.md says how to get one.")]
    from bot.discord.doctor import examine

    return await examine(settings.discord_token.get_secret_value(), settings.whitecell_discord_api)


async def _slack(settings: Settings) -> list[Finding]:
    bot, app = settings.slack_bot_token, settings.slack_app_token
    if not bot and not app:
        manifest = resources.files("config") / "slack-manifest.yaml"
        unused = "Not used: SLACK_BOT_TOKEN and SLACK_APP_TOKEN are not set."
        return [Finding(True, f"{unused} docs/slack.md says how to make the app, from {manifest}")]
    if not bot or not app:
        return [Finding(False, f"{'SLACK_APP_TOKEN' if bot else 'SLACK_BOT_TOKEN'} is not set. Slack needs both.")]
    from bot.slack.doctor import examine

    return await examine(bot.get_secret_value(), app.get_secret_value(), settings.whitecell_slack_api)


async def _rule_sets() -> list[Finding]:
    rule_sets, faults = plug_ins.find(OWN)
    names = [*OWN, *(name for name, rules in rule_sets.items() if rules)]
    return [Finding(True, f"It plays {listed(names)}."), *(Finding(False, fault) for fault in faults)]


async def _examine(settings: Settings) -> int:
    faults = 0
    for heading, check in (
        ("Storage", _storage(settings.whitecell_db)),
        ("Rule sets", _rule_sets()),
        ("Discord", _discord(settings)),
        ("Slack", _slack(settings)),
    ):
        print(heading, flush=True)
        for finding in await check:
            print(f"  {'ok   ' if finding.ok else 'FAULT'} {finding.text}")
            faults += not finding.ok
    return 1 if faults else 0


def run(settings: Settings) -> int:
    """Returns the exit status."""
    return asyncio.run(_examine(settings))
