"""A narration in the rulebook's four parts: the dice, the performance, the effect and the impact (2.4.3.9.1)."""

from engine.core import live_cards, notices
from engine.core.cards import Button, card, line, said
from engine.core.common.speaking import voiced
from engine.core.evaluation.subjects import note_button, note_on_latest
from engine.parts import control
from engine.rules.iwx import staff
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import buttons, room
from engine.rules.iwx.engagement.hearing import Case, Hearing, Story, Telling
from engine.rules.iwx.outcomes import SUCCESSES, Result
from engine.rules.iwx.view import IwxPlay, progress_of

GUIDANCE: dict[Result, str] = {
    "astounding": "Give them all that they asked for and more, with luck in it, inside the storyline.",
    "full": "Start from what the team said success would look like, and keep it within reason.",
    "partial": "Give about half of what they wanted, and leave room to build on it.",
    "near-miss": "Give a tenth at most. Blame the execution if they should try again.",
    "failure": "The action took place. Say whether it was done badly, or done well to no purpose.",
    "critical": "Lose them an asset, or have it backfire. A lost capability or a modifier next turn does it.",
    "no-effect": "Both may have worked, and cancelled each other out.",
}
_NEAREST: dict[Result, Result] = {"astounding": "full", "critical": "failure"}
_BY_DEFAULT: dict[Result, str] = {
    "astounding": "It goes better than anyone had dared to hope.",
    "full": "It works as the team had planned.",
    "partial": "It has about half of the effect that the team wanted.",
    "near-miss": "The audience stirs, but not enough to matter.",
    "failure": "It is carried out, and does not have the effect that the team wanted.",
    "critical": "It goes badly wrong, and leaves things worse than before.",
    "no-effect": "The two efforts cancel out, and the audience goes on as before.",
}


def result_words(hearing: Hearing) -> str:
    if (contest := hearing.contest) and contest.winner and contest.level != "no-effect":
        return f"{STATE_WORDS[contest.level]} for {contest.winner.upper()}"
    if hearing.level:
        return STATE_WORDS[hearing.level]
    return "result hidden" if hearing.covered else "roll delayed" if hearing.phase == "delayed" else "not rolled"


def _leading(hearing: Hearing) -> Case:
    """Head to head, the story is the winner's."""
    return next((case for case in hearing.cases if case.level in SUCCESSES), hearing)


def opening(hearing: Hearing) -> str:
    """The first part repeats what the dice gave."""
    if hearing.outcome and hearing.outcome.dice:
        return f"The target was {hearing.target} and the roll was {hearing.outcome.total}: {result_words(hearing)}."
    return ""


def prepared(play: IwxPlay, hearing: Hearing) -> Story | None:
    case = _leading(hearing)
    for one in [case] if case.level != "no-effect" else hearing.cases:
        stories = play.state.bench(one).stories
        if one.level and (story := stories.get(one.level) or stories.get(_NEAREST.get(one.level, one.level))):
            return story
    return None


def from_the_scenario(play: IwxPlay, hearing: Hearing) -> Story:
    """For a game with no narrator: the sample's own words, or else the level and what the team expected."""
    case = _leading(hearing)
    if case.level is None:
        return Story(effect="Nobody can yet tell what came of it.")
    samples = [sample for turn in play.scenario.turns for sample in turn.samples[case.side]]
    sample = next((sample for sample in samples if sample.title.split() == case.plan.title.split()), None)
    if case.level in ("astounding", "full"):
        told, expected = sample.on_success if sample else "", case.plan.success
    elif case.level in ("failure", "critical"):
        told, expected = sample.on_failure if sample else "", case.plan.failure
    else:
        told = expected = ""
    return Story(effect=told or " ".join(filter(None, [_BY_DEFAULT[case.level], expected])))


def text_of(hearing: Hearing, story: Story) -> str:
    return "\n".join(filter(None, [opening(hearing), story.performance, story.effect]))


def post(play: IwxPlay, telling: Telling, *, corrected: bool = False) -> None:
    state = play.state
    hearing = state.hearings.get(telling.hearing or "")
    setting_the_scene = state.step == 4 and not state.hearings
    heading = f"What came of {hearing.name}" if hearing else "Reorientation" if setting_the_scene else "Narration"
    title = [voiced(heading, telling.voice), " (corrected)" if corrected else None]
    story = card(title, said(telling.text), said(telling.impact), attachments=play.attachments, tone="control")
    data = {**telling.model_dump(exclude={"hearing", "voice"}), "action": hearing.label if hearing else None}
    data |= {"as": telling.voice} if telling.voice else {}
    key, thread = f"narration.{telling.number}", hearing.thread if hearing else ""
    part_of = room.result_card(play, hearing) if hearing else key
    play.tell(notices.EVERYONE, story, "narration", data, key=key, thread=thread, part_of=part_of)


def narrate(
    play: IwxPlay, hearing: Hearing | None, text: str, impact: str = "", hold: bool | None = None, voice: str = ""
) -> None:
    """The fourth part is repeated in step 5, and may be held until then."""
    state = play.state
    held = hearing is not None and state.step == 4 and (play.options.hold_impact if hold is None else hold)
    telling = state.last_telling = Telling(
        number=state.last_telling.number + 1 if state.last_telling else 1,
        text=text,
        impact="" if held else impact,
        hearing=hearing.key if hearing else None,
        voice=voice,
    )
    post(play, telling)
    if hearing is None:
        state.summed_up = state.step == 5
        live_cards.answered(play, notices.CONTROL, ["narrate", "recount"], line("The turn has been narrated."))
        return
    hearing.narration.append(telling.model_copy())
    play.spend(notices.CONTROL, _call_key(play, hearing))
    bench = state.bench(hearing)
    bench.impact = "\n".join(filter(None, [bench.impact, impact]))
    if hearing.settled:
        play.stop_timer(hearing.timer)
    if hearing is state.hearing and hearing.settled and len(hearing.narration) == 1:
        staff.call_the_lead(play, f"{hearing.name} is finished.", buttons.to_move_on(state.moment, bool(state.queue)))


def narrate_unattended(play: IwxPlay, hearing: Hearing) -> None:
    story = prepared(play, hearing) or from_the_scenario(play, hearing)
    narrate(play, hearing, text_of(hearing, story), story.impact)


def call_the_narrator(play: IwxPlay, hearing: Hearing) -> None:
    if not control.staffed(play.table, "narrator"):
        narrate_unattended(play, hearing)
        return
    room.set_deadline(play, hearing)
    show_the_call(play, hearing)


def show_the_call(play: IwxPlay, hearing: Hearing) -> None:
    state, narrators = play.state, control.staffed(play.table, "narrator")
    case, story = _leading(hearing), prepared(play, hearing)
    offered = [buttons.to_narrate(progress_of(play), hearing)]
    if story:
        offered.append(
            Button(label="Post it as prepared", command=f"recount action={hearing.key}", prompt=state.prompt())
        )
    if not control.by_message(play):
        offered.append(buttons.to_move_on(state.moment, bool(state.queue)))
    expected = case.plan.success if case.level in SUCCESSES else case.plan.failure
    call = card(
        None,
        [play.table.who(*narrators, ping=True), f": narrate {hearing.name}, {result_words(hearing)}."],
        GUIDANCE[case.level] if case.level else "Say what was done, and nothing of its effect.",
        fields=[
            ("The team expected", said(expected) if case.level else None),
            ("Prepared", said(text_of(hearing, story)) if story else None),
            ("Its impact", said(story.impact) if story else None),
        ],
        buttons=[*offered, note_on_latest("outcome", hearing.label) if case.level else note_button()],
    )
    until = state.prompt(hearing, "narration")
    play.prompt(notices.CONTROL, call, "call", until=until, key=_call_key(play, hearing), timer=hearing.timer)


def _call_key(play: IwxPlay, hearing: Hearing) -> str:
    return f"narrate.{play.state.turn}.{hearing.key}"
