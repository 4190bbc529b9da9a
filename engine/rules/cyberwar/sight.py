"""Fog of war (appendix A, E): the only code that copies anything from the true board into what a side knows."""

from engine.core.refusal import listed
from engine.rules.cyberwar.network import NEIGHBOURS, NODES, domain_of, is_base
from engine.rules.cyberwar.state import SOMEONE, Node, Sighting, State


def named(side: str) -> str:
    return side if side == SOMEONE else side.upper()


def _seems(node: Node, side: str) -> str | None:
    return node.holder.seems(side) if node.holder else None


def glimpse(state: State, side: str, name: str) -> Sighting:
    """Learn who seems to own a node. A strength once seen is remembered until the owner changes."""
    node, sighting = state.nodes[name], state.players[side].known.setdefault(name, Sighting())
    owner = _seems(node, side)
    if owner != sighting.owner or node.denied:
        sighting.strength = None
    sighting.owner, sighting.denied = owner, node.denied
    if node.denied:
        sighting.intruders = []
    return sighting


def inspect(state: State, side: str, name: str) -> Sighting:
    """Learn a node's strength and intruders too."""
    node, sighting = state.nodes[name], glimpse(state, side, name)
    sighting.strength = node.strength if node.holder else None
    sighting.intruders = sorted({exploit.seems(side) for exploit in node.exploits})
    return sighting


def suspect(state: State, side: str, name: str, *, changed_hands: bool = False) -> None:
    """Learn that a node has an owner, but not who."""
    sighting = state.players[side].known.setdefault(name, Sighting())
    if changed_hands or sighting.owner is None:
        sighting.owner, sighting.strength, sighting.denied = SOMEONE, None, False


def scan(state: State, side: str, name: str) -> str:
    """A node's status, and the overt and covert links that run to it. Masks hold."""
    found = inspect(state, side, name)
    if found.denied:
        return "it is destroyed"
    if found.owner is None:
        findings = ["nobody owns it"]
    else:
        findings = [f"{'yours' if found.owner == side else f'{named(found.owner)} owns it'}, strength {found.strength}"]
    intruders = [intruder for intruder in found.intruders if intruder != side]
    findings.append(f"exploited by {listed(map(named, intruders))}" if intruders else "no intruders")
    for holder in dict.fromkeys([found.owner, *intruders]):
        if holder and holder != side and (ends := _follow_links(state, side, name, holder)):
            findings.append(f"{named(holder)} links it to {listed(ends)}")
    if any((trace.kind, trace.target, trace.victim) == ("implant", name, side) for trace in state.traces):
        findings.append("an implant was aimed at it last round")
    return "; ".join(findings)


def _follow_links(state: State, side: str, name: str, holder: str) -> list[str]:
    ends = []
    for neighbour in NEIGHBOURS[name]:
        node = state.nodes[neighbour]
        if _seems(node, side) == holder:
            glimpse(state, side, neighbour)
            ends.append(neighbour)
        elif any(exploit.seems(side) == holder for exploit in node.exploits):
            _note_intruder(glimpse(state, side, neighbour), holder)
            ends.append(f"{neighbour} (covertly)")
    return ends


def _note_intruder(sighting: Sighting, intruder: str) -> None:
    sighting.intruders = sorted({*sighting.intruders, intruder})


def analyze(state: State, side: str) -> str:
    """Every exploit on what the side owns, every mask there or in its domain, and who was behind recent attacks."""
    findings = []
    for name, node in state.nodes.items():
        if node.owner == side:
            for exploit in node.exploits:
                disguise = f", posing as {named(exploit.mask)}" if exploit.expose(side) else ""
                findings.append(f"{named(exploit.side)} exploits {name}{disguise}")
            inspect(state, side, name)
        elif node.holder and (domain_of(name) == side or node.exploited_by(side)) and node.holder.expose(side):
            findings.append(f"{named(node.holder.side)} owns {name}, posing as {named(node.holder.mask)}")
    findings += [
        f"{named(trace.side)} was behind the {trace.kind} on {trace.target} in round {trace.round}"
        for trace in state.traces
        if trace.victim == side
    ]
    return "; ".join(findings) or "your network is clean"


def look_around(state: State, side: str) -> None:
    """Bring up to date whatever the side can see without spending a point. The rest becomes memory."""
    owned, exploited = state.owned(side), state.exploited(side)
    measured = {*owned, *exploited, *(name for name in NODES if is_base(name))}
    watched = {name for name in NODES if domain_of(name) == side}
    known = state.players[side].known
    for name in sorted(state.linked(side).intersection(exploited)):
        owner = _seems(state.nodes[name], side)
        watched.update(
            neighbour
            for neighbour in NEIGHBOURS[name]
            if domain_of(neighbour) == domain_of(name) or (owner and _seems(state.nodes[neighbour], side) == owner)
        )
        if is_base(name):
            measured.update(_read_network(state, side, domain_of(name)))
    for sighting in known.values():
        sighting.in_sight = sighting.exact = False
        sighting.mask = ""
        if side in sighting.intruders:
            sighting.intruders.remove(side)
    for name in sorted(watched | measured):
        node, sighting = state.nodes[name], glimpse(state, side, name)
        sighting.in_sight = True
        if name in measured and node.holder:
            sighting.strength, sighting.exact = node.strength, True
    for name in (*owned, *exploited):
        known[name].mask = next(held.mask for held in state.nodes[name].holdings if held.side == side)
    for name in exploited:
        _note_intruder(known[name], side)


def _read_network(state: State, side: str, victim: str) -> list[str]:
    """An exploit on a base shows everything that its owner holds, masked or not."""
    network = []
    for name, node in state.nodes.items():
        for holding in node.holdings:
            if holding.side == victim:
                holding.expose(side)
                network.append(name)
    for name, sighting in state.players[side].known.items():
        if victim in sighting.intruders and not state.nodes[name].exploited_by(victim):
            sighting.intruders.remove(victim)
    for name in state.exploited(victim):
        _note_intruder(glimpse(state, side, name), victim)
    return network


def ground_truth(state: State) -> dict[str, Sighting]:
    return {
        name: Sighting(
            owner=node.owner,
            strength=node.strength if node.holder else None,
            intruders=[exploit.side for exploit in node.exploits],
            denied=node.denied,
            mask=node.holder.mask if node.holder else "",
            in_sight=True,
            exact=True,
        )
        for name, node in state.nodes.items()
    }
