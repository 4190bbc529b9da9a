"""Rolling for a capability or a permission that is not the S3's to give (rulebook 2.3.4.2)."""

from typing import Annotated, Literal, TypeAlias

from engine.core import notices
from engine.core.cards import bold, card
from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.outcomes import signed, sum_words
from engine.rules.iwx.planning import action_cards, rotation
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.planning.verdicts import Ruling, rule
from engine.rules.iwx.view import IwxPlay

Odds: TypeAlias = Literal["likely", "uncertain", "unlikely"]
Need: TypeAlias = Literal["capability", "permission", "both", "assessment"]

TABLE_2: dict[Odds, int] = {"likely": 7, "uncertain": 10, "unlikely": 14}
SLOW_TEMPO, THIN_MISS, WIDE_MISS, DURESS = 2, 2, -3, -1
THIN = 2
"""A request that fell short by no more than this was a thin miss."""
_NEED_WORDS: dict[Need, str] = {
    "capability": "the capability",
    "permission": "permission",
    "both": "the capability and permission",
    "assessment": "the means to assess it",
}


class Echelon(Ruling):
    """Roll for what only a higher echelon can give. The team alone sees it. A refusal defers the action.

    A request that failed before gets +2 if it missed by 1 or 2, and −3 if by more. Without its means of assessment
    an action can still go ahead, and the narrator is reminded that its dice may be covered.
    """

    verb = "echelon"
    heading = "Ask a higher echelon"
    menu_group = "planning"
    odds: Annotated[Odds | None, Arg("How likely", "A target of 7, 10 or 14.", bare=True)] = None
    need: Annotated[Need, Arg("What is asked for")] = "capability"
    slow: Annotated[bool, Arg("The tempo is slow: +2")] = False
    duress: Annotated[bool, Arg("The force is under duress: −1")] = False
    modifier: Annotated[int, MODIFIER] = 0
    target: Annotated[int | None, Arg("A target of your own", low=3, high=18, in_form=False)] = None

    def wants_form(self, play: IwxPlay) -> bool:
        return self.odds is None and self.target is None

    def _modifiers(self, action: Action) -> dict[str, int]:
        missed = 0 if self.need == "assessment" else action.missed_by
        applying = {
            "slow tempo": SLOW_TEMPO * self.slow,
            "narrowly refused before": THIN_MISS * (0 < missed <= THIN),
            "firmly refused before": WIDE_MISS * (missed > THIN),
            "under duress": DURESS * self.duress,
            "the S3's own": self.modifier,
        }
        return {why: value for why, value in applying.items() if value}

    def apply(self, play: IwxPlay) -> None:
        action = self._action(play)
        if action.standing in ("deferred", "rejected"):
            raise Refusal(f"{action.id} is not going ahead this turn. Approve it first if you want to ask for it.")
        target, modifiers = self.target or TABLE_2[self.odds or "uncertain"], self._modifiers(action)
        team, modifier = notices.side(action.side), sum(modifiers.values())
        dice = play.roll(3, 6, f"a higher echelon, for {action.id}", seen_by=team)
        total = sum(dice) + modifier
        answer = f"{'Granted' if total >= target else 'Refused'}: {_NEED_WORDS[self.need]}."
        action.echelon = f"{action.echelon} {answer}".strip()[-200:]
        content = card(
            f"{action.id} goes up the chain. {answer}",
            [sum_words(dice, modifier), bold(str(total)), f" against {target}."],
            ", ".join(f"{signed(value)} {why}" for why, value in modifiers.items()),
            tone="good" if total >= target else "bad",
        )
        data = {"id": action.id, "need": self.need, "target": target, "modifier": modifier, "dice": dice}
        play.tell(team, content, "echelon", {**data, "total": total, "granted": total >= target})
        play.post(notices.CONTROL, content, "copy")
        if self.need == "assessment":
            action.unassessed = total < target
        else:
            action.missed_by = max(0, target - total)
        if total < target and self.need != "assessment":
            rotation.count(play, action)
            rule(play, action, "deferred", f"{action.id} cannot go ahead this turn. You can ask again in the next.")
        else:
            action_cards.show(play, action)
