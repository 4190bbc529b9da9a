"""What a letter does to its message, given the letters for that message that came before it."""

from collections.abc import Sequence
from itertools import takewhile

from bot.host import folding
from engine.core.addresses import Addresses
from engine.core.notices import EDIT, RESTORED, WITHDRAWN, Notice
from engine.core.panels import PANEL
from engine.core.people import LOBBY
from engine.store.outbox import Outbox
from engine.store.rows import Letter, Queued


def is_wanted(table: Addresses, letter: Letter) -> bool:
    """Audiences are resolved now, not when the letter was written."""
    if letter.person and letter.room:
        return any(identity.key == letter.person.key for identity, _ in table.members(letter.room))
    return not table.archived or letter.room in (None, LOBBY)


async def to_show(outbox: Outbox, table: Addresses, queued: Queued, *, folds: bool) -> tuple[Notice, str | None] | None:
    """The notice to deliver, with the receipt of the message that it replaces. None if there is nothing to do."""
    letter, notice = queued.letter, queued.letter.notice
    if notice is None or (folds and letter.unshown):
        return None
    if letter.removes or letter.moves:
        return notice, letter.removes or None
    if not letter.fold:
        replaces = queued.receipt or (await outbox.receipt_before(queued) if notice.key else None)
    elif folds:
        replaces = queued.receipt or await outbox.receipt_before(queued)
        notice = _folded(table, notice, await outbox.versions(queued))
    else:
        replaces = await outbox.receipt_of_its_part(queued) if notice.key else None
    if notice.quiet and notice.kind not in (PANEL, RESTORED) and replaces is None:
        return None
    if notice.spent and not folds and notice.card.is_blank:
        return None
    return notice, replaces


def unsent_news(versions: Sequence[Queued]) -> list[Queued]:
    """The parts that a folded card has gained since it last went out."""
    unsent = takewhile(lambda one: one.status not in ("sent", "bare"), reversed(versions))
    waiting = [one for one in unsent if one.status in ("pending", "replaced")]
    return [one for one in reversed(waiting) if one.letter.notice and not one.letter.notice.quiet]


def _folded(table: Addresses, notice: Notice, versions: Sequence[Queued]) -> Notice:
    standing = [one.letter for one in versions if one.status != "withdrawn" and is_wanted(table, one.letter)]
    content, key = folding.fold(standing, table.name), versions[-1].letter.fold
    if content is None:
        marked = notice.kind == WITHDRAWN and not notice.spent
        return notice.model_copy(update={"key": key, "quiet": True, "spent": not marked})
    whole = {"card": content, "key": key, "spent": False, "quiet": not unsent_news(versions)}
    kind = EDIT if notice.kind == WITHDRAWN else notice.kind
    thread = "" if key.startswith(folding.DIGEST) else notice.thread
    return notice.model_copy(update={**whole, "kind": kind, "thread": thread})
