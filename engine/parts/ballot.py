"""Sealed answers, revealed together. The rule set's own verbs say what an answer is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.core import notices
from engine.core.cards import Text, card, said
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.parts import Part

T = TypeVar("T")


@dataclass
class Ballot(Generic[T]):
    play: AnyPlay
    answers: dict[str, T]
    """By voter. The rule set's state keeps it, and no view may hold it."""
    voters: Sequence[str]
    """People or, `by_side`, sides."""
    by_side: bool = False

    @property
    def owed(self) -> list[str]:
        return [voter for voter in self.voters if voter not in self.answers]

    def awaited(self, viewer: Viewer) -> list[str]:
        """The people who owe an answer, as far as the viewer may know: their own side's, or for control all."""
        table = self.play.table
        people = [person for side in self.owed for person in table.team(side)] if self.by_side else self.owed
        return [person for person in people if viewer.knows(table.people[person].room)]

    def name_of(self, voter: str) -> str:
        is_side = voter in self.play.game.sides and (self.by_side or voter not in self.play.table.people)
        return self.play.game.called(voter) if is_side else self.play.table.name_of(voter)

    def seal(self, voter: str, answer: T, words: str, kind: str, data: dict[str, Any] | None = None) -> None:
        """Keep an answer, in place of any earlier one. Its `words` go into the voter's own record."""
        self.answers[voter] = answer
        self.play.record((notices.side if self.by_side else notices.person)(voter), card(None, words), kind, data)

    def opened(self, words: Callable[[T], str]) -> list[Text]:
        """Every answer, one a line."""
        return [[said(self.name_of(voter)), f": {words(answer)}"] for voter, answer in self.answers.items()]


class BallotPart(Part, ABC):
    @abstractmethod
    def boxes(self, play: AnyPlay) -> Iterable[dict[str, Any]]:
        """The `answers` of each ballot in which people vote."""

    def left(self, play: AnyPlay, person: str) -> None:
        for answers in self.boxes(play):
            answers.pop(person, None)

    def replaced(self, play: AnyPlay, old: str, new: str) -> None:
        for answers in self.boxes(play):
            if old in answers and new not in answers:
                answers[new] = answers.pop(old)
