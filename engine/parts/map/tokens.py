"""What stands on the map, and what each side is told of it."""

from collections.abc import Sequence
from typing import Literal

from engine.core.people import CONTROL
from engine.parts.map.grid import Point
from engine.parts.map.scenario import Echelon, ForceKind, MapKeys
from engine.parts.names import fold
from engine.parts.pictures import Frozen


class Report(Frozen):
    """Where others are told that a token is, in place of the truth."""

    at: Point
    within: int = 0  # metres; 0 looks as sure as any true position


class Token(Frozen):
    """A force or an audience as it really stands. Only `as_seen_by` decides who sees what of it."""

    name: str
    label: str
    side: str
    kind: ForceKind = "unit"
    echelon: Echelon = "none"
    aliases: tuple[str, ...] = ()
    at: Point
    bound_for: Point | None = None
    known: bool = False  # to others than its own side and control
    report: Report | None = None
    ring: str | None = None
    ring_known: bool = False
    told: tuple[tuple[str, Report | None], ...] = ()  # sides that were each shown it apart from the rest

    @property
    def key(self) -> str:
        return f"{self.side}:{fold(self.name)}"

    def as_seen_by(self, viewer: str) -> "Token | None":
        """For anyone but its own side and control, a copy that holds only what they have been told."""
        if viewer == CONTROL:
            return self
        if viewer == self.side:
            return self.model_copy(update={"known": True, "report": None, "ring_known": False, "told": ()})
        told = dict(self.told)
        if not self.known and viewer not in told:
            return None
        report = told.get(viewer, self.report)
        return Token(
            name=self.label,  # a force's full name may say more than its label does
            label=self.label,
            side=self.side,
            kind=self.kind,
            echelon=self.echelon,
            aliases=self.aliases,
            at=report.at if report else self.at,
            known=True,
            report=report if report and report.within else None,
            ring=self.ring if self.ring_known else None,
            ring_known=self.ring_known,
        )


class Drawing(Frozen):
    """A radius template, an arrow, a flag or a pin. `label` is someone's words."""

    shape: Literal["circle", "arrow", "flag", "pin"]
    colour: str  # one of the legend's inks
    at: Point
    to: Point | None = None
    radius: int = 0  # metres
    label: str = ""


def tokens_at(scenario: MapKeys, turn: int, track: str = "expected") -> list[Token]:
    """Where the storyline has everyone at the start of a turn, and where each force means to be by the next."""
    moment = scenario.clamp(turn), track
    if moment not in scenario.storyline:
        scenario.storyline[moment] = _placed(scenario, *moment)
    return list(scenario.storyline[moment])


def _placed(scenario: MapKeys, turn: int, track: str) -> list[Token]:
    if scenario.map is None:
        return []
    find, neutral = scenario.map.gazetteer().stand, scenario.legend().neutral
    tokens = []
    for force in scenario.forces:
        if force.first_turn <= turn <= (force.last_turn or turn):
            at = find(scenario.position(force, turn, track))
            after = at if turn == force.last_turn else find(scenario.position(force, turn + 1, track))
            tokens.append(
                Token(
                    name=force.name,
                    label=force.label or force.name,
                    side=force.side,
                    kind=force.kind,
                    echelon=force.echelon,
                    at=at,
                    bound_for=None if after == at else after,
                    known=force.known_from is not None and force.known_from <= turn,
                )
            )
    for group in scenario.audiences:
        at = find(scenario.position(group, turn, track))
        tokens.append(
            Token(name=group.name, label=group.name, side=neutral, aliases=tuple(group.aliases), at=at, known=True)
        )
    return tokens


def seen_by(viewer: str, tokens: Sequence[Token]) -> list[Token]:
    return [seen for token in tokens if (seen := token.as_seen_by(viewer))]
