"""Step 1: each side's update, and the cap on its actions (rulebook 2.1)."""

from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Text, bold, card, said
from engine.core.fields import Arg
from engine.core.refusal import Refusal, counted
from engine.core.verbs import CHIEF, UNTIL_THE_END, Access, Verb
from engine.parts import briefs
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.finding import WhichSide
from engine.rules.iwx.planning import capabilities
from engine.rules.iwx.scenario import SIDES, Turn
from engine.rules.iwx.view import IwxPlay, board_card, cap_of

BRIEFERS = Access(
    "an S2, an S3, GREEN, the narrator or the lead",
    lambda viewer: viewer.holds("s2-blue", "s2-red", "s3-blue", "s3-red", "green", "narrator"),
)


def scene_of(play: IwxPlay) -> Turn:
    return play.scenario.turn(play.state.ground.scene, play.state.ground.track)


def next_scene(play: IwxPlay) -> int:
    """The storyline's turn that the game's next will play."""
    state = play.state
    return state.ground.scene + {"on": 1, "skip": 2, "repeat": 0}[state.storyline.move] if state.turn else 1


def cap_words(play: IwxPlay) -> str:
    """As the players are told."""
    cap, options = counted(cap_of(play), "action"), play.options
    words = {
        "hard": f"Up to {cap} can be approved this turn.",
        "soft": f"Plan on {cap} this turn. Control may allow more, if they are very good.",
        "hidden": "How many actions go ahead this turn is for control to decide.",
    }[options.cap]
    return words + (" Continuing actions do not count." if options.free_continuing else "")


def _last_turn(play: IwxPlay, side: str) -> Text:
    """In the story, a side knows nothing of its enemy's secret actions."""
    known = [deed for deed in play.state.last_results if deed.side == side or not deed.secret]
    results = [[f"\n{deed.label}, {STATE_WORDS[deed.level]}: ", said(deed.title)] for deed in known]
    return [bold("Last turn"), *results] if results else None


class Briefs(briefs.BriefsPart):
    headings = {"situation": "Your situation", "enemy": "The enemy", "green": "The population", "task": "Your task"}
    seat = "s2"

    def turns(self, play: IwxPlay) -> int:
        return play.options.turns

    def scripted(self, play: IwxPlay, side: Any, turn: int) -> dict[str, str]:
        ahead, track = turn - play.state.turn, play.state.storyline.track
        scene = play.scenario.turn(next_scene(play) + ahead - 1, track) if ahead else scene_of(play)
        return dict(scene.briefs[side])

    def deliver(self, play: IwxPlay, side: Any, sections: list[tuple[str, Text]]) -> None:
        turn, scene, sheet = play.state.turn, scene_of(play), play.scenario.sides[side]
        content = card(
            [f"{side.upper()}'s brief. Turn {turn} of {play.options.turns}: ", said(scene.title)],
            _last_turn(play, side),
            said(scene.period),
            said(scene.situation),
            fields=[
                *([("You are", said(sheet.name)), ("Mission", said(sheet.mission))] if turn == 1 else ()),
                *sections,
                ("Capabilities", capabilities.listing(play, side, described=False)),
            ],
            tone=side,
        )
        play.tell(notices.side(side), content, "brief")
        play.tell(notices.side(side), board_card(play, side), "board")

    def prompt(self, play: IwxPlay) -> str:
        return play.state.prompt()


class EditBrief(briefs.Rewrite):
    __doc__ = briefs.Rewrite.__doc__
    who = BRIEFERS
    side: WhichSide = None
    situation: Annotated[str, Arg(Briefs.headings["situation"], kind="long")] = ""
    enemy: Annotated[str, Arg(Briefs.headings["enemy"], kind="long")] = ""
    green: Annotated[str, Arg(Briefs.headings["green"], kind="long")] = ""
    task: Annotated[str, Arg(Briefs.headings["task"], kind="long")] = ""


class SendBrief(briefs.SendBrief):
    """Send a brief that is being held, or both."""

    who = BRIEFERS
    side: WhichSide = None


class Cap(Verb):
    """Set how many actions each side may take in one turn. With a hidden cap, only control is told."""

    verb = "cap"
    heading = "Set a turn's cap"
    menu_group = "planning"
    who = CHIEF
    stages = UNTIL_THE_END
    actions: Annotated[int, Arg("Actions a side", bare=True, low=1, high=12)]
    turn: Annotated[int | None, Arg("In turn", "By default this one, or in step 5 the next.", low=1)] = None

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        first = state.turn + (state.step in (0, 5))
        turn = self.turn or first
        if not first <= turn <= play.options.turns:
            raise Refusal(f"Turn {turn} is not one that is still to be played.")
        state.caps[turn] = self.actions
        news = card(None, f"The cap for turn {turn} is {counted(self.actions, 'action')} a side.")
        play.tell(notices.CONTROL, news, "cap", {"turn": turn, "actions": self.actions})
        for side in SIDES if turn == state.turn and play.options.cap != "hidden" else ():
            play.tell(notices.side(side), card(None, cap_words(play)), "cap", {"turn": turn, "actions": self.actions})
