"""Making a game and choosing its options."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ValidationError

from engine.core import notices
from engine.core.cards import card
from engine.core.common import seating
from engine.core.dice import Dice
from engine.core.fields import Arg, Spec, Values, convert, specs_of, typed
from engine.core.people import CONTROL, LEAD, Identity
from engine.core.play import AnyPlay, Play
from engine.core.refusal import Refusal, listed
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario
from engine.core.table import Game, Table
from engine.core.verbs import ANYONE, HOUSEKEEPER, UNTIL_THE_END, Hints, OpenVerb, Verb


def validated(model: type[BaseModel], values: Mapping[str, Any]) -> Any:
    """Build a model from converted values, turning its own checks into a refusal."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise Refusal(str(error.errors()[0]["msg"]).removeprefix("Value error, ")) from error


def options_for(rules: AnyRules, scenario: BaseScenario, given: Values) -> BaseModel:
    """The rule set's defaults, under the scenario's, under what was typed."""
    specs = specs_of(rules.options_model)
    preset = {name: [str(value)] for name, value in scenario.options.items()}
    for spec in specs:
        # YAML reads a bare `off` as a flag, but it is also one of some choices.
        if spec.kind == "choice" and preset.get(spec.name) == ["False"]:
            preset[spec.name] = ["off"]
    options: BaseModel = validated(rules.options_model, convert(specs, {**preset, **given}))
    return options


def new_game(rules: AnyRules, scenario: BaseScenario, options: BaseModel, dice: Dice, digest: str = "") -> Game:
    """`digest` names the scenario's stored file."""
    chosen, sides, version = options.model_dump(mode="json"), rules.sides(scenario, options), rules.state_version
    game = Game(rules=rules.name, scenario=digest, options=chosen, sides=sides, dice=dice, state_version=version)
    game.name_sides(rules.side_names(scenario))
    return game


def open_lobby(
    rules: AnyRules, table: Table, scenario: BaseScenario, options: BaseModel, founder: Identity, now: float = 0
) -> AnyPlay:
    """A new table's game, set up, with whoever made it as the lead."""
    lead = table.admit(founder)
    lead.seats, lead.has_sat = [LEAD], [CONTROL]
    return Play(rules, table, rules.set_up(scenario, options), scenario, options, now, lead.viewer)


class New(Verb):
    """Make a game and its rooms. You become its lead.

    Any of the rule set's options may follow, as `name=value`, and with `pace=async` any field of `schedule`.
    """

    verb = "new"
    which_game = "a new one"
    heading = "New game"
    menu_group = "clock"
    who = ANYONE
    takes_files = "Your own scenario file"
    rules: Annotated[str, Arg("Rules", kind="word", bare=True)]
    name: Annotated[str, Arg("Name of the game", length=60)] = ""
    scenario: Annotated[str, Arg("Scenario", kind="word")] = "default"
    pace: Annotated[Literal["live", "async"], Arg("Pace", "async is play by message.", in_form=False)] = "live"
    rooms: Annotated[
        Literal["channels", "dms"], Arg("Rooms", "In DMs, not even a server's administrators see a side's plans.")
    ] = "channels"

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.setting.may_start


class Options(OpenVerb):
    """Show or change the game's options. Some are fixed once it starts."""

    verb = "options"
    menu_group = "clock"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        if play is None:
            return []
        return [
            spec.model_copy(update={"in_form": spec.in_form and can_change(play, spec)})
            for spec in specs_of(play.rules.options_model)
        ]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        shown = [spec for spec in cls.specs(play) if spec.in_form]
        now = [(spec, getattr(play.options, spec.attribute)) for spec in shown]
        return Hints(saved={spec.name: [] if value is None else [typed(spec, value)] for spec, value in now})

    def clear(self, spec: Spec) -> None:
        self.given[spec.attribute] = [] if spec.many else None

    def wants_form(self, play: AnyPlay) -> bool:
        return not self.given and any(spec.in_form for spec in self.specs(play))

    def apply(self, play: AnyPlay) -> None:
        specs = [spec for spec in self.specs(play) if spec.attribute in self.given]
        if fixed := [spec.name for spec in specs if not can_change(play, spec)]:
            raise Refusal(f"You cannot change {listed(fixed)} now.")
        changed = [spec for spec in specs if self.given[spec.attribute] != getattr(play.options, spec.attribute)]
        if not changed:
            raise Refusal("That changes no option.")
        play.options = validated(play.rules.options_model, {**play.options.model_dump(), **self.given})
        sides = play.rules.sides(play.scenario, play.options)
        _move_teams_to(play, sides)
        play.game.sides, play.game.options = sides, play.options.model_dump(mode="json")
        for audience, secret in ((notices.EVERYONE, False), (notices.CONTROL, True)):
            news = [
                f"{spec.label}: {_in_words(spec, self.given[spec.attribute])}"
                for spec in changed
                if spec.secret == secret
            ]
            if news:
                play.tell(audience, card("Options changed", *news), "options")


def _move_teams_to(play: AnyPlay, sides: list[str]) -> None:
    """A team whose side is about to go takes one that is empty."""
    taken = [side for side in play.game.sides if play.table.team(side)]
    if len(taken) > len(sides):
        raise Refusal(
            f"{len(taken)} sides have players, and that leaves room for {len(sides)}. Move some players first."
        )
    going, empty = [side for side in taken if side not in sides], [side for side in sides if side not in taken]
    play.game.sides = [*sides, *going]
    for old, new in zip(going, empty, strict=False):
        for person in play.table.team(old):
            seating.assign(play, play.table.people[person], new)


def can_change(play: AnyPlay, spec: Spec) -> bool:
    in_time = play.game.stage == "lobby" or spec.name in play.rules.changeable
    return in_time and (play.actor.control or not spec.secret)


def _in_words(spec: Spec, value: object) -> str:
    return "not set" if value is None else typed(spec, value)
