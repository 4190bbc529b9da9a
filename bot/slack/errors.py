"""Slack's failures, in the host's terms."""

import contextlib
import logging
from collections.abc import Iterator
from dataclasses import replace

from bot.chat.causes import Cause, Kind
from bot.host.platform import DirectClosed, RoomGone, TryLater
from bot.slack import codes
from bot.slack.codes import BAD_TOKEN, GONE

log = logging.getLogger(__name__)


class Declined(Exception):
    """Slack understood the call and will not carry it out."""

    def __init__(self, code: str, needed: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.needed = needed
        """The scope, if one is missing."""


def cause(error: BaseException) -> Cause:
    """Why a call failed with `Declined` or `TryLater`. As a string, it is that and the cure."""
    declined = error.__cause__ if isinstance(error, TryLater) else error
    if not isinstance(declined, Declined) or (declined is not error and declined.code not in codes.PASSING):
        return codes.OUTAGE
    found = codes.CAUSES.get(declined.code) or Cause(Kind.UNKNOWN, f"Slack refused it ({declined.code}).")
    return replace(found, why=f"I cannot do it without the scope {declined.needed}.") if declined.needed else found


def brief(error: BaseException) -> str:
    """Fit for the log: a library's error can quote a message, or an address that is a secret."""
    cause = error.__cause__ if isinstance(error, TryLater) and error.__cause__ else error
    return cause.code if isinstance(cause, Declined) else type(cause).__name__


@contextlib.contextmanager
def translated(doing: str) -> Iterator[None]:
    """`doing` ends the sentence "Slack does not let me…"."""
    try:
        yield
    except Declined as error:
        raise _meaning(error, doing) from error


def _meaning(error: Declined, doing: str) -> Exception:
    found = cause(error)
    if error.code in (*BAD_TOKEN, "messages_tab_disabled") or found.kind is Kind.NEEDS_A_PERSON:
        log.warning("Slack refused a call (%s). %s", error.code, found)
    if error.code in GONE:
        return RoomGone(str(found))
    if error.code in codes.NO_DMS:
        return DirectClosed()
    return found.failure("Slack", doing)


@contextlib.contextmanager
def optional(doing: str) -> Iterator[None]:
    """For a call that play can do without."""
    try:
        yield
    except (Declined, TryLater) as error:
        log.warning("Could not %s on Slack (%s)", doing, brief(error))


@contextlib.contextmanager
def ignoring(*codes: str) -> Iterator[None]:
    try:
        yield
    except Declined as error:
        if error.code not in codes:
            raise
