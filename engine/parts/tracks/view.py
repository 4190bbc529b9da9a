"""A tracker as a painter gets it: rows of figures, with what this turn has changed."""

from typing import Literal, Self

from engine.core.cards import Picture
from engine.parts.pictures import ALT_TEXT_LIMIT, Frozen, Look, listing
from engine.parts.tracks.scales import Level, Scale


class Reading(Frozen):
    side: str
    now: int
    change: int  # in this turn

    @classmethod
    def of(cls, side: str, level: Level) -> Self:
        return cls(side=side, now=level.now, change=level.now - level.before)

    @property
    def words(self) -> str:
        return f"{self.side.upper()} {self.now}" + (f" ({self.change:+})" if self.change else "")


class Row(Frozen):
    name: str
    readings: tuple[Reading, ...]
    whole_side: bool = False
    hidden: bool = False  # for control


class Style(Frozen):
    heading: str
    scale: Scale
    sides: dict[str, Look]
    facing: bool = False  # each row has a figure for each of two sides, with its name between them
    open_row: str = ""  # under the facing rows of a public picture, a last one that has no figures


class TrackerView(Frozen):
    picture: str
    version: Literal[1] = 1
    public: bool
    title: str
    turn: int
    rows: tuple[Row, ...]
    caveats: tuple[str, ...]
    style: Style

    def drawn_by(self, painter: str) -> Picture:
        rows = [f"{row.name}, {' and '.join(reading.words for reading in row.readings)}" for row in self.rows]
        alt = listing(f"{self.style.heading}, from {self.style.scale.words}", rows, ALT_TEXT_LIMIT).strip()
        name = f"{self.picture}-turn-{self.turn}.png"
        return Picture(painter=painter, name=name, alt=alt, view=self.model_dump(mode="json", exclude_none=True))
