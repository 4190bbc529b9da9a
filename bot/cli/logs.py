"""The operator's log. It says what failed and where, and quotes nothing of play."""

import logging
import traceback
from types import TracebackType

from engine.store.database import StorageError

_Raised = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class Discreet(logging.Formatter):
    """Tracebacks without their messages, which can quote a game's state, a player's words or a token."""

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own
        return super().format(record)

    def formatException(self, ei: _Raised) -> str:
        return "\n".join(_described(ei[1], set()))


def _described(error: BaseException | None, seen: set[int]) -> list[str]:
    if error is None or id(error) in seen:
        return []
    seen.add(id(error))
    within = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    causes = [row for cause in (error.__cause__ or error.__context__, *within) for row in _described(cause, seen)]
    frames = "".join(traceback.format_tb(error.__traceback__))
    safe = error if isinstance(error, StorageError) else error.strerror if isinstance(error, OSError) else None
    return [*causes, f"Traceback (most recent call last):\n{frames}{type(error).__name__}{f': {safe}' if safe else ''}"]


def _as_a_warning(record: logging.LogRecord) -> bool:
    """The libraries log each reconnection as an error, with a traceback. An outage is no fault of ours."""
    if str(record.msg).startswith(("Attempting a reconnect", "Failed to connect")):
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
        record.msg, record.args = "The socket is down, and will be tried again", ()  # Slack's words quote its ticket
    return True


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    # The libraries' own INFO and DEBUG lines can quote messages.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for library in ("discord.shard", "slack_bolt.whitecell"):
        logging.getLogger(library).addFilter(_as_a_warning)
    logging.getLogger("bot").setLevel(logging.INFO)
