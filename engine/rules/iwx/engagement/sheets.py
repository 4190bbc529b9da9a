"""The judges' scoresheets, by eye or guided, and head to head in all three ways (rulebook 2.4.3.8 and 2.4.3.8.4)."""

from dataclasses import replace
from typing import Annotated, Any, Literal, TypeAlias, get_args

from engine.core.cards import Remediable
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Access, Hints, Verb
from engine.parts.ballot import BallotPart
from engine.parts.names import squeezed
from engine.rules.iwx import staff
from engine.rules.iwx.engagement import buttons, leavers, panel
from engine.rules.iwx.engagement.hearing import Bonuses, Hearing, sheet_words
from engine.rules.iwx.finding import NOTHING_IN_HAND, InHand, hearing_meant
from engine.rules.iwx.options import DEBATE, DIFFICULTY, PLANNING
from engine.rules.iwx.outcomes import MOST_BY_CRITERIA, MOST_BY_EYE, Scoresheet
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, View, progress_of

SCORERS = Access("the judges", lambda viewer: viewer.holds("judge") or viewer.side is not None)
_BONUS = "Head to head: 0 to 6 on a sheet, and more only by criteria."

BlueBonus = Annotated[int | None, Arg("BLUE's modifier", _BONUS, low=0, high=MOST_BY_CRITERIA)]
RedBonus = Annotated[int | None, Arg("RED's modifier", _BONUS, low=0, high=MOST_BY_CRITERIA)]
MaybeDifficulty = Annotated[int | None, replace(DIFFICULTY, bare=False)]
MaybePlanning = Annotated[int | None, replace(PLANNING, bare=False)]
MaybeDebate = Annotated[int | None, replace(DEBATE, bare=False)]


def _scorer(play: IwxPlay) -> str:
    return play.actor.side or play.me


def _subject(play: IwxPlay, text: str) -> Hearing | Action:
    """A hearing, or for a judge an action that has not opened."""
    for action in play.view.actions if text and play.actor.control else ():
        if squeezed(text) == action.id.lower() and not action.fixed:
            return action
    return hearing_meant(
        play, text, lambda one: one.phase == "scoring" and _scorer(play) in staff.ballot_on(play, one).owed
    )


class _Sheet(Verb):
    who = SCORERS
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.side and view.judges:
            return "Only the judges score."
        if view.viewer.lead and view.viewer.control and view.lead not in view.judges:
            return "In this game the lead is not on the panel. You can announce a consensus instead."
        return None if view.live or (view.viewer.control and view.actions) else NOTHING_IN_HAND

    @classmethod
    def withheld(cls, view: View) -> bool:
        """Rulebook 1.1.2. Players who score by sealed sheet are the judges."""
        return not view.viewer.control and not (view.side and not view.judges)

    def _hand_in(self, play: IwxPlay, sheet: Scoresheet | Bonuses) -> None:
        state, subject, scorer = play.state, _subject(play, self.action), _scorer(play)
        if isinstance(subject, Action):
            if isinstance(sheet, Bonuses):
                raise Refusal("Head-to-head modifiers are given once the pair has opened. Until then, draft a sheet.")
            state.bench(subject).drafts[scorer] = sheet
            play.reply(f"Your draft for {subject.id}: {sheet_words(sheet)}. It counts once you hand it in, in debate.")
            return
        if subject.is_past("scoring"):
            raise Remediable(
                f"Scoring has closed for {subject.name}. The lead can correct a score.",
                [buttons.to_correct(progress_of(play), subject)] if play.actor.chief else [],
            )
        if isinstance(sheet, Bonuses) != (subject.rival is not None):
            how = "score blue=N red=N" if subject.rival else "score difficulty=N planning=N debate=N"
            raise Refusal(f"{subject.name} is {'' if subject.rival else 'not '}head to head. Use: {how}")
        state.bench(subject)
        ballot, words = staff.ballot_on(play, subject), f"Your sheet for {subject.name}: {sheet_words(sheet)}."
        awaited = ballot.owed
        ballot.seal(scorer, sheet, words, "score", {"action": subject.label})
        play.reply(f"{words} You can change it until scoring closes.")
        if subject.phase == "scoring" and subject in state.live:
            panel.show(play, subject, play.actor.side)
            if awaited == [scorer] and not play.actor.lead and not staff.runs_itself(play):
                staff.call_the_lead(
                    play, f"Every sheet for {subject.name} is in.", *buttons.to_announce(progress_of(play), subject)
                )


def _own_sheet(play: IwxPlay, subject: Hearing | Action) -> Scoresheet | None:
    bench = play.state.bench(subject)
    return bench.sheets.get(_scorer(play)) or bench.drafts.get(_scorer(play))


class Score(_Sheet):
    """Hand in your private scoresheet: three scores, or head to head a modifier for each side.

    You can replace it until the target is announced. For an action that has not opened (`action=B1`) it is a draft,
    which later fills in whatever you leave out.
    """

    verb = "score"
    heading = "Scoresheet"
    menu_group = "scores and dice"
    difficulty: Annotated[int | None, DIFFICULTY] = None
    planning: Annotated[int | None, PLANNING] = None
    debate: Annotated[int | None, DEBATE] = None
    blue: BlueBonus = None
    red: RedBonus = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        subject = _subject(play, "".join(given.get("action", ())))
        paired = isinstance(subject, Hearing) and subject.rival
        own = play.state.bench(subject).bonuses.get(_scorer(play)) if paired else _own_sheet(play, subject)
        names = list(SIDES if paired else Scoresheet.model_fields)
        saved = {name: [str(getattr(own, name))] if own else [] for name in names}
        about = subject.key if isinstance(subject, Hearing) else subject.id
        return Hints(values={"action": [about]}, saved=saved, only=names)

    def wants_form(self, play: IwxPlay) -> bool:
        return not self.model_dump(exclude={"action"}, exclude_none=True)

    def apply(self, play: IwxPlay) -> None:
        scores = self.model_dump(include=set(Scoresheet.model_fields), exclude_none=True)
        bonuses, subject = self.model_dump(include={"blue", "red"}, exclude_none=True), _subject(play, self.action)
        if bonuses or (not scores and isinstance(subject, Hearing) and subject.rival):
            own = play.state.bench(subject).bonuses.get(_scorer(play))
            bonuses = {side: getattr(own, side) for side in SIDES if own} | bonuses
            if len(bonuses) < len(SIDES) or scores:
                raise Refusal("Head to head, give just a modifier for each side: score blue=N red=N")
            if max(bonuses.values()) > MOST_BY_EYE and play.options.head_to_head != "criteria":
                raise Refusal(f"A head-to-head modifier is a whole number from 0 to {MOST_BY_EYE}.")
            self._hand_in(play, Bonuses(**bonuses))
            return
        scores = {
            **({"debate": 0} if isinstance(subject, Action) else {}),
            **dict(_own_sheet(play, subject) or ()),
            **scores,
        }
        if lacking := [name for name in Scoresheet.model_fields if name not in scores]:
            raise Refusal(f"The sheet still needs {listed(lacking)}: score difficulty=N planning=N debate=N")
        self._hand_in(play, Scoresheet(**scores))


Leaning: TypeAlias = Literal["inclined", "open", "doubtful", "opposed"]
Change: TypeAlias = Literal["none", "small", "costly", "dangerous"]
Means: TypeAlias = Literal["ample", "adequate", "thin", "poor"]
Contest: TypeAlias = Literal["presenter-clearly", "presenter", "even", "rebuttal", "rebuttal-clearly"]


class Guided(_Sheet):
    """Score by answering eight questions. You are told the scores that they come to."""

    verb = "guided"
    heading = "Guided scoresheet"
    menu_group = "scores and dice"
    leaning: Annotated[Leaning, Arg("How does the audience lean already?")]
    change: Annotated[Change, Arg("How big a change is asked of them?")]
    means: Annotated[Means, Arg("Do the means reach them in time?")]
    audience: Annotated[bool, Arg("Is the audience well defined?")]
    objective: Annotated[bool, Arg("Does it serve the commander's plan?")]
    execution: Annotated[bool, Arg("Is it clear who does what, and when?")]
    products: Annotated[bool, Arg("Do the message and products suit them?")]
    debate: Annotated[Contest, Arg("Who had the better of the debate?")] = "even"

    def apply(self, play: IwxPlay) -> None:
        hurdles = [(Leaning, self.leaning), (Change, self.change), (Means, self.means)]
        sheet = Scoresheet(
            difficulty=1 + sum(get_args(scale).index(answer) for scale, answer in hurdles),
            planning=5 - sum([self.audience, self.objective, self.execution, self.products]),
            debate=get_args(Contest).index(self.debate) - 2,
        )
        self._hand_in(play, sheet)


Better: TypeAlias = Literal["even", "blue", "red"]
Either: TypeAlias = Literal["neither", "blue", "red", "both"]


def _bonuses(awards: list[tuple[str, str, int]]) -> Bonuses:
    """From (to whom, for what, how much)."""
    won = [(side, why, value) for to, why, value in awards for side in SIDES if value and to in (side, "both")]
    totals = {side: sum(value for to, _, value in won if to == side) for side in SIDES}
    return Bonuses(blue=totals["blue"], red=totals["red"], why=[f"{to.upper()} +{n}: {why}" for to, why, n in won])


class _Comparing(_Sheet):
    @classmethod
    def closed(cls, view: View) -> str | None:
        paired = any(hearing.rival for hearing in view.live)
        return super().closed(view) or (None if paired else "That sheet is for actions that are head to head.")

    def wants_form(self, play: IwxPlay) -> bool:
        return self.model_fields_set <= {"action"}


class Criteria(_Comparing):
    """Head to head: award bonuses by the rulebook's criteria (Table 5). Give any other with `modifier`."""

    verb = "criteria"
    heading = "Bonuses by criteria"
    menu_group = "scores and dice"
    presentation: Annotated[Better, Arg("The better presentation: +1")] = "even"
    blue_points: Annotated[int, Arg("Points that BLUE won: +1 each", low=0, high=3)] = 0
    red_points: Annotated[int, Arg("Points that RED won: +1 each", low=0, high=3)] = 0
    planning: Annotated[Better, Arg("The better planning: +2")] = "even"
    easier: Annotated[Better, Arg("The easier action")] = "even"
    by: Annotated[int, Arg("Easier by", "1 or 2 gives +2, and more gives +4.", low=1, high=9)] = 1
    synergy: Annotated[Either, Arg("Synergy with its other actions: +1")] = "neither"
    builds: Annotated[Either, Arg("Builds on an earlier success: +1")] = "neither"

    def apply(self, play: IwxPlay) -> None:
        table_5: list[tuple[str, str, int]] = [
            (self.presentation, "the better presentation", 1),
            ("blue", "points won in debate", self.blue_points),
            ("red", "points won in debate", self.red_points),
            (self.planning, "the better planning", 2),
            (self.easier, "the easier action", 2 if self.by <= 2 else 4),
            (self.synergy, "synergy with its other actions", 1),
            (self.builds, "building on a success", 1),
        ]
        self._hand_in(play, _bonuses(table_5))


class Compare(_Comparing):
    """Head to head: say which action is the better in each of six ways. Each is worth +1."""

    verb = "compare"
    heading = "Compare the two"
    menu_group = "scores and dice"
    leaning: Annotated[Better, Arg("The audience's leaning")] = "even"
    change: Annotated[Better, Arg("The smaller change asked")] = "even"
    means: Annotated[Better, Arg("The more effective means")] = "even"
    planning: Annotated[Better, Arg("The planning")] = "even"
    debate: Annotated[Better, Arg("The debate")] = "even"
    overall: Annotated[Better, Arg("The better action overall")] = "even"

    def apply(self, play: IwxPlay) -> None:
        ways = [spec for spec in self.specs(play) if spec.name != "action"]
        self._hand_in(play, _bonuses([(getattr(self, way.attribute), way.label.lower(), 1) for way in ways]))


class Sheets(BallotPart):
    def boxes(self, play: IwxPlay) -> list[dict[str, Any]]:
        return [box for bench in play.state.benches.values() for box in (bench.sheets, bench.drafts, bench.bonuses)]

    def left(self, play: IwxPlay, person: str) -> None:
        """A sheet that has set a target stays on the bench. `carry_on` sees to the others."""

    def carry_on(self, play: IwxPlay) -> None:
        leavers.set_sheets_aside(play)
