"""A game of several days: how long is left, and each night's recap (rulebook 2.5.6, 3.6 and 3.7)."""

from engine.core.cards import Button, Card, Text, bold, card, joined, line, said
from engine.parts.requests import ASK
from engine.parts.timetable import TimetablePart
from engine.rules.iwx import staff
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import rerolls
from engine.rules.iwx.planning.action_cards import STANDING_WORDS
from engine.rules.iwx.sequence import STEP_TIMER, STEPS, heading
from engine.rules.iwx.view import IwxPlay, board_card

TURNS_A_DAY = 2
"""Rulebook 3.7. By message, where nobody adjourns, this many turns count as a day."""
MOST_DEEDS = 40


class Days(TimetablePart):
    def seconds_to_play(self, play: IwxPlay) -> float:
        state, options = play.state, play.options
        steps = [step for step in STEPS if step != 3 or staff.has_step3(play)]
        timer = play.clock.timers.get(STEP_TIMER)
        this_turn = sum(options.step_seconds(step) for step in steps if step > state.step) if state.turn else 0
        later_turns = max(0, options.turns - state.turn) * sum(map(options.step_seconds, steps))
        return (play.clock.left(timer, play.now) if timer else 0) + this_turn + later_turns

    def recap(self, play: IwxPlay, side: str) -> Card:
        state = play.state
        today = [deed for deed in (*state.deeds, *state.results) if deed.day == state.day]
        results = [[f"Turn {one.turn}, {one.label}, {STATE_WORDS[one.level]}: ", said(one.title)] for one in today]
        drafts: list[Text] = [
            [bold(action.id), " ", said(action.plan.title), f" ({STANDING_WORDS[action.standing]})"]
            for action in state.actions.values()
            if action.side == side and not action.hearing and action.standing != "rejected"
        ]
        asked = [line(bold(ask.id), " ", said(ask.text)) for ask in state.requests.values() if ask.side == side]
        fields: list[tuple[str, Text]] = [
            (f"Results of day {state.day}", joined(results, "\n") or "None."),
            ("Your actions", joined(drafts, "\n") or "None is in preparation."),
            ("Questions still open", joined(asked, "\n")),
        ]
        return card(
            f"For the morning: {side.upper()}'s recap",
            f"Play resumes at {heading(state.turn, state.step).lower()}.",
            fields=fields,
            footer="Planning stays open overnight.",
            buttons=[Button(label="Propose an action", command="propose"), ASK],
            pictures=board_card(play, side).pictures,
            tone=side,
        )

    def close_the_day(self, play: IwxPlay) -> None:
        rerolls.close_the_day(play)

    def morning(self, play: IwxPlay) -> list[Text]:
        where, held = heading(play.state.turn, play.state.step).lower(), play.view.rerolls
        return [f"We are at {where}.", rerolls.held_words(held) if held else None]
