"""Stand-ins for a rehearsal. Each plays the scenario's samples, and otherwise knows only what its seat may."""

from engine.rules.iwx.engagement import checklist
from engine.rules.iwx.engagement.hearing import Case, Hearing
from engine.rules.iwx.outcomes import SUCCESSES, Scoresheet
from engine.rules.iwx.planning.action import Plan
from engine.rules.iwx.planning.action_cards import ELEMENTS
from engine.rules.iwx.rehearsal import improvising
from engine.rules.iwx.scenario import SIDES, SampleAction, Scenario, Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS, ArgumentKind, Phase
from engine.rules.iwx.status import status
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
"""For a scenario with no samples, and for what a sample leaves out."""


def stand_in(play: IwxPlay, person: str) -> list[str]:
    """The commands that do what is awaited of this person now. A turn's results stay up until someone moves on."""
    view = view_of(play, play.table.people[person].viewer)
    if play.game.stage != "running" or view.by_message or view.step == 5 or person not in status(view).waiting_for:
        return []
    return _for_a_player(play, view, view.side) if view.side else _for_control(play, view, person)


def examples(play: IwxPlay, person: str) -> list[str]:
    """A player may draft at any time, so the form for it always has a sample."""
    scenario, view = play.scenario, view_of(play, play.table.people[person].viewer)
    return [_proposal(scenario, view, view.side)] if view.side else []


def _typed(verb: str, *fields: tuple[str, str]) -> str:
    """One field a line, so that nothing in a sample is read as grammar."""
    return "\n".join([verb, *(f"{name}: {' '.join(text.split())}" for name, text in fields if text.strip())])


def _sample_of(scenario: Scenario, case: Case) -> SampleAction | None:
    """None for an action that a person made up, or gave another aim."""

    def aim(action: SampleAction | Plan) -> list[list[str]]:
        return [text.split() for text in (action.title, action.audience, action.effect)]

    samples = [*(sample for turn in scenario.turns for sample in turn.samples[case.side]), ANY_ACTION]
    return next((sample for sample in samples if aim(sample) == aim(case.plan)), None)


def _for_a_player(play: IwxPlay, view: View, side: Side) -> list[str]:
    scenario, hearing = play.scenario, view.hearing
    if view.step == 1:
        return ["ready"]
    if view.step == 2:
        # One action a side keeps a rehearsed turn short.
        return ["ready"] if view.undecided else [_proposal(scenario, view, side), "ready"]
    if view.roll_off and view.roll_off.open:
        # Someone who plays alone came to see their own action tried.
        return ["choose second" if play.table.solo else "choose first"]
    if hearing and hearing.timed:
        return [*_arguments(scenario, view, hearing, hearing.timed), "done"]
    if hearing and hearing.phase == "scoring":
        return [_sheet(play, hearing)]
    return [hearing.phase] if hearing and hearing.phase in ("roll", "reroll") else []


def _proposal(scenario: Scenario, view: View, side: Side) -> str:
    samples = scenario.turn(view.turn).samples[side] or [ANY_ACTION]
    sample = samples[(view.turn - scenario.clamp(view.turn) + len(view.undecided)) % len(samples)]
    elements = [(name, getattr(sample, name)) for name in ("title", *ELEMENTS)]
    return _typed("propose", *elements, *(("reason", reason) for reason in sample.reasons))


def _arguments(scenario: Scenario, view: View, hearing: Hearing, phase: Phase) -> list[str]:
    """Drafts, while preparing. With the floor, `done` posts the drafts, so only a team with none speaks."""
    side, drafts, commands = hearing.side_in(phase), view.drafts.get(hearing.key, []), list[str]()
    for kind in phase.kinds:
        case, posted = hearing.case_for(side, kind) or hearing, hearing.arguments(side, kind)
        drafted = [draft for draft in drafts if draft.kind == kind]
        if not phase.preparing and drafted and not posted:
            continue
        points = _points(_sample_of(scenario, case), view, case, kind)
        made = [argument.text for argument in (drafted if phase.preparing else posted)]
        fresh = [point for point in points if " ".join(point.split()) not in made]
        room = max(0, MOST_ARGUMENTS - len(made))
        commands += [_typed("argue", ("kind", kind), ("text", point)) for point in fresh[:room]]
    return commands


def _points(sample: SampleAction | None, view: View, case: Case, kind: ArgumentKind) -> list[str]:
    if kind == "rebuttal":
        return sample.rebuttals if sample and sample.rebuttals else improvising.rebuttals(view, case)
    return sample.counters if sample and sample.counters else ANY_ACTION.counters


def _scores(play: IwxPlay, case: Case) -> Scoresheet:
    """A sample has its own. In a rehearsal the checklist scores every action, so that the player can see why."""
    if not play.table.solo and (sample := _sample_of(play.scenario, case)):
        return Scoresheet(difficulty=sample.difficulty, planning=sample.planning, debate=sample.debate)
    return checklist.mark(play, play.state.action_of(case), case).sheet


def _sheet(play: IwxPlay, hearing: Hearing) -> str:
    """Head to head, the easier and better planned action gets the larger modifier."""
    sheets = {case.side: _scores(play, case) for case in hearing.cases}
    if hearing.rival:
        bonuses = {side: max(1, 6 - (one.difficulty + one.planning) // 3) for side, one in sheets.items()}
        return f"score blue={bonuses['blue']} red={bonuses['red']}"
    return "score " + " ".join(f"{name}={points}" for name, points in sheets[hearing.side])


def _story(scenario: Scenario, hearing: Hearing) -> str:
    case = next((case for case in hearing.cases if case.level in SUCCESSES), hearing)
    sample = _sample_of(scenario, case)
    told = sample and (sample.on_success if case.level in SUCCESSES else sample.on_failure)
    return told or improvising.story(case)


def _for_control(play: IwxPlay, view: View, person: str) -> list[str]:
    hearing = view.hearing
    if view.requests and person in view.answering:
        return [
            f"answer {request.id} Nothing more is known of that than is in your brief." for request in view.requests
        ]
    if view.unbriefed:
        return ["send-brief"]
    if view.step == 3 and view.undecided:
        return [verdict for side in SIDES if person in view.s3s[side] for verdict in _verdicts(view, side)]
    if hearing and hearing.phase == "scoring":
        return [_sheet(play, hearing) if person in view.unscored[hearing.key] else "announce"]
    if hearing and hearing.covered and hearing.phase == "roll":
        return ["uncover"]
    if hearing and hearing.to_narrate:
        return [_typed("narrate", ("text", _story(play.scenario, hearing)))]
    if hearing and hearing.settled and play.table.solo:
        return []  # the result stays up until the player moves on
    return ["next"] if view.viewer.lead else []


def _verdicts(view: View, side: Side) -> list[str]:
    taken = sum(action.side == side and action.standing in ("approved", "resolved") for action in view.actions)
    room = (view.cap or 0) - taken
    return [
        f"approve {action.id} waive=yes" if number < room else f"defer {action.id} The cap for this turn is reached."
        for number, action in enumerate(action for action in view.undecided if action.side == side)
    ]
