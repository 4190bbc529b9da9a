"""A PostgreSQL URL as hosting providers write it, for libpq or for other drivers, in asyncpg's terms."""

import logging
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

log = logging.getLogger(__name__)

_SENT_ON_CONNECTING = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service", "target_session_attrs"),
    *("sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "krbsrvname", "gsslib", "options"),
}
_SAFEGUARDS = {"channel_binding", "gssencmode", "require_auth", "requirepeer", "sslcertmode", "sslcrldir"}
"""libpq's checks that asyncpg cannot make."""
_NOT_ASKED_FOR = ("", "disable", "allow", "prefer")
_OF_OTHER_DRIVERS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("client_encoding", "fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni"),
    *("gssdelegation", "min_protocol_version", "max_protocol_version"),
    *("pgbouncer", "schema", "connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size"),
    *("sslaccept", "uselibpqcompat", "supa"),
}
_OUR_SETTINGS = {
    "search_path": "whitecell",
    # A machine that vanishes in mid-transaction must not keep its game's row locked.
    "idle_in_transaction_session_timeout": "10s",
}
_CONNECT_WITHIN = 5


@dataclass
class Target:
    url: str
    options: dict[str, Any]
    """For `asyncpg.connect`."""
    settings: dict[str, str]
    """To set on each new connection. A pooler such as PgBouncer refuses them as start-up parameters."""


def read_url(url: str) -> Target:
    """Raises ValueError if it is malformed."""
    address, _, query = url.partition("?")
    given = dict(parse_qsl(query.strip("&"), keep_blank_values=True, strict_parsing=True))
    options: dict[str, Any] = {
        "timeout": int(given.pop("connect_timeout", "") or 0) or _CONNECT_WITHIN,
        "command_timeout": 60,
        "server_settings": {"application_name": given.pop("application_name", "whitecell")},
    }
    if {given.pop("ssl", ""), given.pop("requiressl", "")} & {"true", "1", "require"}:
        given.setdefault("sslmode", "require")
    if given.get("sslrootcert") == "system":
        del given["sslrootcert"]
        options["ssl"] = trusting_the_system = ssl.create_default_context()
        if "sslcert" in given:
            trusting_the_system.load_cert_chain(given["sslcert"], given.get("sslkey"), given.get("sslpassword"))
    if number := given.pop("hostaddr", ""):
        given.setdefault("host", number)
    for name in sorted(given.keys() & _SAFEGUARDS):
        if given[name] not in _NOT_ASKED_FOR:
            log.warning(
                "White Cell's PostgreSQL driver cannot check %s, and connects without it. "
                "To be sure of the server, put sslmode=verify-full&sslrootcert=system in the URL",
                name,
            )
    sent = urlencode({name: value for name, value in given.items() if name in _SENT_ON_CONNECTING}, quote_via=quote)
    known = _SENT_ON_CONNECTING | _SAFEGUARDS | _OF_OTHER_DRIVERS
    settings = {name: value for name, value in given.items() if name not in known and value}
    return Target(f"{address}?{sent}" if sent else address, options, settings | _OUR_SETTINGS)
