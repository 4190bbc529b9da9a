"""What people do in the local Slack, and what they see."""

import re
import secrets
import time

from tests.platforms.slack import limits
from tests.platforms.slack.api import Api
from tests.platforms.slack.limits import Refused
from tests.platforms.slack.state import BOT, MANIFEST, TEAM
from tests.platforms.stand_in import content_of

_KINDS = {"plain": "text", "static": "menu", "users": "people", "file": "files", "radio": "menu", "checkboxes": "menu"}


def _kind(element):
    return _KINDS[element["type"].removeprefix("multi_").partition("_")[0]]


def _as_sent(text):
    """Slack escapes what is typed, and wraps addresses. A mention, given as `<@ID>`, stays one."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"https?://[^\s\"]+", r"<\g<0>>", re.sub(r"&lt;(@U\d+)&gt;", r"<\1>", escaped))


class LocalSlack(Api):
    """An action returns whether the bot acknowledged it in time."""

    def mention(self, user):
        return f"<@{self.user_id(user)}>"

    def _place(self, name):
        return {channel["name"]: channel for channel in self.channels.values()}[name]

    # Acting

    def _handles(self, name, channel=None, message=None):
        """The trigger, and the `response_url` if there is a channel to respond in."""
        trigger, key = secrets.token_hex(8), secrets.token_hex(8)
        self.triggers[trigger] = name, time.monotonic()
        if channel is None:
            return {"trigger_id": trigger}
        assert name in self._readers(channel), f"{name} cannot see that channel"
        user = self.user_id(name)
        self.response_urls[key] = {
            "user": user,
            "channel": channel,
            "message": message,
            "uses": 0,
            "at": time.monotonic(),
        }
        return {"trigger_id": trigger, "response_url": f"{self.url}/respond/{key}"}

    async def _interact(self, kind, name, payload):
        actor = {"user": {"id": self.user_id(name), "username": name, "team_id": TEAM}, "team": {"id": TEAM}}
        return await self._deliver("interactive", {"type": kind, **actor, **payload})

    async def command(self, user, text, place="general", files=(), root="wc"):
        assert not files, "a slash command cannot carry a file"
        declared = {command["command"]: command for command in MANIFEST["features"]["slash_commands"]}[f"/{root}"]
        whom = "<@{0}|{1}>" if declared.get("should_escape") else "@{1}"
        text = re.sub(r"<@(\w+)>", lambda found: whom.format(found[1], self._name(found[1])), _as_sent(text))
        channel = self._dm_channel(self.user_id(user)) if place == "dm" else self._place(place)
        payload = {"command": f"/{root}", "text": text, "team_id": TEAM, "channel_id": channel["id"]}
        payload |= {"user_id": self.user_id(user), "user_name": user, **self._handles(user, channel)}
        return await self._deliver("slash_commands", payload) is not None

    async def dm(self, user, text, files=(), raw=False):
        """With `raw`, the text is already as Slack would send it."""
        channel, made = self._dm_channel(self.user_id(user)), [self._add_file(n, content_of(data)) for n, data in files]
        post = self._post(channel, self.user_id(user), {"text": text if raw else _as_sent(text)})
        post |= {"files": made, "subtype": "file_share"} if made else {}
        await self._event({**self._public(post), "channel": channel["id"], "channel_type": "im"})

    async def press(self, user, label, message=None):
        """The newest such button that the user can see, unless a message's id is given."""
        post = self.posts[self._with_button(user, label, message)]
        channel, private = self.channels[post["_"]["channel"]], bool(post["_"]["only"])
        container = {"type": "message", "message_ts": post["ts"], "channel_id": channel["id"], "is_ephemeral": private}
        payload = {"container": container, "channel": {"id": channel["id"]}, **self._handles(user, channel, post)}
        return await self._press(user, post, label, payload | ({} if private else {"message": self._public(post)}))

    async def _press(self, user, holder, label, payload):
        button = [button for button in limits.buttons_of(holder) if button["text"]["text"] == label][-1]
        return await self._interact("block_actions", user, {**payload, "actions": [button]}) is not None

    async def shortcut(self, user, label, place, text):
        """Someone has said this in a channel, and the user picks an app's shortcut from that message's menu."""
        declared = {one["name"]: one for one in MANIFEST["features"]["shortcuts"] if one["type"] == "message"}[label]
        post = self._post(channel := self._place(place), self.user_id(user), {"text": _as_sent(text)})
        payload = {"callback_id": declared["callback_id"], "channel": {"id": channel["id"]}}
        payload |= {"message": self._public(post), **self._handles(user, channel)}
        return await self._interact("message_action", user, payload) is not None

    async def open_home(self, user):
        await self._event({"type": "app_home_opened", "user": self.user_id(user), "tab": "home"})

    def home(self, user):
        return self._words(self.homes[user])

    async def press_at_home(self, user, label):
        payload = {"container": {"type": "view"}, "view": self.homes[user], **self._handles(user)}
        return await self._press(user, self.homes[user], label, payload)

    def _elements(self, user):
        blocks = self.forms[user]["view"]["blocks"]
        return {block["block_id"]: block for block in blocks if block["type"] == "input"}

    def form(self, user):
        """The user's open form, if any: its `title`, `errors`, and each input's `kind`, `label`, `options`, `value`."""
        if user not in self.forms:
            return None
        form, inputs = self.forms[user], {}
        for key, block in self._elements(user).items():
            element, kind = block["element"], _kind(block["element"])
            start = [
                one["value"] if kind == "menu" else self._name(one) if kind == "people" else one
                for one in limits.initial(element)
            ]
            options = {option["value"]: option["text"]["text"] for option in element.get("options", ())}
            inputs[key] = {"kind": kind, "label": block["label"]["text"], "options": options}
            inputs[key]["ticked"] = element["type"] in limits.TICKED
            inputs[key]["value"] = form["held"].get(key, start)
        return {"title": form["view"]["title"]["text"], "inputs": inputs, "errors": form["errors"]} | self._words(
            form["view"]
        )

    async def submit(self, user, values, files=()):
        """`values` has a list for each input to change: lines of text, options' values, or people's names."""
        inputs, blocks, form = self.form(user)["inputs"], self._elements(user), self.forms[user]
        assert set(values) <= set(inputs), f"the form has only {list(inputs)}"
        form["held"] |= values
        made = [self._described(self._add_file(name, content_of(data))) for name, data in files]
        state = {}
        for key, block in blocks.items():
            given = made if inputs[key]["kind"] == "files" else values.get(key, inputs[key]["value"])
            assert given or block.get("optional"), f"{key} is required"
            element = block["element"]
            state[key] = {element["action_id"]: {"type": element["type"], **self._filled(element, given)}}
        view = {**form["view"], "id": "V1", "state": {"values": state}}
        answer = await self._interact("view_submission", user, {"view": view, **self._handles(user)})
        if answer is not None:
            self._acknowledged(user, answer, blocks)
        return answer is not None

    def _acknowledged(self, user, answer, blocks):
        try:
            match answer.get("response_action"):
                case "errors":
                    limits.require(answer["errors"] and set(answer["errors"]) <= set(blocks), "errors on no input")
                    self.forms[user]["errors"] = answer["errors"]
                case "update":
                    limits.check_view(answer["view"])
                    self.forms[user] = {"view": answer["view"], "held": {}, "errors": {}}
                case _:
                    self.forms.pop(user, None)
        except Refused as refused:
            self.violations.append(f"view_submission: {refused.why}")

    def _filled(self, element, given):
        """What Slack's client would let through."""
        kind, many = _kind(element), element["type"].startswith(("multi_", "checkboxes"))
        if kind == "files":
            return {"files": given}
        if kind == "text":
            text = "\n".join(given)
            assert len(text) <= element.get("max_length", 3000) and (element.get("multiline") or "\n" not in text)
            return {"value": text or None}
        assert many or len(given) <= 1
        options = {option["value"]: option for option in element.get("options", ())}
        picked = [options[one] if kind == "menu" else self.user_id(one) for one in given]
        name = "selected_option" if kind == "menu" else "selected_user"
        return {f"{name}s": picked} if many else {name: picked[0] if picked else None}

    # Meddling

    def close_dms(self, user, closed=True):
        (self.closed_dms.add if closed else self.closed_dms.discard)(user)

    def allow_uploads(self, allowed=True):
        self.uploads_allowed = allowed

    def add_crowd(self, count):
        for number in range(count):
            user = {"id": self._id("U"), "name": f"member{number}", "team_id": TEAM, "profile": {}}
            self.users[user["id"]] = user

    def make_public(self, name):
        self._place(name)["is_private"] = False

    def add_channel(self, name, *members):
        """A private one that the bot is not in."""
        self._add_channel(name, True, self.user_id(members[0]))["members"] += map(self.user_id, members[1:])

    def chatter(self, user, place):
        """A message that raises no event."""
        self._post(self._place(place), self.user_id(user), {"text": "Chatter"})

    async def bring_in(self, user, place):
        channel = self._place(place)
        channel["members"].append(self.user_id(user))
        await self._event({"type": "member_joined_channel", "channel": channel["id"], "user": self.user_id(user)})

    def leave(self, user, place):
        self._place(place)["members"].remove(self.user_id(user))

    def archive_channel(self, name):
        self._place(name)["is_archived"] = True

    async def delete_channel(self, name):
        del self.channels[self._place(name)["id"]]

    def delete_message(self, message):
        del self.posts[message]

    # Looking

    def rooms(self):
        """The unarchived channels that the bot made, oldest first."""
        made = [one for one in self.channels.values() if one["creator"] == BOT and not one["is_im"]]
        return [{"name": one["name"], "readers": self._readers(one)} for one in made if not one["is_archived"]]

    def messages(self):
        posts = [post for post in self.posts.values() if post["user"] == BOT and post["_"]["channel"] in self.channels]
        readers = {key: self._readers(channel) for key, channel in self.channels.items()}
        return [self._shown(post, readers[post["_"]["channel"]]) for post in posts]

    def _words(self, holder):
        text = "\n".join(limits.displayed(text, self._name) for text in limits.texts_of(holder, folded=True))
        return {"text": text, "buttons": [button["text"]["text"] for button in limits.buttons_of(holder)]}

    def _shown(self, post, readers):
        hidden, files = post["_"], [self.files[made] for made in post.get("files", ()) if made in self.files]
        if hidden.get("read", (None,))[0] is not (content := post.get("blocks", post)):
            hidden["read"] = content, self._words(post)
        parent = self.posts.get(post.get("thread_ts"))
        return {
            "id": post["ts"],
            "place": f"only:{self._name(hidden['only'])}" if hidden["only"] else self._name(hidden["channel"]),
            "thread": self._words(parent)["text"] if parent else "",
            **hidden["read"][1],
            "files": [file["name"] for file in files],
            "alts": [file["alt_txt"] for file in files],
            "readers": hidden["first_readers"] if hidden["only"] else readers,
            **{key: hidden[key] for key in ("pinned", "pinged", "first_readers")},
        }
