"""From nothing to a game, in forms: a title and the sides, and then a brief for each."""

import re
from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, clipped, said
from engine.core.fields import Arg, Spec, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted, listed, quoted
from engine.core.verbs import HOUSEKEEPER, Hints, Verb
from engine.parts.facilitated.amending import ids_for, is_own, start_afresh
from engine.parts.facilitated.scenario import MOST_TURNS, Side, Turn
from engine.parts.names import fold

DESIGN = Button(label="Write your own scenario", command="design", prompt="lobby", style="primary", form=True)
LONGEST_NAME = 80


def progress(play: AnyPlay, news: Text, *, briefs: bool = True) -> Card:
    """What a lead who is writing a scenario does next."""
    lacking = [side for side, sheet in play.scenario.sides.items() if briefs and play.actor.control and not sheet.brief]
    start = Button(label="Start the game", command="start", prompt="lobby", style="plain" if lacking else "good")
    writing = [
        Button(label=f"Brief {clipped(play.game.called(side))}", command=f"brief {side}", style="primary")
        for side in lacking[:3]
    ]
    return card(
        None,
        news,
        f"{counted(len(lacking), 'side')} still {'have' if lacking[1:] else 'has'} no brief." if lacking else None,
        footer="Players join from the lobby card.",
        buttons=[*writing, start, *(_further(play) if play.actor.control else ())],
        tone="control",
    )


def _further(play: AnyPlay) -> list[Button]:
    word, turns = play.scenario.turn_word, play.scenario.turns
    blank = [number for number, turn in enumerate(turns, 1) if not (turn.title or turn.situation or turn.questions)]
    return [
        *(Button(label=f"Write {word} {number}", command=f"edit-turn {number}") for number in blank[:1]),
        Button(label="Add more, or save", command="change"),
    ]


class WordedVerb(Verb):
    """Its form calls a turn what the format does: a move, or a module."""

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        word = play.scenario.turn_word if play else "turn"
        return [
            spec.model_copy(update={"label": spec.label.replace("turn", word), "help": spec.help.replace("turn", word)})
            for spec in super().specs(play)
        ]


def _names(lines: list[str]) -> list[str]:
    """One a line, with or without bullets. A single line is a list with commas."""
    names = re.split("[,;]", lines[0]) if len(lines) == 1 else lines
    names = [name for text in names if (name := re.sub(r"^([-*•]|\d+[.)])\s+", "", text.strip()))]
    for place, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            raise Refusal(f"{quoted(name)} is too long for a name. Give only the names here; the briefs come next.")
        if fold(name) in map(fold, names[:place]):
            raise Refusal(f"Two sides are called {quoted(name)}. Rename one.")
    return names


class Design(WordedVerb):
    """Write your own scenario in place of this one: a title, the sides and the situation. The briefs come next."""

    verb = "design"
    heading = "Write your own scenario"
    menu_group = "the scenario"
    who = HOUSEKEEPER
    stages = ("lobby",)
    title: Annotated[str, Arg("Title", length=80, bare=True)]
    sides: Annotated[list[str], Arg("The sides", "One name on each line, in order of play.", kind="long")]
    situation: Annotated[str, Arg("The situation", "What everyone knows at the start.", kind="long")] = ""
    turns: Annotated[int | None, Arg("How many turns", "You can add more in play.", low=1, high=MOST_TURNS)] = None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        scenario = play.scenario
        if not is_own(play):
            return Hints(values={"turns": [str(len(scenario.turns))]})
        now = {"title": scenario.title, "situation": scenario.summary, "turns": str(len(scenario.turns))}
        return Hints(saved={"sides": list(play.game.side_names.values()), **{key: [now[key]] for key in now}})

    def apply(self, play: AnyPlay) -> None:
        old, own, names = play.scenario, is_own(play), _names(self.sides)
        kept = {fold(old.name_of(side)): side for side in old.sides if own}
        ids = ids_for(names, kept)
        sides = {side: old.sides[side] if fold(name) in kept else Side(name=name) for side, name in ids.items()}
        same = {side for side, name in ids.items() if fold(name) in kept}
        count = self.turns or len(old.turns)
        turns = [
            turn.model_copy(update={"briefs": {side: turn.briefs[side] for side in turn.briefs if side in same}})
            for turn in ([*old.turns, *[Turn()] * count] if own else [Turn()] * count)[:count]
        ]
        summary = old.summary if own and "situation" not in self.model_fields_set else self.situation
        unseated = [person for side in play.game.sides if side not in sides for person in play.table.team(side)]
        start_afresh(play, self.title, sides, summary=summary, turns=turns)
        call = [play.table.who(*unseated, ping=True), ": your side is gone, so join another."] if unseated else None
        news = card(said(self.title), ["The sides are ", said(listed(names)), "."], tone="control")
        play.record(notices.EVERYONE, news, "options")
        if call:
            play.post(notices.LOBBY, card(None, call, tone="warning"), "seat")
        play.reply(progress(play, f"The lobby now has your {counted(len(sides), 'side')}."), "design")
