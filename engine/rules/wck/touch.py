"""The game by touch. Every legal order becomes a row of taps: most often a stack, then where it goes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean

from engine.core.refusal import listed
from engine.core.touch import Tap, Touch, choice, merged
from engine.rules.wck import announcing, board, computer, outcomes, sequence
from engine.rules.wck.announcing import title_of, typed
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.orders.answering import Choose, Retreat
from engine.rules.wck.orders.attacking import Attack, Launch
from engine.rules.wck.orders.base import Order, Words, describe
from engine.rules.wck.orders.covert import Insert, Raid
from engine.rules.wck.orders.flying import Allocate
from engine.rules.wck.orders.moving import Move
from engine.rules.wck.orders.organizing import Deploy, Done
from engine.rules.wck.parts import Side
from engine.rules.wck.state import SET_UP
from engine.rules.wck.view import View

_HINTS = {
    SET_UP: "Tap a stack, then where it starts. Or press Done.",
    "raids": "Tap special forces, then their target. Or press Done.",
    "air": "Tap aircraft to change their mission. Or press Done.",
    "operations": "Tap a stack, then where it goes.",
    "reconstitution": "Rebuild units, and tap a stack to rearrange it. Then press Done.",
}
_SAY_THEMSELVES = (Deploy, Retreat, Raid, Insert, Launch)
"""What is tapped first can have no other order, so the order needs no tap of its own."""


def touch_of(view: View) -> Touch:
    picture = board.picture(view, turned=_starts_at_the_top(view, view.side) if view.side else False)
    idle = Touch(prompt=view.moment, kinds=("clock", "prompt", "orders"), picture=picture)
    if view.side is None:
        return idle
    awaited = view.person in view.waiting_for
    unmoved = computer.opening(view)
    advised = awaited and unmoved and not view.prompt and view.doing == "operations"
    advice = computer.best_move(view) if advised else ""
    rows = [row for order in ORDERS for words in order.legal(view) for row in _rows(view, order, words)]
    return replace(
        idle,
        taps=merged(rows),
        hint=_hint(view) if awaited else "",
        goal=_goal(view, view.side) if unmoved else "",
        advice=advice,
        names={word: view.name(word) for word in advice.split() if _on_the_map(view, word)},
        verbs=("orders", "attack", "retreat", "choose"),
    )


def _starts_at_the_top(view: View, side: Side) -> bool:
    """Of a map on which the sides face each other up and down."""
    scenario = view.scenario
    starts = [scenario.points[unit.at][0] for unit in scenario.sides[side].units.values() if unit.at in scenario.points]
    across = fmean(x / scenario.map.width - 0.5 for x, _ in starts) if starts else 0
    return bool(starts) and fmean(y / scenario.map.height - 0.5 for _, y in starts) < -abs(across)


def _goal(view: View, side: Side) -> str:
    outscore = f"lead on points after turn {view.last_turn}: starred areas and enemy losses count."
    goals = listed(map(view.name, view.scenario.sides[side].wins_by_holding))
    return f"Hold {goals} at the end of a turn, or {outscore}" if goals else outscore.capitalize()


def _hint(view: View) -> str:
    if view.prompt:
        where = ["Tap where they go."] if view.prompt.kind == "retreat" else []
        return " ".join([*announcing.situation(view), *where])
    if stack := sequence.must_attack(view):
        return f"{stack.label} has met the enemy and must attack."
    points = sum(hq.points for hq in view.commands.values() if hq.mine)
    spends = view.doing in ("operations", "reconstitution")
    return f"Command points: {points}. {_HINTS[view.doing]}" if spends else _HINTS[view.doing]


def _on_the_map(view: View, word: str) -> bool:
    return word in view.stacks or word in view.scenario.map.areas


def _step(view: View, word: str) -> Tap:
    if word in view.stacks:
        return Tap([word], label=describe(view, word).partition(" ")[2], says=f"{view.stacks[word]}.")
    if word in view.scenario.map.areas:
        return Tap([word], label=view.name(word))
    return choice(describe(view, word))


def _chances(wins: Iterable[float]) -> str:
    return " ".join(f"{share:.0%}" for share in wins)


def _rows(view: View, order: type[Order], words: Words) -> Iterator[list[Tap]]:
    if order is Choose:
        yield [Tap([words[0]], label=announcing.choice_label(view, words[0]), command=typed(order, words))]
        return
    # Answers that name no place have their buttons, and so has Done.
    if order is Done or (order.only_answers and order is not Retreat) or words == ("defensive-ew",):
        return
    if order is Attack:
        yield from _attacks(view, words)
        return
    if order is Move:
        yield from _moves(view, words)
        return
    steps = [_step(view, word) for word in words]
    odds = " ".join(order.of(words).preview(view))
    title = choice(title_of(order), says=order.summary().replace("`", ""))
    if order is Allocate:
        steps = [replace(steps[1], mark=describe(view, view.plans[words[1]]), says="To which mission?"), steps[0]]
    elif order in _SAY_THEMSELVES:
        steps[0] = replace(steps[0], says=title.says)
    else:
        steps.insert(1 if words and words[0] in view.stacks else 0, title)
    if odds and _on_the_map(view, steps[-1].spots[0]):
        steps.append(choice(title_of(order)))
    yield [*steps[:-1], replace(steps[-1], about=odds, command=typed(order, words))]


def _moves(view: View, words: Words) -> Iterator[list[Tap]]:
    """A tap on an enemy stack means its area."""
    stack, area = words
    move, enemies = Move.of(words), view.at(area, view.them)
    odds = " ".join(move.preview(view))
    goes = replace(_step(view, area), about=odds, danger=bool(odds), command=typed(Move, words))
    yield [_step(view, stack), goes]
    for enemy in enemies:
        against = [outcomes.wins(fight.chances) for fight in move.matchups(view) if fight.defender in enemy.units]
        mark = _chances(against) if enemy.detected or not odds else "?"
        yield [_step(view, stack), replace(goes, spots=[enemy.id], label=f"move to {view.name(area)}", mark=mark)]
    if len(view.stacks[stack].units) > 1:
        yield [_step(view, stack), choice("Move part of it…", command=f"move {stack}", form=True)]


def _attacks(view: View, words: Words) -> Iterator[list[Tap]]:
    """The last tap accepts the odds. For a stack that has just moved, it is the only one."""
    stack, enemy = words
    command, name = typed(Attack, words), f"Attack {enemy.upper()}"
    ways = {
        name: (Attack.of(words), command),
        f"{name} with air support": (Attack.of(words, cas=["all"]), f"{command} cas=all"),
    }
    odds = {label: (way.odds(view), text) for label, (way, text) in ways.items() if way.allowed(view)}
    offers = [
        choice(label, mark=_chances(wins), about=" ".join(lines), danger=True, command=text)
        for label, ((wins, lines), text) in odds.items()
    ]
    target = replace(_step(view, enemy), mark=offers[0].mark, about=offers[0].about, danger=True)
    for offer in (*offers, choice("Attack my way…", command=f"attack {stack}", form=True)):
        yield [_step(view, stack), target, offer]
        if view.active == stack:
            yield [offer]
