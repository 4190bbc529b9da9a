"""One fight, from the die to the retreat (10.5, 10.6)."""

from collections.abc import Sequence

from engine.core.refusal import counted
from engine.core.review.odds import Attempt
from engine.rules.wck import air, choices, command, hazards, movement, noncombatants, seeing, tables
from engine.rules.wck.allocation import Matchup, boosted, under_air_attack
from engine.rules.wck.game import Game
from engine.rules.wck.outcomes import outcome
from engine.rules.wck.parts import OTHER, Side
from engine.rules.wck.pieces import Piece, ids, names, packed
from engine.rules.wck.state import Battle, Fight, Prompt, Retreat
from engine.rules.wck.view import Hq, View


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
    doomed = attackers[0].id in battle.doomed
    matchup = Matchup(view, battle.area, attackers, defender, fielded(fight.support), fielded(fight.cover), doomed)
    roll = game.roll(6, f"the attack on {defender.name}")
    fight.result, fight.stage = matchup.results[roll - 1], "attacker"
    fight.stakes = stakes = matchup.stakes
    wins = [outcome(result, *stakes).won for result in matchup.results]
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


def useful_shifts(fight: Fight, most: int, commando: Piece | None = None) -> list[int]:
    """The fewest points, up to `most`, that buy each different outcome. With special forces, that may be none."""
    way, free = direction(fight), gain(fight, commando) if commando else 0
    cheapest = {fight.outcome(way * (points + free)): points for points in reversed(range(most + 1))}
    alone = {fight.outcome(way * points): points for points in reversed(range(most + 1 if commando else 1))}
    return sorted(points for bought, points in cheapest.items() if points < alone.get(bought, most + 1))


def _payers(view: View, fight: Fight, side: Side) -> list[Hq]:
    units = [*fight.attackers, *fight.support] if side == fight.side else [fight.defender, *fight.cover]
    return command.funded(view, side, command.controlling([view.pieces[key] for key in units if key in view.pieces]))


def funds(view: View, fight: Fight, side: Side) -> int:
    """The points that a side could spend on a fight."""
    return sum(hq.points for hq in _payers(view, fight, side))


def at_risk(view: View, fight: Fight) -> int:
    """The defender's points, if they could take something from a result that the attacker has won."""
    points = funds(view, fight, OTHER[fight.side])
    undone = fight.stage == "attacker" and fight.outcome().won and fight.outcome(-points) != fight.outcome()
    return points if undone and fight.result != "DE" else 0


def _shift_prompt(game: Game, fight: Fight) -> Prompt | None:
    """10.5.6. Nobody is asked who has no points, or nothing to gain by them."""
    side = shifter(fight)
    view = seeing.side_view(game, side)
    payers = _payers(view, fight, side)
    most = sum(hq.points for hq in payers)
    pieces = game.pieces(fight.attackers if side == fight.side else [fight.defender])
    stack = game.stack_with(pieces[0].id)
    beside = game.pieces(stack.units) if stack and stack.detected and fight.kind == "surface" else []
    teams = [p for p in beside if p.kind == "special-forces" and p not in pieces and gain(fight, p) > 0]
    commandos = [piece for piece in teams if useful_shifts(fight, most, piece)]
    if not (commandos or useful_shifts(fight, most) or (most and at_risk(view, fight))):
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


def _sam_sites(game: Game, battle: Battle, beaten: Piece) -> list[Piece]:
    """10.10.1: those that may leave with it."""
    sites = game.sites_at(battle.area, beaten.side) if beaten.domain == "ground" else []
    return [site for site in sites if site.kind == "sam"]


def retreat_prompt(game: Game, battle: Battle) -> Prompt | None:
    """Carry out each retreat that leaves no choice."""
    while battle.retreats:
        pieces = game.pieces(key for key in battle.retreats[0].units if game.stack_with(key))
        areas = movement.retreats(seeing.side_view(game, pieces[0].side), pieces, battle.area) if pieces else []
        for site in _sam_sites(game, battle, pieces[0]) if areas else ():
            answer = choices.pick(game, site.side, "site", site.id, {"go": "", "stay": ""})
            if isinstance(answer, Prompt):
                return answer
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
    """10.6.1 and 4.5.4. Leaders and special forces leave with the last troops, and so as a rule do SAM sites."""
    going = [key for key in battle.retreats.pop(0).units if key in game.state.steps]
    stack = game.stack_with(going[0]) if going else None
    if stack is None:
        return
    alone = all(piece.id in going for piece in game.pieces(stack.units) if piece.fights)
    party = game.detach(stack, stack.units if alone else going)
    side, sites = party.side, _sam_sites(game, battle, game.piece(going[0]))
    game.say(f"{party.id.upper()} retreats to {game.place(area)}.")
    party.mark("moved", "marched")
    hazards.travel(game, party, [area])
    exposed = not game.troops_at(battle.area, side) and game.troops_at(battle.area, OTHER[side])
    for site in sites:
        if game.state.chosen.answers.pop(f"site {site.id}", "go" if exposed else "stay") == "go":
            game.state.sites[site.id] = area
    if not game.scenario.terrain_at(area).city:
        for excess in packed(game.pieces(party.units), game.scenario.stacking_limit(side, area))[1:]:
            game.detach(party, ids(excess))
