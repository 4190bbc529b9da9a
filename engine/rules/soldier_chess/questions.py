"""What `whitecell calc soldier-chess` can work out."""

from typing import Annotated, Any

from pydantic import BaseModel

from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.core.ruleset import Question
from engine.rules.soldier_chess.deck import FULL_DECK, chance_to_win
from engine.rules.soldier_chess.movement import perft, playable_position
from engine.rules.soldier_chess.position import OPENING
from engine.rules.soldier_chess.terrain import ground_of
from engine.rules.soldier_chess.units import UNIT_PHRASE, power, read_kind


class Odds(BaseModel):
    attacker: Annotated[str, Arg("Attacker", kind="word", phrase=UNIT_PHRASE)]
    defender: Annotated[str, Arg("Defender", kind="word", phrase=UNIT_PHRASE)]
    credits: Annotated[int, Arg("Sum of the credits", low=-50, high=50)] = 0


def odds(asked: Odds) -> dict[str, Any]:
    """From a full deck."""
    if read_kind(asked.defender) == "K":
        raise Refusal("The TOC is never assaulted.")
    lead = power(read_kind(asked.attacker)) + asked.credits - power(read_kind(asked.defender))
    return {"lead": lead, "chance": chance_to_win(lead, FULL_DECK)}


class Perft(BaseModel):
    depth: Annotated[int, Arg("Moves ahead", low=1, high=5)]
    position: Annotated[str, Arg("Position, in FEN", length=100)] = OPENING.fen


def count_moves(asked: Perft) -> dict[str, Any]:
    try:
        position = playable_position(asked.position)
    except ValueError as error:
        raise Refusal(str(error)) from error
    return {"nodes": perft(position, ground_of(), asked.depth)}


QUESTIONS = {"odds": Question(Odds, odds), "perft": Question(Perft, count_moves)}
