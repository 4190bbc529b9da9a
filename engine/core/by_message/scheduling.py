"""Setting the schedule, a deadline and one's own time zone."""

import re
from collections.abc import Mapping
from datetime import time
from typing import Annotated, Any, Literal

from engine.core import notices
from engine.core.by_message import deadlines
from engine.core.by_message.owing import in_their_time, time_meant, zone_of
from engine.core.by_message.schedule import SHORTEST, Schedule
from engine.core.cards import Button, Card, Remediable, card
from engine.core.dates import DAYS, weekday
from engine.core.durations import parse_duration, spoken
from engine.core.fields import Arg, Spec, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.ruleset import AnyRules
from engine.core.times import as_understood, parse_time_of_day
from engine.core.verbs import ALWAYS, HOUSEKEEPER, SEATED, TIMEKEEPER, UNTIL_THE_END, Hints, Verb
from engine.core.zones import local_words, parse_zone

USUAL_QUIET = (time(22), time(8))
_NONE = ("", "none", "no", "off")
_POLICIES = {
    "orders": "whatever was saved stands",
    "pass": "the late side passes",
    "computer": "a computer moves for the late side",
}


def _quiet_hours(text: str) -> tuple[time, time]:
    edges = re.split(r"\s*(?:[-–—−]|\bto\b)\s*", text.strip().lower())
    if len(edges) != 2:
        raise Refusal(f"{quoted(text)} is not a span of hours. Write it like 22:00-08:00, or none.")
    on_a_24_hour_clock = any(re.fullmatch(r"(1[3-9]|2[0-4])(:?\d\d)?", edge) for edge in edges)
    start, end = (parse_time_of_day(_padded(edge) if on_a_24_hour_clock else edge) for edge in edges)
    if (start.hour * 60 + start.minute - end.hour * 60 - end.minute) % (24 * 60) < 60:
        raise Refusal("Quiet hours must leave at least an hour of the day open.")
    return start, end


def _padded(edge: str) -> str:
    found = re.fullmatch(r"(\d\d?)(?::(\d\d))?", edge)
    return f"{int(found[1]):02}:{found[2] or '00'}" if found else edge


def _days_off(text: str) -> list[int]:
    days: set[int] = set()
    for word in re.findall(r"[^\s,;/&+]+", re.sub(r"weekends?", "sat-sun", text.lower()).replace(" and ", " ")):
        first, _, last = word.replace("–", "-").partition("-")
        start, end = weekday(first.removesuffix("s")), weekday((last or first).removesuffix("s"))
        if start is None or end is None:
            raise Refusal(f"{quoted(word)} is not a day of the week. Write days off like sat,sun, or none.")
        days.update((start + ahead) % 7 for ahead in range((end - start) % 7 + 1))
    if len(days) == len(DAYS):
        raise Refusal("With every day off, no deadline could fall. Pause the game instead.")
    return sorted(days)


def _grace(word: str) -> int | None:
    if word in ("", "quarter"):
        return None
    return 0 if word in (*_NONE, "0") else parse_duration(word, by_message=True)


def schedule_card(schedule: Schedule) -> Card:
    length = "a quarter of the phase" if schedule.grace is None else spoken(schedule.grace)
    grace = f"a grace period of {length}, then " if schedule.grace != 0 else ""
    return card(
        "Played by message",
        f"An ordinary phase lasts {spoken(schedule.phase)}, and ends early once everyone is done.",
        fields=[
            ("Time zone", schedule.zone),
            ("Deadlines fall at", f"{schedule.at:%H:%M}" if schedule.at is not None else None),
            ("Quiet hours", "{:%H:%M} to {:%H:%M}".format(*schedule.quiet) if schedule.quiet else "none"),
            ("Days off", listed(DAYS[day].title() for day in schedule.days_off)),
            ("A missed deadline", grace + _POLICIES[schedule.missed]),
        ],
        footer="Set your own time zone, and no reminder will come in your night.",
        buttons=[Button(label="My time zone", command="timezone")],
    )


class SetSchedule(Verb):
    """Play by message, and set how long phases last, when deadlines fall and what a missed one does.

    The same fields may follow `new RULES pace=async`.
    """

    verb = "schedule"
    heading = "Play by message"
    menu_group = "clock"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    opens_form = True
    phase: Annotated[
        int | None, Arg("An ordinary phase lasts", "Such as 8h or 2d.", kind="duration", by_message=True)
    ] = None
    zone: Annotated[str | None, Arg("The game's time zone", "A big city, or such as UTC+2.", length=60)] = None
    at: Annotated[str | None, Arg("Deadlines fall at", "A time of day, such as 18:00, or none.", length=30)] = None
    quiet: Annotated[str | None, Arg("Quiet hours", "Such as 22:00-08:00, or none.", length=40)] = None
    days_off: Annotated[str | None, Arg("Days off", "Such as sat,sun, or none.", length=80)] = None
    grace: Annotated[str | None, Arg("Grace period", "A duration, quarter or none.", length=30)] = None
    missed: Annotated[
        Literal["orders", "pass", "computer"] | None,
        Arg("After the grace period", "Saved orders stand, the side passes, or a computer moves."),
    ] = None
    pace: Annotated[Literal["async", "live"] | None, Arg("Pace", "live goes back to live play.", in_form=False)] = None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        now = play.game.schedule
        values = {
            "phase": spoken(now.phase),
            "zone": now.zone,
            "at": f"{now.at:%H:%M}" if now.at is not None else "",
            "quiet": "{:%H:%M}-{:%H:%M}".format(*now.quiet) if now.quiet else "",
            "days-off": ",".join(DAYS[day][:3] for day in now.days_off),
            "grace": "quarter" if now.grace is None else spoken(now.grace),
            "missed": now.missed,
        }
        nights = {"quiet": ["{:%H:%M}-{:%H:%M}".format(*USUAL_QUIET)]} if now == Schedule() else {}
        return Hints(values=nights, saved={name: [value] if value else [] for name, value in values.items()})

    def clear(self, spec: Spec) -> None:
        setattr(self, spec.attribute, getattr(Schedule(), spec.attribute))

    def wants_form(self, play: AnyPlay) -> bool:
        return not self.model_fields_set

    def applied_to(self, schedule: Schedule, rules: AnyRules) -> Schedule:
        changed = schedule.model_copy(update=self._changes())
        if changed.phase < SHORTEST:
            raise Refusal("A phase by message lasts at least a minute. Try: phase=1d")
        if changed.missed == "computer" and not rules.levels:
            raise Refusal("This rule set has no computer players. Use missed=orders or missed=pass.")
        if self.zone and self.quiet is None and (schedule.zone, schedule.quiet) == ("UTC", None):
            # Naming a zone is what tells us when night is.
            with_nights = changed.model_copy(update={"quiet": USUAL_QUIET})
            changed = changed if with_nights.falls_in_quiet_hours else with_nights
        if changed.falls_in_quiet_hours:
            raise Refusal(f"Deadlines at {changed.at:%H:%M} would fall in the quiet hours. Change one or the other.")
        return changed

    def _changes(self) -> Mapping[str, Any]:
        changes: dict[str, Any] = self.model_dump(include={"phase", "missed"}, exclude_none=True)
        if self.zone is not None:
            changes["zone"] = parse_zone(self.zone or "UTC")
        if self.at is not None:
            changes["at"] = None if self.at.lower() in _NONE else parse_time_of_day(self.at)
        if self.quiet is not None:
            changes["quiet"] = None if self.quiet.lower() in _NONE else _quiet_hours(self.quiet)
        if self.days_off is not None:
            changes["days_off"] = [] if self.days_off.lower() in _NONE else _days_off(self.days_off)
        if self.grace is not None:
            changes["grace"] = _grace(self.grace.lower())
        return changes

    def apply(self, play: AnyPlay) -> None:
        game, pace = play.game, self.pace or "async"
        if pace != game.pace and game.stage != "lobby":
            raise Remediable(
                "The pace is fixed once the game starts. You can pause it, or add time.",
                [Button(label="Pause", command="pause"), Button(label="Add time", command="extend")],
            )
        schedule = self.applied_to(game.schedule, play.rules)
        if (pace, schedule) == (game.pace, game.schedule):
            play.reply(schedule_card(schedule) if pace == "async" else "This game is played live already.", "schedule")
            return
        game.pace, game.schedule = pace, schedule
        deadlines.keep_out_of_quiet_hours(play, fixed=True)
        news = schedule_card(schedule) if pace == "async" else card(None, "This game will be played live.")
        play.tell(notices.EVERYONE, news, "schedule")


class Deadline(Verb):
    """Set when the phase in hand ends, such as `fri 18:00`, `1800Z`, `tomorrow 9am` or `251800ZDEC26`."""

    verb = "deadline"
    heading = "Set the deadline"
    menu_group = "clock"
    who = TIMEKEEPER
    when: Annotated[str, Arg("When", "Such as fri 18:00 or tomorrow 9am, in your own time.", bare=True, length=100)]

    def apply(self, play: AnyPlay) -> None:
        timer, schedule, me = play.clock.innermost(), play.game.schedule, play.table.people[play.me]
        if timer is None or play.clock.paused:
            raise Refusal("The clocks are paused. Resume first." if timer else "No clock is running now.")
        end = time_meant(play, self.when, None if me.zone else schedule.at)
        if timer.nominal and not schedule.is_open(end):
            asked, soonest = (local_words(instant, schedule.zone) for instant in (end, schedule.opened(end)))
            raise Refusal(f"{asked} is in the game's quiet hours or on a day off. They end at {soonest}.")
        deadlines.move(play, timer, end)
        data = {"phase": timer.phase, "seconds_left": round(end - play.now)}
        play.tell(
            notices.EVERYONE, card(None, ["The deadline is now ", in_their_time(play, end), "."]), "deadline", data
        )
        understood = as_understood(self.when, end, zone_of(play, me))
        play.reply(f"I read that as {understood}, {spoken(end - play.now)} from now.")


class TimeZone(Verb):
    """Say where you are. Times that you type are read in your zone, and no reminder comes in your night."""

    verb = "timezone"
    aliases = ("tz",)
    heading = "My time zone"
    menu_group = "clock"
    who = SEATED
    stages = ALWAYS
    undoable = False
    personal = True
    zone: Annotated[str, Arg("Your time zone", "A big city, or such as Europe/Berlin or UTC+2.", bare=True, length=60)]

    def apply(self, play: AnyPlay) -> None:
        me = play.table.people[play.me]
        me.zone = parse_zone(self.zone)
        play.reply(f"Your time zone is {me.zone}, where it is now {local_words(play.now, me.zone)}.")
