"""What the store knows of a platform's games and people."""

from engine.core.people import Identity
from engine.store.database import StorageError
from engine.store.rows import Damaged
from engine.store.store import Store


async def seated_as(store: Store, identity: Identity) -> Identity | None:
    """The account as its newest game knows it, if it has a seat anywhere."""
    try:
        games = await store.listings(f"person {identity.key}")
        stored = await store.load(games[-1].id) if games else None
    except (Damaged, StorageError):
        return None  # their command goes on, to another game or to an answer that names the fault
    person = stored.table.find(identity) if stored else None
    return person.identity if person else None


async def is_archived(store: Store, table_id: str) -> bool:
    stored = await store.load(table_id)
    return stored is None or stored.table.archived
