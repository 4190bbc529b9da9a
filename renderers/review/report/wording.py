"""How the report words times, ratings and marks."""

from datetime import datetime

from engine.core.durations import spoken
from engine.core.evaluation.notebook import RATINGS
from renderers.review.model import About, Delivery, Reply
from renderers.review.report.document import Run, Tone

NOTHING_YET = ("sent", "awaited")
_RATING_TONES: dict[str, Tone] = {"P": "good", "S": "fair", "M": "poor", "U": "bad"}
_STANDING_TONES: dict[str, Tone] = {"met": "good", "partly met": "fair", "not met": "bad", "no answer": "poor"}


def day(at: datetime) -> str:
    return f"{at.day} {at:%B %Y}"


def dates(game: About) -> str:
    first, last = game.started, game.ended or game.started
    if first is None or last is None:
        return ""
    if first.date() == last.date():
        return day(first)
    return f"{first.day if (first.year, first.month) == (last.year, last.month) else day(first)} to {day(last)}"


def opening_words(text: str, most: int) -> str:
    """On one line, and cut between two words if it has any."""
    words = " ".join(text.split())
    return words if len(words) <= most else f"{words[:most].rsplit(' ', 1)[0].rstrip('.,:;')}…"


def time_in(game: About, at: datetime) -> str:
    """With its date, unless that is the day on which the game started."""
    return f"{at:%H:%M}" if game.started and at.date() == game.started.date() else f"{at.day} {at:%b %H:%M}"


def turn_heading(game: About, turn: int, headline: str = "") -> str:
    name = f"{game.turn_word.capitalize()} {turn}" if turn else "Before the start"
    return f"{name}: {headline}" if headline else name


def rating_tag(rating: str | None) -> Run:
    return Run(f"{rating}: {RATINGS[rating]}", _RATING_TONES[rating]) if rating else Run("Not rated", "neutral")


def standing_tag(delivery: Delivery) -> Run:
    """A team may have dealt with an inject aloud, so silence is marked only once a due time has passed."""
    if delivery.standing in NOTHING_YET:
        return Run("No answer in writing", "faint")
    return Run(delivery.standing.capitalize(), _STANDING_TONES.get(delivery.standing, "neutral"))


def answer_time(reply: Reply) -> str:
    return f"after {spoken(reply.after_seconds)}{', late' if reply.late else ''}"
