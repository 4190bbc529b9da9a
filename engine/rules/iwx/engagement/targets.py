"""From the sheets to the target number, or head to head to each side's modifier (rulebook 2.4.3.8.1 to 2.4.3.8.4)."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import CHIEF, Hints, Verb
from engine.rules.iwx import outcomes, staff
from engine.rules.iwx.engagement import buttons, margins, modifiers, rerolls, results, room, sealed
from engine.rules.iwx.engagement.hearing import Bench, Bonuses, Hearing, Modifier, sheet_words
from engine.rules.iwx.engagement.margins import MaybeMargin
from engine.rules.iwx.engagement.sheets import (
    BlueBonus,
    MaybeDebate,
    MaybeDifficulty,
    MaybePlanning,
    RedBonus,
)
from engine.rules.iwx.finding import InHand, needs_a_hearing, open_hearing
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import HIGHEST_TARGET, Scoresheet, panel_median, signed
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, View, progress_of

JUDGES_MODIFIER = "from the judges"


def close_scoring(play: IwxPlay, hearing: Hearing, extra: Modifier | None = None) -> None:
    state = play.state
    for case in hearing.cases:
        case.modifiers = [*modifiers.applying(play, state.action_of(case)), *filter(None, [extra])]
    state.bench(hearing).reopened = False
    by_side = set(staff.ballot_on(play, hearing).answers) == set(SIDES)
    set_aside = sealed.settle(play, hearing) if by_side else []
    work_out(play, hearing, "modifiers" if hearing.rival else "target", set_aside)
    room.set_phase(play, hearing, "roll")
    results.call_for_roll(play, hearing)


def _counted(bench: Bench) -> list[Scoresheet]:
    return [bench.consensus] if bench.consensus else list(bench.sheets.values())


def panel_bonuses(bench: Bench) -> Bonuses:
    """The median for each side, and the reasons that most of the panel gave."""
    sheets = [bench.agreed_bonuses] if bench.agreed_bonuses else list(bench.bonuses.values())
    given = Counter(why for sheet in sheets for why in sheet.why)
    return Bonuses(
        blue=panel_median(sheet.blue for sheet in sheets),
        red=panel_median(sheet.red for sheet in sheets),
        why=sorted(why for why, judges in given.items() if 2 * judges >= len(sheets)),
    )


def work_out(play: IwxPlay, hearing: Hearing, heading: str, set_aside: Sequence[str] = ()) -> None:
    """Read the bench and post what it comes to. The workings and the margin stay in control."""
    bench, options = play.state.bench(hearing), play.options
    if hearing.is_past("scoring"):  # a correction edits the card, and an edit alerts nobody
        play.prompt(
            notices.EVERYONE,
            card(None, f"The score of {hearing.name} is corrected, on its card."),
            "corrected",
            until=play.state.prompt(),
        )
    if hearing.rival:
        bonuses = panel_bonuses(bench)
        for case in hearing.cases:
            others = [modifier for modifier in case.modifiers if modifier.reason != JUDGES_MODIFIER]
            case.modifiers = [Modifier(value=getattr(bonuses, case.side), reason=JUDGES_MODIFIER), *others]
        _show_workings(play, hearing, f"{sheet_words(bonuses)}.", set_aside)
        _post_modifiers(play, hearing, heading, bonuses.why if options.components else [])
        return
    median = outcomes.panel_sheet(_counted(bench))
    hearing.target = outcomes.target_number(_counted(bench), options.correction, options.median)
    by_totals = (
        " By the median of the judges' totals, and" if options.median == "totals" and not bench.consensus else ""
    )
    sums = f"{by_totals} {'with' if by_totals else 'With'} the correction of {options.correction}"
    _show_workings(play, hearing, f"{sheet_words(median)}.{sums}, the target is {hearing.target}.", set_aside)
    post_target(play, hearing, heading, median if options.components else None, excellent=median.planning == 1)
    if median.planning == 1:
        rerolls.reward_planning(play, hearing)


def _show_workings(play: IwxPlay, hearing: Hearing, result: str, set_aside: Sequence[str]) -> None:
    bench, margin = play.state.bench(hearing), margins.of_hearing(play, hearing)
    agreed = bench.agreed_bonuses if hearing.rival else bench.consensus
    ballot = staff.ballot_on(play, hearing)
    absent, lines = [] if agreed else list(map(ballot.name_of, ballot.owed)), ballot.opened(sheet_words)
    workings = card(
        f"{hearing.name}: the panel's workings",
        *lines,
        ["Announced without a sheet from ", said(listed(absent)), "."] if absent else None,
        f"{'Consensus' if agreed else 'Median'}: {result} Margin: {margin}.",
        buttons=[buttons.to_correct(progress_of(play), hearing)],
        tone="control",
    )
    data = {
        "action": hearing.label,
        "sheets": {ballot.name_of(scorer): sheet.model_dump() for scorer, sheet in ballot.answers.items()},
        "consensus": agreed.model_dump() if agreed else None,
        "margin": margin,
        "absent": absent,
        **({"set_aside": list(set_aside)} if set_aside else {}),
    }
    play.tell(notices.CONTROL, workings, "scores", data)
    if set(ballot.answers) == set(SIDES):
        room.tell(play, hearing, card(f"{hearing.name}: the sealed sheets", *lines, *set_aside), "sheets")


def post_target(
    play: IwxPlay, hearing: Hearing, heading: str, parts: Scoresheet | None = None, *, excellent: bool = False
) -> None:
    target, critical = hearing.target or 0, play.options.critical
    odds = outcomes.chance(target, hearing.modifier, critical)
    modifier = f", with a modifier of {signed(hearing.modifier)}," if hearing.modifier else ""
    reroll = rerolls.will_have_one(play, hearing, excellent=excellent)
    chances = outcomes.chance_words(target, hearing.modifier, critical, reroll=reroll)
    words = f"Three dice{modifier} must reach {target}. {chances}"
    posted = card(
        f"{hearing.label}: {heading} {target}",
        f"The judges gave {sheet_words(parts)}." if parts else None,
        *(modifiers.words(one) for one in hearing.modifiers if one.reason),
        words if target <= HIGHEST_TARGET else f"That is over {HIGHEST_TARGET}, so there is no roll.",
        tone=hearing.side,
    )
    data = {"target": target, "modifier": hearing.modifier, "chance": odds, **hearing.model_dump(include={"modifiers"})}
    room.tell(play, hearing, posted, "target", data | ({"components": parts.model_dump()} if parts else {}))


def _post_modifiers(play: IwxPlay, hearing: Hearing, heading: str, why: list[str]) -> None:
    totals = {case.side: case.modifier for case in hearing.cases}
    gap, ahead = abs(totals["blue"] - totals["red"]), max(SIDES, key=totals.__getitem__)
    posted = card(
        f"{hearing.name}: {heading}, BLUE {signed(totals['blue'])} and RED {signed(totals['red'])}",
        *why,
        *([f"{case.side.upper()} ", modifiers.words(one)] for case in hearing.cases for one in case.modifiers[1:]),
        f"{ahead.upper()} has the advantage, by {gap}." if gap else "Neither has the advantage.",
        "Each presenter rolls three dice, and the higher total wins.",
    )
    room.tell(
        play,
        hearing,
        posted,
        "modifiers",
        {"rival": hearing.cases[1].label, "blue": totals["blue"], "red": totals["red"]},
    )


def _scoring(hearing: Hearing) -> bool:
    return hearing.phase == "scoring"


class Announce(Verb):
    """Close the scoring and post the target number: from the sheets that are in, or from a consensus that you give."""

    verb = "announce"
    heading = "Announce the target"
    remedies = (Button(label="Make a correction", command="correct"),)
    menu_group = "scores and dice"
    who = CHIEF
    modifier: Annotated[int, MODIFIER] = 0
    reason: Annotated[str, Arg("The modifier's reason", length=300)] = ""
    margin: MaybeMargin = None
    difficulty: MaybeDifficulty = None
    planning: MaybePlanning = None
    debate: MaybeDebate = None
    blue: BlueBonus = None
    red: RedBonus = None
    action: InHand = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        hearing = view.hearing
        if hearing is None or any(map(_scoring, view.live)):
            return needs_a_hearing(view)
        return _not_now(hearing)

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        paired = open_hearing(play, "".join(given.get("action", ())), _scoring).rival is not None
        only = ["margin", *SIDES] if paired else ["modifier", "reason", "margin", *Scoresheet.model_fields]
        return Hints(choices={"margin": margins.choices(paired)}, only=only)

    def caution(self, play: IwxPlay) -> str | None:
        ballot = staff.ballot_on(play, open_hearing(play, self.action, _scoring))
        if ballot.owed and ballot.answers and self.difficulty is None and self.blue is None:
            seen = [] if play.me in ballot.owed else list(ballot.answers.items())
            sheets = "".join(f" {ballot.name_of(judge)} gave {sheet_words(sheet)}." for judge, sheet in seen)
            return f"This announces without a sheet from {listed(map(ballot.name_of, ballot.owed))}.{sheets}"
        return None

    def apply(self, play: IwxPlay) -> None:
        hearing = open_hearing(play, self.action, _scoring)
        if not _scoring(hearing):
            raise Refusal(_not_now(hearing))
        bench, paired = play.state.bench(hearing), hearing.rival is not None
        needed = list(SIDES) if paired else list(Scoresheet.model_fields)
        agreed = self.model_dump(include={*SIDES, *Scoresheet.model_fields}, exclude_none=True)
        typed = " ".join(f"{name}=N" for name in needed)
        if agreed and set(agreed) != set(needed):
            raise Refusal(f"A consensus on {hearing.name} needs just these, all of them: {typed}")
        if not agreed and not (bench.bonuses if paired else bench.sheets):
            score = [buttons.to_score(progress_of(play), hearing)] if play.me in play.view.judges else []
            with_changes = buttons.to_announce(progress_of(play), hearing)[1]
            raise Remediable("No scoresheet is in. Score it first, or announce a consensus.", [*score, with_changes])
        if paired and self.modifier:
            raise Remediable(
                "Head to head, give one side a modifier first.",
                [Button(label="Add a modifier", command="modifier", form=True)],
            )
        if paired:
            bench.agreed_bonuses = Bonuses(**agreed) if agreed else None
        else:
            bench.consensus = Scoresheet(**agreed) if agreed else None
        margins.choose(bench, self.margin, head_to_head=paired)
        close_scoring(play, hearing, Modifier(value=self.modifier, reason=self.reason) if self.modifier else None)


def _not_now(hearing: Hearing) -> str:
    if hearing.timed:
        return f"The debate on {hearing.name} is still running. You can end a phase early."
    return f"The target for {hearing.name} is announced already. You can correct it."
