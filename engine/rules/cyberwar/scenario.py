"""A CyberWar scenario and the game's options. Both are public formats (docs/cyberwar.md) and grow by optional keys."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, model_validator

from engine.core.fields import Arg
from engine.core.scenario import BaseScenario, Prose, Section
from engine.rules.cyberwar.effects import FULL_RESEARCH, STRONGEST, Track
from engine.rules.cyberwar.network import SEATING, SERVERS

SHORTEST_ROUND = 10


def _folded(word: Any) -> Any:
    return (
        word.strip().lower().replace("defense", "defence").replace("offense", "offence")
        if isinstance(word, str)
        else word
    )


def _server(name: str) -> str:
    if name.strip().upper() not in SERVERS:
        raise ValueError(f"“{name[:20]}” is not a server. Write a domain's initial and a number from 1 to 8, as in R3.")
    return name.strip().upper()


Side = Annotated[Literal["red", "purple", "blue", "green", "yellow", "orange"], BeforeValidator(_folded)]
Server = Annotated[str, AfterValidator(_server)]


class SideSheet(Section):
    """How one side starts. It is passed over if that side is not playing."""

    briefing: Prose = ""
    servers: dict[Server, Annotated[int, Field(ge=1, le=STRONGEST)]] = {}
    exploits: list[Server] = []
    research: dict[Annotated[Track, BeforeValidator(_folded)], Annotated[int, Field(ge=0, le=FULL_RESEARCH)]] = {}


class Scenario(BaseScenario):
    rules: Literal["cyberwar"]
    opening_points: int = Field(default=3, ge=1, le=50)
    sides: dict[Side, SideSheet] = {}

    @model_validator(mode="after")
    def _each_server_has_one_owner(self) -> Self:
        owners: dict[str, str] = {}
        for side, sheet in self.sides.items():
            for server in sheet.servers:
                if owners.setdefault(server, side) != side:
                    raise ValueError(f"Both {owners[server]} and {side} start with {server}. Give it to one of them.")
                if server in sheet.exploits:
                    raise ValueError(f"{side} both owns and exploits {server}. Keep one of the two.")
        return self


class Options(BaseModel):
    players: Annotated[Literal["2", "3", "6"], Arg("Sides", "Two are RED and GREEN; three, RED, BLUE and YELLOW.")] = (
        "6"
    )
    rounds: Annotated[int, Arg("Rounds", "After the last, whoever owns most servers wins.", low=1, high=200)] = 20
    round_time: Annotated[int, Arg("Time for each round's orders", kind="duration")] = 300
    time_limit: Annotated[
        int | None,
        Arg("Secret time limit", "The round in which it runs out is the last.", kind="duration", secret=True),
    ] = None
    odds: Annotated[bool, Arg("Show the odds of a draft")] = True
    alerts: Annotated[bool, Arg("Tell defenders of failed attacks")] = True
    messages: Annotated[bool, Arg("Private messages between sides")] = True
    support: Annotated[bool, Arg("Supported moves")] = False
    alliances: Annotated[bool, Arg("Alliances of two")] = False
    rebuilding: Annotated[bool, Arg("Rebuilding of denied servers")] = False

    @property
    def sides(self) -> list[str]:
        return list(SEATING[int(self.players)])

    @model_validator(mode="after")
    def _there_is_time_to_play(self) -> Self:
        if self.round_time < SHORTEST_ROUND:
            raise ValueError(f"round-time is at least {SHORTEST_ROUND} seconds.")
        return self
