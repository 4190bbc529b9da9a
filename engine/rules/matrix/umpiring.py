"""How the umpire settles the argument on the table."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, card, clipped
from engine.core.common.speaking import Narrate
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Hints, Verb
from engine.parts.facilitated.verbs import UMPIRES
from engine.rules.matrix import cards, hearing, seats
from engine.rules.matrix.methods import GRADES, METHODS, SEALED, Grade, Method
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.steps import enter
from engine.rules.matrix.view import View

RESULTS = ("success", "failure")
_WEIGHTS = {"strike": 0, "once": 1, "twice": 2}


class _BeforeTheRoll(Verb):
    who = UMPIRES
    remedies = (
        Button(label="Rule on it", command="adjudicate", form=True),
        Button(label="Undo", command="undo"),
    )

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.argument is None:
            return "No argument is on the table."
        thrown = view.phase in ("reroll", "result")
        return "It is too late for that. You can rule on the result, or undo." if thrown else None


class Announce(_BeforeTheRoll):
    """Close the reasons and post what the argument needs. With estimates or votes in, it reveals them.

    `method=` settles this one argument in another way. Until the dice are thrown, you can announce again.
    """

    verb = "announce"
    heading = "Settle the argument"
    menu_group = "umpiring"
    method: Annotated[Method | None, Arg("Method", "For this argument only.")] = None
    grade: Annotated[Grade | None, Arg("Grade", "Only if you grade it.", bare=True)] = None

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        grades = [
            Choice(value=grade, label=f"{grade.replace('-', ' ').capitalize()}: {needs} or more")
            for grade, needs in GRADES.items()
        ]
        menu = [Choice(value=method, label=words) for method, words in METHODS.items()]
        return Hints(choices={"method": menu, "grade": grades})

    def _method(self, play: MatrixPlay) -> Method:
        return self.method or ("three-reasons" if self.grade else hearing.in_hand(play).method)

    def wants_form(self, play: MatrixPlay) -> bool:
        return self._method(play) == "three-reasons" and not self.grade

    def caution(self, play: MatrixPlay) -> str | None:
        if seats.counted_answers(play) and self._method(play) == hearing.in_hand(play).method:
            return "This reveals the answers that are in, without waiting for the rest."
        return None

    def apply(self, play: MatrixPlay) -> None:
        argument, step, method = hearing.in_hand(play), play.state.step, self._method(play)
        if self.grade and method != "three-reasons":
            raise Refusal("A grade goes only with the method three-reasons. Give one or the other.")
        if method == argument.method and method in SEALED and step.phase != "reasons" and not step.answers:
            awaited = "They are revealed already" if step.phase == "roll" else "No answer is in yet"
            raise Refusal(f"{awaited}. Wait for the players, or name another method.")
        if method != argument.method:
            argument.method, step.answers = method, {}
        argument.target, argument.basis, argument.answers = None, "", []
        if method == "pros-cons":
            hearing.count_reasons(play)
        elif self.grade:
            hearing.grade(play, self.grade)
        elif seats.counted_answers(play):
            hearing.reveal(play)
        else:
            enter(play, "sealed" if method in SEALED else "ruling")
            cards.show(play, argument, "argument")


class Weigh(_BeforeTheRoll):
    """Strike a reason out, or count it twice: `weigh 3 strike`, `weigh 1 twice`. `once` puts it back."""

    verb = "weigh"
    heading = "Weigh a reason"
    menu_group = "umpiring"
    reason: Annotated[int, Arg("Which reason", bare=True, low=1, high=999)]
    counts: Annotated[Literal["strike", "once", "twice"], Arg("How it counts", bare=True)]

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        reasons = [
            Choice(
                value=str(one.number), label=clipped(f"{one.number}. {'For' if one.pro else 'Against'}: {one.text}", 75)
            )
            for one in hearing.in_hand(play).reasons
        ]
        labels = {"strike": "Strike it out", "twice": "Count it twice", "once": "Count it once"}
        return Hints(choices={"reason": reasons, "counts": [Choice(value=key, label=labels[key]) for key in labels]})

    def apply(self, play: MatrixPlay) -> None:
        argument = hearing.in_hand(play)
        reason = next((reason for reason in argument.reasons if reason.number == self.reason), None)
        if reason is None:
            numbers = listed((str(reason.number) for reason in argument.reasons), "or")
            raise Refusal(f"This argument has no reason {self.reason}." + (f" Pick {numbers}." if numbers else ""))
        reason.weight = _WEIGHTS[self.counts]
        how = "is struck out" if self.counts == "strike" else f"counts {self.counts}"
        entry = card(None, f"Reason {reason.number} on argument {argument.number} {how}.")
        play.record(notices.EVERYONE, entry, "reason", {"number": argument.number, "reason": reason.model_dump()})
        if play.state.step.phase == "roll" and argument.method == "pros-cons":
            hearing.count_reasons(play)
        else:
            cards.show(play, argument, "argument")


class Adjudicate(Verb):
    """Say that the argument succeeds or fails, with no roll: `adjudicate success Nobody objects.`

    It also corrects a result, until the game moves on.
    """

    verb = "adjudicate"
    heading = "Decide the argument"
    menu_group = "umpiring"
    who = UMPIRES
    result: Annotated[
        str,
        Arg(
            "Result",
            "success or failure. The side's id may come first.",
            kind="word",
            bare=True,
            length=60,
            phrase=r"(?!success\b|failure\b)[\w-]+ (?:success|failure)",
        ),
    ]
    text: Annotated[str, Arg("What happens", "Everyone reads it. You can leave it empty.", kind="long", bare=True)] = ""

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.argument else "No argument is on the table."

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        return Hints(choices={"result": [Choice(value=result, label=result.capitalize()) for result in RESULTS]})

    def apply(self, play: MatrixPlay) -> None:
        argument, (side, _, result) = hearing.in_hand(play), self.result.rstrip(".:").rpartition(" ")
        success = pick("The result", result, RESULTS) == "success"
        if side not in ("", argument.side):
            raise Refusal(f"The argument on the table is from {play.game.called(argument.side)}. Leave the side out.")
        if argument.success is None or argument.stands != success:
            hearing.rule(play, success, self.text)
        elif self.text:
            argument.story = self.text
            cards.record(play, argument, "reworded")
            cards.show(play, argument, "argument")
        else:
            raise Refusal("That is its result already.")


class Tell(Narrate):
    """Tell the story. After a result, it goes on the argument's card. With `to=SIDE`, only that side is told.

    With `as="The mayor"` it is told in that character's name.
    """

    def apply(self, play: MatrixPlay) -> None:
        argument = play.state.step.argument if play.state.step.phase == "result" else None
        if argument is None or self.to not in ("", "all") or self.as_ or play.attachments or play.game.stage == "over":
            super().apply(play)
            return
        argument.story = f"{argument.story}\n{self.text}".strip()
        cards.record(play, argument, "reworded")
        cards.show(play, argument, "narration", {"text": self.text})


VERBS = (Announce, Weigh, Adjudicate, Tell)
