"""How far a slow answer has come. Whoever works on it says so here, and the adapter shows that to whoever waits."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any


class Progress:
    def __init__(self) -> None:
        self.words = ""
        """Empty for a command that has nothing to say of itself, as all but an export."""

    def say(self, words: str) -> None:
        """Any thread may call it, as often as it likes."""
        self.words = words

    async def updates(self, work: "asyncio.Future[Any]", every: float) -> AsyncIterator[str]:
        """The latest words every so many seconds, if they are new, until the work is done. So quick work has none."""
        shown = ""
        while not (await asyncio.wait([work], timeout=every))[0]:
            if self.words != shown:
                yield (shown := self.words)
