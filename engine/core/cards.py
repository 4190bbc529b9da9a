"""What a message holds. A card is typed spans, never markup: each adapter decides how to show it."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, Field, SerializeAsAny

from engine.core.mutable import Mutable
from engine.core.people import Identity
from engine.core.refusal import Refusal


class Words(BaseModel):
    """Our words. They may quote a name or a typo, so adapters keep them as inert as a player's."""

    span: Literal["words"] = "words"
    text: str
    style: Literal["plain", "bold", "italic", "code", "small"] = "plain"


class Said(BaseModel):
    """A player's words: shown exactly, never as a mention, markup or formula."""

    span: Literal["said"] = "said"
    text: str


class Who(BaseModel):
    """A person. `ping` asks the platform to alert them."""

    span: Literal["person"] = "person"
    identity: Identity
    ping: bool = False


class When(BaseModel):
    """An instant in Unix seconds, for each reader to see in their own time."""

    span: Literal["time"] = "time"
    at: float


class Where(BaseModel):
    """One of the table's rooms, as a link where the platform has them."""

    span: Literal["room"] = "room"
    room: str
    whose: str = ""
    """The names of its sides, where they have names beside their ids."""


class Link(BaseModel):
    """A web address that control or the host gave, shown in full."""

    span: Literal["link"] = "link"
    url: str


Span: TypeAlias = Annotated[Words | Said | Who | When | Where | Link, Field(discriminator="span"), SerializeAsAny()]
"""Each is written as what it is, which takes half as long as choosing among the six."""
_SPANS = frozenset({Words, Said, Who, When, Where, Link})
Line: TypeAlias = list[Span]
Text: TypeAlias = "str | Words | Said | Who | When | Where | Link | Sequence[Text] | None"


class Button(Mutable):
    """Pressing it is typing `command`. It grants nothing: permission is checked when the command runs."""

    label: str
    command: str
    """At most 50 characters, and never a player's words."""
    prompt: str = ""
    """The moment of the game that it answers. Once that has passed, a press is refused."""
    style: Literal["plain", "primary", "good", "danger"] = "plain"
    form: bool = False
    """Open the verb's form even if the command is already complete."""
    confirmed: bool = False
    """Act without asking first."""


class Remediable(Refusal):
    """A refusal whose remedies can be pressed."""

    def __init__(self, message: str, buttons: Sequence[Button]) -> None:
        super().__init__(message)
        self.buttons = buttons


class Picture(BaseModel):
    """A picture still to be drawn: the view holds all that it shows."""

    painter: str
    name: str
    alt: str
    view: dict[str, Any]
    files: list[str] = []
    """The hashes of stored files that the painter needs. If there are any, it gets them as a second argument."""


class Attachment(BaseModel):
    """A stored file, named by the SHA-256 of its content."""

    hash: str
    name: str


Format: TypeAlias = Literal["html", "xlsx", "json", "docx"]


class Document(BaseModel):
    """A review still to be written. It is made from the record at delivery, and never stored."""

    format: Format = "html"
    game: int
    viewer: str = ""
    """`control` or a side. If empty, whichever the reader sat with in that game."""
    reader: str = ""
    """The id of the person who gets it."""
    page: bool = False
    """Only the reader's own page."""


class Countdown(BaseModel):
    seconds_left: int
    ends_at: float | None
    """Unix seconds, for the platform's own countdown. None while the clock is stopped."""


class CardField(BaseModel):
    name: str
    value: Line


class Card(Mutable):
    """Shown in this order: title, lines, fields, footer, countdown, pictures and attachments, buttons."""

    title: Line = Field(default_factory=list)
    lines: list[Line] = Field(default_factory=list)
    fields: list[CardField] = Field(default_factory=list)
    footer: Line = Field(default_factory=list)
    """What to do next."""
    countdown: Countdown | None = None
    pictures: list[Picture] = Field(default_factory=list)
    attachments: list[Attachment] = Field(default_factory=list)
    documents: list[Document] = Field(default_factory=list)
    buttons: list[Button] = Field(default_factory=list)
    tone: str = ""
    """A side's name, `good`, `bad`, `warning` or `control`: a hint for colour."""

    @property
    def is_blank(self) -> bool:
        return not any(vars(self).values())

    def spans(self) -> Line:
        lines = [self.title, *self.lines, *(field.value for field in self.fields), self.footer]
        return [span for spans in lines for span in spans]

    def bare(self) -> "Card":
        """Without what lasts only as long as its prompt."""
        return self.but(buttons=[], footer=[], countdown=None)


def line(*parts: Text) -> Line:
    """Flatten text into spans. A bare string is our words, and None is left out."""
    return _flattened(parts, [])


def _flattened(parts: Iterable[Any], spans: Line) -> Line:
    for part in parts:
        if type(part) in _SPANS:  # `isinstance` is slow on a pydantic model, and this runs for every word
            spans.append(part)
        elif not part:
            continue
        elif isinstance(part, str):
            spans.append(Words(text=part))
        else:
            _flattened(part, spans)
    return spans


def card(
    title: Text,
    *lines: Text,
    fields: Iterable[tuple[str, Text]] = (),
    footer: Text = None,
    buttons: Iterable[Button] = (),
    pictures: Iterable[Picture] = (),
    attachments: Iterable[Attachment] = (),
    tone: str = "",
) -> Card:
    """Build a card, leaving out empty lines and fields."""
    made = Card(
        fields=[_field(name, spans) for name, text in fields if text and (spans := line(text))],
        buttons=list(buttons),
        pictures=list(pictures),
        attachments=list(attachments),
        tone=tone,
    )
    # `line` gives nothing but spans, and checking each again would take longer than all the rest.
    vars(made).update(title=line(title), lines=[spans for text in lines if (spans := line(text))], footer=line(footer))
    return made


def _field(name: str, spans: Line) -> CardField:
    made = CardField(name=name, value=[])
    vars(made)["value"] = spans
    return made


def said(text: str) -> Line:
    return [Said(text=text)] if text else []


def bold(text: str) -> Words:
    return Words(text=text, style="bold")


def italic(text: str) -> Words:
    return Words(text=text, style="italic")


def small_print(text: str) -> Words:
    """For a footer, and as the whole of it: what few will want to read."""
    return Words(text=text, style="small")


def code(text: str) -> Words:
    """Something to type."""
    return Words(text=text, style="code")


def clipped(text: str, most: int = 40) -> str:
    """Short enough for a label."""
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def joined(parts: Iterable[Text], between: str = ", ") -> Line:
    spans: Line = []
    for part in parts:
        _flattened((between if spans else None, part), spans)
    return spans


def numbered(texts: Iterable[str], first: int = 1) -> Line:
    """Players' points, one a line."""
    return joined(([f"{number}. ", said(text)] for number, text in enumerate(texts, first)), "\n")
