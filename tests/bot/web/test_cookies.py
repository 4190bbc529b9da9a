"""A browser keeps its seats, whatever becomes of a reply."""

import asyncio
import json

import pytest

from bot.web.passes import Wallet
from engine.core.common.linking import digest
from tests.bot.web.visitor import multipart


def cookies_of(visitor):
    return {cookie.key: cookie.value for cookie in visitor.http.cookie_jar}


async def with_cookies(served, cookies, path, method="GET", **options):
    """A request whose reply reaches no browser."""
    return await (await served.visitor()).request(method, path, cookies=cookies, allow_redirects=False, **options)


async def holds(visitor, *names):
    page = (await visitor.request("GET", "/")).body.decode()
    return [name for name in names if f"{name} (" in page]


@pytest.fixture
async def links(served):
    """A link to each of three games."""
    return [await (await served.lead()).link_from(f"invite blue {name}") for name in ("Ann", "Bob", "Cy")]


async def test_a_browser_holds_both_seats_when_the_reply_to_a_second_link_is_lost(served, links):
    browser = await served.visitor(links[0])
    assert (await with_cookies(served, cookies_of(browser), links[1])).status == 303
    assert await holds(browser, "Ann", "Bob") == ["Ann", "Bob"]
    await browser.visit(links[2])
    assert await holds(browser, "Ann", "Bob", "Cy") == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize("held", [0, 1])
async def test_links_opened_at_once_each_give_their_seat(served, links, held):
    browser = await served.visitor(links[0] if held else None)
    before = cookies_of(browser)
    replies = await asyncio.gather(*(with_cookies(served, before, link) for link in links[held:]))
    for reply in replies:
        browser.http.cookie_jar.update_cookies(reply.cookies, reply.url)
    assert await holds(browser, "Ann", "Bob", "Cy") == ["Ann", "Bob", "Cy"]
    await browser.visit(links[0])
    assert len(cookies_of(browser)) == 1
    assert await holds(browser, "Ann", "Bob", "Cy") == ["Ann", "Bob", "Cy"]


async def test_a_slow_link_takes_away_nothing_that_a_quick_one_gave(served, links):
    browser = await served.visitor(links[0])
    before = cookies_of(browser)
    await browser.visit(links[1])
    slow = await with_cookies(served, before, links[2])
    browser.http.cookie_jar.update_cookies(slow.cookies, slow.url)
    assert await holds(browser, "Ann", "Bob", "Cy") == ["Ann", "Bob", "Cy"]


async def test_a_new_link_to_a_seat_counts_beside_a_cookie_that_has_its_old_one(served, links):
    erin = await served.lead()
    browser = await served.visitor(await erin.link_from("invite red Rita"))
    before = cookies_of(browser)
    for reply in [
        await with_cookies(served, before, link) for link in (await erin.link_from("reinvite Rita"), links[0])
    ]:
        browser.http.cookie_jar.update_cookies(reply.cookies, reply.url)
    assert await holds(browser, "Ann", "Rita") == ["Ann", "Rita"]


async def test_a_lead_keeps_the_game_when_the_reply_with_their_own_new_link_is_lost(served):
    erin = await served.lead()
    order = multipart({"order": json.dumps({"do": "type", "text": "reinvite Erin"})}, [])
    lost = await with_cookies(served, cookies_of(erin), f"{erin.path}/orders", "POST", data=order)
    assert b"Your own link" in lost.body
    assert (await erin.look()).state["lead"]


async def test_a_copy_of_an_old_cookie_opens_nothing_once_the_new_one_is_used(served, links):
    browser = await served.visitor(links[0])
    copy, first = cookies_of(browser), browser.path
    await browser.visit(links[1])
    assert [(await with_cookies(served, copy, path)).status for path in (first, browser.path)] == [403, 403]


async def test_a_cookie_given_by_the_first_release_keeps_its_seat(served, links):
    *_, table_id, secret = links[0].split("/")
    store, browser = served.host.store, await served.visitor()
    await store.set_note(
        f"web:browser:{digest('token')}", Wallet(passes={table_id: {"p2": digest(secret)}}).model_dump_json()
    )
    browser.http.cookie_jar.update_cookies({await store.note("web:cookie"): "token"})
    await browser.visit(links[1])
    assert await holds(browser, "Ann", "Bob") == ["Ann", "Bob"]
