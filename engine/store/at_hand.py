"""Records that were just written, so that delivering a letter need not decode it, or its table, again."""

from collections import OrderedDict

from cachetools import LRUCache

from engine.core.table import Table
from engine.store.rows import Letter, packed, read_record

TABLES, LETTERS = 200, 500
"""They matter only in the moments after a commit. Beyond these, each costs a tenth of a millisecond to decode."""


class AtHand:
    """Each is checked against its stored bytes, so none is ever out of date. They are shared, and only to be read."""

    def __init__(self) -> None:
        self._tables = LRUCache[str, tuple[bytes, Table]](TABLES)
        self._letters = OrderedDict[bytes, Letter]()

    def pack_table(self, table: Table) -> bytes:
        self._tables[table.id] = (stored := packed(table)), table
        return stored

    def table(self, table_id: str, stored: bytes | None) -> Table | None:
        if stored is None:
            return None
        known = self._tables.get(table_id)
        if known is None or known[0] != stored:
            known = self._tables[table_id] = stored, read_record(Table, stored)
        return known[1]

    def pack_letter(self, letter: Letter) -> bytes:
        self._letters[stored := packed(letter)] = letter
        if len(self._letters) > LETTERS:
            self._letters.popitem(last=False)
        return stored

    def letter(self, stored: bytes) -> Letter:
        """It is kept for one reading."""
        return self._letters.pop(stored, None) or read_record(Letter, stored)

    def clear(self) -> None:
        self._tables.clear()
        self._letters.clear()
