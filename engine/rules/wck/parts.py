"""The parts that a scenario is made of, with the kit's defaults. docs/wck-scenarios.md describes every key."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from engine.core.scenario import Prose, Section
from engine.rules.wck import tables
from engine.rules.wck.tables import Quality

Side = Literal["blue", "red"]
SIDES: tuple[Side, ...] = get_args(Side)
OTHER: Mapping[Side, Side] = {"blue": "red", "red": "blue"}

Mission = Literal["counter-air", "cas", "strike"]
MISSIONS: tuple[Mission, ...] = get_args(Mission)

Module = Literal[
    "dummies", "refugees", "prisoners", "leaders", "bases", "mines", "contamination", "nuclear",
    "information-operations", "tankers", "suicide-attacks",
]  # fmt: skip
Phase = Literal[
    "red-raids", "blue-air", "blue-raids", "red-air", "red-operations", "blue-operations", "reconstitution"
]  # fmt: skip
Kind = Literal[
    "infantry", "mechanized", "armor", "marines", "artillery", "cavalry", "helicopters", "special-forces", "leader",
    "warship", "carrier", "amphibious", "submarine",
    "fighter", "bomber", "attack", "interceptor",
    "sam", "base", "headquarters",
    "cruise-missile", "ballistic-missile", "coast-defence-missile",
]  # fmt: skip
Domain = Literal["ground", "surface", "submarine", "air", "site", "missile"]
Service = Literal["ground", "naval", "air", "joint"]
Size = Literal["battalion", "regiment", "brigade", "division", "corps", "army"]
Trait = Literal["stealth", "airmobile", "airborne", "mountain", "heroic", "refuels", "nuclear", "chemical"]

DOMAINS: Mapping[str, Domain] = {
    **dict.fromkeys(("warship", "carrier", "amphibious"), "surface"),
    "submarine": "submarine",
    **dict.fromkeys(("fighter", "bomber", "attack", "interceptor"), "air"),
    **dict.fromkeys(("sam", "base", "headquarters"), "site"),
    **dict.fromkeys(("cruise-missile", "ballistic-missile", "coast-defence-missile"), "missile"),
}
"""Any other kind is a ground unit."""

ROLES: Mapping[str, tuple[Mission, ...]] = {
    "fighter": ("counter-air", "cas", "strike"),
    "bomber": ("strike", "cas"),
    "attack": ("cas",),
    "interceptor": ("counter-air",),
}
"""2.5.3. The first is the mission that it flies unless it is given another."""

STACKING_POINTS: Mapping[str, int] = {"division": 2, "corps": 3, "army": 4}
"""4.5.1. Anything smaller counts 1."""

_PRINTED = ("name", "kind", "size", "steps", "nation", "traits", "movement", "range", "sorties", "capacity", "command")

RESERVED = r"[br]\d+|dummy\d+|all|none|pool|sams"


def _check_id(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,13}", text):
        raise ValueError(f"“{text[:40]}” cannot be an id. Use up to 14 small letters, digits and hyphens.")
    if re.fullmatch(RESERVED, text):
        raise ValueError(f"“{text}” already means something in orders. Choose another id.")
    return text


def _check_step(text: str) -> str:
    if not re.fullmatch(r"[0-9]{0,2}[A-D]", step := re.sub(r"[\s-]", "", text.upper())):
        raise ValueError(f"“{text[:40]}” is not a step. Write a strength and a quality from A to D, such as 6A.")
    return step


def _one_or_more(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


Id = Annotated[str, AfterValidator(_check_id)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=40)]
Count = Annotated[int, Field(ge=0, le=99)]
Tenths = Annotated[int, Field(ge=0, le=10)]
Percent = Annotated[int, Field(ge=1, le=100)]
Coordinate = Annotated[float, Field(ge=0, le=10_000)]
Pair = Annotated[list[Id], Field(min_length=2, max_length=2)]
Spot = Annotated[list[Coordinate], Field(min_length=2, max_length=2)]


class Terrain(Section):
    """One line of the terrain effects chart (2.2.2, 10.7)."""

    sea: Literal["littoral", "ocean"] | None = None
    defence: Annotated[int, Field(ge=0, le=20)] = 0
    mountain_defence: Annotated[int, Field(ge=0, le=20)] | None = None
    no_retreat: bool = False
    exposes_armor: bool = False
    halves_cas: bool = False
    stacking: Annotated[int, Field(ge=1, le=99)] | None = None
    city: bool = False
    tunnels: bool = False
    stops: bool = False
    closed_to: list[Kind] = []
    impassable: bool = False
    colour: Annotated[str, StringConstraints(pattern=r"^#[0-9a-fA-F]{6}$")] = "#eeecd2"


TERRAIN: Mapping[str, Terrain] = {
    "clear": Terrain(),
    "desert": Terrain(colour="#f1dca4"),
    "rough": Terrain(defence=1, mountain_defence=0, colour="#e0d2aa"),
    "forest": Terrain(defence=1, exposes_armor=True, colour="#b7d0a0"),
    "jungle": Terrain(defence=2, halves_cas=True, colour="#93be90"),
    "mountain": Terrain(defence=2, mountain_defence=1, no_retreat=True, colour="#d0bca4"),
    "swamp": Terrain(defence=2, closed_to=["armor"], colour="#b5cbb9"),
    "city": Terrain(defence=3, city=True, colour="#d3cdd0"),
    "fortification": Terrain(defence=3, colour="#d6cab4"),
    "rubble": Terrain(defence=4, colour="#bbb4b0"),
    "tunnels": Terrain(defence=4, tunnels=True, colour="#c6bab5"),
    "impassable": Terrain(impassable=True, colour="#e6e6e3"),
    "littoral": Terrain(sea="littoral", colour="#cfe6f1"),
    "ocean": Terrain(sea="ocean", colour="#b4d4e8"),
}


class Weather(Section):
    """What one kind of day does (13)."""

    movement: Annotated[int, Field(ge=-4, le=0)] = 0
    forced_march: bool = True
    detection: Annotated[int, Field(ge=-6, le=0)] = 0
    grounds: list[Mission] = []
    bombers_fly: bool = False
    terrain: dict[Id, Id] = {}
    storm: Tenths = 0
    near: list[Id] = []
    areas: list[Id] = []


WEATHER: Mapping[str, Weather] = {
    "good": Weather(),
    "rain": Weather(movement=-1, forced_march=False, detection=-1, grounds=["cas"]),
    "snow": Weather(detection=-2, grounds=list(MISSIONS), bombers_fly=True, terrain={"rough": "mountain"}),
    "sandstorm": Weather(movement=-1, forced_march=False, detection=-1, grounds=["cas"], near=["desert"]),
    "typhoon": Weather(detection=-2, grounds=list(MISSIONS), storm=2, near=["ocean"]),
}


class Climate(Section):
    deck: dict[Id, Annotated[int, Field(ge=1, le=50)]] = Field(default={"good": 1}, min_length=1, max_length=20)
    kinds: dict[Id, Weather] = {}
    wind: Literal["north", "east", "south", "west"] | None = None


class Area(Section):
    name: Name = ""
    at: Spot
    also: list[Spot] = Field(default=[], max_length=12)
    terrain: Id = "clear"
    owner: Side | None = None
    points: Count = 0
    port: bool = False
    refugees: Count = 0
    haven: bool = False
    contamination: Annotated[int, Field(ge=0, le=9)] = 0


class Map(Section):
    width: Annotated[float, Field(ge=1, le=10_000)] = 100
    height: Annotated[float, Field(ge=1, le=10_000)] = 70
    areas: dict[Id, Area] = Field(min_length=2, max_length=150)
    barriers: list[Pair] = []
    links: list[Pair] = []
    railways: list[Annotated[list[Id], Field(min_length=2)]] = []


class Unit(Section):
    name: Name = ""
    kind: Kind = "infantry"
    size: Size = "brigade"
    steps: Annotated[
        list[Annotated[str, AfterValidator(_check_step)]],
        Field(min_length=1, max_length=3),
        BeforeValidator(_one_or_more),
    ] = ["1C"]
    at: str = ""
    stack: Name = ""
    nation: Name = ""
    traits: Annotated[list[Trait], BeforeValidator(_one_or_more)] = []
    arrives: Annotated[int, Field(ge=1)] = 1
    dummy: bool = False
    movement: Count | None = None
    range: Count | None = None
    mission: Mission | None = None
    sorties: Annotated[int, Field(ge=1, le=9)] = 1
    capacity: Count = 4
    salvos: Annotated[int, Field(ge=1, le=99)] = 1
    hit: Tenths = 5
    command: str = ""

    @property
    def domain(self) -> Domain:
        return DOMAINS.get(self.kind, "ground")

    def as_printed(self) -> Self:
        """What its counter tells an enemy: not how it was deployed, nor its orders. An aircraft's base is public."""
        return self.excerpt(*_PRINTED, at=self.at if self.domain == "air" else "")


class Command(Section):
    name: Name = ""
    type: Service = "joint"
    level: Annotated[
        list[Annotated[int, Field(ge=1, le=4)]], Field(min_length=1, max_length=3), BeforeValidator(_one_or_more)
    ]
    nations: Annotated[list[Name], BeforeValidator(_one_or_more)] = []
    break_point: Percent | None = None


class Coalition(Section):
    nations: Annotated[list[Name], Field(min_length=2, max_length=2)]
    are: Literal["allies", "partners", "cobelligerents"]


class Force(Section):
    """One side's sheet."""

    name: Name = ""
    mission: Prose = ""
    commands: dict[Id, Command] = Field(min_length=1, max_length=12)
    units: dict[Id, Unit] = Field(min_length=1, max_length=200)
    coalition: list[Coalition] = []
    break_point: Percent | None = None
    wins_by_holding: list[Id] = []
    head_start: Count = 0
    deploy_in: list[Id] = []
    must_attack: bool = True
    stacking: Annotated[int, Field(ge=1, le=99)] | None = None
    rail: Count = 0
    airlift: Count = 0
    transporters: Count = 0
    forecast: Annotated[int, Field(ge=0, le=9)] = 2
    minefields: dict[Id, Tenths] = {}
    info_ops: Count = 0
    tankers: Count = 0
    warheads: Count = 0
    suicide_boost: Annotated[int, Field(ge=0, le=2)] = 0


class Settings(Section):
    """Every number that the kit calls a default."""

    undetected: Literal["top-unit", "marker"] = "top-unit"
    equal_is_no_effect: bool = True
    stacking: Annotated[int, Field(ge=1, le=99)] = 12
    naval_movement: Count = 5
    rail_movement: Count = 8
    transporter_movement: Count = 2
    forced_march: dict[Quality, Tenths] = {}
    sam_table: dict[Quality, dict[Quality, Tenths]] = {}
    contamination: dict[Quality, Tenths] = {}
    contamination_fades: Count = 1
    mine_chance: Tenths = 1
    leader_capture: Tenths = 5
    blue_on_blue: Tenths = 1
    blast_on_friends: Tenths = 5
    fallout: Annotated[int, Field(ge=1, le=9)] = 2
    raid_detection: Literal["printed", "reversed"] = "printed"
    rebuild_ships: bool = False

    def marches_on(self, quality: Quality) -> int:
        return self.forced_march.get(quality, tables.FORCED_MARCH[quality])

    def poisoned_on(self, quality: Quality) -> int:
        return self.contamination.get(quality, tables.CONTAMINATION[quality])

    @property
    def sams(self) -> dict[Quality, dict[Quality, int]]:
        return {sam: {**row, **self.sam_table.get(sam, {})} for sam, row in tables.SAM_TABLE.items()}


class Victory(Section):
    """Points beside those for areas (3.3), and the leads that win."""

    step: Count = 1
    leader: Count = 5
    prisoner: Count = 1
    refugee: Count = 1
    nuclear_use: Count = 10
    margin: Annotated[int, Field(ge=1, le=999)] = 1
    decisive: Annotated[int, Field(ge=1, le=999)] = 10
