"""What a game remembers about its injects and handouts. The list itself is stored apart, by hash."""

from typing import Any, Self

from pydantic import BaseModel


class InjectMarks(BaseModel):
    """An inject is named by its id in lower case."""

    sheet: str = ""
    """The hash of the stored inject list."""
    loads: int = 0
    files: dict[str, str] = {}
    """The hash of each file in the scenario's zip, by name."""
    pictures: dict[str, str] = {}
    """Likewise for the pictures that control attached."""
    aliases: dict[str, list[str]] = {}
    """The sides that control says a recipient stands for."""
    edits: dict[str, dict[str, Any]] = {}
    """The fields that control has changed."""
    held: dict[str, str] = {}
    """Each with the reason."""
    skipped: list[str] = []
    sent: list[str] = []
    sent_by_clock: list[str] = []
    """Apart from the rest, because no change sent them, and so no undo takes them back."""
    began: dict[str, float] = {}
    """The game time of the start, of this turn, and of each other turn or step that an inject still counts from."""
    handed_out: bool = False
    """The scenario's handouts have been posted."""
    handout_bytes: int = 0
    """Of those that control has given one at a time."""

    def keep_what_stands(self, present: Self) -> None:
        """Called on the marks that an undo has restored."""
        self.sent_by_clock = present.sent_by_clock
