"""A verb is declared once. Its form, its typed grammar, its help and its reference all come from the declaration."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict

from engine.core.cards import Button
from engine.core.fields import Choice, Spec, Values, convert, specs_by_message, specs_of
from engine.core.people import Viewer
from engine.core.refusal import Refusal
from engine.core.table import Stage


@dataclass(frozen=True)
class Access:
    """Who may use a verb."""

    words: str
    """Completes "Only … can"."""
    admits: Callable[[Viewer], bool]


ANYONE = Access("anyone", lambda viewer: True)
SEATED = Access("people with a seat", lambda viewer: viewer.seated)
PLAYERS = Access("players", lambda viewer: viewer.side is not None)
PLAYERS_OR_CHIEF = Access("players and the lead", lambda viewer: viewer.side is not None or viewer.chief)
PLAYERS_AND_STAFF = Access("players and control", lambda viewer: viewer.side is not None or viewer.control)
STAFF = Access("control", lambda viewer: viewer.control)
CHIEF = Access("control's lead or a deputy", lambda viewer: viewer.chief)
HOUSEKEEPER = Access("the lead or a deputy", lambda viewer: viewer.lead or viewer.chief)
HOUSEKEEPER_OR_ADMIN = Access(
    "the lead, a deputy or a server administrator", lambda viewer: viewer.lead or viewer.chief or viewer.admin
)
TIMEKEEPER = Access("the lead, a deputy or the timekeeper", lambda viewer: viewer.lead or viewer.holds("timekeeper"))

GameSought = Literal["theirs", "theirs if any", "one to join", "by its code", "a new one", "all"]

ALWAYS: tuple[Stage, ...] = ("lobby", "running", "over")
UNTIL_THE_END: tuple[Stage, ...] = ("lobby", "running")


@dataclass
class Hints:
    """What a form offers beyond its declaration, by field name."""

    choices: dict[str, list[Choice]] = field(default_factory=dict)
    values: Values = field(default_factory=dict)
    """Suggestions, which are sent as they stand. One with no field pins down what the form is about."""
    only: list[str] = field(default_factory=list)
    """Ask for just these fields, `files` among them if wanted: the rest can wait, or depend on them."""
    also: list[str] = field(default_factory=list)
    """Fields to show although they are usually left off the form."""
    saved: Values = field(default_factory=dict)
    """What the game holds now, for each field that the form edits, the empty ones too. The form starts with these.

    The verb gets only those that were changed, and must leave the others as they are. See `edits.py`.
    """
    extra: list[Spec] = field(default_factory=list)
    """Fields that only this form has, which cannot be typed. The verb's `build` must take them."""
    title: str = ""
    """In place of the verb's heading, to say which thing the form is about."""

    def __post_init__(self) -> None:
        self.values = {**self.saved, **self.values}


class Verb(BaseModel):
    """Subclass it, annotate each field with an `Arg`, and write `apply`. The docstring is the help.

    `play` is the rule set's `Play`, and `view` its view. `specs` gets None for `play` where there is no game.
    """

    model_config = ConfigDict(extra="forbid")

    verb: ClassVar[str]
    aliases: ClassVar[tuple[str, ...]] = ()
    heading: ClassVar[str] = ""
    """The title of its form and its label in the menu, at most 24 characters; by default, the verb."""
    submit_label: ClassVar[str] = "Send"
    """On the button that ends its form. "Save" tells control that nothing goes to a player."""
    menu_group: ClassVar[str] = ""
    """Where the menu lists it: one of `menus.SHARED_GROUPS`, or any name. See `menus.group_of` for the default."""
    who: ClassVar[Access] = PLAYERS
    instead: ClassVar[str] = ""
    """What a player who may not use it can do instead, as a sentence."""
    remedies: ClassVar[tuple[Button, ...]] = ()
    """Buttons for when it is closed, or not the speaker's. Only those that the speaker can use are shown."""
    stages: ClassVar[tuple[Stage, ...]] = ("running",)
    question: ClassVar[bool] = False
    """It only answers, and nothing is stored."""
    public: ClassVar[bool] = False
    """Before the start, its answer holds no side's secrets, even for control."""
    opens_form: ClassVar[bool] = False
    """Its button in the menu opens the form, although it has no required field."""
    undoable: ClassVar[bool] = True
    drafting: ClassVar[bool] = False
    """It saves a team's draft, which control may keep when it takes back its own step before it."""
    final: ClassVar[bool] = False
    """A slip would be for good, so a person who types it is asked its `caution` too. A script or a program is not."""
    takes_files: ClassVar[str] = ""
    """The label for its attachments, if it takes any."""
    personal: ClassVar[bool] = False
    """It is about the speaker's own time, not a move: `catchup` does not count it as having acted."""
    outlives_rooms: ClassVar[bool] = False
    """It may still find, and change, a game that has been archived."""
    which_game: ClassVar[GameSought] = "theirs"
    """Where the host looks for its game. Only a common verb can say, since the rule set is not known until then."""
    needs: ClassVar[tuple[str, ...]] = ()
    """What the host must fetch into `play.records` first, such as `events`."""

    @classmethod
    def summary(cls) -> str:
        return " ".join((cls.__doc__ or "").split("\n\n")[0].split())

    @classmethod
    def caption(cls) -> str:
        return cls.heading or cls.verb.replace("-", " ").capitalize()

    @classmethod
    def offered(cls, rules: Any) -> bool:
        """Whether a common verb makes sense under these rules."""
        return True

    @classmethod
    def specs(cls, play: Any) -> Sequence[Spec]:
        return specs_by_message(cls) if play and play.game.pace == "async" else specs_of(cls)

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        return cls.model_validate(convert(specs, values))

    @classmethod
    def closed(cls, view: Any) -> str | None:
        """Why this viewer cannot use the verb at this moment, whatever they fill in."""
        return None

    @classmethod
    def relevant(cls, play: Any) -> bool:
        """Whether it has anything to act on now. If not, nothing offers it. Go only by what the actor may know."""
        return True

    @classmethod
    def withheld(cls, view: Any) -> bool:
        """Whether its fields are the judges' workings, which `help` keeps from this viewer."""
        return False

    @classmethod
    def hints(cls, play: Any, given: Values) -> Hints:
        """Menus and starting values for the form. Take them from `play.view`."""
        return Hints()

    def wants_form(self, play: Any) -> bool:
        """Whether there is too little to act on, although every required field is there."""
        return False

    def clear(self, spec: Spec) -> None:
        """A form's user has emptied a menu or a number that had a saved value, and the field declares no default."""
        raise Refusal(f"{spec.label} cannot be left empty. Give it a value.")

    def caution(self, play: Any) -> str | None:
        """What a button should ask first, because acting would skip someone or reveal something."""
        return None

    @classmethod
    def confirmation_prompt(cls, play: Any, prompt: str) -> str:
        """The prompt that the Yes button of `caution` answers."""
        return prompt

    def apply(self, play: Any) -> None:
        raise NotImplementedError


class OpenVerb(Verb):
    """A verb whose fields depend on the game: override `specs`, and read what was given from `given`."""

    given: dict[str, Any] = {}

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        return cls(given=convert(specs, values))

    def wants_form(self, play: Any) -> bool:
        return not self.given


def usage(verb: str, specs: Sequence[Spec]) -> str:
    """`approve ID [adjust=TEXT]`."""
    words = [verb]
    for spec in specs:
        shown = {"number": "N", "flag": "yes|no", "duration": "DURATION", "person": "PERSON", "word": spec.name.upper()}
        value = "|".join(choice.value for choice in spec.choices) or shown.get(spec.kind, "TEXT")
        word = (value if spec.choices else spec.name.upper()) if spec.bare else f"{spec.name}={value}"
        word += "…" if spec.many else ""
        words.append(word if spec.required else f"[{word}]")
    return " ".join(words)
