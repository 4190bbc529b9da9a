"""A tracker as a painter gets it: rows of figures, with what this turn has changed."""

from typing import Literal, Self

from engine.core.cards import Picture
from engine.parts.pictures import ALT_TEXT_LIMIT, Frozen, Look, listing
from engine.parts.tracks.scales import Level, Scale


class Reading(Frozen):
    side: str  # empty for a figure of the whole game
    now: int
    change: int  # in this turn

    @classmethod
    def of(cls, side: str, level: Level) -> Self:
        return cls(side=side, now=level.now, change=level.now - level.before)

    @property
    def words(self) -> str:
        return f"{self.side.upper()} {self.now}".lstrip() + (f" ({self.change:+})" if self.change else "")


class Row(Frozen):
    name: str
    readings: tuple[Reading, ...]
    whole_side: bool = False
    hidden: bool = False  # for control
    scale: Scale | None = None  # in place of the style's


class Style(Frozen):
    heading: str
    sides: dict[str, Look]
    scale: Scale = Scale(low=0, high=10)
    facing: bool = False  # each row has a figure for each of two sides, with its name between them
    open_row: str = ""  # under the facing rows of a public picture, a last one that has no figures


class TrackerView(Frozen):
    picture: str
    version: Literal[1] = 1
    public: bool
    side: str | None = None  # whose it is, if neither public nor control's
    side_name: str | None = None
    title: str
    turn: int
    turn_word: str | None = None  # if not "turn"
    rows: tuple[Row, ...]
    caveats: tuple[str, ...]
    style: Style

    def drawn_by(self, painter: str) -> Picture:
        rows = [f"{row.name}, {' and '.join(reading.words for reading in row.readings)}" for row in self.rows]
        scale = "" if any(row.scale for row in self.rows) else f", from {self.style.scale.words}"
        alt = listing(self.style.heading + scale, rows, ALT_TEXT_LIMIT).strip()
        name = f"{self.picture}-turn-{self.turn}.png"
        return Picture(painter=painter, name=name, alt=alt, view=self.model_dump(mode="json", exclude_none=True))
