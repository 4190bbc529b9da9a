"""`/wc` and `/excon`: one string each, for the parser that every adapter shares. And a message's menu."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat import quoting
from bot.chat.tasks import Tasks, pauses
from bot.discord import errors
from bot.discord.interactions import Interactions
from bot.discord.library import Rest

log = logging.getLogger(__name__)

ROOTS = {
    "wc": "Play a White Cell wargame: status, board, help and your moves",
    "excon": "Run a White Cell wargame: new, start, next, inject and more",
}


def command_tree(
    client: discord.Client, interactions: Interactions, errands: Tasks
) -> app_commands.CommandTree[discord.Client]:
    # Installed to a user, the commands would be offered in servers where the bot cannot post.
    tree = app_commands.CommandTree(client, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
    for name, description in ROOTS.items():
        tree.add_command(_root(name, description, interactions, errands))
    for verb, label in quoting.SHORTCUTS.items():
        tree.add_command(_shortcut(verb, label, interactions, errands))
    return tree


def _shortcut(verb: str, label: str, interactions: Interactions, errands: Tasks) -> app_commands.ContextMenu:
    async def chosen(interaction: discord.Interaction, message: discord.Message) -> None:
        errands.start(interactions.quoted(interaction, verb, message))

    return app_commands.ContextMenu(name=label, callback=chosen)


def _root(
    name: str, description: str, interactions: Interactions, errands: Tasks
) -> app_commands.Command[Any, ..., None]:
    async def suggest(interaction: discord.Interaction, current: str) -> list[app_commands.Choice[str]]:
        return await interactions.suggest(interaction, current, staff=name == "excon")

    @app_commands.command(name=name, description=description)
    @app_commands.describe(command="What to do. Pick a suggestion, or type help", file="A file to go with it")
    @app_commands.autocomplete(command=suggest)
    async def root(interaction: discord.Interaction, command: str, file: discord.Attachment | None = None) -> None:
        errands.start(interactions.typed(interaction, command, file))

    return root


async def register(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Only if they have changed: Discord allows 200 new commands a day."""
    rest, application = Rest(tree.client), str(tree.client.application_id)
    wanted = [command.to_dict(tree) for command in tree.get_commands()]
    with errors.optional("read the slash commands"):
        known = await rest.commands(application)
        if sorted(map(_outline, known)) == sorted(map(_outline, wanted)):
            return
    for pause in pauses():
        try:
            await rest.set_commands(application, wanted)
            return
        except errors.FAILURES as error:
            log.warning("Discord did not register /wc and /excon (%s). %s", errors.brief(error), errors.cause(error))
            if not errors.passing(error):
                return
        await asyncio.sleep(pause)


def _outline(command: Mapping[str, Any]) -> str:
    keys = ("name", "description", "type", "required", "autocomplete")
    options = [[option.get(key) or None for key in keys] for option in command.get("options") or ()]
    return repr([command["name"], command.get("description") or "", options, command.get("integration_types")])
