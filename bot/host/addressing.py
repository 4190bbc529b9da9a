"""From a notice's audience to the letters that carry it."""

import os
from collections.abc import Sequence
from typing import Any

from bot.host import in_dms
from engine.core import notices
from engine.core.addresses import Addresses
from engine.core.cards import card, italic
from engine.core.notices import AMENDED, EDIT, RESTORED, Notice
from engine.core.notices import WITHDRAWN as WITHDRAWN
from engine.core.panels import PANEL
from engine.core.people import LOBBY, Person
from engine.core.play import AnyPlay
from engine.core.table import Table
from engine.store.rows import Letter


def nonce() -> str:
    return os.urandom(10).hex()


def letters_for(table: Table, notice: Notice, play: AnyPlay | None = None) -> list[Letter]:
    """With the `play` that it came from, a room's notice is fitted to each person who reads that room by DM."""
    if table.game.number > 1 and notice.key != PANEL:
        # A campaign's next game counts its actions afresh, and must not edit the last game's cards.
        notice = _within(f"{table.game.number}/", notice)
    room = notices.room_of(notice.to)
    if room is None:
        return _direct([table.people[notices.person_of(notice.to) or ""]], notice, None)
    if room == LOBBY:
        lobbies = [_letter(notice, site=site, room=room) for site in table.sites if site.lobby]
        return lobbies or _direct([table.lead], notice, None)
    if table.in_dms:
        return _direct([person for person in table.members(room) if person.id != notice.not_for], notice, room, play)
    return [_letter(notice, site=site, room=room) for site in table.sites]


def _letter(notice: Notice, **place: Any) -> Letter:
    return Letter(nonce=nonce(), notice=notice, fold="" if notice.fleeting else notice.part_of, **place)


def _within(prefix: str, notice: Notice) -> Notice:
    names = {"key": notice.key, "part_of": notice.part_of}
    return notice.model_copy(update={field: prefix + name for field, name in names.items() if name})


def _direct(people: Sequence[Person], notice: Notice, room: str | None, play: AnyPlay | None = None) -> list[Letter]:
    # One person's DM can stand in for several rooms, whose keys must not collide there.
    keyed = _within(f"{room}.", notice) if room else notice
    letters = [(_letter(keyed, person=one.identity, room=room), one) for one in people if not one.is_computer]
    return [in_dms.for_reader(letter, keyed, reader, play) if play else letter for letter, reader in letters]


def layout(table: Table) -> dict[tuple[str, str], list[str]]:
    """Who belongs in each room at each site."""
    return Addresses.of(table).layout()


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
    undone, before = letter.notice, earlier.notice if earlier else None
    if undone is None:
        return None
    change: dict[str, Any]
    if before and not before.is_last:
        change = {"card": before.card, "kind": RESTORED if undone.spent else EDIT, "spent": False}
    elif undone.kind == AMENDED:
        return None
    else:
        change = {
            "card": card(None, italic("Withdrawn by control.")),
            "kind": WITHDRAWN,
            "spent": undone.fleeting or undone.spent,
        }
    notice = undone.model_copy(update={**change, "key": letter.part, "quiet": True, "data": {}, "opens": None})
    # A folded card may have gone out with the part in it, although its receipt knows nothing of that.
    return letter.model_copy(update={"nonce": nonce(), "notice": notice, "must_edit": bool(letter.fold)})
