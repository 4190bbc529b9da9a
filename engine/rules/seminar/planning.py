"""Planning: each side writes one move sheet, which only it and control can read."""

from collections.abc import Mapping, Sequence
from typing import Self

from engine.core import notices
from engine.core.cards import Button, Text, card, said
from engine.core.fields import Spec, Values, convert
from engine.core.refusal import Refusal, listed
from engine.core.verbs import Hints, OpenVerb
from engine.parts.facilitated import turns
from engine.parts.requests import ASK
from engine.parts.sides import TEAMS_AND_STAFF, side_meant, side_menu
from engine.rules.seminar.scenario import USUAL_FORM, Scenario
from engine.rules.seminar.state import SeminarPlay, Sheet, View

TIMER = "planning"
WARNING = 5 * 60


def sheet_fields(scenario: Scenario, sheet: Sheet) -> list[tuple[str, Text]]:
    return [(field.heading, said(sheet.get(field.key, ""))) for field in scenario.form]


def sheet_button(prompt: str, *, written: bool) -> Button:
    label = "Change the move sheet" if written else "Write the move sheet"
    return Button(label=label, command="propose", prompt=prompt, style="plain" if written else "primary", form=True)


def owing(play: SeminarPlay) -> list[str]:
    return [side for side in turns.in_play(play) if side not in play.state.sheets]


def open_move(play: SeminarPlay) -> None:
    state = play.state
    state.step, state.asked, state.sheets, state.rulings, state.world = "planning", [], {}, {}, ""
    play.start_timer(TIMER, play.options.planning_time, phase="planning", warnings=[WARNING], waits=True, weight=1)
    turns.open_turn(play, "Plan in your own room, and hand in one move sheet.")
    ask_for_sheets(play)


def ask_for_sheets(play: SeminarPlay) -> None:
    """Also of a side that gets its first player in the middle of the planning."""
    seconds = round(play.clock.left(play.clock.timers[TIMER], play.now))
    for side in (side for side in turns.in_play(play) if side not in play.state.asked):
        play.state.asked.append(side)
        _show_sheet(play, side, "clock", {"phase": "planning", "seconds": seconds})


def _show_sheet(play: SeminarPlay, side: str, kind: str, data: Mapping[str, object]) -> None:
    state, public = play.state, [field.heading.lower() for field in play.scenario.form if field.public]
    sheet = state.sheets.get(side, {})
    shown = f" The other sides will see only your {listed(public)}." if public else ""
    call: Text = [
        play.table.who(*play.table.team(side), ping=True),
        ": agree on your move, and one of you write it down.",
    ]
    content = card(
        f"Move {state.turn}: your move sheet",
        None if sheet else f"It goes to control.{shown}",
        fields=sheet_fields(play.scenario, sheet),
        footer=f"Control has it. You can change it until the planning ends.{shown}" if sheet else call,
        buttons=[sheet_button(state.prompt, written=bool(sheet)), ASK],
        tone=side,
    )
    play.post(notices.side(side), content, kind, dict(data), key=f"sheet.{state.turn}", until=state.prompt, timer=TIMER)


def call_the_lead(play: SeminarPlay, news: str) -> None:
    onward = Button(label="End the planning", command="next", prompt=play.state.prompt, style="primary")
    turns.call_the_lead(play, news, onward)


def warn(play: SeminarPlay, seconds_left: int) -> None:
    """Live, the planning goes on until the lead ends it."""
    left = f"{seconds_left // 60} minutes left" if seconds_left else "Time is up"
    for side in owing(play):
        team = play.table.who(*play.table.team(side), ping=True)
        button = sheet_button(play.state.prompt, written=False)
        content = card(None, f"{left}.", footer=[team, ": hand in your move sheet."], buttons=[button], tone="warning")
        data = {"phase": "planning", "seconds_left": seconds_left}
        play.warn(notices.side(side), content, data, until=play.state.prompt)
    if not seconds_left:
        call_the_lead(play, "The time for planning is up.")


def close(play: SeminarPlay) -> None:
    """The sheets go on the record as they stand, and their public fields are read out together."""
    play.stop_timer(TIMER)
    scenario, statements = play.scenario, []
    for side, sheet in ((side, play.state.sheets[side]) for side in play.game.sides if side in play.state.sheets):
        plan = {field.heading: sheet[field.key] for field in scenario.form if field.key in sheet}
        data = {"side": side, "name": play.game.called(side), "plan": plan, "main": scenario.main_field.heading}
        play.record(notices.side(side), card(f"Move {play.state.turn}: the sheet is handed in"), "handed-in", data)
        public = [field for field in scenario.form if field.public]
        for field in (field for field in public if field.key in sheet):
            name = play.game.called(side) + (f": {field.heading}" if public[1:] else "")
            statements.append((name, said(sheet[field.key])))
    if statements:
        play.tell(
            notices.EVERYONE, card(f"Move {play.state.turn}: what the sides say", fields=statements), "statements"
        )


class Propose(OpenVerb):
    """Write your side's move sheet, or change some of its fields. A scenario may have fields of its own.

    Control can write for a side, with `side=`.
    """

    verb = "propose"
    remedies = (Button(label="Write to control", command="ask"),)
    aliases = ("edit", "sheet")
    heading = "Move sheet"
    who = TEAMS_AND_STAFF
    opens_form = True
    side: str | None = None

    @classmethod
    def specs(cls, play: SeminarPlay | None) -> Sequence[Spec]:
        form, main = (play.scenario.form, play.scenario.main_field) if play else (USUAL_FORM, USUAL_FORM[1])
        first = play is None or (play.actor.side is not None and play.actor.side not in play.state.sheets)
        fields = [
            Spec(
                name=field.key,
                label=field.heading,
                help=field.help or ("Everyone will read this." if field.public else ""),
                kind="long",
                required=field.required and first,
                bare=field is main,
            )
            for field in form
        ]
        side = Spec(name="side", label="Side", help="For control.", in_form=False, **(side_menu(play) if play else {}))
        return [side, *fields]

    @classmethod
    def build(cls, specs: Sequence[Spec], values: Mapping[str, Sequence[str]]) -> Self:
        converted = convert(specs, values)
        given = {spec.name: converted[spec.attribute] for spec in specs if spec.attribute in converted}
        return cls(side=given.pop("side", None), given=given)

    @classmethod
    def closed(cls, view: View) -> str | None:
        over = "The planning is over, and control has the sheets. Tell control of any change."
        return None if view.step == "planning" else over

    @classmethod
    def hints(cls, play: SeminarPlay, given: Values) -> Hints:
        side = play.actor.side or "".join(given.get("side", ())).lower()
        if side not in play.game.sides:
            return Hints(only=["side"], also=["side"])
        sheet = play.view.sheets.get(side, {})
        return Hints(saved={field.key: [sheet.get(field.key, "")] for field in play.scenario.form})

    def apply(self, play: SeminarPlay) -> None:
        state, side = play.state, side_meant(play, self.side)
        if self.side not in (None, side):
            raise Refusal("You can write only your own side's move sheet.")
        was_last = owing(play) == [side]
        sheet = {key: text for key, text in {**state.sheets.get(side, {}), **self.given}.items() if text}
        lacking = [field.key for field in play.scenario.form if field.required and field.key not in sheet]
        if lacking or not sheet:
            raise Refusal(f"A move sheet needs {listed(lacking or [play.scenario.main_field.key])}. Fill that in too.")
        state.sheets[side] = sheet
        wrote = [play.table.who(play.me), f" wrote the move sheet of {play.game.called(side)}."]
        play.record(notices.side(side), card(None, wrote, fields=sheet_fields(play.scenario, self.given)), "sheet")
        if play.actor.control or play.setting.room != side:
            play.reply("The move sheet is saved.", "saved")
        _show_sheet(play, side, "sheet", {"side": side})
        if was_last:
            call_the_lead(play, "Every move sheet is in.")
