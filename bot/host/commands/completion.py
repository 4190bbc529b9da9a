"""Completion offers whole lines that the person may use now."""

from collections.abc import Sequence

from engine import parts
from engine.core import machine, menus, panels
from engine.core.play import AnyPlay

MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100


def lines_for(play: AnyPlay, staff: bool) -> list[str]:
    """The likeliest first. `staff` puts control's verbs ahead of the questions and the players' verbs."""
    usable = menus.usable_now(play)
    usable.sort(key=lambda verb: verb.question == staff)
    lines = [button.command for button in panels.offers(play, play.actor)]
    return [*lines, *(verb.verb for verb in usable), *(f"help {verb.verb}" for verb in usable)]


def names_for(play: AnyPlay, typed: str) -> list[str]:
    """What is typed, with the name of a place at its end finished."""
    word, _, rest = typed.lstrip().partition(" ")
    verb = next((verb for verb in play.setting.verbs if word.lower() in (verb.verb, *verb.aliases)), None)
    if verb is None or not rest.strip() or len(typed) > LONGEST_SUGGESTION or machine.why_not(play, verb):
        return []
    return parts.completions(play, verb, typed.lstrip())


def matching(lines: Sequence[str], typed: str, names: Sequence[str] = ()) -> list[str]:
    """Lines that go on from what is typed. If none does, what is typed stands, so that Enter never changes it."""
    start = " ".join(typed.lower().split())
    found = [text for text in dict.fromkeys(lines) if text.lower().startswith(start)]
    found.sort(key=lambda text: text.lower() != start)
    offered = dict.fromkeys([*(found or [typed.strip()]), *names])
    return [text for text in offered if 0 < len(text) <= LONGEST_SUGGESTION][:MOST_SUGGESTIONS]
