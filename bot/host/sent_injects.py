"""Reading what has become of a game's injects, without reading all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.host.ledger import Ledger
from engine.core.answers import exchanges
from engine.core.answers.outline import Outline
from engine.core.console.answers import MOST_ROWS
from engine.core.console.injects import MOST_OF_A_KIND
from engine.core.evaluation.notebook import OBSERVATION, RATING
from engine.core.injects.receipts import Tally
from engine.core.notices import Event
from engine.core.play import AnyPlay
from engine.store.events import Which

_UNDO = "undo"
_BYTES, _BYTES_A_COPY = 1_000, 1_200


def this_game(play: AnyPlay) -> Which:
    return Which(play.table.id, play.game.number)


async def outline_of(ledger: Ledger, play: AnyPlay) -> Outline:
    """Only what was recorded since it was last asked for is read, unless there has been an undo."""
    record, game, pool = ledger.store.record, this_game(play), ledger.shelf.pool
    last_undo = await record.last_place(replace(game, kinds=[_UNDO]))
    made_after, outline = pool.get((Outline, game)) or (None, None)
    if made_after != last_undo or outline is None:
        outline = Outline()
    await record.bring_up_to_date(outline, replace(game, kinds=exchanges.KINDS))
    pool.keep((Outline, game), (last_undo, outline), _BYTES + _BYTES_A_COPY * len(outline.copies))
    return outline


def tally_of(outline: Outline) -> Tally:
    return Tally(len(outline.sent), outline.challenges.copy())


async def events_about(ledger: Ledger, play: AnyPlay, outline: Outline, references: Iterable[str]) -> dict[int, Event]:
    return await ledger.store.record.find(replace(this_game(play), about=outline.names_for(references)))


@dataclass
class ConsoleRecord:
    """The events that control's console shows. They are read again only when there are new ones of their kinds."""

    ledger: Ledger
    sent: int = 0
    """How many injects have gone in all."""
    _injects: dict[int, Event] = field(default_factory=dict)
    _notes: dict[int, Event] = field(default_factory=dict)
    _injects_as_of: object = None
    _notes_as_of: object = None

    async def read(self, play: AnyPlay) -> Sequence[Event]:
        record, game = self.ledger.store.record, this_game(play)
        as_of = game, await record.last_place(replace(game, kinds=(*exchanges.KINDS, _UNDO)))
        if as_of != self._injects_as_of:
            outline = await outline_of(self.ledger, play)
            answers = sorted(outline.of_interest(), key=lambda copy: not copy.wants_a_mark)[:MOST_ROWS]
            shown = [*(one.reference for one in outline.sent[-MOST_OF_A_KIND:]), *(one.reference for one in answers)]
            self.sent, self._injects = len(outline.sent), await events_about(self.ledger, play, outline, shown)
            self._injects_as_of = as_of
        notes = replace(game, kinds=(OBSERVATION, RATING))
        if (as_of := (game, await record.last_place(notes))) != self._notes_as_of:
            self._notes, self._notes_as_of = await record.find(notes), as_of
        return [*self._injects.values(), *self._notes.values()]
