"""The rules as players read them, made from the tables that play uses."""

from collections.abc import Iterable

from engine.core.cards import Card, Text, bold, card
from engine.rules.wck import tables
from engine.rules.wck.view import View


def _basics() -> Card:
    return card(
        "How to play a Kit game",
        fields=[
            ("Aim", "Hold your goal areas, or break the enemy. Otherwise areas held and enemy losses decide."),
            ("A turn", "Both sides allocate aircraft. Each then conducts its operations, and both rebuild."),
            (
                "Command points",
                "Each command gets some every turn. A point moves a stack, sends aircraft, searches, "
                "shifts a combat result or rebuilds a step. Unspent points are lost.",
            ),
            ("A unit", "4B is strength 4 and quality B. Quality runs from A, the best, to D."),
            ("Fighting", "A stack that meets the enemy stops, and must attack. You see the odds before any die."),
            ("What you see", "Only the top unit of an enemy stack, until you detect it or meet it."),
        ],
    )


def _combat(view: View) -> Card:
    lines: list[Text] = []
    for result in reversed(tables.RESULTS):
        rows = abs(lean := tables.lean(result)) - 1
        near = {1: "Above 0", 0: "0", -1: "Below 0"}
        band = near.get(lean) or (f"{rows} × S or more" if lean > 0 else f"−{rows} × S or less")
        lines.append([bold(band), f": {tables.meaning(result)}"])
    equal = view.scenario.settings.equal_is_no_effect
    return card(
        "The Kit: combat results",
        "Add a die to the attack, and take away the defence, the terrain and the defender's close support.",
        "Compare the total with S, the defender's printed strength.",
        *lines,
        "A total of exactly S has no effect either." if equal else None,
        "The result then moves a row for each grade of quality between the two, and for each command point spent.",
        "Some terrain cancels the defender's retreat. The odds that you are shown allow for that.",
    )


def _air_defence(view: View) -> Card:
    rows: Iterable[Text] = (
        [bold(f"SAM {sam}"), ": ", ", ".join(f"{hit} against {aircraft}" for aircraft, hit in row.items() if hit)]
        for sam, row in view.scenario.settings.sams.items()
    )
    return card(
        "The Kit: air defence",
        "By the qualities of the SAM and the aircraft, a ten-sided die hits on this number or less.",
        *rows,
        "A SAM of better quality than its target takes a step. Any other makes it turn back.",
    )


def pages(view: View) -> dict[str, Card]:
    return {"basics": _basics(), "combat": _combat(view), "air-defence": _air_defence(view)}
