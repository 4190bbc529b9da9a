"""One stored game on the local Discord and one on the local Slack, with the commands that play each to its end."""

import contextlib
import copy
import shutil
import time
from dataclasses import dataclass, field

from bot.host.messages import Origin
from engine.core.people import Identity
from tests.endurance.club import LEAD, Hall, club_at
from tests.platforms.discord import LocalDiscord
from tests.platforms.slack import LocalSlack
from tests.platforms.slack.state import TEAM

SECRET = "Only those who hold this flank know of the ford"
"""What the lead tells one side as the game starts."""


@dataclass
class Venue:
    name: str
    server: LocalDiscord | LocalSlack
    place: str
    game: str = ""
    sides: list[str] = field(default_factory=list)
    script: list[tuple[str, str]] = field(default_factory=list)

    def origin_of(self, person):
        self.server.add_user(person)
        identity = Identity(platform=self.name, user=self.server.user_id(person), name=person)
        lobby = next(made for made, channel in self.server.channels.items() if channel["name"] == "general")
        return Origin(identity, self.place, lobby, may_start=True, interactive=False)

    def room_of(self, channel):
        """Slack's channels are called GAME-ROOM-SUFFIX."""
        return channel.split("-")[-2] if self.name == "slack" and channel.count("-") > 1 else channel

    def channel_of(self, room):
        return [one["name"] for one in self.server.rooms() if self.room_of(one["name"]) == room][-1]

    def let_rooms_be_built(self, allowed):
        if self.name == "discord":
            self.server.set_bot_permissions(manage_channels=allowed)
        else:
            (self.server.scopes.append if allowed else self.server.scopes.remove)("groups:write")

    def attend(self, club):
        """Have the club's people act from here. Nothing may be delivered meanwhile."""
        club.origin_of = self.origin_of
        club.host.platforms[self.name] = Hall()


def empty_venues():
    discord, slack = LocalDiscord(), LocalSlack()
    discord.requests_a_second, slack.rates = None, {}
    return [Venue("discord", discord, discord.home), Venue("slack", slack, TEAM)]


async def store_games(database, rules, moves, seed):
    """Returns the venues. Each game is in its lobby, and none of its rooms has been built."""
    venues = empty_venues()
    async with club_at(database, now=time.time(), seed=seed) as club:
        for venue in venues:
            venue.attend(club)
            venue.game = await club.found(rules, "scenario=starter name=Ordeal", start=False)
            venue.sides = (await club.look(venue.game)).game.sides
    async with club_at(shutil.copy(database, database.with_name("draft.db")), now=time.time()) as club:
        for venue in venues:
            venue.attend(club)
            await _write_script(club, venue, moves)
    return venues


async def _write_script(club, venue, moves):
    async def play(person, text):
        venue.script.append((person, text))
        await club.order(person, text, venue.game)

    await play(LEAD, "start")
    await play(LEAD, f"inject to={venue.sides[0]} {SECRET}")
    async for person, text in club.moves(venue.game):
        await play(person, text)
        if len(venue.script) >= moves:
            break
    if (await club.look(venue.game)).game.stage != "over":
        await play(LEAD, "end")


@contextlib.asynccontextmanager
async def opened(venues):
    """Copies of the venues, listening."""
    copies = copy.deepcopy(venues)
    async with contextlib.AsyncExitStack() as stack:
        for venue in copies:
            await stack.enter_async_context(venue.server)
        yield copies


def settings_for(venues):
    return {name: value for venue in venues for name, value in venue.server.settings().items()}
