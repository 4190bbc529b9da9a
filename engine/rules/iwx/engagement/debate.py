"""A hearing's course: presentation, the timed debate, then on to the judges (rulebook 2.4.3.3 to 2.4.3.5)."""

from engine.core import notices
from engine.core.cards import Button, Text, card, numbered, said
from engine.core.durations import spoken
from engine.rules.iwx import judging
from engine.rules.iwx.action_cards import plan_fields
from engine.rules.iwx.finding import action_of
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import MOST_ARGUMENTS, ORDER, PHASES, WARNINGS, Floor, HearingPhase, Phase
from engine.rules.iwx.state import ArgumentKind, Bench, Hearing
from engine.rules.iwx.view import IwxPlay

KIND_WORDS: dict[ArgumentKind, str] = {"rebuttal": "rebuttal", "counter": "counterargument"}


def kind_in(phase: Phase) -> ArgumentKind:
    return "rebuttal" if phase.opposing else "counter"


def floor_holders(hearing: Hearing, teams: dict[Side, list[str]]) -> list[str]:
    """Who may speak, or end the phase, now."""
    match hearing.timed and hearing.timed.floor:
        case Floor.PRESENTER:
            return [hearing.presenter]
        case Floor.PRESENTING_TEAM:
            return teams[hearing.side]
        case Floor.SPOKESPERSON if hearing.spokesperson:
            return [hearing.spokesperson]
        case Floor.SPOKESPERSON | Floor.OPPONENTS:
            return teams[hearing.opponents]
        case _:
            return []


def floor_buttons(hearing: Hearing, phase: Phase, step_prompt: str) -> list[Button]:
    """The argue button outlives its phase, so that text sent late can be kept."""
    whole, word = f"{step_prompt}.{hearing.key}", KIND_WORDS[kind_in(phase)]
    now = f"{whole}.{phase.name}"
    done = Button(label="We are ready" if phase.preparing else "I have finished", command="done", prompt=now)
    if phase.name == "present":
        return [done.model_copy(update={"style": "primary"})]
    argue = Button(
        label=f"{'Draft' if phase.preparing else 'Make'} a {word}", command="argue", prompt=whole, style="primary"
    )
    return (
        [argue, done] if phase.preparing else [argue, Button(label="Post our drafts", command="post", prompt=now), done]
    )


def open_next(play: IwxPlay) -> None:
    """Open the next action in the queue. One that was moved later goes on from the phase that it had reached."""
    state = play.state
    action = state.actions[state.queue.pop(0)]
    if state.roll_off:
        state.roll_off.open = False
    hearing = state.hearings.get(action.hearing or "")
    if hearing is None:
        reasons = [action.plan.reasons[number - 1] for number in action.picked] or action.plan.reasons[:MOST_ARGUMENTS]
        hearing = Hearing(
            side=action.side,
            number=sum(heard.side == action.side for heard in state.hearings.values()) + 1,
            presenter=action.presenter,
            plan=action.plan.model_copy(update={"reasons": reasons}),
            adjustment=action.adjustment,
        )
        action.hearing = hearing.key
        state.hearings[hearing.key], state.benches[hearing.key] = hearing, Bench(margin=play.options.margin)
        link = card(None, f"{action.id} is presented as {hearing.label}.")
        play.record(notices.side(action.side), link, "action-opened", {"id": action.id, "action": hearing.label})
    state.in_hand = hearing.key
    presentation = card(
        [f"{hearing.label}: ", said(hearing.plan.title)],
        fields=[("Presenter", play.table.who(hearing.presenter)), *plan_fields(hearing.plan, hearing.adjustment)],
        attachments=hearing.plan.mock_ups,
        tone=hearing.side,
    )
    data = {"action": hearing.label, "side": hearing.side, "presenter": play.table.name_of(hearing.presenter)}
    play.tell(notices.EVERYONE, presentation, "presentation", {**data, "title": hearing.plan.title})
    enter(play, hearing, hearing.phase)


def enter(play: IwxPlay, hearing: Hearing, name: HearingPhase, seconds: int | None = None) -> None:
    hearing.phase = name
    play.stop_timer(hearing.timer)
    if name == "scoring":
        judging.open_scoring(play, hearing)
    elif name == "roll":
        judging.call_for_roll(play, hearing)
    elif phase := PHASES.get(name):
        seconds = seconds or phase.minutes * 60
        play.start_timer(hearing.timer, seconds, phase=name, warnings=WARNINGS, live=True, depth=1)
        _announce(play, hearing, phase, seconds)


def _announce(play: IwxPlay, hearing: Hearing, phase: Phase, seconds: int) -> None:
    side = hearing.opponents if phase.opposing else hearing.side
    holders = play.table.who(*floor_holders(hearing, play.view.teams), ping=True)
    task: Text = {
        "present": ", the floor is yours. Present your action.",
        "prepare-rebuttal": [": agree on up to three reasons why it will fail, in ", play.table.where(side), "."],
        "rebut": ": one of you gives up to three rebuttals. Whoever speaks first is the spokesperson.",
        "prepare-counter": [": agree on up to three answers, in ", play.table.where(side), "."],
        "counter": ", give up to three counterarguments. Raise no new points.",
    }[phase.name]
    content = card(
        f"{hearing.label}: {phase.words}, {spoken(seconds)}",
        footer=[holders, task],
        buttons=floor_buttons(hearing, phase, play.state.prompt()),
        tone=side,
    )
    data = {"phase": phase.name, "seconds": seconds, "action": hearing.label}
    play.tell(
        notices.EVERYONE, content, "clock", data, until=play.state.prompt(hearing, phase.name), timer=hearing.timer
    )
    if phase.preparing:
        show_drafts(play, hearing, phase)


def drafts_of(play: IwxPlay, hearing: Hearing, kind: ArgumentKind) -> list[str]:
    return play.state.drafts.setdefault(hearing.key, {}).setdefault(hearing.side_of(kind), [])


def show_drafts(play: IwxPlay, hearing: Hearing, phase: Phase) -> None:
    """The team's worksheet, in its own room: what it must answer, and its drafts so far."""
    kind = kind_in(phase)
    side = hearing.side_of(kind)
    theirs = ("Their reasons", hearing.plan.reasons) if phase.opposing else ("Their rebuttals", hearing.rebuttals)
    sheet = card(
        [f"Your {KIND_WORDS[kind]}s for {hearing.label}: ", said(hearing.plan.title)],
        fields=[(theirs[0], numbered(theirs[1])), ("Your drafts", numbered(drafts_of(play, hearing, kind)))],
        footer=[
            "Only your team sees these. If none is posted in ",
            play.table.where("engagement"),
            ", the first three go in.",
        ],
        buttons=floor_buttons(hearing, phase, play.state.prompt()),
        tone=side,
    )
    key, until = f"drafts.{play.state.turn}.{hearing.key}", play.state.prompt(hearing, phase.name)
    play.post(notices.side(side), sheet, "drafts", key=key, until=until, timer=hearing.timer)


def publish(play: IwxPlay, hearing: Hearing, kind: ArgumentKind, texts: list[str], by: Text) -> None:
    """Add arguments to the debate, for everyone to read."""
    arguments, side = hearing.arguments(kind), hearing.side_of(kind)
    for text in texts:
        arguments.append(text)
        heading = [f"{side.upper()}'s {KIND_WORDS[kind]} {len(arguments)}, ", by]
        data = {"action": hearing.label, "kind": kind, "text": text}
        play.tell(notices.EVERYONE, card(heading, said(text), tone=side), "argument", data)


def end_phase(play: IwxPlay, hearing: Hearing) -> None:
    """Go on to the next phase. A team that posted nothing has its first three drafts posted for it."""
    phase = PHASES[hearing.phase]
    kind = kind_in(phase)
    if phase.name in ("rebut", "counter") and not hearing.arguments(kind):
        drafts = drafts_of(play, hearing, kind)
        publish(play, hearing, kind, drafts[:MOST_ARGUMENTS], "from the team's drafts")
        del drafts[:MOST_ARGUMENTS]
    enter(play, hearing, ORDER[ORDER.index(hearing.phase) + 1])


def warn(play: IwxPlay, hearing: Hearing, seconds_left: int) -> None:
    words = f"{spoken(seconds_left)} left: {PHASES[hearing.phase].words}, {hearing.label}."
    data = {"phase": hearing.phase, "seconds_left": seconds_left}
    play.post(notices.EVERYONE, card(None, words, tone="warning"), "warning", data)


def pass_over(play: IwxPlay, hearing: Hearing) -> None:
    """An action that is never rolled goes back to its team, as if deferred."""
    enter(play, hearing, "skipped")
    action_of(play, hearing).standing = "deferred"
    words = (
        f"Control has passed over {hearing.label}, with no roll. {hearing.side.upper()} may bring it back next turn."
    )
    play.tell(notices.EVERYONE, card(None, words, tone="warning"), "skipped", {"action": hearing.label})
