"""A battle, stage by stage: reactive air (7.4.3), SAMs, the air combat display, strikes, then the surface (10.4)."""

from collections.abc import Callable, Sequence
from typing import Literal, get_args

from engine.rules.wck import air, allocation, choices, detection, fighting, missiles, noncombatants, seeing
from engine.rules.wck.allocation import Matchup
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, SIDES, Side
from engine.rules.wck.pieces import Piece, ids
from engine.rules.wck.state import Battle, Chosen, Fight, Interrupt, Prompt, Stack, Stage
from engine.rules.wck.view import View

_STAGES: tuple[Stage, ...] = get_args(Stage)


def begin(game: Game, side: Side, area: str) -> Battle:
    game.state.battle = Battle(area=area, side=side, asking=OTHER[side])
    game.state.chosen = Chosen()
    return game.state.battle


def assault(game: Game, stack: Stack, targets: Sequence[str]) -> Battle:
    """An activated stack attacks."""
    battle = begin(game, stack.side, stack.area)
    battle.stack, battle.targets = stack.id, list(targets)
    battle.level = game.level(stack.hq)
    battle.special = not any(piece.fights for piece in game.pieces(stack.units))
    stack.mark("moved", "marched", "fought")
    stack.unmark("loaded")
    game.state.active = ""
    game.say(f"{stack.id.upper()} attacks {', '.join(targets).upper()} in {game.place(stack.area)}.")
    return battle


def next_stage(battle: Battle) -> None:
    battle.stage = _STAGES[_STAGES.index(battle.stage) + 1]


def pass_in_the_air(battle: Battle) -> None:
    battle.passes, battle.asking = battle.passes + 1, OTHER[battle.asking]


def answer_in_the_air(battle: Battle) -> None:
    battle.passes, battle.asking = 0, OTHER[battle.asking]


def run(game: Game, battle: Battle) -> Prompt | None:
    """Go on until someone must be asked, or the battle is over."""
    while True:
        while battle.fights:
            if prompt := fighting.run(game, battle, battle.fights[0]):
                return prompt
            battle.fights.pop(0)
        if prompt := fighting.retreat_prompt(game, battle):
            return prompt
        if battle.stage == "over":
            _clear_up(game, battle)
            return None
        needed = battle.flights or battle.stage in ("screen", "air", "surface")
        if needed and (prompt := _STEPS[battle.stage](game, seeing.truth(game), battle)):
            return prompt
        next_stage(battle)


def _queue(battle: Battle, kind: Literal["air", "strike", "surface", "special"], plan: Sequence[Matchup]) -> None:
    battle.fights += [
        Fight(
            kind=kind,
            side=matchup.attackers[0].side,
            attackers=ids(matchup.attackers),
            defender=matchup.defender.id,
            support=ids(matchup.support),
            cover=ids(matchup.cover),
        )
        for matchup in plan
    ]


def _screen(game: Game, view: View, battle: Battle) -> Prompt | None:
    """4.9.3."""
    targets = battle.targets or [flight.target for flight in battle.flights[:1] if not battle.warhead]
    stacks = [view.stacks[key] for key in targets if key in view.stacks]
    lines = [stack.id for stack in stacks if len(allocation.line_up([stack], battle.special)) > 1]
    return Prompt(kind="screen", side=OTHER[battle.side], choices=lines) if lines else None


def _commit_air(game: Game, view: View, battle: Battle) -> Prompt | None:
    """The sides take turns until both have passed. Declaring the battle was the attacker's first word."""
    while battle.passes < 2:
        if missions := air.reactions(view, battle, battle.asking):
            payers = dict.fromkeys(hq.id for payers in missions.values() for hq in payers)
            return Prompt(kind="air", side=battle.asking, commands=list(payers), choices=list(missions))
        pass_in_the_air(battle)
    return None


def _fighters(view: View, battle: Battle, side: Side) -> list[Piece]:
    return sorted(air.aloft(view, battle, side, "counter-air"), key=lambda piece: (piece.quality, -piece.strength))


def _prey(view: View, battle: Battle, side: Side) -> list[Piece]:
    bombers = [piece for piece in air.aloft(view, battle, side, "strike", "cas") if not air.hidden(view, piece)]
    return sorted(bombers, key=lambda piece: -piece.strength)


def _joined(view: View, battle: Battle, level: int) -> Callable[[Sequence[Piece], Piece], Matchup | None]:
    def matchup(group: Sequence[Piece], enemy: Piece) -> Matchup | None:
        apart = allocation.cannot_combine(view, group, level)
        return None if apart else Matchup(view, battle.area, tuple(group), enemy, doomed=group[0].id in battle.doomed)

    return matchup


def _pair_off(
    game: Game, view: View, battle: Battle, ours: list[Piece], theirs: list[Piece], usual: list[Matchup]
) -> list[Matchup] | Prompt:
    """The side with more fighters chooses which meet, and which are spare. Between equals, the attacker does."""

    def attacking(group: Sequence[Piece], enemy: Piece) -> Matchup | None:
        flight = next((flight for flight in battle.flights if set(ids(group)) <= set(flight.units)), None)
        return _joined(view, battle, flight.level)(group, enemy) if flight else None

    def meeting(group: Sequence[Piece], enemy: Piece) -> Matchup | None:
        return None if group[1:] else Matchup(view, battle.area, (enemy,), group[0])

    more, fewer, matchup = (ours, theirs, attacking) if len(ours) >= len(theirs) else (theirs, ours, meeting)
    return choices.share_out(game, "pair", more, fewer, usual, matchup, lambda groups: groups.count([]))


def _dogfight(game: Game, view: View, battle: Battle) -> Prompt | None:
    """Counter-air pairs off, and whoever began the battle attacks. The spare ones go on to the other boxes."""
    ours = _fighters(view, battle, battle.side)
    theirs = [piece for piece in _fighters(view, battle, OTHER[battle.side]) if not air.hidden(view, piece)]
    groups = [[piece] for piece in ours[: len(theirs)]]
    for spare in ours[len(theirs) :] if not _prey(view, battle, OTHER[battle.side]) else ():
        flight = next(flight for flight in battle.flights if spare.id in flight.units)
        wingmen = [group for group in groups if group[0].id in flight.units]
        if open_ := [g for g in wingmen if not allocation.cannot_combine(view, [*g, spare], flight.level)]:
            min(open_, key=len).append(spare)
    usual = [Matchup(view, battle.area, tuple(group), enemy) for group, enemy in zip(groups, theirs, strict=False)]
    plan = _pair_off(game, view, battle, ours, theirs, usual)
    if isinstance(plan, Prompt):
        return plan
    _queue(battle, "air", plan)
    if battle.sweep and len(ours) > len(theirs):
        _drive_off_tanker(game, battle)
    air.send_home(battle, [piece.id for matchup in plan for piece in (*matchup.attackers, matchup.defender)])
    return None


def _drive_off_tanker(game: Game, battle: Battle) -> None:
    """15.2: a fighter that no escort is left to meet."""
    ledger = game.state.ledgers[OTHER[battle.side]]
    ledger.tankers = [area for area in ledger.tankers if area != battle.area]
    game.say(f"The tanker over {game.place(battle.area)} aborts until its side's next air allocation.")


def _allot(
    game: Game, view: View, battle: Battle, kind: Interrupt, units: Sequence[Piece], line: Sequence[Piece], level: int
) -> list[Matchup] | Prompt:
    """On the surface the defenders are attacked in their order (10.4). In the air any may be, or none."""
    usual = allocation.allocate(view, battle.area, units, line, level)
    needed = (lambda groups: 0) if kind == "intercept" else choices.gaps
    return choices.share_out(game, kind, units, line, usual, _joined(view, battle, level), needed)


def _intercept(game: Game, view: View, battle: Battle) -> Prompt | None:
    fights: list[Matchup] = []
    for side in SIDES:
        prey = _prey(view, battle, OTHER[side])
        for flight in battle.flights:
            if flight.side == side and flight.mission == "counter-air":
                plan = _allot(game, view, battle, "intercept", game.pieces(flight.units), prey, flight.level)
                if isinstance(plan, Prompt):
                    return plan
                fights += plan
                prey = [piece for piece in prey if all(piece.id != matchup.defender.id for matchup in plan)]
    _queue(battle, "air", fights)
    return None


def _strike(game: Game, view: View, battle: Battle) -> Prompt | None:
    arrived = []
    for flight in battle.flights:
        pieces, line = game.pieces(flight.units), air.strike_line(view, flight.target)
        if pieces and air.strike_targets(view, OTHER[flight.side]).get(flight.target) == battle.area:
            nuclear = battle.warhead and flight is battle.flights[0]
            pieces = [] if nuclear else allocation.boosted(view, pieces, battle.doomed)
            plan = _allot(game, view, battle, "strike", pieces, line, flight.level)
            if isinstance(plan, Prompt):
                return plan
            arrived.append((flight, plan))
    for flight, plan in arrived:
        air.suppress(game, battle.area, OTHER[flight.side])
        if battle.warhead and flight is battle.flights[0]:
            missiles.detonate(game, flight.side, flight.target, battle.area, battle.warhead)
        else:
            _queue(battle, "strike", plan)
            noncombatants.kill_refugees(game, battle.area, flight.side, 1)
    return None


def _on_the_field(view: View, battle: Battle) -> tuple[list[Piece], list[Piece]]:
    """The attackers and the defenders who are still in the area."""
    here = {key: stack for key, stack in view.stacks.items() if stack.area == battle.area}
    if battle.stack not in here:
        return [], []
    stack = here[battle.stack]
    attackers = allocation.boosted(view, stack.commandos if battle.special else stack.fighters, battle.doomed)
    return attackers, allocation.line_up([here[key] for key in battle.targets if key in here], battle.special)


def surface_plan(view: View, battle: Battle) -> list[Matchup]:
    """Between whoever is still in the area. A plan that no longer fits gives way to the best allocation."""
    attackers, defenders = _on_the_field(view, battle)
    groups = [[piece for piece in attackers if piece.id in group] for group in battle.plan]
    if groups and all(groups) and len(groups) <= len(defenders):
        return allocation.as_planned(view, battle.area, groups, defenders, battle.level)
    return allocation.allocate(view, battle.area, attackers, defenders, battle.level)


def _supported(game: Game, view: View, battle: Battle, plan: list[Matchup]) -> list[Matchup] | Prompt:
    """10.4: the attacker places its close support, and then the defender."""
    for side in (battle.side, OTHER[battle.side]) if plan else ():
        for piece in air.aloft(view, battle, side, "cas"):
            usual = allocation.with_air(plan, [piece])
            if not choices.in_play(game, side, "support"):
                plan = usual
                continue
            helped = {matchup.defender.id: allocation.with_air([matchup], [piece])[0] for matchup in plan}
            ranked = sorted(usual, key=lambda matchup: piece not in (*matchup.support, *matchup.cover))
            odds = {m.defender.id: helped[m.defender.id].as_fought().odds for m in ranked}
            answer = choices.pick(game, side, "support", piece.id, odds)
            if isinstance(answer, Prompt):
                return answer
            plan = [helped[answer] if matchup.defender.id == answer else matchup for matchup in plan]
    return plan


def _surface(game: Game, view: View, battle: Battle) -> Prompt | None:
    plan: list[Matchup] | Prompt = surface_plan(view, battle)
    # To ask an undetected stack would tell the enemy that it has several units.
    if (
        plan
        and not battle.plan
        and view.stacks[battle.stack].detected
        and choices.in_play(game, battle.side, "attackers")
    ):
        plan = _allot(game, view, battle, "attackers", *_on_the_field(view, battle), battle.level)
    plan = plan if isinstance(plan, Prompt) else _supported(game, view, battle, plan)
    if isinstance(plan, Prompt):
        return plan
    _queue(battle, "special" if battle.special else "surface", plan)
    if battle.stack:
        battle.doomed = [piece.id for matchup in plan for piece in matchup.attackers if piece.id in battle.doomed]
    if plan and plan[0].on_the_ground:
        noncombatants.put_to_flight(game, battle.area)
    return None


def _clear_up(game: Game, battle: Battle) -> None:
    for piece in game.pieces(battle.doomed):
        game.say(game.destroy(piece.id))
    stack = game.state.stacks.get(battle.stack)
    enemies = game.stacks_at(battle.area, OTHER[battle.side])
    # 6.7: a submarine that attacks gives itself away to any submarine there.
    if stack and game.domain(stack) == "submarine" and any(game.domain(other) == "submarine" for other in enemies):
        detection.reveal(game, stack)
    game.state.battle, game.state.chosen = None, Chosen()


_STEPS: dict[Stage, Callable[[Game, View, Battle], Prompt | None]] = {
    "screen": _screen,
    "air": _commit_air,
    "sams": air.fire_sams,
    "dogfight": _dogfight,
    "intercept": _intercept,
    "strike": _strike,
    "surface": _surface,
}
