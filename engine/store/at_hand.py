"""Records that were just written or read, so that they need not be decoded again."""

from collections import OrderedDict
from typing import TypeVar

from pydantic_core import from_json, to_json

from engine.core.addresses import Addresses
from engine.core.table import Table
from engine.store.rows import Letter, packed, read_record

T = TypeVar("T")

TABLES, LETTERS = 200, 4000
"""They matter only in the moments after a commit. Beyond these, each costs a tenth of a millisecond to decode."""
_PLAIN = frozenset({str, int, float, bool, type(None)})


def _keep(shelf: OrderedDict[bytes, T], stored: bytes, record: T, most: int) -> T:
    shelf[stored] = record
    if len(shelf) > most:
        shelf.popitem(last=False)
    return record


class AtHand:
    """Each is found by its stored bytes, so none is ever out of date. They are shared, and only to be read."""

    def __init__(self) -> None:
        self._tables = OrderedDict[bytes, Table]()
        self._addresses = OrderedDict[bytes, Addresses]()
        self._letters = OrderedDict[bytes, Letter]()

    def table(self, stored: bytes) -> Table:
        return self._tables.get(stored) or _keep(self._tables, stored, read_record(Table, stored), TABLES)

    def pack_table(self, table: Table, addresses: Addresses | None) -> bytes:
        stored = packed(table)
        if addresses:
            _keep(self._addresses, stored, addresses, TABLES)
        return stored

    def addresses(self, stored: bytes) -> Addresses:
        known = self._addresses.get(stored)
        return known or _keep(self._addresses, stored, Addresses.of(read_record(Table, stored)), TABLES)

    def pack_letter(self, letter: Letter) -> bytes:
        """Lists and the like in its data may be its game's own, and change. So it is kept with copies of them."""
        stored, notice = packed(letter), letter.notice
        if notice and not _PLAIN.issuperset(map(type, notice.data.values())):
            letter = letter.model_copy(update={"notice": notice.but(data=from_json(to_json(notice.data)))})
        _keep(self._letters, stored, letter, LETTERS)
        return stored

    def letter(self, stored: bytes) -> Letter:
        """It is kept for one reading."""
        return self._letters.pop(stored, None) or read_record(Letter, stored)

    def clear(self) -> None:
        for shelf in (self._tables, self._addresses, self._letters):
            shelf.clear()
