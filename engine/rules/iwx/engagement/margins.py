"""The margin of success: one of Table 4's, two of them mixed, or bands of control's own (rulebook 2.4.3.8.3)."""

from typing import Annotated, Literal, TypeAlias, cast

from engine.core import notices
from engine.core.cards import Button, Remediable, card
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Hints, Verb
from engine.rules.iwx.engagement.hearing import Bench, Hearing
from engine.rules.iwx.engagement.modifiers import BENCH
from engine.rules.iwx.finding import AnyAction, action_meant
from engine.rules.iwx.options import MARGIN
from engine.rules.iwx.outcomes import TABLE_4, TABLE_6, Bands, ContestMargin, Leads, LeadsBySide, Margin, leads_of
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.view import IwxPlay

AnyMargin: TypeAlias = Literal[Margin, ContestMargin]
MaybeMargin = Annotated[AnyMargin | None, MARGIN]


def choices(head_to_head: bool) -> list[Choice]:
    return [Choice(value=name, label=name) for name in (TABLE_6 if head_to_head else TABLE_4)]


def choose(bench: Bench, margin: AnyMargin | None, *, head_to_head: bool) -> None:
    if margin is None:
        return
    if (margin in TABLE_6) != head_to_head:
        which = "Head to head, the margin" if head_to_head else "For an action on its own, the margin"
        raise Refusal(f"{which} is {listed(TABLE_6 if head_to_head else TABLE_4, 'or')}.")
    if head_to_head:
        bench.contest_margin = cast(ContestMargin, margin)
    else:
        bench.margin = cast(Margin, margin)


def _leads_words(margin: ContestMargin | LeadsBySide) -> str:
    if not isinstance(margin, dict):
        return margin
    each = {
        side: ", ".join(f"{level} from a lead of {by}" for level, by in leads._asdict().items() if by is not None)
        for side, leads in margin.items()
    }
    return each["blue"] if each["blue"] == each["red"] else f"for BLUE, {each['blue']}; for RED, {each['red']}"


def words(play: IwxPlay, bench: Bench, *, head_to_head: bool) -> str:
    if head_to_head:
        return _leads_words(bench.contest_margin or play.options.head_to_head_margin)
    margin = bench.margin or play.options.margin
    if not isinstance(margin, Bands):
        return margin
    shown = [
        f"{level} from {abs(by)} {'short' if by < 0 else 'over'}"
        for level, by in margin._asdict().items()
        if by is not None
    ]
    return ", ".join(shown)


def of_hearing(play: IwxPlay, hearing: Hearing) -> str:
    return words(play, play.state.bench(hearing), head_to_head=hearing.rival is not None)


def _first_of_its_pair(play: IwxPlay, action: Action) -> Action | None:
    """A pair's margin is kept with the action that presents first."""
    pairs = play.state.pairs.items()
    return next((play.state.actions[first] for first, second in pairs if action.id in (first, second)), None)


def _band(label: str, low: int) -> Arg:
    return Arg(label, low=low, high=20)


class SetMargin(Verb):
    """Set an action's margin of success before its roll. Players are not told.

    `below=` takes the failures from another margin. The four numbers move where each level begins; the last two
    count only where that option is `wide`. Head to head, `partial`, `full` and `astounding` are the leads at which
    those levels begin, and with `side=` the margin is for that side's win alone.
    """

    verb = "margin"
    heading = "Set the margin"
    menu_group = "scores and dice"
    who = BENCH
    margin: Annotated[AnyMargin | None, Arg("Margin", bare=True)] = None
    below: Annotated[Margin | None, Arg("Below the target, use")] = None
    full: Annotated[int | None, _band("Full success from this many over", 0)] = None
    failure: Annotated[int | None, _band("Failure from this many short", 1)] = None
    astounding: Annotated[int | None, _band("Astounding from this many over", 1)] = None
    critical: Annotated[int | None, _band("Critical from this many short", 1)] = None
    partial: Annotated[int | None, Arg("Partial success from this many over", low=1, high=20, in_form=False)] = None
    side: Annotated[Side | None, Arg("Only for a win by", "Empty: for either side.", in_form=False)] = None
    action: AnyAction = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        named = "".join(given.get("action", ()))
        if not (named or play.state.hearing) or not _first_of_its_pair(play, action_meant(play, named)):
            return Hints()
        only = ["margin", "full", "astounding", "partial", "side"]
        return Hints(choices={"margin": choices(head_to_head=True)}, only=only, also=only)

    def wants_form(self, play: IwxPlay) -> bool:
        return not self.model_dump(exclude={"action", "side"}, exclude_none=True)

    def apply(self, play: IwxPlay) -> None:
        state, action = play.state, action_meant(play, self.action)
        hearing = state.hearing_of(action)
        if hearing and (hearing.is_past("roll") or hearing.covered):
            correct = Button(label="Correct the margin", command=f"correct action={hearing.key}", form=True)
            raise Remediable(f"{hearing.name} has been rolled, so a new margin is a correction.", [correct])
        first = _first_of_its_pair(play, action)
        bench, paired = state.bench(first or action), first is not None
        own = set(self.model_dump(exclude={"action", "margin"}, exclude_none=True))
        if misfits := own & ({"below", "failure", "critical"} if paired else {"partial", "side"}):
            raise Refusal(
                f"{action.id} is {'' if paired else 'not '}head to head. Leave out {listed(sorted(misfits))}."
            )
        before = bench.contest_margin or play.options.head_to_head_margin
        choose(bench, self.margin, head_to_head=paired)
        if own and paired:
            base = bench.contest_margin or before
            bench.contest_margin = {
                side: self._leads(leads_of(base, side)) if self.side in (None, side) else leads_of(before, side)
                for side in SIDES
            }
        elif own:
            bench.margin = self._bands(bench.margin or play.options.margin)
        now = words(play, bench, head_to_head=paired)
        entry = card(None, [play.table.who(play.me), f" set the margin for {action.id}: {now}."])
        play.tell(notices.CONTROL, entry, "margin", {"id": action.id, "margin": now})

    def _leads(self, base: Leads) -> Leads:
        """A level that was not given makes way for those that were."""
        full = max(base.full, (self.partial or 0) + 1) if self.full is None else self.full
        partial = self.partial or min(base.partial, full)
        astounding = self.astounding or (base.astounding and max(base.astounding, full + 1))
        if not 1 <= partial <= full < (astounding or 99):
            raise Refusal("Head to head, the levels begin in order, from a lead of 1: partial, full, astounding.")
        return Leads(partial, full, astounding)

    def _bands(self, base: Margin | Bands) -> Bands:
        above = base if isinstance(base, Bands) else TABLE_4[base]
        below = TABLE_4[self.below] if self.below else above
        full = above.full if self.full is None else self.full
        failure = -self.failure if self.failure else below.failure
        # An extreme that was not given makes way for the level inside it.
        bands = Bands(
            full=full,
            astounding=self.astounding or (above.astounding and max(above.astounding, full + 1)),
            failure=failure,
            critical=-self.critical if self.critical else below.critical and min(below.critical, failure - 1),
        )
        if (bands.astounding or 99) <= bands.full or (bands.critical or -99) >= bands.failure:
            raise Refusal("astounding must begin beyond full, and critical beyond failure.")
        return bands
