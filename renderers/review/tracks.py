"""How each track moved, as far as a review's viewer was told."""

from engine.core import notices
from engine.core.notices import Event
from engine.core.people import eyes_of
from engine.core.play import AnyPlay
from engine.core.review.record import Record
from engine.parts.names import fold
from engine.parts.tracks.part import TracksKeys, figures
from renderers.review.model import Move, Track


def tracks_of(play: AnyPlay, record: Record) -> list[Track]:
    """Those that the scenario declares, moved or not, then any other that the rule set's events have moved."""
    tracks: dict[str, Track] = {}
    if isinstance(play.scenario, TracksKeys):
        now = figures(play)
        for one in (one for one in play.scenario.tracks if one.is_seen_by(eyes_of(record.viewer))):
            tracks[one.name] = Track(name=one.name, scale=(one.low, one.high), start=now[fold(one.name)])
    for event in record.of("tracker"):
        # Control has its own entry for each move, and also reads what the sides were told.
        if "from" in event.data and (event.audience == notices.CONTROL or not record.full):
            name = _name(event)
            track = tracks.setdefault(name, Track(name=name, side=event.data.get("side"), start=0))
            track.start = track.start if track.moves else event.data["from"]
            track.moves.append(Move(turn=event.turn, to=event.data["to"], why=event.data.get("why", "")))
    return list(tracks.values())


def _name(event: Event) -> str:
    """Such as "Trust", or "BLUE influence: Fishers"."""
    name = " ".join(filter(None, [event.data.get("side", "").upper(), event.data["tracker"]]))
    return f"{name}: {event.data['subject']}" if event.data.get("subject") else name
