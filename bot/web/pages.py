"""The pages: the welcome, the operator's, a seat's and the big screen; and the links that lead to them."""

import hashlib
from collections.abc import Mapping
from importlib import resources
from typing import Any

import jinja2
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.host.host import Host
from bot.web import founding
from bot.web.game_lists import games_for
from bot.web.offers import DEFAULT, Offer, offer_of, options_for_sides
from bot.web.passes import Passes, Wallet, matches
from bot.web.posted import read_posted
from bot.web.rehearsal import Rehearsals
from bot.web.seats import REHEARSER, SCREEN, is_rehearsal, is_screen, origin_of, seats_of
from bot.web.table_routes import NO_SEAT
from bot.web.turns import Turns
from engine.core.common.linking import digest
from engine.core.fields import Values
from engine.core.parser import plain, read_values
from engine.core.refusal import Refusal
from engine.core.table import Table

_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_READERS_POLICY = (
    "sandbox allow-scripts; default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'; "
    "form-action 'none'; base-uri 'none'; frame-ancestors 'self'"
)
"""The sandbox gives it no origin, so no cookie and no storage. The review's own policy then narrows its scripts."""
_NOT_OPERATOR = "Making a game needs the operator's link, which White Cell prints each time that it starts."


def _go_to(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})


class Pages:
    def __init__(self, host: Host, passes: Passes, rehearsals: Rehearsals, turns: Turns | None = None) -> None:
        self._host = host
        self._passes = passes
        self._rehearsals = rehearsals
        self._turns = turns or Turns()
        self._offers: list[Offer] = []
        loader = jinja2.PackageLoader("bot.web")
        self._templates = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
        self._static = {file.name: file.read_bytes() for file in (resources.files("bot.web") / "static").iterdir()}

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/", self._home)
        app.router.add_get("/reader", self._reader)
        app.router.add_get("/static/{name}", self._asset)
        app.router.add_get("/operator/{secret}", self._operator_link)
        app.router.add_get("/join/{table}/{secret}", self._seat_link)
        app.router.add_get("/t/{table}/{seat}", self._table)
        app.router.add_post("/{what:games|rehearsals|takeovers}", self._make)
        app.middlewares.append(self._explain_a_wrong_address)

    @web.middleware
    async def _explain_a_wrong_address(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if isinstance(request.match_info.http_exception, web.HTTPNotFound):
            words = "If you followed a link, it may have been cut short. Copy all of it, or ask the lead for a new one."
            return self._page("shut.html", 404, title="There is no such page", words=words)
        return await handler(request)

    def _page(self, template: str, status: int = 200, **values: Any) -> web.Response:
        text = self._templates.get_template(template).render(values)
        return web.Response(text=text, status=status, content_type="text/html")

    def _shut(self, title: str, words: str) -> web.Response:
        return self._page("shut.html", 403, title=title, words=words)

    async def _asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static:
            raise web.HTTPNotFound
        tag = f'"{hashlib.sha256(self._static[name]).hexdigest()[:16]}"'
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers={"ETag": tag})
        kind = _TYPES[name.rpartition(".")[2]]
        return web.Response(body=self._static[name], content_type=kind, charset="utf-8", headers={"ETag": tag})

    async def _reader(self, request: web.Request) -> web.Response:
        """The empty frame that a seat's page shows a review in."""
        response = self._page("reader.html")
        response.headers["Content-Security-Policy"] = _READERS_POLICY
        return response

    async def _operator_link(self, request: web.Request) -> web.Response:
        wallet = await self._passes.wallet(request)
        wallet.operator = _hash(request)
        if not await self._passes.is_operator(wallet):
            return self._shut("This link is out of date", "White Cell prints a new one each time that it starts.")
        return await self._enter(request, wallet, "/")

    async def _seat_link(self, request: web.Request) -> web.Response:
        stored, offered = await self._host.store.load(request.match_info["table"]), _hash(request)
        for person in stored.table.people.values() if stored else ():
            if stored and matches(offered, person.pass_hash):
                wallet, seat = await self._passes.wallet(request), SCREEN if is_screen(person) else person.id
                wallet.keep(stored.table.id, seat, person.pass_hash)
                return await self._enter(request, wallet, f"/t/{stored.table.id}/{seat}")
        return self._shut("This link does not work", "It is incomplete or revoked. Ask the game's lead for a new one.")

    async def _enter(self, request: web.Request, wallet: Wallet, path: str) -> web.Response:
        response = _go_to(path)
        await self._passes.hand_over(request, response, wallet)
        return response

    async def _table(self, request: web.Request) -> web.Response:
        wallet, table = await self._passes.wallet(request), await self._host.store.table(request.match_info["table"])
        if table is None and request.match_info["table"] in wallet.passes:
            return self._shut("This game has been deleted", "Nothing of it is kept.")
        seats = await seats_of(self._host.store, table, wallet) if table else {}
        if (seat := seats.get(request.match_info["seat"])) is None:
            return self._shut("You have no seat here", NO_SEAT)
        template = "table.html" if seat.person else "screen.html"
        return self._page(template, table_id=seat.table.id, game=seat.table.name, rehearsal=is_rehearsal(seat.table))

    async def _home(self, request: web.Request) -> web.Response:
        return await self._front_page(
            await self._passes.wallet(request), every_game=request.query.get("games") == "all"
        )

    async def _front_page(
        self, wallet: Wallet, problem: str = "", typed: Mapping[str, str] = {}, *, every_game: bool = False
    ) -> web.Response:
        operator, turns = await self._passes.is_operator(wallet), self._turns
        games = await games_for(self._host, turns, wallet, operator=operator, every_game=every_game)
        if operator and not self._offers:
            self._offers = [await offer_of(self._host, name) async for name in turns.over(self._host.catalogue.names)]
        values = {"offers": self._offers if operator else [], "problem": problem, "typed": typed, **vars(games)}
        pieces = [piece async for piece in turns.over(self._templates.get_template("home.html").generate(values))]
        return web.Response(text="".join(pieces), status=400 if problem else 200, content_type="text/html")

    def _asked_for(self, typed: Mapping[str, str]) -> tuple[str, Values]:
        """The rule set that a form names, and its scenario, number of sides and options as fields of `new`."""
        rules, _, scenario = typed.get("rules", "").partition("/")
        options = read_values(plain(typed.get("options", "")), [], open_ended=True)
        if typed.get("sides"):
            options = options_for_sides(self._host.catalogue.named(rules), typed["sides"]) | options
        return rules, options | {"scenario": [typed.get("scenario") or scenario or DEFAULT]}

    async def _make(self, request: web.Request) -> web.Response:
        wallet, what = await self._passes.wallet(request), request.match_info["what"]
        if not await self._passes.is_operator(wallet):
            return self._shut("This is for the operator", _NOT_OPERATOR)
        typed: dict[str, str] = {}
        try:
            typed, uploads = await read_posted(request)
            name = typed.get("lead", "")
            if what == "rehearsals":
                rules, values = self._asked_for(typed)
                table = await self._rehearsals.begin(rules, typed.get("seat", ""), values, typed.get("level", ""))
                wallet.keep(table.id, REHEARSER, "")
                return await self._enter(request, wallet, f"/t/{table.id}/{REHEARSER}")
            if what == "takeovers":
                table = await founding.take_over(
                    self._host, await founding.load(self._host, typed.get("game", "")), name
                )
            else:
                rules, values = self._asked_for(typed)
                values |= {"rules": [rules], "name": [typed.get("name", "")]}
                table = await self._with_a_pass(await founding.found(self._host, name, values, uploads))
        except Refusal as refusal:
            return await self._front_page(wallet, str(refusal), typed)
        wallet.keep(table.id, table.lead.id, table.lead.pass_hash)
        return await self._enter(request, wallet, f"/t/{table.id}/{table.lead.id}")

    async def _with_a_pass(self, table: Table) -> Table:
        lead = origin_of(table, table.lead, interactive=False)
        founding.carried_out(await self._host.reception.filled(lead, "reinvite", {"person": [f"#{table.lead.id}"]}))
        return await founding.load(self._host, table.id)


def _hash(request: web.Request) -> str:
    return digest(request.match_info["secret"].encode(errors="replace").decode())
