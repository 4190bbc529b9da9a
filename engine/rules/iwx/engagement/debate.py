"""A hearing's course: presentation, the timed debate, then on to the judges (rulebook 2.4.3.3 to 2.4.3.6)."""

from engine.core import live_cards, notices
from engine.core.cards import Button, Text, card, line, numbered, said
from engine.parts import floor
from engine.rules.iwx.engagement import buttons, panel, results, room
from engine.rules.iwx.engagement.hearing import Argument, Case, Hearing
from engine.rules.iwx.planning.action_cards import history_words, plan_fields
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.sequence import KIND_WORDS, MOST_ARGUMENTS, ORDERS, ArgumentKind, HearingPhase, Phase
from engine.rules.iwx.view import IwxPlay, progress_of

PLAYER_KNOWLEDGE = "This action is secret. {side} may argue against it, but may not act on what it hears here."


def present(play: IwxPlay, hearing: Hearing, case: Case) -> None:
    """Post an action as it was approved, with its first three reasons unless the presenter picked others."""
    action = play.state.action_of(case)
    reasons = [action.plan.reasons[number - 1] for number in action.picked] or action.plan.reasons[:MOST_ARGUMENTS]
    case.plan, case.adjustment = action.plan.model_copy(update={"reasons": reasons}, deep=True), action.adjustment
    case.secret, case.ongoing, case.earlier = action.secret, action.ongoing, action.level
    case.credited = case.presenter
    rival = next((other.label for other in hearing.cases if other is not case), None)
    presentation = card(
        [f"{case.label}: ", said(case.plan.title)],
        f"Head to head with {rival}: they cannot both succeed." if rival else None,
        history_words(case.ongoing, case.earlier),
        PLAYER_KNOWLEDGE.format(side=case.opponents.upper()) if case.secret else None,
        fields=[("Presenter", play.table.who(case.presenter)), *plan_fields(case.plan, case.adjustment)],
        attachments=case.plan.mock_ups,
        tone=case.side,
    )
    data = case.model_dump(mode="json", include={"side", "plan", "adjustment", "secret", "ongoing"})
    data |= {"action": case.label, "presenter": play.table.name_of(case.presenter), "title": case.plan.title}
    room.tell(play, hearing, presentation, "presentation", {**data, "rival": rival})


def enter(play: IwxPlay, hearing: Hearing, name: HearingPhase, seconds: int | None = None) -> None:
    room.set_phase(play, hearing, name)
    if name == "scoring":
        panel.open_scoring(play, hearing)
    elif name == "roll":
        results.call_for_roll(play, hearing)
    elif name == "present-second" and hearing.rival:
        present(play, hearing, hearing.rival)
    floor.open_phase(play, hearing, seconds, warnings=play.options.warnings, soft=play.options.soft_limit)
    if hearing.timed and hearing.timed.preparing:
        show_drafts(play, hearing, hearing.timed)


def drafts_of(play: IwxPlay, hearing: Hearing, side: Side) -> list[Argument]:
    return play.state.drafts.setdefault(hearing.key, {}).setdefault(side, [])


def show_drafts(play: IwxPlay, hearing: Hearing, phase: Phase) -> None:
    """The team's worksheet, in its own room: what it must answer, and its drafts so far."""
    side, fields = hearing.side_in(phase), list[tuple[str, Text]]()
    for kind in phase.kinds:
        if case := hearing.case_for(side, kind):
            points = case.plan.reasons if kind == "rebuttal" else [made.words for made in case.rebuttals]
            fields.append(("Their reasons" if kind == "rebuttal" else "Their rebuttals", numbered(points)))
    drafts = [
        (f"({KIND_WORDS[draft.kind]}) " if hearing.rival else "") + draft.words
        for draft in drafts_of(play, hearing, side)
    ]
    what = " and ".join(f"{KIND_WORDS[kind]}s" for kind in phase.kinds)
    # A whole team looks for rebuttals. An answer is the presenter's to give, and the team may help.
    team = play.table.team(side)
    called = team if "rebuttal" in phase.kinds else [(hearing.case_of(side) or hearing).presenter]
    sheet = card(
        [f"Your {what} for {hearing.name}", None if hearing.rival else [": ", said(hearing.plan.title)]],
        fields=[*fields, ("Your drafts", numbered(drafts))],
        footer=[
            [play.table.who(*called, ping=True), f": {phase.task}. "] if not drafts else None,
            "If none is posted, your first three drafts go in.",
        ],
        buttons=buttons.for_the_floor(progress_of(play), hearing, phase),
        tone=side,
    )
    key, until = f"drafts.{play.state.turn}.{hearing.key}.{phase.name}", play.state.prompt(hearing, phase.name)
    play.prompt(notices.side(side), sheet, "drafts", key=key, until=until, timer=hearing.timer, whose=team)


def argument_key(play: IwxPlay, case: Case, kind: ArgumentKind, number: int) -> str:
    return f"{kind}.{play.state.turn}.{case.key}.{number}"


def publish(play: IwxPlay, hearing: Hearing, side: Side, argument: Argument, by: Text) -> None:
    """Add an argument to the debate, for everyone to read."""
    made, case = hearing.arguments(side, argument.kind), hearing.case_for(side, argument.kind) or hearing
    made.append(argument.model_copy())
    content = card(
        [f"{side.upper()}'s {KIND_WORDS[argument.kind]} {len(made)}, ", by],
        said(argument.text),
        fields=[("Verified battle drill", said(argument.drill))],
        tone=side,
    )
    data = {**argument.model_dump(exclude={"struck"}), "author": play.table.name_of(argument.author)}
    data |= {"action": case.label, "side": side, "number": len(made)}
    room.tell(play, hearing, content, "argument", data, key=argument_key(play, case, argument.kind, len(made)))
    if len(made) == MOST_ARGUMENTS and not hearing.rival and hearing.timed and argument.kind in hearing.timed.kinds:
        spent = [verb + hearing.aim for verb in ("argue", "post", "pick-drafts")]
        live_cards.answered(play, notices.EVERYONE, spent, line(f"{side.upper()} has made all three."))


def admissible(made: list[Argument], drafts: list[Argument]) -> list[Argument]:
    """The first drafts for which there is room. Only one rebuttal may cite a battle drill (rulebook 2.4.3.4)."""
    chosen: list[Argument] = []
    for draft in drafts:
        before = [*made, *chosen]
        second_drill = draft.kind == "rebuttal" and draft.drill and any(other.drill for other in before)
        if len(before) < MOST_ARGUMENTS and not second_drill and draft.text not in [other.text for other in before]:
            chosen.append(draft)
    return chosen


def _credit_whoever_took_over(play: IwxPlay, hearing: Hearing) -> None:
    for case in hearing.cases:
        if case.credited not in ("", case.presenter):
            was, now = play.table.name_of(case.credited), play.table.name_of(case.presenter)
            entry = card(None, [said(now), f" took over {case.label} from ", said(was), "."])
            play.record(notices.EVERYONE, entry, "took-over", {"action": case.label, "presenter": now, "from": was})
            case.credited = case.presenter


def end_phase(play: IwxPlay, hearing: Hearing) -> None:
    """Go on to the next phase. A team that posted nothing has its first three drafts posted for it."""
    phase, order = hearing.timed, ORDERS[hearing.course]
    if phase and not phase.preparing:
        drafts = drafts_of(play, hearing, side := hearing.side_in(phase))
        for kind in phase.kinds:
            if not hearing.arguments(side, kind):
                for draft in admissible([], [draft for draft in drafts if draft.kind == kind]):
                    publish(play, hearing, side, draft, "from the team's drafts")
        if hearing.rival:
            drafts[:] = [draft for draft in drafts if draft.kind not in phase.kinds]
    _credit_whoever_took_over(play, hearing)
    following = order[order.index(hearing.phase) + 1]
    if following == "scoring":
        room.record_time(play, f"The debate on {hearing.name}", hearing.planned, hearing.opened, hearing.label)
    enter(play, hearing, following)


def pass_over(play: IwxPlay, hearing: Hearing) -> None:
    """An action that is never rolled goes back to its team, as if deferred."""
    room.set_phase(play, hearing, "skipped")
    for case in hearing.cases:
        play.state.action_of(case).standing = "deferred"
    teams = "Each side" if hearing.rival else hearing.side.upper()
    words = f"Control has passed over {hearing.name}, with no roll. {teams} may bring it back next turn."
    room.tell(play, hearing, card(None, words, tone="warning"), "skipped")


class Hearings(floor.FloorPart):
    def debates(self, play: IwxPlay) -> list[Hearing]:
        return list(play.state.hearings.values())

    def prompt(self, play: IwxPlay, debate: Hearing) -> str:
        return play.state.prompt(debate, debate.phase)

    def buttons(self, play: IwxPlay, debate: Hearing) -> list[Button]:
        return buttons.for_the_floor(progress_of(play), debate, debate.timed) if debate.timed else []

    def cue(self, play: IwxPlay, debate: Hearing, phase: Phase) -> tuple[Text, list[Button]]:
        """A team that prepares is called in its own room, by its worksheet."""
        if not phase.preparing:
            return super().cue(play, debate, phase)
        return [f"{debate.side_in(phase).upper()} confers in ", play.table.where(debate.side_in(phase)), "."], []

    def called(self, play: IwxPlay, debate: Hearing) -> list[str]:
        """Of a team that has no spokesperson yet, those who have drafted something."""
        holders = floor.holders(play, debate)
        authors = {draft.author for drafts in play.state.drafts.get(debate.key, {}).values() for draft in drafts}
        return [person for person in holders if person in authors] or holders

    def card_of(self, play: IwxPlay, debate: Hearing) -> str:
        return room.debate_card(play, debate)

    def end_phase(self, play: IwxPlay, debate: Hearing) -> None:
        end_phase(play, debate)
