"""Scores, the target number and the roll (rulebook 2.4.3.8 and 2.4.3.9)."""

from dataclasses import replace
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Text, bold, card, numbered, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import CHIEF, PLAYERS_OR_CHIEF, Access, Hints, Verb
from engine.rules.iwx import outcomes
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.finding import InHand, hearing_in_hand, hearing_named, needs_a_hearing
from engine.rules.iwx.options import DEBATE, DIFFICULTY, MARGIN, MODIFIER, PLANNING
from engine.rules.iwx.outcomes import HIGHEST_TARGET, SUCCESSES, Margin, Scoresheet
from engine.rules.iwx.running_order import open_button
from engine.rules.iwx.state import Bench, Hearing
from engine.rules.iwx.view import IwxPlay, View, panel_of, staffed

JUDGES = Access("the judges", lambda viewer: viewer.holds("judge"))

MaybeDifficulty = Annotated[int | None, replace(DIFFICULTY, bare=False)]
MaybePlanning = Annotated[int | None, replace(PLANNING, bare=False)]
MaybeDebate = Annotated[int | None, replace(DEBATE, bare=False)]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def sheet_words(sheet: Scoresheet) -> str:
    return f"difficulty {sheet.difficulty}, planning {sheet.planning}, debate {signed(sheet.debate)}"


def scoring_buttons(hearing: Hearing, step_prompt: str) -> list[Button]:
    prompt = f"{step_prompt}.{hearing.key}.scoring"
    return [
        Button(label=f"Score {hearing.label}", command="score", prompt=prompt, style="primary"),
        Button(label="Announce the target", command="announce", prompt=prompt, style="good"),
        Button(label="Announce with a modifier", command="announce", prompt=prompt, form=True),
    ]


def roll_button(hearing: Hearing, step_prompt: str, label: str = "Roll the dice") -> Button:
    return Button(label=label, command="roll", prompt=f"{step_prompt}.{hearing.key}.roll", style="primary")


def narrate_button(hearing: Hearing, step_prompt: str) -> Button:
    return Button(
        label=f"Narrate {hearing.label}", command=f"narrate action={hearing.key}", prompt=step_prompt, style="good"
    )


def _yet_to_score(play: IwxPlay, hearing: Hearing) -> list[str]:
    return [judge for judge in panel_of(play) if judge not in play.state.benches[hearing.key].sheets]


def open_scoring(play: IwxPlay, hearing: Hearing) -> None:
    play.post(
        notices.EVERYONE, card(None, f"The debate on {hearing.label} is over. The judges are scoring it."), "scoring"
    )
    _show_scoring(play, hearing)


def _show_scoring(play: IwxPlay, hearing: Hearing) -> None:
    missing, state = _yet_to_score(play, hearing), play.state
    content = card(
        [f"Score {hearing.label}: ", said(hearing.plan.title)],
        fields=[
            ("Reasons", numbered(hearing.plan.reasons)),
            ("Rebuttals", numbered(hearing.rebuttals)),
            ("Counterarguments", numbered(hearing.counters)),
        ],
        footer=["Waiting for ", play.table.who(*missing, ping=True), "."] if missing else "Every sheet is in.",
        buttons=scoring_buttons(hearing, state.prompt()),
        tone="control",
    )
    key = f"scoring.{state.turn}.{hearing.key}"
    play.post(notices.CONTROL, content, "scoring", key=key, until=state.prompt(hearing, "scoring"))


def set_target(play: IwxPlay, hearing: Hearing, heading: str) -> None:
    """Work out the target from the bench, and post it. The workings and the margin stay in control."""
    bench = play.state.benches[hearing.key]
    sheets = [bench.consensus] if bench.consensus else list(bench.sheets.values())
    target = hearing.target = outcomes.target_number(sheets)
    absent = [] if bench.consensus else _yet_to_score(play, hearing)
    workings = card(
        f"{hearing.label}: the panel's workings",
        *([play.table.who(judge), f": {sheet_words(sheet)}"] for judge, sheet in bench.sheets.items()),
        ["Announced without a sheet from ", play.table.who(*absent), "."] if absent else None,
        f"{'Consensus' if bench.consensus else 'Median'}: {sheet_words(outcomes.panel_sheet(sheets))}. "
        f"With the correction of {outcomes.CORRECTION}, the target is {target}. Margin: {bench.margin}.",
        tone="control",
    )
    data = {
        "action": hearing.label,
        "sheets": {play.table.name_of(judge): sheet.model_dump() for judge, sheet in bench.sheets.items()},
        "consensus": bench.consensus.model_dump() if bench.consensus else None,
        "margin": bench.margin,
    }
    play.tell(notices.CONTROL, workings, "scores", data)
    odds = outcomes.chance(target, hearing.modifier)
    modifier = f", with a modifier of {signed(hearing.modifier)}," if hearing.modifier else ""
    places = 1 if 0 < min(odds, 1 - odds) < 0.01 else 0
    words = f"Three dice{modifier} must reach {target}. The chance is {odds:.{places}%}."
    posted = card(
        f"{hearing.label}: {heading} {target}",
        words if target <= HIGHEST_TARGET else f"That is over {HIGHEST_TARGET}, so there is no roll.",
        tone=hearing.side,
    )
    play.tell(
        notices.EVERYONE, posted, "target", {"target": target, "modifier": hearing.modifier, "action": hearing.label}
    )


def call_for_roll(play: IwxPlay, hearing: Hearing) -> None:
    hearing.phase, state = "roll", play.state
    if (hearing.target or 0) > HIGHEST_TARGET:
        settle(play, hearing, [])
        return
    call = card(
        None,
        [play.table.who(hearing.presenter, ping=True), f", roll for {hearing.label}."],
        buttons=[roll_button(hearing, state.prompt())],
    )
    play.post(notices.EVERYONE, call, "call", until=state.prompt(hearing, "roll"))


def settle(play: IwxPlay, hearing: Hearing, dice: list[int], *notes: Text) -> None:
    """Read the dice against the target, post the result and call the narrator."""
    state, options, target = play.state, play.options, hearing.target or 0
    margin = state.benches[hearing.key].margin
    outcome = outcomes.outcome_of(target, dice, hearing.modifier, margin, options.critical, options.astounding)
    hearing.outcome, hearing.phase = outcome, "narration"
    sums: Text = f"A target of {target} cannot be reached."
    if outcome.degree is not None:
        modifier = f" {signed(hearing.modifier)[0]} {abs(hearing.modifier)} (modifier)" if hearing.modifier else ""
        gap = f"{abs(outcome.degree)} {'over' if outcome.degree > 0 else 'short'}" if outcome.degree else "exactly"
        sums = [f"{' + '.join(map(str, dice))}{modifier} = ", bold(str(outcome.total)), f" against {target}: {gap}."]
    tone = "good" if outcome.level in SUCCESSES else "bad"
    result = card(f"{hearing.label}: {STATE_WORDS[outcome.level]}", sums, *notes, tone=tone)
    play.tell(notices.EVERYONE, result, "outcome", {**outcome.model_dump(), "target": target, "action": hearing.label})
    if hearing is state.hearing:
        expected = hearing.plan.success if outcome.level in SUCCESSES else hearing.plan.failure
        call = card(
            None,
            [
                play.table.who(*staffed(play.table, "narrator"), ping=True),
                f": narrate {hearing.label}, {STATE_WORDS[outcome.level]}.",
            ],
            fields=[("The team expected", said(expected))],
            buttons=[narrate_button(hearing, state.prompt()), open_button(state.moment, bool(state.queue))],
        )
        play.post(notices.CONTROL, call, "call", until=state.moment)


class Score(Verb):
    """Hand in your private scoresheet. You can replace it until the target is announced."""

    verb = "score"
    heading = "Scoresheet"
    who = JUDGES
    difficulty: Annotated[int, DIFFICULTY]
    planning: Annotated[int, PLANNING]
    debate: Annotated[int, DEBATE]
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.viewer.lead and view.lead not in view.judges:
            return "In this game the lead is not on the panel. You can announce a consensus instead."
        return needs_a_hearing(view)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        own = play.state.benches[hearing_named(play, "").key].sheets.get(play.me)
        return Hints(values={name: [str(score)] for name, score in own or ()})

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_named(play, self.action)
        if hearing.is_past("scoring"):
            raise Refusal(f"Scoring has closed for {hearing.label}. The lead can change a score with: correct")
        sheets, awaited = play.state.benches[hearing.key].sheets, _yet_to_score(play, hearing)
        sheets[play.me] = Scoresheet(difficulty=self.difficulty, planning=self.planning, debate=self.debate)
        words = f"Your sheet for {hearing.label}: {sheet_words(sheets[play.me])}."
        play.record(notices.person(play.me), card(None, words), "score", {"action": hearing.label})
        play.reply(f"{words} You can change it until the target is announced.")
        if hearing.phase == "scoring" and hearing is play.state.hearing:
            _show_scoring(play, hearing)
            if awaited == [play.me] and not play.actor.lead:
                ready = [play.table.who(play.table.lead.id, ping=True), f": every sheet for {hearing.label} is in."]
                buttons = scoring_buttons(hearing, play.state.prompt())[1:]
                play.post(notices.CONTROL, card(None, ready, buttons=buttons), "ready", until=play.state.moment)


class Announce(Verb):
    """Close the scoring and post the target number: from the sheets that are in, or from a consensus that you give."""

    verb = "announce"
    heading = "Announce the target"
    who = CHIEF
    modifier: Annotated[int, MODIFIER] = 0
    margin: Annotated[Margin | None, MARGIN] = None
    difficulty: MaybeDifficulty = None
    planning: MaybePlanning = None
    debate: MaybeDebate = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        if hearing and hearing.timed:
            return f"The debate on {hearing.label} is still running. Use next to end a phase early."
        if hearing and hearing.phase != "scoring":
            return f"The target for {hearing.label} is announced already. To change it, use: correct"
        return needs_a_hearing(view)

    def caution(self, play: IwxPlay) -> str | None:
        hearing = hearing_in_hand(play, self.action)
        missing = listed(play.table.name_of(judge) for judge in _yet_to_score(play, hearing))
        some_in = bool(play.state.benches[hearing.key].sheets)
        return (
            f"This announces without a sheet from {missing}."
            if missing and some_in and self.difficulty is None
            else None
        )

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_in_hand(play, self.action)
        bench = play.state.benches[hearing.key]
        bench.consensus = self._consensus(bench)
        bench.margin, hearing.modifier = self.margin or bench.margin, self.modifier
        set_target(play, hearing, "target")
        call_for_roll(play, hearing)

    def _consensus(self, bench: Bench) -> Scoresheet | None:
        agreed = self.model_dump(include=set(Scoresheet.model_fields), exclude_none=True)
        if len(agreed) == len(Scoresheet.model_fields):
            return Scoresheet(**agreed)
        if agreed:
            raise Refusal("A consensus needs all three scores: difficulty, planning and debate.")
        if not bench.sheets:
            raise Refusal(
                "No scoresheet is in. Score it first, or announce a consensus: difficulty=N planning=N debate=N"
            )
        return None


class Roll(Verb):
    """Roll the three dice for your action. The lead can roll for a presenter, or enter dice thrown on a real table."""

    verb = "roll"
    who = PLAYERS_OR_CHIEF
    dice: Annotated[list[int], Arg("Dice thrown on the table", "For the lead, such as: 4 4 2", low=1, high=6)] = []
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        if hearing is None:
            return needs_a_hearing(view)
        if hearing.phase != "roll":
            return (
                f"{hearing.label} has its result already."
                if hearing.settled
                else f"{hearing.label} has no target number yet. Wait for the judges."
            )
        if not view.viewer.chief and view.viewer.person != hearing.presenter:
            presenter = view.names[hearing.presenter]
            return f"Only {presenter}, who presents {hearing.label}, can roll. The lead can roll for them."
        return None

    def caution(self, play: IwxPlay) -> str | None:
        presenter = hearing_in_hand(play, self.action).presenter
        return None if presenter == play.me else f"This rolls in place of {play.table.name_of(presenter)}."

    def apply(self, play: IwxPlay) -> None:
        hearing = hearing_in_hand(play, self.action)
        if self.dice and not play.actor.chief:
            raise Refusal("Only the lead can enter dice thrown on a table. Just use: roll")
        dice = play.roll(3, 6, hearing.label, entered=self.dice)
        how = " entered these dice from the table for " if self.dice else " rolled for "
        for_another = [play.table.who(play.me), how, play.table.who(hearing.presenter), "."]
        settle(play, hearing, dice, None if play.me == hearing.presenter else for_another)
