"""The rules as players read them, made from the tables that play uses."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from engine.core.cards import Card, Text, bold, card, code
from engine.rules.warloc.chart import ALONG_A_ROAD, COSTS, ONTO_A_ROAD
from engine.rules.warloc.missions import MISSIONS
from engine.rules.warloc.tables import TABLES, Result, TableName
from engine.rules.warloc.view import View

_MEANINGS: Mapping[Result, str] = {
    "AE": "attacker is hit",
    "AR": "attacker retreats",
    "EE": "both are hit",
    "DR": "defender retreats",
    "DE": "defender is hit",
    "NE": "no effect",
    "DISRUPT": "defender is disrupted",
}
_TERRAIN = {"urban": "city", "dmz": "DMZ"}
_TYPED = (
    "place ROK5 1214",
    "fly FS36 SAM1; FS25 KPA2; done",
    "fire ART620 ROK1",
    "move ROK5 Munsan; US3 toward Seoul; done",
    "attack KPA2 ROK1",
    "plan FS36 sead",
)


def _basics(view: View) -> Card:
    terrain = ", ".join(f"{_TERRAIN.get(name, name)} {cost}" for name, cost in COSTS.items())
    return card(
        "How to play WARLOC",
        fields=[
            (
                "Aim",
                f"RED wins by entering the objective. BLUE wins by keeping it out for {view.options.rounds} rounds.",
            ),
            ("A turn", "Fly your aircraft, fire your guns, move, attack, and plan next turn's air missions in secret."),
            ("A counter", "It shows its combat power in bold, and then its movement points."),
            (
                "Moving",
                f"A hex costs {ALONG_A_ROAD} along a road and {ONTO_A_ROAD} onto one. Otherwise: {terrain}. "
                "A move ends next to an enemy.",
            ),
            ("Fighting", "The attack less the defence picks a table's column, and dice the result."),
            ("Hits", "The first flips a counter to its weaker side, and the second destroys it."),
        ],
    )


def _table(name: TableName) -> Card:
    table = TABLES[name]
    meanings = {"AE": "shot down", "AR": "gets through", "NE": "gets through"} if name == "s2a" else _MEANINGS
    lines: list[Text] = []
    for column in table.columns:
        results = {roll: meanings[table.result(column, roll)] for roll in table.rows}
        runs = [(meaning, list(rolls)) for meaning, rolls in groupby(results, results.__getitem__)]
        cells = (f"{rolls[0]}{f'–{rolls[-1]}' * (len(rolls) > 1)} {meaning}" for meaning, rolls in runs)
        lines.append([bold(f"{column:+}".replace("-", "−") if column else "0"), ": ", ", ".join(cells)])
    how = f"Find the attack less the defence, then the roll of {'one die' if table.dice == 1 else 'two dice'}."
    return card(
        f"WARLOC: {table.title}", how, *lines, "A missile is never hit: it just misses." if name == "a2g" else None
    )


def pages(view: View) -> dict[str, Card]:
    missions: Iterable[Text] = (
        [bold(box.title[0].upper() + box.title[1:]), f": {box.against}."] for box in MISSIONS.values()
    )
    return {
        "basics": _basics(view),
        "air-missions": card(
            "WARLOC: each air mission's target",
            *missions,
            "SEAD is an attack on air defences.",
            "Each patrol and battery takes on one aircraft a turn, as its standing order says.",
        ),
        **{table.title.replace(" ", "-"): _table(name) for name, table in TABLES.items()},
        "typing": card("WARLOC: typing orders", "One command can hold a whole phase.", *map(code, _TYPED)),
    }
