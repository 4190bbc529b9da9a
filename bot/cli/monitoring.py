"""`/healthz` and `/metrics`. Neither holds anything about any one game."""

import logging
import math

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from bot.chat.service import ChatPlatform
from bot.host.host import Host
from engine.store.database import StorageError

_LATENESS_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.3, 1, 3, 10, 60)


class _ErrorCounter(logging.Handler):
    def __init__(self, errors: Counter) -> None:
        super().__init__(logging.ERROR)
        self._errors = errors

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.inc()


def add_monitoring(app: web.Application, host: Host) -> None:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    lateness = Histogram(
        "whitecell_timer_lateness_seconds", "How late timers fire.", buckets=_LATENESS_BUCKETS, registry=registry
    )
    depth = Gauge("whitecell_outbox_depth", "Notices waiting to be delivered.", registry=registry)
    connected = Gauge(
        "whitecell_platform_connected", "1 while a chat platform is connected.", ["platform"], registry=registry
    )
    errors = _ErrorCounter(Counter("whitecell_errors", "Errors logged.", registry=registry))
    host.timers.observe_lateness = lateness.observe
    logging.getLogger().addHandler(errors)

    async def health(_: web.Request) -> web.Response:
        if await host.store.trouble():
            return web.Response(text="the database file was moved, deleted or replaced: see the log\n", status=503)
        fresh = host.is_healthy
        return web.Response(text="ok\n" if fresh else "the heartbeat has stopped\n", status=200 if fresh else 503)

    async def metrics(_: web.Request) -> web.Response:
        try:
            depth.set(await host.store.outbox.depth())
        except StorageError:
            depth.set(math.nan)  # the other figures matter most just then
        for name, platform in host.platforms.items():
            if isinstance(platform, ChatPlatform):
                connected.labels(name).set(platform.connected.is_set())
        return web.Response(body=generate_latest(registry), content_type="text/plain", charset="utf-8")

    async def stop_counting(_: web.Application) -> None:
        logging.getLogger().removeHandler(errors)

    app.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    app.on_cleanup.append(stop_counting)
