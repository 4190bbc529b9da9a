"""What people do in the local Discord, and what they see."""

import asyncio
import contextlib
import re
import secrets
import time
from dataclasses import dataclass, field

from discord import Permissions

from tests.platforms.discord import limits
from tests.platforms.discord.api import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT, Api
from tests.platforms.discord.state import CATEGORY, DM, TEXT, THREAD, VOICE
from tests.platforms.stand_in import DEADLINE, content_of

_KINDS = {limits.MENU: "menu", limits.TEXT: "text", limits.USERS: "people", limits.UPLOAD: "files"}
_KINDS |= dict.fromkeys((limits.RADIOS, limits.CHECKBOXES), "menu")
_HEADING = re.compile(r"(?m)^(#{1,3}|-#) ")
_MARKUP = re.compile(r"\\([^\w\s]|_)|``(.+?)``|`([^`]+)`|<(@!?|#)(\d+)>|\*\*?|__|~~|\|\||\u200b", re.DOTALL)


@dataclass
class Interaction:
    kind: int
    user: str
    channel: dict
    message: dict | None
    at: float = field(default_factory=time.monotonic)
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    thinking: bool = False
    choices: list = field(default_factory=list)


class LocalDiscord(Api):
    """An action returns whether the bot acknowledged it in time. The server is `Club` unless one is named."""

    def mention(self, user):
        return f"<@{self.user_id(user)}>"

    def _place(self, name, server="Club"):
        """The newest channel of that name."""
        guild = self._guild_named(server)["id"]
        return {channel["name"]: channel for channel in self.channels.values() if channel.get("guild_id") == guild}[
            name
        ]

    # Acting

    async def _interact(self, kind, name, channel, data, message=None):
        user, token = self.user_id(name), secrets.token_hex(16)
        assert name in self._readers(channel) or name.endswith("-owner"), f"{name} cannot see that channel"
        payload = {"id": self._id(), "application_id": self.bot, "type": kind, "token": token, "version": 1}
        payload |= {"data": data, "channel": channel, "channel_id": channel["id"]}
        payload |= {"attachment_size_limit": limits.FILE_BYTES, **({"message": message} if message else {})}
        if guild := channel.get("guild_id"):
            held = str(self._permissions(guild, user, channel).value)
            payload |= {"guild_id": guild, "member": {**self._member(guild, user), "permissions": held}}
            payload["app_permissions"] = str(self._permissions(guild, self.bot, channel).value)
        else:
            payload["user"] = self.users[user]
        self.interactions[token] = interaction = Interaction(kind, user, channel, message)
        await self._dispatch("INTERACTION_CREATE", payload)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(interaction.answered.wait(), DEADLINE)
        return interaction

    async def _slash(self, kind, user, root, place, server, options, resolved=None):
        command = {command["name"]: command for command in self.commands}[root]
        channel = self._dm_channel(self.user_id(user)) if place == "dm" else self._place(place, server)
        data = {"id": command["id"], "name": root, "type": 1, "options": options, "resolved": resolved or {}}
        return await self._interact(kind, user, channel, data)

    def _uploaded(self, files):
        made = [self._attachment(name, content_of(data)) for name, data in files]
        return {attachment["id"]: attachment for attachment in made}

    async def command(self, user, text, place="general", files=(), root="wc", server="Club"):
        assert "\n" not in text and len(text) <= 6000 and len(files) <= 1, "a slash command cannot carry that"
        attachments = self._uploaded(files)
        options = [{"name": "command", "type": 3, "value": text}]
        options += [{"name": "file", "type": 11, "value": made} for made in attachments]
        interaction = await self._slash(COMMAND, user, root, place, server, options, {"attachments": attachments})
        return interaction.answered.is_set()

    async def suggestions(self, user, text, place="general", root="wc", server="Club"):
        options = [{"name": "command", "type": 3, "value": text, "focused": True}]
        return (await self._slash(AUTOCOMPLETE, user, root, place, server, options)).choices

    async def dm(self, user, text, files=()):
        """A text too long for a message goes as a file, as Discord's own client sends it."""
        files = [(name, content_of(data)) for name, data in files]
        if len(text) > 2000:
            text, files = "", [("message.txt", text.encode()), *files]
        author = self.user_id(user)
        post = self._post(self._dm_channel(author), author, {"content": text or "-"})
        post |= {"content": text, "attachments": list(self._uploaded(files).values())}
        self._last_dm = post
        await self._dispatch("MESSAGE_CREATE", post)

    async def redeliver(self):
        """Send the last DM's event again."""
        await self._dispatch("MESSAGE_CREATE", self._last_dm)

    async def press(self, user, label, message=None):
        """The newest such button that the user can see, unless a message's id is given."""
        post = self.posts[self._with_button(user, label, message)]
        button = next(button for button in limits.buttons_of(post) if button["label"] == label)
        data = {"custom_id": button["custom_id"], "component_type": limits.BUTTON}
        return (await self._interact(COMPONENT, user, self.channels[post["channel_id"]], data, post)).answered.is_set()

    async def shortcut(self, user, label, place, text):
        """Someone has said this in a channel, and the user picks an app's command from that message's menu."""
        command, channel = {one["name"]: one for one in self.commands}[label], self._place(place)
        post = self._post(channel, self.user_id(user), {"content": text})
        data = {"id": command["id"], "name": label, "type": limits.MESSAGE_COMMAND, "target_id": post["id"]}
        data["resolved"] = {"messages": {post["id"]: post}}
        return (await self._interact(COMMAND, user, channel, data)).answered.is_set()

    def form(self, user):
        """The user's open form, if any: its `title`, and each input's `kind`, `label`, `options` and `value`."""
        if user not in self.forms:
            return None
        modal, inputs = self.forms[user][0], {}
        for label in modal["components"]:
            item = label["component"]
            options = item.get("options", [])
            value = [item["value"]] if item.get("value") else [one["value"] for one in options if one.get("default")]
            value += [self._name(str(picked["id"])) for picked in item.get("default_values", ())]
            inputs[item["custom_id"]] = {
                "kind": _KINDS[item["type"]],
                "label": label["label"],
                "ticked": item["type"] in (limits.RADIOS, limits.CHECKBOXES),
                "options": {option["value"]: option["label"] for option in options},
                "value": value,
            }
        return {"title": modal["title"], "inputs": inputs}

    async def submit(self, user, values, files=()):
        """`values` has a list for each input to change: lines of text, options' values, or people's names."""
        inputs = self.form(user)["inputs"]
        assert set(values) <= set(inputs), f"the form has only {list(inputs)}"
        modal, opener = self.forms.pop(user)
        components, resolved = [], {"attachments": self._uploaded(files), "users": {}, "members": {}}
        for label in modal["components"]:
            item = label["component"]
            name = item["custom_id"]
            given = list(resolved["attachments"]) if item["type"] == limits.UPLOAD else values.get(name)
            answer = self._filled(item, inputs[name]["value"] if given is None else given, opener.channel, resolved)
            components.append({"type": limits.LABEL, "component": {"type": item["type"], "custom_id": name, **answer}})
        data = {"custom_id": modal["custom_id"], "components": components, "resolved": resolved}
        return (await self._interact(MODAL_SUBMIT, user, opener.channel, data, opener.message)).answered.is_set()

    def _filled(self, item, given, channel, resolved):
        """What Discord's client would let through."""
        assert given or not item.get("required", True), f"{item['custom_id']} is required"
        if item["type"] == limits.TEXT:
            text = "\n".join(given)
            assert len(text) <= item.get("max_length", 4000) and (item["style"] == 2 or "\n" not in text)
            return {"value": text}
        assert len(given) <= item.get("max_values", 1)
        if "options" in item:
            assert set(given) <= {option["value"] for option in item["options"]}, f"{given} is not on the menu"
        if item["type"] == limits.RADIOS:
            return {"value": given[0] if given else None}
        if item["type"] == limits.USERS:
            given = [self.user_id(name) for name in given]
            resolved["users"] |= {user: self.users[user] for user in given}
            resolved["members"] |= {user: self.guilds[channel["guild_id"]]["members"][user] for user in given}
        return {"values": given}

    # Meddling

    def close_dms(self, user, closed=True):
        (self.closed_dms.add if closed else self.closed_dms.discard)(user)

    def remove_user(self, user, server="Club"):
        del self._guild_named(server)["members"][self.user_id(user)]

    def set_bot_permissions(self, server="Club", **changes):
        role = next(role for role in self._guild_named(server)["roles"] if role["name"] == "bot")
        role["permissions"] = str(Permissions(int(role["permissions"]), **changes).value)

    def allow_uploads(self, allowed=True, server="Club"):
        """Give or take Attach Files, in the bot's role and in each channel."""
        self.set_bot_permissions(server, attach_files=allowed)
        for channel in self._channels_of(self._guild_named(server)["id"]):
            for entry in channel["permission_overwrites"]:
                if entry["id"] == self.bot:
                    entry["allow"] = str(Permissions(int(entry["allow"]), attach_files=allowed).value)

    def require_two_factor(self, owner_has_it=False, server="Club"):
        """Of whoever moderates the server. For a bot, that is the owner of its application."""
        self._guild_named(server)["mfa_level"], self.owner_has_two_factor = 1, owner_has_it

    def add_channels(self, count, server="Club", hidden=False):
        guild = self._guild_named(server)["id"]
        shut = {"id": self.bot, "type": 1, "allow": "0", "deny": str(Permissions(view_channel=True).value)}
        for number in range(count):
            self._add_channel(guild, {"name": f"chat-{number}", "type": TEXT, "permission_overwrites": [shut] * hidden})

    async def delete_channel(self, name, server="Club"):
        await self._remove_channel(self._place(name, server))

    def archive_thread(self, name, server="Club"):
        self._place(name, server)["thread_metadata"]["archived"] = True

    def delete_message(self, message):
        del self.posts[message]

    async def set_access(self, place, user=None, allowed=True, server="Club"):
        """Let one user, or everyone, see a channel, or shut them out."""
        channel, view = self._place(place, server), str(Permissions(view_channel=True).value)
        target = self.user_id(user) if user else channel["guild_id"]
        entry = {"id": target, "type": int(bool(user)), "allow": "0", "deny": "0", "allow" if allowed else "deny": view}
        channel["permission_overwrites"] = [
            *(one for one in channel["permission_overwrites"] if one["id"] != target),
            entry,
        ]
        await self._dispatch("CHANNEL_UPDATE", channel)

    async def join_voice(self, user, place, server="Club"):
        channel = self._place(place, server)
        assert user in self._readers(channel)
        await self._set_voice(channel["guild_id"], self.user_id(user), channel["id"])

    # Looking

    def rooms(self, server="Club"):
        """The channels that the bot made, oldest first."""
        kinds = {TEXT: "text", VOICE: "voice", CATEGORY: "category"}
        return [
            {
                "name": channel["name"],
                "kind": kinds[channel["type"]],
                "category": self.channels.get(channel["parent_id"], {}).get("name"),
                "readers": self._readers(channel),
                "first_readers": channel["first_readers"],
            }
            for channel in self._channels_of(self._guild_named(server)["id"])
            if "first_readers" in channel
        ]

    def messages(self):
        posts = [post for post in self.posts.values() if post["author"]["bot"] and post["channel_id"] in self.channels]
        readers = {channel: self._readers(self.channels[channel]) for channel in {post["channel_id"] for post in posts}}
        return [self._shown(post, readers[post["channel_id"]]) for post in posts]

    def _shown(self, post, readers):
        channel = self.channels[post["channel_id"]]
        thread, channel = (
            (channel["name"], self.channels[channel["parent_id"]]) if channel["type"] == THREAD else ("", channel)
        )
        place = f"dm:{readers[0]}" if channel["type"] == DM else channel["name"]
        texts = [post["content"], *(embed.get(key) for embed in post["embeds"] for key in ("title", "description"))]
        raw = "\n".join(filter(None, [*texts, *limits.texts_of(post)]))
        return {
            "id": post["id"],
            "place": f"only:{self._name(post['only'])}" if post["only"] else place,
            "text": _MARKUP.sub(self._displayed, _HEADING.sub("", raw)),
            "thread": thread,
            "raw": raw,
            "buttons": [button["label"] for button in limits.buttons_of(post)],
            "files": [attachment["filename"] for attachment in post["attachments"]],
            "alts": [attachment["description"] for attachment in post["attachments"]],
            "readers": post["first_readers"] if post["only"] else readers,
            **{key: post[key] for key in ("pinned", "pinged", "first_readers")},
        }

    def _displayed(self, markup):
        """Markup that is live disappears, as it does on screen."""
        if markup[4] == "#":
            return f"#{self.channels.get(markup[5], {}).get('name', 'deleted-channel')}"
        if markup[4]:
            return f"@{self.users.get(markup[5], {}).get('username', 'unknown-user')}"
        return (markup[1] or markup[2] or markup[3] or "").replace("\u200b", "")
