"""The course of a game: the opening position, each round's clock and cards, and the end."""

from engine.core import notices
from engine.core.cards import Button, Card, card, said
from engine.core.clock import Timer
from engine.core.durations import spoken, whole_seconds
from engine.core.refusal import counted, listed
from engine.core.review.odds import Attempt
from engine.rules.cyberwar import briefing, sight
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import DIE, chance
from engine.rules.cyberwar.endings import ending
from engine.rules.cyberwar.network import NODES, base_of, gateways_of
from engine.rules.cyberwar.picture import side_picture, true_picture
from engine.rules.cyberwar.reports import Report
from engine.rules.cyberwar.resolution import Resolution
from engine.rules.cyberwar.scenario import Scenario, SideSheet
from engine.rules.cyberwar.state import Holding, Node, Player, State
from engine.rules.cyberwar.view import Game, deciders, only_computers, seat_of

ORDERS = "orders"
"""The round's one phase, and its timer."""
TIME_LIMIT = "time-limit"
WARNING = 60


def opening_position(scenario: Scenario, sides: list[str]) -> State:
    state = State(round=1, nodes={name: Node() for name in NODES})
    for side, sheet in _sheets(scenario, sides).items():
        player = state.players[side] = Player(points=scenario.opening_points)
        player.research.update(sheet.research)
        state.nodes[base_of(side)].holder = Holding(side=side)
        for name, strength in sheet.servers.items():
            state.nodes[name].holder, state.nodes[name].strength = Holding(side=side), strength
        for name in dict.fromkeys(sheet.exploits):
            state.nodes[name].exploits.append(Holding(side=side))
    for side in sides:
        sight.look_around(state, side)
    return state


def _sheets(scenario: Scenario, sides: list[str]) -> dict[str, SideSheet]:
    written: dict[str, SideSheet] = {str(side): sheet for side, sheet in scenario.sides.items()}
    return {side: written.get(side, SideSheet()) for side in sides}


def begin(play: Game) -> None:
    play.state = opening_position(play.scenario, play.game.sides)
    if play.options.time_limit:
        play.start_timer(TIME_LIMIT, play.options.time_limit, phase=TIME_LIMIT, depth=-1)
    for side, sheet in _sheets(play.scenario, play.game.sides).items() if play.watched else ():
        picture = side_picture(seat_of(play.state, play.options, side), play.game.sides)
        opening = card(f"You are {side.upper()}", said(sheet.briefing), pictures=[picture], tone=side)
        play.tell(notices.side(side), opening, "board")
    if play.watched:
        truth = true_picture(play.state, "The opening position", {})
        play.tell(notices.CONTROL, card("The opening position", pictures=[truth], tone="control"), "board")
    _open_round(play)


def _open_round(play: Game) -> None:
    state, seconds = play.state, play.options.round_time
    play.start_timer(
        ORDERS, seconds, phase=ORDERS, warnings=[WARNING] if seconds > 2 * WARNING else [], live=True, weight=1
    )
    if not play.watched:
        return
    prompt, seconds = (
        briefing.prompt_of(state.round),
        whole_seconds(play.clock.left(play.clock.timers[ORDERS], play.now)),
    )
    announcement = card(
        f"Round {state.round} of {play.options.rounds}",
        "Send your orders in secret. They all resolve at the deadline, or as soon as every side is ready.",
        buttons=[Button(label="My orders", command="draft", prompt=prompt, style="primary")],
    )
    data = {"phase": ORDERS, "seconds": seconds}
    play.prompt(notices.EVERYONE, announcement, "clock", data, until=prompt, timer=ORDERS, whose=[])
    play.record(notices.EVERYONE, announcement, "clock", data)
    for side in (side for side in state.standing if not only_computers(play, side)):
        draft = Draft(seat_of(state, play.options, side))
        call = card(
            f"Round {state.round}: {counted(draft.left, 'point')} to spend",
            *briefing.situation(draft),
            briefing.first_steps(draft.seat) if state.round == 1 else None,
            footer=[play.table.who(*deciders(play, side), ping=True), ": give your orders, then press Ready."],
            buttons=[*briefing.order_buttons(draft), *briefing.talk_buttons(draft.seat)],
            tone=side,
        )
        show_orders(play, side, call, "prompt", {"points": draft.left})


def show_orders(play: Game, side: str, content: Card, kind: str, data: dict[str, int] | None = None) -> None:
    """A side's one card for the round: first the call for its orders, and then the orders."""
    prompt, team = briefing.prompt_of(play.state.round), play.table.team(side)
    play.prompt(notices.side(side), content, kind, data, until=prompt, key=prompt, timer=ORDERS, whose=team)


def alarm(play: Game, timer: Timer, seconds_left: int) -> None:
    if timer.name == TIME_LIMIT:
        play.state.time_is_up = True
        news = f"The time limit has passed, so round {play.state.round} is the last. The players do not know."
        play.tell(notices.CONTROL, card(None, news, tone="control"))
    elif seconds_left:
        _warn(play, seconds_left)
    else:
        resolve(play)


def _warn(play: Game, seconds_left: int) -> None:
    state, left = play.state, f"{spoken(seconds_left)} left for round {play.state.round}'s orders."
    data = {"phase": ORDERS, "seconds_left": seconds_left}
    until = briefing.prompt_of(state.round)
    play.warn(notices.EVERYONE, card(None, left, tone="warning"), data, until=until, whose=[])
    for side in (side for side in state.standing if not state.players[side].ready):
        draft = Draft(seat_of(state, play.options, side))
        fate = f"Your draft goes in as it stands: {briefing.budget(draft)}." if draft.orders else "You have given none."
        words = [play.table.who(*deciders(play, side), ping=True), f": {left} {fate}"]
        reminder = card(None, words, buttons=briefing.order_buttons(draft), tone="warning")
        play.warn(notices.side(side), reminder, until=until, kind="reminder")


def resolve_if_ready(play: Game) -> None:
    if play.table.hold or play.clock.paused:
        return
    if all(play.state.players[side].ready for side in play.state.standing):
        resolve(play)


def resolve(play: Game) -> None:
    state = play.state
    resolution = Resolution(
        state, play.options, lambda side, why: play.roll(1, DIE, why, seen_by=notices.side(side))[0]
    )
    resolution.run()
    outcome = ending(state, play.options)
    if play.watched:
        _report(play, resolution, last=outcome is not None)
    if outcome is None:
        state.round += 1
        _open_round(play)
    else:
        play.game.drawn = [] if outcome.winners else list(outcome.tied or resolution.knocked_out)
        play.finish(next(iter(outcome.winners), None), outcome.reason, shared_with=outcome.winners[1:])


def _report(play: Game, resolution: Resolution, *, last: bool) -> None:
    state, title = play.state, f"Round {play.state.round}: what happened"
    for side, report in resolution.reports.items():
        picture = side_picture(seat_of(state, play.options, side), play.game.sides, resolved=True)
        lines = [*_results(report), *(f"• {news}" for news in report.news)]
        data = {"round": state.round, "orders": [[result.order, result.worked] for result in report.results]}
        play.tell(notices.side(side), card(title, *lines, pictures=[picture], tone=side), "board", data)
    fields = [(side.upper(), "\n".join(_results(report, in_full=True))) for side, report in resolution.reports.items()]
    truth = true_picture(state, f"After round {state.round}, with its orders", resolution.drafts)
    rolled = [attack for attack in resolution.attacks if attack.rolls]
    odds = {"attempts": [Attempt(one.side, chance(one.strength, one.defence), one.broke_through) for one in rolled]}
    play.tell(notices.CONTROL, card(title, fields=fields, pictures=[truth], tone="control"), "board", odds)
    for side in resolution.knocked_out:
        freed = "" if last else " Its other servers now belong to nobody."
        news = f"{side.upper()} is out: {listed(gateways_of(side))} are both destroyed.{freed}"
        play.tell(notices.EVERYONE, card(None, news, tone="warning"), "out", {"side": side})


def _results(report: Report, *, in_full: bool = False) -> list[str]:
    return [result.line(in_full=in_full) for result in report.results] or ["No orders were given."]


def reveal(play: Game) -> None:
    if play.watched and play.state.players:
        truth = true_picture(play.state, "At the end of the game", {})
        lines = briefing.table_lines(play.state, with_drafts=False)
        play.tell(notices.EVERYONE, card("The fog lifts", *lines, pictures=[truth]), "board")
