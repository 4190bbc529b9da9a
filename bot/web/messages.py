"""From letters to the messages that a page shows: posted, edited, folded, withdrawn and deleted."""

from collections.abc import Iterable

from bot.host.folding import Fold
from bot.web.boards import picture_id
from bot.web.seats import DIRECT
from engine.core.cards import Attachment, Card, Picture
from engine.core.notices import RESTORED, WITHDRAWN, Notice
from engine.core.panels import PANEL
from engine.store.rows import Letter, packed, read_record
from engine.store.scrollback import Posted


class Message:
    """What it says never changes: an edit makes another, with the same id and place."""

    __slots__ = ("_notice", "at", "id", "kind", "place", "reader", "room", "version")

    def __init__(
        self,
        id: str,
        room: str,
        reader: str | None,
        at: float,
        notice: Notice,
        version: str,
        place: int = 0,
    ) -> None:
        self.id = id
        """Random, since letters' own numbers count what others were sent."""
        self.room = room
        self.reader = reader
        """The key of the one person who has this copy; None for a room's."""
        self.at = at
        self.kind = notice.kind
        self.version = version
        self.place = place
        """Its first letter's number, which puts messages in order. It must never be sent to a page."""
        self._notice: Notice | bytes = notice

    @property
    def notice(self) -> Notice:
        return read_record(Notice, self._notice) if isinstance(self._notice, bytes) else self._notice

    def pack(self) -> None:
        """From now on it takes far less memory, and a moment longer to read."""
        self._notice = self._notice if isinstance(self._notice, bytes) else packed(self._notice)

    def edited(self, notice: Notice, version: str) -> "Message":
        return Message(self.id, self.room, self.reader, self.at, notice, version, self.place)


def files_of(content: Card) -> dict[str, Picture | Attachment]:
    """By the name that each has in a path."""
    pictures = {picture_id(picture): picture for picture in content.pictures}
    return {**pictures, **{attachment.hash: attachment for attachment in content.attachments}}


def is_shown(letter: Letter) -> bool:
    return letter.notice is not None and not letter.unshown and not letter.removes


def deletes(letter: Letter) -> bool:
    """After such a letter, what came before with the same key no longer matters."""
    return is_shown(letter) and not letter.fold and letter.notice is not None and letter.notice.spent


class Versions:
    """The letters of one key in one lane, as far as they have been taken."""

    def __init__(self) -> None:
        self.message: Message | None = None
        """The latest that they made, unless it has been deleted."""
        self._fold: Fold | None = None

    def take(self, letters: Iterable[Posted], table_name: str) -> dict[int, Message | None]:
        """They are oldest first. Returns each message that they change, by its place: None if it is deleted."""
        changed: dict[int, Message | None] = {}
        folded = False
        for posted in letters:
            letter, earlier = posted.letter, self.message
            if (notice := letter.notice) is None or not is_shown(letter):
                continue
            if letter.fold:
                self._fold = self._fold or Fold()
                self._fold.add(letter)
            elif notice.spent:
                self._fold = None
            if folded := bool(letter.fold and self._fold and self._fold.parts):
                kind = earlier.kind if earlier and earlier.kind != WITHDRAWN else notice.kind
                notice = notice.model_copy(update={"kind": kind, "spent": False})
            self.message = _after(earlier, posted, notice)
            if touched := self.message or earlier:
                changed[touched.place] = self.message
        if folded and self._fold and self.message and self.message.kind != WITHDRAWN:
            whole = self.message.notice.model_copy(update={"card": self._fold.card(table_name)})
            self.message = changed[self.message.place] = self.message.edited(whole, self.message.version)
        return changed


def _after(earlier: Message | None, posted: Posted, notice: Notice) -> Message | None:
    letter = posted.letter
    if notice.spent:
        return None
    # Whatever takes a withdrawn message's key is news, and must not hide in the old one.
    if earlier and earlier.kind != WITHDRAWN:
        keeps_its_kind = notice.quiet and notice.kind != WITHDRAWN
        edit = notice.model_copy(update={"kind": earlier.kind}) if keeps_its_kind else notice
        return earlier.edited(edit, letter.nonce)
    if notice.quiet and notice.kind not in (PANEL, RESTORED):
        return earlier
    reader = letter.person.key if letter.person else None
    return Message(letter.nonce, letter.room or DIRECT, reader, posted.at, notice, letter.nonce, posted.id)
