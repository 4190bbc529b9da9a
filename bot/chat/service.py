"""What every chat adapter does to stay in service."""

import asyncio
import logging
import urllib.request
from abc import abstractmethod
from collections.abc import Sequence

from yarl import URL

from bot.chat.direct import Unrecorded, Untold
from bot.chat.tasks import Tasks, pauses
from bot.host.host import Host
from bot.host.platform import Platform
from engine.core.refusal import Refusal

log = logging.getLogger(__name__)

RECONNECT_WITHIN = 5
"""The most seconds between tries, since paused games wait for them."""


class OutOfReach(Exception):
    """The connection failed or could not be made. Its text is fit for the log."""


class ChatPlatform(Platform):
    limits_edits = True
    folds = True

    def __init__(self, host: Host) -> None:
        self.connected = asyncio.Event()
        self.errands = Tasks()
        self.unrecorded: Unrecorded = {}
        self.untold: Untold = {}
        self._host = host

    @abstractmethod
    async def _serve(self) -> None:
        """Connect, set `connected`, and serve until cancelled or `OutOfReach`."""

    async def run(self) -> None:
        """Serve until cancelled, through any failure of the network. A bad token is a `Refusal`."""
        # Loading the rule sets for someone's first command would use up the three seconds allowed for its answer.
        await asyncio.to_thread(self._load, self._host.catalogue.names)
        waits = pauses()
        while True:
            try:
                await self._serve()
            except OutOfReach as error:
                log.warning("%s is out of reach (%s). Trying again", self.name.capitalize(), error)
            except Refusal:
                raise
            except Exception:
                log.exception("The connection to %s failed. Trying again", self.name.capitalize())
            finally:
                waits = pauses() if self.connected.is_set() else waits
                self.connected.clear()
            await asyncio.sleep(min(next(waits), RECONNECT_WITHIN))

    def _load(self, rule_sets: Sequence[str]) -> None:
        for name in rule_sets:
            self._host.catalogue.rules(name)


def proxy_for(address: str) -> str | None:
    """The proxy that `HTTPS_PROXY` or `HTTP_PROXY` names, unless the address is loopback or in `NO_PROXY`."""
    host, proxies = URL(address).host or "", urllib.request.getproxies()
    proxy = (proxies.get("https") or proxies.get("http") or "").strip()
    if not proxy or host in ("127.0.0.1", "localhost", "::1") or urllib.request.proxy_bypass(host):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def base_url(setting: str, address: str, example: str) -> str:
    """An address that the operator gave in place of the platform's own."""
    scheme, _, rest = address.strip().partition("://")
    if scheme not in ("http", "https") or not rest or rest.startswith("/") or len(rest.split()) > 1:
        raise Refusal(f"{setting} must be a base URL, such as http://127.0.0.1:9000/{example}")
    return address.strip().rstrip("/")
