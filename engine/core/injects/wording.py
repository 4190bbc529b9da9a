"""An inject in a line, for control."""

from engine.core.cards import Button, Line, bold, italic, line, said
from engine.core.durations import spoken
from engine.core.grammar.quotes import quote
from engine.core.injects.schedule import BY_KEY, Schedule, key_of
from engine.core.injects.sheet import InjectSheet
from engine.core.roles import recipient_name

EXCERPT = 60
TEAMS = "*"
"""As `to`, the whole of each team in which an inject has a recipient."""


def excerpt(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= EXCERPT else f"{words[: EXCERPT - 1].rstrip()}…"


def gist(inject: InjectSheet) -> str:
    return excerpt(inject.title or inject.text or next(iter(inject.versions.values()), ""))


def timing_of(inject: InjectSheet) -> str:
    parts = [str(inject.moment or ""), f"if {inject.condition}" if inject.condition else ""]
    return ", ".join(filter(None, parts)) or "by hand"


def recipients_of(schedule: Schedule, inject: InjectSheet) -> str:
    known = [recipient_name(schedule.play, to) for to in schedule.recipients(inject)]
    return ", ".join([*known, *schedule.addressed(inject).unknown]) or "nobody"


def summary(schedule: Schedule, inject: InjectSheet) -> Line:
    """`2 · turn 1 + 20 min (in 12 min) · RED · A video is spreading`, and under it why it is held."""
    open_ = not (key_of(inject) in schedule.sent or key_of(inject) in schedule.skipped)
    reason = schedule.why_held(inject) if open_ else ""
    seconds = (schedule.seconds_to(inject) or 0) if open_ and not reason else 0
    countdown = f" (in {spoken(seconds)})" if seconds > 0 else ""
    facts = f" · {timing_of(inject)}{countdown} · {excerpt(recipients_of(schedule, inject))} · {gist(inject)}"
    return line(bold(inject.id), said(facts), ["\n↳ ", italic(reason)] if reason else None)


def button_for(inject: InjectSheet, label: str, verb: str) -> Button:
    """It names the inject by its key, so that it means the same one after a renumbering."""
    return Button(label=label, command=f"{verb} {quote(BY_KEY + key_of(inject))}")


def to_the_team(inject: InjectSheet) -> Button:
    button = button_for(inject, "Send it to the whole team", "inject-send")
    return button.model_copy(update={"command": f"{button.command} to={TEAMS}", "style": "primary"})
