"""How release 0.1.0 worked out a channel's permissions. Today Discord's own figure is used."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import Permissions

from bot.discord.permissions import Standing


def within(self: Standing, overwrites: Iterable[Mapping[str, Any]]) -> Permissions:
    """What a channel's overwrites leave them."""
    if self.held.administrator:
        return self.held
    value, entries = self.held.value, list(overwrites)
    for targets in ({self.guild}, self.roles, {self.user}):
        applying = [entry for entry in entries if str(entry["id"]) in targets]
        for entry in applying:
            value &= ~int(entry["deny"])
        for entry in applying:
            value |= int(entry["allow"])
    return Permissions(value)
