"""Discord's failures, in the host's terms."""

import contextlib
import logging
from collections.abc import Iterator

import aiohttp
import discord

from bot.host.platform import Blocked, DirectClosed, Rejected, RoomGone, TryLater

log = logging.getLogger(__name__)

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_USER = 10013
TOO_MANY_CHANNELS = 30013
DMS_OPENED_TOO_FAST = 40003
DMS_CLOSED = 50007
THREAD_ARCHIVED = 50083
NO_SHARED_SERVER = 50278
THREAD_EXISTS = 160004

TIMEOUT = 30
"""Seconds for a post. discord.py would wait five minutes, by when Discord has forgotten the nonce of the first try."""

OUT_OF_REACH = (aiohttp.ClientError, OSError, TimeoutError)
FAILURES = (discord.HTTPException, *OUT_OF_REACH)


def passing(error: BaseException) -> bool:
    """Whether the same call may well work later."""
    return not isinstance(error, discord.HTTPException) or error.status in (401, 408, 429) or error.status >= 500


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
        if not isinstance(error, discord.HTTPException) or passing(error):
            raise TryLater from error
        raise _meaning(error, doing) from error


def _meaning(error: discord.HTTPException, doing: str) -> Exception:
    if error.code in (DMS_CLOSED, NO_SHARED_SERVER, UNKNOWN_USER):
        return DirectClosed()
    if error.code == DMS_OPENED_TOO_FAST:
        return TryLater()
    if error.code == UNKNOWN_CHANNEL:
        return RoomGone("Its channel has been deleted.")
    if error.code == TOO_MANY_CHANNELS:
        return Blocked(f"I cannot {doing}: the server has all the channels that Discord allows. Delete some.")
    if error.status == 403 or error.code == UNKNOWN_GUILD:
        return Blocked(
            f"Discord does not let me {doing}. Give White Cell its permissions back, in the server and in that "
            "channel (whitecell doctor lists them). I try again every minute, and nothing is lost."
        )
    return Rejected(f"Discord refused it ({brief(error)}).")


@contextlib.contextmanager
def optional(doing: str) -> Iterator[None]:
    """For a call that play can do without."""
    try:
        yield
    except FAILURES as error:
        log.warning("Could not %s on Discord (%s)", doing, brief(error))
