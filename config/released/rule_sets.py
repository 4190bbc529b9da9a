"""What release 0.1.0 offered to those who write rule sets."""

from collections.abc import Sequence
from typing import Any

from engine.core.people import DEPUTY
from engine.core.ruleset import RuleSet
from engine.core.scenario import BaseScenario, refuse


def check(scenario: BaseScenario) -> None:
    refuse(scenario.faults())


def _staff_seats(sides: Sequence[str]) -> dict[str, str]:
    from engine.parts.staff_seats import staff_seats  # engine.parts itself subclasses RuleSet

    return staff_seats(sides)


def control_seats(sides: Sequence[str]) -> list[str]:
    return [seat for seat in (DEPUTY, *_staff_seats(sides)) if seat not in sides]


@classmethod  # type: ignore[misc]
def adopt(cls: Any) -> None:
    """A rule set whose scenario is a plain model was written for 0.1.0, which gave it the staff's seats."""
    super(RuleSet, cls).__init_subclass__()
    model = vars(cls).get("scenario_model")
    if model is None or issubclass(model, BaseScenario):
        return
    if cls.control_seats is RuleSet.control_seats:
        cls.control_seats = staticmethod(_staff_seats)
    defaults = {key: field.default for key, field in BaseScenario.model_fields.items() if not field.is_required()}
    defaults |= {name: getattr(BaseScenario, name) for name in ("turn_word", "roles_of", "voice_of")}
    for key in defaults.keys() - model.model_fields.keys():
        setattr(model, key, getattr(model, key, defaults[key]))
