"""Links and cookies. Only the SHA-256 of either is stored."""

import asyncio
import hmac
import secrets

from aiohttp import web
from pydantic import BaseModel

from bot.web.address import Address
from engine.core.common.linking import digest
from engine.store.store import Store

COOKIE_LIFE = 400 * 86400
"""The longest that browsers allow. A seat lasts until its link is revoked."""
_OPERATOR = "web:operator"
_OPERATOR_LINKS = 64
_COOKIE_NAME = "web:cookie"
_BROWSER = "web:browser:"


class Wallet(BaseModel):
    """What one browser has been given. A pass is the hash of a link, and counts only while that link does.

    Where two cookies had different passes for one seat, the wallet has both, with a space between.
    """

    operator: str = ""
    passes: dict[str, dict[str, str]] = {}
    """By table, then by seat."""

    def keep(self, table_id: str, seat: str, pass_hash: str) -> None:
        self.passes.setdefault(table_id, {})[seat] = pass_hash

    def add(self, other: "Wallet") -> None:
        self.operator = _both(self.operator, other.operator)
        for table_id, seats in other.passes.items():
            for seat, held in seats.items():
                self.keep(table_id, seat, _both(self.passes.get(table_id, {}).get(seat, ""), held))


class _Cookie(Wallet):
    """What is stored for one cookie."""

    replaces: list[str] = []
    """The notes of the cookies that end when this one is first used."""


def _both(held: str, more: str) -> str:
    return " ".join(dict.fromkeys([*held.split(), *more.split()]))


def matches(held: str, wanted: str | None) -> bool:
    return any(hmac.compare_digest(one, wanted or "") for one in held.split())


class Passes:
    def __init__(self, store: Store, address: Address) -> None:
        self._store = store
        self._address = address
        self._cookie = ""
        self._lock = asyncio.Lock()

    async def open(self) -> str:
        """Make the operator's secret. It ends those before, unless other processes are still serving."""
        store, secret = self._store, secrets.token_urlsafe(24)
        async with store.leases.hold("note", _OPERATOR):
            # Browsers share cookies between ports, so each database names its own.
            self._cookie = await store.note(_COOKIE_NAME) or f"whitecell-{secrets.token_hex(4)}"
            await store.set_note(_COOKIE_NAME, self._cookie)
            earlier = await self._operators() if await store.leases.others() else []
            await store.set_note(_OPERATOR, " ".join([*earlier, digest(secret)][-_OPERATOR_LINKS:]))
        return secret

    async def _operators(self) -> list[str]:
        return (await self._store.note(_OPERATOR) or "").split()

    async def is_operator(self, wallet: Wallet) -> bool:
        return any(matches(wallet.operator, wanted) for wanted in await self._operators())

    def _notes(self, request: web.Request) -> dict[str, str]:
        """Where each of the browser's cookies is stored, by the cookie's name."""
        return {
            name: _BROWSER + digest(token)
            for name, token in request.cookies.items()
            if name.startswith(self._cookie) and name.replace("-", "").isalnum() and (name + token).isascii()
        }

    async def _stored(self, note: str) -> _Cookie | None:
        kept = await self._store.note(note)
        return _Cookie.model_validate_json(kept) if kept else None

    async def wallet(self, request: web.Request) -> Wallet:
        wallet = Wallet()
        for note in self._notes(request).values():
            if cookie := await self._stored(note):
                wallet.add(cookie)
                if cookie.replaces:
                    await self._end_those_before(note)
        return wallet

    async def _end_those_before(self, note: str) -> None:
        """The browser has its new cookie, so a copy of an old one must be worth nothing."""
        async with self._lock:
            if cookie := await self._stored(note):
                for old in cookie.replaces:
                    await self._store.set_note(old, "")
                await self._store.set_note(note, cookie.model_dump_json(exclude={"replaces"}))

    async def hand_over(self, request: web.Request, response: web.StreamResponse, wallet: Wallet) -> None:
        """Store the wallet under a fresh cookie, in place of those that the browser sent.

        The reply may be lost, so they hold the wallet too until the fresh one is used. It has a name of its own, so
        that two replies at once do not overwrite each other.
        """
        token, sent = secrets.token_urlsafe(32), self._notes(request)
        fresh = _Cookie(operator=wallet.operator, passes=wallet.passes)
        async with self._lock:
            for note in sent.values():
                if old := await self._stored(note):
                    old.add(wallet)
                    await self._store.set_note(note, old.model_dump_json())
                    fresh.replaces.append(note)
            await self._store.set_note(_BROWSER + digest(token), fresh.model_dump_json())
        name, secure = f"{self._cookie}-{secrets.token_hex(4)}", self._address.is_secure(request.host)
        response.set_cookie(name, token, max_age=COOKIE_LIFE, httponly=True, samesite="Lax", secure=secure)
        for replaced in sent:
            response.del_cookie(replaced)
