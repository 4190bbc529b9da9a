"""What a seat's page posts, turned into a command and its answer."""

import asyncio
import weakref
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, Field

from bot.files.uploads import Upload
from bot.host.host import Host
from bot.host.messages import STASHED, Answer, press_payload, read_press
from bot.host.platform import Parcel
from bot.host.progress import Progress
from bot.web import qr_codes, wire
from bot.web.founding import is_refused
from bot.web.rehearsal import Rehearsals
from bot.web.seats import Seat, is_rehearsal, origin_of
from bot.web.verbs import INVITATION
from bot.web.wire import Json
from engine.core.cards import Button, card
from engine.core.fields import Values
from engine.core.machine import verbs_of
from engine.core.parser import split_verb
from engine.core.people import Person
from engine.core.refusal import Refusal


class Order(BaseModel):
    do: Literal["type", "say", "press", "ask", "open", "submit", "switch", "skip", "stand-in", "again"]
    text: str = ""
    """What was typed or said, a button's payload, a form's verb or token, a person's id, or the moment to skip."""
    values: Values = {}
    room: str = ""
    event: str = Field(default="", pattern=r"^[0-9a-f]{0,64}$")
    """The same on every try, so that an order sent twice is carried out once."""
    by_hand: bool = False
    """The page sent it for a person, who is asked before a typed command ends the game. A program is not."""


def refusal(seat: Seat, words: str) -> Json:
    return {"replies": [{"kind": "refusal", "card": wire.card(seat, card(None, words, tone="warning"))}], "form": None}


def is_bulky(answer: Answer) -> bool:
    """Whether its files are too large to encode on the event loop."""
    return sum(len(file.data) for parcel in answer.replies for file in parcel.files) > 2**20


def _beside_its_form(parcel: Parcel) -> Parcel:
    """A refused form is still open on the page, so it needs no way back and no copy of what it holds."""
    content = parcel.notice.card
    if [button.form for button in content.buttons if button.command.startswith(STASHED)] != [True]:
        return parcel
    remedies = [button for button in content.buttons if not button.command.startswith(STASHED)]
    bare = content.model_copy(update={"fields": [], "buttons": remedies})
    return replace(parcel, notice=parcel.notice.model_copy(update={"card": bare}))


class Orders:
    def __init__(self, host: Host, rehearsals: Rehearsals) -> None:
        self._reception = host.reception
        self._catalogue = host.catalogue
        self._rehearsals = rehearsals
        self._under_way: weakref.WeakValueDictionary[tuple[str, str], Progress] = weakref.WeakValueDictionary()

    def progress(self, seat: Seat, event: str) -> Json | None:
        """A reply that says how far this seat's order has come, if it is still under way and has anything to say."""
        progress = self._under_way.get((seat.path, event))
        if progress is None or not progress.words:
            return None
        return {"kind": "progress", "card": wire.card(seat, card(None, progress.words))}

    async def carry_out(self, seat: Seat, person: Person, order: Order, uploads: Sequence[Upload]) -> Answer:
        origin = origin_of(seat.table, person, order.room, order.event, program=not order.by_hand)
        origin = replace(origin, progress=self._under_way.setdefault((seat.path, order.event), Progress()))
        match order.do:
            case "type":
                if split_verb(order.text)[0] == "new":
                    raise Refusal("Games are made on the first page, by whoever has the operator's link.")
                answer = await self._reception.typed(origin, order.text, uploads)
            case "say":
                # Never a fallback to another room: the words were meant for this one.
                if not origin.room:
                    raise Refusal("You cannot speak in that room. Pick one of yours, and send it again.")
                text = order.text.strip() or ", ".join(upload.name for upload in uploads)
                answer = await self._reception.filled(origin, "say", {"text": [text]}, uploads)
            case "press":
                if read_press(order.text)[0] != seat.table.id:
                    raise Refusal("That button belongs to another game. Use the buttons on a newer card.")
                answer = await self._reception.pressed(origin, order.text)
            case "ask":
                # One of the page's own buttons, which asks first where a typed command would not.
                payload = press_payload(seat.table.id, Button(label="", command=order.text))
                answer = await self._reception.pressed(origin, payload)
            case "open":
                answer = await self._reception.opened(origin, order.text, order.values)
            case "submit":
                answer = await self._reception.submitted(origin, order.text, order.values, uploads)
            case _:
                answer = await self._rehearse(seat, person, order)
        if is_rehearsal(seat.table) and any(parcel.notice.kind == "link" for parcel in answer.replies):
            raise Refusal("A rehearsal cannot be linked to a server or workspace. Make a real game for that.")
        return answer

    async def _rehearse(self, seat: Seat, person: Person, order: Order) -> Answer:
        if not is_rehearsal(seat.table):
            raise Refusal("That is only for a rehearsal. In a real game you keep your seat, and the lead moves on.")
        if order.do == "skip":
            return await self._rehearsals.skip(seat.table, order.text)
        if order.do == "switch":
            await self._rehearsals.switch(seat.table, order.text)
        elif order.do == "again":
            await self._rehearsals.again(seat.table)
        else:
            await self._rehearsals.play_for(seat.table, person, order.text)
        return Answer()

    def _reads_as_a_command(self, seat: Seat, text: str) -> bool:
        rules, verb = self._catalogue.rules(seat.table.game.rules), split_verb(text)[0]
        return any(verb == own.verb for own in rules.verbs) or rules.verb_for(text) is not None

    def _only_asks(self, seat: Seat, order: Order) -> bool:
        """Whether the answer is all that the order was for, so that the page must bring it into view."""
        text = read_press(order.text)[1].command if order.do == "press" else order.text
        word, verbs = split_verb(text)[0], verbs_of(self._catalogue.rules(seat.table.game.rules))
        return any(verb.question and word in (verb.verb, *verb.aliases) for verb in verbs)

    async def shown(self, seat: Seat, person: Person, order: Order, answer: Answer) -> Json:
        form = None
        if answer.form:
            rehearsing = is_rehearsal(seat.table)
            example = await self._rehearsals.example(seat.table, person, answer.form.form) if rehearsing else {}
            form = {"token": answer.form.token, "example": example, **answer.form.form.model_dump()}
        in_its_form = order.by_hand and order.do == "submit"
        drawn = (wire.reply(seat, _beside_its_form(parcel) if in_its_form else parcel) for parcel in answer.replies)
        replies = await asyncio.to_thread(list, drawn) if is_bulky(answer) else list(drawn)
        for shown, parcel in zip(replies, answer.replies, strict=True):
            if parcel.notice.kind == INVITATION:
                shown["invitation"] = await asyncio.to_thread(qr_codes.invitation, parcel.notice)
        if order.do == "say" and not is_refused(answer) and self._reads_as_a_command(seat, order.text):
            # Or someone who forgets the slash would believe that their orders are in.
            words = "That was sent as chat, so the game did nothing. A command starts with a slash."
            replies.append({"kind": "only-chat", "card": wire.card(seat, card(None, words, tone="warning"))})
        return {"replies": replies, "form": form, "asked": self._only_asks(seat, order)}
