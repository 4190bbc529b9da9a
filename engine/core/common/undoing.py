"""Undo: back to the snapshot before the last change, keeping what can never be taken back."""

from engine.core import notices
from engine.core.answers.cards import unnumbered
from engine.core.cards import Button, Said, Span, Who, Words, card, said
from engine.core.clock import Clock
from engine.core.common.running import announce_pause, time_left
from engine.core.play import AnyPlay, Change, Snapshot
from engine.core.refusal import Refusal
from engine.core.table import Table
from engine.core.verbs import CHIEF, UNTIL_THE_END, Verb

LEAST_TIME_REOPENED = 60


def _snapshot(play: AnyPlay) -> Snapshot:
    if play.records.snapshot is None or play.records.snapshot.table.game.number != play.game.number:
        raise Refusal("There is nothing left to undo.")
    return play.records.snapshot


class Undo(Verb):
    """Take back the last change. Whoever heard of it is told, and an undone roll gets fresh dice."""

    verb = "undo"
    menu_group = "repairs"
    public = True
    who = CHIEF
    stages = UNTIL_THE_END
    undoable = False
    needs = ("snapshot",)

    def caution(self, play: AnyPlay) -> str | None:
        return f"This takes back {in_words(play, _snapshot(play).change)} Whoever heard of it will be told."

    @classmethod
    def confirmation_prompt(cls, play: AnyPlay, prompt: str) -> str:
        return f"undo.{play.table.stamp}"

    def apply(self, play: AnyPlay) -> None:
        take_back(play, _snapshot(play))


def in_words(play: AnyPlay, change: Change) -> str:
    """Who did what, and what a room was told of it. Before the start a lead may yet play, and learns no side's news."""
    rooms = [notices.EVERYONE, *(map(notices.side, play.game.sides) if play.game.stage == "running" else ())]
    heading = next((change.told[room] for room in rooms if room in change.told), [])
    news = unnumbered("".join(_spoken(span) for span in heading).rstrip("."))
    return f"{change.label}. It led to: {news}." if news else f"{change.label}."


def _spoken(span: Span) -> str:
    return span.identity.name if isinstance(span, Who) else span.text if isinstance(span, Words | Said) else "…"


def take_back(play: AnyPlay, snapshot: Snapshot) -> None:
    present = play.table
    if snapshot.table.lead.id != present.lead.id and not play.actor.lead:
        raise Refusal(f"Only the lead, {present.lead.name}, can take back a hand-over.")
    play.table, play.state, play.undid = snapshot.table, snapshot.state, True
    play.options = play.rules.options_model.model_validate(play.game.options)
    play.read_scenario()
    _keep_what_stands(play.table, present)
    play.game.clock, must_pause = _rewind_clock(play.clock, snapshot.change, present.game.clock, play.now)
    status = [Button(label="Where are we?", command="status")]
    clock_news = None if must_pause else _clock_news(play, present.game.clock)
    for audience, heading in snapshot.change.told.items():
        if audience not in (notices.CONTROL, notices.LOBBY):
            clocks = clock_news if audience == notices.EVERYONE else None
            news = card(None, ["Control took back: ", heading], clocks, buttons=status, tone="warning")
            play.tell(audience, news, "undo")
    label = snapshot.change.label
    deed = label.removeprefix(f"{present.people[play.me].name}'s ")
    done = [play.table.who(play.me), " took back ", said(label if deed == label else f"their own {deed}"), "."]
    play.tell(notices.CONTROL, card(None, done, tone="warning"), "undo")
    play.reply(["Took back ", said(label if deed == label else f"your {deed}"), "."])
    if must_pause:
        play.clock.pause(play.now)
        announce_pause(play, ", because a phase was reopened")


def _clock_news(play: AnyPlay, before: Clock) -> str | None:
    """Where the clock stands now, if the undo has stopped it, started it or moved it."""
    if play.clock.paused != before.paused:
        return f"The clocks are {'stopped' if play.clock.paused else 'running'} again.{time_left(play)}"
    timer, was = play.clock.innermost(), before.innermost()
    if timer is None or was is None or timer.serial != was.serial:
        return None
    moved = round(play.clock.left(timer, play.now) - before.left(was, play.now))
    return time_left(play).strip() if moved else None


def _keep_what_stands(restored: Table, present: Table) -> None:
    """Dice once thrown, secrets once seen, links once used and cards once posted are not the game's to forget."""
    restored.game.dice, restored.game.chasing = present.game.dice, present.game.chasing
    restored.game.evaluation = present.game.evaluation
    restored.game.injects.keep_what_stands(present.game.injects)
    restored.sites, restored.link_codes = present.sites, present.link_codes
    restored.talks = present.talks
    restored.panels, restored.changes = present.panels, present.changes
    for person in present.people.values():
        earlier = restored.people.get(person.id)
        seats = {"side": earlier.side, "seats": earlier.seats} if earlier else {"side": None, "seats": []}
        restored.people[person.id] = person.model_copy(update=seats)


def _rewind_clock(before: Clock, change: Change, present: Clock, now: float) -> tuple[Clock, bool]:
    """Take back only what the change did to the clock. A reopened timer gets the time it had left, or a minute.

    Also returns whether the game must pause, because a phase that ends by itself was reopened.
    """
    after, clock, must_pause = change.clock, present.model_copy(update={"timers": {}}), False
    for name, timer in before.timers.items():
        if timer.ours:
            continue
        left_then, changed, current = before.left(timer, change.at), after.timers.get(name), present.timers.get(name)
        if changed and current and changed.serial == timer.serial:
            current = clock.timers[name] = current.model_copy(deep=True)
            if added := changed.due - timer.due:
                left = clock.left(current, now) - added
                clock.set_left(current, left if left > 0 else LEAST_TIME_REOPENED, now)
        else:
            clock.timers[name] = timer
            clock.set_left(timer, max(left_then, LEAST_TIME_REOPENED, timer.nominal / 4), now)
            must_pause = must_pause or timer.live or not timer.waits
    if before.paused and not after.paused:
        clock.pause(now)
    elif after.paused and not before.paused:
        clock.resume(now)
    return clock, must_pause and not clock.paused
