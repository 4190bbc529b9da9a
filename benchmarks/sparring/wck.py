"""Simple ways to play the Kit. Each spends its command points on shifts and repairs whenever it can."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean

from benchmarks.sparring import Policy
from engine.core.people import Person
from engine.rules.wck import outcomes, seeing, sequence
from engine.rules.wck.announcing import typed
from engine.rules.wck.foresight import strong
from engine.rules.wck.game import Game, KitPlay
from engine.rules.wck.orders import answering, attacking, moving, organizing
from engine.rules.wck.view import View

Operations = Callable[[View], Iterator[tuple[float, str]]]
"""The orders that a policy would give, each with how much it wants to."""


def _answer(view: View) -> str:
    if shifts := list(answering.Shift.legal(view)):
        return typed(answering.Shift, shifts[-1])
    return "fly cas" if ("cas",) in answering.Fly.legal(view) else "pass"


def _policy(operations: Operations) -> Policy:
    def think(view: View, chance: Random) -> Sequence[str]:
        if view.prompt:
            return [_answer(view)]
        if stack := sequence.must_attack(view):
            return [f"attack {stack.id}"]
        orders = [(1.0, typed(organizing.Rebuild, words)) for words in organizing.Rebuild.legal(view)]
        orders += operations(view) if view.doing == "operations" else ()
        chance.shuffle(orders)
        return [max(orders, key=lambda order: order[0], default=(0, "done"))[1]]

    return think


def _marches(view: View) -> Iterator[tuple[str, str, int]]:
    """Each legal move of real troops: the stack, where to, and its strength."""
    for key, area in moving.Move.legal(view):
        if (stack := view.stacks[key]).domain == "ground" and stack.fighters:
            yield key, area, sum(piece.strength for piece in stack.fighters)


def _greedy(view: View) -> Iterator[tuple[float, str]]:
    """Goes for the richest area that is empty, or whose defenders look no stronger. It guards nothing."""
    for key, area, strength in _marches(view):
        enemies = view.at(area, view.them, "ground")
        seen = sum(piece.strength for enemy in enemies for piece in enemy.fighters)
        seen += sum(int(enemy.face.rating[:-1] or 0) for enemy in enemies if enemy.face and not enemy.detected)
        points = view.scenario.map.areas[area].points
        if points and view.holders.get(area) != view.us and strength >= seen:
            yield points / (2 if enemies else 1), f"move {key} {area}"
    for words in attacking.Attack.legal(view):
        if (odds := fmean(outcomes.wins(fight.chances) for fight in attacking.Attack.of(words).matchups(view))) >= 0.5:
            yield odds, typed(attacking.Attack, words)


def _turtle(view: View) -> Iterator[tuple[float, str]]:
    """Never moves or attacks, and keeps every point for its defence."""
    yield from ()


def _rush(view: View) -> Iterator[tuple[float, str]]:
    """Sends every stack, the strongest first, at its goal or else the enemy's richest area, whatever the odds."""
    areas = view.scenario.map.areas
    theirs = [key for key in areas if areas[key].owner == view.them] or list(areas)
    goals = view.scenario.sides[view.us].wins_by_holding or [max(theirs, key=lambda key: areas[key].points)]
    far = view.scenario.marches[goals[0]]
    for key, area, strength in _marches(view):
        if far.get(area, 99) < far.get(view.stacks[key].area, 99):
            yield strength - far[area] / 10, f"move {key} {area}"
    yield from ((0.5, typed(attacking.Attack, words)) for words in attacking.Attack.legal(view))


POLICIES = {"greedy": _policy(_greedy), "turtle": _policy(_turtle), "rush": _policy(_rush)}


def all_seeing(play: KitPlay, person: Person, chance: Random) -> Sequence[str]:
    game = Game(play)
    return strong.think(seeing.view_for(game, person.viewer), chance, seeing.truth(game).stacks)
