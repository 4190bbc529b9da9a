"""Who attacks whom (10.2 to 10.4), and with what chances. The odds shown and the dice thrown both come from here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from engine.core.refusal import Refusal
from engine.rules.wck import movement, outcomes, tables
from engine.rules.wck.outcomes import Chances, Stake
from engine.rules.wck.pieces import Piece, names
from engine.rules.wck.tables import Quality, Result
from engine.rules.wck.view import Seen, View

_ON_FOOT = ("infantry", "marines")
_GROUND_GAINED = 0.4
"""What a retreat is worth, in steps, when choosing an allocation."""


@dataclass(frozen=True)
class Matchup:
    view: View
    area: str
    attackers: tuple[Piece, ...]
    defender: Piece
    support: tuple[Piece, ...] = ()
    cover: tuple[Piece, ...] = ()
    doomed: bool = False
    """The attackers are lost whatever happens (10.9)."""

    def as_fought(self) -> "Matchup":
        return replace(self, defender=under_air_attack(self.view, self.defender)) if self.support else self

    @property
    def special(self) -> bool:
        return self.attackers[0].kind == "special-forces"

    @property
    def on_the_ground(self) -> bool:
        return self.defender.domain in ("ground", "site") and not self.special

    @property
    def printed(self) -> int:
        """12.1: against ordinary troops special forces have no strength, and the table divides by at least 1."""
        return max(self.defender.strength if self.defender.line_unit or self.special else 0, 1)

    @property
    def terrain(self) -> int:
        """10.7."""
        terrain = self.view.terrain(self.area)
        if not self.on_the_ground:
            return 0
        if terrain.exposes_armor and self.defender.kind == "armor" and all(p.kind in _ON_FOOT for p in self.attackers):
            return 0
        if terrain.mountain_defence is not None and all(piece.has("mountain") for piece in self.attackers):
            return terrain.mountain_defence
        return terrain.defence

    def _air(self, pieces: Sequence[Piece]) -> int:
        strength = sum(piece.strength for piece in pieces)
        return strength // 2 if strength and self.view.terrain(self.area).halves_cas else strength

    @property
    def attack(self) -> int:
        return sum(piece.strength for piece in self.attackers) + self._air(self.support)

    @property
    def defence(self) -> int:
        return self.printed + self.terrain + self._air(self.cover)

    @property
    def quality(self) -> Quality:
        """10.5.5: of the largest attacker, and the best of equals."""
        return min(self.attackers, key=lambda piece: (-piece.stacking, piece.quality)).quality

    @property
    def untouchable(self) -> bool:
        """2.4.5."""
        return not self.special and all(piece.stealthy for piece in self.attackers)

    @property
    def results(self) -> tuple[Result, ...]:
        edge, equal = tables.edge(self.quality, self.defender.quality), self.view.scenario.settings.equal_is_no_effect
        return tables.results_by_roll(self.attack - self.defence, self.printed, edge, equal)

    @property
    def worth(self) -> float:
        """Steps that the attackers expect to take, less those that they expect to lose."""
        ours = 0 if self.untouchable else sum(piece.steps for piece in self.attackers)
        return sum(worth(result, ours, self.defender.steps) for result in self.results) / 6

    def __str__(self) -> str:
        support = f" with {names(self.support)}" if self.support else ""
        cover = f" with {names(self.cover)}" if self.cover else ""
        found = "" if self.defender.line_unit or self.special else " (only 1 against troops or aircraft)"
        return (
            f"{names(self.attackers)}{support} against {self.defender}{found}{cover}, {self.attack} to {self.defence}"
        )

    @property
    def stakes(self) -> tuple[Stake, Stake]:
        view, first, defender = self.view, self.attackers[0], self.defender
        ours = 0 if self.untouchable or self.doomed else sum(piece.steps for piece in self.attackers)
        captive = "prisoners" in view.scenario.modules and first.domain == defender.domain == "ground"
        captive = captive and not self.special and not self.doomed
        # Aircraft that have made their attack, and fighters that have met, go home whoever wins.
        done = first.domain == "air" or movement.cornered(view, self.attackers, self.area)
        attackers = Stake(ours, "stays" if done else "retreats", captive)
        if defender.domain == "air":
            return attackers, Stake(defender.steps, "stays" if view.boxes[defender.id] == "counter-air" else "aborts")
        holds = defender.domain == "site" or (self.on_the_ground and view.terrain(self.area).no_retreat)
        stays = holds or movement.cornered(view, [defender], self.area)
        return attackers, Stake(defender.steps, "stays" if stays else "retreats", captive)

    @property
    def chances(self) -> Chances:
        stakes = self.stakes
        faces = Counter(outcomes.outcome(result, *stakes) for result in self.results)
        return {outcome: count / 6 for outcome, count in faces.items()}

    @property
    def odds(self) -> str:
        chances = self.chances
        return f"{self}. Wins {round(outcomes.wins(chances) * 6)} in 6: {outcomes.in_words(chances)}."


def worth(result: Result, attacker_steps: int, defender_steps: int) -> float:
    """To the attacker."""
    lean, lost = tables.lean(result), tables.steps_lost(result)
    if lean > 0:
        return min(lost, defender_steps) + _GROUND_GAINED + (lost >= defender_steps)
    return -(min(lost, attacker_steps) + _GROUND_GAINED + (lost >= attacker_steps)) if lean and attacker_steps else 0


def line_up(stacks: Sequence[Seen], special: bool = False) -> list[Piece]:
    """4.9.3 and 10.4: the defenders in their owner's order, one stack after another."""
    return [piece for stack in stacks for piece in (stack.commandos if special else stack.fighters or stack.commandos)]


def under_air_attack(view: View, piece: Piece) -> Piece:
    """9.4.3: a unit on a transporter is as soft as the transporter."""
    stack = view.stack_with(piece.id)
    return replace(piece, strength=1, quality="C", steps=1) if stack and "loaded" in stack.marks else piece


def boosted(view: View, pieces: Sequence[Piece], doomed: Sequence[str]) -> list[Piece]:
    """10.9."""
    boost = view.scenario.sides[pieces[0].side].suicide_boost if pieces else 0
    return [replace(p, quality=tables.regraded(p.quality, boost)) if p.id in doomed else p for p in pieces]


def targets(view: View, stack: Seen) -> list[Seen]:
    """The enemy stacks that this one could attack where it stands."""
    special = not stack.fighters
    if special and not stack.commandos:
        return []
    return [
        other
        for other in view.at(stack.area, view.them)
        if other.detected and other.service == stack.service and line_up([other], special)
    ]


def cannot_combine(view: View, group: Sequence[Piece], level: int) -> str | None:
    if len(group) > level:
        return f"at most {level} can combine under that command"
    if len(group) > 1 and group[0].domain == "submarine":
        return "submarines attack alone"
    if any(view.scenario.relation(*pair) != "allies" for pair in combinations(group, 2)):
        return "only allies combine their strengths"
    return None


def as_planned(
    view: View, area: str, groups: Sequence[Sequence[Piece]], defenders: Sequence[Piece], level: int
) -> list[Matchup]:
    if len(groups) > len(defenders):
        raise Refusal(f"That is {len(groups)} groups, against only {len(defenders)} to attack.")
    for group in groups:
        if reason := cannot_combine(view, group, level):
            raise Refusal(f"{names(group)} cannot attack together: {reason}.")
    return [Matchup(view, area, tuple(group), defender) for group, defender in zip(groups, defenders, strict=False)]


def allocate(
    view: View, area: str, attackers: Sequence[Piece], defenders: Sequence[Piece], level: int
) -> list[Matchup]:
    """The best of the greedy allocations against the first defender, the first two, and so on."""
    strongest = sorted(attackers, key=lambda piece: (-piece.strength, piece.quality))
    plans = []
    for width in range(1, min(len(attackers), len(defenders)) + 1):
        by_strength = sorted(range(width), key=lambda index: -defenders[index].strength)
        plan = [Matchup(view, area, (strongest[by_strength.index(i)],), defenders[i]) for i in range(width)]
        for piece in strongest[width:]:
            joined = {
                index: replace(matchup, attackers=(*matchup.attackers, piece))
                for index, matchup in enumerate(plan)
                if not cannot_combine(view, (*matchup.attackers, piece), level)
            }
            gains = {index: matchup.worth - plan[index].worth for index, matchup in joined.items()}
            if gains and gains[best := max(gains, key=gains.__getitem__)] >= 0:
                plan[best] = joined[best]
        plans.append(plan)
    return max(plans, key=lambda plan: sum(matchup.worth for matchup in plan), default=[])


def odds_on_arrival(view: View, pieces: Sequence[Piece], area: str, level: int) -> list[str]:
    """What units that end their move in an area would face there."""
    fighters = [piece for piece in pieces if piece.fights]
    lines = []
    for stack in view.at(area, view.them, fighters[0].domain) if fighters else ():
        plan = allocate(view, area, fighters, line_up([stack]), level)
        lines += [f"Attacking {stack.label}: {matchup.odds}" for matchup in plan]
        lines += [] if stack.detected else [f"{stack} is there: the odds are unknown until it is detected."]
    if lines and fighters[0].domain != "submarine" and view.scenario.sides[view.us].must_attack:
        lines.append("A stack that meets the enemy must attack.")
    return lines


def with_air(plan: Sequence[Matchup], support: Sequence[Piece], cover: Sequence[Piece] = ()) -> list[Matchup]:
    """10.4: the attacker's close support goes where it gains most, and then the defender's."""
    plan = list(plan)
    for piece in (*support, *cover) if plan else ():
        ours = piece.side == plan[0].attackers[0].side
        helped = [
            replace(m, support=(*m.support, piece)) if ours else replace(m, cover=(*m.cover, piece)) for m in plan
        ]
        gains = [abs(after.worth - before.worth) for before, after in zip(plan, helped, strict=True)]
        best = gains.index(max(gains))
        plan[best] = helped[best]
    return plan
