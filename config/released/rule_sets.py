"""What release 0.1.0 offered to those who write rule sets."""

from engine.core.scenario import BaseScenario, refuse


def check(scenario: BaseScenario) -> None:
    refuse(scenario.faults())
