"""Who a browser is at a table. It is worked out afresh from the record for every request and every update."""

from dataclasses import dataclass

from bot.host.messages import Origin
from bot.web.passes import Wallet, matches
from engine.core.common.seating import seat_name
from engine.core.people import CONTROL, ENGAGEMENT, LOBBY, Person, Viewer, eyes_of
from engine.core.table import Site, Table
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

    @property
    def viewer(self) -> Viewer:
        return self.person.viewer if self.person else eyes_of(ENGAGEMENT)

    @property
    def rooms(self) -> list[str]:
        if self.person is None:
            return []
        rooms = [] if self.table.archived else [room for room in self.table.rooms if self.viewer.enters(room)]
        return [*rooms, DIRECT, LOBBY]


async def rehearser(store: Store, table: Table) -> Person | None:
    """The seat that the one real person at a rehearsal has taken."""
    taken = (await store.bindings(table.id, WEB)).get(_TAKEN, "") if is_rehearsal(table) else ""
    return table.people.get(taken)


async def take(store: Store, table: Table, person: Person) -> None:
    await store.bind(table.id, WEB, _TAKEN, person.id)


def _holders(table: Table, wallet: Wallet) -> dict[str, Person]:
    held = wallet.passes.get(table.id, {})
    people = {SCREEN if is_screen(person) else person.id: person for person in table.people.values()}
    return {name: people[name] for name in held if name in people and matches(held[name], people[name].pass_hash)}


async def seats_of(store: Store, table: Table, wallet: Wallet) -> dict[str, Seat]:
    """Every seat at this table that the browser may use now. Whoever has one may also show the big screen."""
    holders = _holders(table, wallet)
    if REHEARSER in wallet.passes.get(table.id, {}) and (person := await rehearser(store, table)):
        holders[REHEARSER] = person
    seats = {name: Seat(table, name, person) for name, person in holders.items() if name != SCREEN}
    if SCREEN in holders or any(person.seated for person in holders.values()):
        seats[SCREEN] = Seat(table, SCREEN, None)
    return seats
