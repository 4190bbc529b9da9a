"""A local Discord: its REST API and gateway, with its limits, permissions and visibility."""

from tests.platforms.discord.people import LocalDiscord

__all__ = ["LocalDiscord"]
