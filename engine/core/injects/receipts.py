"""Who has acknowledged each inject. It is read from the record, so an undo loses none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from engine.core import notices
from engine.core.cards import CardField, Line, card, joined, said
from engine.core.fields import Arg
from engine.core.injects.sending import SENT
from engine.core.notices import Event
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import ALWAYS, PLAYERS, Verb

ACKNOWLEDGED = "acknowledged"


@dataclass
class Sending:
    event: Event
    """Control's record of it."""
    readers: dict[str, list[str]]
    """Each side that got it, with the ids of those who have acknowledged it."""

    def receipts(self, play: AnyPlay) -> Line:
        return joined(
            ([f"{side.upper()}: ", play.table.who(*people) or "not yet"] for side, people in self.readers.items()), "; "
        )


def sendings(events: Sequence[Event]) -> list[Sending]:
    """Every inject that has gone and stands, oldest first."""
    found: list[Sending] = []
    by_reference: dict[str, list[Sending]] = {}
    for event in events:
        if event.kind == SENT and not event.undone:
            found.append(Sending(event, {side: [] for side in event.data["to"]}))
            by_reference.setdefault(event.data["id"], []).append(found[-1])
        elif event.kind == ACKNOWLEDGED and event.actor:
            for sending in by_reference.get(event.data["id"], ()):
                people = sending.readers.get(event.data["side"])
                if people is not None and event.actor not in people:
                    people.append(event.actor)
    return found


class Acknowledge(Verb):
    """Tell control that you have read an inject. Typed alone, it covers every inject that your side has had."""

    verb = "acknowledge"
    aliases = ("ack",)
    heading = "Acknowledge injects"
    menu_group = "story"
    who = PLAYERS
    stages = ALWAYS
    undoable = False
    needs = ("events",)
    inject: Annotated[str, Arg("Inject", "Its button fills this in.", kind="word", bare=True, in_form=False)] = ""

    def apply(self, play: AnyPlay) -> None:
        side = play.actor.side or ""
        ours = [
            sending
            for sending in sendings(play.records.events)
            if side in sending.readers and self.inject in ("", sending.event.data["id"])
        ]
        if not ours:
            raise Refusal(f"Your side has had no {'such ' if self.inject else ''}inject.")
        unread = [sending for sending in ours if play.me not in sending.readers[side]]
        if not unread:
            raise Refusal("You have acknowledged that already.")
        name = play.table.name_of(play.me)
        for reference in dict.fromkeys(sending.event.data["id"] for sending in unread):
            note = card(None, [said(name), " acknowledged an inject."])
            play.record(notices.side(side), note, ACKNOWLEDGED, {"id": reference, "side": side, "name": name})
        for sending in unread:
            sending.readers[side].append(play.me)
            copy = sending.event.card
            fields = [*copy.fields, CardField(name="Acknowledged", value=sending.receipts(play))]
            edit = copy.model_copy(update={"fields": fields})
            play.post(notices.CONTROL, edit, ACKNOWLEDGED, key=sending.event.data["key"])
        play.reply(f"Control knows that you have read {'it' if len(unread) == 1 else counted(len(unread), 'inject')}.")
