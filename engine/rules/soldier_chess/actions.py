"""What a brigade does: a move, an assault, an order or a strike. Each changes the battle and reports it."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import Text, bold, card
from engine.core.notices import EVERYONE
from engine.rules.soldier_chess import murphy, orders, words
from engine.rules.soldier_chess.assault import Assault, assault_in, assess
from engine.rules.soldier_chess.deck import FULL_DECK, face_of, suit_of, value_of
from engine.rules.soldier_chess.notation import algebraic
from engine.rules.soldier_chess.points import is_occupied, likely_points, why_not_struck
from engine.rules.soldier_chess.position import Move
from engine.rules.soldier_chess.state import TARGETS_EACH, Point
from engine.rules.soldier_chess.units import EMPTY, ENEMY, SIDES, SQUARES, Side, name_of
from engine.rules.soldier_chess.view import ChessPlay, field_of


def draw_card(play: ChessPlay, why: str) -> int:
    """A die with as many faces as there are cards left picks one of them, counting up from the lowest."""
    battle = play.state.battle
    drawn = battle.deck.pop(play.roll(1, len(battle.deck), why)[0] - 1)
    battle.deck = battle.deck or list(FULL_DECK)
    return drawn


def draw_murphy(play: ChessPlay) -> None:
    def pick(squares: Sequence[int]) -> int:
        return squares[play.roll(1, len(squares), "Murphy's unit")[0] - 1] if len(squares) > 1 else squares[0]

    side, drawn = play.state.battle.side, draw_card(play, "Murphy's card")
    name, _ = murphy.entry_for(drawn)
    outcome = murphy.befall(field_of(play), drawn, pick)
    news = card(
        f"Murphy deals {side.upper()} the {face_of(drawn)}: {name}",
        [murphy.KIND_OF_SUIT[suit_of(drawn)], words.HOUSE_RULE, f". {outcome}"],
        tone="good" if murphy.favours_drawer(drawn) else "warning",
    )
    play.tell(EVERYONE, news, "murphy", {"side": side, "card": face_of(drawn)})


def _fight(play: ChessPlay, assault: Assault) -> tuple[bool, list[Text], dict[str, object]]:
    """Settle an assault and count the loss; the caller moves the units. Returns whether it won, and the report."""
    field, battle = field_of(play), play.state.battle
    attacker, defender = field.label(assault.move.origin), field.label(assault.defender)
    won, lines, data = True, list[Text](), dict[str, object]()
    if play.options.combat:
        cards = draw_card(play, "the attacker's card"), draw_card(play, "the defender's card")
        won = assault.won_with(*cards)
        attack, defence = assault.strength + value_of(cards[0]), assault.defence + value_of(cards[1])
        lines = [
            [f"Odds {words.percent(assault.chance)}: {words.sum_of(assault)}", words.HOUSE_RULE, "."],
            [f"Cards {face_of(cards[0])} and {face_of(cards[1])} make it ", bold(f"{attack} against {defence}"), "."],
        ]
        data = {"chance": assault.chance, "credits": dict(assault.credits), "cards": list(map(face_of, cards))}
        data |= {"attack": attack, "defence": defence, "won": won}
    if won:
        battle.count_loss(assault.defender)
        lines.append(f"The {defender} is destroyed by the {attacker}.")
    else:
        field.brigade.beaten.append(assault.move.origin)
        battle.seen = {}  # house rule: trying again is no repetition
        lines.append(f"The {defender} holds. The {attacker} is thrown back.")
    return won, lines, data


def _arrive(play: ChessPlay, move: Move, *, victor: bool, stays: bool) -> int:
    """Bring a unit's marks up to date once it has acted. Returns where it stands."""
    battle = play.state.battle
    square = move.origin if stays else move.target
    battle.vacate(move.origin)
    if victor:
        battle.brigades[battle.side].victors.append(square)
    return square


def make_move(play: ChessPlay, move: Move, note: Text = None) -> None:
    """Step 3 of 1.6."""
    field, battle = field_of(play), play.state.battle
    before, assault = battle.position, assault_in(field, move)
    story: list[Text] = [] if play.options.symbols == "chess" else [_plain_move(play, move)]
    won, lines, data = _fight(play, assault) if assault else (True, story, {})
    written = algebraic(before, field.ground, move, won=won)
    square = _arrive(play, move, victor=assault is not None, stays=move.raid) if won else move.origin
    field.brigade.friction.halted.append(square)
    if castle := before.castle(move):
        battle.vacate(castle.rook)
        field.brigade.friction.halted.append(castle.rook_to)
    battle.position = before.after(move) if won else before.spent()
    battle.last_move, battle.last_won = (move.origin, move.target), won
    number = f"{battle.turn}{'.' if battle.side == 'white' else '…'}"
    report = card(f"{number} {written}{'' if won else ' fails'}", note, *lines, tone=battle.side)
    data |= {"side": battle.side, "move": move.coordinates, "notation": written, "position": battle.position.fen}
    play.tell(EVERYONE, report, "assault" if assault and play.options.combat else "move", data)


def _plain_move(play: ChessPlay, move: Move) -> str:
    field = field_of(play)
    if field.position.castle(move):
        return f"{field.side.upper()} castles."
    becomes = f" and becomes {name_of(move.promotion)}" if move.promotion else ""
    return f"{field.full_label(move.origin)} goes to {SQUARES[move.target]}{becomes}."


def carry_out(play: ChessPlay, name: str, move: Move) -> None:
    """A fragmentary order, or the decision point's extra move."""
    field, battle = field_of(play), play.state.battle
    side, brigade, order = battle.side, field.brigade, orders.ORDERS.get(name)
    heading, lines = _spend(play, name)
    goes = f"{field.full_label(move.origin)} goes to {SQUARES[move.target]}."
    if order and order.dismounts:
        goes = f"Light infantry takes up positions on {SQUARES[move.target]}."
    assaults = battle.position.board[move.target] != EMPTY
    won, story, data = _fight(play, assess(field, move, move.target)) if assaults else (True, [goes], {})
    if order and order.halts:
        for square in orders.covered_enemies(field, move.origin):
            battle.brigades[ENEMY[side]].friction.halted.append(square)
            story.append(f"{field.full_label(square)} is halted on its next move.")
    if won:
        battle.position = orders.position_after(battle.position, side, name, move)
        _arrive(play, move, victor=assaults, stays=move.raid)
        brigade.dug_in += [move.target] if order and order.digs_in else []
    brigade.friction.halted += [at for at in battle.position.squares(side) if at in (move.origin, move.target)]
    battle.last_move, battle.last_won = (move.origin, move.target), won
    data |= {"side": side, "order": name, "move": move.coordinates, "position": battle.position.fen}
    play.tell(EVERYONE, card(heading, *lines, *story, tone=side), "order", data)


def _spend(play: ChessPlay, name: str) -> tuple[str, list[Text]]:
    side = play.state.battle.side
    brigade, point = play.state.battle.brigades[side], play.state.plans[side].decision_point
    if name == orders.DECISION_POINT and point:
        point.status = "used"
        why: Text = [f"It foresaw {point.words}, and gets an extra move", words.HOUSE_RULE, "."]
        return f"{side.upper()} executes its decision point", [why]
    brigade.orders_left -= 1
    brigade.orders_used.append(name)
    order = orders.ORDERS[name]
    return f"{side.upper()} orders: {order.title}", [[order.rule.rstrip("."), words.HOUSE_RULE, "."]]


def strike(play: ChessPlay, side: Side, target: Point) -> None:
    battle, unit = play.state.battle, field_of(play).full_label(target.square)
    target.status = "used"
    battle.destroy(target.square)
    news = card(
        f"{side.upper()} strikes a high-payoff target", [f"{unit} is destroyed", words.HOUSE_RULE, "."], tone=side
    )
    play.tell(
        EVERYONE, news, "strike", {"side": side, "square": SQUARES[target.square], "position": battle.position.fen}
    )


def strike_unless_held(play: ChessPlay, side: Side, most: int) -> int:
    """Returns how many. A target is a standing order: to stop and ask its owner would give it away."""
    struck = 0
    for target in play.state.plans[side].targets:
        if struck < most and target.status == "set" and not why_not_struck(field_of(play), side, target):
            strike(play, side, target)
            struck += 1
    return struck


def watch_decision_points(play: ChessPlay) -> None:
    for side in SIDES:
        point = play.state.plans[side].decision_point
        if point and point.status == "set" and is_occupied(field_of(play), side, point):
            point.status = "reached"
            news = card(
                "Your decision point is reached",
                [play.table.who(*play.table.team(side), ping=True), f": the enemy has {point.words}."],
                footer="Take your extra move before any of your moves, from Staff tools. The enemy does not know.",
                tone="good",
            )
            play.tell(notices.side(side), news, "decision-point")


def complete_plan(play: ChessPlay, side: Side) -> None:
    """The staff fills whatever its commander left blank, by dice that only that side sees."""
    field, plan = field_of(play), play.state.plans[side]

    def choose(points: list[Point]) -> Point:
        return points[play.roll(1, len(points), "the staff's choice", seen_by=notices.side(side))[0] - 1]

    if plan.decision_point is None and (points := likely_points(field, side, targets=False)):
        plan.decision_point = choose(points)
    while len(plan.targets) < TARGETS_EACH and (
        points := [point for point in likely_points(field, side, targets=True) if not point.is_among(plan.targets)]
    ):
        plan.targets.append(choose(points))
    plan.ready = True
