"""Battle drills: the only counteractions that a team may cite in debate (rulebook 2.2.5.1)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, PLAYERS_OR_CHIEF, UNTIL_THE_END, Hints, Verb
from engine.parts import control
from engine.parts.names import squeezed
from engine.parts.sides import TEAMS_AND_STAFF, side_hints, side_meant
from engine.rules.iwx.finding import ForSide
from engine.rules.iwx.planning.action import Drill
from engine.rules.iwx.planning.verdicts import S3
from engine.rules.iwx.scenario import SIDES, Scenario
from engine.rules.iwx.state import State
from engine.rules.iwx.view import IwxPlay, View

MOST_DRILLS = 60
WRITE = Button(label="Write a battle drill", command="drill")


def from_the_plan(state: State, scenario: Scenario) -> None:
    """Those in the scenario are documented already."""
    for side in SIDES:
        for drill in scenario.sides[side].drills:
            key = state.issue(side, "D")
            state.drills[key] = Drill(id=key, side=side, trigger=drill.trigger, response=drill.response, verified=True)


def words(drill: Drill) -> str:
    return f"{drill.trigger.rstrip('.')} → {drill.response}"


def choices(drills: list[Drill]) -> list[Choice]:
    return [Choice(value=drill.id, label=f"{drill.id}: {' '.join(drill.trigger.split())}"[:70]) for drill in drills]


def named(play: IwxPlay, text: str) -> Drill:
    known = play.view.drills
    for drill in known:
        if squeezed(text) == drill.id.lower():
            return drill
    yours = f"You can name {listed((drill.id for drill in known), 'or')}." if known else "There are none yet."
    raise Refusal(f"You have no battle drill with that id. {yours}")


def verify_unattended(play: IwxPlay) -> None:
    """With nobody to be its S3, a drill counts if it was written before the engagement."""
    for drill in play.state.drills.values():
        drill.verified = drill.verified or not control.staffed(play.table, f"s3-{drill.side}")


def _card(drill: Drill, standing: str, *buttons: Button) -> Card:
    fields = [("When", said(drill.trigger)), ("We will", said(drill.response))]
    return card(f"Battle drill {drill.id} ({standing})", fields=fields, buttons=buttons, tone=drill.side)


class WriteDrill(Verb):
    """Write down what your side will do if something happens. Once the S3 verifies it, you can cite it in debate."""

    verb = "drill"
    heading = "Write a battle drill"
    drafting = True
    menu_group = "planning"
    who = PLAYERS_OR_CHIEF
    stages = UNTIL_THE_END
    trigger: Annotated[str, Arg("When", "What sets it off.", kind="long", length=500)]
    response: Annotated[str, Arg("We will", "What your side then does.", kind="long", length=1000)]
    side: ForSide = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return side_hints(play)

    def apply(self, play: IwxPlay) -> None:
        state, side = play.state, side_meant(play, self.side)
        if sum(drill.side == side for drill in state.drills.values()) >= MOST_DRILLS:
            raise Refusal(f"A side can have at most {MOST_DRILLS} battle drills.")
        drill = Drill(id=state.issue(side, "D"), side=side, trigger=self.trigger, response=self.response)
        state.drills[drill.id], s3 = drill, control.staffed(play.table, f"s3-{side}")
        standing = "for the S3 to verify" if s3 else "counts from the next engagement to open"
        play.tell(notices.side(side), _card(drill, standing), "drill", drill.model_dump(), key=drill.id)
        request = _card(
            drill,
            f"written in step {state.step}" if state.step else "written before the game",
            Button(label=f"Verify {drill.id}", command=f"verify {drill.id}", style="good"),
            Button(label="Not a drill", command=f"verify {drill.id} no"),
        )
        request.footer = play.table.who(*s3, ping=True)
        play.post(notices.CONTROL, request, "drill", {"id": drill.id}, key=drill.id)
        play.reply(f"Saved {drill.id}.", "saved", {"id": drill.id})


class Verify(Verb):
    """Verify a battle drill, so that its team can cite it. `verify BD1 no` turns it down."""

    verb = "verify"
    heading = "Verify a battle drill"
    menu_group = "planning"
    who = S3
    stages = UNTIL_THE_END
    id: Annotated[str, Arg("Battle drill", "Its id, such as BD1.", kind="word", bare=True, length=40)]
    sound: Annotated[bool, Arg("It is part of the plan", bare=True)] = True

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.drills else "No team has written a battle drill."

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints({"id": choices([drill for drill in play.view.drills if play.actor.holds(f"s3-{drill.side}")])})

    def apply(self, play: IwxPlay) -> None:
        drill = named(play, self.id)
        if not play.actor.holds(f"s3-{drill.side}"):
            raise Refusal(f"Only {drill.side.upper()}'s S3 or the lead can verify {drill.id}.")
        if drill.verified and self.sound:
            raise Refusal(f"{drill.id} is verified already.")
        drill.verified = self.sound
        if not self.sound:
            del play.state.drills[drill.id]
        content = _card(drill, "verified" if self.sound else "turned down")
        play.tell(notices.side(drill.side), content, "drill-verified", drill.model_dump(), key=drill.id)
        play.post(notices.CONTROL, content, "drill", {"id": drill.id}, key=drill.id)


class Drills(Verb):
    """Your side's battle drills."""

    verb = "drills"
    heading = "Battle drills"
    who = TEAMS_AND_STAFF
    stages = ALWAYS
    question = True

    def apply(self, play: IwxPlay) -> None:
        lines: list[Text] = [
            [f"{drill.id}{'' if drill.verified else ' (not verified)'}: ", said(words(drill))]
            for drill in play.view.drills
        ]
        buttons = [WRITE] if play.actor.side and play.game.stage != "over" else []
        play.reply(card("Battle drills", *(lines or ["There are none yet."]), buttons=buttons), "drills")
