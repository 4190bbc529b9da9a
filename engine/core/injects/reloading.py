"""A new version of the scenario for a game that is under way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Attachment, Text, bold, card, line, said
from engine.core.fields import specs_of, typed
from engine.core.injects.drafts import swap_list
from engine.core.injects.schedule import Schedule
from engine.core.injects.sheet import InjectSheet
from engine.core.people import eyes_of
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, listed, quoted
from engine.core.roles import as_written
from engine.core.scenario import BaseScenario
from engine.core.verbs import CHIEF, UNTIL_THE_END, Verb

SCENARIO = Need["Revision"]("scenario")
SCENARIO_FILE = Need[Attachment]("scenario-file")
"""The need for the scenario as the game now has it, written as a file."""


@dataclass
class Revision:
    digest: str
    scenario: BaseScenario
    files: dict[str, str]
    injects: Sequence[InjectSheet]
    """Its own, with those that control has loaded."""
    sheet: str | None = None
    """The hash of the loaded list, if the revision changes that too."""


class Reload(Verb):
    """Replace the scenario with an attached new version, for the turns still to come.

    What has been played stays as it is in the record, and so do the game's options.
    """

    verb = "reload"
    heading = "Reload the scenario"
    menu_group = "clock"
    who = CHIEF
    stages = UNTIL_THE_END
    opens_form = True
    takes_files = "The scenario, as YAML or a zip"
    needs = (SCENARIO,)

    def apply(self, play: AnyPlay) -> None:
        revision = play.records.get(SCENARIO)
        if revision is None:
            raise Refusal("Attach the new scenario to the same message, as YAML or a zip.")
        if revision.digest == play.game.scenario and not play.game.amendments:
            raise Refusal("That is the scenario that the game has already.")
        old, new, rules, marks = play.scenario, revision.scenario, play.rules, play.game.injects
        if rules.sides(new, play.options) != play.game.sides:
            raise Refusal("That scenario has other sides than this game. Make a new game for it.")
        same_opening = rules.set_up(new, play.options) == rules.set_up(old, play.options)
        if play.game.stage != "lobby":
            _must_fit(play, new, same_opening)
        elif not same_opening:
            play.state = rules.set_up(new, play.options)
        news = _changes(play, new)
        if revision.files.items() - marks.files.items():
            news.append("Its files have changed. Players find the new handouts under: handouts")
        if gone := [name for name in marks.files if name not in revision.files]:
            names = listed([*gone[:10], *([f"{len(gone) - 10} more"] if gone[10:] else [])])
            news.append(["The game no longer has ", said(names), ". To keep a file, reload a zip that holds it."])
        play.game.scenario, play.game.amendments, marks.files = revision.digest, {}, revision.files
        play.read_scenario(new)
        play.game.name_sides(rules.side_names(new))
        marks.sheet = marks.sheet if revision.sheet is None else revision.sheet
        _must_show(play)
        news += swap_list(play, revision.injects)
        content = card(None, [play.table.who(play.me), " reloaded the scenario."], *news, tone="control")
        play.tell(notices.CONTROL, content, "reloaded")


def keys_in_play(schedule: Schedule) -> dict[str, Any]:
    """The game's options and injects, as a scenario file has them."""
    play, injects = schedule.play, []
    for inject in schedule.injects.values():
        keys = inject.model_dump(by_alias=True, exclude_defaults=True, include=set(InjectSheet.model_fields))
        sides = [as_written(play, to) for to in schedule.recipients(inject)]
        everyone, unknown = sides == play.game.sides and len(sides) > 1, schedule.addressed(inject).unknown
        injects.append(keys | ({"to": ["all"] if everyone else [*sides, *unknown]} if inject.to else {}))
    values = ((spec, getattr(play.options, spec.attribute)) for spec in specs_of(play.rules.options_model))
    options = {spec.name: typed(spec, value) for spec, value in values if value not in (None, [])}
    defaults = {spec.name: spec.default for spec in specs_of(play.rules.options_model)}
    return {"options": {name: text for name, text in options.items() if text != defaults[name]}, "injects": injects}


def _must_fit(play: AnyPlay, new: BaseScenario, same_opening: bool) -> None:
    """The state refers to the scenario's pieces and places, so none may go."""
    kept = set(_names(new))
    for part, name in _names(play.scenario):
        if (part, name) not in kept:
            raise Refusal(f"Nothing was changed: {quoted(name)} is missing from {part}, and this game is using it.")
    for key in play.rules.fixed_keys:
        if getattr(new, key) != getattr(play.scenario, key):
            raise Refusal(f"Nothing was changed: {quoted(key)} differs, and it is fixed once the game has started.")
    if not same_opening:
        raise Refusal("Nothing was changed: that scenario sets the game up differently, and this one is under way.")
    turns, turn = _fields(new).get("turns"), play.rules.turn(play.state)
    if isinstance(turns, int) and turns < turn:
        raise Refusal(f"Nothing was changed: the game is in turn {turn}, and that scenario ends with turn {turns}.")
    if isinstance(turns, list) and len(turns) < min(turn, len(play.scenario.turns)):
        raise Refusal(f"Nothing was changed: the game is in turn {turn}. Keep the played turns in the file.")


def _fields(part: BaseModel) -> dict[str, Any]:
    """Iterating over a model would also give whatever it has cached."""
    return {key: getattr(part, key) for key in type(part).model_fields}


def _names(part: BaseModel) -> Iterator[tuple[str, str]]:
    """Everything that a scenario names, with the key that it stands under."""
    for key, value in _fields(part).items():
        if isinstance(value, BaseModel):
            yield from _names(value)
        elif isinstance(value, Mapping) and key != "options":
            yield from ((key, str(name)) for name in value)
        elif isinstance(value, list):
            yield from ((key, item.name) for item in value if isinstance(item, BaseModel) and hasattr(item, "name"))


def _must_show(play: AnyPlay) -> None:
    try:
        for room in play.table.rooms:
            play.board(eyes_of(room))
    except (LookupError, ValueError) as error:
        raise Refusal("Nothing was changed: the game as it stands does not fit on that scenario's map.") from error


def _changes(play: AnyPlay, new: BaseScenario) -> list[Text]:
    before, after = _fields(play.scenario), _fields(new)
    changed = [key for key, value in after.items() if value != before[key] and key not in ("injects", "options")]
    remarks: list[Text] = []
    if new.options != play.scenario.options:
        remarks.append("Its options differ, but the game keeps its own. You can change them under Options.")
    if "turns" in changed and isinstance(before["turns"], list):
        old, turns = before["turns"], after["turns"]
        numbers = [n for n in range(1, max(len(old), len(turns)) + 1) if old[n - 1 : n] != turns[n - 1 : n]]
        begun = play.rules.turn(play.state) if play.game.stage == "running" else 0
        changed = [*(key for key in changed if key != "turns"), *(f"turn {n}" for n in numbers if n > begun)]
        if played := [f"turn {n}" for n in numbers if n <= begun]:
            remarks.append(f"The file also changes {listed(played)}, but what has been posted stays as it was.")
    return [line(bold("Changed: "), said(listed(changed))) if changed else None, *remarks]
