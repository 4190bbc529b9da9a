import aiohttp
import pytest
from aiohttp import web

from bot.web.adapter import WebPlatform
from bot.web.address import Address
from engine.core.refusal import Refusal


async def test_with_no_cookie_the_first_page_is_a_welcome_that_names_no_game(served):
    await served.lead(name="Erin", rules="iwx")
    response = await (await served.visitor()).visit("/")
    page = response.body.decode()
    assert response.status == 200
    assert "Here to play?" in page
    assert not [word for word in ("<form", "Erin", "Harbour") if word in page]
    assert "Set-Cookie" not in response.headers


async def test_a_link_that_was_cut_short_is_explained(served):
    response = await (await served.visitor()).visit("/join/abc")
    assert response.status == 404
    assert b"may have been cut short" in response.body


async def test_it_listens_on_loopback_unless_told_otherwise(served):
    assert served.operator_link.startswith(f"http://127.0.0.1:{served.web.address.port}/operator/")
    assert WebPlatform(served.host).address.bind == "127.0.0.1"


@pytest.mark.parametrize("path", ["/", "/static/table.js", "/nowhere"])
async def test_a_foreign_host_header_is_turned_away(served, path):
    response = await (await served.visitor()).request("GET", path, headers={"Host": "elsewhere.example"})
    assert response.status == 421


@pytest.mark.parametrize(
    ("bind", "public", "host", "ours"),
    [
        ("127.0.0.1", None, "localhost:9000", True),
        ("127.0.0.1", None, "[::1]:8080", True),
        ("127.0.0.1", None, "192.0.2.7:8080", False),
        ("127.0.0.1", None, "localhost.elsewhere.example", False),
        ("127.0.0.1", None, "elsewhere.example@localhost", False),
        ("127.0.0.1", None, "[", False),
        ("127.0.0.1", None, "", False),
        ("0.0.0.0", None, "192.0.2.7:8080", True),
        ("0.0.0.0", None, "elsewhere.example", False),
        ("127.0.0.1", "https://Games.example/", "games.example", True),
    ],
)
def test_the_names_that_it_answers_to(bind, public, host, ours):
    assert Address(bind, 8080, public).answers_to(host) is ours


@pytest.mark.parametrize("url", ["games.example", "ftp://games.example", "https://games.example/play", "https://"])
def test_a_public_address_is_a_scheme_and_a_host(url):
    with pytest.raises(Refusal, match="no path"):
        Address("127.0.0.1", 8080, url)


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_another_sites_page_can_neither_order_nor_listen(served, game, origin):
    order = {"order": '{"do": "type", "text": "next"}'}
    response = await game.erin.request("POST", f"{game.erin.path}/orders", data=order, headers={"Origin": origin})
    assert response.status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await game.erin.http.ws_connect(f"{served.base}{game.erin.path}/live", origin=origin)
    assert "step 2" not in await game.bob.reads()
    await game.erin.request("POST", f"{game.erin.path}/orders", data=order, headers={"Origin": served.base})
    assert "step 2" in await game.bob.reads()


async def test_every_response_has_a_policy_that_allows_no_inline_script(game):
    for path in ("/", game.bob.path, "/static/base.css", "/nowhere"):
        headers = (await game.bob.request("GET", path)).headers
        assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
        assert headers["X-Content-Type-Options"] == "nosniff"


async def test_behind_https_links_use_the_public_address_and_the_cookie_is_secure(serve):
    served = await serve(public_url="https://games.example")
    path = served.operator_link.removeprefix("https://games.example")
    response = await (await served.visitor()).request(
        "GET", path, headers={"Host": "games.example"}, allow_redirects=False
    )
    assert all(flag in response.headers["Set-Cookie"] for flag in ("Secure", "HttpOnly", "SameSite=Lax"))
    lead = await served.visitor(path)
    await lead.post("/games", lead="Erin", rules="iwx")
    assert (await lead.link_from("invite blue Bob")).startswith("https://games.example/join/")


async def test_a_taken_port_is_refused_with_a_sentence_and_leaves_the_running_link_working(served):
    with pytest.raises(Refusal, match=f"Port {served.web.address.port} is in use"):
        await WebPlatform(served.host, port=served.web.address.port).open()
    assert (await (await served.visitor()).visit(served.operator_link)).status == 200


async def test_routes_can_be_added_before_it_opens(served):
    async def healthy(_):
        return web.Response(text="ok")

    second = WebPlatform(served.host, port=0)
    second.app.router.add_get("/healthz", healthy)
    await second.open()
    response = await (await served.visitor()).request("GET", f"{second.address.base}/healthz")
    await second.close()
    assert response.body == b"ok"
