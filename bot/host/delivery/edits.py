"""Where a platform limits edits, they have a lane of their own, so that no news waits for them."""

from engine.core.cards import Card
from engine.core.notices import CONTROL, EDIT, WITHDRAWN, Notice
from engine.core.panels import PANEL
from engine.store.outbox import Outbox
from engine.store.rows import Queued, edits_lane


async def make_way(outbox: Outbox, head: Queued, *, doubtful: bool) -> bool:
    """Move an edit out of its room's lane, or drop what a later letter replaces. Returns whether it did either."""
    letter, notice = head.letter, head.letter.notice
    if notice is None or not (notice.key or letter.fold or head.receipt) or letter.moves or letter.removes:
        return False
    if head.lane == letter.lane:
        return await _leave_the_news(outbox, head, notice, doubtful=doubtful)
    later = await outbox.next_version(head)
    if later is None or later.letter.notice is None or not (letter.fold or _replaces(later.letter.notice, notice)):
        return False
    if doubtful or letter.must_edit:
        await outbox.amend(later.id, later.letter.model_copy(update={"must_edit": True}))
    await outbox.settle([(head.id, "replaced", head.receipt)])
    return True


async def _leave_the_news(outbox: Outbox, head: Queued, notice: Notice, *, doubtful: bool) -> bool:
    letter, shown = head.letter, head.receipt or await outbox.receipt_before(head)
    is_panel = notice.kind == PANEL and notice.to == CONTROL
    later = await outbox.next_version(head) if (is_panel or notice.fleeting) and not (doubtful or letter.fold) else None
    # Nobody needs a panel that is about to move again, or a prompt whose moment passed while it waited.
    if later and later.letter.notice and (is_panel or (later.letter.notice.spent and not (shown or notice.spent))):
        await outbox.settle([(head.id, "replaced", head.receipt)])
        return True
    if not shown:
        return False
    if is_panel and await outbox.is_buried(head):
        removal = Notice(to=notice.to, card=Card(), kind=EDIT, quiet=True, spent=True)
        old = letter.model_copy(update={"nonce": f"{letter.nonce}-x", "notice": removal, "removes": shown})
        await outbox.post_anew(head, old)
        return True
    # Whatever takes the key of a message that is withdrawn or spent is news, even while that edit still waits.
    await outbox.move(head.id, edits_lane(letter.lane), "" if notice.is_last and not letter.fold else None)
    return True


def _replaces(later: Notice, earlier: Notice) -> bool:
    """An edit with news is posted anew if its message is gone, which a quiet one would not be."""
    is_newer = earlier.quiet or not later.quiet or later.kind in (PANEL, WITHDRAWN) or later.spent
    return not earlier.is_last and is_newer
