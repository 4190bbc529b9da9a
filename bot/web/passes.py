"""Links and cookies. Only the SHA-256 of either is stored."""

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
    """What one browser has been given. A pass is the hash of a link, and counts only while that link does."""

    operator: str = ""
    passes: dict[str, dict[str, str]] = {}
    """By table, then by seat."""

    def keep(self, table_id: str, seat: str, pass_hash: str) -> None:
        self.passes.setdefault(table_id, {})[seat] = pass_hash


def matches(held: str, wanted: str | None) -> bool:
    return bool(wanted) and hmac.compare_digest(held, wanted or "")


class Passes:
    def __init__(self, store: Store, address: Address) -> None:
        self._store = store
        self._address = address
        self._cookie = ""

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

    def _note(self, request: web.Request) -> str | None:
        token = request.cookies.get(self._cookie, "")
        return _BROWSER + digest(token) if token and token.isascii() else None

    async def wallet(self, request: web.Request) -> Wallet:
        note = self._note(request)
        kept = await self._store.note(note) if note else None
        return Wallet.model_validate_json(kept) if kept else Wallet()

    async def hand_over(self, request: web.Request, response: web.StreamResponse, wallet: Wallet) -> None:
        """Store the wallet under a fresh cookie, so that a copy of the old one gains nothing."""
        token, old = secrets.token_urlsafe(32), self._note(request)
        await self._store.set_note(_BROWSER + digest(token), wallet.model_dump_json())
        if old and await self._store.note(old):
            await self._store.set_note(old, "")
        secure = self._address.is_secure(request.host)
        response.set_cookie(self._cookie, token, max_age=COOKIE_LIFE, httponly=True, samesite="Lax", secure=secure)
