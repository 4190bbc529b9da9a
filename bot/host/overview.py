"""`games`: all of a person's games, those that await them first."""

import logging

from bot.host.ledger import Ledger
from engine.core.by_message.deputies import standing_in_for
from engine.core.by_message.owing import in_their_time, owed_by
from engine.core.cards import Card, Line, card, line, said
from engine.core.panels import status_of
from engine.core.people import Identity
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.store.database import StorageError

log = logging.getLogger(__name__)

_NEVER = float("inf")


async def games_of(ledger: Ledger, identity: Identity, now: float) -> Card:
    awaiting: list[tuple[float, Line]] = []
    others: list[Line] = []
    for listing in await ledger.store.listings(f"person {identity.key}"):
        name = line(said(listing.name), f" ({listing.rules}): ")
        try:
            due, stands = _standing((await ledger.sit(listing.id, now)).play, identity)
        except Refusal as refusal:
            due, stands = None, line(str(refusal))
        except StorageError:
            raise
        except Exception:
            log.exception("Game %s could not be read", listing.id)
            due, stands = None, line("I cannot read this game. Its fault is in the operator's log.")
        if due is not None:
            awaiting.append((due, line(name, stands)))
        elif stands:
            others.append(line(name, stands))
    lines = [*(words for _, words in sorted(awaiting, key=lambda entry: entry[0])), *others]
    if not lines:
        return card("Your games", "You are not in a game yet.")
    count = {0: "None awaits you now.", 1: "One awaits you."}.get(len(awaiting), f"{len(awaiting)} await you.")
    return card("Your games", *lines, footer=count + (' Add game="NAME" to a command to choose.' * (len(lines) > 1)))


def _standing(play: AnyPlay, identity: Identity) -> tuple[float | None, Line]:
    """By when the game awaits this person, if it does, and where it stands."""
    if (person := play.table.find(identity)) is None:
        return None, []
    stands = line(status_of(play, person.viewer).headline, " (paused)" if play.clock.paused else None, ".")
    if not (owed := owed_by(play, standing_in_for(play, person) or person)):
        return None, stands
    end = play.clock.ends_at(owed.timer) if owed.timer else None
    due = [", by ", in_their_time(play, end, person)] if end else None
    return end or _NEVER, line(stands, f" It awaits {owed.what}", due, ".")
