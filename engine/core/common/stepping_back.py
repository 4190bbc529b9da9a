"""Taking back one's own last step from under the drafts that players have saved since."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.core.common.undoing import Undo, in_words, take_back
from engine.core.play import AnyPlay, Snapshot
from engine.core.refusal import Refusal, counted

_ABSENT: Any = object()
_ENTANGLED = "A draft saved since then builds on that step. Use Undo, which takes back the drafts first."


def carried_over(before: Any, after: Any, later: Any) -> Any:
    """`before`, with whatever changed between `after` and `later`. All three are plain data."""
    if later == after:
        return before
    if before in (after, later) or (before is _ABSENT and not after):
        return later
    before = {} if before is _ABSENT else before
    if not all(isinstance(one, dict) for one in (before, after, later)):
        raise Refusal(_ENTANGLED)
    keys = dict.fromkeys([*before, *later])
    merged = {key: carried_over(*(one.get(key, _ABSENT) for one in (before, after, later))) for key in keys}
    return {key: value for key, value in merged.items() if value is not _ABSENT}


def _without_the_step(step: Snapshot, after: BaseModel, later: BaseModel) -> BaseModel:
    states = (state.model_dump(mode="json") for state in (step.state, after, later))
    try:
        return type(later).model_validate(carried_over(*states))
    except ValidationError as error:
        raise Refusal(_ENTANGLED) from error


def _own_step(play: AnyPlay) -> tuple[Snapshot, Sequence[Snapshot]]:
    """The actor's last change, and the drafts saved since."""
    step, drafts = play.records.snapshot, play.records.drafts_since
    if step is None or step.table.game.number != play.game.number:
        raise Refusal("No step of yours is recent enough to take back.")
    if step.change.by != play.me:
        raise Refusal(f"The last step was not yours: it was {step.change.label}. Undo can take that back.")
    return step, drafts


class StepBack(Undo):
    """Take back your own last step, and keep the drafts that players have saved since."""

    verb = "step-back"
    heading = "Undo my last step"
    needs = ("last step",)

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.table.drafted_last

    def caution(self, play: AnyPlay) -> str | None:
        step, drafts = _own_step(play)
        kept = f" It keeps the {counted(len(drafts), 'draft')} saved since." if drafts else ""
        return f"This takes back {in_words(play, step.change)}{kept} Whoever heard of it will be told."

    def apply(self, play: AnyPlay) -> None:
        (step, drafts), present = _own_step(play), play.state
        if not drafts:
            take_back(play, step)
            return
        after = drafts[0].state
        take_back(play, replace(step, state=_without_the_step(step, after, present)))
        play.table.drafted_last = True
        play.rules.kept_drafts(play, step.state)
        # A later undo takes back those drafts one by one, and must not bring the step back with them.
        for draft in drafts:
            draft.state, draft.table = _without_the_step(step, after, draft.state), play.table
            draft.change.clock, draft.change.at = play.clock, play.now
