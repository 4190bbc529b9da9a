"""The local Discord's servers, channels and permissions, and its gateway."""

import secrets
import time

from discord import Permissions

from tests.platforms.discord.limits import Refused
from tests.platforms.stand_in import Socket, StandIn

TOKEN = "local-discord-token"
INVITED_WITH = 2252109339806736
EPOCH = 1420070400000
JOINED = "2024-01-01T00:00:00+00:00"
TEXT, DM, VOICE, CATEGORY, THREAD = 0, 1, 2, 4, 11
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
ROLES = {
    "member": Permissions(view_channel=True, send_messages=True, read_message_history=True, connect=True),
    "manager": Permissions(manage_channels=True),
    "steward": Permissions(manage_guild=True),
    "admin": Permissions(administrator=True),
    "bot": Permissions(INVITED_WITH),
}


class Session:
    """What a client that resumes is told again."""

    def __init__(self):
        self.events = []
        self.socket = None
        self.shard, self.shards = 0, 1

    def carries(self, guild):
        """Discord's own formula. What belongs to no server goes to shard 0."""
        return (int(guild or 0) >> 22) % self.shards == self.shard


class State(StandIn):
    def __init__(self):
        super().__init__()
        self.users, self.guilds, self.channels, self.posts, self.blobs = {}, {}, {}, {}, {}
        self.commands = []
        self.closed_dms = set()
        self.owner_has_two_factor = False
        self.voices = {}
        """The voice channel that each user is in."""
        self._sessions = {}
        self._last_id = 0
        self.bot = self._account("White Cell", bot=True)
        self.home = self.add_server("Club")

    def settings(self):
        return {"DISCORD_TOKEN": TOKEN, "WHITECELL_DISCORD_API": f"{self.url}/api/v10"}

    def _id(self):
        self._last_id = max(self._last_id + 1, int(time.time() * 1000 - EPOCH) << 22)
        return str(self._last_id)

    def _account(self, name, bot=False):
        user = {"id": self._id(), "username": name, "global_name": name, "discriminator": "0", "avatar": None}
        self.users[user["id"]] = {**user, "bot": bot}
        return user["id"]

    def user_id(self, name):
        return {user["username"]: user["id"] for user in self.users.values()}[name]

    def _name(self, user):
        return self.users[user]["username"]

    def _guild_named(self, server):
        return {guild["name"]: guild for guild in self.guilds.values()}[server]

    @property
    def _joined_servers(self):
        return {made: guild for made, guild in self.guilds.items() if self.bot in guild["members"]}

    def add_server(self, name, shard=0, shards=1):
        """With a `general` channel, the bot, and an owner named after it, such as `club-owner`."""
        moment = (int(self._id()) >> 22) + 1
        self._last_id = (moment + (shard - moment) % shards) << 22 if shards > 1 else self._last_id
        made, owner = self._id(), self._account(f"{name.lower()}-owner")
        roles = [
            {"id": made if role == "member" else self._id(), "name": role, "permissions": str(held.value)}
            for role, held in ROLES.items()
        ]
        self.guilds[made] = {"id": made, "name": name, "owner_id": owner, "roles": roles, "members": {}, "mfa_level": 0}
        self.add_user(self._name(owner), server=name)
        self.add_user("White Cell", "bot", server=name)
        self._add_channel(made, {"name": "general", "type": TEXT})
        return made

    def add_user(self, name, role="member", server="Club", nick=None):
        """`role` is `member`, `manager` (of channels), `steward` (of the server) or `admin`."""
        guild = self._guild_named(server)
        known = [user for user in self.users if self._name(user) == name]
        user = known[0] if known else self._account(name)
        roles = [held["id"] for held in guild["roles"] if held["name"] == role != "member"]
        guild["members"][user] = {"roles": roles, "nick": nick, "joined_at": JOINED, "flags": 0}
        return user

    def _member(self, guild, user):
        return {**self.guilds[guild]["members"][user], "user": self.users[user]}

    def _add_channel(self, guild, fields):
        channel = {"id": self._id(), "guild_id": guild, "position": len(self.channels), "parent_id": None}
        channel |= {"permission_overwrites": [], **fields}
        channel |= {"bitrate": 64000, "user_limit": 0} if channel["type"] == VOICE else {}
        self.channels[channel["id"]] = channel
        return channel

    def _channels_of(self, guild):
        return [one for one in self.channels.values() if one.get("guild_id") == guild and one["type"] != THREAD]

    def _dm_channel(self, user):
        for channel in self.channels.values():
            if channel["type"] == DM and channel["recipients"][0]["id"] == user:
                return channel
        channel = {"id": self._id(), "type": DM, "recipients": [self.users[user]]}
        return self.channels.setdefault(channel["id"], channel)

    def _permissions(self, guild_id, user, channel=None):
        guild = self.guilds[guild_id]
        if channel and channel["type"] == THREAD:
            channel = self.channels[channel["parent_id"]]
        if user not in guild["members"]:
            return Permissions.none()
        roles, held = guild["members"][user]["roles"], 0
        for role in guild["roles"]:
            held |= int(role["permissions"]) if role["id"] in (guild_id, *roles) else 0
        if user == guild["owner_id"] or Permissions(held).administrator:
            return Permissions.all()
        for targets in ([guild_id], roles, [user]) if channel else ():
            applying = [entry for entry in channel["permission_overwrites"] if entry["id"] in targets]
            for entry in applying:
                held &= ~int(entry["deny"])
            for entry in applying:
                held |= int(entry["allow"])
        return Permissions(held if not channel or Permissions(held).view_channel else 0)

    def _readers(self, channel):
        """By name, leaving out the bot and the owner, who sees everything."""
        if channel["type"] == DM:
            return [channel["recipients"][0]["username"]]
        guild = self.guilds[channel["guild_id"]]
        people = [user for user in guild["members"] if user not in (self.bot, guild["owner_id"])]
        return sorted(self._name(user) for user in people if self._permissions(guild["id"], user, channel).view_channel)

    def _channel_for_bot(self, channel_id, **needed):
        channel = self.channels.get(channel_id)
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel")
        if channel["type"] != DM:
            held = self._permissions(channel["guild_id"], self.bot, channel)
            if not held.view_channel:
                raise Refused(403, 50001, "Missing Access")
            if not held.is_superset(Permissions(**needed)):
                raise Refused(403, 50013, "Missing Permissions")
            if needed.get("manage_channels") or needed.get("manage_roles"):
                self._check_two_factor(channel["guild_id"])
        return channel

    def _check_two_factor(self, guild):
        if self.guilds[guild]["mfa_level"] and not self.owner_has_two_factor:
            raise Refused(403, 60003, "Two factor is required for this operation")

    def _is_hidden(self, channel):
        """The API leaves out a channel that the bot cannot see, and the gateway blanks it."""
        return not self._permissions(channel["guild_id"], self.bot, channel).view_channel

    def _as_told(self, channel):
        if not self._is_hidden(channel):
            return channel
        shut = {"id": channel["guild_id"], "type": 0, "allow": "0", "deny": str(Permissions(view_channel=True).value)}
        return {**channel, "name": "___hidden___", "topic": None, "flags": 1 << 17, "permission_overwrites": [shut]}

    async def _remove_channel(self, channel):
        del self.channels[channel["id"]]
        self.posts = {key: post for key, post in self.posts.items() if post["channel_id"] != channel["id"]}
        await self._dispatch("THREAD_DELETE" if channel["type"] == THREAD else "CHANNEL_DELETE", channel)
        for thread in list(self.channels.values()):
            if thread["type"] == THREAD and thread["parent_id"] == channel["id"]:
                await self._remove_channel(thread)
        for child in self._channels_of(channel["guild_id"]):
            if child["parent_id"] == channel["id"]:
                child["parent_id"] = None
                await self._dispatch("CHANNEL_UPDATE", child)

    # The gateway

    @property
    def _gateway_url(self):
        return f"{self.url.replace('http', 'ws')}/gateway"

    async def _dispatch(self, name, data, sessions=None):
        data = self._as_told(data) if name in ("CHANNEL_CREATE", "CHANNEL_UPDATE") else data
        for session in sessions or [one for one in self._sessions.values() if one.carries(data.get("guild_id"))]:
            session.events.append(event := {"op": 0, "t": name, "s": len(session.events) + 1, "d": data})
            if session.socket in self.sockets:
                await session.socket.send(event)

    def forget_sessions(self):
        """Nobody can resume, so what was missed is not told again."""
        self._sessions.clear()

    async def _gateway(self, request):
        if self._down or self._silent:
            return self.error("503", 0)
        socket = Socket(request)
        await socket.ws.prepare(request)
        await socket.send({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket.frames():
            data = frame["d"]
            if frame["op"] == 1:
                await socket.send({"op": 11})
            elif frame["op"] == 2 and (data["token"] != TOKEN or data["intents"] & PRIVILEGED_INTENTS):
                await socket.ws.close(code=4004 if data["token"] != TOKEN else 4014)
            elif frame["op"] == 2:
                await self._identify(socket, data)
            elif frame["op"] == 6:
                await self._resume(socket, data)
        self._left(socket)
        return socket.ws

    async def _identify(self, socket, data):
        name, session = secrets.token_hex(8), Session()
        self._sessions = {key: held for key, held in self._sessions.items() if held.socket in self.sockets}
        self._sessions[name], session.socket = session, socket
        session.shard, session.shards = data.get("shard") or (0, 1)
        guilds = {made: guild for made, guild in self._joined_servers.items() if session.carries(made)}
        self._joined(socket)
        ready = {"v": 10, "user": self.users[self.bot], "session_id": name, "resume_gateway_url": self._gateway_url}
        ready |= {"guilds": [{"id": guild, "unavailable": True} for guild in guilds], "shard": data.get("shard")}
        await self._dispatch("READY", {**ready, "application": {"id": self.bot, "flags": 0}}, [session])
        for made, guild in guilds.items():
            channels = [self._as_told(channel) for channel in self._channels_of(made)]
            whole = {**guild, "members": [self._member(made, self.bot)], "channels": channels}
            await self._dispatch("GUILD_CREATE", {**whole, "unavailable": False}, [session])

    async def _resume(self, socket, data):
        session = self._sessions.get(data["session_id"])
        if session is None:
            await socket.send({"op": 9, "d": False})
            return
        for event in session.events[data["seq"] :]:
            await socket.send(event)
        session.socket = socket
        self._joined(socket)
        await self._dispatch("RESUMED", {}, [session])

    async def _set_voice(self, guild, user, channel):
        self.voices[self._name(user)] = self.channels[channel]["name"] if channel else None
        state = {"guild_id": guild, "channel_id": channel, "user_id": user, "member": self._member(guild, user)}
        await self._dispatch("VOICE_STATE_UPDATE", {**state, "session_id": "voice"})
