"""Discord's failures, in the host's terms."""

import contextlib
import logging
from collections.abc import Iterator

import aiohttp
import discord

from bot.chat.causes import Cause, Kind
from bot.discord import codes
from bot.host.platform import Choked, DirectClosed, RoomGone, TryLater

log = logging.getLogger(__name__)

TIMEOUT = 30
"""Seconds for a post. discord.py would wait five minutes, by when Discord has forgotten the nonce of the first try."""

OUT_OF_REACH = (aiohttp.ClientError, OSError, TimeoutError)
FAILURES = (discord.HTTPException, discord.RateLimited, *OUT_OF_REACH)


def cause(error: BaseException) -> Cause:
    """Why a call failed with one of `FAILURES`. As a string, it is that and the cure."""
    if not isinstance(error, discord.HTTPException):
        return codes.BUSY if isinstance(error, discord.RateLimited) else codes.OUTAGE
    if error.status in (401, 429):
        return codes.BAD_TOKEN if error.status == 401 else codes.BUSY
    if error.status == 413:
        return codes.CAUSES[codes.TOO_LARGE]
    # Discord's own answers are JSON. Any other comes from something in between, such as a proxy.
    if error.status >= 500 or error.status == 408 or "json" not in error.response.headers.get("Content-Type", ""):
        return codes.OUTAGE
    if (error.status, error.code) == (403, 0):
        return codes.FORBIDDEN
    return codes.CAUSES.get(error.code) or Cause(Kind.UNKNOWN, f"Discord refused it ({brief(error)}).")


def passing(error: BaseException) -> bool:
    """Whether the same call may well work later."""
    return cause(error).kind is Kind.TRY_AGAIN


def may_be_about_files(error: BaseException) -> bool:
    """Whether the same message may go through without its files."""
    return isinstance(error, discord.HTTPException) and (
        error.status == 413 or error.code in (*codes.NO_FILES, codes.MISSING_PERMISSIONS)
    )


def brief(error: BaseException) -> str:
    """Fit for the log: an error's own text can hold an address with an interaction's token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


@contextlib.contextmanager
def translated(doing: str) -> Iterator[None]:
    """`doing` ends the sentence "Discord does not let me…"."""
    try:
        yield
    except FAILURES as error:
        raise meaning(error, doing) from error


def meaning(error: BaseException, doing: str) -> Exception:
    found, code = cause(error), getattr(error, "code", 0)
    if isinstance(error, discord.RateLimited):
        return TryLater(error.retry_after)
    if getattr(error, "status", 0) == 500:
        return Choked()
    if code in codes.NO_DMS:
        return DirectClosed()
    if code == codes.UNKNOWN_CHANNEL:
        return RoomGone(str(found))
    if found is codes.BAD_TOKEN or found.kind is Kind.NEEDS_A_PERSON:
        log.warning("Discord refused a call (%s). %s", brief(error), found)
    return found.failure("Discord", doing)


@contextlib.contextmanager
def optional(doing: str) -> Iterator[None]:
    """For a call that play can do without."""
    try:
        yield
    except FAILURES as error:
        log.warning("Could not %s on Discord (%s)", doing, brief(error))
