"""One fight, from the die to the retreat (10.5, 10.6)."""

from collections.abc import Sequence

from engine.core.refusal import counted
from engine.core.review.odds import Attempt
from engine.rules.wck import air, command, hazards, movement, noncombatants, seeing, tables
from engine.rules.wck.allocation import Matchup, boosted, under_air_attack
from engine.rules.wck.game import Game
from engine.rules.wck.parts import OTHER, Side
from engine.rules.wck.pieces import Piece, ids, names, packed
from engine.rules.wck.state import Battle, Fight, Prompt, Retreat
from engine.rules.wck.view import Hq


def run(game: Game, battle: Battle, fight: Fight) -> Prompt | None:
    """Go on until someone must be asked, or the fight is over."""
    if not game.pieces(fight.attackers) or (fight.defender not in game.state.steps):
        return None
    if fight.stage == "roll":
        _roll(game, battle, fight)
    while fight.stage in ("attacker", "defender"):
        if prompt := _shift_prompt(game, fight):
            return prompt
        close_shifts(fight)
    if fight.stage == "review":
        if game.play.options.review and game.play.table.holders("lead", "deputy"):
            return Prompt(kind="review", side=None)
        fight.stage = "apply"
    if fight.stage == "apply":
        if game.play.watched:
            game.state.rewind = game.state.model_dump_json(exclude={"rewind"})
        _apply(game, battle, fight)
    return _attackers_pay(game, battle, fight) if fight.stage == "losses" else None


def _roll(game: Game, battle: Battle, fight: Fight) -> None:
    view = seeing.truth(game)

    def fielded(units: Sequence[str]) -> tuple[Piece, ...]:
        return tuple(view.pieces[key] for key in units if key in view.pieces)

    defender = view.pieces[fight.defender]
    defender = under_air_attack(view, defender) if fight.kind == "strike" or fight.support else defender
    attackers = tuple(boosted(view, fielded(fight.attackers), battle.doomed))
    matchup = Matchup(view, battle.area, attackers, defender, fielded(fight.support), fielded(fight.cover))
    roll = game.roll(6, f"the attack on {defender.name}")
    fight.result, fight.stage = matchup.results[roll - 1], "attacker"
    wins = [tables.lean(result) > 0 for result in matchup.results]
    game.attempts.append(Attempt(fight.side, sum(wins) / len(wins), wins[roll - 1]))
    fight.qualities = (matchup.quality, defender.quality)
    fight.steps = (0 if matchup.untouchable else sum(piece.steps for piece in attackers), defender.steps)
    edge = tables.edge(*fight.qualities)
    fight.story = f"{matchup}, die {roll}{f', quality {edge:+}' if edge else ''}"
    game.say(f"{fight.story}: {tables.meaning(fight.result)}.")


def shifter(fight: Fight) -> Side:
    return fight.side if fight.stage == "attacker" else OTHER[fight.side]


def direction(fight: Fight) -> int:
    return 1 if fight.stage == "attacker" else -1


def gain(fight: Fight, commando: Piece) -> int:
    """12.4: special forces put their quality in the place of their side's."""
    return tables.edge(commando.quality, fight.qualities[fight.stage != "attacker"])


def _shift_prompt(game: Game, fight: Fight) -> Prompt | None:
    """10.5.6. Nobody is asked who has no points, or nothing left to gain."""
    side, ours = shifter(fight), fight.stage == "attacker"
    lean = tables.lean(fight.result)
    if tables.shifted(fight.result, direction(fight)) == fight.result or (
        not ours and not fight.steps[0] and lean <= 0
    ):
        return None
    pieces = game.pieces([*fight.attackers, *fight.support] if ours else [fight.defender, *fight.cover])
    payers = command.funded(seeing.side_view(game, side), side, command.controlling(pieces))
    stack = game.stack_with(pieces[0].id)
    beside = game.pieces(stack.units) if stack and stack.detected and fight.kind == "surface" else []
    commandos = [p for p in beside if p.kind == "special-forces" and p not in pieces and gain(fight, p) > 0]
    if not payers and not commandos:
        return None
    return Prompt(kind="shift", side=side, commands=[hq.id for hq in payers], choices=ids(commandos))


def close_shifts(fight: Fight) -> None:
    fight.stage = "defender" if fight.stage == "attacker" else "review"


def shift(game: Game, fight: Fight, points: int, payers: Sequence[Hq], commando: Piece | None = None) -> None:
    spent = [counted(points, "command point")] if points else []
    rows = points
    for hq in payers:
        paid = min(points, game.state.points[hq.id])
        game.state.points[hq.id] -= paid
        points -= paid
    if commando:
        rows += gain(fight, commando)
        spent.append(commando.name)
        game.destroy(commando.id)
    if spent:
        fight.result = tables.shifted(fight.result, rows * direction(fight))
        game.say(f"{shifter(fight).upper()} spends {' and '.join(spent)}: now {tables.meaning(fight.result)}.")
    close_shifts(fight)


def _apply(game: Game, battle: Battle, fight: Fight) -> None:
    lean, steps = tables.lean(fight.result), tables.steps_lost(fight.result)
    defender, attackers = game.piece(fight.defender), game.pieces(fight.attackers)
    stack = game.stack_with(defender.id)
    if stack and fight.support:
        stack.mark("shaken")
    if fight.cover and (own := game.stack_with(attackers[0].id)):
        own.mark("shaken")
    if lean < 0 and not fight.steps[0]:
        game.say("The attackers are stealthy, and ignore it.")
    elif fight.result == "AE":
        for piece in attackers:
            _wound(game, battle, piece, steps)
            if piece.id not in battle.doomed and fight.kind == "surface":
                noncombatants.take_prisoners(game, piece, defender)
    elif lean < 0:
        fight.stage, fight.owed = "losses", steps
    elif lean > 0:
        if steps and stack and "loaded" in stack.marks and (fight.kind == "strike" or fight.support):
            game.state.ledgers[defender.side].transporters -= 1
            steps = tables.ALL_STEPS
        if steps:
            _wound(game, battle, defender, steps)
        if fight.result == "DE" and fight.kind == "surface" and not battle.doomed:
            noncombatants.take_prisoners(game, defender, attackers[0])
        holds = defender.domain == "ground" and fight.kind != "special"
        if holds and game.scenario.terrain_at(battle.area, game.state.weather[0]).no_retreat:
            if defender.id in game.state.steps:
                game.say(f"{defender.name} holds its ground: the terrain cancels the retreat.")
        else:
            _fall_back(game, battle, [defender.id])


def _wound(game: Game, battle: Battle, piece: Piece, steps: int) -> None:
    game.say(game.hurt(piece.id, steps))
    if piece.domain == "ground" and piece.fights and piece.id not in game.state.steps:
        noncombatants.last_guard_fell(game, battle.area, piece.side)


def _attackers_pay(game: Game, battle: Battle, fight: Fight) -> Prompt | None:
    """10.6.2: their owner chooses, helicopters first. The first choice is the one that costs least."""
    while fight.owed and (pieces := game.pieces(fight.attackers)):
        liable = [piece for piece in pieces if piece.kind == "helicopters"] or pieces
        liable.sort(key=lambda piece: (piece.steps == 1, piece.strength))
        if len(liable) > 1 and fight.owed < sum(piece.steps for piece in liable):
            return Prompt(kind="losses", side=fight.side, choices=ids(liable))
        take_loss(game, battle, fight, liable[0].id)
    _fall_back(game, battle, fight.attackers)
    return None


def take_loss(game: Game, battle: Battle, fight: Fight, unit_id: str) -> None:
    fight.owed -= 1
    _wound(game, battle, game.piece(unit_id), 1)


def _fall_back(game: Game, battle: Battle, units: Sequence[str]) -> None:
    """Aircraft abort. Those from one stack wait, to retreat together when its fights are done."""
    air.send_home(battle, units)
    for key in units:
        if (stack := game.stack_with(key)) and key not in battle.doomed:
            if not any(retreat.stack == stack.id for retreat in battle.retreats):
                battle.retreats.append(Retreat(stack=stack.id, units=[]))
            going = next(retreat for retreat in battle.retreats if retreat.stack == stack.id).units
            going += [] if key in going else [key]


def retreat_prompt(game: Game, battle: Battle) -> Prompt | None:
    """Carry out each retreat that leaves no choice."""
    while battle.retreats:
        pieces = game.pieces(key for key in battle.retreats[0].units if game.stack_with(key))
        areas = movement.retreats(seeing.side_view(game, pieces[0].side), pieces, battle.area) if pieces else []
        if len(areas) > 1:
            return Prompt(kind="retreat", side=pieces[0].side, choices=areas)
        if areas:
            retreat(game, battle, areas[0])
            continue
        if pieces:
            game.say(f"{names(pieces)} cannot retreat, and stays.")
        battle.retreats.pop(0)
    return None


def retreat(game: Game, battle: Battle, area: str) -> None:
    """10.6.1 and 4.5.4. Leaders, special forces and SAM sites leave with the last troops."""
    going = [key for key in battle.retreats.pop(0).units if key in game.state.steps]
    stack = game.stack_with(going[0]) if going else None
    if stack is None:
        return
    alone = all(piece.id in going for piece in game.pieces(stack.units) if piece.fights)
    party = game.detach(stack, stack.units if alone else going)
    side, ashore = party.side, game.domain(party) == "ground"
    game.say(f"{party.id.upper()} retreats to {game.place(area)}.")
    party.mark("moved", "marched")
    hazards.travel(game, party, [area])
    if ashore and not game.troops_at(battle.area, side) and game.troops_at(battle.area, OTHER[side]):
        game.state.sites.update({site.id: area for site in game.sites_at(battle.area, side) if site.kind == "sam"})
    if not game.scenario.terrain_at(area).city:
        for excess in packed(game.pieces(party.units), game.scenario.stacking_limit(side, area))[1:]:
            game.detach(party, ids(excess))
