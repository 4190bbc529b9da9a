"""The games on the first page: this browser's own, and for the operator the others."""

from dataclasses import dataclass, field

from bot.host.host import Host
from bot.web import founding
from bot.web.passes import Wallet
from bot.web.seats import WEB, Seat, is_rehearsal, role, seats_of, tone
from bot.web.turns import Turns
from bot.web.wire import Json
from engine.core.table import Table
from engine.store.rows import Listing

OTHERS_LISTED = 5
"""Until the operator asks for all, only this many of the newest games that are not theirs are looked at."""


@dataclass
class GameLists:
    """In each, the game that changed last is first."""

    mine: list[Json] = field(default_factory=list)
    elsewhere: list[Json] = field(default_factory=list)
    others: list[Json] = field(default_factory=list)
    """Those that the operator can take over."""
    there_are_more: bool = False


async def games_for(host: Host, turns: Turns, wallet: Wallet, *, operator: bool, every_game: bool) -> GameLists:
    store, lists = host.store, GameLists()
    if operator and every_game:
        games = [game for game in await store.listings() if not game.archived]
    else:
        games = await store.shortlists.among(list(wallet.passes))
        newest = await store.shortlists.newest(len(games) + OTHERS_LISTED + 1) if operator else []
        rest = [game for game in newest if game.id not in wallet.passes]
        games, lists.there_are_more = [*games, *rest[:OTHERS_LISTED]], len(rest) > OTHERS_LISTED
    async for game in turns.over(sorted(games, key=lambda game: -game.changed_at)):
        if (table := await store.table(game.id)) is None:
            continue
        seats, listed = list((await seats_of(store, table, wallet)).values()), _listed(host, game, table)
        lists.mine += [listed | _whose(seat) for seat in [seat for seat in seats if seat.person] or seats]
        if operator and not seats and game.stage != "over" and not is_rehearsal(table):
            places = ", ".join(site.platform.capitalize() for site in table.sites if site.platform != WEB)
            lists.elsewhere.append(listed | {"who": f"Led by {table.lead.name}" + (f", on {places}" if places else "")})
        if operator and founding.may_take_over(table) and not any(seat.viewer.lead for seat in seats):
            lists.others.append({"id": table.id, "name": table.name, "lead": table.lead.name})
    return lists


def _listed(host: Host, game: Listing, table: Table) -> Json:
    """Every rehearsal has the same name, so the list says what each is of."""
    known = is_rehearsal(table) and game.rules in host.catalogue.names
    name = f"{table.name}: {host.catalogue.rules(game.rules).title}" if known else table.name
    stands = {"lobby": "In the lobby", "over": "Over"}.get(game.stage, f"Turn {game.turn}")
    return {"game": name, "stands": stands, "over": game.stage == "over"}


def _whose(seat: Seat) -> Json:
    if (person := seat.person) is None:
        return {"path": seat.path, "who": "Big screen", "tone": ""}
    who = person.name if is_rehearsal(seat.table) else f"{person.name} ({role(seat.table, person)})"
    return {"path": seat.path, "who": who, "tone": tone(person)}
