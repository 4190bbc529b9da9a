"""When a team can report ready: in steps 1 and 2, and before the start to answer a preflight."""

from engine.core.cards import Button
from engine.core.refusal import Refusal
from engine.core.verbs import SEATED, UNTIL_THE_END
from engine.parts import preflight, ready
from engine.rules.iwx import staff
from engine.rules.iwx.finding import WhichSide
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, View


class Ready(ready.Ready):
    __doc__ = ready.Ready.__doc__
    heading = "We are ready"
    remedies = (Button(label="I have finished", command="done"),)
    menu_group = "planning"
    who = SEATED
    stages = UNTIL_THE_END
    needs = ("troubles",)
    side: WhichSide = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.step == 0:
            return preflight.Here.closed(view)
        if not (view.side or view.viewer.chief):
            return "Only players and the lead report a team ready."
        return (
            None
            if view.step in (1, 2)
            else "Teams report ready in steps 1 and 2. In a debate, say when you have finished."
        )

    def wants_form(self, play: IwxPlay) -> bool:
        return play.state.step > 0 and super().wants_form(play)

    def apply(self, play: IwxPlay) -> None:
        state, side = play.state, play.view.side or self.side
        if state.step == 0 or side is None:
            preflight.Here().apply(play)
            return
        if side in state.unbriefed:
            raise Refusal(f"{side.upper()} has not had its brief yet. Control is about to send it.")
        super().apply(play)
        if len(state.ready) == len(SIDES):
            label = f"Go to step {staff.step_after(play)}"
            move_on = Button(label=label, command="next", prompt=state.moment, style="primary")
            staff.call_the_lead(play, "Both teams are ready.", move_on)
