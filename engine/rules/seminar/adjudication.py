"""Adjudication: control reads the sheets, settles each, and drafts what happened. The drafts go out together."""

import re
from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, bold, card, said
from engine.core.evaluation.subjects import note_on_latest
from engine.core.fields import Arg, Values
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, quoted
from engine.core.verbs import STAFF, Hints, Verb
from engine.parts import control
from engine.parts.facilitated.verbs import UMPIRES
from engine.parts.sides import SidedVerb, WhichSide, side_meant, side_menu
from engine.rules.seminar.planning import sheet_fields
from engine.rules.seminar.scenario import Result
from engine.rules.seminar.state import RESULT_WORDS, Roll, Ruling, SeminarPlay, View

SIDE_BY_SIDE = Button(label="Sheets side by side", command="sheets")


def world_button(prompt: str) -> Button:
    return Button(label="Write what everyone learns", command="world", prompt=prompt, form=True)


def send_button(prompt: str, *, last: bool, ready: bool) -> Button:
    label = "Send the results and end" if last else "Send the results"
    return Button(label=label, command="next", prompt=prompt, style="primary" if ready else "plain")


def unsettled(play: SeminarPlay) -> list[str]:
    rulings = play.state.rulings
    return [side for side in play.game.sides if side in play.state.sheets and not rulings.get(side, Ruling()).result]


def open_step(play: SeminarPlay) -> None:
    play.state.step = "adjudication"
    waiting = card(
        None, f"Control is deciding what came of move {play.state.turn}. The results will come to your rooms."
    )
    play.prompt(notices.EVERYONE, waiting, "step", until=play.state.prompt)
    for side in (side for side in play.game.sides if side in play.state.sheets or play.table.team(side)):
        _show_case(play, side)
    _show_drafts(play, call=True)


def case_buttons(side: str, ruling: Ruling, prompt: str, *, has_sheet: bool) -> list[Button]:
    if ruling.result or not has_sheet:
        label = "Change it" if ruling.text else "Write what they learn"
        return [Button(label=label, command=f"adjudicate {side}", prompt=prompt, form=True)]
    return [
        Button(label="Success", command=f"adjudicate {side} success", prompt=prompt, style="good", form=True),
        Button(label="Failure", command=f"adjudicate {side} failure", prompt=prompt, style="danger", form=True),
        Button(label="Roll for it", command=f"roll {side}", prompt=prompt, form=True),
        Button(label="Partial success", command=f"adjudicate {side} partial", prompt=prompt, form=True),
    ]


def _show_case(play: SeminarPlay, side: str) -> None:
    """One card a side in control's room: its sheet, and control's draft under it."""
    state, prompt = play.state, play.state.prompt
    ruling = state.rulings.get(side, Ruling())
    roll = f"{ruling.roll.words} {'Everyone' if ruling.roll.open else 'Only control'} saw it." if ruling.roll else None
    note = [note_on_latest("handed-in", side)] if side in state.sheets else []
    content = card(
        [said(play.game.called(side)), f": move {state.turn}"],
        None if side in state.sheets else "It handed in no sheet.",
        fields=[
            *sheet_fields(play.scenario, state.sheets.get(side, {})),
            ("Result", bold(RESULT_WORDS[ruling.result]) if ruling.result else None),
            ("Roll", roll),
            ("What they learn", said(ruling.text)),
        ],
        footer="It goes out with the other results." if ruling.result or ruling.text else None,
        buttons=[*case_buttons(side, ruling, prompt, has_sheet=side in state.sheets), *note],
        tone=side,
    )
    play.post(notices.CONTROL, content, "case", {"side": side}, key=f"case.{state.turn}.{side}", until=prompt)


def _show_drafts(play: SeminarPlay, *, call: bool = False) -> None:
    state, left = play.state, unsettled(play)
    umpires = play.table.who(*control.staffed(play.table, "umpire", "facilitator"), ping=call)
    content = card(
        f"Move {state.turn}: the results",
        fields=[
            ("Still to settle", said(", ".join(map(play.game.called, left)))),
            ("What everyone learns", said(state.world)),
        ],
        footer=[umpires, ": settle each sheet above." if left else ": send the results when you are ready."],
        tone="control",
    )
    play.prompt(notices.CONTROL, content, "drafts", key=f"drafts.{state.turn}", until=state.prompt)


def send_results(play: SeminarPlay) -> None:
    state = play.state
    state.last_world, state.last_rulings = state.world, state.rulings
    if state.world:
        world = card(f"Move {state.turn}: what happened", said(state.world), tone="control")
        play.tell(notices.EVERYONE, world, "narration", {"text": state.world})
    for side, ruling in ((side, state.rulings[side]) for side in play.game.sides if side in state.rulings):
        roll = ruling.roll if ruling.roll and ruling.roll.open else None
        title = f"Move {state.turn}: {RESULT_WORDS[ruling.result].lower() if ruling.result else 'what you learn'}"
        tone = {"success": "good", "failure": "bad"}.get(ruling.result or "", side)
        data = {"side": side, "result": ruling.result, "text": ruling.text}
        if ruling.result or ruling.text:
            play.tell(
                notices.side(side),
                card(title, said(ruling.text), roll.words if roll else None, tone=tone),
                "ruling",
                data,
            )


def _drafted(play: SeminarPlay, side: str, news: Text) -> None:
    play.record(notices.CONTROL, card(None, [play.table.who(play.me), news]), "draft")
    _show_case(play, side)
    _show_drafts(play)


class _Adjudicating(SidedVerb):
    who = UMPIRES
    remedies = (Button(label="Move the game on", command="next"),)

    @classmethod
    def fitted(cls, play: AnyPlay) -> dict[str, dict[str, Any]]:
        """A game's only side need not be named."""
        return {"side": side_menu(play) | {"bare": len(play.game.sides) > 1}}

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.step == "adjudication" else f"The {view.step} is still on. End it first."


class Adjudicate(_Adjudicating):
    """Settle a side's move by your own judgment. The side reads the result and your text when control moves on."""

    verb = "adjudicate"
    heading = "Settle a move"
    side: WhichSide = None
    result: Annotated[Result | None, Arg("Result", bare=True)] = None
    text: Annotated[str, Arg("What they learn", "Only this side reads it.", kind="long", bare=True)] = ""

    @classmethod
    def hints(cls, play: SeminarPlay, given: Values) -> Hints:
        side = "".join(given.get("side", ())).lower()
        if side not in play.game.sides:
            return Hints()
        ruling = play.state.rulings.get(side, Ruling())
        saved: Values = {"result": [ruling.result] if ruling.result else [], "text": [ruling.text]}
        return Hints(saved=saved, only=list(saved))

    def wants_form(self, play: SeminarPlay) -> bool:
        return self.model_fields_set <= {"side"} or not (self.side or len(play.game.sides) == 1)

    def apply(self, play: SeminarPlay) -> None:
        side = side_meant(play, self.side)
        ruling, name = play.state.rulings.setdefault(side, Ruling()), play.game.called(side)
        if ruling.roll and ruling.roll.open and self.result not in (None, ruling.result):
            overruled = card(None, ["Control has set aside the roll for ", said(name), "."], tone="warning")
            play.tell(notices.EVERYONE, overruled, "overruled")
            ruling.roll = None
        ruling.result = self.result or ruling.result
        ruling.text = self.text if "text" in self.model_fields_set else ruling.text
        _drafted(play, side, [" drafted for ", said(name), f": {ruling.result or 'no result'}. ", said(ruling.text)])


class RollFor(_Adjudicating):
    """Settle a side's move by a chance that you name. It succeeds if a d100 shows that figure or less."""

    verb = "roll"
    heading = "Roll for a move"
    side: WhichSide = None
    chance: Annotated[str, Arg("Chance of success", "In per cent, such as 60.", kind="word", bare=True)]
    open: Annotated[bool, Arg("Roll in the open", "Everyone then sees the chance and the die, at once.")] = False

    @classmethod
    def hints(cls, play: SeminarPlay, given: Values) -> Hints:
        return Hints(only=["chance", "open"] if given.get("side") else [])

    def apply(self, play: SeminarPlay) -> None:
        side, found = side_meant(play, self.side), re.fullmatch(r"([1-9][0-9]?) ?%?", self.chance)
        if not found:
            raise Refusal(f"The chance is from 1 to 99 per cent, not {quoted(self.chance)}.")
        ruling, name = play.state.rulings.setdefault(side, Ruling()), play.game.called(side)
        if ruling.roll:
            raise Remediable(
                f"{name}'s move has had its roll. You can still rule otherwise.",
                [Button(label="Rule on it", command=f"adjudicate side={side}", form=True)],
            )
        (die,) = play.roll(1, 100, f"{name}'s move", seen_by=notices.EVERYONE if self.open else notices.CONTROL)
        roll = ruling.roll = Roll(chance=int(found[1]), die=die, open=self.open)
        ruling.result = roll.result
        content = card(
            [said(name), f"'s move: {roll.result}"], roll.words, tone="good" if die <= roll.chance else "bad"
        )
        data = {"side": side, "success": roll.result == "success", "dice": [die], "chance": roll.chance}
        if self.open:
            play.tell(notices.EVERYONE, content, "outcome", data)
        else:
            play.record(notices.CONTROL, content, "outcome", data)
        write = Button(label="Write what they learn", command=f"adjudicate {side}", prompt=play.state.prompt, form=True)
        play.reply(content.model_copy(update={"buttons": [write]}), "rolled")
        _drafted(play, side, [" rolled for ", said(name), "."])


class World(_Adjudicating):
    """Draft the new state of the world, which everyone reads when control moves on."""

    verb = "world"
    heading = "What everyone learns"
    opens_form = True
    text: Annotated[str, Arg("What happened", "Everyone reads it.", kind="long", bare=True)] = ""

    @classmethod
    def hints(cls, play: SeminarPlay, given: Values) -> Hints:
        return Hints(saved={"text": [play.state.world]})

    def wants_form(self, play: SeminarPlay) -> bool:
        return not self.model_fields_set

    def apply(self, play: SeminarPlay) -> None:
        play.state.world = self.text if self.model_fields_set else play.state.world
        drafted = [play.table.who(play.me), " drafted for everyone: ", said(play.state.world)]
        play.record(notices.CONTROL, card(None, drafted), "draft")
        _show_drafts(play)


class Sheets(Verb):
    """This move's sheets side by side: each field, with what every side wrote in it."""

    verb = "sheets"
    heading = "Sheets side by side"
    who = STAFF
    question = True

    @classmethod
    def closed(cls, view: View) -> str | None:
        return None if view.sheets else "No move sheet is in yet."

    def apply(self, play: SeminarPlay) -> None:
        sheets = play.view.sheets
        for field in play.scenario.form:
            rows = [(play.game.called(side), said(sheet.get(field.key, ""))) for side, sheet in sheets.items()]
            if (content := card(said(field.heading), fields=rows, tone="control")).fields:
                play.reply(content, "sheets")
