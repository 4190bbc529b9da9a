"""What the players do with the argument on the table: give reasons, estimate, vote and roll."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Self

from engine.core import notices
from engine.core.cards import Button, Remediable, card, said
from engine.core.fields import Arg, Spec
from engine.core.refusal import Refusal
from engine.core.verbs import PLAYERS, Verb
from engine.parts.names import fold
from engine.parts.sides import ForSide, SidedVerb
from engine.rules.matrix import cards, hearing, rounds, seats
from engine.rules.matrix.arguing import ARGUERS, LONGEST_REASON, MOST_REASONS, Pass
from engine.rules.matrix.methods import Method
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.view import View


class _GiveReason(SidedVerb):
    who = ARGUERS
    pro: ClassVar[bool]
    text: Annotated[
        str, Arg("Your reason", "One reason, in a sentence.", kind="long", bare=True, length=LONGEST_REASON)
    ]
    side: ForSide = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.phase == "reasons":
            return None
        return "The reasons on this argument are closed." if view.argument else "No argument is on the table yet."

    def apply(self, play: MatrixPlay) -> None:
        argument, side = hearing.in_hand(play), play.actor.side or self.side
        if same := [reason for reason in argument.reasons if fold(reason.text) == fold(self.text)]:
            raise Refusal(f"That is reason {same[0].number} already.")
        if sum(reason.side == side for reason in argument.reasons) >= MOST_REASONS:
            raise Refusal(f"A side can give at most {MOST_REASONS} reasons on one argument.")
        reason = hearing.add_reason(argument, self.text, pro=self.pro, side=side, author=play.table.name_of(play.me))
        play.state.step.mark_done(side)
        whose = cards.name(play, side) if side else "Control"
        entry = card(
            None, [whose, f", {'for' if self.pro else 'against'} argument {argument.number}: ", said(self.text)]
        )
        play.record(notices.EVERYONE, entry, "reason", {"number": argument.number, "reason": reason.model_dump()})
        cards.show(play, argument, "reason", {"pro": self.pro})


class Pro(_GiveReason):
    """Add a reason why the argument on the table would succeed."""

    verb = "pro"
    heading = "Reason for"
    pro = True


class Con(_GiveReason):
    """Add a reason why the argument on the table would fail."""

    verb = "con"
    heading = "Reason against"
    pro = False


class Done(Verb):
    """Your side has no reason to add, accepts a failed roll, or is ready for the next turn."""

    verb = "done"
    aliases = ("ready",)
    heading = "Nothing to add"
    remedies = (
        Button(label="Make an argument", command="propose"),
        Button(label="Pass", command="pass"),
    )

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.polling:
            return "This argument waits for estimates or votes."
        if not Pass.closed(view):
            is_in = view.phase == "write" and view.drafts
            return "Your argument is in already." if is_in else "Make your argument, or pass."
        is_theirs = {"reasons": True, "reroll": view.has_the_floor, "summing-up": not view.umpired}.get(view.phase)
        return None if is_theirs else "Nothing is wanted of your side just now."

    def apply(self, play: MatrixPlay) -> None:
        if play.state.step.phase == "reroll":
            rounds.end_the_step(play)
        else:
            play.state.step.mark_done(play.actor.side)
            play.reply("Noted. I am no longer waiting for your side.")


class _Answer(Verb):
    who = PLAYERS
    method: ClassVar[Method]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if not (view.polling and view.argument and view.argument.method == cls.method):
            return f"No argument is waiting for your {cls.method}."
        return "The side that argues has no vote." if cls.method == "vote" and view.has_the_floor else None

    def seal(self, play: MatrixPlay, answer: int) -> None:
        argument = hearing.in_hand(play)
        words = f"Your {self.method} on argument {argument.number}: {hearing.answer_words(argument, answer)}."
        seats.poll(play).seal(play.me, answer, words, "answer")
        play.reply(f"{words} It is sealed until all are in.", "sealed")


class Estimate(_Answer):
    """Say, in secret, how likely the argument is. You can change your estimate until the last one is in."""

    verb = "estimate"
    heading = "Give my estimate"
    method = "estimate"
    percent: Annotated[
        int,
        Arg(
            "Chance, in per cent",
            "Usually 10, 30, 50, 70 or 90.",
            bare=True,
            low=0,
            high=100,
            phrase=r"\d+ (%|per ?cent)",
        ),
    ]

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        figures = [re.sub(r"(?i)\s*(%|per ?cent)$", "", text.strip()) for text in values["percent"]]
        return super().build(specs, {**values, "percent": figures})

    def apply(self, play: MatrixPlay) -> None:
        self.seal(play, self.percent)


class CastBallot(_Answer):
    """Vote, in secret, on whether the argument succeeds. You can change your vote until the last one is in."""

    verb = "ballot"
    heading = "Vote on the argument"
    method = "vote"
    succeeds: Annotated[bool, Arg("It succeeds", bare=True)]

    def apply(self, play: MatrixPlay) -> None:
        self.seal(play, int(self.succeeds))


class Roll(Verb):
    """Roll for your side's argument. After a failed roll, this spends a fail chit to roll again."""

    verb = "roll"
    aliases = ("reroll",)
    who = ARGUERS
    dice: Annotated[list[int], Arg("Dice thrown on a real table", "For control.", low=1, high=100, in_form=False)] = []

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.phase not in ("roll", "reroll"):
            return "There is nothing to roll for just now."
        if view.viewer.side and not view.has_the_floor:
            return f"The dice are with {view.sides[view.floor].name}. Only that side, or the umpire, can roll."
        return None

    def apply(self, play: MatrixPlay) -> None:
        if self.dice and not play.actor.control:
            raise Remediable(
                "Only control can enter dice from a real table. I can throw them for you.",
                [Button(label="Roll the dice", command="roll")],
            )
        argument = hearing.in_hand(play)
        hearing.roll(play, self.dice)
        if argument.success is not None and play.setting.room == argument.side:
            play.reply(cards.result_line(argument), "rolled")


VERBS = (Pro, Con, Done, Estimate, CastBallot, Roll)
