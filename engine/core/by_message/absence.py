"""Players managing their own time: snoozing, waiting, asking for more, going away and coming back."""

from collections.abc import Mapping, Sequence
from datetime import time
from typing import Annotated, Literal, Self

from engine.core import limits, notices
from engine.core.by_message.deputies import deputy_of, home_of, standing_in_for
from engine.core.by_message.owing import in_their_time, owed_by, time_meant
from engine.core.by_message.state import Request
from engine.core.cards import Button, Card, Remediable, Text, card, code, said
from engine.core.common.running import Extend, Pause
from engine.core.durations import spoken, whole_days
from engine.core.fields import Arg, Spec
from engine.core.people import CONTROL, ENGAGEMENT, Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import SEATED, TIMEKEEPER, UNTIL_THE_END, Verb

USUAL_SNOOZE = 3 * 3600
BACK_IN_THE_MORNING = time(9)


def _tell_the_lead(play: AnyPlay, content: Card, key: str) -> None:
    play.spend(play.table.leads_desk, key)
    play.post(play.table.leads_desk, content, "request", key=key)


def _tell_their_room(play: AnyPlay, person: Person, words: Text, kind: str) -> None:
    play.tell(notices.side(home_of(person) or ENGAGEMENT), card(None, [play.table.who(person.id), words]), kind)


class Snooze(Verb):
    """Put off your reminder: by a few hours, for a while (`2h`) or until a time (`tomorrow 9am`)."""

    verb = "snooze"
    heading = "Snooze my reminder"
    menu_group = "clock"
    who = SEATED
    undoable = False
    personal = True
    until: Annotated[str, Arg("For how long, or until when", bare=True, length=100)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.game.pace == "async"

    def apply(self, play: AnyPlay) -> None:
        me = play.table.people[play.me]
        owed = owed_by(play, standing_in_for(play, me) or me)
        if owed is None or play.game.pace != "async":
            raise Refusal("No reminder is waiting for you, so there is nothing to snooze.")
        end = play.clock.ends_at(owed.timer) if owed.timer else None
        usual = play.now + min(USUAL_SNOOZE, (end - play.now) / 2 if end else USUAL_SNOOZE)
        until = time_meant(play, self.until, BACK_IN_THE_MORNING) if self.until else usual
        me.snoozed_until = until
        if debt := play.game.chasing.debts.get(owed.person.id):
            debt.remind_at = until
        too_late = (
            [" The deadline comes before that, at ", in_their_time(play, end, me), "."]
            if end and end <= until
            else None
        )
        play.reply(["No reminder before ", in_their_time(play, until, me), ".", too_late])


class HoldOn(Verb):
    """Ask that this phase run its full time, even if everyone is done. `hold-on no` lets it end early again."""

    verb = "hold-on"
    aliases = ("wait",)
    heading = "Do not end early"
    menu_group = "clock"
    who = SEATED
    undoable = False
    hold: Annotated[bool, Arg("Wait for the deadline", bare=True)] = True

    def apply(self, play: AnyPlay) -> None:
        me, holds = play.table.people[play.me], play.game.holds
        timer = play.clock.timers.get(play.rules.status(play.view).timer or "")
        if not home_of(me):
            raise Refusal("Only players and control can hold a phase open.")
        if not self.hold:
            # The answer is the same whether or not another side is holding.
            play.game.holds = {} if play.actor.chief else {who: holds[who] for who in holds if who != me.id}
            _tell_their_room(play, me, " is content for this phase to end early.", "hold")
            return
        if timer is None or not timer.pending or timer.late:
            raise Remediable(
                "There is no deadline ahead to wait for. You can ask for more time.",
                [Button(label="Ask for more time", command="request extension")],
            )
        holds[me.id] = timer.serial
        _tell_their_room(play, me, " has asked that this phase run its full time.", "hold")
        release = Button(label="Let it end early", command="hold-on no")
        play.reply(card(None, "This phase will run until its deadline, even if everyone is done.", buttons=[release]))


class AskForTime(Verb):
    """Ask the lead for an extension or a pause."""

    verb = "request"
    heading = "Ask for more time"
    menu_group = "clock"
    who = SEATED
    undoable = False
    personal = True
    what: Annotated[Literal["extension", "pause"], Arg("What you need", bare=True)]
    length: Annotated[int, Arg("How much longer", "For an extension, such as 1d.", kind="duration", bare=True)] = 0
    why: Annotated[str, Arg("Why", length=500)] = ""
    days: int | None = None

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        typed = "".join(values.get("length", ()))
        return super().build(specs, values).model_copy(update={"days": whole_days(typed) if typed else None})

    def apply(self, play: AnyPlay) -> None:
        timer, lead = play.clock.innermost(), play.table.lead
        if play.clock.paused:
            raise Refusal("The game is paused already, so no clock is running against you.")
        if self.what == "extension" and timer is None:
            raise Refusal("No clock is running, so take the time that you need.")
        seconds = (self.length or round(timer.nominal or timer.length)) if timer and self.what == "extension" else 0
        play.game.chasing.requests[play.me] = Request(seconds=seconds, days=self.days, at=play.now)
        wish = f"{spoken(seconds)} more" if seconds else "a pause"
        asking = card(
            None,
            [play.table.who(lead.id, ping=True), ": ", play.table.who(play.me), f" asks for {wish}."],
            said(self.why),
            buttons=[
                Button(label="Grant it", command=f"grant #{play.me}", style="good"),
                Button(label="Refuse", command=f"grant #{play.me} no"),
            ],
        )
        _tell_the_lead(play, asking, f"more-time.{play.me}")
        play.reply(f"I have asked {lead.name} for {wish}. The clock runs until they answer.")


class Grant(Verb):
    """Answer someone's request for an extension or a pause. `grant PERSON no` refuses it."""

    verb = "grant"
    heading = "Answer a request"
    menu_group = "clock"
    who = TIMEKEEPER
    person: Annotated[str, Arg("Who asked", kind="person", bare=True, length=100)]
    granted: Annotated[bool, Arg("Granted", bare=True)] = True

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(play.game.chasing.requests)

    def apply(self, play: AnyPlay) -> None:
        person = play.person(self.person)
        request = play.game.chasing.requests.pop(person.id, None)
        if request is None:
            raise Refusal(f"{person.name} has no request waiting. It may have been answered already.")
        play.spend(play.table.leads_desk, f"more-time.{person.id}")
        if self.granted:
            (Extend(duration=request.seconds, days=request.days) if request.seconds else Pause()).apply(play)
        wish = f"{spoken(request.seconds)} more" if request.seconds else "a pause"
        answer = [play.table.who(play.me), f" has {'granted' if self.granted else 'refused'} your request for {wish}."]
        play.post(notices.person(person.id), card(said(play.table.name), answer), "answer")


class Away(Verb):
    """Say that you are away, and name a deputy to get your reminders and do what is awaited of you.

    Deadlines still run: to stop them, use `request pause`. A deputy from outside your side needs the lead's consent.
    """

    verb = "away"
    heading = "I am away"
    menu_group = "people"
    who = SEATED
    stages = UNTIL_THE_END
    opens_form = True
    undoable = False
    personal = True
    until: Annotated[
        str, Arg("Until", "Such as mon, 12 Apr or 3d. Empty: until you are back.", bare=True, length=100)
    ] = ""
    deputy: Annotated[str, Arg("Deputy", kind="person", length=100)] = ""

    def apply(self, play: AnyPlay) -> None:
        me = play.table.people[play.me]
        longest = play.now + limits.DURATION_SECONDS
        me.away_until = time_meant(play, self.until, BACK_IN_THE_MORNING) if self.until else longest
        deputy = self._deputy(play, me)
        me.deputy = deputy.id if deputy else ""
        span = [" until ", in_their_time(play, me.away_until, me)] if self.until else None
        cover = [" ", play.table.who(deputy.id, ping=True), " stands in."] if deputy and deputy_of(play, me) else None
        _tell_their_room(play, me, [" is away", span, ".", cover], "away")
        waiting = f" {deputy.name} can stand in once the lead has seated them." if deputy and not cover else None
        alone = None if deputy else " Deadlines still run: name a deputy, or ask for a pause."
        buttons = [Button(label="I am back", command="back"), Button(label="Ask for a pause", command="request pause")]
        play.reply(card(None, ["You are away", span, ", and get no reminders.", waiting, alone], buttons=buttons))

    def _deputy(self, play: AnyPlay, me: Person) -> Person | None:
        if not self.deputy:
            return None
        deputy, home = play.person(self.deputy), home_of(me)
        if deputy is me or deputy.is_computer or home is None:
            raise Refusal("A deputy is another person, who stands in for a player or for someone in control.")
        if home_of(deputy) not in (None, home):
            raise Refusal(f"{deputy.name} sits elsewhere in this game. Name a teammate, or someone with no seat.")
        if home_of(deputy) is None:
            seat = "deputy" if me.viewer.chief else me.seats[0] if home == CONTROL else home
            words: Text = [
                play.table.who(me.id),
                " names ",
                play.table.who(deputy.id),
                " as deputy, to sit as ",
                code(seat),
                ".",
            ]
            seat_them = Button(label="Seat them", command=f"assign #{deputy.id} {seat}", style="good")
            _tell_the_lead(
                play,
                card(None, [play.table.who(play.table.lead.id, ping=True), ": ", words], buttons=[seat_them]),
                f"request.{deputy.id}",
            )
        return deputy


class Back(Verb):
    """Say that you are back. Your deputy stands down."""

    verb = "back"
    heading = "I am back"
    menu_group = "people"
    who = SEATED
    stages = UNTIL_THE_END
    undoable = False
    personal = True

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.table.people[play.me].is_away(play.now)

    def apply(self, play: AnyPlay) -> None:
        me = play.table.people[play.me]
        if not me.is_away(play.now):
            raise Remediable("You are not marked as away.", [Button(label="Catch me up", command="catchup")])
        me.away_until, me.deputy = 0, ""
        _tell_their_room(play, me, " is back.", "away")
        play.reply(
            card(None, "Welcome back.", buttons=[Button(label="Catch me up", command="catchup", style="primary")])
        )
