"""Fetching just the events that a verb shows or acts on, so that it costs no more in an old game than in a new one."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from engine.core import log, needs, notices
from engine.core.answers import exchanges
from engine.core.by_message.catching_up import is_all_the_news
from engine.core.common.asking import Log
from engine.core.evaluation import notebook, subjects
from engine.core.evaluation.assessing import RECENT_SUBJECTS
from engine.core.fields import convert, specs_of
from engine.core.injects import handouts
from engine.core.notices import Event
from engine.core.people import COMPUTER, LOBBY, Person, Viewer
from engine.core.refusal import Refusal
from engine.parts import requests
from engine.store.events import Which

_FIRST_FEW = 40


def _open_to(errand: FetchRequest, viewer: Viewer) -> Which:
    table = errand.play.table
    rooms = dict.fromkeys([LOBBY, *table.rooms, *(talks.room for talks in table.talks)])
    audiences = [notices.side(room) for room in rooms if not viewer.control and viewer.enters(room)]
    own = [notices.person(viewer.person)] if viewer.person else []
    return replace(errand.this_game, audiences=[*audiences, *own], every_room=viewer.control)


async def whole_record(errand: FetchRequest) -> None:
    errand.add_events(await errand.ledger.store.record.find(errand.this_game))


async def log_page(errand: FetchRequest) -> None:
    play, asked = errand.play, Log()
    with suppress(Refusal):  # the verb will say what is wrong
        asked = Log.model_validate(convert(specs_of(Log), errand.values))
    which = replace(_open_to(errand, play.actor), turn=asked.turn, standing=not play.actor.control)
    events, pages = await errand.ledger.store.record.log_page(which, asked.page, full=asked.full)
    errand.add_events(events)
    play.records[log.PAGES_LEFT_OUT] = min(asked.page, pages) - 1, max(pages - asked.page, 0)


async def _news_for(errand: FetchRequest, person: Person, viewer: Viewer) -> None:
    found: dict[int, Event] = {}
    which = replace(_open_to(errand, viewer), since=person.acted_at)
    async for earlier in errand.ledger.store.record.backwards(which, _FIRST_FEW):
        found = earlier | found
        if is_all_the_news(list(found.values()), person):
            break
    errand.add_events(found)


async def news(errand: FetchRequest) -> None:
    person = errand.play.table.people[errand.play.me]
    await _news_for(errand, person, person.viewer)


def named_person(errand: FetchRequest, field: str) -> Person | None:
    """None if the verb will refuse the name, or make a computer player of it."""
    with suppress(Refusal):
        if (name := " ".join(errand.typed(field).split())) and name.lower() != COMPUTER:
            return errand.play.person(name)
    return None


async def newcomers_news(errand: FetchRequest) -> None:
    """They will see with the eyes of whomever they replace, or keep their own."""
    if (old := named_person(errand, "old")) and (new := named_person(errand, "new")):
        for viewer in (replace(old.viewer, person=new.id), new.viewer):
            await _news_for(errand, new, viewer)


async def answered_questions(errand: FetchRequest) -> None:
    which = replace(_open_to(errand, errand.play.actor), kinds=[requests.ANSWERED], standing=True)
    last = None if errand.typed("search") else errand.page * requests.PAGE + 1
    errand.add_events(await errand.ledger.store.record.find(which, last))


def _all_of(kinds: Collection[str]) -> Fetcher:
    async def fetch(errand: FetchRequest) -> None:
        errand.add_events(await errand.ledger.store.record.find(replace(errand.this_game, kinds=kinds)))

    return fetch


async def _latest(errand: FetchRequest, which: Which, is_it: Callable[[Event], object]) -> dict[int, Event]:
    async for some in errand.ledger.store.record.backwards(which, _FIRST_FEW):
        if found := [(place, event) for place, event in some.items() if is_it(event)]:
            return dict(found[-1:])
    return {}


async def note_subjects(errand: FetchRequest) -> None:
    record, game = errand.ledger.store.record, errand.this_game
    about, on = errand.typed("about"), errand.typed("on").lower()
    worth_a_note = replace(game, kinds=subjects.WORTH_A_NOTE)
    found: dict[int, Event] = {}
    if subjects.is_a_mark(about):
        for which in (worth_a_note, game):
            found = found or await _latest(errand, which, lambda event: subjects.mark_of(event) == about)
    elif about:
        number = subjects.number_meant(about)
        sent = (await errand.outline()).sent
        references = [one.reference for one in sent if one.number.casefold() == number][-1:]
        found = await record.find(replace(game, about=references))
    elif not errand.typed("text"):
        found = await record.find(replace(worth_a_note, standing=True), RECENT_SUBJECTS)
    if on:
        which = replace(game, kinds=[on.partition(".")[0]], standing=True)
        found |= await _latest(errand, which, lambda event: subjects.latest([event], on))
    answered = [event.data["id"] for event in found.values() if event.kind == exchanges.RESPONSE]
    errand.add_events(found | await record.find(replace(game, kinds=[exchanges.SENT], about=answered)))


FETCHERS: dict[str, Fetcher] = {
    "events": whole_record,
    needs.LOG_PAGE: log_page,
    needs.NEWS: news,
    needs.NEWCOMERS_NEWS: newcomers_news,
    needs.ANSWERED_QUESTIONS: answered_questions,
    needs.HANDOUTS_GIVEN: _all_of([handouts.KIND]),
    needs.NOTEBOOK: _all_of(notebook.KINDS),
    needs.NOTE_SUBJECTS: note_subjects,
}
