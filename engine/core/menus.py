"""What a person can do now, in groups. The menu, `help` and completion all read it here, so they agree."""

import re
from dataclasses import dataclass

from engine.core.cards import Button
from engine.core.play import AnyPlay
from engine.core.verbs import Verb

MOST_GROUPS = 10
LONGEST_KEY = 40
SHARED_GROUPS = {
    "repairs": "Put something right",
    "story": "Injects and story",
    "board": "The board",
    "people": "People",
    "clock": "Clock and settings",
    "review": "Results and review",
    "look-up": "Look something up",
}
"""The groups that every rule set has, with their labels. Its own groups come before them."""
_USUAL = {
    *("undo", "step-back", "correct", "floor", "inject", "narrate", "injects", "board", "move", "who-plays", "replace"),
    *("assign", "start", "next", "pause", "resume", "extend", "export", "lesson", "end", "status", "rules", "log"),
}
"""What people most often look for, and so what comes first in a shared group."""
_PLAY = "play"
_LEFT_OVER = "everything else"


@dataclass(frozen=True)
class Group:
    name: str
    verbs: list[type[Verb]]

    @property
    def label(self) -> str:
        return SHARED_GROUPS.get(self.name) or self.name[:1].upper() + self.name[1:]

    @property
    def key(self) -> str:
        """The word after `menu` that opens it."""
        return re.sub(r"\W+", "-", self.name.lower())[:LONGEST_KEY]


def group_of(verb: type[Verb]) -> str:
    return verb.menu_group or ("look-up" if verb.question else _PLAY)


def button_for(verb: type[Verb]) -> Button:
    return Button(label=verb.caption(), command=verb.verb, form=verb.opens_form)


def of_the_seat(play: AnyPlay) -> list[type[Verb]]:
    """The verbs that the person acting may use at some moment of the game."""
    return [verb for verb in play.setting.verbs if verb.who.admits(play.actor)]


def usable_now(play: AnyPlay) -> list[type[Verb]]:
    view = play.view
    in_time = [verb for verb in of_the_seat(play) if play.game.stage in verb.stages]
    return [verb for verb in in_time if not verb.closed(view) and verb.relevant(play)]


def _rank(verb: type[Verb]) -> tuple[bool, bool]:
    """The usual ones first, and last those that lead out of this game."""
    return verb.verb not in _USUAL, verb.which_game != "theirs"


def groups(play: AnyPlay) -> list[Group]:
    """At most ten, none of them empty. If a rule set has too many of its own, the last of those are joined."""
    found: dict[str, list[type[Verb]]] = {}
    for verb in usable_now(play):
        if verb.verb != "menu":
            found.setdefault(group_of(verb), []).append(verb)
    shared = [Group(name, sorted(found.pop(name), key=_rank)) for name in SHARED_GROUPS if name in found]
    own, room = [Group(name, verbs) for name, verbs in found.items()], MOST_GROUPS - len(shared)
    if len(own) > room:
        own[room - 1 :] = [Group(_LEFT_OVER, [verb for group in own[room - 1 :] for verb in group.verbs])]
    return [*own, *shared]
