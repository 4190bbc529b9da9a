"""Control holds an answer against the expected action. Teams are not told the mark."""

from collections.abc import Sequence
from typing import Annotated, Literal

from engine.core import notices
from engine.core.answers import cards
from engine.core.answers.exchanges import BY_BUTTON, MARKED, MARKS, Exchange, exchanges
from engine.core.answers.responding import fate_of
from engine.core.cards import Button, Line, Remediable, bold, card, clipped, line, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.listed import InjectList
from engine.core.injects.recipients import recipients
from engine.core.limits import LONGEST_MENU
from engine.core.needs import INJECTS_TO_MARK
from engine.core.notices import Event
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.verbs import STAFF, Hints, Verb

CARDS_AT_ONCE = 5
_NO_MARK = r"(?!(?:met|partly|not)\b)\S+"


def markable(play: AnyPlay, events: Sequence[Event]) -> list[Exchange]:
    """Each under the id that control's list gives it now."""
    listed_now = InjectList.of(play.injects).by_key
    found = [exchange for exchange in exchanges(events) if exchange.token]
    for exchange in found:
        exchange.id = listed_now[exchange.key].id if exchange.key in listed_now else exchange.id
    return found


def wants_a_mark(exchange: Exchange) -> bool:
    return not exchange.mark and bool(exchange.expected) and bool(exchange.responses or exchange.overdue)


def _label(play: AnyPlay, exchange: Exchange) -> str:
    facts = (exchange.id, play.game.called(exchange.side), exchange.standing, exchange.gist)
    return clipped(" · ".join(filter(None, facts)), 75)


class MarkInject(Verb):
    """Mark what a team did about an inject: met, partly met or not met. The team is not told.

    With no id, it means the latest answer that has no mark. A team that answered aloud can be marked too.
    """

    verb = "inject-mark"
    heading = "Mark an answer"
    menu_group = "story"
    who = STAFF
    stages = ("running", "over")
    needs = (INJECTS_TO_MARK,)
    id: Annotated[
        str,
        Arg(
            "Inject",
            "Its id in the list.",
            kind="word",
            bare=True,
            length=40,
            looks_like=_NO_MARK,
        ),
    ] = ""
    mark: Annotated[Literal["met", "partly-met", "not-met"], Arg("Mark", bare=True, phrase="(?:partly|not) met")]
    comment: Annotated[str, Arg("Comment", "For the report.", kind="long", bare=True)] = ""
    side: Annotated[str, Arg("Team", "If several had the inject.", kind="word", length=200, in_form=False)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(play.game.injects.answers.had)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        marks = {"mark": [Choice(value=mark, label=words.capitalize()) for mark, words in MARKS.items()]}
        word, side = ("".join(given.get(name, ())).strip().lower() for name in ("id", "side"))
        if word:
            exchange = _find(play, word, side)
            return Hints(
                marks, values={"mark": [exchange.mark] if exchange.mark else [], "comment": [exchange.comment]}
            )
        recent = sorted(
            markable(play, play.records.events), key=lambda one: (wants_a_mark(one), one.sent_at), reverse=True
        )[:LONGEST_MENU]
        if not recent:
            raise Refusal("No inject has been sent yet, so there is nothing to mark.")
        return Hints({**marks, "id": [Choice(value=BY_BUTTON + one.token, label=_label(play, one)) for one in recent]})

    def apply(self, play: AnyPlay) -> None:
        exchange, answers = _find(play, self.id, self.side), play.game.injects.answers
        comment = self.comment if "comment" in self.model_fields_set else exchange.comment
        if (exchange.mark, exchange.comment) == (self.mark, comment):
            raise Refusal(f"That is marked {MARKS[self.mark]} already.")
        exchange.mark, exchange.comment = self.mark, comment
        answers.unmarked = [token for token in answers.unmarked if token != exchange.token]
        if exchange.key:
            answers.note_fate(exchange.key, exchange.side, fate_of(exchange))
        if owed := answers.owed_for(exchange.token):
            answers.settle(exchange.token)
            if not owed.overdue:
                play.amend(exchange.audience, cards.key_for(exchange.token), cards.for_recipient(play, exchange))
        words = [play.table.who(play.me), " marked ", cards.about(play, exchange).title, f": {MARKS[self.mark]}."]
        data = {"token": exchange.token, "mark": self.mark, "comment": comment}
        play.record(notices.CONTROL, card(None, words, said(comment)), MARKED, data)
        cards.show_control(play, exchange, MARKED)


def _find(play: AnyPlay, word: str, side: str) -> Exchange:
    found = markable(play, play.records.events)
    if side:
        sides = recipients(side, play.game.sides, play.game.injects.aliases)
        found = [exchange for exchange in found if exchange.side in sides]
    if not word:
        unmarked = [exchange for exchange in found if exchange.responses and not exchange.mark]
        if not unmarked:
            raise Remediable(
                "No answer is waiting for a mark. To mark what was said aloud, pick its inject.",
                [Button(label="Mark an answer", command="inject-mark", form=True)],
            )
        return max(unmarked, key=lambda exchange: exchange.responses[-1].at)
    found = [one for one in found if word.removeprefix("#") in (one.id.lower(), BY_BUTTON + one.token)]
    if not found:
        raise Remediable(
            f"No inject {quoted(word)} has been sent{' to that team' if side else ''}.",
            [Button(label="Injects sent", command="injects sent")],
        )
    if found[1:]:
        ways = listed((f"side={one}" for one in dict.fromkeys(exchange.side for exchange in found)), "or")
        several = len({exchange.side for exchange in found}) > 1
        raise Remediable(
            f"Several had that inject. {f'Add {ways}.' if several else 'Pick one.'}",
            [Button(label="Pick one", command="inject-mark", form=True)],
        )
    return found[0]


def entry(play: AnyPlay, exchange: Exchange) -> Line:
    """One line of control's list of answers."""
    name = line(bold(exchange.id), " · ") if exchange.id else None
    words = exchange.responses[-1].text if exchange.responses else exchange.title or exchange.text
    gist = said(clipped(" ".join(words.split()), 60))
    return line(name, cards.whose(play, exchange), " · ", bold(exchange.standing), " · ", gist)


def of_interest(play: AnyPlay, events: Sequence[Event]) -> list[Exchange]:
    """All that was asked or answered, the latest first."""
    return [one for one in reversed(markable(play, events)) if one.due or one.responses or one.mark]


def offer_for_marking(play: AnyPlay, found: Sequence[Exchange]) -> None:
    for exchange in [one for one in reversed(found) if wants_a_mark(one)][:CARDS_AT_ONCE]:
        play.reply(cards.for_control(play, exchange), "to-mark")
