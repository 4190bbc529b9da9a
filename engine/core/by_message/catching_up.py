"""What happened since someone last acted, as they may know it."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.by_message.owing import in_their_time, owed_by
from engine.core.cards import Button, Card, When, card, line, said
from engine.core.common.asking import Question
from engine.core.log import entry_length, log_entry, page_spans
from engine.core.needs import NEWS
from engine.core.notices import Event
from engine.core.panels import status_card
from engine.core.people import Person
from engine.core.play import AnyPlay

_NOT_NEWS = ("roll", "deputy", "new", "time")
_NOT_THE_STORY = ("seat", "ready", "board")
"""Of no use to a newcomer, who is shown the board as it is now."""


def _since_they_acted(events: Sequence[Event], person: Person) -> Sequence[Event]:
    """What their last command set off is included: a Ready may have resolved the whole round."""
    since = [event for event in events if event.at >= person.acted_at]
    theirs = [index for index, event in enumerate(since) if event.actor == person.id and event.at == person.acted_at]
    first = theirs[-1] if theirs else 0
    while first and since[first - 1].actor == person.id:
        first -= 1
    return since[first:]


def _news(known: Sequence[Event], person: Person) -> tuple[Sequence[Event], bool]:
    """The latest page of it, and whether there is more."""
    left_out = _NOT_NEWS if person.acted_at else (*_NOT_NEWS, *_NOT_THE_STORY)
    news = [event for event in _since_they_acted(known, person) if not event.undone and event.kind not in left_out]
    first = page_spans(list(map(entry_length, news)))[0].start
    return news[first:], first > 0


def is_all_the_news(latest: Sequence[Event], person: Person) -> bool:
    """Whether nothing before these events, all of them since the person acted, would be in their catch-up."""
    return len(_since_they_acted(latest, person)) < len(latest) or _news(latest, person)[1]


def catch_up(play: AnyPlay, person: Person) -> list[Card]:
    """The news, and then the board with what they owe. It needs their `NEWS`."""
    known = [event for event in play.records.events if notices.reaches(event.audience, person.viewer)]
    news, earlier = _news(known, person)
    latest = list(map(log_entry, news))
    story = card(
        [said(play.table.name), ": ", ["since ", When(at=person.acted_at)] if person.acted_at else "the story so far"],
        *(latest or [line("Nothing has happened since you last acted.")]),
        footer="That is the latest of it. The log has the rest." if earlier else None,
        buttons=[Button(label="The log", command="log")] if earlier else [],
    )
    now, owed = status_card(play, person.viewer), owed_by(play, person)
    end = play.clock.ends_at(owed.timer) if owed and owed.timer else None
    due = [", by ", in_their_time(play, end, person)] if end else None
    now.footer = line([f"The game is waiting for {owed.what}", due, "."] if owed else "You owe nothing now.")
    now.pictures = [board] if (board := play.board(person.viewer)) else []
    return [story, now]


class CatchUp(Question):
    """What has happened since you last acted, with the board and what you owe."""

    verb = "catchup"
    aliases = ("catch-up",)
    heading = "Catch me up"
    needs = (NEWS,)

    def apply(self, play: AnyPlay) -> None:
        for content in catch_up(play, play.table.people[play.me]):
            play.reply(content, "catchup")
