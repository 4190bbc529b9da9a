"""Slash commands, buttons and modals. Each is acknowledged within Slack's three seconds, and answered in private.

The acknowledgement waits for the commit when there is time, so that Slack itself reports a command cut off by a crash.
"""

import asyncio
from collections import deque
from functools import partial
from typing import Any

from pydantic import ValidationError

from bot.chat import answers, quoting
from bot.chat.answers import Result, Turned, Unfinished
from bot.chat.splitting import size
from bot.chat.tasks import Tasks, in_time
from bot.host.host import Host
from bot.host.messages import Answer, Origin
from bot.slack import errors, home, markup, modals
from bot.slack.files import download
from bot.slack.messages import note
from bot.slack.modals import Carried, Spot
from bot.slack.people import People
from bot.slack.replies import Replies
from bot.slack.web import Json, Web

REMEMBERED = 1_000
LONGEST_ERROR = 500
"""A longer refusal is easier to read as a message than under an input."""


class Interactions:
    def __init__(self, host: Host, web: Web, people: People, replies: Replies, errands: Tasks) -> None:
        self._host = host
        self._web = web
        self._people = people
        self._replies = replies
        self._errands = errands
        self._triggers: deque[str] = deque(maxlen=REMEMBERED)

    def _is_new(self, trigger: str) -> bool:
        """The host remembers only commands that changed a game. This keeps a question to one answer too."""
        if trigger and trigger in self._triggers:
            return False
        self._triggers.append(trigger)
        return True

    async def typed(self, body: Json) -> None:
        if not self._is_new(trigger := body.get("trigger_id", "")):
            return
        spot = Spot(channel=body.get("channel_id", ""), response_url=body.get("response_url", ""))

        async def carry_out() -> None:
            origin = await self._people.origin(body["user_id"], spot.channel, trigger, body.get("user_name", ""))
            act = partial(answers.typed, self._host, text=markup.as_meant(body.get("text", "")))
            result = await self._replies.attend(origin, spot, act)
            self._errands.start(self._show(origin, spot, result, trigger, wordless=False))

        await in_time(self._errands.start(carry_out()))

    async def pressed(self, body: Json) -> None:
        if not self._is_new(trigger := body.get("trigger_id", "")):
            return
        container, payload = body.get("container") or {}, (body.get("actions") or [{}])[0].get("value") or ""
        spot = Spot(
            channel=(body.get("channel") or {}).get("id") or container.get("channel_id", ""),
            thread=container.get("thread_ts") or (body.get("message") or {}).get("thread_ts", ""),
            response_url=body.get("response_url") or "",
            home=(body.get("view") or {}).get("type") == "home",
            private=bool(container.get("is_ephemeral")),
        )

        async def carry_out() -> None:
            origin = await self._origin(body, spot, trigger)
            if payload == home.REFRESH:
                self._errands.start(self._replies.show_home(origin))
                return
            result = await self._replies.attend(
                origin, spot, partial(answers.pressed, self._host.reception, payload=payload)
            )
            replace = spot.private and answers.is_final(payload)
            self._errands.start(self._show(origin, spot, result, trigger, wordless=not replace, replace=replace))

        await in_time(self._errands.start(carry_out()))

    async def quoted(self, body: Json) -> None:
        """A message's shortcut."""
        if not self._is_new(trigger := body.get("trigger_id", "")):
            return
        channel, message = (body.get("channel") or {}).get("id", ""), body.get("message") or {}
        spot = Spot(channel=channel, thread=message.get("thread_ts", ""), response_url=body.get("response_url") or "")

        async def carry_out() -> None:
            origin, text = await self._origin(body, spot, trigger), markup.as_meant(message.get("text") or "")
            result = await answers.guarded(quoting.form_for(self._host, origin, body.get("callback_id", ""), text))
            self._errands.start(self._show(origin, spot, result, trigger, wordless=False))

        await in_time(self._errands.start(carry_out()))

    async def opened_home(self, user: str) -> None:
        await self._replies.show_home(await self._people.origin(user, "", ""))

    async def submitted(self, body: Json) -> dict[str, Any]:
        """Returns the acknowledgement, which alone can keep the modal open."""
        view = body["view"]
        try:
            carried = Carried.model_validate_json(view.get("private_metadata") or "")
        except ValidationError:
            return {}
        (given, files), spot = modals.read(view), carried.spot

        async def hand_in() -> tuple[Origin, Result]:
            origin, fetch = await self._origin(body, spot, ""), partial(download, self._web, files)
            return origin, await self._replies.attend(
                origin,
                spot,
                lambda one: answers.hand_in(self._host.reception, one, carried.token, carried.end, given, fetch),
            )

        async def answer_later() -> None:
            origin, result = await asyncio.shield(task)
            await self._show(origin, spot, result, "", wordless=True)

        task = self._errands.start(hand_in())
        if await in_time(task) and (acknowledgement := _in_the_modal(view, spot, task.result()[1])):
            return acknowledgement
        self._errands.start(answer_later())
        return {}

    async def _origin(self, body: Json, spot: Spot, event: str) -> Origin:
        user = body["user"]
        return await self._people.origin(user["id"], spot.channel, event, user.get("username") or user.get("name", ""))

    async def _show(
        self, origin: Origin, spot: Spot, result: Result, trigger: str, *, wordless: bool, replace: bool = False
    ) -> None:
        """`wordless` lets an outcome that shows in a room go without a private word."""
        if isinstance(result, Unfinished):
            await self._replies.say(origin, spot, [note(*answers.pager(result, modals.SIZES))])
            return
        opened, start = (result.opened, result.start) if isinstance(result, Turned) else (result.form, 0)
        if opened and opened.form.fields and trigger:
            with errors.optional("open a form"):
                await self._web.views_open(trigger_id=trigger, view=modals.modal(opened, start, spot))
                return
        if isinstance(result, Turned):
            parts = [note(answers.TOO_SLOW)]
        elif result.replies:
            parts = await self._replies.parts(origin.person.user, spot, result.replies)
            replace |= spot.private and answers.is_in_place(result)
        else:
            parts = [] if wordless else [note(answers.said_of(result))]
        await self._replies.say(origin, spot, parts, replace=replace)


def _in_the_modal(view: Json, spot: Spot, result: Result) -> dict[str, Any] | None:
    """The acknowledgement that turns the page, or shows a refusal beside what was typed."""
    if isinstance(result, Unfinished):
        return {"response_action": "update", "view": modals.modal(result.opened, result.next_field, spot)}
    if not isinstance(result, Answer) or len(result.replies) != 1 or result.replies[0].notice.kind != "refusal":
        return None
    if result.carried_out:  # in part, and a form is carried out only once
        return None
    content = result.replies[0].notice.card
    words = "\n".join(map(markup.plain, content.lines))
    if result.form and result.form.form.fields:
        return {"response_action": "update", "view": modals.modal(result.form, 0, spot, words)}
    # Buttons other than the way back to this form ask something, such as which game is meant.
    asks = any(not button.form for button in content.buttons)
    if asks or not 0 < size(words) <= LONGEST_ERROR or not (key := modals.blamed(view, words)):
        return None
    return {"response_action": "errors", "errors": {key: words}}
