"""Step 1: each side's update, and the cap on its actions (rulebook 2.1)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, counted
from engine.core.verbs import CHIEF, UNTIL_THE_END, Access, Hints, Verb
from engine.rules.iwx import staff
from engine.rules.iwx.finding import side_meant
from engine.rules.iwx.planning import capabilities
from engine.rules.iwx.scenario import SIDES, Brief, Side, Turn
from engine.rules.iwx.view import IwxPlay, View, board_card, cap_of

BRIEFERS = Access(
    "an S2, an S3, GREEN, the narrator or the lead",
    lambda viewer: viewer.holds("s2-blue", "s2-red", "s3-blue", "s3-red", "green", "narrator"),
)
BriefSide = Annotated[Side | None, Arg("Side", bare=True)]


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
        "soft": f"Plan on {cap} this turn. The S3 may allow more, if they are very good.",
        "hidden": "How many actions go ahead this turn is for control to decide.",
    }[options.cap]
    return words + (" Continuing actions do not count." if options.free_continuing else "")


def _scripted(play: IwxPlay, side: Side, turn: int) -> Brief:
    state = play.state
    if turn == state.turn:
        return scene_of(play).briefs[side]
    return play.scenario.turn(next_scene(play) + turn - state.turn - 1, state.storyline.track).briefs[side]


def _brief_for(play: IwxPlay, side: Side, turn: int) -> Brief:
    rewritten = play.state.briefs.get(turn, {}).get(side, Brief())
    return _scripted(play, side, turn).model_copy(update=rewritten.model_dump(exclude_defaults=True))


def _fields(brief: Brief) -> list[tuple[str, Text]]:
    labels = {"situation": "Your situation", "enemy": "The enemy", "green": "The population", "task": "Your task"}
    return [(label, said(getattr(brief, part))) for part, label in labels.items()]


def send(play: IwxPlay, side: Side) -> None:
    state, scene, sheet = play.state, scene_of(play), play.scenario.sides[side]
    first = state.turn == 1
    content = card(
        [f"{side.upper()}'s brief. Turn {state.turn} of {play.options.turns}: ", said(scene.title)],
        said(scene.period),
        said(scene.situation),
        fields=[
            ("You are", said(sheet.name) if first else None),
            ("Mission", said(sheet.mission) if first else None),
            *_fields(_brief_for(play, side, state.turn)),
            ("Capabilities", capabilities.listing(play, side, described=False)),
        ],
        tone=side,
    )
    play.tell(notices.side(side), content, "brief")
    play.tell(notices.side(side), board_card(play, side), "board")
    if side in state.unbriefed:
        state.unbriefed.remove(side)
        play.post(notices.CONTROL, card(None, f"{side.upper()} has its brief."), "preview", key=_key(side, state.turn))


def _key(side: Side, turn: int) -> str:
    return f"brief.{turn}.{side}"


def send_button(side: Side, prompt: str) -> Button:
    return Button(label=f"Send {side.upper()}'s brief", command=f"send-brief {side}", prompt=prompt, style="good")


def preview(play: IwxPlay, side: Side, turn: int) -> None:
    state = play.state
    buttons = [Button(label=f"Edit {side.upper()}'s brief", command=f"brief {side} turn={turn}")]
    held = turn == state.turn
    content: Card = card(
        f"{side.upper()}'s brief for turn {turn}, not yet sent",
        fields=_fields(_brief_for(play, side, turn)),
        footer=play.table.who(*staff.staffed(play.table, f"s2-{side}"), ping=True) if held else None,
        buttons=[send_button(side, state.prompt()), *buttons] if held else buttons,
        tone=side,
    )
    play.post(notices.CONTROL, content, "preview", key=_key(side, turn))


def _turn_to_edit(play: IwxPlay, side: Side, given: int | None) -> int:
    state = play.state
    first = state.turn if side in state.unbriefed else state.turn + 1
    if (given or first) < first:
        raise Refusal(f"{side.upper()}'s brief for turn {given} has gone out. Send the change as an inject.")
    if (given or first) > play.options.turns:
        raise Refusal(f"The game has {counted(play.options.turns, 'turn')}, so there is no such brief to come.")
    return given or first


def _part(label: str) -> Arg:
    return Arg(label, kind="long")


class EditBrief(Verb):
    """Rewrite a side's next brief before it goes out. What you leave alone follows the storyline."""

    verb = "brief"
    heading = "Edit a brief"
    who = BRIEFERS
    stages = UNTIL_THE_END
    side: BriefSide = None
    situation: Annotated[str, _part("Your situation")] = ""
    enemy: Annotated[str, _part("The enemy")] = ""
    green: Annotated[str, _part("The population")] = ""
    task: Annotated[str, _part("Your task")] = ""
    turn: Annotated[int | None, Arg("For turn", "By default, the next to go out.", low=1, in_form=False)] = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        side = next((side for side in SIDES if [side] == given.get("side")), None)
        if side is None:
            return Hints(only=["side"])
        asked = "".join(given.get("turn", ()))
        turn = _turn_to_edit(play, side, int(asked) if asked.isdecimal() and len(asked) < 4 else None)
        values = {part: [text] for part, text in _brief_for(play, side, turn)}
        return Hints(values={"turn": [str(turn)]}, saved=values, only=list(Brief.model_fields))

    def wants_form(self, play: IwxPlay) -> bool:
        return self.model_fields_set.isdisjoint(Brief.model_fields)

    def apply(self, play: IwxPlay) -> None:
        side = side_meant(play, self.side, "s2")
        turn = _turn_to_edit(play, side, self.turn)
        scripted, edits = _scripted(play, side, turn), play.state.briefs.setdefault(turn, {})
        given = self.model_dump(include=set(Brief.model_fields), exclude_unset=True)
        changes = {
            part: "" if text.split() == getattr(scripted, part).split() else text for part, text in given.items()
        }
        edits[side] = edits.get(side, Brief()).model_copy(update=changes)
        preview(play, side, turn)
        rewrote = [play.table.who(play.me), f" rewrote {side.upper()}'s brief for turn {turn}."]
        play.record(notices.CONTROL, card(None, rewrote), "brief-edited")


class SendBrief(Verb):
    """Send a brief that is being held, or both."""

    verb = "send-brief"
    heading = "Send the briefs"
    who = BRIEFERS
    side: BriefSide = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.unbriefed else "No brief is being held."

    def apply(self, play: IwxPlay) -> None:
        if self.side and self.side not in play.state.unbriefed:
            raise Refusal(f"{self.side.upper()} has its brief already.")
        for side in [self.side] if self.side else list(play.state.unbriefed):
            send(play, side)


class Cap(Verb):
    """Set how many actions each side may take in one turn. With a hidden cap, only control is told."""

    verb = "cap"
    heading = "Set a turn's cap"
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
