"""Where a command's time goes."""

import contextlib
import inspect
import time
from collections.abc import Callable, Iterator
from typing import Any
from unittest.mock import patch

from bot.host.ledger import Ledger
from bot.host.timers import Timers
from engine.core import machine, panels
from engine.store.store import Store

PARTS = {
    "fetching the game": (Timers, "catch_up"),
    "the rules and their cards": (machine, "perform"),
    "within that, the lobby card and control's panel": (panels, "refresh"),
    "serializing and committing": (Ledger, "commit"),
    "within that, the transaction": (Store, "commit"),
}


def _timed(function: Callable[..., Any], times: list[float]) -> Callable[..., Any]:
    @contextlib.contextmanager
    def timing() -> Iterator[None]:
        began = time.perf_counter()
        yield
        times.append(time.perf_counter() - began)

    async def awaited(*arguments: Any, **named: Any) -> Any:
        with timing():
            return await function(*arguments, **named)

    return awaited if inspect.iscoroutinefunction(function) else timing()(function)


@contextlib.contextmanager
def timing_parts() -> Iterator[dict[str, list[float]]]:
    """The seconds of each call to each part, for as long as the block runs."""
    times: dict[str, list[float]] = {part: [] for part in PARTS}
    with contextlib.ExitStack() as stack:
        for part, (owner, name) in PARTS.items():
            stack.enter_context(patch.object(owner, name, _timed(getattr(owner, name), times[part])))
        yield times
