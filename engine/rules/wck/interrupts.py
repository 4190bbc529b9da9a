"""Answers to interrupts that nobody typed: a side's standing orders, and the pass that a missed prompt becomes."""

from engine.rules.wck import air, battle, choices, command, fighting, seeing, tables
from engine.rules.wck.allocation import worth
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, Mission, Side
from engine.rules.wck.state import Battle, Fight, Prompt, Standing
from engine.rules.wck.view import Hq, View


def decline(game: Game, prompt: Prompt) -> None:
    """Spend nothing, and where something must be chosen take the first choice."""
    game.state.prompt, fought = None, game.state.battle
    if prompt.kind == "jamming" or fought is None:
        _jam(game)
    elif prompt.side and prompt.kind in choices.ORDER_FOR:
        game.state.chosen.waived.append((prompt.side, prompt.kind))
    elif prompt.kind == "screen":
        battle.next_stage(fought)
    elif prompt.kind == "air":
        battle.pass_in_the_air(fought)
    elif prompt.kind == "shift":
        fighting.close_shifts(fought.fights[0])
    elif prompt.kind == "review":
        fought.fights[0].stage = "apply"
    elif prompt.kind == "losses":
        fighting.take_loss(game, fought, fought.fights[0], prompt.choices[0])
    else:
        fighting.retreat(game, fought, prompt.choices[0])


def follow_standing_orders(game: Game, prompt: Prompt) -> bool:
    """Returns whether they settled it."""
    if prompt.side is None or prompt.kind in choices.ORDER_FOR:
        return False
    orders, fought = game.state.ledgers[prompt.side].standing, game.state.battle
    rule = getattr(
        orders, {"shift": "shifts", "losses": "retreats", "retreat": "retreats"}.get(prompt.kind, prompt.kind)
    )
    if rule == "ask":
        return False
    if rule in ("never", "auto"):
        decline(game, prompt)
    elif prompt.kind == "jamming" or fought is None:
        counter_jamming(game, prompt.side, prompt.commands[0])
    elif prompt.kind == "air":
        _scramble(game, seeing.side_view(game, prompt.side), fought, orders)
    else:
        payers = [seeing.side_view(game, prompt.side).commands[key] for key in prompt.commands]
        budget = min(sum(hq.points for hq in payers), _spare(game, prompt.side, orders))
        fighting.shift(game, fought.fights[0], _standing_shift(fought.fights[0], rule, budget), payers)
    return True


def _spare(game: Game, side: Side, orders: Standing) -> int:
    points = sum(points for key, points in game.state.points.items() if game.scenario.commands[key][0] == side)
    return max(points - orders.reserve, 0)


def _scramble(game: Game, view: View, fought: Battle, orders: Standing) -> None:
    missions: tuple[Mission, ...] = ("counter-air", "cas")
    for mission in missions if _spare(game, view.us, orders) else ():
        pieces = air.ready(view, view.us, mission, fought.area)
        payers = command.usable(view, command.controlling(pieces))
        if payers and mission in air.reactions(view, fought, view.us):
            air.launch(game, fought, mission, pieces, payers[0])
            battle.answer_in_the_air(fought)
            return
    battle.pass_in_the_air(fought)


def shift_values(fight: Fight, budget: int) -> list[float]:
    """What the result would be worth to whoever may shift it, for 0 points, 1 point and so on."""
    way = fighting.direction(fight)
    cheapest = {fight.outcome(way * points): way * points for points in reversed(range(budget + 1))}
    results = [tables.shifted(fight.result, cheapest[fight.outcome(way * points)]) for points in range(budget + 1)]
    return [way * worth(result, *fight.steps) for result in results]


def _standing_shift(fight: Fight, rule: str, budget: int) -> int:
    """The fewest points that do all that can be done: for `losses`, only to save steps."""
    way = fighting.direction(fight)
    ceiling = way * worth("AR" if way > 0 else "DR", *fight.steps) if rule == "losses" else float("inf")
    values = [min(value, ceiling) for value in shift_values(fight, budget)]
    return values.index(max(values))


def can_run_info_op(view: View, hq: Hq) -> bool:
    """15.1.3."""
    return view.today.info_ops.get(hq.id, 0) < hq.level


def spend_chit(game: Game, side: Side, hq: str) -> None:
    game.state.ledgers[side].chits -= 1
    game.state.today.info_ops[hq] = game.state.today.info_ops.get(hq, 0) + 1


def jamming_prompt(game: Game) -> Prompt | None:
    """15.1.3.4: offensive EW waits for a side that could cancel it."""
    if game.state.jamming is None:
        return None
    view = seeing.side_view(game, OTHER[game.state.jamming.side])
    able = [hq.id for hq in view.commands.values() if hq.mine and can_run_info_op(view, hq)]
    if able and view.ledger.chits:
        return Prompt(kind="jamming", side=view.us, commands=able)
    _jam(game)
    return None


def counter_jamming(game: Game, side: Side, hq: str) -> None:
    spend_chit(game, side, hq)
    game.state.jamming = game.state.prompt = None
    game.say(f"{side.upper()} cancels it with defensive EW.")


def _jam(game: Game) -> None:
    state = game.state
    jamming, state.jamming = state.jamming, None
    if jamming and jamming.target in state.points:
        state.today.jammed[jamming.target] = state.today.jammed.get(jamming.target, 0) + 1
        level = game.level(jamming.target)
        state.points[jamming.target] = min(state.points[jamming.target], level)
        game.say(f"The jammed command is at level {level} for the rest of the turn.")
    elif jamming:
        air.suppress(game, jamming.target, OTHER[jamming.side])
