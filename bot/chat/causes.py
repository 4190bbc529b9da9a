"""Why a platform refused a call, and what is to be done about it."""

from dataclasses import dataclass
from enum import Enum

from bot.host.platform import NOTHING_LOST, Blocked, Rejected, TryLater, Unexplained


class Kind(Enum):
    TRY_AGAIN = "try again"
    """It passes by itself. The room waits for as long as it takes, and nothing is lost."""
    DO_WITHOUT = "do without"
    """Play goes on without the file, pin, thread or DM."""
    NEEDS_A_PERSON = "needs a person"
    """Nothing can be posted there until someone acts. The room waits."""
    THIS_MESSAGE = "this message"
    """It needs a person too, but only this message is refused. It is set aside, and the room goes on."""
    UNKNOWN = "unknown"
    """It gets a few tries, and then the message is set aside."""


@dataclass(frozen=True)
class Cause:
    kind: Kind
    why: str
    cure: str = ""
    """Who must do what."""

    def __str__(self) -> str:
        return f"{self.why} {self.cure}".strip()

    def failure(self, platform: str, doing: str) -> Exception:
        """What the host is told, when the caller had no way round. `doing` ends "Discord does not let me…"."""
        match self.kind:
            case Kind.TRY_AGAIN:
                return TryLater()
            case Kind.NEEDS_A_PERSON:
                return Blocked(f"{platform} does not let me {doing}. {self} {NOTHING_LOST}")
            case Kind.THIS_MESSAGE:
                return Rejected(str(self))
        return Unexplained(str(self))


REPORT_IT = "Whoever runs White Cell should report this as a bug."
