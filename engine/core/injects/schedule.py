"""A game's inject list as it now stands: control's edits laid over it, and what each inject is waiting for."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import islice

from engine.core.answers import facts as fates
from engine.core.cards import Button, Remediable
from engine.core.injects.conditions import AN_INJECT, Facts, clauses_of, doubt_about, fold, is_met
from engine.core.injects.listed import Batch, InjectList, Row
from engine.core.injects.memo import Memo
from engine.core.injects.moments import Moment
from engine.core.injects.recipients import Addressed, not_a_side
from engine.core.injects.sheet import InjectSheet
from engine.core.media.kinds import DRAWN
from engine.core.media.mock_ups import medium_of, objection
from engine.core.panels import status_of
from engine.core.people import CONTROL, eyes_of
from engine.core.play import AnyPlay
from engine.core.refusal import did_you_mean, quoted
from engine.core.roles import Directory, Recipient

BY_KEY = "*"
"""Stands before an inject's key, where a button gives that in place of its id."""


def key_of(inject: InjectSheet) -> str:
    """What the game knows it by. Unlike its id, that stays the same when the list is renumbered."""
    return inject.known_as


def combined(from_scenario: Sequence[InjectSheet], loaded: Iterable[InjectSheet]) -> InjectList:
    """The scenario's injects, each with an id, then the loaded ones. One with the same id takes the other's place."""
    numbered = [
        inject if inject.id else inject.model_copy(update={"id": f"S{place}"})
        for place, inject in enumerate(from_scenario, 1)
    ]
    by_id = {inject.id.lower(): inject for inject in (*numbered, *loaded)}
    return InjectList.of({key_of(inject): inject for inject in by_id.values()}.values())


def follows_an_answer(inject: InjectSheet) -> bool:
    return bool(inject.condition) and any(clause.name.startswith(AN_INJECT) for clause in clauses_of(inject.condition))


class Schedule:
    """Make a new one after changing the list or its marks. Nothing here goes through the whole list."""

    def __init__(self, play: AnyPlay) -> None:
        self.play = play
        self.marks = play.game.injects
        self.now = play.clock.game_time(play.now)
        listed = InjectList.of(play.injects)
        self._memo = Memo.of(play, listed)
        self.listed = self._memo.edited or listed
        self.injects: Mapping[str, InjectSheet] = self.listed.by_key
        bits = partial(self._memo.bits, self.listed)
        self.sent = self._batch(bits("sent", self.marks.sent) | bits("sent by clock", self.marks.sent_by_clock))
        self.skipped = self._batch(bits("skipped", self.marks.skipped))
        self.unsent = self._batch(self.listed.everything & ~(self.sent.bits | self.skipped.bits))
        self._directory = Directory(play)
        self._read: dict[tuple[str, ...], tuple[list[Recipient], list[str]]] = {}

    def _batch(self, bits: int) -> Batch:
        return Batch(self.listed, bits)

    def named(self, word: str) -> InjectSheet:
        if word.startswith(BY_KEY) and word[1:] in self.injects:
            return self.injects[word[1:]]
        for name in (word.lower(), word.lower().removeprefix("#")):
            if name in self.listed.by_id:
                return self.listed.by_id[name]
        hint = did_you_mean(word, self.listed.by_id)
        raise Remediable(f"There is no inject {quoted(word)}.{hint}", [Button(label="Inject list", command="injects")])

    def addressed(self, inject: InjectSheet) -> Addressed:
        """Its sides, those too where only a role or a person gets it."""
        found, unknown = self._named(*(inject.to or inject.versions))
        return Addressed(list(dict.fromkeys(to.side for to in found)), unknown)

    def recipients(self, inject: InjectSheet) -> list[Recipient]:
        return self._named(*(inject.to or inject.versions))[0]

    def _named(self, *names: str) -> tuple[list[Recipient], list[str]]:
        if names not in self._read:
            self._read[names] = self._directory.read(names)
        return self._read[names]

    def copies(self, inject: InjectSheet) -> dict[Recipient, str]:
        """What each recipient reads. A role has its own version, or else its side's."""
        versions = {to: text for name, text in inject.versions.items() for to in self._named(name)[0]}
        return {to: versions.get(to, versions.get(Recipient(to.side), inject.text)) for to in self.recipients(inject)}

    def texts(self, inject: InjectSheet) -> dict[str, str]:
        """What is read on each side."""
        return {to.side: text for to, text in self.copies(inject).items()}

    def picture(self, inject: InjectSheet) -> str | None:
        """Its hash."""
        return self.marks.pictures.get(inject.picture) or self.marks.files.get(inject.picture)

    def fault(self, inject: InjectSheet) -> str:
        """Why it cannot be sent as it is, even by hand."""
        if unknown := self._strangers(inject):
            return self._directory.doubt_about(unknown[0]) or not_a_side(unknown[0], self.play.game.sides)
        if unfit := self._unfit(inject):
            return unfit
        if inject.picture and not self.picture(inject):
            return f"Its picture, {quoted(inject.picture)}, has not been attached."
        return ""

    def _strangers(self, inject: InjectSheet) -> list[str]:
        return self.addressed(inject).unknown or [name for name in inject.versions if self._named(name)[1]]

    def _unfit(self, inject: InjectSheet) -> str:
        if not self.recipients(inject):
            return "It has no recipient."
        if not (inject.text or inject.title) and (mute := [s for s, text in self.texts(inject).items() if not text]):
            return f"It has no text for {mute[0].upper()}."
        return ""

    def why_held(self, inject: InjectSheet) -> str:
        """Why it will not go by itself. Empty if it will."""
        untimed = "" if inject.when or inject.condition else "It has no time, so it goes when control sends it."
        return self.fault(inject) or self.marks.held.get(key_of(inject)) or inject.hold or untimed

    def _faulty(self) -> int:
        listed, bits = self.listed, 0
        for alike in listed.by_address.values():
            inject = listed.first(alike).inject
            bits |= alike if self._strangers(inject) or self._unfit(inject) else 0
        for name, alike in listed.by_picture.items():
            bits |= alike if name and not self.picture(listed.first(alike).inject) else 0
        return bits

    def held_because(self, reason: str = "") -> Batch:
        """The unsent that control or the schedule has held, for a reason that starts so."""
        held = self.marks.held.by_words
        bits = sum(
            self._memo.bits(self.listed, f"held: {words}", held[words]) for words in held if words.startswith(reason)
        )
        return self._batch(bits & self.unsent.bits)

    @cached_property
    def coming(self) -> Batch:
        """The unsent that will go by themselves."""
        if not (bits := self.unsent.bits & ~self.listed.by_hand):
            return self._batch(0)
        grounds = self._directory.grounds, list(self.marks.pictures), list(self.marks.files)
        return self._batch(bits & ~self.held_because().bits & ~self._memo.worked_out("faulty", grounds, self._faulty))

    @cached_property
    def held(self) -> Batch:
        """The unsent that will not."""
        return self._batch(self.unsent.bits & ~self.coming.bits)

    def timed_in(self, turn: int, last_step: int | None = None) -> Batch:
        """Those coming in a turn whatever happens, up to a step of it. Turn 0 is those timed from the start."""
        span = self.listed.bits_between((turn,), (turn, last_step + 1) if last_step else (turn + 1,))
        return self._batch(self.coming.bits & span & ~self.listed.conditional)

    @cached_property
    def _told_by_the_rules(self) -> Facts:
        return self.play.rules.facts(self.play)

    @cached_property
    def facts(self) -> Facts:
        """The game's own. What became of an inject is looked up by `_facts_for`."""
        return {"turn": self.turn, **{fold(name): fact for name, fact in self._told_by_the_rules.items()}}

    def _facts_for(self, condition: str) -> Facts:
        found: dict[str, int | Collection[str]] = {}
        for inject in (inject for clause in clauses_of(condition) for inject in self._injects_behind(clause.name)):
            if key_of(inject) in self.sent:
                found |= fates.facts_of(self.marks.answers, inject, self.addressed(inject).sides)
        return {**self.facts, **found} if found else self.facts

    def _injects_behind(self, name: str) -> list[InjectSheet]:
        """Those that `inject 3` or `inject 3 blue` may be about."""
        if not name.startswith(AN_INJECT):
            return []
        names = dict.fromkeys([name, *(name.removesuffix(ending) for ending in self._endings)])
        return [self.listed.by_fact[one] for one in names if one in self.listed.by_fact]

    @cached_property
    def _endings(self) -> list[str]:
        return [f" {fold(side)}" for side in self.play.game.sides]

    def _tested_by(self, name: str) -> InjectSheet | None:
        found = self._injects_behind(name)
        return next((one for one in found if name in fates.names_of(one, self.addressed(one).sides)), None)

    def _words_for(self, name: str) -> Collection[str]:
        return fates.WORDS if self._tested_by(name) else self.play.rules.words_for(self.play, name)

    def doubt(self, inject: InjectSheet) -> str:
        """Why it may not go as its author meant. Empty if it will."""
        if inject.condition and (
            doubt := doubt_about(inject.condition, self._facts_for(inject.condition), self._words_for)
        ):
            return doubt
        for name, _, value in clauses_of(inject.condition) if inject.condition and not inject.when else ():
            if value == "unanswered" and (earlier := self._tested_by(name)) and not earlier.due:
                return f"Inject {earlier.id} is unanswered as soon as it goes. Give it a due time, or this one a time."
        drawn = medium_of(self.play, inject.medium, inject.sender) in DRAWN
        reason = objection(self.play, inject.sender) if drawn else ""
        return f"{reason} It will go as plain text." if reason else ""

    @cached_property
    def turn(self) -> int:
        return self.play.rules.turn(self.play.state)

    @cached_property
    def step(self) -> int:
        return status_of(self.play, eyes_of(CONTROL)).step or 0

    def has_reached(self, moment: Moment) -> bool:
        """Whether its turn and step have begun."""
        if self.play.game.stage == "lobby":
            return False
        if moment.turn != self.turn:
            return (moment.turn or 0) < self.turn or moment.turn is None
        return not moment.step or moment.step <= self.step

    def seconds_to(self, inject: InjectSheet) -> float | None:
        """Game time until it is due, negative if that has passed. None until its turn and step begin."""
        return self._seconds_until(inject.moment or Moment())

    def _seconds_until(self, moment: Moment) -> float | None:
        if moment.anchor in self.marks.began:
            return round(self.marks.began[moment.anchor] + moment.after - self.now, 3)
        if not self.has_reached(moment):
            return None
        return moment.after if moment.turn == self.turn else 0

    def under_way(self, batch: Batch) -> Iterator[tuple[Row, int]]:
        """Those of them whose time is running, split by the instant that it runs from, each with its first."""
        for row, run in self.listed.runs(batch.bits & self._reached):
            if self._seconds_until(row.moment) is not None:
                yield row, run

    @cached_property
    def _reached(self) -> int:
        """Those of the turns that have begun, and of none. Control may have gone back from a turn that had begun."""
        listed = self.listed
        later = [anchor for anchor in self.marks.began if int(anchor.partition(".")[0]) > self.turn]
        return listed.bits_between((0,), (self.turn + 1,)) | listed.untimed | sum(map(listed.bits_from, later))

    @property
    def is_at_rest(self) -> bool:
        """Nothing can fall due before another turn begins, or an inject is sent. That spares looking at any."""
        listed = self.listed
        following, followed = listed.follow_ups if listed.conditional else (0, 0)
        waiting = listed.by_hand & listed.untimed | (0 if self.sent.bits & followed else following)
        return not self.unsent.bits & self._reached & ~waiting

    @cached_property
    def _times(self) -> tuple[int, list[float]]:
        """Those coming that need wait no longer, and the seconds until the next from each instant."""

        def seconds(row: Row) -> float:
            return self._seconds_until(row.moment) or 0

        ranked, passed, waits = self.listed.ranked, 0, []
        for first, run in self.under_way(self.coming):
            start, end = self.listed.ranks[first.key], run.bit_length()
            ahead = start if seconds(first) > 0 else bisect_right(ranked, 0.0, start, end, key=seconds)
            waiting = run >> ahead << ahead
            passed |= run ^ waiting
            waits += [seconds(self.listed.first(waiting))] if waiting else []
        return passed, waits

    @property
    def waits(self) -> list[float]:
        """Game times ahead at which an inject is due. The soonest is among them."""
        return self._times[1]

    def due(self) -> Batch:
        passed = self._times[0]
        if not (unsure := passed & self.listed.conditional):
            return self._batch(passed)

        def unmet() -> int:
            conditions = {row.inject.condition for row in self.listed.rows(unsure)}
            return sum(self.listed.by_condition[text] for text in conditions if not self._is_met(text))

        fate = self.sent.bits, self._directory.grounds, self.marks.answers.grounds
        grounds = unsure, self.turn, self._told_by_the_rules, fate
        return self._batch(passed & ~self._memo.worked_out("unmet", grounds, unmet))

    def _is_met(self, condition: str) -> bool:
        return is_met(condition, self._facts_for(condition))

    def is_due(self, inject: InjectSheet) -> bool:
        seconds = self.seconds_to(inject)
        return seconds is not None and seconds <= 0 and (not inject.condition or self._is_met(inject.condition))

    def soonest(self, batch: Batch, most: int) -> list[InjectSheet]:
        """The first of them, as `in_order` would put them."""
        listed = self.listed
        runs = [run for _, run in self.under_way(batch)]
        rest = batch.bits & ~sum(runs)
        from_the_start = rest & listed.bits_between((0,), (1,))
        rows = [row for run in (*runs, from_the_start, rest ^ from_the_start) for row in islice(listed.rows(run), most)]
        return self.in_order(row.inject for row in sorted(rows, key=lambda row: row.place))[:most]

    def in_order(self, injects: Iterable[InjectSheet]) -> list[InjectSheet]:
        """Those on a running countdown first, then by turn and step, then those with only a condition."""

        def place(inject: InjectSheet) -> tuple[float, ...]:
            moment, seconds = inject.moment, self.seconds_to(inject)
            if moment is None:
                return (2,)
            return (1, moment.turn or 1, moment.step or 0, moment.after) if seconds is None else (0, seconds)

        return sorted(injects, key=place)
