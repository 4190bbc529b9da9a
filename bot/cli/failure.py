"""How a command ends when its input is at fault, and the checks that several commands share."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from engine.store.database import is_url

LARGEST_INPUT = 20 * 2**20


class Failure(Exception):
    """Printed as it is, with exit status 1 and no traceback."""


def read_input(name: str) -> bytes:
    """A file's content, or standard input's for `-`."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
            data = source.read(LARGEST_INPUT + 1)
    except OSError as error:
        raise Failure(f"Cannot read {name}: {error.strerror}.") from error
    if len(data) > LARGEST_INPUT:
        raise Failure(f"{name} is too large. The limit is {LARGEST_INPUT // 2**20} MB.")
    return data


def existing_database(path: str) -> str:
    if not is_url(path) and not Path(path).is_file():
        raise Failure(f"There is no database at {path}. Give its path with --db.")
    return path


@contextlib.contextmanager
def sole_host(database: str) -> Iterator[None]:
    """Two hosts on one file would each deliver every notice. The lock dies with its process."""
    if sys.platform == "win32" or is_url(database):
        yield
        return
    import fcntl

    path = Path(f"{Path(database).resolve()}.lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = path.open("w")
    except OSError as error:
        raise Failure(f"Cannot use the database {database}: {error.strerror}.") from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            raise Failure(
                f"Another White Cell is using {database}. Stop it, or give another file with --db. "
                "Several processes can share games only in PostgreSQL: see docs/scaling.md."
            ) from error
        yield
