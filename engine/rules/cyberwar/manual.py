"""The rules as players read them, made from the tables that play uses."""

from collections.abc import Iterable

from engine.core.cards import Card, Text, bold, card
from engine.core.refusal import counted
from engine.rules.cyberwar.effects import EFFECTS, RANSOM_ROUNDS, STRONGEST, chance
from engine.rules.cyberwar.network import LINKS
from engine.rules.cyberwar.view import View

_DOES = {
    "secure": f"Adds 1 to your server's strength, up to {STRONGEST}.",
    "acquire": "Takes a server next to your network. It drops to strength 1.",
    "scan": "Shows a server's owner, strength and intruders.",
    "expel": "Tries to throw intruders out of your server, or ransomware out of your base.",
    "manipulate": "Acquires or exploits while you pose as another side.",
    "exploit": "Gets into a server unseen. It earns you a point, and you can attack from it.",
    "analyze": "Finds every intruder and mask in your network.",
    "deny": "Destroys a server. A side whose servers 1 and 2 are both destroyed is out.",
    "implant": f"Weakens a server to 1 for this round, or locks a base with ransomware for {RANSOM_ROUNDS} rounds.",
}


def _basics(view: View) -> Card:
    return card(
        "How to play CyberWar",
        fields=[
            ("Aim", f"Own the most servers after round {view.rounds}, or knock every other side out."),
            ("A round", "Spend your points on orders, in secret, and press Ready. All sides' orders resolve together."),
            ("Points", "You earn one a round for each server that you hold and that is linked to your base."),
            ("Attacks", "An empty server falls to a lone attacker. Otherwise dice decide, by the two strengths."),
            ("Research", "Points put into defence, offence or exploitation unlock stronger orders."),
            ("What you see", "Your own domain, what you hold, and what you have scanned."),
        ],
    )


def _orders() -> Card:
    lines: list[Text] = []
    for name, effect in EFFECTS.items():
        research = f", needs {effect.track} {effect.research}" if effect.research else ""
        lines.append([bold(name.capitalize()), f" ({counted(effect.points, 'point')}{research}): {_DOES[name]}"])
    crossings = {extra: " and ".join(sorted((one[1], other[1]))) for one, other, extra in LINKS if extra}
    extras = ", ".join(f"{extra} more between {ends}" for extra, ends in sorted(crossings.items()))
    return card(
        "CyberWar: orders",
        *lines,
        f"An order into another domain costs more, by the numbers of the two servers: {extras}.",
    )


def _odds() -> Card:
    strengths = range(1, STRONGEST + 1)
    rows: Iterable[Text] = (
        [
            bold(f"Strength {attack}"),
            ": ",
            ", ".join(f"{chance(attack, held):.0%} against {held}" for held in strengths),
        ]
        for attack in strengths
    )
    return card("CyberWar: an attack's chance", *rows, "Servers that attack together add their strengths.")


def pages(view: View) -> dict[str, Card]:
    return {"basics": _basics(view), "orders": _orders(), "odds": _odds()}
