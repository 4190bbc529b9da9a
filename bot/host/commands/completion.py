"""Completion offers whole lines that the person may use now."""

from collections.abc import Sequence

from engine.core import menus, panels
from engine.core.play import AnyPlay

MOST_SUGGESTIONS = 25
LONGEST_SUGGESTION = 100


def lines_for(play: AnyPlay, staff: bool) -> list[str]:
    """The likeliest first. `staff` puts control's verbs ahead of the questions and the players' verbs."""
    usable = menus.usable_now(play)
    usable.sort(key=lambda verb: verb.question == staff)
    lines = [button.command for button in panels.offers(play, play.actor)]
    return [*lines, *(verb.verb for verb in usable), *(f"help {verb.verb}" for verb in usable)]


def matching(lines: Sequence[str], typed: str) -> list[str]:
    """Lines that go on from what is typed. If none does, what is typed stands, so that Enter never changes it."""
    start = " ".join(typed.lower().split())
    found = [text for text in dict.fromkeys(lines) if text.lower().startswith(start)]
    found.sort(key=lambda text: text.lower() != start)
    return [text for text in found or [typed.strip()] if 0 < len(text) <= LONGEST_SUGGESTION][:MOST_SUGGESTIONS]
