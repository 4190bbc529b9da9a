"""The cards that ask for something, and the buttons that answer them."""

from engine.core import notices
from engine.core.cards import Button, Card, bold, card, said
from engine.core.durations import spoken
from engine.core.refusal import counted
from engine.rules.wck import air, board, choices, fighting, seeing, sequence
from engine.rules.wck.game import Game
from engine.rules.wck.orders import ORDERS
from engine.rules.wck.orders.answering import Pass, under_way
from engine.rules.wck.orders.attacking import Attack
from engine.rules.wck.orders.base import QUESTIONS, Order, Words, describe
from engine.rules.wck.orders.flying import boxes
from engine.rules.wck.orders.organizing import Done
from engine.rules.wck.parts import MISSIONS, OTHER, SIDES, Side
from engine.rules.wck.pieces import names
from engine.rules.wck.state import SET_UP, Prompt
from engine.rules.wck.view import View

MOST_VERBS = 9
_WEIGHTS = {"operations": 1, "planning": 0.5, "interrupt": 0.25}
"""By message, each kind of clock as a share of the game's deadline."""
_TASKS = {
    SET_UP: "Make any changes to your set-up, then press Done. The enemy cannot see your stacks yet.",
    "raids": "Send special forces against enemy commands or aircraft, or keep them. Then press Done.",
    "air": "Move any aircraft to another box, then press Done.",
    "operations": "Give your orders, then press Done. Unspent points can shift combat results and rebuild units.",
    "reconstitution": "Rebuild units and rearrange stacks, then press Done. Unspent points are lost.",
}
_CHOICES = {
    "aim": "What does {unit} fire at, over {place}?",
    "damaged": "{unit} has been hit over {place}. Does it fly on?",
    "pair": "Which enemy fighter does {unit} meet over {place}?",
    "intercept": "What does {unit} attack over {place}?",
    "strike": "What does {unit} strike in {place}?",
    "attackers": "Whom does {unit} attack in {place}?",
    "support": "Which fight in {place} does {unit} join? Each goes by its defender.",
    "site": "Troops are leaving {place}. Does {unit} go too? Alone with the enemy, it is lost.",
}


def title_of(order: type[Order]) -> str:
    return order.heading or order.verb.capitalize()


def typed(order: type[Order], words: Words) -> str:
    return " ".join((order.verb, *words))


def open_orders(view: View) -> list[type[Order]]:
    return [order for order in ORDERS if next(order.legal(view), None) is not None]


def _attack_buttons(view: View) -> list[Button]:
    buttons = []
    for words in Attack.legal(view, (view.active,)) if view.active else ():
        label, command = f"Attack {words[1].upper()}", typed(Attack, words)
        buttons.append(Button(label=label, command=command, prompt=view.moment, style="danger", confirmed=True))
        if Attack.of(words, cas=["all"]).allowed(view):
            buttons.append(Button(label=f"{label} with air support", command=f"{command} cas=all", prompt=view.moment))
    if buttons:
        buttons.append(Button(label="Attack my way…", command=f"attack {view.active}", form=True))
    return buttons[-7:]


def choice_label(view: View, word: str) -> str:
    spare = view.prompt is not None and view.prompt.kind == "pair"
    plain = {"press": "Fly on", "abort": "Turn back", "go": "Go with them", "stay": "Stay"}
    plain[choices.NONE] = "Keep it spare" if spare else "Hold it back"
    return view.name(word) if word in view.pieces else plain[word]


def _answer_label(view: View, order: type[Order], words: Words) -> str:
    if order.verb in ("shift", "commit"):
        fight, team = under_way(view.battle).fights[0], view.pieces[words[0]] if order.verb == "commit" else None
        points = int(words[-1]) if words[bool(team) :] else 0
        bought = fight.outcome((points + (fighting.gain(fight, team) if team else 0)) * fighting.direction(fight))
        price = f"Commit {team.name}{f' and {points}' if points else ''}" if team else f"Spend {points}"
        return f"{price}: {bought}"[:80]
    if order.verb == "choose":
        return choice_label(view, words[0])
    if order is Pass and view.prompt and view.prompt.kind in choices.ORDER_FOR:
        return "Choose for me"
    if order.verb == "fly":
        target = f" at {view.name(words[1])}" if words[1:] else ""
        return f"Fly {describe(view, words[0]).lower()}{target}"
    opening = {"retreat": "Retreat to", "lose": "A step from"}.get(order.verb, order.verb.capitalize())
    return " ".join([opening, *(describe(view, word) for word in words)])[:80]


def offers(view: View) -> list[Button]:
    if view.side is None or (view.prompt and view.prompt.side != view.side):
        return []
    orders, phase = open_orders(view), f"{view.turn}.{view.step}"
    if prompt := view.prompt:
        buttons = [
            Button(label=_answer_label(view, order, words), command=typed(order, words), prompt=view.moment)
            for order in sorted(orders, key=lambda order: order is not Pass)
            if order.only_answers
            for words in order.legal(view)
        ]
        if buttons[11:]:
            buttons[10:] = [Button(label="Other answers…", command="orders", prompt=view.moment)]
        if prompt.kind == "shift" and prompt.commands and fighting.at_risk(view, under_way(view.battle).fights[0]):
            buttons.append(Button(label="Make it harder to undo…", command="shift", prompt=view.moment))
        extra = {
            "jamming": Button(label="Cancel it", command="infoop defensive-ew", prompt=view.moment, style="primary"),
            "screen": Button(label="Change the order…", command="orders screen", prompt=view.moment),
            "air": Button(label="Fly only some…", command="fly", prompt=view.moment),
        }
        return [*buttons, *([extra[prompt.kind]] if prompt.kind in extra else ()), _STANDING]
    menus = [order for order in orders if order is not Done and not (order is Attack and sequence.must_attack(view))]
    buttons = _attack_buttons(view)
    room = MOST_VERBS - len(buttons)
    buttons += [Button(label=f"{title_of(o)}…", command=f"orders {o.verb}", prompt=phase) for o in menus[:room]]
    if len(menus) > room:
        buttons.append(Button(label="Other orders…", command="orders"))
    buttons.append(Button(label="Forces", command="forces"))
    if Done in orders:
        buttons.append(Button(label="Done", command="done", prompt=phase, style="good"))
    return buttons


_STANDING = Button(label="Standing orders", command="standing")


def points_line(view: View, side: Side) -> str:
    commands = [f"{hq.name} {hq.points} of {hq.level}" for hq in view.commands.values() if hq.side == side]
    return f"Command points: {', '.join(commands) or 'none'}."


def _question(view: View, prompt: Prompt) -> list[str]:
    if prompt.kind == "jamming" and view.jamming:
        return [f"The enemy is jamming {view.name(view.jamming.target)}. Cancel it, for one of your chits?"]
    battle = under_way(view.battle)
    place = view.name(battle.area)
    if prompt.kind == "screen":
        return [f"You are attacked in {place}, in this order:", *(str(view.stacks[key]) for key in prompt.choices)]
    if prompt.kind == "air":
        attack = f"{battle.stack.upper()} attacks {', '.join(battle.targets).upper()}" if battle.stack else "Air battle"
        enemy = [(m, air.aloft(view, battle, OTHER[view.us], m)) for m in MISSIONS]
        ours = [(m, air.ready(view, view.us, m, battle.area)) for m in MISSIONS if m in prompt.choices]
        return [
            f"{attack} in {place}.",
            *(f"Enemy {air.MISSION_NAMES[mission]}: {names(pieces)}." for mission, pieces in enemy if pieces),
            *(f"Ready for {air.MISSION_NAMES[mission]}: {names(pieces)}." for mission, pieces in ours if pieces),
            "Each mission costs one point.",
        ]
    if prompt.kind in choices.ORDER_FOR:
        return [_CHOICES[prompt.kind].format(unit=view.name(prompt.unit), place=place), *filter(None, prompt.notes)]
    if prompt.kind == "retreat":
        going = [view.pieces[key] for key in battle.retreats[0].units if key in view.pieces]
        return [f"{names(going)} must leave {place}."]
    fight = battle.fights[0]
    asks = {
        "shift": f"You are the {fight.stage}: spend points for a better result, or pass.",
        "losses": f"{counted(fight.owed, 'step')} still to lose.",
    }
    lines = [f"{fight.story}. As it stands: {fight.outcome()}.", *([asks[prompt.kind]] if prompt.kind in asks else ())]
    if prompt.kind == "shift" and (theirs := fighting.at_risk(view, fight)):
        lines.append(f"{view.them.upper()} can then spend up to {theirs} to move it back.")
    return lines


def situation(view: View) -> list[str]:
    """What a side needs before its eyes to make the decision in hand."""
    if view.prompt and view.prompt.side != view.side:
        return [f"{(view.prompt.side or 'control').upper()} is deciding {QUESTIONS[view.prompt.kind]}."]
    if view.prompt:
        return [*_question(view, view.prompt), *([points_line(view, view.us)] if view.prompt.commands else ())]
    if view.side is None:
        return []
    if view.doing == "air" and view.side in seeing.phasing(view.phase):
        return [f"{box}: {held}." for box, held in boxes(view, view.off_map_of(view.side, "air"))]
    if view.doing == "raids":
        return [f"{view.name(unit)} will raid {view.name(target)}." for unit, target in view.raids.items()]
    if view.doing == SET_UP:
        fields = [f"{view.name(area)} {points}" for area, points in view.ledger.mines.items()]
        return [f"Minefields: {', '.join(fields)}."] if fields else []
    odds = [
        f"Attacking {words[1].upper()}: {line}"
        for words in (Attack.legal(view, (view.active,)) if view.active else ())
        for line in Attack.of(words).preview(view)
    ]
    return [*odds, points_line(view, view.side)]


def _task(view: View) -> str | None:
    if view.prompt or view.side not in seeing.phasing(view.phase):
        return None
    stack = sequence.must_attack(view)
    return f"{stack.label} has met the enemy and must attack." if stack else _TASKS[view.doing]


def _title(view: View) -> str:
    return f"Decide {QUESTIONS[view.prompt.kind]}" if view.prompt else board.headline(view)


def owed(view: View) -> str:
    if view.prompt:
        return f"you to decide {QUESTIONS[view.prompt.kind]}"
    return f"you to finish {board.phase_name(view.phase)}{f' in turn {view.turn}' if view.turn else ''}"


def _ask(game: Game, view: View) -> Card:
    called = game.play.table.who(*view.waiting_for, ping=True)
    lines = situation(view)
    return card(_title(view), called, *lines, footer=_task(view), buttons=offers(view), tone=view.side or "control")


def _sides_up(game: Game) -> list[Side]:
    prompt = game.state.prompt
    return ([prompt.side] if prompt.side else []) if prompt else list(seeing.phasing(game.state.phase))


def announce(game: Game, new_phase: bool, new_turn: bool) -> None:
    play, state, prompt = game.play, game.state, game.state.prompt
    kind = "interrupt" if prompt else "operations" if "operations" in state.phase else "planning"
    seconds: int = getattr(play.options, kind)
    phase = prompt.kind if prompt else state.phase
    warnings = [60] if seconds > 120 else []
    play.start_timer(sequence.CLOCK, seconds, phase=phase, warnings=warnings, live=True, weight=_WEIGHTS[kind])
    if not play.watched:
        return
    sides = _sides_up(game)
    truth, moment = seeing.truth(game), seeing.moment(state)
    for side in SIDES:
        if not state.turn or (new_turn and state.serial == 1):
            _brief(game, side)
        if new_turn or not state.turn or (new_phase and state.phase == f"{side}-operations"):
            board.post(game, side)
    if new_turn:
        board.post_truth(game, notices.CONTROL, f"Turn {state.turn}: ground truth")
    heading = board.headline(truth)
    if prompt:
        public = card(None, f"{(prompt.side or 'control').upper()} is deciding {QUESTIONS[prompt.kind]}.")
    else:
        public = card(heading) if new_phase else card(None, f"Back to {board.phase_name(state.phase)}.")
    data = {"phase": phase, "seconds": round(play.clock.timers[sequence.CLOCK].length)}
    play.prompt(notices.EVERYONE, public, "clock", data, until=moment, timer=sequence.CLOCK, whose=[])
    if new_phase:
        play.record(notices.EVERYONE, public, "clock", data)
    for side in sides:
        asking = _ask(game, seeing.side_view(game, side))
        play.prompt(notices.side(side), asking, until=moment, timer=sequence.CLOCK, whose=play.table.team(side))
    if prompt and not sides:
        called = play.table.who(*truth.waiting_for, ping=True)
        content = card(_title(truth), called, *_question(truth, prompt), tone="control")
        content.buttons = control_offers(truth)
        play.prompt(notices.CONTROL, content, until=moment, timer=sequence.CLOCK)


def _brief(game: Game, side: Side) -> None:
    force = game.scenario.sides[side]
    if game.state.serial == 1:
        share = len(game.play.table.team(side)) > 1 and len(force.commands) > 1
        briefing = card(
            said(force.name) or side.upper(),
            said(force.mission),
            footer="Take a command to have its points to yourself. Anyone may spend the rest." if share else None,
            buttons=[*([Button(label="Take a command", command="command")] if share else ()), _STANDING],
            tone=side,
        )
        game.play.tell(notices.side(side), briefing, "briefing")


def control_offers(view: View) -> list[Button]:
    review = view.prompt is not None and view.prompt.kind == "review"
    buttons = [Button(label="Let it stand" if review else "Next", command="next", prompt=view.moment)] * view.keeper
    if view.control and view.keeper:
        if view.can_overrule or (view.battle and view.battle.fights and view.battle.fights[0].stage != "roll"):
            buttons.append(Button(label="Overrule the result", command="overrule"))
        buttons.append(Button(label="Correct the board", command="correct"))
    return buttons


def warn(game: Game, phase: str, seconds_left: int) -> None:
    words = f"{spoken(seconds_left)} left in {board.phase_name(phase)}."
    play, data, until = game.play, {"phase": phase, "seconds_left": seconds_left}, seeing.moment(game.state)
    play.warn(notices.EVERYONE, card(None, words), data, until=until, whose=[])
    for side in _sides_up(game):
        play.warn(notices.side(side), card(None, words), data, until=until, kind="team-warning")


def follow_up(game: Game, side: Side) -> None:
    """After an order: go on, and show whoever gave it what happened and, unless their room just has, what is next."""
    play = game.play
    asked_anew = sequence.resume(game, announce)
    if not play.watched or not game.running or (play.actor.person and play.table.people[play.me].is_computer):
        return
    view = play.view if play.actor.side else seeing.side_view(game, side)
    news = [text for only, text in game.said if only in (None, side)]
    if view.person is not None and view.person not in view.waiting_for:
        others = play.table.who(*view.waiting_for)
        play.reply(
            card(None, *news, ["Waiting for ", others, "."] if others else "Done. The phase is not over yet."),
            in_place=True,
        )
    elif asked_anew and play.setting.room == side:
        play.reply(card(None, *news or ["Done."]), in_place=True)
    else:
        lines = [*news, *([bold(_title(view))] if asked_anew else ()), *situation(view)]
        play.reply(card(None, *lines, footer=_task(view), buttons=offers(view), tone=side), "orders", in_place=True)
