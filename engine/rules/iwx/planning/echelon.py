"""The S3 asks for a capability or a permission that is not theirs to give (rulebook 2.3.4.2)."""

from typing import Annotated

from engine.core.fields import Arg
from engine.core.refusal import Refusal
from engine.rules.iwx.options import MODIFIER
from engine.rules.iwx.planning import action_cards, rotation
from engine.rules.iwx.planning.higher_echelons import DURESS, REFUSED, SLOW_TEMPO, TABLE_2, Need, Odds, ask
from engine.rules.iwx.planning.verdicts import Ruling, rule
from engine.rules.iwx.view import IwxPlay


class Echelon(Ruling):
    """Roll for what only a higher echelon can give. The team alone sees it. A refusal defers the action.

    A request of a kind that failed before gets +2 if it missed by 1 or 2, and −3 if by more. Without its means of
    assessment an action can still go ahead, and the narrator is reminded that its dice may be covered.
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

    def apply(self, play: IwxPlay) -> None:
        action = self._action(play)
        if action.standing in ("deferred", "rejected"):
            raise Refusal(f"{action.id} is not going ahead this turn. Approve it first if you want to ask for it.")
        target = self.target or TABLE_2[self.odds or "uncertain"]
        circumstances = {
            "slow tempo": SLOW_TEMPO * self.slow,
            "under duress": DURESS * self.duress,
            "the S3's own": self.modifier,
        }
        if ask(play, action, self.need, target, circumstances):
            action_cards.show(play, action)
        else:
            rotation.count(play, action)
            rule(play, action, "deferred", REFUSED.format(action.id))
