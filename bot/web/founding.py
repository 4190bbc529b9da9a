"""Making a game from the operator's page, and taking over one whose lead is gone."""

import secrets
from collections.abc import Sequence

from bot.files.uploads import Upload
from bot.host.host import Host
from bot.host.messages import Answer, Origin
from bot.web.seats import REHEARSAL, WEB, is_rehearsal, web_site
from bot.web.verbs import checked_name
from engine.core.fields import Values
from engine.core.people import LEAD, LOBBY, Identity
from engine.core.refusal import Refusal
from engine.core.table import Table
from renderers.text import card_text


def is_refused(answer: Answer) -> bool:
    return any(parcel.notice.kind == "refusal" for parcel in answer.replies)


def carried_out(answer: Answer) -> Answer:
    """The answer, unless it is a refusal, which is raised."""
    for parcel in answer.replies:
        if parcel.notice.kind == "refusal":
            raise Refusal(card_text(parcel.notice.card, buttons=False))
    return answer


async def load(host: Host, table_id: str) -> Table:
    stored = await host.store.load(table_id)
    if stored is None:
        raise Refusal("That game no longer exists.")
    return stored.table


def _newcomer(name: str) -> Identity:
    return Identity(platform=WEB, user=secrets.token_hex(8), name=checked_name(name))


async def found(host: Host, lead: str, values: Values, scenario: Sequence[Upload] = (), kind: str = "") -> Table:
    """A new table in a place of its own, whose name starts with `kind`."""
    place, solo = kind + secrets.token_hex(8), kind == REHEARSAL
    origin = Origin(_newcomer(lead), place, LOBBY, may_start=True, interactive=False, solo=solo)
    answer = carried_out(await host.reception.filled(origin, "new", values, scenario))
    return await load(host, answer.replies[0].table_id)


def may_take_over(table: Table) -> bool:
    return web_site(table) is not None and not is_rehearsal(table) and not table.archived


async def take_over(host: Host, table: Table, name: str) -> Table:
    """The operator is to a game made here what an administrator is to a server's. Everyone is told."""
    site = web_site(table)
    if site is None or not may_take_over(table):
        raise Refusal("Only an open game that was made on this page can be taken over here.")
    origin = Origin(_newcomer(name), site.place, admin=True, interactive=False, table_id=table.id)
    carried_out(await host.reception.filled(origin, "invite", {"seat": [LEAD], "name": [name]}))
    return await load(host, table.id)
