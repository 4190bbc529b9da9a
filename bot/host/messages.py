"""What passes between an adapter and the host when someone acts."""

from dataclasses import dataclass, field
from functools import cached_property

from pydantic import BaseModel, Field

from bot.host.platform import Parcel
from bot.host.progress import Progress
from engine.core.cards import Attachment, Button
from engine.core.fields import Values
from engine.core.forms import Form
from engine.core.people import Identity
from engine.core.refusal import Refusal
from engine.core.table import Site

PRESS_PREFIX = "wc|"
STASHED = "^"
"""Starts a button's command that is the token of a stashed one."""
DECLINED = "!no"
"""The command of the button that says no to a confirmation."""


@dataclass(frozen=True)
class Origin:
    """Who acted and where, as the platform authenticated it. Nothing here comes from a payload."""

    person: Identity
    place: str = ""
    """The server or workspace, if the platform knows it."""
    channel: str = ""
    """Empty in a DM."""
    event_id: str = ""
    """The platform's id for this event, which stops a redelivery."""
    may_start: bool = False
    admin: bool = False
    interactive: bool = True
    """Buttons and forms can be shown. Scripts and computer players have none, and no rate limit."""
    table_id: str = ""
    """The game, where the adapter knows it by other means than the channel."""
    room: str = ""
    """Likewise the room."""
    program: bool = False
    """A program sent it, so a typed command that would ask a person first acts at once."""
    to_start: str = "permission"
    """What the platform asks of someone who would start a game."""
    keeps_drafts: bool = False
    """The client keeps a form's unsent text itself, so the host offers none."""
    solo: bool = False
    """A game that this makes is a rehearsal."""
    progress: Progress | None = field(default=None, compare=False)
    """Where a slow answer says how far it has come, if the adapter can show that."""

    @cached_property
    def site(self) -> Site | None:
        return Site(platform=self.person.platform, place=self.place, lobby=self.channel) if self.place else None


class Command(BaseModel):
    """A command on its way to a game. One that needs more from its sender is stashed until they answer."""

    table_id: str = ""
    verb: str
    text: str = ""
    """What was typed after the verb."""
    message: str = ""
    """All that was typed, for a rule set that takes orders with no verb."""
    values: Values = Field(default_factory=dict)
    """What a form gave, which wins over the text."""
    attachments: list[Attachment] = Field(default_factory=list)
    prompt: str = ""
    ask_first: bool = False
    wants_form: bool = False
    form: Form | None = None
    typed: bool = False
    """A person typed it, and has not yet been asked whether they are sure."""
    once: str = ""
    """The same in each answer to one question, so that only one of them is carried out."""
    then: list[str] = Field(default_factory=list)
    """Commands from the same message, which wait for this one."""
    draft: str = ""
    """The same in every form that goes on with the same unsent words."""
    sent: Values | None = None
    """What its user had written in the form when it was carried out, once it has been."""


@dataclass
class OpenForm:
    token: str
    """Give it back with the values. It has at most 24 characters and survives a restart."""
    form: Form


@dataclass
class Answer:
    """For the sender alone. Open the form if there is one and the platform can; otherwise show the replies."""

    replies: list[Parcel] = field(default_factory=list)
    """May be empty, when the outcome shows in a room."""
    form: OpenForm | None = None
    duplicate: bool = False
    """This event was carried out before. Say nothing, unless the platform insists on an answer."""
    unsaved: bool = False
    """The database failed, and the reply asks the sender to try again."""
    carried_out: bool = False
    """The game took the command. A reply may still refuse a part of it."""


def press_payload(table_id: str, button: Button) -> str:
    """What a platform's button carries: at most 100 characters, and enough to work after a restart."""
    flags = ("f" if button.form else "") + ("y" if button.confirmed else "")
    return f"{PRESS_PREFIX}{table_id}|{flags}|{button.prompt}|{button.command}"


def read_press(payload: str) -> tuple[str, Button]:
    parts = payload.removeprefix(PRESS_PREFIX).split("|", 3)
    if not payload.startswith(PRESS_PREFIX) or len(parts) != 4:
        raise Refusal("That button is not one of mine. Use the buttons on a newer card.")
    table_id, flags, prompt, command = parts
    return table_id, Button(label="", command=command, prompt=prompt, form="f" in flags, confirmed="y" in flags)
