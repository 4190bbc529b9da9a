"""The one way in which a game changes: a verb is performed, or the clock acts."""

from collections.abc import Sequence
from functools import cache, lru_cache
from inspect import getattr_static

from engine.core import edits, live_cards, notices, organiser, panels
from engine.core.by_message import deadlines, deputies, reminders
from engine.core.by_message.scheduling import schedule_card
from engine.core.cards import Button, Card, Line, Remediable, Said, Who, Words, card, line
from engine.core.clock import Alarm
from engine.core.common.registry import COMMON_VERBS
from engine.core.fields import Spec, Values, missing
from engine.core.forms import Form, form_of
from engine.core.injects import timing as injects
from engine.core.injects.sending import RECEIPT
from engine.core.notices import Audience
from engine.core.people import ENGAGEMENT
from engine.core.play import AnyPlay, Change
from engine.core.refusal import Refusal, listed, quoted
from engine.core.ruleset import AnyRules
from engine.core.verbs import Verb, usage

WHERE_ARE_WE = Button(label="Where are we?", command="status")
JOIN = Button(label="Join a side", command="join")
STALE_WARNING = 20
"""Seconds late after which a warning would mislead, and is dropped."""


class NeedsForm(Refusal):
    """Too little was given. A platform that can opens the form; the others show the sentence."""

    def __init__(self, message: str, form: Form) -> None:
        super().__init__(message)
        self.form = form


class NeedsConfirming(Refusal):
    """A button or form asks before it skips someone or reveals something."""

    def __init__(self, message: str, prompt: str) -> None:
        super().__init__(message)
        self.prompt = prompt


def verbs_of(rules: AnyRules, extra: Sequence[type[Verb]] = ()) -> list[type[Verb]]:
    return list(_verbs_of(rules, *extra))


@lru_cache(maxsize=64)
def _verbs_of(rules: AnyRules, *extra: type[Verb]) -> list[type[Verb]]:
    own = {verb.verb for verb in rules.verbs}
    return [*rules.verbs, *(verb for verb in (*COMMON_VERBS, *extra) if verb.verb not in own and verb.offered(rules))]


def why_not(play: AnyPlay, verb: type[Verb], prompt: str = "") -> str | None:
    """Why the person acting cannot use this verb now, whatever they fill in."""
    if not verb.who.admits(play.actor):
        if not play.actor.seated:
            return "You have no seat in this game. Join a side first."
        playing = " You gave that up when you joined a side." if play.actor.lead and play.actor.side else ""
        remedy = (play.actor.side and verb.instead) or ""
        return f"Only {verb.who.words} can use {verb.verb}.{playing} {remedy}".rstrip()
    if not play.is_open(prompt):
        return "That is done already, or its moment has passed."
    if play.game.stage not in verb.stages:
        return {
            "lobby": f"The game has not started yet. {play.table.lead.name} starts it.",
            "running": f"{verb.verb} is not for a game that is under way.",
            "over": "The game is over. You can still see the board, the log and the review.",
        }[play.game.stage]
    return verb.closed(play.rules.glance(play, play.actor)) if _can_close(verb) else None


@cache
def _can_close(verb: type[Verb]) -> bool:
    """If not, no view need be built to ask it."""
    return getattr_static(verb, "closed") is not getattr_static(Verb, "closed")


def _remedies(play: AnyPlay, verb: type[Verb], prompt: str) -> list[Button]:
    """What the person acting can press, in place of a verb that they cannot use."""
    wanted = (verb.remedies if play.is_open(prompt) else ()) if play.actor.seated else (JOIN,)
    usable = [
        button
        for button in wanted
        for other in play.setting.verbs
        if other.verb == button.command.split()[0] and not why_not(play, other) and other.relevant(play)
    ]
    return [*usable, *([WHERE_ARE_WE] if play.actor.seated else [])]


def perform(
    play: AnyPlay,
    verb: type[Verb],
    values: Values,
    *,
    prompt: str = "",
    ask_first: bool = False,
    form: bool = False,
    filled: Form | None = None,
) -> None:
    """Carry out a command, or raise a `Refusal`, after which the play must be thrown away.

    `form` asks for the verb's form, and `filled` is the form that the values came from.
    """
    speaker = play.table.people.get(play.actor.person or "")
    deputies.stand_in(play, verb)
    if reason := why_not(play, verb, prompt):
        raise Remediable(reason, _remedies(play, verb, prompt))
    specs = verb.specs(play)
    lacking = missing(specs, values)
    command = None if lacking or form else _command(play, verb, specs, values, filled)
    if command is None:
        needs = f"a value for {listed(quoted(spec.name) for spec in lacking)}" if lacking else "more than that"
        blank = form_of(verb, specs, values, verb.hints(play, values))
        blank.seat = _seat(play)
        if filled and not lacking and not form:
            raise NeedsForm("The form has a second part.", blank)
        raise NeedsForm(f"{verb.verb} needs {needs}. Use the form, or type: {usage(verb.verb, specs)}", blank)
    if play.attachments and not verb.takes_files:
        raise Refusal(f"{verb.verb} takes no attachment. Send it again without the file.")
    if ask_first and (caution := command.caution(play)):
        raise NeedsConfirming(caution, verb.confirmation_prompt(play, prompt))
    if speaker and not verb.question and not speaker.is_computer and not deadlines.is_covered(play, speaker.id):
        play.game.chasing.alive_at, play.game.chasing.missed = play.now, 0
        speaker.acted_at = speaker.acted_at if verb.personal else play.now
    standing = play.table.live_cards
    command.apply(play)
    if verb.undoable and not verb.question:
        public = any(event.audience == notices.EVERYONE for event in play.events)
        play.table.drafted_last = verb.drafting and not public
    if play.undid:
        live_cards.clear_after_undo(play, standing)
    if not verb.question:
        _say_who_got_it(play, specs, values)
        settle(play)


def _say_who_got_it(play: AnyPlay, specs: Sequence[Spec], values: Values) -> None:
    """Control's words went to some sides alone, and the verb has not said to which."""
    rooms = {notices.room_of(notice.to) for notice in play.notices if not notice.quiet}
    sides = [side for side in play.game.sides if side in rooms]
    wrote = any(spec.kind == "long" and any(values.get(spec.name, ())) for spec in specs)
    unseen = sides and sides != [play.setting.room] and ENGAGEMENT not in rooms
    if play.actor.control and wrote and unseen and not play.replies:
        play.reply(f"Sent to {listed(map(play.game.called, sides))}.", RECEIPT)


def _command(
    play: AnyPlay, verb: type[Verb], specs: Sequence[Spec], values: Values, filled: Form | None
) -> Verb | None:
    """None if there is too little to act on."""
    if filled and filled.seat not in ("", _seat(play)):
        raise Refusal("You opened that form from another seat, or in an earlier game. Open it again, and check it.")
    if filled is None or not filled.saved:
        command = verb.build(specs, values)
        return None if command.wants_form(play) else command
    about = {name: texts for name, texts in values.items() if name not in filled.saved}
    merged = edits.merge(filled, values, verb.hints(play, about).saved)
    if merged.moot and not play.attachments:
        raise edits.NothingToSave
    command = verb.build(specs, merged.values)
    for spec in merged.emptied:
        command.clear(spec)
    return command


def _seat(play: AnyPlay) -> str:
    return f"{play.game.number} {play.actor.side or ''}"


def ring(play: AnyPlay, alarm: Alarm, down: str = "") -> bool:
    """A timer that falls due is a command like any other. Returns whether it ended a phase.

    `down` names what was out of reach when it fell due, such as Discord.
    """
    timer, lateness = alarm.timer, play.now - alarm.at
    if timer.nominal and deadlines.put_off(play, timer, lateness, down):
        settle(play, changed=False)
        return False
    timer.pending.pop(0)
    runs_out = not alarm.seconds_left and not timer.waits
    if runs_out:
        play.stop_timer(timer.name)
    if not timer.ours and (not alarm.seconds_left or lateness <= STALE_WARNING):
        play.rules.alarm(play, timer, alarm.seconds_left)
    # By message, even a timer that waits in live play moves the game on.
    ended = not timer.ours and (runs_out or bool(timer.nominal))
    play.table.drafted_last &= not ended
    settle(play, changed=ended)
    return ended


def open_table(play: AnyPlay, *, attached: bool = False) -> None:
    """The first cards of a new table. It is `attached` if it was made from the lead's own file."""
    panels.refresh(play)
    play.record(notices.EVERYONE, card(None, [play.table.who(play.me), " made the game."]), "new")
    own = play.rules.lobby_offers(play.view)[:1] if play.rules.improvised and not attached else []
    made = card(
        "Your game is made",
        ["You lead it from ", play.table.where("control"), ". Players join from the lobby card."],
        ["It comes with ", Said(text=play.scenario.title), ". Play that, or write your own."] if own else None,
        footer="Start when the players have joined."
        if play.rules.improvised
        else "Start when each side has its players.",
        buttons=[*own, Button(label="Seat the roster", command="roster"), Button(label="Options", command="options")],
    )
    play.reply(made, "new")
    if play.game.pace == "async":
        play.tell(notices.EVERYONE, schedule_card(play.game.schedule), "schedule")


def settle(play: AnyPlay, changed: bool = True) -> None:
    """Do all that follows from a change."""
    if play.game.stage == "running" and not play.undid:
        play.rules.carry_on(play)
    injects.settle(play)
    reminders.settle(play)
    play.table.changes += changed
    if play.watched:
        panels.refresh(play)
        organiser.keep_secrets_back(play)


def change_of(play: AnyPlay, label: str) -> Change:
    """What undo will say about the change just made."""
    told: dict[Audience, Card] = {}
    for notice in play.notices:
        if not notice.quiet and notice.kind not in (panels.PANEL, "welcome", "board"):
            first = told.setdefault(notice.to, notice.card)
            told[notice.to] = notice.card if notice.card.title and not first.title else first
    headings = {to: content.title or _first_sentence(content) for to, content in told.items()}
    by, draft = play.actor.person or "", play.table.drafted_last
    change = Change(label=label, at=play.now, clock=play.clock, told={}, by=by, draft=draft)
    return change.but(told=headings)  # checking each span again is slow


def _first_sentence(content: Card) -> Line:
    """It stops before anything that a person wrote, which may be the very thing that they want gone."""
    spans: Line = []
    for span in content.lines[0] if content.lines else ():
        if isinstance(span, Said):
            return line(spans, "…") if spans else line("the last message here")
        if isinstance(span, Words) and ". " in span.text:
            return line(spans, span.text.partition(". ")[0], ".")
        spans.append(Who(identity=span.identity) if isinstance(span, Who) else span)
    return spans or line("the last message here")
