"""Records that were just written or read, so that delivering a letter need not decode it, or its table, again."""

from typing import cast

from cachetools import FIFOCache
from pydantic import BaseModel

from engine.store.rows import Record, packed, read_record

PACKED_BYTES = 1_000_000
"""About two thousand letters, which take some 40 MB as objects."""


class AtHand:
    """Each is found by its stored bytes, so none is ever out of date. They are shared, and only to be read."""

    def __init__(self) -> None:
        self._records = FIFOCache[bytes, tuple[BaseModel, int]](PACKED_BYTES, getsizeof=lambda kept: kept[1])

    def packed(self, record: BaseModel) -> bytes:
        self._keep(stored := packed(record), record)
        return stored

    def read(self, model: type[Record], stored: bytes) -> Record:
        if kept := self._records.get(stored):
            return cast(Record, kept[0])
        self._keep(stored, record := read_record(model, stored))
        return record

    def clear(self) -> None:
        self._records.clear()

    def _keep(self, stored: bytes, record: BaseModel) -> None:
        if len(stored) < PACKED_BYTES:
            self._records[stored] = record, len(stored)
