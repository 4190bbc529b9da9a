"""What a game remembers about its injects and handouts. The list itself is stored apart, by hash."""

from typing import Any, Self

from pydantic import Field

from engine.core.answers.state import Answers
from engine.core.injects.keys import Keys, Remarks
from engine.core.mutable import Mutable


class InjectMarks(Mutable):
    """An inject is named by its key: its id in lower case, or the one that it had before a renumbering."""

    sheet: str = ""
    """The hash of the stored inject list."""
    loads: int = 0
    files: dict[str, str] = {}
    """The hash of each file in the scenario's zip, by name."""
    pictures: dict[str, str] = {}
    """Likewise for the pictures that control attached."""
    aliases: dict[str, list[str]] = {}
    """The sides that control says a recipient stands for."""
    columns: dict[str, str] = {}
    """The field that control says a list's column is, by its header."""
    edits: dict[str, dict[str, Any]] = {}
    """The fields that control has changed."""
    held: Remarks = Field(default_factory=Remarks)
    """Each with the reason."""
    skipped: Keys = Field(default_factory=Keys)
    sent: Keys = Field(default_factory=Keys)
    sent_by_clock: Keys = Field(default_factory=Keys)
    """Apart from the rest, because no change sent them, and so no undo takes them back."""
    began: dict[str, float] = {}
    """The game time of the start, of this turn, and of each other turn or step that an inject still counts from."""
    answers: Answers = Answers()
    handed_out: bool = False
    """The scenario's handouts have been posted."""
    handout_bytes: int = 0
    """Of those that control has given one at a time."""

    @property
    def settled(self) -> dict[str, str]:
        """What has become of each inject that is no longer simply coming."""
        held = (("held", keys) for keys in self.held.by_words.values())
        fates = (*held, ("skipped", self.skipped), ("sent", self.sent), ("sent", self.sent_by_clock))
        return {key: fate for fate, keys in fates for key in keys.each()}

    def keep_what_stands(self, present: Self) -> None:
        """Called on the marks that an undo has restored."""
        self.sent_by_clock = present.sent_by_clock
        self.answers.keep_what_stands(present.answers, present.sent_by_clock)
