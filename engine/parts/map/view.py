"""The ground as one viewer may know it, and their board as a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.core.cards import Picture
from engine.core.memory import MAPS, POSITIONS
from engine.core.people import CONTROL, ENGAGEMENT, Viewer
from engine.parts.map.board import BoardView, Mark, ShownAudience, ShownForce, ShownMark, landmarks, located, piece
from engine.parts.map.chart import Chart
from engine.parts.map.descriptions import alt_text
from engine.parts.map.geography import Map
from engine.parts.map.legend import Legend
from engine.parts.map.scenario import MapKeys
from engine.parts.map.shading import Gauge, Shade, shades_for
from engine.parts.map.state import Drawn, Ground
from engine.parts.map.tokens import Drawing, Token, seen_by

_SHOWN_TEXT = 200  # more than a board has room for; it keeps a stored view small


@dataclass
class GroundView:
    whose: str
    """A side, `engagement` or `control`."""
    painter: str
    title: str
    scene: str
    period: str
    side_names: dict[str, str]
    map: Map = field(repr=False)
    legend: Legend = field(repr=False)
    tokens: Sequence[Token] = ()
    drawings: Sequence[Drawing] = ()
    """Ground truth has all that control drew, and no team's sketches."""
    own: Sequence[Drawn] = ()
    """What this viewer may erase."""
    shades: Sequence[Shade] = ()

    @property
    def audiences_first(self) -> list[Token]:
        return sorted(self.tokens, key=lambda token: token.side != self.legend.neutral)

    def board(self, heading: str, marks: Sequence[Mark] = ()) -> BoardView:
        """`marks` are the actions that this viewer may see."""
        chart = self.map.chart()
        names = list(landmarks(self.map, self.audiences_first)) if marks else []
        forces, audiences = _pieces(tuple(self.tokens), self.whose, self.legend.neutral)
        return BoardView(
            viewer=self.whose,
            title=self.title,
            heading=heading[:_SHOWN_TEXT],
            period=self.period[:_SHOWN_TEXT],
            side_names=self.side_names,
            chart=chart,
            forces=forces,
            audiences=audiences,
            drawings=tuple(d for d in self.drawings if chart.grid.holds(d.at) and chart.grid.holds(d.to or d.at)),
            shades=tuple(self.shades),
            marks=tuple(
                ShownMark(
                    label=mark.label,
                    side=mark.side,
                    title=mark.title[:_SHOWN_TEXT],
                    location=mark.location[:_SHOWN_TEXT],
                    state=mark.state,
                    at=located(mark, self.map, names),
                )
                for mark in marks
            ),
            legend=self.legend,
        )

    def picture(self, turn: int, marks: Sequence[Mark] = (), *, legend: bool = True) -> Picture:
        turn = max(turn, 1)
        shown = self.board(f"Turn {turn} · {self.scene}".removesuffix(" · "), marks)
        files = [shown.chart.backdrop.sha256] if shown.chart.backdrop else []
        name = f"board-{self.whose}-turn-{turn}.{'jpg' if files else 'png'}"
        view = shown.model_dump(mode="json", exclude={"chart"} if legend else {"chart", "legend"})
        view["chart"] = _as_json(shown.chart)
        return Picture(painter=self.painter, name=name, alt=alt_text(shown), view=view, files=files)


@dataclass
class MapView:
    ground: GroundView | None
    """None in a game with no map."""


@MAPS.keeps
def _as_json(chart: Chart) -> dict[str, Any]:
    """Most of every board, and the same in all of them."""
    return chart.model_dump(mode="json")


@POSITIONS.keeps
def _pieces(
    tokens: tuple[Token, ...], whose: str, neutral: str
) -> tuple[tuple[ShownForce, ...], tuple[ShownAudience, ...]]:
    pieces = [(token, vars(piece(token, whose))) for token in tokens]
    forces = tuple(
        ShownForce(label=t.label, side=t.side, kind=t.kind, echelon=t.echelon, **shown)
        for t, shown in pieces
        if t.side != neutral
    )
    return forces, tuple(ShownAudience(name=t.label, **shown) for t, shown in pieces if t.side == neutral)


@POSITIONS.keeps
def _seen(scenario: MapKeys, whose: str, scene: int, track: str, touched: str) -> list[Token]:
    """One command builds many views, and few commands touch a token."""
    ground = Ground.model_validate_json(touched).model_copy(update={"scene": scene, "track": track})
    return seen_by(whose, ground.tokens(scenario))


def ground_view(
    ground: Ground, scenario: MapKeys, viewer: Viewer, tracks: Mapping[str, Gauge] | None = None
) -> GroundView:
    """`tracks` are those that this viewer may see, by folded name."""
    whose = viewer.side or (CONTROL if viewer.control else ENGAGEMENT)
    scene, period = scenario.scene(ground.scene)
    touched = ground.model_dump_json(include={"added", "changes"}) if ground.added or ground.changes else "{}"
    shading, legend = [*scenario.shading, *ground.shading], scenario.legend()
    return GroundView(
        whose=whose,
        tokens=list(_seen(scenario, whose, ground.scene, ground.track, touched)),
        drawings=[drawn.drawing for drawn in ground.drawings if drawn.board in ("all", whose) or drawn.author == whose],
        own=[drawn for drawn in ground.drawings if drawn.author == whose],
        shades=shades_for(whose, shading, scenario.the_map, tracks or {}) if shading else [],
        painter=scenario.rules,
        title=scenario.title,
        scene=scene,
        period=period,
        side_names={side: scenario.sides[side].name for side in legend.sides},
        map=scenario.the_map,
        legend=legend,
    )
