"""The cards and buttons that tell a side where it stands and what it can do next."""

from collections.abc import Sequence

from engine.core.cards import Button, Card, Picture, Text, bold, card
from engine.core.refusal import counted, listed
from engine.rules.cyberwar import menus
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import EFFECTS, FULL_RESEARCH, TRACKS
from engine.rules.cyberwar.endings import standings
from engine.rules.cyberwar.network import gateways_of, is_base
from engine.rules.cyberwar.odds import forecast
from engine.rules.cyberwar.state import State
from engine.rules.cyberwar.view import Seat

_LABELS = {"analyze": "Analyze (3 points)", "pay": "Pay the ransom"}


def prompt_of(round_number: int) -> str:
    return f"round.{round_number}"


def order_buttons(draft: Draft) -> list[Button]:
    """Only what the side can afford and reach. Ready comes first once there is nothing else to spend on."""
    seat, prompt = draft.seat, prompt_of(draft.seat.round)
    if seat.player.out:
        return []
    buttons = [
        Button(label=_LABELS.get(verb, verb.capitalize()), command=verb, prompt=prompt)
        for verb in menus.VERBS
        if draft.left and menus.is_open(draft, verb)
    ]
    if seat.player.ready:
        buttons = [Button(label="Not ready", command="ready no", prompt=prompt)]
    else:
        buttons.append(Button(label="Ready", command="ready", prompt=prompt, style="good"))
    if draft.orders:
        buttons.append(Button(label="Drop an order", command="drop", prompt=prompt))
    return buttons


def stand_in_buttons(seat: Seat) -> list[Button]:
    """For control, acting for a side."""
    labels = {"orders": "Add orders", "drop": "Drop an order", "ready": "Ready"}
    prompt = prompt_of(seat.round)
    return [Button(label=label, command=f"{verb} side={seat.side}", prompt=prompt) for verb, label in labels.items()]


def talk_buttons(seat: Seat) -> list[Button]:
    wanted = (("Message a side", "message", seat.features.messages), ("Alliance", "ally", seat.features.alliances))
    return [Button(label=label, command=verb) for label, verb, on in wanted if on and not seat.player.out]


def draft_lines(draft: Draft) -> list[Text]:
    lines: list[Text] = []
    for number, order in enumerate(draft.orders, 1):
        note = forecast(draft, order)
        if order.kind == "research":
            note = menus.progress(order.target, draft.researched(order.target))
        elif order.kind == "secure":
            note = f"to strength {draft.strength(order.target)}{'' if draft.owns(order.target) else ' if acquired'}"
        cost = counted(draft.cost(order), "point")
        lines.append([f"{number}. ", bold(str(order)), f": {cost}{', ' if note else ''}{note}"])
    return lines


def budget(draft: Draft) -> str:
    points = draft.seat.player.points
    return f"{points - draft.left} of {counted(points, 'point')} spent"


def draft_card(draft: Draft, note: Text = None, pictures: Sequence[Picture] = ()) -> Card:
    seat = draft.seat
    if seat.player.ready:
        footer = "You are ready. The round resolves when every side is, or at the deadline."
    elif draft.left:
        footer = "Unspent points are lost. Add orders, then press Ready."
    else:
        footer = "Press Ready. At the deadline, these orders go in as they stand."
    return card(
        f"{seat.side.upper()}'s orders for round {seat.round}: {budget(draft)}",
        note,
        *(draft_lines(draft) or ["No orders yet."]),
        footer=footer,
        pictures=pictures,
        buttons=order_buttons(draft),
        tone=seat.side,
    )


def situation(draft: Draft) -> list[Text]:
    """What bears on this round's choices."""
    seat = draft.seat
    owned = sum(draft.owns(name) and not is_base(name) for name in draft.held)
    exploited = sum(not draft.owns(name) for name in draft.held)
    research = ", ".join(f"{track} {seat.player.research[track]}/{FULL_RESEARCH}" for track in TRACKS)
    lines: list[Text] = [
        f"You own {counted(owned, 'server')}{f' and exploit {exploited}' if exploited else ''}. Research: {research}."
    ]
    if cut_off := sorted(draft.held - draft.linked):
        lines.append(f"Cut off from your base, and earning nothing: {listed(cut_off)}.")
    if seat.locked_until:
        can_expel = "expel" in draft.unlocked and seat.player.points >= EFFECTS["expel"].points
        ways = f"Pay this round's points, {'try to expel it, ' if can_expel else ''}or wait."
        lines.append([bold(f"Ransomware locks your network through round {seat.locked_until}."), f" {ways}"])
    lines += [f"You hold {side.upper()} to ransom through round {last}." for side, last in seat.hostages.items()]
    if seat.ally:
        lines.append(f"You are allied with {seat.ally.upper()}.")
    if offers := [side.upper() for side in seat.suitors if side != seat.ally]:
        lines.append(f"Alliance on offer from {listed(offers)}.")
    return lines


def first_steps(seat: Seat) -> Text:
    return (
        "Acquire servers to earn points, secure them to fight better, and research to unlock more effects. "
        f"A good start is to acquire {listed(gateways_of(seat.side))}."
    )


def table_lines(state: State, *, with_drafts: bool) -> list[Text]:
    """Every side's true position."""
    lines: list[Text] = []
    for side, score in standings(state).items():
        player = state.players[side]
        facts = [f"{counted(score.owned, 'server')}{f', exploits {score.exploited}' if score.exploited else ''}"]
        if ransom := state.ransoms.get(side):
            facts.append(f"held to ransom by {ransom.side.upper()}")
        if ally := state.ally_of(side):
            facts.append(f"allied with {ally.upper()}")
        if with_drafts:
            facts += [counted(player.points, "point"), "ready" if player.ready else counted(len(player.draft), "order")]
        lines.append([bold(side.upper()), f": {', '.join(facts)}"])
    for side in (side for side, player in state.players.items() if player.out):
        lines.append([bold(side.upper()), ": out"])
    return lines
