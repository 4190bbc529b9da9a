"""Slack's failures, in the host's terms."""

import contextlib
import logging
from collections.abc import Iterator

from bot.host.platform import Blocked, DirectClosed, Rejected, RoomGone, TryLater

log = logging.getLogger(__name__)

PASSING = {"ratelimited", "rate_limited", "internal_error", "fatal_error", "service_unavailable", "request_timeout"}
BAD_TOKEN = {
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "not_allowed_token_type",
}
GONE = {"channel_not_found", "not_in_channel", "is_archived"}
_NO_DMS = {"user_disabled", "user_not_found", "user_not_visible", "cannot_dm_bot", "messages_tab_disabled"}
_FORBIDDEN = ("restricted_action", "no_permission", "access_denied", "ekm_access_denied", "file_uploads_")
_NOTHING_LOST = "I try again every minute, and nothing is lost."


class Declined(Exception):
    """Slack understood the call and will not carry it out."""

    def __init__(self, code: str, needed: str = "") -> None:
        super().__init__(code)
        self.code = code
        self.needed = needed
        """The scope, if one is missing."""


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
    if error.code in GONE:
        return RoomGone("Its channel has been deleted or archived, or I am not in it.")
    if error.code == "messages_tab_disabled":
        log.warning("Slack takes no DMs from this app. In its settings, under App Home, turn on the Messages Tab")
    if error.code in _NO_DMS:
        return DirectClosed()
    if error.code in BAD_TOKEN:
        log.warning("Slack no longer accepts SLACK_BOT_TOKEN (%s)", error.code)
        return TryLater()
    if error.code == "missing_scope":
        scope = f"the scope {error.needed}" if error.needed else "a scope (whitecell doctor names it)"
        return Blocked(f"Slack does not let me {doing} without {scope}. Add it and reinstall the app. {_NOTHING_LOST}")
    if error.code.startswith(_FORBIDDEN):
        return Blocked(f"Slack does not let me {doing} ({error.code}). Ask the workspace's owner. {_NOTHING_LOST}")
    return Rejected(f"Slack refused it ({error.code}).")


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
