"""What `whitecell calc wck` answers."""

from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.ruleset import Question
from engine.rules.wck import tables
from engine.rules.wck.tables import Quality


class Combat(BaseModel):
    attack: Annotated[int, Arg("The attackers' strength, with their air support", low=0, high=999)]
    defence: Annotated[int, Arg("The defender's printed strength", low=1, high=999)]
    roll: Annotated[int, Arg("The die", low=1, high=6)]
    terrain: Annotated[int, Arg("Terrain and air support for the defender", low=-999, high=999)] = 0
    attacker_quality: Annotated[Quality | None, Arg("Quality of the largest attacker")] = None
    defender_quality: Annotated[Quality | None, Arg("Quality of the defender")] = None
    shift: Annotated[int, Arg("Command shifts, positive for the attacker", low=-99, high=99)] = 0


class Sam(BaseModel):
    sam: Annotated[Quality, Arg("Quality of the SAM")]
    aircraft: Annotated[Quality, Arg("Quality of the aircraft")]
    roll: Annotated[int, Arg("The ten-sided die", low=1, high=10)]


def combat(asked: Combat) -> dict[str, Any]:
    number = asked.attack - asked.defence - asked.terrain + asked.roll
    ours, theirs = asked.attacker_quality, asked.defender_quality
    quality = tables.edge(ours, theirs) if ours and theirs else 0
    unshifted = tables.table_result(number, asked.defence)
    result = tables.shifted(tables.shifted(unshifted, quality), asked.shift)
    return {"result": result, "bcn": number, "unshifted": unshifted, "meaning": tables.meaning(result)}


def sam(asked: Sam) -> dict[str, Any]:
    needs = tables.SAM_TABLE[asked.sam][asked.aircraft]
    return {"result": tables.sam_result(asked.sam, asked.aircraft, asked.roll), "chance": needs / 10}


QUESTIONS = {"combat": Question(Combat, combat), "sam": Question(Sam, sam)}
