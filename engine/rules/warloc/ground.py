"""Artillery and missile fire, and ground combat with its retreats and advances (rules 5.1 and 8)."""

from collections.abc import Sequence

from engine.rules.warloc import effects, hexes, movement, odds
from engine.rules.warloc.effects import Report
from engine.rules.warloc.hexes import Hex
from engine.rules.warloc.state import Attack, Decision, Move
from engine.rules.warloc.view import Game, truth


def bombard(play: Game, shots: Sequence[tuple[str, str]]) -> None:
    """A shot whose target an earlier one has finished is held, and may be aimed again."""
    state = play.state
    report = Report(play, f"{state.side.upper()}'s fires", "fires")
    for key, target in shots:
        view = truth(play)
        if target in view.disabled or (target not in view.units and target not in play.scenario.installations):
            report.note(f"{key} holds its fire: {target} is out of action already.")
            continue
        fight = odds.indirect_fire(view, key, target)
        state.acted.append(key)
        state.strikes[state.side].append(view.hex_of(target))
        if fight.table == "s2a":
            shot_down = report.roll(fight, "fires at the missiles of") == "AE"
            report.add(f"They are shot down short of {target}." if shot_down else effects.hit(play, target, "DE"))
        elif (result := report.roll(fight, "fires at")) in ("DE", "DISRUPT"):
            report.add(effects.hit(play, target, result))
        else:
            report.add("No effect.")
        report.add(*effects.reveal(play, key, fight.attacker))
    report.send()


def default_choice(decision: Decision) -> Hex | None:
    """A retreat takes the hex nearest the objective. An attacker advances, and a defender stays."""
    return decision.hexes[0] if decision.kind == "retreat" or decision.unit == decision.attack.unit else None


class Battle:
    """Works through the declared attacks until they are over, or one waits for a player's decision."""

    def __init__(self, play: Game, *, ask: bool = True) -> None:
        self.play, self.state = play, play.state
        self.ask = ask and play.options.choices == "ask"
        self.report = Report(play, f"{play.state.side.upper()} attacks", "combat")

    def go_on(self) -> None:
        while self.state.attacks and not self.state.decision and not effects.intruder(self.play):
            self._resolve(self.state.attacks.pop(0))
        self.report.send()

    def decide(self, decision: Decision, to: Hex | None) -> None:
        self.state.decision = None
        key, attack = decision.unit, decision.attack
        if to is None:
            self.report.add(f"{key} holds its ground.")
            return
        start = self.state.units[key].hex
        self.report.add(f"{key} {decision.kind}s to {self.play.scenario.chart.describe(to)}.")
        for news in effects.relocate(self.play, Move(key, (start, to))):
            self.report.add(*news)
        if decision.kind == "retreat" and not effects.intruder(self.play):
            self._offer_advance(attack.target if key == attack.unit else attack.unit, start, attack)

    def _resolve(self, attack: Attack) -> None:
        play, view = self.play, truth(self.play)
        if not {attack.unit, attack.target} <= set(view.units) or odds.cannot_attack(view, attack.unit, attack.target):
            self.report.note(f"{attack.unit} calls off its attack: {attack.target} is no longer next to it.")
            return
        fight = odds.direct_fire(view, attack.unit, attack.target)
        self.state.acted.append(attack.unit)
        self.state.strikes[self.state.side].append(view.hex_of(attack.target))
        result = self.report.roll(fight, "attacks")
        self.report.add(*effects.take_losses(play, fight, result))
        if result in ("AR", "DR") and self._retreat(attack.unit if result == "AR" else attack.target, attack):
            return
        for winner, loser in ((attack.unit, attack.target), (attack.target, attack.unit)):
            # Rule 8.2.5 gives the defender no advance on EE.
            beaten = loser not in self.state.units and (result != "EE" or winner == attack.unit)
            if beaten and winner in self.state.units:
                self._advance_over_the_fallen(winner, view.hex_of(loser), attack)

    def _retreat(self, key: str, attack: Attack) -> bool:
        """Rule 8.3. Returns whether the unit had anywhere to go."""
        play = self.play
        # A hidden unit that closes a way back gives itself away, since the owner sees which ways are left.
        for to, _ in play.scenario.chart.steps[self.state.units[key].hex]:
            self.report.add(*effects.reveal(play, *effects.enemies_next_to(play, key, to)))
        ways = movement.retreats(truth(play), key)
        if not ways:
            self.report.add(f"{key} has nowhere to retreat to.", effects.lose_step(play, key))
        elif self.ask and len(ways) > 1:
            self.report.add(f"{key} must retreat.")
            self.state.decision = Decision("retreat", key, ways, attack)
        else:
            self.decide(Decision("retreat", key, ways, attack), ways[0])
        return bool(ways)

    def _advance_over_the_fallen(self, key: str, to: Hex, attack: Attack) -> None:
        """Rule 7.2: not while another enemy's zone of control still holds the winner."""
        if holders := effects.enemies_next_to(self.play, key, self.state.units[key].hex):
            self.report.add(f"{holders[0]}'s zone of control keeps {key} from advancing into {hexes.label(to)}.")
        else:
            self._offer_advance(key, to, attack)

    def _offer_advance(self, key: str, to: Hex, attack: Attack) -> None:
        decision = Decision("advance", key, (to,), attack)
        wanted = attack.advance if key == attack.unit else None
        if wanted is None and self.play.scenario.owner[key] == "red" and to in self.play.scenario.chart.objective.hexes:
            wanted = True
        if wanted is not None:
            self.decide(decision, to if wanted else None)
        elif self.ask:
            self.state.decision = decision
        else:
            self.decide(decision, default_choice(decision))
