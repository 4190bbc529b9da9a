"""The game by touch: a node, then what to do to it. Or your own server, then the neighbour to acquire from it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.refusal import Refusal, counted
from engine.core.touch import Tap, Touch, choice, merged
from engine.rules.cyberwar import briefing, menus
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import FULL_RESEARCH, TRACKS
from engine.rules.cyberwar.network import NODES, gateways_of, is_base
from engine.rules.cyberwar.odds import forecast, short_forecast
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.picture import picture_of
from engine.rules.cyberwar.sight import named
from engine.rules.cyberwar.view import View

_AIMED = tuple(verb for verb in menus.VERBS if verb not in ("research", "analyze", "pay"))


def touch_of(view: View) -> Touch:
    idle = Touch(prompt=briefing.prompt_of(view.round), kinds=("clock", "prompt", "draft"))
    if view.seat is None:
        return idle
    picture = picture_of(view)
    idle.picture = picture.model_copy(update={"view": {**picture.view, "facing": view.seat.side}})
    if view.over or view.seat.player.out:
        return idle
    draft = Draft(view.seat)
    opening = view.round == 1 and not draft.orders
    return replace(
        idle,
        taps=[*merged([*_orders(draft), *_acquisitions(draft), *_drops(draft)]), _research(draft)],
        hint=_hint(draft),
        goal=f"Own the most servers after round {view.rounds}. Each earns a point a round." if opening else "",
        advice=f"acquire {gateways_of(draft.side)[0]}" if opening else "",
        verbs=(*_AIMED, "research", "drop"),
        why_not={name: why for name in draft.reach if (why := _why_not_acquired(draft, name))},
    )


def _hint(draft: Draft) -> str:
    if draft.seat.player.ready:
        return "You are ready. The round resolves when every side is."
    if draft.seat.locked_until:
        return f"Ransomware locks your network through round {draft.seat.locked_until}."
    if not draft.left:
        return f"{briefing.budget(draft)}. Press Ready."
    return f"{counted(draft.left, 'point')} to spend. Tap a node, then what to do there."


def _why_not_acquired(draft: Draft, name: str) -> str:
    if draft.owns(name) or is_base(name) or draft.aimed_at(name, "acquire"):
        return ""
    try:
        draft.check(Order("acquire", name))
    except Refusal as refusal:
        return f"You cannot acquire {name}. {refusal}"
    return ""


def _node(draft: Draft, name: str) -> Tap:
    seen = draft.sighting(name)
    unowned = "destroyed" if seen.denied else "empty" if seen.in_sight else "out of sight"
    whose = "yours" if draft.owns(name) else f"held by {named(seen.owner)}" if seen.owner else unowned
    return Tap([name], label=whose, says=f"{name} is {whose}. {_why_not_acquired(draft, name)}".strip())


def _offer(draft: Draft, label: str, order: Order, command: Order) -> Tap:
    cost = counted(draft.extra_cost(order), "point")
    return choice(label, mark=cost, about=forecast(draft, order), command=str(command))


def _orders(draft: Draft) -> Iterator[list[Tap]]:
    for verb in _AIMED:
        for wish in menus.wishes(draft, verb):
            node, title = _node(draft, wish.target), verb.capitalize()
            for sided in menus.for_each_side(draft, wish):
                if not (order := draft.allows(sided)):
                    continue
                if sided.mask or sided.partner:
                    way = f"{sided.kind} as {sided.mask.upper()}" if sided.mask else f"for {sided.partner.upper()}"
                    yield [node, choice(title), _offer(draft, way[0].upper() + way[1:], order, sided)]
                else:
                    yield [node, _offer(draft, title, order, sided)]
            # Attacks on one target add up, so a further server may join in.
            for joining in menus.from_each_source(draft, wish) if draft.aimed_at(wish.target, verb) else ():
                if joining.source and draft.allows(joining):
                    yield [node, _offer(draft, f"{title} from {joining.source} too", joining, joining)]


def _acquisitions(draft: Draft) -> Iterator[list[Tap]]:
    for wish in menus.wishes(draft, "acquire"):
        for order in filter(draft.allows, menus.from_each_source(draft, wish)):
            target = Tap(
                [order.target],
                label=f"acquire it, for {counted(draft.extra_cost(order), 'point')}",
                mark=short_forecast(draft, order),
                about=forecast(draft, order),
                danger=bool(draft.sighting(order.target).owner),
                command=str(order),
            )
            yield [_node(draft, order.source), target]


def _drop(number: int, order: Order) -> Tap:
    return choice(f"Drop {order}", command=f"drop {number}")


def _drops(draft: Draft) -> Iterator[list[Tap]]:
    for number, order in enumerate(draft.orders, 1):
        if order.kind != "research":
            yield [*([_node(draft, order.target)] if order.target in NODES else ()), _drop(number, order)]


def _research(draft: Draft) -> Tap:
    steps = []
    for track in TRACKS:
        done = draft.researched(track)
        most = min(FULL_RESEARCH - done, draft.left)
        for amount in sorted({1, most}):
            if amount and draft.allows(order := Order("research", track, amount=amount)):
                about = menus.progress(track, done + amount)
                steps.append(choice(f"{track.capitalize()} +{amount}", about=about, command=str(order)))
    drops = [_drop(number, order) for number, order in enumerate(draft.orders, 1) if order.kind == "research"]
    spent = sum(order.amount for order in draft.orders if order.kind == "research")
    says = "Each track unlocks an order at 4 points, and another at 8."
    return choice("Research", mark=counted(spent, "point") if spent else "", says=says, then=[*steps, *drops])
