"""An office's proxy, on loopback: the only way to one local server."""

import asyncio
import contextlib

from yarl import URL


@contextlib.asynccontextmanager
async def office_proxy(server):
    """Yields its address, and the head of the first request on each connection.

    Meanwhile the server gives out an address on which nothing listens, so that only the proxy reaches it.
    """
    real, heads, writers = URL(server.url), [], []

    async def carry(reader, writer):
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(65536):
                writer.write(data)

    async def serve(reader, writer):
        heads.append((head := await reader.readuntil(b"\r\n\r\n")).decode())
        from_server, to_server = await asyncio.open_connection(real.host, real.port)
        writers.extend([writer, to_server])
        to_server.write(head)
        await asyncio.gather(carry(reader, to_server), carry(from_server, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as proxy:
        server.url = str(real.with_host("127.0.0.2"))
        try:
            yield f"127.0.0.1:{proxy.sockets[0].getsockname()[1]}", heads
        finally:
            server.url = str(real)
            for writer in writers:
                writer.close()
