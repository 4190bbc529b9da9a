"""Each side's private brief for a turn. Control may hold it back, and rewrite it before it goes out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Button, Text, card, said
from engine.core.fields import Arg, Spec, Values
from engine.core.people import LEAD, Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import STAFF, UNTIL_THE_END, Hints
from engine.parts import Part, control
from engine.parts.sides import SidedVerb, WhichSide, side_meant


class BriefsState(BaseModel):
    briefs: dict[int, dict[str, dict[str, str]]] = {}
    """The sections that control has rewritten, by turn and side."""
    unbriefed: list[str] = []
    """The sides whose brief for this turn is being held."""


@dataclass
class BriefsView:
    unbriefed: list[str]


def _sections(play: AnyPlay, side: str, turn: int) -> dict[str, str]:
    rewritten = play.state.briefs.get(turn, {}).get(side, {})
    return {key: rewritten.get(key) or text for key, text in BriefsPart.of(play).scripted(play, side, turn).items()}


def _fields(play: AnyPlay, side: str, turn: int) -> list[tuple[str, Text]]:
    return [(BriefsPart.of(play).headings[key], said(text)) for key, text in _sections(play, side, turn).items()]


def send(play: AnyPlay, side: str) -> None:
    turn = play.rules.turn(play.state)
    BriefsPart.of(play).deliver(play, side, _fields(play, side, turn))
    if side in play.state.unbriefed:
        play.state.unbriefed.remove(side)
        play.post(notices.CONTROL, card(None, f"{side.upper()} has its brief."), "preview", key=f"brief.{turn}.{side}")


def send_button(side: str, prompt: str) -> Button:
    return Button(label=f"Send {side.upper()}'s brief", command=f"send-brief {side}", prompt=prompt, style="good")


def preview(play: AnyPlay, side: str, turn: int) -> None:
    part, held = BriefsPart.of(play), turn == play.rules.turn(play.state)
    edit = Button(label=f"Edit {side.upper()}'s brief", command=f"brief {side} turn={turn}")
    content = card(
        f"{side.upper()}'s brief for turn {turn}, not yet sent",
        fields=_fields(play, side, turn),
        footer=play.table.who(*control.staffed(play.table, f"{part.seat}-{side}"), ping=True) if held else None,
        buttons=[send_button(side, part.prompt(play)), edit] if held else [edit],
        tone=side,
    )
    play.post(notices.CONTROL, content, "preview", key=f"brief.{turn}.{side}")


def _turn_to_edit(play: AnyPlay, side: str, given: int | None) -> int:
    first, last = play.rules.turn(play.state) + (side not in play.state.unbriefed), BriefsPart.of(play).turns(play)
    if (given or first) < first:
        raise Refusal(f"{side.upper()}'s brief for turn {given} has gone out. Send the change as an inject.")
    if (given or first) > last:
        raise Refusal(f"The game has {counted(last, 'turn')}, so there is no such brief to come.")
    return given or first


class Rewrite(SidedVerb):
    """Rewrite a side's next brief before it goes out. What you leave alone follows the storyline."""

    verb = "brief"
    heading = "Edit a brief"
    menu_group = "story"
    who = STAFF
    stages = UNTIL_THE_END
    side: WhichSide = None
    turn: Annotated[int | None, Arg("For turn", "By default, the next to go out.", low=1, in_form=False)] = None

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        return sorted(super().specs(play), key=lambda spec: spec.name == "turn")

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        side = next((side for side in play.game.sides if [side] == given.get("side")), None)
        if side is None:
            return Hints(only=["side"])
        asked = "".join(given.get("turn", ()))
        turn = _turn_to_edit(play, side, int(asked) if asked.isdecimal() and len(asked) < 4 else None)
        saved = {key: [text] for key, text in _sections(play, side, turn).items()}
        return Hints(values={"turn": [str(turn)]}, saved=saved, only=list(saved))

    def wants_form(self, play: AnyPlay) -> bool:
        return self.model_fields_set <= {"side", "turn"}

    def apply(self, play: AnyPlay) -> None:
        part = BriefsPart.of(play)
        side = side_meant(play, self.side, part.seat)
        turn = _turn_to_edit(play, side, self.turn)
        scripted, rewritten = part.scripted(play, side, turn), play.state.briefs.setdefault(turn, {})
        for key, text in self.model_dump(include=set(scripted), exclude_unset=True).items():
            rewritten.setdefault(side, {})[key] = "" if text.split() == scripted[key].split() else text
        preview(play, side, turn)
        rewrote = [play.table.who(play.me), f" rewrote {side.upper()}'s brief for turn {turn}."]
        play.record(notices.CONTROL, card(None, rewrote), "brief-edited")


class EditBrief(Rewrite):
    __doc__ = Rewrite.__doc__
    text: Annotated[str, Arg("The brief", kind="long", bare=True)] = ""


class SendBrief(SidedVerb):
    """Send a brief that is being held, or all of them."""

    verb = "send-brief"
    heading = "Send the briefs"
    menu_group = "story"
    who = STAFF
    side: WhichSide = None

    @classmethod
    def closed(cls, view: BriefsView) -> str | None:
        return None if view.unbriefed else "No brief is being held."

    def apply(self, play: AnyPlay) -> None:
        if self.side and self.side not in play.state.unbriefed:
            raise Refusal(f"{self.side.upper()} has its brief already.")
        for side in [self.side] if self.side else list(play.state.unbriefed):
            send(play, side)


class BriefsPart(Part, ABC):
    """As a turn opens, `send` each side's brief, or else list the side in `unbriefed` and `preview` it to control."""

    verbs = (EditBrief, SendBrief)
    state_keys = BriefsState
    headings: Mapping[str, str] = {"text": "Your brief"}
    """A brief's sections. For others, also list a subclass of `Rewrite` with a field for each."""
    seat: str = LEAD
    """Whoever holds `SEAT-SIDE` briefs that side."""

    @abstractmethod
    def turns(self, play: AnyPlay) -> int:
        """How many the game has."""

    @abstractmethod
    def scripted(self, play: AnyPlay, side: str, turn: int) -> dict[str, str]:
        """The scenario's text for each section."""

    @abstractmethod
    def deliver(self, play: AnyPlay, side: str, sections: list[tuple[str, Text]]) -> None:
        """Tell the side its brief, with whatever goes with it."""

    def prompt(self, play: AnyPlay) -> str:
        """How long the button that sends a held brief lasts."""
        return play.rules.prompts(play.state)[0]

    def seen(self, play: AnyPlay, viewer: Viewer) -> BriefsView:
        return BriefsView(list(filter(viewer.knows, play.state.unbriefed)))
