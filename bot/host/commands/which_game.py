"""Which game a command is for. When more than one fits, the sender is asked."""

import contextlib
import re
from collections.abc import Sequence

from bot.host.catalogue import Catalogue
from bot.host.delivery.parcels import ROOM
from bot.host.messages import Command, Origin
from engine.core.common.registry import COMMON_VERBS
from engine.core.fields import Spec
from engine.core.grammar.quotes import quote
from engine.core.machine import verbs_of
from engine.core.parser import read_values
from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.core.verbs import OpenVerb, Verb
from engine.store.rows import Listing
from engine.store.store import Store

GAME = Spec(name="game", label="Game", in_form=False)
_COMMON = {word: verb for verb in COMMON_VERBS for word in (verb.verb, *verb.aliases)}


class NoGame(Refusal):
    """The sender has no game here."""


class WhichGame(Refusal):
    def __init__(self, games: Sequence[Listing]) -> None:
        choices = listed((f"game={quote(game.name)}" for game in games), "or")
        super().__init__(f"Which game do you mean? Send it in one of that game's rooms, or add {choices}.")
        self.games = games


def declared(command: Command) -> type[Verb]:
    """What is known of its verb before its game is. A rule set's own verb goes by the defaults."""
    return _COMMON.get(command.verb, Verb)


async def room_at(store: Store, origin: Origin) -> tuple[str, str] | None:
    """The table and room that the origin's channel is bound to."""
    site = origin.site
    bound = await store.bound(site.key, origin.channel) if site and origin.channel else []
    return next(((table_id, name.removeprefix(ROOM)) for table_id, name in bound if name.startswith(ROOM)), None)


async def choose(store: Store, catalogue: Catalogue, origin: Origin, command: Command, here: str | None) -> str:
    """The table's id. `here` is the table whose room the command was sent in."""
    if command.table_id:
        return command.table_id
    names_a_game = re.search(r"(?i)\bgame *[=:]", command.text)
    if here and not names_a_game:
        return here
    site, verb = origin.site, declared(command)
    mine = await store.listings(f"person {origin.person.key}")
    if verb.outlives_rooms and (names_a_game or not mine):
        mine += await store.listings(f"person {origin.person.key}", archived=True)
    if len(mine) == 1 and not names_a_game and verb.which_game != "one to join":
        return mine[0].id  # a site may have thousands
    local = await store.listings(f"site {site.key}") if site else []
    known = list({game.id: game for game in (*mine, *local)}.values())
    if names_a_game and (name := _game_named(catalogue, command, known)):
        games = [game for game in known if game.name.casefold() == name.casefold()]
        if not games:
            hint = did_you_mean(name, [game.name.lower() for game in known])
            raise Refusal(f"You have no game called {quoted(name)}.{hint} Type games to list yours.")
    elif here:
        return here
    elif verb.which_game == "one to join" and site:
        in_this_lobby = await store.listings(f"lobby {site.key} {site.lobby}")
        games = _prefer(_prefer(known, [game for game in local if game.stage != "over"]), in_this_lobby)
        games = _prefer(games, [game for game in games if game.stage == "lobby"])
    else:
        games = _prefer(mine, local) or local
    finished = "over" in verb.stages and "running" not in verb.stages
    games = _prefer(games, [game for game in games if (game.stage == "over") == finished])
    if not games:
        raise NoGame("You are not in a game yet. Join one from its lobby card, or make one with: new")
    if len(games) > 1:
        raise WhichGame(games)
    return games[0].id


def _prefer(games: Sequence[Listing], better: Sequence[Listing]) -> list[Listing]:
    ids = {game.id for game in better}
    return [game for game in games if game.id in ids] or list(games)


def _game_named(catalogue: Catalogue, command: Command, games: Sequence[Listing]) -> str | None:
    """Only the verb's own grammar can tell a `game=` field from those letters inside someone's text."""
    for rules in dict.fromkeys(game.rules for game in games if game.rules in catalogue.names):
        for verb in verbs_of(catalogue.rules(rules)):
            if command.verb in (verb.verb, *verb.aliases):
                with contextlib.suppress(Refusal):
                    specs, open_ended = [*verb.specs(None), GAME], issubclass(verb, OpenVerb)
                    return read_values(command.text, specs, open_ended=open_ended).get(GAME.name, [""])[0]
    return None
