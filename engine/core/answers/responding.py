"""A team's verbs for an inject: answer it, or share one that came to one person alone."""

from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.answers import cards, delivery, due
from engine.core.answers.exchanges import BY_BUTTON, RESPONSE, SHARED, Exchange, Response, exchanges
from engine.core.cards import Button, Remediable, card, clipped, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.receipts import sendings
from engine.core.limits import LONGEST_MENU
from engine.core.needs import OWN_INJECTS, UNSHARED_INJECTS
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Hints, Verb

MOST_ANSWERS = 5
Number = Annotated[
    str,
    Arg(
        "Inject",
        "The number on its card. By default, the latest.",
        kind="word",
        bare=True,
        length=20,
        looks_like=r"[#p]?[0-9]{1,5}[:.,]?|\*\w+",
    ),
]


def had_by_actor(play: AnyPlay) -> list[Exchange]:
    """In the order in which they came to this person."""
    mine = [exchange for exchange in exchanges(play.records.events) if exchange.is_for(play.actor)]
    came = {
        event.data["token"]: place
        for place, event in enumerate(play.records.events)
        if "sent_at" in event.data and not event.undone
    }
    return sorted(mine, key=lambda exchange: came[exchange.token])


def bare(word: str) -> str:
    return word.lstrip("#").rstrip(":.,;")


def named(play: AnyPlay, mine: Sequence[Exchange], word: str) -> Exchange | None:
    word = bare(word)
    for exchange in reversed(mine):
        own = exchange.own_number if exchange.shared_by and exchange.person == play.me else ""
        if word in (
            "",
            exchange.number.lower(),
            own.lower(),
            BY_BUTTON + exchange.token,
            BY_BUTTON + exchange.reference,
        ):
            return exchange
    return None


def _menu(mine: Sequence[Exchange]) -> Hints:
    choices = [
        Choice(value=one.number.lower(), label=f"{one.number}: {one.gist}") for one in reversed(mine[-LONGEST_MENU:])
    ]
    return Hints(choices={"inject": choices}, values={"inject": [choices[0].value]})


class Respond(Verb):
    """Answer an inject for your team: what you do, and whom you tell. Only your team and control read it.

    The number is the one on the inject's card. Responding again adds to the answer.
    """

    verb = "respond"
    heading = "Respond to an inject"
    menu_group = "story"
    needs = (OWN_INJECTS,)
    inject: Number = ""
    text: Annotated[str, Arg("Your answer", "What you do, and whom you tell.", kind="long", bare=True)]

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        had = play.game.injects.answers.had
        return notices.side(play.actor.side or "") in had or notices.person(play.actor.person or "") in had

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        word = "".join(given.get("inject", ())).strip().lower()
        exchange = _find(play, word, "")
        return Hints(title=f"Respond to {exchange.number}: {exchange.gist}") if word else _menu(had_by_actor(play))

    def apply(self, play: AnyPlay) -> None:
        exchange, answers = _find(play, self.inject, self.text), play.game.injects.answers
        if len(exchange.responses) >= MOST_ANSWERS:
            raise Refusal(f"An inject can have {MOST_ANSWERS} answers. Tell control the rest in your room.")
        if any(earlier.text == self.text for earlier in exchange.responses):
            raise Refusal(f"That is the answer to inject {exchange.number} already.")
        _retire_earlier_cards(play, exchange)
        late = exchange.overdue and not exchange.responses
        after = round(play.clock.game_time(play.now) - exchange.clock)
        response = Response(play.table.name_of(play.me), self.text, play.now, after, late)
        exchange.responses.append(response)
        exchange.mark = exchange.comment = ""
        answers.settle(exchange.token)
        if exchange.expected and exchange.token not in answers.unmarked:
            answers.unmarked.append(exchange.token)
        if exchange.key:
            answers.note_fate(exchange.key, exchange.side, fate_of(exchange))
        self._tell(play, exchange, response)

    def _tell(self, play: AnyPlay, exchange: Exchange, response: Response) -> None:
        data = {"inject": exchange.number, "text": self.text, "after": response.after, "late": response.late}
        entry = card(None, [play.table.who(play.me), f" answered inject {exchange.number}: ", said(self.text)])
        about = {"token": exchange.token, "id": exchange.reference, "side": exchange.side, "name": response.name}
        for audience in [exchange.audience, *([notices.CONTROL] if exchange.private else [])]:
            play.record(audience, entry, RESPONSE, {**data, **about})
        exchange.subject = play.events[-1]
        content = cards.for_recipient(play, exchange)
        play.post(exchange.audience, content, RESPONSE, data, key=cards.key_for(exchange.token))
        cards.show_control(play, exchange, "to-mark")
        events = [*play.records.events, *play.events]
        for sending in sendings(events):
            if exchange.token in sending.event.data.get("tokens", ()):
                play.amend(notices.CONTROL, sending.event.data["key"], sending.for_control(play, exchanges(events)))
        play.reply(f"Control has your answer to inject {exchange.number}.", "saved")


def fate_of(exchange: Exchange) -> list[str]:
    """The words that a later inject's condition can test."""
    late = ["late"] if exchange.responses and exchange.responses[0].late else []
    # A team that control marks as having done it, or part of it, has answered aloud.
    answered = exchange.responses or exchange.mark in ("met", "partly-met")
    return ["answered" if answered else "unanswered", *late, *filter(None, [exchange.mark])]


def _retire_earlier_cards(play: AnyPlay, exchange: Exchange) -> None:
    """Each answer is news for control, so its card moves to the foot of the room."""
    if exchange.overdue and not exchange.responses:
        play.spend(exchange.audience, due.overdue_key(exchange.token))
    if exchange.overdue or exchange.responses or exchange.mark:
        play.spend(notices.CONTROL, cards.control_key(exchange.token))


def _find(play: AnyPlay, word: str, text: str) -> Exchange:
    mine = had_by_actor(play)
    if exchange := named(play, mine, word):
        return exchange
    if not mine:
        raise Refusal("Your team has had no inject to answer yet.")
    if word.startswith(BY_BUTTON):
        raise Remediable(
            "That inject is not yours to answer.", [Button(label="Respond to an inject", command="respond")]
        )
    latest = listed(exchange.number for exchange in mine[-5:])
    lead_in = f" If your answer starts with that number, type: respond {mine[-1].number} {clipped(f'{word} {text}')}"
    raise Refusal(f"You have had no inject {word.upper()}. Your latest: {latest}.{lead_in if text else ''}")


class Share(Verb):
    """Show your team an inject that came to you alone, with any answer that you gave. Anyone there can then respond."""

    verb = "share"
    heading = "Share an inject"
    menu_group = "story"
    needs = (
        OWN_INJECTS,
        UNSHARED_INJECTS,
    )
    inject: Number = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return notices.person(play.actor.person or "") in play.game.injects.answers.had

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        private = [exchange for exchange in had_by_actor(play) if exchange.private]
        return _menu(private) if private else Hints()

    def apply(self, play: AnyPlay) -> None:
        private = [exchange for exchange in had_by_actor(play) if exchange.private]
        exchange = named(play, private, self.inject)
        if exchange is None:
            yours = f" You can share {listed((one.number for one in private[-5:]), 'or')}." if private else ""
            raise Refusal(f"You have no {'such ' if self.inject else ''}inject that your team lacks.{yours}")
        delivery.share(play, exchange)
        play.reply([f"Your team has it as inject {exchange.number}, in ", play.table.where(exchange.side), "."], SHARED)
