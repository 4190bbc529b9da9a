"""Discord's long rate limits, waited out in the outbox and not inside discord.py.

The library sleeps through any limit. Whoever cancels it during a global one leaves its gate shut for good.
"""

import asyncio
import re
import time

import aiohttp
import discord

from bot.discord import codes

PATIENCE = 2
"""Seconds that a call may be kept waiting. A longer limit fails it with `discord.RateLimited`."""
_BAN = 60
"""How long to stay away if Discord's firewall turns this address away, and does not say."""
_EVERYTHING = ""


def _limit_of(call: aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams) -> str:
    """A channel's messages share one limit."""
    return re.sub(r"/messages/\d+", "/messages/ID", f"{call.method} {call.url.path}")


class Pace(aiohttp.TraceConfig):
    """A client's `http_trace`. Answers to interactions carry no token, and are outside the bot's limits."""

    def __init__(self) -> None:
        super().__init__()
        self._held: dict[str, float] = {}
        self.on_request_start.append(self._before)
        self.on_request_end.append(self._after)

    async def _before(self, _session: object, _context: object, call: aiohttp.TraceRequestStartParams) -> None:
        wait = max(self._held.get(limit, 0) for limit in (_EVERYTHING, _limit_of(call))) - time.monotonic()
        if wait > 0 and "Authorization" in call.headers:
            if wait > PATIENCE:
                raise discord.RateLimited(wait)
            await asyncio.sleep(wait)

    async def _after(self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams) -> None:
        response = call.response
        if response.status != 429 or "Authorization" not in call.headers:
            return
        await response.read()
        limit = await response.json() if response.content_type == "application/json" else {"global": True}
        asked = response.headers.get("Retry-After", "")
        wait = float(limit.get("retry_after", asked if asked.isdecimal() else _BAN))
        if limit.get("global") or limit.get("code") == codes.OLD_MESSAGE_EDITS or wait > PATIENCE:
            now = time.monotonic()
            self._held = {held: until for held, until in self._held.items() if until > now}
            self._held[_EVERYTHING if limit.get("global") else _limit_of(call)] = now + wait
            raise discord.RateLimited(wait)
