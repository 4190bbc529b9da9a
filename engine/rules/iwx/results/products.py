"""Publishing what a successful action put out: its broadcast, its post or its leaflet."""

from dataclasses import replace
from typing import Annotated

from engine.core.fields import Arg, Values
from engine.core.media import publishing
from engine.core.media.mock_ups import photo_among
from engine.core.refusal import Refusal
from engine.core.verbs import Hints
from engine.rules.iwx.finding import action_named
from engine.rules.iwx.outcomes import SUCCESSES
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.view import IwxPlay


def _earned(play: IwxPlay, text: str) -> Action:
    action = action_named(play, text, or_past=True)
    if action.level not in SUCCESSES:
        raise Refusal(f"{action.id} has not succeeded, so it has no product to publish.")
    if action.id in play.game.press.products:
        raise Refusal(f"{action.id}'s product is published already, or waits for control.")
    return action


class Publish(publishing.Publish):
    """Publish a social post or a news item for everyone to read, in your side's name.

    With `action=B1` it is the product of that successful action, and carries the action's first mock-up.
    It is marked as exercise material. If the scenario says so, control approves it first.
    """

    action: Annotated[str, Arg("The product of", "A successful action's id.", kind="word", in_form=False)] = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        hints, named = super().hints(play, given), "".join(given.get("action", ())).strip()
        return replace(hints, values={"title": [_earned(play, named).plan.title[:200]]}) if named else hints

    def apply(self, play: IwxPlay) -> None:
        piece = self.piece(play)
        if self.action:
            action = _earned(play, self.action)
            piece.product_of, piece.photo = action.id, piece.photo or photo_among(action.plan.mock_ups)
            play.game.press.products.append(action.id)
            action_cards.offer_product(play, action)
        self.offer(play, piece)
