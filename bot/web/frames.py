"""All that a browser is sent of a game, built from what its seat may see."""

from collections import Counter
from collections.abc import Sequence

from bot.web import wire
from bot.web.boards import Boards
from bot.web.console import console_of
from bot.web.feed import Feed, Message
from bot.web.news import public_media
from bot.web.rehearsal import at_rest
from bot.web.screen import hotwash_cards, on_the_screen
from bot.web.seats import WEB, Seat, is_rehearsal, is_screen, role, tone
from bot.web.verbs import seats_to_invite_to
from bot.web.wire import Json
from engine.core import panels
from engine.core.cards import Card
from engine.core.machine import verbs_of
from engine.core.notices import Event
from engine.core.people import CONTROL, ENGAGEMENT, LOBBY, Person, parties_to
from engine.core.play import AnyPlay

PAGE = 150
"""Messages a room that a browser gets until it asks for earlier ones."""


def _board(play: AnyPlay, seat: Seat, boards: Boards | None) -> Json | None:
    picture, touch = (boards or Boards()).now(play, seat.viewer)
    if picture is None:
        return None
    shown = wire.picture(seat, picture)
    return {**shown, "spots": f"{shown['url']}/spots" if play.rules.spots else None, "touch": touch}


def _barred(play: AnyPlay, seat: Seat) -> set[str]:
    """The verbs that are never this seat's. A room's cards have buttons for all who read them."""
    return {verb.verb for verb in verbs_of(play.rules) if not verb.who.admits(seat.viewer)}


def _common(play: AnyPlay, seat: Seat, boards: Boards | None) -> Json:
    # Someone with no seat knows what the lobby card says, and no more.
    status = panels.status_card(play, seat.viewer) if seat.viewer.seated else panels.lobby_card(play)
    return {
        "game": play.scenario.title if is_rehearsal(play.table) else play.table.name,
        "stage": play.game.stage,
        "rehearsal": is_rehearsal(play.table),
        "status": wire.card(seat, status, barred=_barred(play, seat)),
        "board": _board(play, seat, boards),
    }


def _people(play: AnyPlay, seat: Seat) -> list[Json]:
    lead = seat.viewer.lead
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
    viewer, running = seat.viewer, play.game.stage == "running"
    home = person.side or (CONTROL if viewer.control else ENGAGEMENT)
    state = {
        **_common(play, seat, boards),
        "me": {"id": person.id, "name": person.name, "role": role(play.table, person), "tone": tone(person)},
        "seated": person.seated,
        "lead": viewer.lead,
        "awaited": running and person.seated and person.id in panels.status_of(play, viewer).waiting_for,
        "rooms": seat.rooms,
        "side_names": {room: _called(play, room) for room in (*play.game.sides, *filter(parties_to, seat.rooms))},
        "home": home if home in seat.rooms else LOBBY,
        "people": _people(play, seat),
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


def screen_state(play: AnyPlay, seat: Seat, events: Sequence[Event], hotwash: Sequence[Card] = ()) -> Json:
    return {**_common(play, seat, None), **on_the_screen(play, seat, events, hotwash)}


class Frames:
    """What one browser has been sent, so that it gets only what has changed. Others' secrets change nothing."""

    def __init__(self, feed: Feed, page: int = PAGE) -> None:
        self._feed = feed
        self._page = page
        self._state: Json = {}
        self._reader: tuple[object, ...] | None = None
        self._sent: dict[str, str] = {}
        self._looks: dict[str, int] = {}
        self._held_back: set[str] = set()

    def next(self, seat: Seat, events: Sequence[Event] = ()) -> Json:
        """Empty if nothing has changed. The seat must come from the feed's present table."""
        play, person, messages = self._feed.play, seat.person, self._feed.messages(seat)
        if person:
            state = {
                **table_state(play, seat, person, self._feed.boards),
                "console": console_of(play, seat, events, self._feed.presence),
            }
        else:
            state = screen_state(play, seat, events, hotwash_cards(self._feed))
        state |= {"news": public_media(seat, messages)} if person else {}
        frame: Json = {"state": state} if state != self._state else {}
        self._state = state
        if (reader := (seat.viewer, *seat.rooms)) != self._reader:
            self._reader, self._sent, self._looks = reader, {}, {}
            earlier = self._earlier(messages)
            self._held_back = {message.id for message in earlier}
            frame.update(reset=True, earlier=sorted({message.room for message in earlier}))
        if gone := sorted({*self._sent, *self._held_back} - {message.id for message in messages}):
            frame["gone"] = gone
            self._sent = {name: version for name, version in self._sent.items() if name not in gone}
            self._held_back.difference_update(gone)
        fresh = [m for m in messages if m.id not in self._held_back and self._sent.get(m.id) != m.version]
        self._sent.update({message.id: message.version for message in fresh})
        barred = _barred(play, seat) if fresh else ()
        shown = [one for message in fresh if self._looks_new(one := wire.message(seat, message, barred))]
        return {**frame, "messages": shown} if frame or shown else {}

    def _looks_new(self, shown: Json) -> bool:
        """An edit that changes nothing on the page would only tell that something happened elsewhere."""
        before, self._looks[shown["id"]] = self._looks.get(shown["id"]), hash(repr(shown))
        return before != self._looks[shown["id"]]

    def _earlier(self, messages: Sequence[Message]) -> list[Message]:
        later: Counter[str] = Counter()
        earlier = []
        for message in reversed(messages):
            later[message.room] += 1
            if later[message.room] > self._page and not message.notice.card.countdown:
                earlier.append(message)
        return earlier
