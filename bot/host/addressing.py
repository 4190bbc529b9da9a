"""From a notice's audience to the letters that carry it."""

import secrets
from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Card, card, italic
from engine.core.notices import Notice
from engine.core.panels import PANEL
from engine.core.people import LOBBY, Person
from engine.core.table import Table
from engine.store.rows import Letter

WITHDRAWN = "withdrawn"


def nonce() -> str:
    return secrets.token_hex(10)


def letters_for(table: Table, notice: Notice) -> list[Letter]:
    if table.game.number > 1 and notice.key not in ("", PANEL):
        # A campaign's next game counts its actions afresh, and must not edit the last game's cards.
        notice = notice.model_copy(update={"key": f"{table.game.number}/{notice.key}"})
    room = notices.room_of(notice.to)
    if room is None:
        return _direct([table.people[notices.person_of(notice.to) or ""]], notice, None)
    if room == LOBBY:
        lobbies = [Letter(nonce=nonce(), site=site, room=room, notice=notice) for site in table.sites if site.lobby]
        return lobbies or _direct([table.lead], notice, None)
    if table.in_dms:
        return _direct([person for person in table.members(room) if person.id != notice.not_for], notice, room)
    return [Letter(nonce=nonce(), site=site, room=room, notice=notice) for site in table.sites]


def _direct(people: Sequence[Person], notice: Notice, room: str | None) -> list[Letter]:
    # One person's DM can stand in for several rooms, whose keys must not collide there.
    keyed = notice.model_copy(update={"key": f"{room}.{notice.key}"}) if room and notice.key else notice
    return [
        Letter(nonce=nonce(), person=person.identity, room=room, notice=keyed)
        for person in people
        if not person.is_computer
    ]


def layout(table: Table) -> dict[tuple[str, str], list[str]]:
    """Who belongs in each room at each site."""
    if table.in_dms or table.archived:
        return {}
    return {
        (site.key, room): [member.identity.key for member in members if member.identity.platform == site.platform]
        for room in table.rooms_needed
        for members in [table.members(room)]
        for site in table.sites
    }


def building_work(table: Table, before: dict[tuple[str, str], list[str]]) -> list[Letter]:
    """A letter for each room whose members have changed, or one to clear each site of an archived table."""
    if table.archived:
        return [Letter(nonce=nonce(), task="clear", site=site) for site in table.sites] if before else []
    sites = {site.key: site for site in table.sites}
    return [
        Letter(nonce=nonce(), task="build", site=sites[site], room=room)
        for (site, room), members in layout(table).items()
        if before.get((site, room)) != members
    ]


def withdrawal(letter: Letter, earlier: Letter | None) -> Letter | None:
    """The edit that takes a letter back: to what its message said before, or to a mark that it is withdrawn."""
    if letter.notice is None:
        return None
    mark: Card = card(None, italic("Withdrawn by control."))
    content = earlier.notice.card if earlier and earlier.notice else mark
    notice = Notice(
        to=letter.notice.to,
        card=content,
        kind="edit" if earlier else WITHDRAWN,
        key=letter.key,
        quiet=True,
        thread=letter.notice.thread,
    )
    return letter.model_copy(update={"nonce": nonce(), "notice": notice})
