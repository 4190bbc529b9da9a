"""What a game has in two places at once. Storing it and reading it again would make two things of each."""

import weakref
from functools import cache

from pydantic import BaseModel

from engine.core.cards import Card

_OF_SCENARIOS = {}


@cache
def _kind(of):
    """A card is replaced whole, and never changed where it stands."""
    if issubclass(of, BaseModel):
        return None if of is Card or of.model_config.get("frozen") else "model"
    return next((kind for kind in (dict, list, set, tuple) if issubclass(of, kind)), None)


def _walk(thing, path, places, twice):
    kind = _kind(type(thing))
    if kind is not tuple:
        if id(thing) in places:
            twice.append((places[id(thing)], path))
            return
        places[id(thing)] = path
    if kind == "model":
        parts = vars(thing).items()
    else:
        parts = (("[]", part) for part in (thing.values() if kind is dict else thing))
    for name, part in parts:
        if _kind(type(part)):
            _walk(part, (*path, name), places, twice)


def _places_in(scenario):
    if id(scenario) not in _OF_SCENARIOS:
        _walk(tuple(vars(scenario).values()), ("scenario",), _OF_SCENARIOS.setdefault(id(scenario), {}), [])
        weakref.finalize(scenario, _OF_SCENARIOS.pop, id(scenario))
    return _OF_SCENARIOS[id(scenario)]


def shared_in(play):
    """A line for each, such as `state.last_telling = state.hearings.[].narration.[]`."""
    places, twice = {}, []
    _walk(play.table, ("table",), places, twice)
    _walk(play.state, ("state",), places, twice)
    others = {}
    for reply in play.replies:
        _walk(reply.data, ("reply", reply.kind), others, [])
    for elsewhere in (others, _places_in(play.written)):
        twice += [(places[thing], elsewhere[thing]) for thing in places.keys() & elsewhere.keys()]
    return [f"{play.rules.name}: {'.'.join(one)} = {'.'.join(other)}" for one, other in twice]
