"""Making an argument."""

import re
from collections.abc import Sequence
from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card, line
from engine.core.fields import Arg, Spec, Values
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Access, Hints, Verb
from engine.parts.facilitated.verbs import UMPIRES
from engine.parts.names import fold
from engine.parts.sides import ForSide, SidedVerb, side_meant
from engine.rules.matrix import buttons, cards, hearing, rounds, seats
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Argument, Draft
from engine.rules.matrix.steps import start_clock
from engine.rules.matrix.view import View

LONGEST_ARGUMENT = 1000
LONGEST_REASON = 500
MOST_REASONS = 10
"""From one side, on one argument."""
ARGUERS = Access("players and the umpire", lambda viewer: viewer.side is not None or UMPIRES.admits(viewer))
TITLE = Arg("What happens", "One thing, said as if it has happened.", bare=True, length=LONGEST_ARGUMENT)
Reasons = Annotated[
    list[str], Arg("Why it happens", "One reason on each line. Three are plenty.", kind="long", length=LONGEST_REASON)
]
SECRET = Arg("Keep it secret", "The others hear only that you made one. It is heard when it is triggered.")


def _arguing_side(play: MatrixPlay, given: str | None) -> str:
    """For control, the side that it names, or else the one with the floor."""
    if play.actor.side and given not in (None, play.actor.side):
        raise Refusal("You can speak only for your own side.")
    step = play.state.step
    return side_meant(play, given or (step.side if step.phase in ("argue", "reasons") else None))


def _secrets_left(play: MatrixPlay, side: str) -> int:
    return 0 if play.state.long_run else play.options.secrets - len(play.state.secrets.get(side, ()))


def _checked(play: MatrixPlay, side: str, draft: Draft) -> Draft:
    if side in play.state.sealed:
        raise Refusal("Your argument for this round is sealed. You can write the next once it has been heard.")
    if draft.secret and _secrets_left(play, side) < 1:
        allowed = (
            f"This game allows each side {counted(play.options.secrets, 'secret argument')}, so you have none left"
        )
        raise Refusal(f"{'The last arguments are public' if play.state.long_run else allowed}. Make it in the open.")
    draft.reasons = _few(draft.reasons)
    return draft


def _few(reasons: Sequence[str]) -> list[str]:
    """Each once, and without the bullet or number that people put before it."""
    plain = [re.sub(r"^([-*•]|\d{1,2}[.)])\s+", "", reason) for reason in reasons]
    distinct = list({fold(reason): reason for reason in plain}.values())
    if len(distinct) > MOST_REASONS:
        raise Refusal(f"That is {len(distinct)} reasons. A side can give at most {MOST_REASONS}: keep the best.")
    return distinct


def _keep(play: MatrixPlay, side: str, draft: Draft) -> None:
    state = play.state
    state.drafts[side] = draft
    if state.step.phase == "write":
        state.step.done = [other for other in state.step.done if other != side]
    content = cards.draft_card("Your secret argument" if draft.secret else "Your next argument", draft, side)
    writing = state.step.phase == "write"
    content.footer = line("It is in. You can change it until all sides are in." if writing else "It is saved.")
    content.buttons = buttons.at(state.prompt, [buttons.EDIT])
    play.tell(notices.side(side), content, "draft", key=f"draft.{state.moment}", until=state.prompt)


def _form_hints(play: MatrixPlay, given: Values) -> tuple[str | None, Hints]:
    """The side that a form is for, if that is known, and the fields that it has."""
    named, step = "".join(given.get("side", ())).lower(), play.state.step
    side = play.actor.side or named or (step.side if step.phase in ("argue", "reasons") else None)
    only = ["title", "reason", *(["secret"] if side is None or _secrets_left(play, side) > 0 else [])]
    if play.actor.side:
        return side, Hints(only=only)
    return side, Hints(only=[*only, "side"], also=["side"], values={"side": [side]} if side else {})


def _as_typed(draft: Draft) -> Values:
    return {"title": [draft.title], "reason": draft.reasons, "secret": ["yes" if draft.secret else "no"]}


class _Writing(SidedVerb):
    who = ARGUERS

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "The arguments are over." if view.phase == "judging" else None


class Propose(_Writing):
    """Make your side's argument: one thing that happens, and the reasons why."""

    verb = "propose"
    aliases = ("argue",)
    heading = "Make an argument"
    title: Annotated[str, TITLE]
    reason: Reasons = []
    secret: Annotated[bool, SECRET] = False
    side: ForSide = None

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        side, hints = _form_hints(play, given)
        if draft := play.view.drafts.get(side):
            hints.values |= {name: texts for name, texts in _as_typed(draft).items() if name in hints.only}
        return hints

    def apply(self, play: MatrixPlay) -> None:
        side, step = _arguing_side(play, self.side), play.state.step
        author = play.table.name_of(play.me)
        draft = _checked(play, side, Draft(title=self.title, reasons=self.reason, secret=self.secret, author=author))
        if step.phase == "argue" and step.side == side:
            play.state.drafts.pop(side, None)
            rounds.present(play, side, draft)
            return
        _keep(play, side, draft)
        if step.phase == "write" or play.actor.control:
            play.reply(["Saved in ", play.table.where(side), ". No other side sees it until it is heard."])
        else:
            reword = [Button(label="Reword the one on the table", command="edit", form=True)] * _is_on_the_table(
                play, side
            )
            kept = "It is not your turn to argue. I have kept it for your next turn."
            play.reply(card(None, kept, buttons=reword), "refusal")


def _is_on_the_table(play: MatrixPlay, side: str | None) -> bool:
    return play.state.step.phase == "reasons" and play.state.step.side == side


class Edit(_Writing):
    """Prepare or change your side's next argument. While your argument's reasons are open, it rewords that one."""

    verb = "edit"
    heading = "Our argument"
    opens_form = True
    title: Annotated[str, TITLE] = ""
    reason: Reasons = []
    secret: Annotated[bool, SECRET] = False
    side: ForSide = None

    @classmethod
    def hints(cls, play: MatrixPlay, given: Values) -> Hints:
        (side, hints), argument = _form_hints(play, given), play.state.step.argument
        if argument and _is_on_the_table(play, side):
            saved = {"title": [argument.title], "reason": [one.text for one in argument.reasons if one.opening]}
            hints.only = [name for name in hints.only if name != "secret"]
        else:
            saved = _as_typed(play.view.drafts.get(side) or Draft(title=""))
        return Hints(saved=saved, only=hints.only, also=hints.also, values=hints.values)

    def wants_form(self, play: MatrixPlay) -> bool:
        return self.model_fields_set <= {"side"}

    def clear(self, spec: Spec) -> None:
        self.secret = False

    def apply(self, play: MatrixPlay) -> None:
        side, given = _arguing_side(play, self.side), self.model_fields_set
        if _is_on_the_table(play, side):
            self._reword(play, hearing.in_hand(play))
            return
        old = play.state.drafts.get(side) or Draft(title="")
        draft = Draft(
            title=self.title if "title" in given else old.title,
            reasons=self.reason if "reason" in given else old.reasons,
            secret=self.secret if "secret" in given else old.secret,
            author=play.table.name_of(play.me),
        )
        if not draft.title:
            raise Refusal("Say what happens. An argument cannot be empty.")
        _keep(play, side, _checked(play, side, draft))
        play.reply(["Saved in ", play.table.where(side), ". No other side sees it until it is heard."])

    def _reword(self, play: MatrixPlay, argument: Argument) -> None:
        if self.secret:
            raise Refusal("Everyone has heard this argument, so it cannot become a secret.")
        if argument.reworded and not seats.umpires(play):
            raise Refusal("With no umpire, an argument can be reworded only once. You can still add a reason.")
        before = argument.model_copy(deep=True)
        argument.title = self.title or argument.title
        if "reason" in self.model_fields_set:
            wanted, had = _few(self.reason), [reason.text for reason in argument.reasons]
            for text in (text for text in wanted if text not in had):
                hearing.add_reason(argument, text, pro=True, side=argument.side, author=argument.author).opening = True
            argument.reasons = [one for one in argument.reasons if not one.opening or one.text in wanted]
            _few([one.text for one in argument.reasons if one.side == argument.side])
        if argument == before:
            raise Refusal("That changes nothing.")
        # What the others said of the old words does not bind them to the new.
        argument.reworded, play.state.step.answers, play.state.step.done = True, {}, []
        start_clock(play)
        cards.record(play, argument, "reworded")
        cards.show(play, argument, "argument")
        again = " Any estimates or votes must be given again." if seats.is_polling(play) else ""
        news = card(None, f"Argument {argument.number} has been reworded.{again}")
        play.prompt(notices.EVERYONE, news, "reworded", until=play.state.prompt)


class Pass(Verb):
    """Your side makes no argument this turn."""

    verb = "pass"

    @classmethod
    def closed(cls, view: View) -> str | None:
        is_theirs = view.phase == "write" or (view.phase == "argue" and view.has_the_floor)
        return None if is_theirs else "It is not your turn to argue."

    def caution(self, play: MatrixPlay) -> str | None:
        return "Your side will make no argument this turn."

    def apply(self, play: MatrixPlay) -> None:
        state, side = play.state, str(play.actor.side)
        if state.step.phase == "argue":
            rounds.end_the_step(play)
            return
        state.step.mark_done(side)
        state.drafts.pop(side, None)
        passing = card(None, [play.table.who(play.me), " says that your side makes no argument this turn."], tone=side)
        play.tell(notices.side(side), passing, "draft", key=f"draft.{state.moment}")


VERBS = (Propose, Edit, Pass)
