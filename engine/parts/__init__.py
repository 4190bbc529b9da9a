"""What many games need, for any number of sides: a map, questions to control, briefs, a timetable and the like.

A rule set opts in by listing a part in `parts`. That gives it the part's verbs, which reach

- the part's state as `play.state.KEY`: the rule set's state inherits the part's `state_keys`;
- its scenario keys as `play.scenario.KEY`: the scenario inherits its `scenario_keys`;
- its view as `view.KEY`: the rule set's view inherits the dataclass that `seen` returns, and is given `views()`;
- the listed part itself as `ThePart.of(play)`. A rule set that does something its own way lists a subclass.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from pydantic import BaseModel

from engine.core.console.model import ConsoleTable, Names
from engine.core.people import Viewer
from engine.core.play import AnyPlay, Play
from engine.core.ruleset import C, O, RuleSet, S, V
from engine.core.touch import Touch
from engine.core.verbs import Verb


class NoKeys(BaseModel):
    """For a part that keeps, reads or shows nothing."""


_NOTHING = NoKeys()


class Part:
    verbs: ClassVar[Sequence[type[Verb]]] = ()
    state_keys: ClassVar[type[BaseModel]] = NoKeys
    scenario_keys: ClassVar[type[BaseModel]] = NoKeys

    @classmethod
    def of(cls, play: AnyPlay) -> Self:
        """The part of this kind that the game's rule set lists."""
        for part in _listed(play):
            if isinstance(part, cls):
                return part
        raise LookupError(f"{play.rules.name} does not list {cls.__name__} among its parts")

    def seen(self, play: AnyPlay, viewer: Viewer) -> object:
        """What the viewer may know of it."""
        return _NOTHING

    def console(self, view: Any, names: Names) -> list[ConsoleTable]:
        """Its tables on control's console."""
        return []

    def touch(self, view: Any) -> Touch | None:
        """What the viewer can do with it by tapping the board."""
        return None

    def carry_on(self, play: AnyPlay) -> None:
        """Called after every change but an undo."""

    def left(self, play: AnyPlay, person: str) -> None:
        """End whatever they had asked for or voted in the seat that they have left."""

    def replaced(self, play: AnyPlay, old: str, new: str) -> None:
        """Pass on whatever was the old person's."""

    def completions(self, play: AnyPlay, verb: type[Verb], typed: str) -> list[str]:
        """Whole lines that finish a name which is being typed."""
        return []


class RuleSetWithParts(RuleSet[S, C, O, V, Play[S, C, O, V]]):
    """The parts' verbs follow its own. To move one up the list or to reword it, list it or a subclass in `verbs`."""

    parts: ClassVar[Sequence[Part]] = ()
    verbs: ClassVar[Sequence[type[Verb]]] = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {verb.verb for verb in cls.verbs}
        cls.verbs = (*cls.verbs, *(verb for part in cls.parts for verb in part.verbs if verb.verb not in own))

    def __init__(self) -> None:
        for part in self.parts:
            for model, keys in ((self.state_model, part.state_keys), (self.scenario_model, part.scenario_keys)):
                if lacking := [key for key in keys.model_fields if key not in model.model_fields]:
                    raise TypeError(f"{model.__name__} lacks {', '.join(lacking)}: let it inherit {keys.__name__}")

    def console(self, view: V, names: Names) -> list[ConsoleTable]:
        return [table for part in self.parts for table in part.console(view, names)]

    def touch(self, view: V) -> Touch | None:
        return next(filter(None, (part.touch(view) for part in self.parts)), None) if self.spots else None

    def carry_on(self, play: Play[S, C, O, V]) -> None:
        for part in self.parts:
            part.carry_on(play)

    def left(self, play: Play[S, C, O, V], person: str) -> None:
        for part in self.parts:
            part.left(play, person)

    def replaced(self, play: Play[S, C, O, V], old: str, new: str) -> None:
        for part in self.parts:
            part.replaced(play, old, new)


def views(play: AnyPlay, viewer: Viewer) -> dict[str, Any]:
    """The fields that a view inherits from the parts."""
    fields: dict[str, Any] = {}
    for part in _listed(play):
        fields |= vars(part.seen(play, viewer))
    return fields


def completions(play: AnyPlay, verb: type[Verb], typed: str) -> list[str]:
    return [line for part in _listed(play) for line in part.completions(play, verb, typed)]


def _listed(play: AnyPlay) -> Sequence[Part]:
    return play.rules.parts if isinstance(play.rules, RuleSetWithParts) else ()
