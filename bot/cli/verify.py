"""`whitecell verify`."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.cli.failure import Failure, read_input
from bot.files.text import NotTextError, decode_text
from engine.core.people import CONTROL
from engine.core.refusal import counted, quoted
from engine.core.review.proof import FORMAT, VERSION, Commitment, Roll, faults

MOST_LISTED = 50
_SOURCES = {"set": "set by a script", "table": "thrown on a table"}


class Heading(BaseModel):
    format: str
    version: int


class Export(BaseModel):
    viewer: str
    commitment: Commitment
    rolls: list[Roll]


def run(file: Path) -> int:
    export = _read(file)
    commitment, rolls = export.commitment, export.rolls
    if commitment.seed is None:
        raise Failure("This game had not ended, so the file has no seed. Export it again after the end.")
    if wrong := faults(commitment, commitment.seed, rolls):
        _list(wrong)
        print(f"FAILED: {counted(len(wrong), 'fault')}.")
        return 1
    unchecked = [(place, roll) for place, roll in enumerate(rolls, 1) if roll.source != "seed"]
    _list([f"Unchecked: roll {place} ({roll.name}), {_SOURCES[roll.source]}." for place, roll in unchecked])
    undone = sum(roll.undone for roll in rolls)
    print(f"Verified: {len(rolls) - len(unchecked)} of {counted(len(rolls), 'roll')} came from the seed, with no gap.")
    if undone:
        print(f"Control undid {counted(undone, 'roll')}.")
    if export.viewer != CONTROL:
        print("This is one side's export, so it has only the rolls that they saw.")
    if commitment.chosen:
        print("This game's seed was chosen, so its dice prove nothing.")
    print(f"Compare the fingerprint with the one posted at the start: {commitment.fingerprint}")
    return 0


def _list(lines: list[str]) -> None:
    for words in lines[:MOST_LISTED]:
        print("".join(letter if letter.isprintable() else "?" for letter in words))
    if len(lines) > MOST_LISTED:
        print(f"And {len(lines) - MOST_LISTED} more.")


def _read(file: Path) -> Export:
    not_ours = f"{file} is not a review in JSON. Make one with: whitecell export --format json"
    try:
        text = decode_text(read_input(str(file)))
        heading = Heading.model_validate_json(text)
    except NotTextError as error:
        raise Failure(not_ours) from error
    except ValidationError as error:
        first = error.errors()[0]
        damaged = first["type"] == "json_invalid" and text.lstrip().startswith("{")
        raise Failure(f"{file} is damaged. {first['msg']}." if damaged else not_ours) from error
    if heading.format != FORMAT:
        raise Failure(not_ours)
    if heading.version > VERSION:
        raise Failure(f"{file} has format {heading.version}, and this White Cell reads up to {VERSION}. Upgrade it.")
    try:
        return Export.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(str(step + 1 if isinstance(step, int) else step) for step in first["loc"])
        raise Failure(f"{file} is damaged at {quoted(where)}. {first['msg']}.") from error
