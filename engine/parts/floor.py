"""Timed speaking: a debate runs through a declared list of phases, and each says who has the floor."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Button, Text, card, joined
from engine.core.durations import spoken
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Access, Verb
from engine.parts import Part, control

PhaseName = TypeVar("PhaseName", bound=str)
Kind = TypeVar("Kind", bound=str)

WARNINGS = (120, 60)
ENDERS = Access("players, the lead and the timekeeper", lambda viewer: bool(viewer.side) or viewer.holds("timekeeper"))


class Floor(Enum):
    PRESENTER = "presenter"
    TEAM = "team"  # conferring in its own room
    SPOKESPERSON = "spokesperson"  # whoever speaks first
    ANYONE = "anyone"


class Phase(NamedTuple, Generic[PhaseName, Kind]):
    name: PhaseName
    words: str
    floor: Floor
    opposing: bool
    """The floor is the other sides', not the presenter's side's."""
    kinds: tuple[Kind, ...]
    """What is made, or drafted, in it."""
    clocks: tuple[str, ...]
    """It lasts as long as these together. Each is an option, `CLOCK-time`."""
    task: str

    @property
    def preparing(self) -> bool:
        return self.floor is Floor.TEAM

    def seconds(self, options: BaseModel) -> int:
        return sum(getattr(options, f"{clock.replace('-', '_')}_time") for clock in self.clocks)


class Debate(BaseModel, ABC):
    side: str
    presenter: str
    phase: str
    spokesperson: str | None = None
    thread: str = ""
    """Set when it runs side by side with others."""
    planned: float = 0
    """The seconds that its phases were given."""

    @property
    @abstractmethod
    def phases(self) -> Sequence[Phase[Any, Any]]: ...

    @property
    def key(self) -> str:
        return self.side

    @property
    def label(self) -> str:
        return self.side.upper()

    @property
    def name(self) -> str:
        return self.label

    @property
    def presenting(self) -> tuple[str, str]:
        """Who presents in this phase, and what."""
        return self.presenter, self.label

    @property
    def timer(self) -> str:
        return f"debate.{self.key}"

    @property
    def timed(self) -> Phase[Any, Any] | None:
        """The phase that is running, if one is."""
        name = self.phase
        for phase in self.phases:
            if phase.name == name:
                return phase
        return None

    @property
    def speaker(self) -> str | None:
        """Who has the floor, if one person alone does."""
        floor = phase.floor if (phase := self.timed) else None
        if floor is Floor.PRESENTER:
            return self.presenting[0]
        return self.spokesperson if floor is Floor.SPOKESPERSON else None

    def sides_up(self, sides: Iterable[str]) -> list[str]:
        """Those whose phase it is."""
        phase = self.timed
        return [side for side in sides if (side != self.side) == phase.opposing] if phase else []

    def holders(self, teams: Mapping[Any, Sequence[str]]) -> list[str]:
        """Who may speak, or end the phase, now."""
        if speaker := self.speaker:
            return [speaker]
        return [person for side in self.sides_up(teams) for person in teams[side]]


def holders(play: AnyPlay, debate: Debate) -> list[str]:
    return debate.holders({side: play.table.team(side) for side in play.game.sides})


def held(play: AnyPlay, debate: Debate) -> Phase[Any, Any]:
    """The running phase, if the person acting has its floor. Control may act for whoever does."""
    phase, speaker = debate.timed, play.table.name_of(debate.speaker) if debate.speaker else None
    if phase is None:
        raise Refusal(f"The debate on {debate.name} is over.")
    if play.actor.control or play.me in holders(play, debate):
        return phase
    sides = listed(map(play.game.called, debate.sides_up(play.game.sides)))
    if speaker and phase.floor is Floor.PRESENTER:
        raise Refusal(f"Only {speaker}, who presents {debate.presenting[1]}, has the floor now.")
    if speaker:
        raise Refusal(f"{speaker} is {sides}'s spokesperson, and alone has the floor.")
    raise Refusal(f"This is {sides}'s time ({phase.words}). You will be mentioned when it is yours.")


def spoke(play: AnyPlay, debate: Debate) -> None:
    """The first player to speak in a spokesperson's phase keeps the floor."""
    if debate.timed and debate.timed.floor is Floor.SPOKESPERSON and play.actor.side:
        debate.spokesperson = play.me


def open_phase(
    play: AnyPlay, debate: Debate, seconds: int | None = None, *, warnings: bool = True, soft: bool = False
) -> None:
    """Start the clock of the phase that the debate is in, if that is timed, and call whoever has the floor."""
    if (phase := debate.timed) is None:
        return
    live = not control.by_message(play)
    seconds, marks = seconds or phase.seconds(play.options), WARNINGS if live and warnings else ()
    play.start_timer(
        debate.timer, seconds, phase=phase.name, warnings=marks, live=live and not soft, waits=live and soft, depth=1
    )
    seconds = round(play.clock.timers[debate.timer].length)
    debate.planned += seconds
    call(play, debate, f"{phase.words}, {spoken(seconds)}", "clock", seconds=seconds)


def call(play: AnyPlay, debate: Debate, heading: str = "", kind: str = "floor", **data: int) -> None:
    """One prompt for whoever has the floor, which goes when the phase ends. Calling again moves it to the foot."""
    if (phase := debate.timed) is None:
        return
    part, sides = FloorPart.of(play), debate.sides_up(play.game.sides)
    cue, offered = part.cue(play, debate, phase)
    content = card(
        f"{debate.name}: {heading or phase.words}",
        footer=cue,
        buttons=offered,
        tone=sides[0] if len(sides) == 1 else "",
    )
    facts, until = {"phase": phase.name, **data, "action": debate.label}, part.prompt(play, debate)
    if kind == "clock":
        play.record(notices.EVERYONE, content, kind, facts)
    else:
        play.spend(notices.EVERYONE, f"floor.{until}")
    play.prompt(
        notices.EVERYONE,
        content,
        kind,
        facts,
        until=until,
        key=f"floor.{until}",
        timer=debate.timer,
        thread=debate.thread,
        whose=holders(play, debate) if offered else [],
        part_of=part.card_of(play, debate),
    )


def ring(play: AnyPlay, debate: Debate, phase: Phase[Any, Any], seconds_left: int) -> None:
    """For the rule set's `alarm`. With a soft limit the timer is still there at zero, and the speaker may finish."""
    part = FloorPart.of(play)
    if not seconds_left and debate.timer not in play.clock.timers:
        part.end_phase(play, debate)
        return
    left = f"{spoken(seconds_left)} left" if seconds_left else "Time is up"
    content = card(None, f"{left}: {phase.words}, {debate.name}.", tone="warning")
    data, until = {"phase": debate.phase, "seconds_left": seconds_left}, part.prompt(play, debate)
    if not seconds_left:
        called = play.table.who(*holders(play, debate), ping=True)
        done = [one for one in part.buttons(play, debate) if one.command.startswith(Done.verb)]
        content = card(None, *content.lines, footer=[called, ": finish your point."], buttons=done, tone="warning")
    if not phase.preparing:
        play.warn(notices.EVERYONE, content, data, until=until, thread=debate.thread, whose=holders(play, debate))
        return
    play.warn(
        notices.EVERYONE, card(None, *content.lines, tone="warning"), data, until=until, thread=debate.thread, whose=[]
    )
    for side in debate.sides_up(play.game.sides):
        play.warn(notices.side(side), content, data, until=until, kind="team-warning", whose=play.table.team(side))


@dataclass
class FloorView:
    debating: bool


class Done(Verb):
    """End your own phase of the debate early. The timekeeper can end anyone's."""

    verb = "done"
    who = ENDERS

    @classmethod
    def closed(cls, view: Any) -> str | None:
        return None if view.debating else "Nobody has the floor just now."

    def debate(self, play: AnyPlay) -> Debate:
        return next(debate for debate in FloorPart.of(play).debates(play) if debate.timed)

    def caution(self, play: AnyPlay) -> str | None:
        preparing = held(play, self.debate(play)).preparing
        return "This ends the preparation time for the whole team." if preparing else None

    def apply(self, play: AnyPlay) -> None:
        phase = held(play, debate := self.debate(play))
        if control.is_held(play, debate.timer) and not play.actor.control:
            raise Refusal("Someone has asked that this phase run its full time. What you have written will stand.")
        ended = f" ended {phase.words if phase.preparing else 'the ' + phase.words} early, on {debate.label}."
        play.record(notices.EVERYONE, card(None, [play.table.who(play.me), ended]), "done")
        FloorPart.of(play).end_phase(play, debate)


class FloorPart(Part, ABC):
    verbs = (Done,)

    @abstractmethod
    def debates(self, play: AnyPlay) -> Iterable[Debate]:
        """Those that the state holds."""

    @abstractmethod
    def prompt(self, play: AnyPlay, debate: Any) -> str:
        """The one of the rule set's `prompts` that is open for as long as this phase."""

    def buttons(self, play: AnyPlay, debate: Any) -> list[Button]:
        return [Button(label="I have finished", command=Done.verb, prompt=self.prompt(play, debate))]

    def cue(self, play: AnyPlay, debate: Any, phase: Phase[Any, Any]) -> tuple[Text, list[Button]]:
        """What the phase's prompt says, and its buttons."""
        called, sides = play.table.who(*self.called(play, debate), ping=True), debate.sides_up(play.game.sides)
        where: Text = [", in ", joined(map(play.table.where, sides)), "."] if phase.preparing else None
        return [called, ", " if phase.floor is Floor.PRESENTER else ": ", phase.task, where], self.buttons(play, debate)

    def called(self, play: AnyPlay, debate: Any) -> list[str]:
        """Whom the prompt mentions."""
        return holders(play, debate)

    def card_of(self, play: AnyPlay, debate: Any) -> str:
        """The `part_of` of the debate's card, if it has one."""
        return ""

    def end_phase(self, play: AnyPlay, debate: Any) -> None:
        """Open the next phase. After the last, the debate's phase is `over`."""
        order = [*(phase.name for phase in debate.phases), "over"]
        debate.phase, debate.spokesperson = order[order.index(debate.phase) + 1], None
        play.stop_timer(debate.timer)
        open_phase(play, debate)

    def seen(self, play: AnyPlay, viewer: Viewer) -> FloorView:
        return FloorView(any(debate.timed for debate in self.debates(play)))

    def replaced(self, play: AnyPlay, old: str, new: str) -> None:
        for debate in self.debates(play):
            debate.presenter = new if debate.presenter == old else debate.presenter
            debate.spokesperson = new if debate.spokesperson == old else debate.spokesperson
