"""The local Slack's workspace, and its Socket Mode."""

import asyncio
import contextlib
import secrets
import time
from pathlib import Path

from ruamel.yaml import YAML

from tests.platforms.slack import limits
from tests.platforms.slack.limits import Refused
from tests.platforms.stand_in import DEADLINE, Socket, StandIn

TEAM, APP, BOT, BOT_ID = "T0CLUB", "A0WHITECELL", "U0BOT", "B0BOT"
BOT_TOKEN, APP_TOKEN = "xoxb-local", f"xapp-1-{APP}-local"
MANIFEST = YAML(typ="safe").load(Path(__file__).parents[3] / "config" / "slack-manifest.yaml")


class Workspace(StandIn):
    """The app is installed from the manifest that ships."""

    def __init__(self):
        super().__init__()
        self.spreads = False
        """Whether envelopes go to each connection in turn, and not to the newest."""
        self._turn = 0
        self.scopes = list(MANIFEST["oauth_config"]["scopes"]["bot"])
        self.users = {BOT: {"id": BOT, "name": "whitecell", "is_bot": True, "team_id": TEAM, "profile": {}}}
        self.channels, self.posts, self.files, self.homes = {}, {}, {}, {}
        self.closed_dms = set()
        self.acknowledgements = {}
        self._tickets = set()
        self._last = None
        self._numbered = 0
        self._latest = 0
        self._add_channel("general", private=False, creator="U0FOUNDER")

    def settings(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_APP_TOKEN": APP_TOKEN, "WHITECELL_SLACK_API": f"{self.url}/api"}

    def _number(self):
        self._numbered += 1
        return self._numbered

    def _id(self, kind):
        return f"{kind}{self._number():08}"

    def _ts(self):
        self._latest = max(self._latest + 1, time.time_ns() // 1000)
        return f"{self._latest // 10**6}.{self._latest % 10**6:06}"

    def add_user(self, name, role="member", shown=None):
        """`role` is `member`, `admin`, `guest` (of several channels) or `single-channel guest`."""
        if name not in [user["name"] for user in self.users.values()]:
            user = {"id": self._id("U"), "name": name, "team_id": TEAM, "profile": {"display_name": shown or name}}
            user |= {"is_admin": role == "admin", "is_restricted": "guest" in role}
            self.users[user["id"]] = user | {"is_ultra_restricted": role == "single-channel guest"}

    def user_id(self, name):
        return {user["name"]: user["id"] for user in self.users.values()}[name]

    def _name(self, key):
        return (self.users.get(key) or self.channels.get(key) or {"name": "unknown"})["name"]

    def _add_channel(self, name, private, creator, kind="C"):
        channel = {"id": self._id(kind), "name": name, "is_private": private, "is_im": kind == "D", "creator": creator}
        self.channels[channel["id"]] = channel = channel | {"is_archived": False, "members": [creator]}
        return channel

    def _dm_channel(self, user):
        name = f"dm:{self._name(user)}"
        known = [channel for channel in self.channels.values() if channel["name"] == name]
        channel = known[0] if known else self._add_channel(name, True, BOT, "D")
        channel["members"] = [BOT, user]
        return channel

    def _readers(self, channel):
        users = channel["members"] if channel["is_private"] else self.users
        return sorted(self._name(user) for user in users if user != BOT)

    def _post(self, channel, author, message, only=None):
        post = {key: message[key] for key in ("text", "blocks", "thread_ts", "metadata", "files") if key in message}
        post |= {"type": "message", "ts": self._ts(), "user": author, **({"bot_id": BOT_ID} if author == BOT else {})}
        readers, alerted = [self._name(only)] if only else self._readers(channel), limits.alerted(post)
        named = {self._name(user) for user in alerted}
        pinged = [name for name in readers if "here" in alerted or name in named]
        hidden = {"channel": channel["id"], "only": only, "pinned": False, "first_readers": readers, "pinged": pinged}
        self.posts[post["ts"]] = post = post | {"_": hidden}
        return post

    def _public(self, post, metadata=False):
        shown = {key: value for key, value in post.items() if key != "_" and (metadata or key != "metadata")}
        return shown | ({"files": [self._described(file) for file in post["files"]]} if "files" in post else {})

    def _add_file(self, name, data, alt=None):
        file = {"id": self._id("F"), "name": name, "data": data, "alt_txt": alt, "completed": False}
        self.files[file["id"]] = file
        return file["id"]

    def _described(self, made):
        if made not in self.files:
            return {"id": made, "mode": "tombstone"}
        file = self.files[made]
        return {"id": made, "name": file["name"], "size": len(file["data"]), "url_private": f"{self.url}/files/{made}"}

    # Socket Mode

    def _ticket(self):
        self._tickets.add(ticket := secrets.token_hex(8))
        return f"{self.url.replace('http', 'ws')}/link?ticket={ticket}"

    async def _link(self, request):
        if self._down or self._silent or request.query.get("ticket") not in self._tickets:
            return self.error("503", 0)
        self._tickets.remove(request.query["ticket"])
        socket = Socket(request)
        await socket.ws.prepare(request)
        await socket.send({"type": "hello", "num_connections": len(self.sockets) + 1})
        self._joined(socket)
        async for frame in socket.frames():
            waiting = self.acknowledgements.get(frame.get("envelope_id"))
            if waiting and not waiting.done():
                waiting.set_result(frame.get("payload") or {})
        self._left(socket)
        return socket.ws

    async def _deliver(self, kind, payload, attempt=0):
        """The acknowledgement's payload, or None if none came in time."""
        self._last = kind, payload
        envelope = {"envelope_id": secrets.token_hex(8), "type": kind, "payload": payload, "retry_attempt": attempt}
        waiting = self.acknowledgements[envelope["envelope_id"]] = asyncio.get_running_loop().create_future()
        try:
            self._turn += 1
            place = self._turn % max(len(self.sockets), 1) if self.spreads else -1
            if self.sockets and await self.sockets[place].send({**envelope, "accepts_response_payload": True}):
                with contextlib.suppress(TimeoutError):
                    return await asyncio.wait_for(asyncio.shield(waiting), DEADLINE)
            return None
        finally:
            waiting.cancel()
            del self.acknowledgements[envelope["envelope_id"]]

    async def _event(self, event):
        subscribed = MANIFEST["settings"]["event_subscriptions"]["bot_events"]
        if ("message.im" if event["type"] == "message" else event["type"]) in subscribed:
            payload = {"type": "event_callback", "team_id": TEAM, "event_id": self._id("Ev"), "event": event}
            await self._deliver("events_api", payload)

    async def redeliver(self):
        """Send the last envelope's payload again."""
        return await self._deliver(*self._last, attempt=1) is not None

    async def renew_socket(self):
        """Give notice, as Slack does every few hours."""
        await self.sockets[-1].send({"type": "disconnect", "reason": "warning"})

    def _channel(self, key, joined=True):
        """As the bot can reach it."""
        channel = self.channels.get(key)
        if channel is None or (channel["is_private"] and BOT not in channel["members"]):
            raise Refused("channel_not_found")
        if joined and BOT not in channel["members"]:
            raise Refused("not_in_channel")
        return channel

    def _need(self, scope):
        if scope not in self.scopes:
            raise Refused("missing_scope", needed=scope, provided=",".join(self.scopes))
