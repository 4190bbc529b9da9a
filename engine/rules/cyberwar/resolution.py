"""Resolving a round, in appendix A's sequence. Within a step, everything happens at once."""

from collections.abc import Iterator

from engine.core.refusal import counted, listed
from engine.rules.cyberwar import sight
from engine.rules.cyberwar.attacks import Attack, Roll, contest, gather
from engine.rules.cyberwar.effects import (
    EFFECTS,
    FOOTHOLD,
    FULL_RESEARCH,
    RANSOM_ROUNDS,
    REBUILD_POINTS,
    TRACKS,
    needs,
    unlocked,
)
from engine.rules.cyberwar.menus import progress
from engine.rules.cyberwar.network import base_of, domain_of, gateways_of, is_base
from engine.rules.cyberwar.orders import Order
from engine.rules.cyberwar.reports import Report, Result, alert_of, result_of
from engine.rules.cyberwar.scenario import Options
from engine.rules.cyberwar.sight import named
from engine.rules.cyberwar.state import Holding, Node, Ransom, State, Trace


class Resolution:
    def __init__(self, state: State, options: Options, roll: Roll) -> None:
        self.state, self.options, self.roll = state, options, roll
        self.drafts = {side: sorted(state.players[side].draft, key=lambda order: order.rank) for side in state.standing}
        self.attacks = gather(self.drafts)
        self.reports = {side: Report() for side in self.drafts}
        self.knocked_out: list[str] = []
        self._owners = {name: node.owner for name, node in state.nodes.items()}
        """As the round began."""
        self._weakened: set[str] = set()
        self._ransoms_paid = dict.fromkeys(self.drafts, 0)

    def run(self) -> None:
        for side in self.drafts:
            self.state.players[side].barred = []
        self._scan()
        self._secure(newly_acquired=False)
        self._implant()
        self._deny()
        # Armed before anything in the second adjudication happens: a server that falls in it still fires.
        acquires, exploits = self._armed("acquire"), self._armed("exploit")
        self._expel()
        self._analyze()
        self._acquire(acquires)
        self._exploit(exploits)
        self._secure(newly_acquired=True)
        self._report_support()
        self._rebuild()
        self._settle_ransoms()
        self._research()
        self._knock_out()
        self._close()

    def _orders(self, kind: str) -> Iterator[tuple[str, Order]]:
        return ((side, order) for side, orders in self.drafts.items() for order in orders if order.kind == kind)

    def _report(self, side: str, order: Order, worked: bool, words: str, numbers: str = "") -> None:
        self.reports[side].results.append(Result(str(order), worked, words, numbers))

    def _conclude(self, attack: Attack, words: str) -> None:
        self.reports[attack.side].results.append(result_of(attack, words))

    def _tell(self, side: str | None, words: str) -> None:
        if side in self.reports:
            self.reports[side].news.append(words)

    def _strength(self, name: str) -> int:
        return 1 if name in self._weakened else self.state.nodes[name].strength

    def _armed(self, kind: str) -> list[Attack]:
        """The attacks of a kind that can still be made, with both strengths as they stand."""
        armed, nodes = [], self.state.nodes
        for attack in (attack for attack in self.attacks if attack.kind == kind):
            if all(nodes[order.source].denied for order in attack.orders):
                self._conclude(attack, "its source was destroyed first")
            elif nodes[attack.target].denied:
                sight.glimpse(self.state, attack.side, attack.target)
                self._conclude(attack, "the server is destroyed")
            else:
                attack.strength = sum(self._strength(name) for name in attack.sources if not nodes[name].denied)
                attack.defence = self._strength(attack.target)
                armed.append(attack)
        return armed

    def _try(self, attack: Attack) -> bool:
        """An attack that competes with no other. A server that nobody owns does not resist."""
        if self._owners[attack.target] is None:
            attack.won = True
        elif not contest([attack], self.roll):
            self._repel(attack)
        return attack.won

    def _repel(self, attack: Attack) -> None:
        victim = self._owners[attack.target]
        if attack.broke_through:
            self._conclude(attack, "another attacker did better")
        else:
            self._conclude(attack, "repelled" if victim else "another attacker got in the way")
        if victim:
            sight.suspect(self.state, attack.side, attack.target)
            self._leave_trace(attack)
            if self.options.alerts:
                self._tell(victim, alert_of(attack, victim))

    def _leave_trace(self, attack: Attack) -> None:
        if victim := self._owners[attack.target]:
            self.state.traces.append(
                Trace(round=self.state.round, side=attack.side, victim=victim, kind=attack.kind, target=attack.target)
            )

    def _scan(self) -> None:
        for side, order in self._orders("scan"):
            self._report(side, order, True, sight.scan(self.state, side, order.target))

    def _secure(self, *, newly_acquired: bool) -> None:
        for side, order in self._orders("secure"):
            if (self._owners[order.target] != side) != newly_acquired:
                continue
            node = self.state.nodes[order.target]
            if node.owner == side:
                node.strength += order.amount
                self._report(side, order, True, f"now strength {node.strength}")
            else:
                self._report(side, order, False, "you did not acquire it, and the points are spent")

    def _implant(self) -> None:
        for target, rivals in _by_target(self._armed("implant")).items():
            if is_base(target):
                self._hold_to_ransom(domain_of(target), rivals)
                continue
            for attack in rivals:
                if self._try(attack):
                    self._weakened.add(target)
                    self._leave_trace(attack)
                    self._conclude(attack, "it has strength 1 for this round")

    def _hold_to_ransom(self, victim: str, rivals: list[Attack]) -> None:
        if victim in self.state.ransoms:
            for attack in rivals:
                self._conclude(attack, "other ransomware is there already")
            return
        winner, last_round = contest(rivals, self.roll), self.state.round + RANSOM_ROUNDS
        for attack in rivals:
            if attack is not winner:
                self._repel(attack)
                self.state.players[attack.side].barred.append(attack.target)
        if winner:
            self.state.ransoms[victim] = Ransom(side=winner.side, last_round=last_round)
            self._leave_trace(winner)
            self._conclude(winner, f"your ransomware locks {named(victim)} through round {last_round}")
            self._tell(victim, "Ransomware has been planted on your base.")

    def _deny(self) -> None:
        for target, hits in _by_target([attack for attack in self._armed("deny") if self._try(attack)]).items():
            home = domain_of(target)
            witnesses = {home, *(holding.side for holding in self.state.nodes[target].holdings)}
            self.state.nodes[target] = Node(denied=True)
            attackers = [attack.side for attack in hits]
            for attack in hits:
                self._conclude(attack, "destroyed")
            for side in (side for side in self.drafts if side in (*witnesses, *attackers)):
                sight.glimpse(self.state, side, target)
                if side not in attackers:
                    culprit = f" by {listed(map(named, attackers))}" if side == home else ""
                    self._tell(side, f"{target} was destroyed{culprit}.")

    def _expel(self) -> None:
        for side, order in self._orders("expel"):
            name, node = order.target, self.state.nodes[order.target]
            if node.denied:
                self._report(side, order, False, "the server was destroyed first")
                continue
            # It rolls even when nobody is there, or a failure would give an intruder away.
            face, least = self.roll(side, str(order)), needs(self._strength(name), FOOTHOLD)
            if face < least:
                self._report(side, order, False, f"failed (rolled {face})", f"needed {least}")
                continue
            removed = [counted(len(node.exploits), "intruder")] if node.exploits else []
            for exploit in node.exploits:
                self._tell(exploit.side, f"You were expelled from {name}.")
            node.exploits = []
            sight.inspect(self.state, side, name)
            if is_base(name) and self._was_locked(side):
                self._tell(self.state.ransoms.pop(side).side, f"{named(side)} expelled your ransomware.")
                removed.append("the ransomware")
            words = f"removed {listed(removed)}" if removed else "nobody was there"
            self._report(side, order, True, f"{words} (rolled {face})", f"needed {least}")

    def _was_locked(self, side: str) -> bool:
        """Ransomware takes hold at the end of the round in which it is planted."""
        ransom = self.state.ransoms.get(side)
        return ransom is not None and ransom.last_round < self.state.round + RANSOM_ROUNDS

    def _analyze(self) -> None:
        for side, order in self._orders("analyze"):
            self._report(side, order, True, sight.analyze(self.state, side))

    def _acquire(self, attacks: list[Attack]) -> None:
        for target, rivals in _by_target(attacks).items():
            if len(rivals) == 1:
                self._try(rivals[0])
            else:
                contest(rivals, self.roll)
            for attack in rivals:
                if attack.won:
                    self._capture(attack)
                elif len(rivals) > 1:
                    self._repel(attack)
            for attack in rivals if any(attack.won for attack in rivals) else ():
                if not attack.won:
                    sight.suspect(self.state, attack.side, target, changed_hands=True)

    def _capture(self, attack: Attack) -> None:
        name, node = attack.target, self.state.nodes[attack.target]
        loser, home = node.owner, domain_of(name)
        node.holder, node.strength = Holding(side=attack.side, mask=attack.mask), 1
        node.exploits = [exploit for exploit in node.exploits if exploit.side != attack.side]
        self._conclude(attack, "it is yours")
        if home != attack.side:
            taker = named(node.holder.seems(home))
            self._tell(home, f"You lost {name} to {taker}." if loser == home else f"{name} was taken by {taker}.")
        if loser and loser != home:
            sight.suspect(self.state, loser, name, changed_hands=True)
            self._tell(loser, f"You lost {name}, outside your domain.")

    def _exploit(self, attacks: list[Attack]) -> None:
        developed = {side: unlocked(player.research) for side, player in self.state.players.items()}
        for attack in attacks:
            if not self._try(attack):
                continue
            self.state.nodes[attack.target].exploits.append(Holding(side=attack.side, mask=attack.mask))
            if not is_base(attack.target):
                self._conclude(attack, "you are in, unseen")
                continue
            victim, research = domain_of(attack.target), self.state.players[attack.side].research
            stolen = [name for name in developed[victim] if name not in developed[attack.side]]
            for effect in (EFFECTS[name] for name in stolen):
                research[effect.track] = max(research[effect.track], effect.research)
            loot = f", and have copied {listed(stolen)}" if stolen else ""
            self._conclude(attack, f"you can see {named(victim)}'s whole network{loot}")

    def _report_support(self) -> None:
        for side, order in self._orders("support"):
            backed = next((attack for attack in self.attacks if (side, order) in attack.support), None)
            if self.state.nodes[order.source].denied and not (backed and backed.kind in ("implant", "deny")):
                self._report(side, order, False, "its source was destroyed first")
            elif order.partner not in (side, self.state.ally_of(side)):
                # Or a point of support would find out what any side had ordered.
                self._report(side, order, True, "lent to any such attack; only an ally hears how it went")
            elif backed is None:
                self._report(side, order, False, "there was no such attack")
            else:
                self._report(side, order, backed.won, f"the attack {'succeeded' if backed.won else 'failed'}")

    def _rebuild(self) -> None:
        for side, order in self._orders("rebuild"):
            self.state.nodes[order.target] = Node(holder=Holding(side=side))
            self._report(side, order, True, "it is yours again, at strength 1")

    def _settle_ransoms(self) -> None:
        for side, order in self._orders("pay"):
            holder, points = self.state.ransoms.pop(side).side, self.state.players[side].points
            self._ransoms_paid[holder] += points
            self._report(side, order, True, f"{counted(points, 'point')} paid, and your base is free")
            self._tell(holder, f"{named(side)} paid your ransom: {counted(points, 'point')}, added to your own.")
        for victim, ransom in list(self.state.ransoms.items()):
            if ransom.last_round <= self.state.round:
                del self.state.ransoms[victim]
                self._tell(victim, "The ransomware on your base has run out.")
                self._tell(ransom.side, f"Your ransomware on {named(victim)} has run out.")

    def _research(self) -> None:
        for side, order in self._orders("research"):
            research = self.state.players[side].research
            track, before = next(track for track in TRACKS if track == order.target), unlocked(research)
            research[track] = min(FULL_RESEARCH, research[track] + order.amount)
            gained = [name for name in unlocked(research) if name not in before]
            words = f"unlocks {listed(gained)}" if gained else progress(track, research[track])
            self._report(side, order, True, words)

    def _walled_in(self, side: str) -> bool:
        return all(self.state.nodes[name].denied for name in gateways_of(side))

    def _knock_out(self) -> None:
        state = self.state
        self.knocked_out = [side for side in self.drafts if self._walled_in(side) and not self.options.rebuilding]
        for side in self.knocked_out:
            player = state.players[side]
            player.out, player.points = True, 0
            state.nodes[base_of(side)] = Node()
            for node in state.nodes.values():
                node.exploits = [exploit for exploit in node.exploits if exploit.side != side]
                if node.owner == side:
                    node.holder, node.strength = None, 1
            for victim, ransom in list(state.ransoms.items()):
                if side in (victim, ransom.side):
                    del state.ransoms[victim]
                    self._tell(victim, "The ransomware on your base is gone.")
            for other in state.players.values():
                if other is player or other.courting == side:
                    other.courting = ""

    def _close(self) -> None:
        state = self.state
        state.traces = [trace for trace in state.traces if trace.round == state.round]
        for side in self.drafts:
            player = state.players[side]
            player.draft, player.ready = [], False
            sight.look_around(state, side)
            if not player.out:
                player.points = self._income(side) + self._ransoms_paid[side]

    def _income(self, side: str) -> int:
        """A point for each linked server. The floor is what it takes to start again."""
        floor = REBUILD_POINTS if self._walled_in(side) else 1
        return max(floor, sum(not is_base(name) for name in self.state.linked(side)))


def _by_target(attacks: list[Attack]) -> dict[str, list[Attack]]:
    targets: dict[str, list[Attack]] = {}
    for attack in sorted(attacks, key=lambda attack: attack.target):
        targets.setdefault(attack.target, []).append(attack)
    return targets
