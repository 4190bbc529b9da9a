"""Who is acting, and whom a typed name means."""

import asyncio
import math
import time

from bot.chat import records
from bot.chat.paging import MENTION
from bot.host.messages import Origin
from bot.host.platform import TryLater
from bot.slack import errors, markup
from bot.slack.web import Installation, Json, Web
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.store.store import Store

FRESH_FOR = 60
"""Seconds for which a profile, or the workspace's list of them, is used without asking again."""
PAGES, ACCOUNTS_A_PAGE = 10, 500
"""Slack allows 20 calls of `users.list` a minute."""
_OUTSIDERS = ("is_restricted", "is_ultra_restricted", "is_stranger")


def identity(user: str, name: str) -> Identity:
    return Identity(platform=markup.SLACK, user=user, name=name)


def _names(account: Json) -> list[str]:
    """The one that Slack shows comes first."""
    profile = account.get("profile") or {}
    names = (profile.get("display_name"), profile.get("real_name"), account.get("real_name"), account.get("name"))
    return [name for name in names if name] or [account["id"]]


def _can_play(account: Json) -> bool:
    return not (account.get("is_bot") or account.get("deleted") or account["id"] == "USLACKBOT")


class People:
    def __init__(self, web: Web, me: Installation, store: Store) -> None:
        self._web = web
        self._me = me
        self._store = store
        self._accounts: dict[str, tuple[float, Json]] = {}
        self._listing = asyncio.Lock()
        self._listed: list[Json] = []
        self._listed_until = -math.inf

    async def origin(self, user: str, channel: str, event: str, name: str = "") -> Origin:
        """Full members may start games. Guests, and people from another organisation, may only play."""
        channel = "" if channel.startswith("D") else channel
        account = await self._known(user)
        if account is None:
            person = identity(user, name or user)
            return Origin(await records.seated_as(self._store, person) or person, self._me.team, channel, event)
        ours = account.get("team_id", self._me.team) == self._me.team or "enterprise_user" in account
        member = ours and not any(account.get(kind) for kind in _OUTSIDERS)
        admin = member and bool(account.get("is_admin") or account.get("is_owner"))
        person, to_start = identity(user, _names(account)[0]), "full membership of this workspace"
        return Origin(person, self._me.team, channel, event, may_start=member, admin=admin, to_start=to_start)

    async def name(self, user: str) -> str:
        account = await self._known(user)
        return _names(account)[0] if account else user

    async def find(self, text: str) -> Identity | None:
        text = text.strip()
        user = mention[1] if (mention := MENTION.fullmatch(text)) else None
        try:
            return await (self._by_id(user) if user else self._by_name(text.removeprefix("@")))
        except errors.Declined:
            return None
        except TryLater as error:
            if user:
                raise Refusal("Slack did not tell me who that is. Send it again in a moment.") from error
            return None

    async def _by_id(self, user: str) -> Identity | None:
        # Someone whose account is closed must still be nameable, to be replaced.
        if seated := await records.seated_as(self._store, identity(user, "")):
            return seated
        account = await self._account(user)
        return identity(user, _names(account)[0]) if _can_play(account) else None

    async def _by_name(self, name: str) -> Identity | None:
        found = [
            one
            for one in await self._everyone()
            if _can_play(one) and name.casefold() in map(str.casefold, _names(one))
        ]
        return identity(found[0]["id"], _names(found[0])[0]) if len(found) == 1 else None

    async def _everyone(self) -> list[Json]:
        """Nobody, if the workspace is too large to list. There, people are taken from mentions and pickers."""
        async with self._listing:
            if self._listed_until < time.monotonic():
                self._listed, self._listed_until = await self._list()
        return self._listed

    async def _list(self) -> tuple[list[Json], float]:
        accounts: list[Json] = []
        cursor = None
        for _ in range(PAGES):
            page = await self._web.users_list(cursor=cursor, limit=ACCOUNTS_A_PAGE)
            accounts += page["members"]
            more: Json = page.get("response_metadata") or {}
            if not (cursor := more.get("next_cursor")):
                return accounts, time.monotonic() + FRESH_FOR
        return [], math.inf

    async def _account(self, user: str) -> Json:
        if user not in self._accounts or self._accounts[user][0] + FRESH_FOR < time.monotonic():
            self._accounts[user] = time.monotonic(), (await self._web.users_info(user=user))["user"]
        return self._accounts[user][1]

    async def _known(self, user: str) -> Json | None:
        """The account, or what was last heard of it."""
        with errors.optional("read a profile"):
            await self._account(user)
        return self._accounts[user][1] if user in self._accounts else None
