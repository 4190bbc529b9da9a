"""Where a platform limits edits, they have a lane of their own, so that no news waits for them."""

from bot.host.addressing import WITHDRAWN
from engine.core.notices import Notice
from engine.core.panels import PANEL
from engine.store.outbox import Outbox
from engine.store.rows import Queued, edits_lane


async def make_way(outbox: Outbox, head: Queued, *, doubtful: bool) -> bool:
    """Move an edit out of its room's lane, or drop one that a later one replaces. Returns whether it did either."""
    letter, notice = head.letter, head.letter.notice
    if notice is None or not (notice.key or head.receipt):
        return False
    if head.lane == letter.lane:
        if not (head.receipt or await outbox.receipt_before(head)):
            return False
        # Whatever takes a withdrawn message's key is news, even while the withdrawal still waits.
        await outbox.move(head.id, edits_lane(letter.lane), "" if notice.kind == WITHDRAWN else None)
        return True
    later = await outbox.next_version(head)
    if later is None or later.letter.notice is None or not _replaces(later.letter.notice, notice):
        return False
    if doubtful or letter.must_edit:
        await outbox.amend(later.id, later.letter.model_copy(update={"must_edit": True}))
    await outbox.settle([(head.id, "replaced", head.receipt)])
    return True


def _replaces(later: Notice, earlier: Notice) -> bool:
    """An edit with news is posted anew if its message is gone, which a quiet one would not be."""
    return earlier.kind != WITHDRAWN and (earlier.quiet or not later.quiet or later.kind in (PANEL, WITHDRAWN))
