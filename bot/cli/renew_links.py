"""`whitecell renew-links`, and the warning that calls for it."""

import asyncio
import secrets
import time

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import existing_database
from bot.host.ledger import Ledger
from bot.web.address import Address
from bot.web.seats import is_rehearsal
from engine.core import notices
from engine.core.cards import card
from engine.core.common.linking import digest
from engine.core.people import LEAD, Person
from engine.core.refusal import Refusal, counted
from engine.core.table import Table
from engine.store.rows import Conflict, Damaged
from engine.store.store import Store


def _holders(table: Table) -> list[Person]:
    return [] if is_rehearsal(table) else [person for person in table.people.values() if person.pass_hash]


async def restore_warning(store: Store) -> str:
    """What the operator must hear on first serving a copy, if anything."""
    links = 0
    for listing in await store.listings() if await store.is_a_copy() else ():
        try:
            stored = await store.load(listing.id)
        except Damaged:
            continue
        links += len(_holders(stored.table)) if stored else 0
    if not links:
        return ""
    return (
        f"This database was restored from a backup, or copied. It has {counted(links, 'browser link')}, and any that "
        "was revoked or replaced since the copy was made works again. To replace them all, run this with the same "
        "database: whitecell renew-links"
    )


async def _renew(ledger: Ledger, table_id: str, address: Address) -> list[str]:
    """Returns a line for each new link."""
    sitting = await ledger.sit(table_id, time.time())
    play, lines = sitting.play, []
    for person in _holders(play.table):
        secret = secrets.token_hex(16)
        person.pass_hash = digest(secret)
        seat = LEAD if LEAD in person.seats else person.side or ", ".join(person.seats) or "no seat"
        lines.append(f"  {person.name} ({seat}): {address.base}/join/{table_id}/{secret}")
    if lines:
        # The operator could open any of them, so it is on the record.
        play.tell(notices.EVERYONE, card(None, "White Cell's operator has replaced every browser link."), "reinvite")
    if lines or play.table.link_codes:
        play.table.link_codes = {}
        await ledger.commit(sitting)
    return lines


async def _renew_all(database: str, address: Address) -> int:
    async with await Store.open(database) as store:
        renewed, faults, ledger = 0, 0, Ledger(store, CATALOGUE)
        waiting = await store.listings()
        while waiting:
            listing = waiting.pop(0)
            try:
                lines = await _renew(ledger, listing.id, address)
            except Conflict:
                waiting.append(listing)
            except (ValueError, Refusal) as error:
                faults += 1
                why = error if isinstance(error, Refusal) else "Its record is damaged."
                print(f"{listing.name} ({listing.id}) keeps its old links. {why}")
            else:
                renewed += len(lines)
                print(*([f"{listing.name} ({listing.id})", *lines, ""] if lines else ()), sep="\n", end="", flush=True)
        await store.adopt()
        await store.announce_all()
    if renewed:
        print(f"Replaced {counted(renewed, 'link')}. The old ones no longer work, and these are not shown again.")
        print("Send each link to its owner alone. Send none to anyone whose link was revoked.")
    elif not faults:
        print("Nobody has a browser link, so there was nothing to replace.")
    return 1 if faults else 0


def run(database: str, port: int, public_url: str | None) -> int:
    """Returns the exit status."""
    return asyncio.run(_renew_all(existing_database(database), Address("127.0.0.1", port, public_url)))
