"""What each side, and control, is told of a round."""

from dataclasses import dataclass, field

from engine.core.refusal import listed
from engine.rules.cyberwar.attacks import Attack
from engine.rules.cyberwar.effects import needs
from engine.rules.cyberwar.sight import named


@dataclass(frozen=True)
class Result:
    order: str
    worked: bool
    words: str
    numbers: str = ""
    """For control alone: the number that an attack needed would give away the defender's strength."""

    def line(self, *, in_full: bool = False) -> str:
        numbers = f" [{self.numbers}]" if in_full and self.numbers else ""
        return f"{'✓' if self.worked else '✗'} {self.order}: {self.words}.{numbers}"


@dataclass
class Report:
    results: list[Result] = field(default_factory=list)
    news: list[str] = field(default_factory=list)
    """What others did, as far as the side can tell."""


def result_of(attack: Attack, words: str) -> Result:
    helpers = dict.fromkeys(named(side) for side, _ in attack.support if side != attack.side)
    details = [f"rolled {', then '.join(map(str, attack.rolls))}"] if attack.rolls else []
    details += [f"supported by {listed(helpers)}"] if helpers else []
    numbers = ""
    if attack.rolls:
        numbers = f"{attack.strength} against {attack.defence}, needed {needs(attack.strength, attack.defence)}"
    return Result(str(attack), attack.won, f"{words} ({'; '.join(details)})" if details else words, numbers)


def alert_of(attack: Attack, victim: str) -> str:
    """A failed attack names nobody, unless it wore a mask or had open support (appendix A, C and E)."""
    blamed = [attack.mask] if attack.mask and attack.mask != victim else []
    if attack.mask and not all(order.mask for order in attack.orders):
        blamed.append(attack.side)
    blamed += [side for side, _ in attack.support]
    traces = f" Traces point to {listed(map(named, sorted(set(blamed))))}." if blamed else ""
    return (
        f"{'An intrusion' if attack.kind in ('exploit', 'implant') else 'An attack'} on {attack.target} failed.{traces}"
    )
