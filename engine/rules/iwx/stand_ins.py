"""Stand-ins for a rehearsal. Each plays the scenario's samples, and knows only what its seat may."""

from engine.rules.iwx.action_cards import ELEMENTS
from engine.rules.iwx.outcomes import SUCCESSES
from engine.rules.iwx.scenario import SIDES, SampleAction, Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS, Phase
from engine.rules.iwx.state import Hearing
from engine.rules.iwx.status import status
from engine.rules.iwx.verdicts import awaiting_verdict
from engine.rules.iwx.view import IwxPlay, View, view_of

ANY_ACTION = SampleAction(
    title="Win over the local leaders",
    effect="They speak up for us in public",
    reasons=["People listen to them.", "They want calm as much as we do.", "We can reach them today."],
    rebuttals=["The audience has no reason to trust you.", "It will take longer than you have."],
    counters=["The message comes through people whom they know.", "We need to move only the first few."],
    difficulty=5,
    planning=3,
    debate=0,
    on_success="It works much as the team had hoped.",
    on_failure="It does not have the effect that the team had hoped for.",
)
"""For a scenario with no samples, and for the debate on an action that a person made up."""


def stand_in(play: IwxPlay, person: str) -> list[str]:
    """The commands that do what is awaited of this person now. A turn's results stay up until someone moves on."""
    view = view_of(play, play.table.people[person].viewer)
    if play.game.stage != "running" or view.step == 5 or person not in status(view).waiting_for:
        return []
    return _for_a_player(view, view.side) if view.side else _for_control(view, person)


def _typed(verb: str, *fields: tuple[str, str]) -> str:
    """One field a line, so that nothing in a sample is read as grammar."""
    return "\n".join([verb, *(f"{name}: {' '.join(text.split())}" for name, text in fields if text.strip())])


def _sample_of(view: View, hearing: Hearing) -> SampleAction:
    samples = [sample for turn in view.scenario.turns for sample in turn.samples[hearing.side]]
    return next((sample for sample in samples if sample.title.split() == hearing.plan.title.split()), ANY_ACTION)


def _for_a_player(view: View, side: Side) -> list[str]:
    hearing = view.hearing
    if view.step == 1:
        return ["ready"]
    if view.step == 2:
        # One action a side keeps a rehearsed turn short.
        return ["ready"] if awaiting_verdict(view.actions) else [_proposal(view, side), "ready"]
    if view.roll_off and view.roll_off.open:
        return ["choose first"]
    if hearing and hearing.timed:
        return [*_arguments(view, hearing, hearing.timed), "done"]
    return ["roll"] if hearing and hearing.phase == "roll" else []


def _proposal(view: View, side: Side) -> str:
    samples = view.scenario.turn(view.turn).samples[side] or [ANY_ACTION]
    sample = samples[(view.turn - view.scenario.clamp(view.turn)) % len(samples)]
    elements = [(name, getattr(sample, name)) for name in ("title", *ELEMENTS)]
    return _typed("propose", *elements, *(("reason", reason) for reason in sample.reasons))


def _arguments(view: View, hearing: Hearing, phase: Phase) -> list[str]:
    """Drafts, while preparing. With the floor, `done` posts the drafts, so only a team with none speaks."""
    if phase.name == "present":
        return []
    sample, posted = _sample_of(view, hearing), hearing.rebuttals if phase.opposing else hearing.counters
    points = (sample.rebuttals or ANY_ACTION.rebuttals) if phase.opposing else (sample.counters or ANY_ACTION.counters)
    made = view.drafts if phase.preparing else posted
    if not phase.preparing and view.drafts and not posted:
        return []
    fresh = [point for point in points if " ".join(point.split()) not in made]
    return [_typed("argue", ("text", point)) for point in fresh[: max(0, MOST_ARGUMENTS - len(made))]]


def _for_control(view: View, person: str) -> list[str]:
    hearing = view.hearing
    if view.step == 3 and awaiting_verdict(view.actions):
        return [verdict for side in SIDES if person in view.s3s[side] for verdict in _verdicts(view, side)]
    if hearing and hearing.phase == "scoring":
        if person not in view.judges or person in view.scored:
            return ["announce"]
        sample = _sample_of(view, hearing)
        return [f"score difficulty={sample.difficulty} planning={sample.planning} debate={sample.debate}"]
    if hearing and hearing.phase == "narration" and not hearing.narration:
        sample = _sample_of(view, hearing)
        story = "on_success" if hearing.outcome and hearing.outcome.level in SUCCESSES else "on_failure"
        return [_typed("narrate", ("text", getattr(sample, story) or getattr(ANY_ACTION, story)))]
    return ["next"] if view.viewer.lead else []


def _verdicts(view: View, side: Side) -> list[str]:
    own = [action for action in view.actions if action.side == side]
    room = view.cap - sum(action.standing == "approved" for action in own)
    return [
        f"approve {action.id} waive=yes" if number < room else f"defer {action.id} The cap for this turn is reached."
        for number, action in enumerate(awaiting_verdict(own))
    ]
