"""Changing the scenario at the table. The game keeps the changed keys, and is played as if its file had them."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from engine.core.common.setting_up import options_for, validated
from engine.core.injects.drafts import swap_list
from engine.core.injects.sheet import ListedInject
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.parts.facilitated.scenario import LONGEST_ID, MOST_SIDES, MOST_TURNS, RESERVED_IDS, Side
from engine.parts.map.scenario import MapKeys
from engine.parts.names import fold

_STORY: dict[str, Any] = {"map": None, "forces": [], "audiences": [], "tracks": [], "answers": [], "objectives": []}
_STORY |= {"notes": "", "survey": [], "shading": []}


def amend(play: AnyPlay, **keys: Any) -> None:
    """Put these in place of the scenario's own keys, or refuse as a file with the same mistake would be refused."""
    if len(keys.get("sides", ())) > MOST_SIDES:
        raise Refusal(f"That would make {len(keys['sides'])} sides. The limit is {MOST_SIDES}.")
    if len(keys.get("turns", ())) > MOST_TURNS:
        raise Refusal(f"A game can have at most {MOST_TURNS} {play.scenario.turn_word}s.")
    if "turns" in keys and not any(map(as_written, keys["turns"])):
        keys["turns"] = len(keys["turns"])
    play.game.amendments = {**play.game.amendments, **as_written(keys)}
    try:
        play.read_scenario()
    except ValidationError as error:
        raise Refusal(f"Nothing was changed. {error.errors()[0]['msg'].removeprefix('Value error, ')}") from error
    for _, sentence in play.scenario.faults():
        raise Refusal(f"Nothing was changed. {sentence}")
    play.game.sides = list(play.scenario.sides)
    play.game.name_sides(play.rules.side_names(play.scenario))


def as_written(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    if isinstance(value, Mapping):
        return {key: as_written(item) for key, item in value.items()}
    return [as_written(item) for item in value] if isinstance(value, list) else to_jsonable_python(value)


def is_own(play: AnyPlay) -> bool:
    """The scenario was written at this table, and has nothing left of its file's story."""
    return "injects" in play.game.amendments


def start_afresh(play: AnyPlay, title: str, sides: Mapping[str, Side], **keys: Any) -> None:
    """In the lobby: other sides, with none of the file's story. Whoever sat on a side that is gone joins again."""
    if play.table.name.startswith(play.scenario.title[:56]):
        play.table.name = title[:60]
    gone, story = (
        set(play.game.sides) - set(sides),
        {} if is_own(play) else {**_STORY, "injects": [], "personas": [], "options": {}},
    )
    for person in play.table.people.values():
        person.side = None if person.side in gone else person.side
        person.has_sat = [room for room in person.has_sat if room not in gone]
    if story:
        _drop_preset_options(play)
        play.state, play.game.injects.aliases = play.rules.set_up(play.scenario, play.options), {}
        story |= {key: [] for key in play.scenario.story_keys}
    play.state.requests = {key: asked for key, asked in play.state.requests.items() if asked.side not in gone}
    play.state.ground.forget(gone)
    amend(play, **{**_board_without(play.scenario, gone), **story, **keys}, title=title, sides=sides)
    swap_list(play, [inject for inject in play.injects if isinstance(inject, ListedInject)])


def _board_without(scenario: MapKeys, gone: set[str]) -> dict[str, Any]:
    return {
        "forces": [force for force in scenario.forces if force.side not in gone],
        "shading": [area for area in scenario.shading if gone.isdisjoint([area.held_by, *area.seen_by])],
    }


def _drop_preset_options(play: AnyPlay) -> None:
    """What the lead chose stays. What the file chose goes with its story."""
    preset = options_for(play.rules, play.scenario, {})
    chosen = {name: value for name, value in play.options if value != getattr(preset, name)}
    play.options = validated(play.rules.options_model, chosen)
    play.game.options = play.options.model_dump(mode="json")


def id_for(name: str, taken: Collection[str]) -> str:
    """Its first word if that is free, then more of its words, then a number."""
    words = [word for word in re.findall("[a-z0-9]+", fold(name)) if word != "the"]
    words = words if words and words[0][0].isalpha() else ["team", *words]
    longer = ("-".join(words[:size])[:LONGEST_ID].rstrip("-") for size in range(1, len(words) + 1))
    numbered = (f"{words[0][: LONGEST_ID - 3]}-{number}" for number in count(2))
    return next(side for side in chain(longer, numbered) if side not in taken and side not in RESERVED_IDS)


def ids_for(names: Sequence[str], kept: Mapping[str, str]) -> dict[str, str]:
    """The names by id. `kept` has the ids, by folded name, that stay. A first word that names share is nobody's id."""
    firsts = [id_for(name, ()) for name in names]
    shared = {first for first in firsts if firsts.count(first) > 1}
    taken, ids = {kept[fold(name)] for name in names if fold(name) in kept}, {}
    for name in names:
        side = kept.get(fold(name)) or id_for(name, taken | (shared - {fold(name)}))
        taken.add(side)
        ids[side] = name
    return ids
