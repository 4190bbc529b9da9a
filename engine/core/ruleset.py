"""What a rule set gives the engine. Everything here is pure: no waiting, no clock, no chance but `play.roll`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias

from pydantic import BaseModel
from typing_extensions import TypeVar

from engine.core.cards import Button, Card, Picture, Text
from engine.core.clock import Timer
from engine.core.console.model import ConsoleTable, Names
from engine.core.people import EVERY_SIDE, NO_SIDE, Viewer
from engine.core.review.findings import Findings
from engine.core.review.record import Record
from engine.core.scenario import BaseScenario
from engine.core.touch import Touch
from engine.core.verbs import Verb

S = TypeVar("S", bound=BaseModel)
"""The state."""
C = TypeVar("C", bound=BaseScenario)
"""The scenario."""
O = TypeVar("O", bound=BaseModel)  # noqa: E741
"""The options: each field has an `Arg` and a default."""
V = TypeVar("V")
"""The view."""
P = TypeVar("P", default=Any)
"""Its `Play`, if the type checker should know it."""


@dataclass
class Status:
    """Where the game stands, as one viewer may know it."""

    headline: str
    turn: int
    step: int | None = None
    phase: str | None = None
    timer: str | None = None
    """The name of the timer to show."""
    waiting_for: list[str] = field(default_factory=list)
    lines: list[Text] = field(default_factory=list)
    owed: str = ""
    """What is awaited of the viewer, if they are awaited. It completes "The game is waiting for …"."""
    also_due: list[str] = field(default_factory=list)
    """Where phases run side by side, the timers of the others in which the viewer is awaited."""
    if_missed: dict[str, str] = field(default_factory=dict)
    """By timer, where the game's policy is not what follows a missed deadline. It completes "If you miss it, …"."""


@dataclass(frozen=True)
class Question:
    """One thing that `whitecell calc` can work out: a model with `Arg` fields, and its answer as JSON."""

    model: type[BaseModel]
    answer: Callable[[Any], dict[str, Any]]


class RuleSet(ABC, Generic[S, C, O, V, P]):
    name: ClassVar[str]
    title: ClassVar[str]
    verbs: ClassVar[Sequence[type[Verb]]]
    """Its own verbs. One with the name of a common verb takes that verb's place."""
    scenarios: ClassVar[Traversable | None] = None
    """The folder of its scenarios, with `default.yaml` among them. By default, its own in `config/scenarios`."""
    painter: ClassVar[str] = ""
    """As `module:function`, what draws each `Picture` whose painter is this rule set's name."""
    spots: ClassVar[str] = ""
    """Likewise, what gives the `Layout` of a picture of the board, if it can be touched."""
    questions: ClassVar[Mapping[str, Question]] = {}
    state_version: ClassVar[int] = 1
    stays_warm: ClassVar[bool] = False
    """A command may get the very state and table that the last one left, which saves reading them again.

    Then no list, dictionary or unfrozen model in them may be in two places, or in the scenario or a reply too.
    """
    levels: ClassVar[tuple[str, ...]] = ()
    """The computer players that it has, the default first."""
    usual_seconds: ClassVar[int] = 300
    """How long an ordinary phase lasts live. By message, every timer is stretched in proportion."""
    over_heading: ClassVar[str] = "Game over"
    judged: ClassVar[bool] = False
    """Control names the winner, and may still do so after the last turn has ended the game."""
    improvised: ClassVar[bool] = False
    """The lead may write the sides at the table, with its first `lobby_offers` button. A side may have nobody."""
    list_scenario: ClassVar[str] = ""
    """The shipped scenario that `new` starts from when it is given an inject list, if it takes one."""
    usual_seats: ClassVar[tuple[str, ...]] = ()
    """The control seats that the roster form asks about."""
    changeable: ClassVar[tuple[str, ...]] = ()
    """Options that may change after the start."""
    condition_words: ClassVar[Collection[str]] = ()
    """What `words_for` gives in any scenario, so that an inject list can be checked with no game."""
    fixed_keys: ClassVar[tuple[str, ...]] = ()
    """Keys of the scenario that `reload` may not change after the start, because the state was built on them."""
    state_model: type[S]
    scenario_model: type[C]
    options_model: type[O]

    @abstractmethod
    def sides(self, scenario: C, options: O) -> list[str]: ...

    def side_names(self, scenario: C) -> dict[str, str]:
        """What the lobby calls each side, if not by its id."""
        return {}

    def tone_of(self, scenario: C, side: str) -> str:
        """The colour of a side's cards, by a name that the platforms know."""
        return side

    def control_seats(self, sides: Sequence[str]) -> Mapping[str, str]:
        """Its seats in control beside the lead and the deputy, each with the side whose room it opens."""
        return {"timekeeper": NO_SIDE, "notetaker": EVERY_SIDE}

    @abstractmethod
    def set_up(self, scenario: C, options: O) -> S:
        """The state in the lobby. Options can still change, so leave what depends on them to `start`."""

    @abstractmethod
    def start(self, play: P) -> None: ...

    @abstractmethod
    def advance(self, play: P, skip: bool) -> None:
        """The lead's `next`. It must change `prompts`, so that a double press acts once."""

    def advance_caution(self, view: V, skip: bool) -> str | None:
        """What the Next button should ask first."""
        return None

    @abstractmethod
    def alarm(self, play: P, timer: Timer, seconds_left: int) -> None:
        """A timer warns, or at 0 has run out."""

    @abstractmethod
    def turn(self, state: S) -> int: ...

    @abstractmethod
    def prompts(self, state: S) -> Sequence[str]:
        """The open moments, such as `2.4.blue1.rebut`. A button's prompt is open if it is one, or a dotted prefix.

        They travel in buttons, so keep them under 25 characters, without `|`, and count nothing hidden in them.
        """

    @abstractmethod
    def view(self, play: P, viewer: Viewer) -> V:
        """The only way out of the state. Build it from what the viewer may see. It is called in the lobby too."""

    def glance(self, play: P, viewer: Viewer) -> V:
        """The view, for a verb's `closed` to read at once and not keep. So it may put off what is seldom read."""
        return self.view(play, viewer)

    @abstractmethod
    def status(self, view: V) -> Status: ...

    @abstractmethod
    def offers(self, view: V) -> list[Button]:
        """What this viewer can do now, the likeliest first: for `status`, completion and the control panel."""

    def board(self, view: V) -> Picture:
        """Leave it out for a game with no board."""
        raise NotImplementedError(f"{self.name} has no board")

    def touch(self, view: V) -> Touch | None:
        """What this viewer can do by tapping the board, in a browser. Like `view`, it is called in the lobby too."""
        return None

    def has_board(self, scenario: C) -> bool:
        return type(self).board is not RuleSet.board

    def lobby_offers(self, view: V) -> list[Button]:
        """What a seated viewer can do before the start."""
        return []

    def console(self, view: V, names: Names) -> list[ConsoleTable]:
        """Its tables on control's console. Only a viewer in control is asked, in the lobby too."""
        return []

    def spotlight(self, view: V) -> Card | None:
        """What the room is debating now, whole, for the big screen. Its fields stand side by side there."""
        return None

    def manual(self, view: V) -> Mapping[str, Card]:
        """The pages of `rules`, by one-word topic: first the game on one screen, then its tables."""
        return {}

    def kept_drafts(self, play: P, before: S) -> None:
        """Control's step was taken back, to `before` with the drafts saved since. Show their cards as they now are."""

    def verb_for(self, message: str) -> str | None:
        """For a message whose first word is no verb: the verb, if any, that takes all of it as its text."""
        return None

    def carry_on(self, play: P) -> None:
        """Called after every change but an undo, for a game that moves on by itself once everyone is done."""

    def seated(self, play: P, person: str) -> None:
        """Someone has taken, changed or left a seat."""

    def left(self, play: P, person: str) -> None:
        """Someone has left their side, or control. Whatever they had asked for or voted there ends."""

    def replaced(self, play: P, old: str, new: str) -> None:
        """Pass on whatever was the old person's."""

    def ending_caution(self, play: P) -> str | None:
        """What ending the game now would reveal or skip."""
        return None

    def ended(self, play: P) -> None:
        """The game is over: reveal what was held back."""

    def think(self, view: V, level: str, chance: Random) -> Sequence[str]:
        """A computer player's commands, as typed. It is asked whenever its status is waiting for it."""
        return ()

    def facts(self, play: P) -> Mapping[str, int | Collection[str]]:
        """What an inject's condition can test, by lower-case name: a number, or the words that are true of it."""
        return {}

    def words_for(self, play: P, name: str) -> Collection[str]:
        """Every word that can come to be true of a name that is no number, even before it is among the `facts`."""
        return ()

    def discard(self, play: P, side: str) -> None:
        """The side has missed a deadline, and the game's policy is a pass: drop the orders that it had saved."""

    def trackers(self, play: P) -> Mapping[str, int]:
        """What a campaign carries out of a finished game. The next finds it in `play.game.carried` at `start`."""
        return {}

    def stand_in(self, play: P, person: str) -> Sequence[str]:
        """In a rehearsal, the typed commands with which a stand-in does what is awaited of this person."""
        return ()

    def examples(self, play: P, person: str) -> Sequence[str]:
        """In a rehearsal, typed commands that can fill in this person's forms although nothing is awaited of them."""
        return ()

    def chores(self, play: P, person: str) -> Sequence[str]:
        """In a rehearsal, typed commands that are given for the real person, since alone they decide nothing."""
        return ()

    def coach(self, play: P, person: str) -> Card | None:
        """In a rehearsal, what is going on and what to do about it, for someone who has not read the rules.

        If it has buttons, they are offered in place of the status's.
        """
        return None

    def review(self, record: Record) -> Findings:
        """What the after-action review should say beyond the events and the boards."""
        return Findings()

    def options_for_players(self, players: int) -> dict[str, list[str]]:
        """The options, as typed, that give a game this many sides."""
        return {}

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a stored state of `version` into one of the next version."""
        raise NotImplementedError(f"{self.name} has no state version after {version}")


AnyRules: TypeAlias = RuleSet[Any, Any, Any, Any]
