"""Where the game stands, as one seat's page shows it. Each part is built again only when what it rests on changes."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial

from bot.web import wire
from bot.web.boards import Boards
from bot.web.console import people_table, written
from bot.web.feed import Feed
from bot.web.lanes import NEWS_KEPT, Lane
from bot.web.rehearsal import at_rest
from bot.web.screen import on_the_screen
from bot.web.seats import WEB, Seat, is_rehearsal, is_screen, role, tone
from bot.web.verbs import seats_to_invite_to
from bot.web.wire import Json, members
from engine.core import panels
from engine.core.cards import Card
from engine.core.console.model import ConsoleTable
from engine.core.console.tables import console_tables
from engine.core.machine import verbs_of
from engine.core.notices import Event
from engine.core.people import CONTROL, ENGAGEMENT, LOBBY, Person, Viewer, parties_to
from engine.core.play import AnyPlay
from engine.core.ruleset import AnyRules

CONTROLS_MINUTE = 60
"""Seconds. Control's state also goes by the time, as the projected finish does."""


def _board(play: AnyPlay, seat: Seat, view: object, boards: Boards | None) -> Json | None:
    picture, touch = (boards or Boards()).now(play, seat.viewer, view)
    if picture is None:
        return None
    shown = wire.picture(seat, picture)
    return {**shown, "spots": f"{shown['url']}/spots" if play.rules.spots else None, "touch": touch}


def barred_to(play: AnyPlay, seat: Seat) -> frozenset[str]:
    """The verbs that are never this seat's. A room's cards have buttons for all who read them."""
    return _barred(play.rules, seat.viewer)


@lru_cache(maxsize=512)
def _barred(rules: AnyRules, viewer: Viewer) -> frozenset[str]:
    return frozenset(verb.verb for verb in verbs_of(rules) if not verb.who.admits(viewer))


def _common(play: AnyPlay, seat: Seat, view: object, boards: Boards | None) -> Json:
    # Someone with no seat knows what the lobby card says, and no more.
    status = panels.status_card(play, seat.viewer, view) if seat.viewer.seated else panels.lobby_card(play)
    return {
        "game": play.scenario.title if is_rehearsal(play.table) else play.table.name,
        "stage": play.game.stage,
        "rehearsal": is_rehearsal(play.table),
        "status": wire.card(seat, status, barred=barred_to(play, seat)),
        "board": _board(play, seat, view, boards),
    }


def _people(play: AnyPlay, *, lead: bool) -> list[Json]:
    return [
        {
            "id": person.id,
            "name": person.name,
            "role": "big screen" if is_screen(person) else role(play.table, person),
            "tone": tone(person),
            "seated": person.seated,
            "screen": is_screen(person),
            "browser": person.identity.platform == WEB,
            **({"linked": bool(person.pass_hash)} if lead else {}),
        }
        for person in play.table.people.values()
        if person.seated or (lead and (person.pass_hash or person.identity.platform != WEB))
    ]


def _called(play: AnyPlay, room: str) -> str:
    return " + ".join(map(play.game.called, parties_to(room) or [room]))


def _side_colours(play: AnyPlay) -> Json:
    looks = play.scenario.looks() if play.rules.improvised else {}
    return {side: list(look.colour) for side, look in looks.items()}


def table_state(play: AnyPlay, seat: Seat, person: Person, boards: Boards | None = None) -> Json:
    return {**_own_state(play, seat, person, boards), "people": _people(play, lead=seat.viewer.lead)}


def _own_state(play: AnyPlay, seat: Seat, person: Person, boards: Boards | None) -> Json:
    viewer, running = seat.viewer, play.game.stage == "running"
    home = person.side or (CONTROL if viewer.control else ENGAGEMENT)
    view = play.rules.view(play, viewer) if person.seated else None
    state = {
        **_common(play, seat, view, boards),
        "me": {"id": person.id, "name": person.name, "role": role(play.table, person), "tone": tone(person)},
        "seated": person.seated,
        "lead": viewer.lead,
        "awaited": running and person.seated and person.id in play.rules.status(view).waiting_for,
        "rooms": seat.rooms,
        "side_names": {room: _called(play, room) for room in (*play.game.sides, *filter(parties_to, seat.rooms))},
        "home": home if home in seat.rooms else LOBBY,
        "seats": [choice.model_dump() for choice in seats_to_invite_to(play)] if viewer.lead else [],
        "side_colours": _side_colours(play),
        "computers": bool(play.rules.levels),
    }
    if state["rehearsal"]:
        state["moment"] = next(iter(play.rules.prompts(play.state)), "") if running else ""
        state["at_rest"] = running and not state["awaited"] and at_rest(play)
        coach = wire.card(seat, told) if running and (told := play.rules.coach(play, person.id)) else None
        if coach and coach["buttons"]:
            state["status"]["buttons"], coach["buttons"] = coach["buttons"], []
        state["coach"] = coach
    return state


def screen_state(
    play: AnyPlay, seat: Seat, events: Sequence[Event], hotwash: Sequence[Card] = (), boards: Boards | None = None
) -> Json:
    view = play.rules.view(play, seat.viewer)
    return {**_common(play, seat, view, boards), **on_the_screen(play, seat, events, hotwash)}


def parts_of_state(
    feed: Feed, seat: Seat, lanes: Iterable[Lane], events: Sequence[Event], hotwash: Sequence[Card] = ()
) -> Iterator[str]:
    """Its members as JSON, which is how they are kept. An empty part is a pause in a long piece of work.

    Only the pages of one seat share them. The list of people alone, which is no secret, is shared more widely.
    """
    play, person, viewer, boards = feed.play, seat.person, seat.viewer, feed.boards
    game = feed.edition, viewer, viewer.control and play.now // CONTROLS_MINUTE
    if person is None:
        basis = game, events, hotwash
        yield feed.built("screen", seat.name, basis, lambda: members(screen_state(play, seat, events, hotwash, boards)))
        return
    whose = "lead" if viewer.lead else "others"
    yield feed.built("people", whose, feed.edition, lambda: members({"people": _people(play, lead=viewer.lead)}))
    yield feed.built("table", seat.name, game, lambda: members(_own_state(play, seat, person, boards)))
    yield _news(feed, seat, lanes)
    yield from _console(feed, seat, events, game) if viewer.control else ['"console": []']


def _console(feed: Feed, seat: Seat, events: Sequence[Event], game: object) -> Iterator[str]:
    play, sent, presence = feed.play, feed.console.sent, feed.presence

    def text_of(table: ConsoleTable) -> str:
        return json.dumps(written(seat, table))

    shown, basis = list[str](), (game, events, sent)
    tables = feed.built("console", seat.name, basis, lambda: console_tables(play, seat.viewer, events, sent))
    for number, table in enumerate(tables):
        yield ""
        shown.append(feed.built(f"console {number}", seat.name, basis, partial(text_of, table)))
    yield ""
    who = game, presence.edition
    people = feed.built("who", seat.name, who, lambda: text_of(people_table(play, seat.viewer, presence)))
    shown.insert(0 if play.game.stage == "lobby" else len(shown), people)
    yield f'"console": [{", ".join(shown)}]'


def _news(feed: Feed, seat: Seat, lanes: Iterable[Lane]) -> str:
    """What has been published for everyone, the newest first. The engagement room keeps the rest."""
    items = [message for lane in lanes for message in lane.news()] if ENGAGEMENT in seat.rooms else []
    latest = sorted(items, key=lambda message: -message.place)[:NEWS_KEPT]

    def build() -> str:
        return members({"news": [{"at": one.at, "card": wire.card(seat, one.notice.card)} for one in latest]})

    return feed.built("news", seat.name, (seat.viewer, [message.version for message in latest]), build)
