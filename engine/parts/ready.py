"""A team tells control that it has finished a step. The rule set empties `ready` as each step opens."""

from dataclasses import dataclass

from pydantic import BaseModel

from engine.core import live_cards, notices
from engine.core.cards import Button, card
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import PLAYERS_OR_CHIEF
from engine.parts import Part
from engine.parts.sides import SidedVerb, WhichSide, side_meant


class ReadyState(BaseModel):
    ready: list[str] = []


@dataclass
class ReadyView:
    ready: dict[str, bool]
    """Only the sides that the viewer knows about."""


def ready_button(prompt: str) -> Button:
    return Button(label="We are ready", command="ready", prompt=prompt, style="good")


class Ready(SidedVerb):
    """Tell control that your team has finished this step. The lead can say so for a side."""

    verb = "ready"
    who = PLAYERS_OR_CHIEF
    side: WhichSide = None

    def wants_form(self, play: AnyPlay) -> bool:
        return play.actor.side is None and self.side is None

    def apply(self, play: AnyPlay) -> None:
        side = side_meant(play, self.side)
        if side in play.state.ready:
            raise Refusal(f"{side.upper()} has reported ready already. You can go on drafting.")
        play.state.ready.append(side)
        reported = card(None, [play.table.who(play.me), f" told control that {side.upper()} is ready."], tone=side)
        # In DMs nobody gets the prompt, so the card that had the button says it.
        footer = reported.lines[0] if play.table.in_dms else []
        live_cards.answered(play, room := notices.side(side), [self.verb], footer)
        play.prompt(room, reported, "ready", until=play.rules.prompts(play.state)[0], whose=[])
        play.record(room, reported, "ready")


class ReadyPart(Part):
    verbs = (Ready,)
    state_keys = ReadyState

    def seen(self, play: AnyPlay, viewer: Viewer) -> ReadyView:
        return ReadyView({side: side in play.state.ready for side in play.game.sides if viewer.knows(side)})
