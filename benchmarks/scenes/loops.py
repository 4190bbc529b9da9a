"""A host's own loops, running beside a scene."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from bot.host.host import Host


@contextlib.asynccontextmanager
async def running(host: Host) -> AsyncIterator[None]:
    loops = asyncio.create_task(host.serve())
    try:
        yield
    finally:
        loops.cancel()
        await asyncio.wait([loops])
