"""The real `whitecell serve` process, with no token."""

import asyncio
import contextlib
import signal
from types import SimpleNamespace

import ifaddr

from bot.cli.serve import for_phones
from bot.web.address import Address
from tests.bot.web.visitor import Visitor
from tests.cli import COMMAND, environment


@contextlib.asynccontextmanager
async def serving(folder):
    pipes = {
        "stdin": asyncio.subprocess.DEVNULL,
        "stdout": asyncio.subprocess.PIPE,
        "stderr": asyncio.subprocess.STDOUT,
    }
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "serve", "--port", "0", cwd=folder, env=environment(), **pipes
    )
    try:
        async with asyncio.timeout(120):
            greeting = (await process.stdout.readuntil(b"/operator/") + await process.stdout.readline()).decode()
            link = greeting.split()[-1]
            greeting += (await process.stdout.readuntil(b"ARGS")).decode()
            yield SimpleNamespace(process=process, greeting=greeting, link=link, base=link.partition("/operator/")[0])
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def test_with_no_token_it_serves_the_table_stops_on_sigterm_and_comes_back_with_its_games(tmp_path):
    async with contextlib.AsyncExitStack() as stack:
        browser = Visitor(lambda: server.base)
        stack.push_async_callback(browser.close)
        async with serving(tmp_path) as server:
            assert "only the browser table is running" in server.greeting
            assert "whitecell serve --bind 0.0.0.0" in server.greeting
            assert server.base.startswith("http://127.0.0.1:")
            welcome, health, metrics = [await browser.request("GET", path) for path in ("/", "/healthz", "/metrics")]
            assert (welcome.status, health.status, metrics.status) == (200, 200, 200)
            assert b"Here to play?" in welcome.body
            assert b"whitecell_outbox_depth 0" in metrics.body
            for path in ("/", "/healthz", "/metrics"):
                assert (await browser.request("GET", path, headers={"Host": "elsewhere.example"})).status == 421

            await browser.visit(server.link)
            await browser.post("/games", lead="Erin", rules="iwx/default")
            await browser.order("say", "A secret of play", room="control")
            await browser.look()
            server.process.send_signal(signal.SIGTERM)
            printed, _ = await server.process.communicate()
            assert server.process.returncode == 0
            assert b"Every game is saved" in printed
            assert [word for word in (b"Traceback", b"ERROR", b"secret of play") if word in printed] == []
            await browser.hang_up()

        async with serving(tmp_path) as server:
            assert "A secret of play" in await browser.reads()


def test_listening_on_every_address_it_prints_the_links_that_a_phone_can_open(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.3.4", "192.168.1.20"]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])])
    words = for_phones(Address("0.0.0.0", 8080, None), "http://127.0.0.1:8080/operator/abc")
    assert words.split("\n  ")[1:] == ["http://192.168.1.20:8080/operator/abc", "http://172.17.0.1:8080/operator/abc"]
