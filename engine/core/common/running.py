"""Running the table: starting, moving on, stopping the clocks and ending."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from engine.core import limits, notices
from engine.core.by_message import deadlines
from engine.core.by_message.owing import in_their_time
from engine.core.cards import Button, Remediable, card, code, said, small_print
from engine.core.durations import DAY, spoken, whole_days
from engine.core.evaluation import rounds
from engine.core.fields import Arg, Choice, Spec, Values, pick
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.verbs import ALWAYS, HOUSEKEEPER, HOUSEKEEPER_OR_ADMIN, TIMEKEEPER, Hints, Verb
from engine.core.zones import later

RESUME = Button(label="Resume", command="resume", style="primary")
_NO_WINNER = ("draw", "tie", "nobody")
PAUSED = "paused"
"""The prompt that is open while the clocks are stopped."""


def time_left(play: AnyPlay) -> str:
    timer = play.clock.innermost()
    return f" {spoken(play.clock.left(timer, play.now))} left on the clock." if timer else ""


def announce_pause(play: AnyPlay, why: str = "") -> None:
    paused = card(None, f"Paused{why}.{time_left(play)} Drafting stays open.", buttons=[RESUME], tone="warning")
    play.prompt(notices.EVERYONE, paused, "paused", until=PAUSED)
    play.record(notices.EVERYONE, paused, "paused")


class Start(Verb):
    """Start the game. From now on, newcomers need the lead's consent."""

    verb = "start"
    heading = "Start the game"
    menu_group = "clock"
    who = HOUSEKEEPER
    stages = ("lobby",)

    def caution(self, play: AnyPlay) -> str | None:
        empty = [play.game.called(side) for side in play.game.sides if not play.table.team(side)]
        if empty and play.rules.improvised and play.injects:
            return f"Nobody is on {listed(empty)} yet. Injects that go there will wait unread until you seat someone."
        return None

    def apply(self, play: AnyPlay) -> None:
        empty = [side.upper() for side in play.game.sides if not play.table.team(side)]
        if empty and not play.rules.improvised:
            computers = [Button(label="Add computer players", command="fill", form=True)] if play.rules.levels else []
            raise Remediable(
                f"Nobody is on {listed(empty)} yet. Let them join from the lobby card, or seat them.",
                [Button(label="Seat someone", command="assign"), *computers],
            )
        play.game.stage = "running"
        fingerprint, data = code(play.game.dice.fingerprint), {"fingerprint": play.game.dice.fingerprint}
        chosen = "This game's seed was chosen, so its dice prove nothing. " if play.game.dice.chosen else ""
        title, summary = [said(play.table.name), " begins"], said(play.scenario.summary)
        teams = [(play.game.called(side), play.table.who(*play.table.team(side))) for side in play.game.sides]
        footer = small_print(f"{chosen}For checking the dice afterwards, their fingerprint is {fingerprint.text}")
        survey = rounds.invitation(play.game, play.scenario.survey)
        opening = card(title, summary, fields=teams, footer=footer, buttons=survey)
        play.post(notices.EVERYONE, opening, "start", data, part_of="opening")
        kept = card(title, summary, fields=[*teams, ("Dice fingerprint", [chosen, fingerprint])])
        play.record(notices.EVERYONE, kept, "start", data)
        play.rules.start(play)


class Next(Verb):
    """Move the game on: to the next step, the next action, or past the phase that is running."""

    verb = "next"
    heading = "Move the game on"
    menu_group = "clock"
    who = HOUSEKEEPER
    skip: Annotated[bool, Arg("Pass over unfinished business")] = False

    def caution(self, play: AnyPlay) -> str | None:
        return play.rules.advance_caution(play.view, self.skip)

    def apply(self, play: AnyPlay) -> None:
        play.rules.advance(play, self.skip)
        if play.clock.paused:
            play.reply(card(None, "Moved on. The clocks are still paused.", buttons=[RESUME]))


class Pause(Verb):
    """Stop every clock. Drafting stays open."""

    verb = "pause"
    menu_group = "clock"
    who = TIMEKEEPER
    instead = "You can ask for one."
    remedies = (Button(label="Ask for a pause", command="request pause"),)

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return not play.clock.paused

    def apply(self, play: AnyPlay) -> None:
        if play.clock.paused:
            raise Refusal("The game is paused already. Use resume to start the clocks.")
        play.clock.pause(play.now)
        announce_pause(play)


class Resume(Verb):
    """Start the clocks again, each with the time it had left."""

    verb = "resume"
    menu_group = "clock"
    who = TIMEKEEPER

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.clock.paused

    def apply(self, play: AnyPlay) -> None:
        if not play.clock.paused:
            raise Refusal("The clocks are running already.")
        play.clock.resume(play.now)
        deadlines.keep_out_of_quiet_hours(play, fixed=True)
        play.remark(notices.EVERYONE, card(None, f"Resumed.{time_left(play)}", tone="good"), "resumed")


class Extend(Verb):
    """Add time to the clock that is showing: the phase's if one is running, or else the step's."""

    verb = "extend"
    heading = "Add time"
    menu_group = "clock"
    who = TIMEKEEPER
    instead = "You can ask for more time."
    remedies = (Button(label="Ask for more time", command="request extension", form=True),)
    duration: Annotated[int, Arg("How long", "Such as 90s, 5m or 1h30m.", kind="duration", bare=True)]
    days: int | None = None
    """How many of those seconds are whole days, which keep the time of day. By default, as many as fit."""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.clock.innermost() is not None

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        return super().build(specs, values).model_copy(update={"days": whole_days("".join(values["duration"]))})

    def apply(self, play: AnyPlay) -> None:
        timer = play.clock.innermost()
        if timer is None:
            raise Refusal("No clock is running, so there is nothing to extend.")
        if self.duration <= 0:
            raise Refusal("Extend by at least a second, such as: extend 2m")
        total = play.clock.left(timer, play.now) + self.duration
        if total > limits.DURATION_SECONDS:
            raise Refusal(f"A clock can have at most {limits.DURATION_SECONDS // 86400} days on it.")
        # Debates that run side by side share their extension: nobody could say which is the innermost.
        days = 0 if play.clock.paused else self.duration // DAY if self.days is None else self.days
        for each in [other for other in deadlines.stretched(play) if other.depth == timer.depth] or [timer]:
            end = play.now + play.clock.left(each, play.now)
            deadlines.move(play, each, later(end, self.duration, days, play.game.schedule.zone))
        deadlines.keep_out_of_quiet_hours(play)
        extended = card(None, f"{spoken(self.duration)} added.{time_left(play)}")
        play.remark(notices.EVERYONE, extended, "extended", {"phase": timer.phase, "seconds": self.duration})
        if (ends := play.clock.ends_at(timer)) is not None:
            instant = in_their_time(play, ends, play.table.people.get(play.me))
            play.reply([f"I added {spoken(self.duration)}. It now ends at ", instant, "."])


class End(Verb):
    """End the game, name the winner if there is one, and publish the dice seed. This cannot be undone."""

    verb = "end"
    heading = "End the game"
    menu_group = "review"
    final = True
    opens_form = True
    who = HOUSEKEEPER_OR_ADMIN
    stages = ALWAYS
    winner: Annotated[str, Arg("Winner", kind="word", bare=True)] = "none"

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.game.stage != "over" or (play.rules.judged and not play.game.winner)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sides = [Choice(value=side, label=play.game.called(side)) for side in play.game.sides]
        return Hints(choices={"winner": [*sides, Choice(value="none", label="No winner")]})

    def caution(self, play: AnyPlay) -> str | None:
        if play.game.stage == "over":
            return None
        ends = f"This ends {quoted(play.table.name)} for everyone and publishes the dice seed."
        also = play.rules.ending_caution(play) if play.game.stage == "running" else None
        return " ".join(filter(None, [ends, also, "It cannot be undone."]))

    def apply(self, play: AnyPlay) -> None:
        winner = pick(
            "The winner", "none" if self.winner.lower() in _NO_WINNER else self.winner, [*play.game.sides, "none"]
        )
        if play.game.stage != "over":
            play.finish(None if winner == "none" else winner)
        elif play.game.winner or winner == "none" or not play.rules.judged:
            raise Refusal("The game is over already.")
        else:
            play.game.winner = winner
            play.tell(
                notices.EVERYONE, card(f"{play.game.called(winner)} wins", tone=winner), "result", {"winner": winner}
            )


class Archive(Verb):
    """Clear away a finished game's rooms. Its record stays in the database."""

    verb = "archive"
    heading = "Archive the rooms"
    menu_group = "review"
    who = HOUSEKEEPER_OR_ADMIN
    stages = ("lobby", "over")
    undoable = False

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return not play.table.archived

    def caution(self, play: AnyPlay) -> str | None:
        return "This clears away the game's rooms, with everything that people wrote in them."

    def apply(self, play: AnyPlay) -> None:
        play.table.archived = True
        play.game.stage = "over"
        play.record(notices.EVERYONE, card(None, "The rooms are archived."), "archived")
        play.reply([said(play.table.name), " is archived. Its record stays in the database."])
