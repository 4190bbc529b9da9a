"""Who has acknowledged each inject, or answered it. It is read from the record, so an undo loses none."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from engine.core import notices
from engine.core.answers import cards
from engine.core.answers.exchanges import ACKNOWLEDGED as ACKNOWLEDGED
from engine.core.answers.exchanges import RESPONSE, SENT, Exchange, exchanges
from engine.core.cards import Card, CardField, Line, card, joined, said
from engine.core.evaluation.subjects import note_button
from engine.core.fields import Arg
from engine.core.needs import UNREAD_INJECTS
from engine.core.notices import Event
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, counted
from engine.core.verbs import ALWAYS, PLAYERS, Verb


@dataclass
class Sending:
    event: Event
    """Control's record of it."""
    readers: dict[str, list[str]]
    """Each side that got it, with the ids of those who have acknowledged it."""

    def is_among(self, tokens: Collection[str] | None) -> bool:
        """Whether one of these is a copy of it. Release 0.1.0 named no copies, and sent only to whole sides."""
        own = self.event.data.get("tokens")
        return own is None or tokens is None or any(token in tokens for token in own)

    def receipts(self, play: AnyPlay) -> Line:
        read = self.readers.items()
        return joined(
            ([said(play.game.called(side)), ": ", play.table.who(*who) or "not yet"] for side, who in read), "; "
        )

    def _silent(self, play: AnyPlay, copies: Iterable[Exchange]) -> list[str]:
        """Those who had it, and have neither acknowledged nor answered it."""
        tokens = self.event.data.get("tokens", ())
        had = [one for one in copies if one.token in tokens]
        people = [who for one in had for who in ([one.person] if one.private else play.table.team(one.side))]
        done = {who for readers in self.readers.values() for who in readers}
        return [who for who in dict.fromkeys(people) if who not in done and not play.table.people[who].is_computer]

    def for_control(self, play: AnyPlay, copies: Iterable[Exchange]) -> Card:
        """Control's copy, which says who has yet to acknowledge it. Its recipients' are among `copies`."""
        copy = self.event.card
        fields = [*copy.fields, CardField(name="Acknowledged", value=self.receipts(play))]
        if silent := self._silent(play, copies):
            fields.append(CardField(name="Not yet", value=play.table.who(*silent)))
        return copy.model_copy(update={"fields": fields, "buttons": [note_button(self.event)]})


class Tally(NamedTuple):
    sent: int
    challenges: Counter[str]
    """By side."""


TALLY = Need[Tally]("tally")
"""Of all that have gone, where the events at hand are only the latest."""


def tally_of(play: AnyPlay, gone: Sequence[Sending]) -> Tally:
    at_hand = Tally(len(gone), Counter(side for sending in gone for side in sending.event.data["challenges"]))
    return play.records.get(TALLY) or at_hand


def sendings(events: Sequence[Event]) -> list[Sending]:
    """Every inject that has gone and stands, oldest first."""
    found: list[Sending] = []
    by_reference: dict[str, list[Sending]] = {}
    for event in events:
        if event.kind == SENT and not event.undone:
            found.append(Sending(event, {side: [] for side in event.data["to"]}))
            by_reference.setdefault(event.data["id"], []).append(found[-1])
        elif event.actor and (event.kind == ACKNOWLEDGED or (event.kind == RESPONSE and not event.undone)):
            tokens = [event.data["token"]] if event.kind == RESPONSE else event.data.get("tokens")
            for sending in by_reference.get(event.data["id"], ()):
                people = sending.readers.get(event.data["side"])
                if people is not None and event.actor not in people and sending.is_among(tokens):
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
    needs = (UNREAD_INJECTS,)
    inject: Annotated[str, Arg("Inject", "Its button fills this in.", kind="word", bare=True, in_form=False)] = ""

    def apply(self, play: AnyPlay) -> None:
        side = play.actor.side or ""
        copies = {one.token: one for one in exchanges(play.records.events)}
        mine = {token: one for token, one in copies.items() if one.is_for(play.actor)}
        ours = [
            sending
            for sending in sendings(play.records.events)
            if side in sending.readers and self.inject in ("", sending.event.data["id"]) and sending.is_among(mine)
        ]
        if not ours:
            raise Refusal(f"Your side has had no {'such ' if self.inject else ''}inject.")
        unread = [sending for sending in ours if play.me not in sending.readers[side]]
        if not unread:
            raise Refusal("You have acknowledged that already.")
        name = play.table.name_of(play.me)
        for sending in unread:
            read = [mine[token] for token in sending.event.data.get("tokens", ()) if token in mine]
            data = {"id": sending.event.data["id"], "side": side, "name": name, "tokens": [one.token for one in read]}
            note = card(None, [said(name), " acknowledged an inject."])
            play.record(read[0].audience if read else notices.side(side), note, ACKNOWLEDGED, data)
            for exchange in read:
                exchange.read_by.append(name)
                play.amend(exchange.audience, cards.key_for(exchange.token), cards.for_recipient(play, exchange))
            sending.readers[side].append(play.me)
            had = [copies[token] for token in sending.event.data.get("tokens", ()) if token in copies]
            play.post(notices.CONTROL, sending.for_control(play, had), ACKNOWLEDGED, key=sending.event.data["key"])
        play.reply(f"Control knows that you have read {'it' if len(unread) == 1 else counted(len(unread), 'inject')}.")
