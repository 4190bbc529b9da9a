"""Calling for the roll, and reading it (rulebook 2.4.3.9)."""

from typing import Any

from engine.core.cards import Card, Text, bold, card
from engine.core.refusal import counted
from engine.rules.iwx import outcomes
from engine.rules.iwx.board import STATE_WORDS
from engine.rules.iwx.engagement import buttons, rerolls, room, telling
from engine.rules.iwx.engagement.hearing import Bench, Hearing
from engine.rules.iwx.outcomes import HIGHEST_TARGET, SUCCESSES, Outcome, sum_words
from engine.rules.iwx.planning import action_cards
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay, progress_of


def call_for_roll(play: IwxPlay, hearing: Hearing) -> None:
    """Rolls are made in the order of presentation, even where the debates ran side by side."""
    if (hearing.target or 0) > HIGHEST_TARGET:
        settle(play, hearing, [])
    elif hearing is not play.state.hearing:
        room.call(play, hearing, card(None, f"The roll for {hearing.name} waits for those before it."))
    elif not hearing.covered:
        room.set_deadline(play, hearing)
        rollers = [case.presenter for case in hearing.waiting_to_roll]
        words = [play.table.who(*rollers, ping=True), f", roll for {hearing.name}."]
        roll = buttons.to_roll(progress_of(play), hearing)
        room.call(play, hearing, card(None, words, buttons=[roll]), whose=rollers)


def read(play: IwxPlay, bench: Bench, target: int, dice: list[int], modifier: int) -> Outcome:
    options = play.options
    margin = bench.margin or options.margin
    return outcomes.outcome_of(target, dice, modifier, margin, options.critical, options.astounding)


def outcome_card(label: str, outcome: Outcome, target: int, modifier: int, *notes: Text) -> Card:
    sums: Text = f"A target of {target} cannot be reached."
    if outcome.degree is not None:
        gap = f"{abs(outcome.degree)} {'over' if outcome.degree > 0 else 'short'}" if outcome.degree else "exactly"
        sums = [sum_words(outcome.dice, modifier), bold(str(outcome.total)), f" against {target}: {gap}."]
    tone = "good" if outcome.level in SUCCESSES else "bad"
    return card(f"{label}: {STATE_WORDS[outcome.level]}", sums, *notes, tone=tone)


def settle(play: IwxPlay, hearing: Hearing, dice: list[int], *notes: Text, final: bool = False) -> None:
    """Read the dice against the target and post the result. A team that has failed may then have a reroll."""
    state, target = play.state, hearing.target or 0
    outcome = hearing.outcome = read(play, state.bench(hearing), target, dice, hearing.modifier)
    hearing.dice, hearing.level = list(outcome.dice), outcome.level
    held = [] if final or not outcome.dice or outcome.level in SUCCESSES else rerolls.usable(state, hearing)
    data = {**outcome.model_dump(), "target": target, "side": hearing.side}
    data |= {"provisional": bool(held), "rerolled": hearing.rerolled}
    room.tell(play, hearing, outcome_card(hearing.label, outcome, target, hearing.modifier, *notes), "outcome", data)
    if not held:
        conclude(play, hearing)
        return
    room.set_phase(play, hearing, "reroll")
    room.set_deadline(play, hearing)
    offer = f": your team has {counted(len(held), 'reroll')}. A new roll is final, even if it is worse."
    words = [play.table.who(hearing.presenter, ping=True), offer]
    choice = buttons.to_reroll(progress_of(play), hearing)
    room.call(play, hearing, card(None, words, buttons=choice), whose=[hearing.presenter])


def settle_contest(play: IwxPlay, hearing: Hearing, *notes: Text) -> None:
    """Table 6. Neither side need succeed."""
    margin = play.state.bench(hearing).contest_margin or play.options.head_to_head_margin
    totals = {case.side: sum(case.dice) + case.modifier for case in hearing.cases}
    contest = hearing.contest = outcomes.contest_of(totals["blue"], totals["red"], margin, play.options.astounding)
    for case in hearing.cases:
        case.level = contest.level if contest.level == "no-effect" or case.side == contest.winner else "failure"
    sums: list[Text] = [
        [f"{one.label}: {sum_words(one.dice, one.modifier)}", bold(str(totals[one.side]))] for one in hearing.cases
    ]
    lead = f"{contest.winner.upper()} leads by {contest.degree}." if contest.winner else "The totals are level."
    heading = f"{hearing.name}: {telling.result_words(hearing)}"
    data: dict[str, Any] = {**contest.model_dump(), "rival": hearing.cases[1].label}
    data |= {"totals": {side: totals[side] for side in SIDES}, "throws": {one.side: one.dice for one in hearing.cases}}
    room.tell(play, hearing, card(heading, *sums, lead, *notes, tone=contest.winner or ""), "outcome", data)
    conclude(play, hearing)


def conclude(play: IwxPlay, hearing: Hearing) -> None:
    """The result stands. One that is corrected before it is narrated changes the narrator's card."""
    state, fresh = play.state, hearing.phase != "narration"
    for case in hearing.cases:
        action = state.action_of(case)
        had_succeeded, action.level, case.day = action.level in SUCCESSES, case.level, case.day or state.day
        if had_succeeded or case.level in SUCCESSES:
            action_cards.offer_product(play, action)
    if fresh:
        room.set_phase(play, hearing, "narration")
        rerolls.close_the_action(play, hearing)
        telling.call_the_narrator(play, hearing)
    elif hearing.to_narrate and play.is_open(state.prompt(hearing, "narration")):
        telling.show_the_call(play, hearing)
