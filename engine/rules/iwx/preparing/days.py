"""A game of several days: the timetable, adjourning, and the morning's recap (rulebook 2.5.6, 3.6 and 3.7)."""

import re
from datetime import datetime, timedelta
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, Text, When, bold, card, joined, said
from engine.core.durations import spoken
from engine.core.fields import Arg
from engine.core.refusal import Refusal, quoted
from engine.core.times import parse_time, parse_time_of_day
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END, Verb
from engine.core.zones import zone
from engine.rules.iwx import staff
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import rerolls
from engine.rules.iwx.planning.action_cards import STANDING_WORDS
from engine.rules.iwx.preparing.projection import projection_of
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import heading
from engine.rules.iwx.view import IwxPlay, View, board_card

TURNS_A_DAY = 2
"""Rulebook 3.7. By message, where nobody adjourns, this many turns count as a day."""
MOST_DEEDS = 40
MOST_SESSIONS = 40
_SESSION = re.compile(r"(.+?)(?:\s+to\s+|\s*[-–—]\s*)([0-9:.]+ ?(?:[ap]m)?|noon|midnight)", re.IGNORECASE)


class Timetable(Verb):
    """Enter when you will play, to see the projected finish. Each period is like `tue 09:00-12:00`, in the game's zone.

    The projection is on control's panel from then on, and follows the game.
    """

    verb = "timetable"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    periods: Annotated[str, Arg("Periods of play", "One a line, such as: tue 09:00-12:00", kind="long", bare=True)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "A game by message has no timetable. See: schedule" if view.by_message else None

    def apply(self, play: IwxPlay) -> None:
        texts = [text.strip() for text in re.split(r"[\n;,]", self.periods) if text.strip()]
        if len(texts) > MOST_SESSIONS:
            raise Refusal(f"A timetable can have at most {MOST_SESSIONS} periods.")
        sessions: list[tuple[float, float]] = []
        for text in texts:
            sessions.append(_session(play, text, sessions[-1][1] if sessions else None))
        play.state.sessions = sessions
        projection = projection_of(play)
        lines: list[Text] = [[When(at=start), f" for {spoken(end - start)}"] for start, end in sessions]
        content = card("Timetable", *lines, projection.words if projection else None, tone="control")
        play.tell(staff.leads_desk(play.table), content, "timetable", {"sessions": sessions})


def _session(play: IwxPlay, text: str, after: float | None) -> tuple[float, float]:
    """Each period follows the one before. The first may have begun already."""
    found, zone_name = _SESSION.fullmatch(text), play.game.schedule.zone
    if not found:
        raise Refusal(f"I cannot read {quoted(text)} as a period. Write it like: tue 09:00-12:00")
    local_now = datetime.fromtimestamp(play.now, zone(zone_name))
    midnight = local_now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    relative = re.search(r"(?i)today|tomorrow", found[1])
    start = parse_time(found[1], midnight if after is None or relative else after - 1, zone_name)
    opens = datetime.fromtimestamp(start, zone(zone_name))
    closes = datetime.combine(opens.date(), parse_time_of_day(found[2]), opens.tzinfo)
    if after is not None and start < after:
        raise Refusal(f"{quoted(text)} begins before the period above it ends. Give them in order.")
    return start, (closes if closes > opens else closes + timedelta(days=1)).timestamp()


def _recap(play: IwxPlay, side: Side) -> Card:
    state = play.state
    today = [deed for deed in (*state.deeds, *state.results) if deed.day == state.day]
    results = [[f"Turn {deed.turn}, {deed.label}, {STATE_WORDS[deed.level]}: ", said(deed.title)] for deed in today]
    drafts: list[Text] = [
        [bold(action.id), " ", said(action.plan.title), f" ({STANDING_WORDS[action.standing]})"]
        for action in state.actions.values()
        if action.side == side and not action.hearing and action.standing != "rejected"
    ]
    asked: list[Text] = [[bold(ask.id), " ", said(ask.text)] for ask in state.requests.values() if ask.side == side]
    fields: list[tuple[str, Text]] = [
        (f"Results of day {state.day}", joined(results, "\n") or "None."),
        ("Your actions", joined(drafts, "\n") or "None is in preparation."),
        ("Questions still open", joined(asked, "\n")),
    ]
    return card(
        f"For the morning: {side.upper()}'s recap",
        f"Play resumes at {heading(state.turn, state.step).lower()}.",
        fields=fields,
        footer="Planning stays open overnight.",
        buttons=[Button(label="Propose an action", command="propose"), Button(label="Ask a question", command="ask")],
        pictures=board_card(play, side).pictures,
        tone=side,
    )


class Adjourn(Verb):
    """End the day's play. The clocks stop, planning stays open, and each side gets a recap. `resume` opens the next."""

    verb = "adjourn"
    heading = "Adjourn for the day"
    who = HOUSEKEEPER

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "The game is adjourned already. Open the next day with: resume" if view.adjourned else None

    def caution(self, play: IwxPlay) -> str | None:
        return f"This ends day {play.state.day} and stops the clocks."

    def apply(self, play: IwxPlay) -> None:
        state = play.state
        play.clock.pause(play.now)
        state.adjourned = True
        resumes = next((start for start, _ in state.sessions if start > play.now), None)
        content = card(
            f"Day {state.day} is over",
            ["Play resumes at ", When(at=resumes), "."] if resumes else None,
            "The clocks are stopped. Planning stays open, and each side has a recap in its room.",
            buttons=[Button(label="Open the next day", command="resume", style="primary")],
        )
        play.tell(notices.EVERYONE, content, "adjourned", {"day": state.day}, until="paused")
        for side in SIDES:
            play.tell(notices.side(side), _recap(play, side), "recap", {"day": state.day})
        rerolls.close_the_day(play)


def reconvene(play: IwxPlay) -> None:
    """The clocks run again after an adjournment."""
    state, held = play.state, play.view.rerolls
    state.adjourned = False
    where = f"We are at {heading(state.turn, state.step).lower()}."
    content = card(f"Day {state.day} begins", where, rerolls.held_words(held) if held else None, tone="good")
    play.tell(notices.EVERYONE, content, "day", {"day": state.day})
