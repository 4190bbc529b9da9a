"""A game's inject list as it now stands: control's edits laid over it, and what each inject is waiting for."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from engine.core.answers import facts as fates
from engine.core.cards import Button, Remediable
from engine.core.injects.conditions import AN_INJECT, Facts, clauses_of, doubt_about, fold, is_met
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


def combined(from_scenario: Sequence[InjectSheet], loaded: Iterable[InjectSheet]) -> list[InjectSheet]:
    """The scenario's injects, each with an id, then the loaded ones. One with the same id takes the other's place."""
    numbered = [
        inject if inject.id else inject.model_copy(update={"id": f"S{place}"})
        for place, inject in enumerate(from_scenario, 1)
    ]
    by_id = {inject.id.lower(): inject for inject in (*numbered, *loaded)}
    return list({key_of(inject): inject for inject in by_id.values()}.values())


def follows_an_answer(inject: InjectSheet) -> bool:
    return bool(inject.condition) and any(clause.name.startswith(AN_INJECT) for clause in clauses_of(inject.condition))


class Schedule:
    """Make a new one after changing the list or its marks."""

    def __init__(self, play: AnyPlay) -> None:
        self.play = play
        self.marks = play.game.injects
        self.now = play.clock.game_time(play.now)
        self.sent = {*self.marks.sent, *self.marks.sent_by_clock}
        self.skipped = set(self.marks.skipped)
        edits = self.marks.edits
        self.injects = {
            key: inject.model_copy(update=edits[key]) if key in edits else inject
            for inject in play.injects
            for key in [key_of(inject)]
        }
        self.unsent = [inject for key, inject in self.injects.items() if not (key in self.sent or key in self.skipped)]
        self._directory = Directory(play)
        self._read: dict[tuple[str, ...], tuple[list[Recipient], list[str]]] = {}

    def named(self, word: str) -> InjectSheet:
        if word.startswith(BY_KEY) and word[1:] in self.injects:
            return self.injects[word[1:]]
        by_id = {inject.id.lower(): inject for inject in self.injects.values()}
        for name in (word.lower(), word.lower().removeprefix("#")):
            if name in by_id:
                return by_id[name]
        hint = did_you_mean(word, by_id)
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
        sides, unknown = self.addressed(inject)
        if unknown := unknown or [name for name in inject.versions if self._named(name)[1]]:
            return self._directory.doubt_about(unknown[0]) or not_a_side(unknown[0], self.play.game.sides)
        if not sides:
            return "It has no recipient."
        if not (inject.text or inject.title) and (mute := [s for s, text in self.texts(inject).items() if not text]):
            return f"It has no text for {mute[0].upper()}."
        if inject.picture and not self.picture(inject):
            return f"Its picture, {quoted(inject.picture)}, has not been attached."
        return ""

    def why_held(self, inject: InjectSheet) -> str:
        """Why it will not go by itself. Empty if it will."""
        untimed = "" if inject.when or inject.condition else "It has no time, so it goes when control sends it."
        return self.fault(inject) or self.marks.held.get(key_of(inject)) or inject.hold or untimed

    @cached_property
    def coming(self) -> list[InjectSheet]:
        return [inject for inject in self.unsent if not self.why_held(inject)]

    @cached_property
    def facts(self) -> Facts:
        facts = {fold(name): fact for name, fact in self.play.rules.facts(self.play).items()}
        for inject in (self.injects[key] for key in self.sent & self.injects.keys() if self._follows_answers):
            facts |= fates.facts_of(self.marks.answers, inject, self.addressed(inject).sides)
        return {"turn": self.turn, **facts}

    @cached_property
    def _follows_answers(self) -> bool:
        return any(map(follows_an_answer, self.unsent))

    @cached_property
    def _by_fact(self) -> dict[str, InjectSheet]:
        """Each inject, by the names under which a condition can test it."""
        injects = self.injects.values()
        return {name: inject for inject in injects for name in fates.names_of(inject, self.addressed(inject).sides)}

    def _words_for(self, name: str) -> Collection[str]:
        if name.startswith(AN_INJECT) and name in self._by_fact:
            return fates.WORDS
        return self.play.rules.words_for(self.play, name)

    def doubt(self, inject: InjectSheet) -> str:
        """Why it may not go as its author meant. Empty if it will."""
        if inject.condition and (doubt := doubt_about(inject.condition, self.facts, self._words_for)):
            return doubt
        for name, _, value in clauses_of(inject.condition) if inject.condition and not inject.when else ():
            if value == "unanswered" and (earlier := self._by_fact.get(name)) and not earlier.due:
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
        moment = inject.moment or Moment()
        if moment.anchor in self.marks.began:
            return round(self.marks.began[moment.anchor] + moment.after - self.now, 3)
        if not self.has_reached(moment):
            return None
        return moment.after if moment.turn == self.turn else 0

    def is_due(self, inject: InjectSheet) -> bool:
        seconds = self.seconds_to(inject)
        return seconds is not None and seconds <= 0 and (not inject.condition or is_met(inject.condition, self.facts))

    def in_order(self, injects: Iterable[InjectSheet]) -> list[InjectSheet]:
        """Those on a running countdown first, then by turn and step, then those with only a condition."""

        def place(inject: InjectSheet) -> tuple[float, ...]:
            moment, seconds = inject.moment, self.seconds_to(inject)
            if moment is None:
                return (2,)
            return (1, moment.turn or 1, moment.step or 0, moment.after) if seconds is None else (0, seconds)

        return sorted(injects, key=place)
