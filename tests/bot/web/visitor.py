"""A browser with no screen: the requests and the socket that the page's script uses."""

import json
import secrets
from time import monotonic

import aiohttp

from bot.files.uploads import Upload
from bot.web.table_routes import KEEP_ALIVE


def line_text(spans):
    return "".join(str(span.get("text") or span.get("url") or span.get("room") or "") for span in spans)


def card_text(card):
    fields = [f"{field['name']}: {line_text(field['value'])}" for field in card["fields"]]
    rows = [line_text(card["title"]), *map(line_text, card["lines"]), *fields, line_text(card["footer"])]
    return "\n".join(row for row in rows if row)


def multipart(fields, files):
    body = aiohttp.FormData(fields, default_to_multipart=True)
    for file in files:
        body.add_field("file", file.data, filename=file.name)
    return body


class Visitor:
    def __init__(self, base):
        """`base()` is where the table listens now."""
        self._base = base
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self.path = "/"
        self.socket = None
        self._looked_at = 0
        self.state = {}
        self.messages = {}
        """Each message and private reply, in the order they first came."""
        self.frames = []
        self.form = None

    async def close(self):
        await self.hang_up()
        await self.http.close()

    async def hang_up(self):
        if self.socket:
            await self.socket.close()
        self.socket = None

    async def request(self, method, path, **options):
        async with self.http.request(method, path if "://" in path else self._base() + path, **options) as response:
            response.body = await response.read()
        return response

    async def visit(self, path, method="GET", **options):
        """Go to a page, following redirects."""
        await self.hang_up()
        response = await self.request(method, path, **options)
        self.path = response.url.path
        return response

    async def post(self, path, files: list[Upload] = (), **fields):
        return await self.visit(path, "POST", data=multipart(fields, files))

    async def look(self, pages=99):
        """Bring the page up to date. A socket that was left unread has missed its pings, and is opened again."""
        if self.socket and monotonic() - self._looked_at > KEEP_ALIVE:
            await self.hang_up()
        self._looked_at = monotonic()
        if self.socket is None:
            self.socket = await self.http.ws_connect(f"{self._base()}{self.path}/live?pages={pages}", max_msg_size=0)
        await self.socket.send_str("?")
        while not (await self.next_frame())["answer"]:
            pass
        return self

    async def next_frame(self):
        frame = await self.socket.receive_json(timeout=60)
        self.frames.append(frame)
        self.state = frame.get("state", self.state)
        messages = {message["id"]: message for message in frame.get("messages", ())}
        if frame.get("reset"):
            self.messages = {key: old for key, old in self.messages.items() if key in messages or "room" not in old}
        self.messages |= messages
        return frame

    async def order(self, do, text="", files=(), **more):
        order = {"do": do, "text": text, "event": secrets.token_hex(8), **more}
        response = await self.request(
            "POST", f"{self.path}/orders", data=multipart({"order": json.dumps(order)}, files)
        )
        assert response.status == 200, response.body
        answer = json.loads(response.body)
        self.form = answer["form"] or self.form
        for reply in [] if answer["form"] else answer["replies"]:
            self.messages[secrets.token_hex(8)] = reply
        return answer

    async def type(self, text, files=()):
        """The replies to a command that must be carried out."""
        replies = (await self.order("type", text, files))["replies"]
        assert "refusal" not in [reply["kind"] for reply in replies], card_text(replies[0]["card"])
        return replies

    async def refused(self, text, do="type", **more):
        (reply,) = (await self.order(do, text, **more))["replies"]
        assert reply["kind"] == "refusal"
        return card_text(reply["card"])

    async def link_from(self, command):
        (reply,) = [reply for reply in await self.type(command) if reply["kind"] == "invitation"]
        return reply["card"]["lines"][0][0]["url"]

    async def reads(self):
        """All the text in its rooms."""
        await self.look()
        return "\n".join(card_text(message["card"]) for message in self.messages.values() if "room" in message)
