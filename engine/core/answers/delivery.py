"""Putting an inject in its recipient's hands, under the recipient's own count."""

from engine.core import notices
from engine.core.answers import cards, due
from engine.core.answers.exchanges import HAD, INJECT, SHARED, Exchange, exchanges
from engine.core.cards import card, line, said
from engine.core.dice import keyed
from engine.core.play import AnyPlay

OWN = "P"
"""Starts the number of an inject that one person has alone. The team's count would betray it."""


def _number(play: AnyPlay, exchange: Exchange, *, by_clock: bool = False) -> None:
    count = play.game.injects.answers.count_one(exchange.audience, by_clock=by_clock)
    exchange.number = f"{OWN * exchange.private}{count}"


def deliver(play: AnyPlay, exchange: Exchange, *, public: bool, by_clock: bool) -> None:
    """A `public` inject is in everyone's record already."""
    _number(play, exchange, by_clock=by_clock)
    name = f"had:{exchange.reference}:{exchange.audience}:{exchange.number}:{play.now}"
    exchange.token = keyed(play.game.dice.seed, name).hex()[:8]
    if exchange.due:
        due.await_answer(play, exchange, by_clock=by_clock)
    _show(play, exchange, INJECT, _as_posted(exchange), recorded=not public)
    if public:
        note = card(None, [said(play.game.called(exchange.side)), f" has that as inject {exchange.number}."])
        play.record(exchange.audience, note, HAD, exchange.as_recorded())


def _show(play: AnyPlay, exchange: Exchange, kind: str, data: dict[str, object], *, recorded: bool = True) -> None:
    content = cards.for_recipient(play, exchange)
    play.post(exchange.audience, content, kind, data, key=cards.key_for(exchange.token))
    facts = {**data, **exchange.as_recorded()}
    if recorded:
        play.record(exchange.audience, content, kind, facts)
    if exchange.private:
        # Control's review holds nothing that was recorded for one person.
        words = [play.table.who(exchange.person), f" alone has it, as inject {exchange.number}."]
        play.record(notices.CONTROL, card(None, words), HAD, facts)


def _as_posted(exchange: Exchange) -> dict[str, object]:
    return {"to": [exchange.side], "text": exchange.text, "title": exchange.title, "from": exchange.sender}


def _retire(play: AnyPlay, exchange: Exchange, why: str) -> None:
    """Its holder's own card stops asking."""
    title = cards.heading(exchange.title, exchange.sender, exchange.number)
    update = {"title": title, "fields": [], "footer": line(why), "tone": ""}
    play.amend(exchange.audience, cards.key_for(exchange.token), exchange.card.model_copy(update=update))


def share(play: AnyPlay, exchange: Exchange) -> None:
    _retire(play, exchange, "You have shared this with your team.")
    exchange.shared_by = play.table.name_of(play.me)
    _number(play, exchange)
    _show(play, exchange, SHARED, {**_as_posted(exchange), "shared_by": exchange.shared_by})
    if owed := play.game.injects.answers.owed_for(exchange.token):
        owed.person, owed.number = "", exchange.number


def pass_on(play: AnyPlay, new: str, *, old: str = "", role: str = "") -> None:
    """Give someone the unshared injects of their new role, or of the person whom they replace. It needs the events."""
    side = play.table.people[new].side
    for exchange in exchanges(play.records.events):
        theirs = exchange.role == role if role else exchange.person == old
        if theirs and exchange.private and exchange.side == side and exchange.person != new:
            _retire(play, exchange, "This has passed to someone else.")
            exchange.person, exchange.read_by = new, []
            _number(play, exchange)
            _show(play, exchange, INJECT, _as_posted(exchange))
            if owed := play.game.injects.answers.owed_for(exchange.token):
                owed.person, owed.number = new, exchange.number
