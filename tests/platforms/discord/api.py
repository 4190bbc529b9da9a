"""The local Discord's REST API."""

import json
import re
import time
from collections import deque

from aiohttp import web
from discord import Permissions

from tests.platforms.discord import limits
from tests.platforms.discord.limits import Refused, require, within
from tests.platforms.discord.state import CATEGORY, DM, JOINED, THREAD, TOKEN, State
from tests.platforms.stand_in import DEADLINE

EPHEMERAL = 64
NONCE_LIFE = 180
TOKEN_LIFE = 900
COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
_STATUS_OF = {"1": 404, "5": 403, "6": 403, "50035": 400}
"""By an error code, or else by its first digit. The rest come with 400."""
_ROUTES = []


def route(pattern):
    def register(handler):
        _ROUTES.append((re.compile(pattern.replace("*", "([^/]+)")), handler))
        return handler

    return register


def respond(body, status=200, **headers):
    if body is None:
        return web.Response(status=204)
    return web.Response(body=json.dumps(body), status=status, headers={"Content-Type": "application/json", **headers})


class Api(State):
    requests_a_second = 50
    """Tests that play faster than time set it to None."""

    def __init__(self):
        super().__init__()
        self.interactions = {}
        self._nonces = {}
        self._recent = deque()
        self._shut_until = 0
        """When a global rate limit ends. The fault `global` starts one."""

    def routes(self):
        return [
            web.get("/gateway", self._gateway),
            web.get("/attachments/{id}/{name}", self._download),
            web.route("*", "/api/v10/{path:.*}", self._request),
        ]

    def error(self, how, seconds):
        if how == "global":
            self._shut_until = time.monotonic() + seconds
        if how in ("429", "global", "30046"):
            limit = {"message": "Rate limited", "retry_after": seconds, "global": how == "global"}
            return respond(limit | ({"code": 30046} if how == "30046" else {}), 429, Via="1.1 google")
        if len(how) == 3:
            return respond({"message": "Injected", "code": 0}, int(how))
        return respond({"message": "Injected", "code": int(how)}, _STATUS_OF.get(how) or _STATUS_OF.get(how[:-4], 400))

    async def _download(self, request):
        async def carry_out():
            return web.Response(body=self.blobs[request.match_info["id"]])

        return await self._serve(request, "GET /attachments", carry_out)

    async def _request(self, request):
        call, body, files = f"{request.method} /{request.match_info['path']}", dict(request.query), []
        if request.content_type.startswith("multipart"):
            form = await request.post()
            body = json.loads(form["payload_json"])
            files = [(part.filename, part.file.read()) for name, part in form.items() if name != "payload_json"]
        elif request.can_read_body:
            body = await request.json()

        async def carry_out():
            if not re.search("/(interactions|webhooks)/", call):
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    return respond({"message": "401: Unauthorized", "code": 0}, 401)
                if (wait := self._shut_until - time.monotonic()) > 0:
                    self.throttled.append(call)
                    return self.error("global", wait)
                if wait := self._too_fast():
                    return self.error("429", wait)
                if re.match(r"PATCH /channels/\d+/messages", call) and self._no_edits_until > time.monotonic():
                    return self.error("30046", self._no_edits_until - time.monotonic())
            try:
                limits.check_ids(body)
                for pattern, handler in _ROUTES:
                    if found := pattern.fullmatch(call):
                        return respond(await handler(self, *found.groups(), body=body, files=files))
                raise Refused(404, 0, "404: Not Found")
            except Refused as refusal:
                if refusal.code in (0, 40005, 50006, 50035):
                    self.violations.append(f"{call}: {refusal}")
                return respond({"message": str(refusal), "code": refusal.code}, refusal.status)

        return await self._serve(request, call, carry_out, body)

    def _too_fast(self):
        now = time.monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if self.requests_a_second and len(self._recent) >= self.requests_a_second:
            return self._recent[0] + 1 - now
        self._recent.append(now)
        return 0

    # The application

    @route("GET /users/@me")
    async def _me(self, **_):
        return {**self.users[self.bot], "mfa_enabled": self.owner_has_two_factor}

    @route("GET /oauth2/applications/@me")
    async def _application(self, **_):
        about = {"id": self.bot, "name": "White Cell", "description": "", "icon": None, "verify_key": ""}
        return {**about, "bot_public": False, "bot_require_code_grant": False, "owner": self.users[self.bot]}

    @route("GET /gateway/bot")
    async def _where_the_gateway_is(self, **_):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._gateway_url, "shards": 1, "session_start_limit": starts}

    @route("GET /applications/*/commands")
    async def _commands(self, _application, **_):
        return self.commands

    @route("PUT /applications/*/commands")
    async def _set_commands(self, application, body, **_):
        for command in body:
            limits.check_command(command)
        within("message commands", [one for one in body if one.get("type") == limits.MESSAGE_COMMAND], 5)
        self.commands = [{**command, "id": self._id(), "application_id": application} for command in body]
        for command in self.commands:  # a new application can be installed to a server or to a user
            command["integration_types"] = command.get("integration_types") or [0, 1]
        return self.commands

    # Servers

    def _guild(self, guild):
        if guild not in self._joined_servers:
            raise Refused(404, 10004, "Unknown Guild")
        return self.guilds[guild]

    def _usable(self, guild):
        held = self._permissions(guild, self.bot)
        return (
            held & ~Permissions.elevated()
            if self.guilds[guild]["mfa_level"] and not self.owner_has_two_factor
            else held
        )

    @route("GET /users/@me/guilds")
    async def _guilds(self, **_):
        return [
            {"id": made, "name": guild["name"], "permissions": str(self._usable(made).value)}
            for made, guild in self._joined_servers.items()
        ]

    @route("GET /guilds/*")
    async def _get_guild(self, guild, **_):
        return {key: value for key, value in self._guild(guild).items() if key != "members"}

    @route("GET /guilds/*/members/search")
    async def _search(self, guild, body, **_):
        members = [self._member(guild, user) for user in self._guild(guild)["members"]]
        start = body["query"].lower()
        return [one for one in members if any((name or "").lower().startswith(start) for name in _names(one))][
            : int(body["limit"])
        ]

    @route("GET /guilds/*/members/*")
    async def _get_member(self, guild, user, **_):
        if user not in self._guild(guild)["members"]:
            raise Refused(404, 10007, "Unknown Member")
        return self._member(guild, user)

    @route("PATCH /guilds/*/members/*")
    async def _move_member(self, guild, user, body, **_):
        if not self._permissions(guild, self.bot).move_members:
            raise Refused(403, 50013, "Missing Permissions")
        await self._set_voice(guild, user, body["channel_id"])
        return self._member(guild, user)

    # Channels

    @route("GET /guilds/*/channels")
    async def _list_channels(self, guild, **_):
        return [channel for channel in self._channels_of(self._guild(guild)["id"]) if not self._is_hidden(channel)]

    def _granted(self, guild, overwrites):
        """A bot can allow or deny only what it holds, and Manage Roles only as an Administrator."""
        within("permission_overwrites", overwrites, 100)
        held = self._permissions(guild, self.bot)
        for entry in overwrites:
            touched = Permissions(int(entry["allow"]) | int(entry["deny"]))
            if not held.administrator and (touched.manage_roles or not held.manage_roles or not touched <= held):
                raise Refused(403, 50013, "Missing Permissions")
        return [{**entry, **{key: str(entry[key]) for key in ("id", "allow", "deny")}} for entry in overwrites]

    def _check_parent(self, guild, parent):
        require(self.channels.get(parent, {}).get("type") == CATEGORY, "the category does not exist")
        self._channel_for_bot(parent, manage_channels=True)
        require(sum(one["parent_id"] == parent for one in self._channels_of(guild)) < 50, "the category is full")

    @route("POST /guilds/*/channels")
    async def _create_channel(self, guild, body, **_):
        if not self._permissions(self._guild(guild)["id"], self.bot).manage_channels:
            raise Refused(403, 50013, "Missing Permissions")
        self._check_two_factor(guild)
        if len(self._channels_of(guild)) >= 500:
            raise Refused(400, 30013, "Maximum number of guild channels reached (500)")
        within("name", body["name"], 100, 1)
        within("topic", body.get("topic"), 1024)
        if body.get("parent_id"):
            self._check_parent(guild, body["parent_id"])
        overwrites = self._granted(guild, body.get("permission_overwrites", []))
        channel = self._add_channel(guild, {**body, "permission_overwrites": overwrites})
        channel["first_readers"] = self._readers(channel)
        await self._dispatch("CHANNEL_CREATE", channel)
        return channel

    @route("PATCH /channels/*")
    async def _edit_channel(self, channel_id, body, **_):
        channel = self._channel_for_bot(channel_id, manage_channels=True)
        if channel["type"] == THREAD:
            channel["thread_metadata"].update(body)
            return channel
        if body.get("parent_id") not in (None, channel["parent_id"]):
            self._check_parent(channel["guild_id"], body["parent_id"])
        if "permission_overwrites" in body:
            body["permission_overwrites"] = self._granted(channel["guild_id"], body["permission_overwrites"])
        channel.update(body)
        await self._dispatch("CHANNEL_UPDATE", channel)
        return channel

    @route("PUT /channels/*/permissions/*")
    async def _set_overwrite(self, channel_id, target, body, **_):
        channel = self._channel_for_bot(channel_id, manage_roles=True)
        others = [entry for entry in channel["permission_overwrites"] if entry["id"] != target]
        channel["permission_overwrites"] = others + self._granted(channel["guild_id"], [{**body, "id": target}])
        await self._dispatch("CHANNEL_UPDATE", channel)

    @route("DELETE /channels/*")
    async def _delete_channel(self, channel_id, **_):
        await self._remove_channel(channel := self._channel_for_bot(channel_id, manage_channels=True))
        return channel

    @route("POST /channels/*/messages/*/threads")
    async def _open_thread(self, channel_id, message, body, **_):
        self._find_post(channel_id, message, create_public_threads=True)
        within("name", body["name"], 100, 1)
        if message in self.channels:
            raise Refused(400, 160004, "A thread has already been created for this message")
        about = {"archived": False, "auto_archive_duration": body["auto_archive_duration"], "archive_timestamp": JOINED}
        thread = {"id": message, "type": THREAD, "name": body["name"], "parent_id": channel_id, "owner_id": self.bot}
        thread |= {"thread_metadata": about, "message_count": 0, "member_count": 1}
        return self._add_channel(self.channels[channel_id]["guild_id"], thread)

    @route("POST /users/@me/channels")
    async def _open_dm(self, body, **_):
        return self._dm_channel(str(body["recipient_id"]))

    # Messages

    def _attachment(self, name, data, description=None):
        self.blobs[made := self._id()] = data
        url = f"{self.url}/attachments/{made}/file"
        return {
            "id": made,
            "filename": name,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "description": description,
        }

    def _write(self, post, body, files):
        flags = post["flags"] | body.get("flags", 0) & limits.LAID_OUT
        limits.check_message({**post, **body, "flags": flags}, files)
        post["flags"] = flags
        post.update({key: body[key] or post[key][:0] for key in ("content", "embeds", "components") if key in body})
        if "attachments" in body:
            alts = [attachment.get("description") for attachment in body["attachments"]]
            post["attachments"] = [self._attachment(*file, alt) for file, alt in zip(files, alts, strict=True)]
        return post

    def _post(self, channel, author, body, files=(), only=None):
        post = {"id": self._id(), "channel_id": channel["id"], "author": self.users[author], "type": 0, "tts": False}
        post |= {"content": "", "embeds": [], "components": [], "attachments": [], "flags": EPHEMERAL if only else 0}
        post |= {"timestamp": JOINED, "edited_timestamp": None, "pinned": False, "only": only}
        post |= {"mention_everyone": False, "mentions": [], "mention_roles": []}
        self.posts[post["id"]] = self._write(post, body, files)
        post["first_readers"] = [self._name(only)] if only else self._readers(channel)
        post["pinged"] = self._pinged(
            "\n".join([post["content"], *limits.texts_of(post)]), body.get("allowed_mentions")
        )
        return post

    def _pinged(self, content, allowed):
        """A message's content and text displays alert people, an embed does not, and a backslash does not stop it."""
        parse = ["users", "roles", "everyone"] if allowed is None else allowed.get("parse", [])
        listed = [str(user) for user in (allowed or {}).get("users", ())]
        users = [user for user in re.findall(r"<@!?(\d+)>", content) if "users" in parse or user in listed]
        crowds = re.findall("@(?:everyone|here)", content) if "everyone" in parse else []
        crowds += re.findall(r"<@&\d+>", content) if "roles" in parse else []
        return sorted({*(self._name(user) for user in users if user in self.users), *crowds})

    def _find_post(self, channel_id, message, **needed):
        self._channel_for_bot(channel_id, **needed)
        post = self.posts.get(message)
        if post is None or post["channel_id"] != channel_id or post["only"]:
            raise Refused(404, 10008, "Unknown Message")
        return post

    @route("POST /channels/*/messages")
    async def _send(self, channel_id, body, files):
        needs = {"send_messages": True, "embed_links": bool(body.get("embeds")), "attach_files": bool(files)}
        channel = self._channel_for_bot(channel_id, **needs)
        if channel["type"] == DM and channel["recipients"][0]["username"] in self.closed_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")
        at, earlier = self._nonces.get(body.get("nonce"), (0, None))
        if body.get("enforce_nonce") and earlier in self.posts and time.monotonic() - at < NONCE_LIFE:
            return self.posts[earlier]
        post = self._post(channel, self.bot, body, files)
        self._nonces[body.get("nonce")] = (time.monotonic(), post["id"])
        if channel["type"] == DM:
            await self._dispatch("MESSAGE_CREATE", post)
        return post

    @route("GET /channels/*/messages")
    async def _history(self, channel_id, body, **_):
        self._channel_for_bot(channel_id, read_message_history=True)
        posts = [post for post in self.posts.values() if post["channel_id"] == channel_id and not post["only"]]
        return [post for post in posts if int(post["id"]) > int(body.get("after", 0))][: int(body["limit"])][::-1]

    @route("PATCH /channels/*/messages/*")
    async def _edit(self, channel_id, message, body, files):
        post = self._find_post(channel_id, message, attach_files=bool(files))
        if self.channels[channel_id].get("thread_metadata", {}).get("archived"):
            raise Refused(400, 50083, "Thread is archived")
        return self._write(post, body, files)

    @route("DELETE /channels/*/messages/*")
    async def _delete(self, channel_id, message, **_):
        post = self._find_post(channel_id, message)
        if self.channels[channel_id].get("thread_metadata", {}).get("archived"):
            raise Refused(400, 50083, "Thread is archived")
        del self.posts[post["id"]]

    @route("PUT /channels/*/messages/pins/*")
    async def _pin(self, channel_id, message, **_):
        if sum(post["pinned"] for post in self.posts.values() if post["channel_id"] == channel_id) >= 250:
            raise Refused(400, 30003, "Maximum number of pins reached (250)")
        self._find_post(channel_id, message, pin_messages=True)["pinned"] = True

    # Answers to interactions

    def _answer_with(self, interaction, body, files):
        only = interaction.user if body.get("flags", 0) & EPHEMERAL else None
        return self._post(interaction.channel, self.bot, body, files, only)

    @route("POST /interactions/*/*/callback")
    async def _callback(self, made, token, body, files):
        interaction = self.interactions.get(token)
        if interaction and interaction.answered.is_set():
            raise Refused(400, 40060, "Interaction has already been acknowledged")
        if interaction is None or time.monotonic() - interaction.at > DEADLINE:
            raise Refused(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        require((kind == 8) == (interaction.kind == AUTOCOMPLETE), "wrong kind of answer")
        require(kind not in (6, 7) or interaction.message, "there is no message to update")
        require(kind != 9 or interaction.kind != MODAL_SUBMIT, "a modal cannot answer a modal")
        if kind == 4:
            interaction.message = self._answer_with(interaction, data, files)
        elif kind == 5:
            interaction.message = self._answer_with(interaction, {**data, "content": "is thinking…"}, [])
            interaction.thinking = True
        elif kind == 7:
            self._write(interaction.message, data, files)
        elif kind == 8:
            limits.check_suggestions(data["choices"])
            interaction.choices = [choice["value"] for choice in data["choices"]]
        elif kind == 9:
            limits.check_modal(data)
            self.forms[self._name(interaction.user)] = (data, interaction)
        interaction.answered.set()
        return {"interaction": {"id": made, "type": interaction.kind}}

    def _answered(self, token):
        interaction = self.interactions.get(token)
        if interaction is None or not interaction.answered.is_set() or time.monotonic() - interaction.at > TOKEN_LIFE:
            raise Refused(404, 10015, "Unknown Webhook")
        return interaction

    @route("POST /webhooks/*/*")
    async def _follow_up(self, _application, token, body, files):
        interaction = self._answered(token)
        if not interaction.thinking:
            return self._answer_with(interaction, body, files)
        interaction.thinking = False
        return self._write(interaction.message, {"content": "", **body}, files)

    @route("PATCH /webhooks/*/*/messages/@original")
    async def _edit_original(self, _application, token, body, files):
        return self._write(self._answered(token).message, body, files)


def _names(member):
    return member["nick"], member["user"]["username"]
