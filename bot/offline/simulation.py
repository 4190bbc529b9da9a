"""Whole games between computer players, through the same verbs as a hosted game but with nothing stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.host.computers import chance_for
from bot.host.ledger import awaited_computers
from engine.core import machine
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

MOST_MOVES = 100_000
"""A guard against a game that never ends."""


@dataclass
class Simulated:
    play: AnyPlay
    refusal: str | None = None
    """A computer player's move that the rules refused, which ends the game unfinished."""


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


def play_out(play: AnyPlay) -> Simulated:
    for _ in range(MOST_MOVES):
        for said in (play.notices, play.replies, play.events, play.table.live_cards):
            said.clear()
        if awaited := awaited_computers(play):
            person = play.table.people[awaited[0]]
            moves = play.rules.think(play.rules.view(play, person.viewer), person.level, chance_for(play, person))
            for text in moves:
                try:
                    act(play, person, text)
                except Refusal as refusal:
                    return Simulated(play, f"{person.side}: {text}: {refusal}")
                if declined := [reply for reply in play.replies if reply.kind == "refusal"]:
                    return Simulated(play, f"{person.side}: {text}: {declined[0].card.lines}")
            if moves:
                continue
        alarm = play.clock.next_alarm()
        if alarm is None:
            break
        play.now, play.actor = alarm.at, Viewer()
        machine.ring(play, alarm)
    return Simulated(play)
