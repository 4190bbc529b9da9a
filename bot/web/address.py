"""Where the table listens, what its links start with, and which names it answers to."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

from engine.core.refusal import Refusal, quoted

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def _ip(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _hostname(netloc: str) -> str:
    try:
        parts = urlsplit(f"//{netloc}")
    except ValueError:
        return ""
    return (parts.hostname or "") if parts.netloc == netloc and "@" not in netloc else ""


def _origin_of(url: str) -> str:
    """A public address as browsers write it in `Origin`."""
    scheme, _, netloc = url.strip().lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or not _hostname(netloc):
        raise Refusal(
            f"The browser table's public address is a scheme and a host with no path, such as "
            f"https://games.example.org, not {quoted(url)}."
        )
    return f"{scheme}://{netloc.removesuffix(':443' if scheme == 'https' else ':80')}"


class Address:
    def __init__(self, bind: str, port: int, public_url: str | None) -> None:
        self.bind = bind
        self.port = port
        self.public = _origin_of(public_url) if public_url else None

    @property
    def loopback(self) -> bool:
        ip = _ip(self.bind)
        return ip.is_loopback if ip else self.bind == "localhost"

    @property
    def base(self) -> str:
        """What links start with."""
        ip = _ip(self.bind)
        name = "127.0.0.1" if not self.bind or (ip and ip.is_unspecified) else self.bind
        name = "::1" if ip and ip.is_unspecified and ip.version == 6 else name
        return self.public or f"http://{f'[{name}]' if ':' in name else name}:{self.port}"

    @property
    def on_the_network(self) -> list[str]:
        """What a phone nearby would open, the likeliest first. Empty unless it listens on every address."""
        ip = _ip(self.bind)
        if self.public or (self.bind and not (ip and ip.is_unspecified and ip.version == 4)):
            return []
        own = [_ip(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
        reachable = [one for one in own if one and not one.is_loopback and not one.is_link_local]
        # Container bridges usually take 172.16.0.0/12, and no phone is on those.
        return [f"http://{one}:{self.port}" for one in sorted(reachable, key=lambda one: str(one).startswith("172."))]

    def answers_to(self, host: str) -> bool:
        """Whether a `Host` header is ours. The port is not compared, since tunnels and containers change it."""
        name = _hostname(host)
        if not name:
            return False
        if name in (*_LOOPBACK_NAMES, self.bind.lower()) or (self.public and name == urlsplit(self.public).hostname):
            return True
        # Another site can point its own name at this machine, but it cannot be served from a bare address of ours.
        return not self.loopback and (_ip(name) is not None or name == socket.gethostname().lower())

    def is_own_page(self, origin: str, host: str) -> bool:
        """Whether an `Origin` header is that of a page served from here."""
        return origin.lower() in (self.public, f"http://{host.lower()}", f"https://{host.lower()}")

    def is_secure(self, host: str) -> bool:
        """Whether this request came by https, through a proxy."""
        public = urlsplit(self.public or "")
        return public.scheme == "https" and _hostname(host) == public.hostname
