"""What `whitecell calc map` can work out."""

from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.ruleset import Question
from engine.parts.map import earth
from engine.parts.map.degrees import Degrees, PositionError
from engine.parts.map.gazetteer import on_earth
from engine.parts.map.grid import full_reference

_POSITION = "A town, a country, a full MGRS reference, or latitude and longitude."


class Locate(BaseModel):
    position: Annotated[str, Arg("Position", _POSITION, bare=True, length=200)]


class Distance(BaseModel):
    from_: Annotated[str, Arg("From", _POSITION, length=200)]
    to: Annotated[str, Arg("To", _POSITION, length=200)]


def _found(text: str) -> tuple[Degrees, str]:
    try:
        where, name = on_earth(text)
    except PositionError as error:
        raise Refusal(str(error)) from None
    return where, name or where.written(5)


def _locate(asked: Locate) -> dict[str, Any]:
    where, name = _found(asked.position)
    return {"lat": round(where.lat, 5), "lon": round(where.lon, 5), "mgrs": full_reference(where), "name": name}


def _distance(asked: Distance) -> dict[str, Any]:
    (start, first), (end, last) = _found(asked.from_), _found(asked.to)
    return {"km": round(earth.metres_between(start, end) / 1000, 3), "from": first, "to": last}


QUESTIONS = {"locate": Question(Locate, _locate), "distance": Question(Distance, _distance)}
