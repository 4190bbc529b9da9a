"""Work that is quicker in lots. While one lot is being done, the next gathers, so nobody waits for one to fill."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Gathering(Generic[T, R]):
    def __init__(self, do: Callable[[str, list[T]], Awaitable[Sequence[R]]], most: int) -> None:
        """`do` is given up to `most` things of one kind, and returns a result for each. A fault is the whole lot's."""
        self._do = do
        self._most = most
        self._waiting: dict[str, deque[tuple[T, asyncio.Future[R]]]] = {}
        self._workers: set[asyncio.Task[None]] = set()

    def add(self, thing: T, kind: str = "") -> Awaitable[R]:
        """Its lot begins after this call. It is done even if its sender is cancelled."""
        if kind not in self._waiting:
            self._waiting[kind] = deque()
            self._workers.add(worker := asyncio.create_task(self._work(kind)))
            worker.add_done_callback(self._workers.discard)
        self._waiting[kind].append((thing, result := asyncio.get_running_loop().create_future()))
        return result

    async def _work(self, kind: str) -> None:
        waiting = self._waiting[kind]
        try:
            while lot := [waiting.popleft() for _ in range(min(len(waiting), self._most))]:
                try:
                    results = await self._do(kind, [thing for thing, _ in lot])
                except Exception as error:
                    for _, sender in lot:
                        if not sender.done():
                            sender.set_exception(error)
                else:
                    for (_, sender), result in zip(lot, results, strict=True):
                        if not sender.done():
                            sender.set_result(result)
        finally:
            del self._waiting[kind]
