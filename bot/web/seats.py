"""Who a browser is at a table. It is worked out afresh from the record for every request and every update."""

from dataclasses import dataclass
from functools import cached_property

from bot.host.messages import Origin
from bot.web.passes import Wallet, matches
from engine.core.common.seating import seat_name
from engine.core.people import CONTROL, ENGAGEMENT, LOBBY, Person, Viewer, eyes_of
from engine.core.table import Site, Table
from engine.store.rows import direct_lane, room_lane
from engine.store.store import Store

WEB = "web"
SCREEN = "screen"
"""The big screen's seat in a path, and its user among a table's people."""
REHEARSER = "you"
"""The seat, in a path, of whoever is rehearsing."""
REHEARSAL = "rehearsal-"
"""Starts a rehearsal's place. A table gets its first place when it is made, so a real game never becomes one."""
DIRECT = "dm"
_TAKEN = "rehearser"


def web_site(table: Table) -> Site | None:
    return next((site for site in table.sites if site.platform == WEB), None)


def is_rehearsal(table: Table) -> bool:
    return [(site.platform, site.place.startswith(REHEARSAL)) for site in table.sites] == [(WEB, True)]


def is_screen(person: Person) -> bool:
    return (person.identity.platform, person.identity.user) == (WEB, SCREEN)


def role(table: Table, person: Person) -> str:
    game, seats = table.game, [*filter(None, [person.side]), *person.seats]
    return ", ".join(game.side_names.get(seat) or seat_name(seat, game.sides) for seat in seats) or "no seat"


def tone(person: Person) -> str:
    return person.side or (CONTROL if person.viewer.control else "")


def origin_of(
    table: Table, person: Person, room: str = "", event: str = "", interactive: bool = True, program: bool = False
) -> Origin:
    """Each game made here is a place of its own, so a seat reaches no other game."""
    site = web_site(table)
    return Origin(
        person.identity,
        place=site.place if site else "",
        event_id=f"{person.identity.user}:{event}" if event else "",
        interactive=interactive,
        program=program,
        keeps_drafts=True,
        table_id=table.id,
        room=room if room in table.rooms and person.viewer.enters(room) else "",
    )


@dataclass(frozen=True)
class Seat:
    table: Table
    name: str
    """As it is in the path."""
    person: Person | None
    """None for the big screen, which only watches."""

    @property
    def path(self) -> str:
        return f"/t/{self.table.id}/{self.name}"

    @cached_property
    def viewer(self) -> Viewer:
        return self.person.viewer if self.person else eyes_of(ENGAGEMENT)

    @cached_property
    def rooms(self) -> list[str]:
        if self.person is None:
            return []
        rooms = [] if self.table.archived else [room for room in self.table.rooms if self.viewer.enters(room)]
        return [*rooms, DIRECT, LOBBY]

    @cached_property
    def lanes(self) -> dict[str, list[str]]:
        """The lanes of the outbox that it reads, each with the rooms whose messages it may hold."""
        rooms = self.rooms
        lanes = {lane_of(self.table, room): [room] for room in rooms if room != DIRECT}
        if self.person and self.person.identity.platform == WEB:
            lanes[direct_lane(self.person.identity)] = rooms if self.table.in_dms else [DIRECT]
        return lanes


def lane_of(table: Table, room: str) -> str:
    """Every site gets the same letters, and the first has had them all.

    So a browser that joins a game held on Discord has its rooms' whole history, and needs no site of its own.
    """
    return room_lane(table.sites[0].key if table.sites else "", room)


async def rehearser(store: Store, table: Table) -> Person | None:
    """The seat that the one real person at a rehearsal has taken."""
    taken = (await store.bindings(table.id, WEB)).get(_TAKEN, "") if is_rehearsal(table) else ""
    return table.people.get(taken)


async def take(store: Store, table: Table, person: Person) -> None:
    await store.bind(table.id, WEB, _TAKEN, person.id)


def _person_at(table: Table, seat: str) -> Person | None:
    if seat == SCREEN:
        return next(filter(is_screen, table.people.values()), None)
    person = table.people.get(seat)
    return None if person and is_screen(person) else person


def _holders(table: Table, wallet: Wallet) -> dict[str, Person]:
    held = wallet.passes.get(table.id, {})
    people = {name: _person_at(table, name) for name in held}
    return {name: person for name, person in people.items() if person and matches(held[name], person.pass_hash)}


async def seats_of(store: Store, table: Table, wallet: Wallet) -> dict[str, Seat]:
    """Every seat at this table that the browser may use now. Whoever has one may also show the big screen."""
    holders = _holders(table, wallet)
    if REHEARSER in wallet.passes.get(table.id, {}) and (person := await rehearser(store, table)):
        holders[REHEARSER] = person
    seats = {name: Seat(table, name, person) for name, person in holders.items() if name != SCREEN}
    if SCREEN in holders or any(person.seated for person in holders.values()):
        seats[SCREEN] = Seat(table, SCREEN, None)
    return seats
