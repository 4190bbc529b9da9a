"""One card that tells a newcomer, in a rehearsal, what is going on."""

from engine.core.cards import Card, Text, bold, card, line, numbered, said
from engine.parts.facilitated.turns import bearings
from engine.rules.matrix import cards
from engine.rules.matrix.view import View

_THE_GAME = (
    "In your turn you make an argument: one thing that happens, and up to three reasons why.",
    "The other sides add reasons for and against.",
    "Each reason changes the odds, and you roll. What succeeds is true from then on.",
)


def coach(view: View) -> Card:
    if view.argument:
        content = cards.described(view.argument, view.side_names)
        content.footer = line(_advice(view))
        return content
    if view.phase in ("argue", "write"):
        ask = "How do things turn out in the years ahead?" if view.long_run else "What happens next, and why?"
        first = view.turn == 1 and not view.long_run
        title = "The long run" if view.long_run else said(view.heading)
        return card(title, numbered(_THE_GAME) if first else None, fields=bearings(view), footer=ask, tone=view.floor)
    if view.phase == "judging":
        return card("The end", "The secret objectives are read out and judged.", fields=bearings(view)[-1:])
    results: list[Text] = [[said(one.title), " ", bold(f"({one.result})")] for one in view.settled]
    return card(f"Turn {view.turn} so far", *results, footer="After each turn, real players have time to negotiate.")


def _advice(view: View) -> str:
    if view.phase == "result":
        return "A stand-in cannot weigh your words. A real umpire would." if view.has_the_floor else ""
    if view.polling:
        return "Add any reasons, and then give your sealed answer."
    if view.phase == "reasons" and not view.has_the_floor:
        return "Does this help you, or hurt you? Give a reason for it or against it, or say that you have none."
    return "Roll for it." if view.has_the_floor and view.phase in ("roll", "reroll") else ""
