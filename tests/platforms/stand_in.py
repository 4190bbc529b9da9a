"""What the local Discord and Slack have in common: a loopback server, injected faults, and people who act.

People and channels go by name, and every method that a test calls takes and returns JSON, so that another process can
call it too: `POST /control/METHOD` with the arguments as an object. A file is `[name, content]`, its content bytes or
base64.
"""

import asyncio
import base64
import inspect
import random
import re
import time
from dataclasses import dataclass

from aiohttp import WSMsgType, web

DEADLINE = 3
"""Seconds within which both platforms want a first answer."""


@dataclass
class Fault:
    call: str
    how: str
    times: int
    seconds: float
    share: float = 1
    saying: str = ""


def content_of(data):
    return data if isinstance(data, bytes) else base64.b64decode(data)


@web.middleware
async def _client_may_die(request, handler):
    try:
        return await handler(request)
    except ConnectionResetError:
        return web.Response(status=400)


class Socket:
    """One client's WebSocket."""

    def __init__(self, request):
        self.request = request
        self.ws = web.WebSocketResponse(autoping=False, max_msg_size=0)
        self.dead = False
        """It stays open, and nothing passes in either direction."""
        self._pongs = []

    async def frames(self):
        try:
            async for frame in self.ws:
                if self.dead:
                    continue
                if frame.type is WSMsgType.PING:
                    await self.ws.pong(frame.data)
                elif frame.type is WSMsgType.PONG and self._pongs:
                    self._pongs.pop(0).set()
                elif frame.type is WSMsgType.TEXT:
                    yield frame.json()
        except ConnectionError:
            pass
        finally:
            for pong in self._pongs:
                pong.set()

    async def send(self, payload):
        """Whether it went."""
        if self.dead:
            return False
        try:
            await self.ws.send_json(payload)
        except ConnectionError:
            return False
        return True

    async def flush(self):
        """Return once the client has read all that was sent."""
        self._pongs.append(pong := asyncio.Event())
        try:
            await self.ws.ping(b"flush")
        except ConnectionError:
            return
        await pong.wait()

    def cut(self):
        if self.request.transport:
            self.request.transport.abort()


class StandIn:
    """Use it with `async with`."""

    def __init__(self):
        self.calls = []
        """Each request to the API, in order."""
        self.violations = []
        """Requests that were refused as malformed or too large. A correct client makes none."""
        self.sockets = []
        self.forms = {}
        self.spoiled = 0
        """How many calls have met a fault."""
        self.throttled = []
        """Calls that were answered 429 for passing a rate."""
        self._no_edits_until = 0
        self._faults = []
        self._down = False
        self._silent = False
        self._connected = asyncio.Event()

    def routes(self):
        raise NotImplementedError

    def error(self, how, seconds):
        """The response for an injected fault."""
        raise NotImplementedError

    async def start(self, port=0):
        app = web.Application(client_max_size=64 * 2**20, middlewares=[_client_may_die])
        app.add_routes([web.post("/control/{method}", self._control), *self.routes()])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def stop(self):
        self.drop_sockets()
        await self._runner.cleanup()

    async def _control(self, request):
        name = request.match_info["method"]
        member = None if name.startswith("_") else getattr(self, name, None)
        if member is None:
            return web.json_response({"error": f"there is no {name}"}, status=404)
        try:
            result = member(**(await request.json() if request.can_read_body else {})) if callable(member) else member
            return web.json_response({"result": await result if inspect.isawaitable(result) else result})
        except (AssertionError, KeyError, TypeError) as error:
            return web.json_response({"error": repr(error)}, status=400)

    # Faults

    def fail(self, call, how, times=1, seconds=1, share=1, saying=""):
        """Spoil the next calls that match a pattern; a negative `times` spoils them all, or a `share` at random.

        `how` is `lost` (carried out, but the connection drops before the reply), `cut` (dropped before it is carried
        out), `hang` (likewise, after `seconds` of silence), `botched` (carried out, and answered 502), `slow`, an HTTP
        status such as `429` or `503`, or one of the platform's error codes. With `saying`, only requests that have
        those words are spoiled.
        """
        self._faults.append(Fault(call, str(how), times, seconds, share, saying))

    def limit_edits(self, seconds):
        """For this long, each edit of a message is answered as the platform answers one too many."""
        self._no_edits_until = time.monotonic() + seconds

    def mend(self):
        self._faults.clear()

    def outage(self, down=True):
        """While it is down, every request gets a 503 and no socket stays open."""
        self._down = down
        if down:
            self.drop_sockets()

    def silence(self, silent=True):
        """Each socket goes dead without closing, as behind a failed router, and no new one opens. The API works."""
        self._silent = silent
        for socket in list(self.sockets) if silent else ():
            socket.dead = True
            self._left(socket)

    def drop_sockets(self):
        for socket in list(self.sockets):
            self._left(socket)
            socket.cut()

    async def _serve(self, request, call, carry_out, body=None):
        self.calls.append(call)
        if self._down:
            return self.error("503", 0)
        matching = (fault for fault in self._faults if fault.times and re.search(fault.call, call))
        matching = (fault for fault in matching if not fault.saying or fault.saying in repr(body))
        fault = next((fault for fault in matching if random.random() < fault.share), None)
        if fault is None:
            return await carry_out()
        fault.times -= 1
        self.spoiled += 1
        if fault.how == "slow":
            await asyncio.sleep(fault.seconds)
            return await carry_out()
        if fault.how == "botched":
            await carry_out()
            return self.error("502", 0)
        if fault.how not in ("lost", "cut", "hang"):
            return self.error(fault.how, fault.seconds)
        if fault.how == "lost":
            await carry_out()
        if fault.how == "hang":
            await asyncio.sleep(fault.seconds)
        if request.transport:
            request.transport.abort()
        return web.Response()

    # The bot's connection

    def _joined(self, socket):
        self.sockets.append(socket)
        self._connected.set()

    def _left(self, socket):
        if socket in self.sockets:
            self.sockets.remove(socket)
        if not self.sockets:
            self._connected.clear()

    async def connected(self):
        """Wait for the bot."""
        await self._connected.wait()

    async def flush(self):
        for socket in list(self.sockets):
            await socket.flush()

    # What people see

    def seen(self, user):
        """The messages that the user can read now, oldest first."""
        return [message for message in self.messages() if user in message["readers"]]

    def messages(self):
        """Every message of the bot's, oldest first.

        Each has `id`, `place` (a channel's name, `dm:USER` or `only:USER`), `thread`, `text`, `buttons`, `files`,
        `pinned`, `pinged`, `readers` (who can read it now) and `first_readers` (who could when it was posted).
        """
        raise NotImplementedError

    def _with_button(self, user, label, message):
        found = [one for one in self.seen(user) if label in one["buttons"] and message in (None, one["id"])]
        assert found, f"{user} sees no {label} button"
        return found[-1]["id"]
