"""The local Slack's Web API."""

import json
import re
import time
from collections import defaultdict

from aiohttp import web

from tests.platforms.slack import limits
from tests.platforms.slack.limits import Refused, require
from tests.platforms.slack.state import APP, APP_TOKEN, BOT, BOT_ID, BOT_TOKEN, TEAM, Workspace
from tests.platforms.stand_in import DEADLINE

PAGE = 40
SCOPES = {
    r"chat\.": "chat:write",
    r"conversations\.(create|invite|kick|archive)": "groups:write",
    r"conversations\.(members|list)": "groups:read",
    r"conversations\.join": "channels:join",
    r"conversations\.open": "im:write",
    r"files\.info": "files:read",
    r"files\.(?!info)": "files:write",
    r"pins\.": "pins:write",
    r"(users|bots)\.": "users:read",
}
RATES = {
    "chat.postMessage": (1, 1),
    **dict.fromkeys(("conversations.create", "conversations.archive", "users.list"), (20, 60)),
    **dict.fromkeys(("conversations.invite", "conversations.kick", "conversations.open"), (50, 60)),
    **dict.fromkeys(("chat.update", "chat.delete"), (50, 60)),
}
"""Calls, and the seconds that they are counted over. Posts are counted by channel."""


def _is_set(value):
    return value in (True, "1", "true")


class Api(Workspace):
    def __init__(self):
        super().__init__()
        self.rates = dict(RATES)
        self.uploads_allowed = True
        self.shares_late = False
        """While set, a completed upload waits in `unshared`."""
        self.unshared = []
        self.triggers, self.response_urls = {}, {}
        self._times = defaultdict(list)

    def routes(self):
        return [
            web.route("*", "/api/{method}", self._api),
            web.get("/link", self._link),
            web.post("/upload/{file}", self._upload),
            web.get("/files/{file}", self._download),
            web.post("/respond/{key}", self._respond),
        ]

    def error(self, how, seconds):
        if how == "429":
            headers = {"Retry-After": f"{seconds:g}"}
            return web.json_response({"ok": False, "error": "ratelimited"}, status=429, headers=headers)
        if how.isdecimal():
            return web.Response(status=int(how), text="<html>Something is wrong</html>", content_type="text/html")
        return web.json_response({"ok": False, "error": how})

    async def _api(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        asked = {**request.query, **(await request.json() if is_json else await request.post())}

        async def carry_out():
            try:
                token = request.headers.get("Authorization", "").removeprefix("Bearer ")
                self._admit(method, token)
                if wait := self._wait(method, asked):
                    self.throttled.append(method)
                    return self.error("429", wait)
                answer = {"ok": True, **(await getattr(self, f"_{method.replace('.', '_')}")(asked) or {})}
            except Refused as refused:
                self.violations += [f"{method}: {refused.why}"] if refused.why else []
                answer = {"ok": False, "error": refused.code, **refused.more}
            return web.json_response(answer, headers={"x-oauth-scopes": ",".join(self.scopes)})

        return await self._serve(request, method, carry_out, asked)

    def _admit(self, method, token):
        require("." in method and hasattr(self, f"_{method.replace('.', '_')}"), "no such method", "unknown_method")
        if token not in (BOT_TOKEN, APP_TOKEN):
            raise Refused("invalid_auth")
        if (token == APP_TOKEN) != (method == "apps.connections.open"):
            raise Refused("not_allowed_token_type")
        for pattern, scope in SCOPES.items():
            if re.match(pattern, method):
                self._need(scope)

    def _wait(self, method, asked):
        if method == "chat.update" and self._no_edits_until > time.monotonic():
            return int(self._no_edits_until - time.monotonic())
        if method not in self.rates:
            return 0
        (most, seconds), now = self.rates[method], time.monotonic()
        times = self._times[method, asked["channel"] if method == "chat.postMessage" else ""]
        times[:] = [at for at in times if at > now - seconds]
        if len(times) >= most:
            return int(times[0] + seconds - now) + 1
        times.append(now)
        return 0

    def _page(self, key, items, asked, most=None):
        """Always shorter than was asked for, which Slack's may be."""
        start = int(asked.get("cursor") or 0)
        end = start + min(int(asked.get("limit", 100)), most or PAGE)
        return {key: items[start:end], "response_metadata": {"next_cursor": str(end) if end < len(items) else ""}}

    # The app and its people

    async def _auth_test(self, asked):
        return {"team": "Club", "team_id": TEAM, "user": "whitecell", "user_id": BOT, "bot_id": BOT_ID}

    async def _bots_info(self, asked):
        return {"bot": {"id": BOT_ID, "app_id": APP}}

    async def _apps_connections_open(self, asked):
        return {"url": self._ticket()}

    def _user(self, key):
        if key not in self.users:
            raise Refused("user_not_found")
        return self.users[key]

    async def _users_info(self, asked):
        return {"user": self._user(asked["user"])}

    async def _users_list(self, asked):
        return self._page("members", list(self.users.values()), asked, int(asked.get("limit", 1000)) - 1)

    # Channels

    def _open_channel(self, key, joined=True):
        if (channel := self._channel(key, joined))["is_archived"]:
            raise Refused("is_archived")
        return channel

    def _readable(self, key, right):
        channel = self._channel(key, joined=False)
        self._need(f"{'im' if channel['is_im'] else 'groups' if channel['is_private'] else 'channels'}:{right}")
        return channel

    async def _conversations_create(self, asked):
        require(re.fullmatch(r"[a-z0-9_-]{1,80}", asked["name"]), f"the name {asked['name']}", "invalid_name")
        self._need("groups:write" if _is_set(asked.get("is_private")) else "channels:manage")
        if asked["name"] in [channel["name"] for channel in self.channels.values()]:
            raise Refused("name_taken")
        return {"channel": self._add_channel(asked["name"], True, BOT)}

    async def _conversations_info(self, asked):
        return {"channel": self._readable(asked["channel"], "read")}

    async def _conversations_join(self, asked):
        channel = self._open_channel(asked["channel"], joined=False)
        if channel["is_private"]:
            raise Refused("method_not_supported_for_channel_type")
        if BOT not in channel["members"]:
            channel["members"].append(BOT)
        return {"channel": channel}

    async def _conversations_list(self, asked):
        self._need("groups:read" if asked.get("types") == "private_channel" else "channels:read")
        mine = [
            one for one in self.channels.values() if BOT in one["members"] and one["is_private"] and not one["is_im"]
        ]
        hidden = _is_set(asked.get("exclude_archived"))
        return self._page("channels", [one for one in mine if not (hidden and one["is_archived"])], asked)

    async def _conversations_members(self, asked):
        return self._page("members", self._channel(asked["channel"])["members"], asked)

    async def _conversations_invite(self, asked):
        channel, users = self._open_channel(asked["channel"]), asked["users"].split(",")
        for user in users:
            if self._user(user)["is_ultra_restricted"]:
                raise Refused("user_is_restricted")
            if user in channel["members"]:
                raise Refused("already_in_channel")
        channel["members"] += users
        for user in users:
            await self._event({"type": "member_joined_channel", "channel": channel["id"], "user": user, "inviter": BOT})

    async def _conversations_kick(self, asked):
        members = self._open_channel(asked["channel"])["members"]
        if asked["user"] not in members:
            raise Refused("not_in_channel")
        members.remove(asked["user"])

    async def _conversations_archive(self, asked):
        if (channel := self._channel(asked["channel"]))["is_archived"]:
            raise Refused("already_archived")
        channel["is_archived"] = True

    async def _conversations_open(self, asked):
        return {"channel": {"id": self._dm_channel(self._user(asked["users"])["id"])["id"]}}

    def _history(self, asked):
        key, metadata = self._readable(asked["channel"], "history")["id"], _is_set(asked.get("include_all_metadata"))
        self._channel(key)  # a bot reads only channels that it is in
        posts = [post for post in self.posts.values() if post["_"]["channel"] == key and not post["_"]["only"]]
        return [self._public(post, metadata) for post in posts if float(post["ts"]) > float(asked.get("oldest", 0))]

    async def _conversations_history(self, asked):
        return self._page("messages", [one for one in self._history(asked) if "thread_ts" not in one][::-1], asked)

    async def _conversations_replies(self, asked):
        thread = [one for one in self._history(asked) if asked["ts"] in (one["ts"], one.get("thread_ts"))]
        return self._page("messages", thread, asked)

    # Messages

    def _target(self, asked):
        channel = self._open_channel(
            asked.get("channel") or asked["channel_id"], "chat:write.public" not in self.scopes
        )
        if channel["name"].removeprefix("dm:") in self.closed_dms:
            raise Refused("messages_tab_disabled")
        if asked.get("thread_ts") and asked["thread_ts"] not in self.posts:
            raise Refused("thread_not_found")
        return channel

    def _own(self, channel, ts):
        post = self.posts.get(ts)
        if post is None or post["_"]["channel"] != self._open_channel(channel, joined=False)["id"] or post["_"]["only"]:
            self._open_channel(channel, joined=False)
            raise Refused("message_not_found")
        return post

    async def _chat_postMessage(self, asked):
        limits.check_message(asked)
        return {"ts": self._post(self._target(asked), BOT, asked)["ts"], "channel": asked["channel"]}

    async def _chat_postEphemeral(self, asked):
        limits.check_message(asked)
        if self._name(asked["user"]) not in self._readers(channel := self._target(asked)):
            raise Refused("user_not_in_channel")
        return {"message_ts": self._post(channel, BOT, asked, only=asked["user"])["ts"]}

    async def _chat_update(self, asked):
        limits.check_message(asked)
        self._own(asked["channel"], asked["ts"]).update(
            {k: asked[k] for k in ("text", "blocks", "metadata") if k in asked}
        )

    async def _chat_delete(self, asked):
        del self.posts[self._own(asked["channel"], asked["ts"])["ts"]]

    async def _pins_add(self, asked):
        if (hidden := self._own(self._channel(asked["channel"])["id"], asked["timestamp"])["_"])["pinned"]:
            raise Refused("already_pinned")
        hidden["pinned"] = True

    async def _respond(self, request):
        message, url = await request.json(), self.response_urls[request.match_info["key"]]

        async def carry_out():
            url["uses"] += 1
            if url["uses"] > 5 or url["at"] + 1800 < time.monotonic():
                return web.Response(status=404, text="used_url" if url["uses"] > 5 else "expired_url")
            try:
                limits.check_message(message)
            except Refused as refused:
                self.violations.append(f"response_url: {refused.why}")
                return web.Response(status=400, text=refused.code)
            if url["message"] and message.get("replace_original", True):
                url["message"].update(text=message["text"], blocks=message["blocks"])
            else:
                only = None if message.get("response_type") == "in_channel" else url["user"]
                self._post(url["channel"], BOT, message, only)
            return web.Response(text="ok")

        return await self._serve(request, "response_url", carry_out)

    # Views

    async def _views_open(self, asked):
        limits.check_view(asked["view"])
        user, at = self.triggers.pop(asked["trigger_id"], (None, 0))
        if user is None or at + DEADLINE < time.monotonic():
            raise Refused("expired_trigger_id" if user else "exchanged_trigger_id")
        self.forms[user] = {"view": asked["view"], "held": {}, "errors": {}}

    async def _views_publish(self, asked):
        limits.check_view(asked["view"])
        self.homes[self._user(asked["user_id"])["name"]] = asked["view"]

    # Files

    async def _files_getUploadURLExternal(self, asked):
        if not self.uploads_allowed:
            raise Refused("file_uploads_disabled")
        require(
            int(asked["length"]) > 0 and len(asked.get("alt_txt", "")) <= 1000, "length or alt", "invalid_arguments"
        )
        made = self._add_file(asked["filename"], b"", asked.get("alt_txt"))
        return {"file_id": made, "upload_url": f"{self.url}/upload/{made}"}

    async def _upload(self, request):
        data = await request.read()

        async def carry_out():
            self.files[request.match_info["file"]]["data"] = data
            return web.Response(text=f"OK - {len(data)}")

        return await self._serve(request, "upload_url", carry_out)

    async def _files_completeUploadExternal(self, asked):
        ids, channel = [file["id"] for file in json.loads(asked["files"])], self._target(asked)
        self._channel(channel["id"])
        if not all(made in self.files and not self.files[made]["completed"] for made in ids):
            raise Refused("file_not_found")
        require(len(ids) <= 10 and all(self.files[made]["data"] for made in ids), "files", "invalid_arguments")
        for made in ids:
            self.files[made]["completed"] = True
        self.unshared.append((channel, {**asked, "text": asked.get("initial_comment", ""), "files": ids}))
        if not self.shares_late:
            self.share_now()
        return {"files": [{"id": made} for made in ids]}

    def share_now(self):
        while self.unshared:
            channel, message = self.unshared.pop(0)
            self._post(channel, BOT, message)

    def _file(self, key):
        if key not in self.files:
            raise Refused("file_not_found")
        return key

    async def _files_info(self, asked):
        return {"file": self._described(self._file(asked["file"]))}

    async def _files_delete(self, asked):
        del self.files[self._file(asked["file"])]

    async def _download(self, request):
        async def carry_out():
            if request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or "files:read" not in self.scopes:
                return web.Response(text="<html>Sign in to Club</html>", content_type="text/html")
            return web.Response(body=self.files[request.match_info["file"]]["data"])

        return await self._serve(request, f"GET {request.path}", carry_out)
