"""What depends on who is in control: step 3, the judges' panel, and calling the lead."""

from typing import Any, TypeAlias

from engine.core.cards import Button, Text, card
from engine.core.play import Play
from engine.parts.ballot import Ballot
from engine.parts.control import by_message, chiefs, is_club, leads_desk, staffed
from engine.rules.iwx.engagement.hearing import Bench, Hearing
from engine.rules.iwx.options import Options
from engine.rules.iwx.scenario import SIDES, Scenario
from engine.rules.iwx.state import State

_Play: TypeAlias = Play[State, Scenario, Options, Any]


def runs_itself(play: _Play) -> bool:
    """Nobody is there to announce a target as soon as the sheets are in."""
    return by_message(play) or is_club(play.table)


def has_step3(play: _Play) -> bool:
    """Rulebook 2.3.7. It is also omitted when a side has nobody to be its S3."""
    return play.options.step3 and all(staffed(play.table, f"s3-{side}") for side in SIDES)


def step_after(play: _Play) -> int:
    return 4 if play.state.step == 2 and not has_step3(play) else play.state.step + 1


def panel_of(play: _Play) -> list[str]:
    """The judges. With none, the two sides score by sealed sheet."""
    return play.table.holders("judge", *(["lead"] if play.options.lead_judges else [])) or chiefs(play.table)


def ballot_on(play: _Play, hearing: Hearing, judges: list[str] | None = None) -> Ballot[Any]:
    """The judges' sheets, or else the sides'. Give the `judges` if they are known already."""
    bench, judges = play.state.benches.get(play.state.action_of(hearing).id) or Bench(), judges or panel_of(play)
    return Ballot(play, bench.bonuses if hearing.rival else bench.sheets, judges or SIDES, by_side=not judges)


def call_the_lead(play: _Play, words: Text, *buttons: Button, key: str = "") -> None:
    """Something is the lead's to press. By message nothing is, for the game moves on by itself."""
    if by_message(play):
        return
    table = play.table
    callers = chiefs(table) or [table.lead.id]
    call = None if play.actor.person in callers else [table.who(*callers, ping=True), ": "]
    content = card(None, [call, words], buttons=buttons)
    play.prompt(leads_desk(table), content, "ready", key=key, until=play.state.moment)
