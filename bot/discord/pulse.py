"""Asking Discord whether it is there. Left to itself, discord.py takes over a minute to notice a dead socket."""

import asyncio
import math
import time

import aiohttp
import discord

from bot.discord import errors, library

DEAD_AFTER = 6
"""Seconds without an answer to a heartbeat after which a socket is given up."""
_LOOK_EVERY = 0.02


class Pulse:
    """It calls the API by itself, since discord.py would hide a failure behind its retries."""

    def __init__(self, client: discord.AutoShardedClient, http: aiohttp.ClientSession) -> None:
        self._client = client
        self._http = http
        self._unanswered: dict[int, tuple[float, float]] = {}
        """By shard, its latency, and when the first heartbeat since that latency was measured went out."""
        self._limited_until = 0.0
        self._limit_stops_everything = False

    @property
    def has_a_dead_socket(self) -> bool:
        return any(shard.is_closed() or self._silent_for(shard) > DEAD_AFTER for shard in self._client.shards.values())

    def _silent_for(self, shard: discord.ShardInfo) -> float:
        latency, sent = self._unanswered.get(shard.id, (None, 0))
        return time.monotonic() - sent if shard.latency == latency else 0

    async def answering(self) -> list[int]:
        """The shards that answer now, if the API does."""
        shards = list(self._client.shards.values())
        if not shards or self._client.is_closed():
            return []
        api, *sockets = await asyncio.gather(self._api_answers(), *map(self._socket_answers, shards))
        return [shard.id for shard, answers in zip(shards, sockets, strict=True) if api and answers]

    async def _socket_answers(self, shard: discord.ShardInfo) -> bool:
        """Discord acknowledges a heartbeat at any time, and each acknowledgement gives a new latency."""
        latency, sent = shard.latency, time.monotonic()
        try:
            if shard.is_closed() or not await library.send_heartbeat(self._client, shard.id):
                return False
        except (discord.ConnectionClosed, *errors.OUT_OF_REACH):
            return False
        if not self._silent_for(shard):
            self._unanswered[shard.id] = latency, sent
        while shard.latency == latency or not math.isfinite(shard.latency):
            if shard.is_closed():
                return False
            await asyncio.sleep(_LOOK_EVERY)
        return True

    async def _api_answers(self) -> bool:
        if time.monotonic() < self._limited_until:
            return not self._limit_stops_everything
        try:
            async with self._http.get(
                f"{library.api_address()}/users/@me", **library.credentials(self._client)
            ) as response:
                if response.status != 429:
                    return response.ok
                # A limit on this one call shows that the API is there. A ban on the address comes as a web page.
                limit = await response.json() if response.content_type == "application/json" else {"global": True}
        except errors.OUT_OF_REACH:
            return False
        self._limited_until = time.monotonic() + limit.get("retry_after", 30)
        self._limit_stops_everything = bool(limit.get("global"))
        return not self._limit_stops_everything
