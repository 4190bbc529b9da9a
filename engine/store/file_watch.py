"""Noticing that a SQLite file has changed behind its back. SQLite itself would go on writing to the old one."""

import os
import sys
from pathlib import Path
from typing import Literal

Fate = Literal["moved", "overwritten"]

# From SQLite's documents "Database File Format" and "WAL-mode File Format".
_HEADER = 100
_INDEX_HEADER = 136
_SALTS, _COPIED, _BEING_COPIED = slice(32, 40), slice(96, 100), slice(128, 132)


class FileWatch:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.log, self.index = (Path(f"{path.resolve()}-{ending}") for ending in ("wal", "shm"))
        self._numbers = self._file_numbers()
        self._open: list[int] = []
        self._seen = (b"", b"")

    def watch_contents(self) -> None:
        """Only for a process with one store on the file: closing any descriptor drops all of the process's locks."""
        if sys.platform != "win32" and not self._open:
            self._open = [os.open(file, os.O_RDONLY) for file in (self.path, self.index)]
            self._is_overwritten()

    def close(self) -> None:
        while self._open:
            os.close(self._open.pop())

    def fate(self) -> Fate | None:
        """`moved` stands for deleted too, and for another file moved into its place."""
        if self._file_numbers() != self._numbers:
            return "moved"
        return "overwritten" if self._open and self._is_overwritten() else None

    def _file_numbers(self) -> list[int] | None:
        try:
            return [file.stat().st_ino for file in (self.path, self.log)]
        except OSError:
            return None

    def _is_overwritten(self) -> bool:
        """SQLite changes the file only in a checkpoint, and notes each checkpoint in the log's index."""
        database, index = self._open
        before = os.pread(index, _INDEX_HEADER, 0)
        shape = os.pread(database, _HEADER, 0) + str(os.fstat(database).st_size).encode()
        after = os.pread(index, _INDEX_HEADER, 0)
        checkpoints = _checkpoints(after)
        if _checkpoints(before) != checkpoints or after[_COPIED] != after[_BEING_COPIED]:
            return False  # one is under way
        if checkpoints != self._seen[0]:
            self._seen = checkpoints, shape
        return shape != self._seen[1]


def _checkpoints(index: bytes) -> bytes:
    return index[_SALTS] + index[_COPIED] + index[_BEING_COPIED]
