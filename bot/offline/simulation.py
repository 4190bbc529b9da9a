"""Whole games between computer players, through the same verbs as a hosted game but with nothing stored."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from bot.host.computers import chance_for
from engine.core import machine
from engine.core.by_message.deadlines import is_covered
from engine.core.common.asking import verb_called
from engine.core.common.setting_up import new_game, open_lobby, options_for
from engine.core.dice import Dice
from engine.core.fields import Values, pick
from engine.core.parser import read_values, split_verb
from engine.core.people import LEAD, Identity, Person, Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.table import Table
from renderers.text import card_text

MOST_MOVES = 100_000
"""A guard against a game that never ends."""

Mind: TypeAlias = Callable[[AnyPlay, Person, Any], Sequence[str]]
"""What an awaited computer types, given its view."""


@dataclass
class Simulated:
    play: AnyPlay
    refusal: str | None = None
    """A computer player's move that the rules refused, which ends the game unfinished."""


def seed_of_game(number: int, seed: str) -> str:
    """Of one game in a run, counting from 1."""
    return hashlib.sha256(f"{number}:{seed}".encode(errors="replace")).hexdigest()


def set_table(rules: AnyRules, scenario: Any, levels: Sequence[str], given: Values, seed: str) -> AnyPlay:
    """A game that has started, with a computer of each level in seat order; with no levels, the default everywhere."""
    if not rules.levels:
        raise Refusal(f"{rules.title} has no computer players: it needs people's judgment.")
    options = options_for(rules, scenario, {**(rules.options_for_players(len(levels)) if levels else {}), **given})
    game = new_game(rules, scenario, options, Dice(seed=seed, chosen=True))
    sides = game.sides
    if levels and len(levels) != len(sides):
        raise Refusal(f"This game has {len(sides)} sides, so name {len(sides)} players.")
    table = Table(id="simulation", name="Simulation", game=game, sites=[])
    play = open_lobby(rules, table, scenario, options, Identity(platform="simulation", user=LEAD, name="Lead"))
    play.watched = False
    for side, level in zip(sides, levels or [rules.levels[0]] * len(sides), strict=True):
        act(play, table.lead, f"assign computer {side} level={pick('A player', level, rules.levels)}")
    act(play, table.lead, "start")
    return play


def act(play: AnyPlay, person: Person, text: str) -> None:
    play.actor = person.viewer
    word, rest = split_verb(text)
    verb = verb_called(word, machine.verbs_of(play.rules))
    machine.perform(play, verb, read_values(rest, verb.specs(play)))


def at_their_level(play: AnyPlay, person: Person, view: Any) -> Sequence[str]:
    return play.rules.think(view, person.level, chance_for(play, person))


def _awaited(play: AnyPlay) -> tuple[Person, Any] | None:
    """The first computer that the game waits for, and its view, which is built once for both purposes."""
    if play.game.stage != "running" or play.clock.paused:
        return None
    for person in play.table.people.values():
        if person.side and (person.is_computer or is_covered(play, person.id)):
            view = play.rules.view(play, person.viewer)
            if person.id in play.rules.status(view).waiting_for:
                return person, view
    return None


def play_out(play: AnyPlay, mind: Mind = at_their_level) -> Simulated:
    for _ in range(MOST_MOVES):
        for said in (play.notices, play.replies, play.events, play.table.live_cards):
            said.clear()
        if awaited := _awaited(play):
            person, view = awaited
            moves = mind(play, person, view)
            for text in moves:
                try:
                    act(play, person, text)
                except Refusal as refusal:
                    return Simulated(play, f"{person.side}: {text}: {refusal}")
                if declined := [reply for reply in play.replies if reply.kind == "refusal"]:
                    return Simulated(play, f"{person.side}: {text}: {card_text(declined[0].card)}")
            if moves:
                continue
        alarm = play.clock.next_alarm()
        if alarm is None:
            break
        play.now, play.actor = alarm.at, Viewer()
        machine.ring(play, alarm)
    return Simulated(play)
