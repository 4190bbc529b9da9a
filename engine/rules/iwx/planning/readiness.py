"""A team tells control that it has finished a step."""

from engine.core import notices
from engine.core.cards import Button, card
from engine.core.refusal import Refusal
from engine.core.verbs import SEATED, UNTIL_THE_END, Verb
from engine.rules.iwx import staff
from engine.rules.iwx.planning.briefing import BriefSide
from engine.rules.iwx.preparing import preflight
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, View


def ready_button(prompt: str) -> Button:
    return Button(label="We are ready", command="ready", prompt=prompt, style="good")


class Ready(Verb):
    """Tell control that your team has finished this step. The lead can say so for a side."""

    verb = "ready"
    who = SEATED
    stages = UNTIL_THE_END
    needs = ("troubles",)
    side: BriefSide = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step == 0:
            return preflight.Here.closed(view)
        if not (view.side or view.viewer.chief):
            return "Only players and the lead report a team ready."
        return None if view.step in (1, 2) else "Teams report ready in steps 1 and 2. In a debate, use done."

    def wants_form(self, play: IwxPlay) -> bool:
        return play.state.step > 0 and play.actor.side is None and self.side is None

    def apply(self, play: IwxPlay) -> None:
        state, side = play.state, play.view.side or self.side
        if state.step == 0 or side is None:
            preflight.Here().apply(play)
            return
        if side in state.unbriefed:
            raise Refusal(f"{side.upper()} has not had its brief yet. Control is about to send it.")
        if side in state.ready:
            raise Refusal(f"{side.upper()} has reported ready already. You can go on drafting.")
        state.ready.append(side)
        reported = card(None, [play.table.who(play.me), f" told control that {side.upper()} is ready."], tone=side)
        play.tell(notices.side(side), reported, "ready")
        if len(state.ready) == len(SIDES):
            label = f"Go to step {staff.step_after(play)}"
            move_on = Button(label=label, command="next", prompt=state.moment, style="primary")
            staff.call_the_lead(play, "Both teams are ready.", move_on)
