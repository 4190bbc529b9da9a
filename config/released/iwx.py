"""What release 0.1.0's IWX had before it was built on engine.parts."""

from typing import Annotated

from engine.core.fields import Arg
from engine.core.table import Table
from engine.parts import control, floor
from engine.parts.requests import Request
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.options import Options
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.sequence import Phase
from engine.rules.iwx.staff import ballot_on
from engine.rules.iwx.view import IwxPlay

RequestId = Annotated[str, Arg("Question", "Its id, such as BQ1.", kind="word", bare=True, length=40)]


def floor_holders(hearing: Hearing, teams: dict[Side, list[str]]) -> list[str]:
    return hearing.holders(teams)


def has_one_speaker(hearing: Hearing) -> bool:
    return hearing.speaker is not None


def ring(play: IwxPlay, hearing: Hearing, phase: Phase, seconds_left: int) -> None:
    floor.ring(play, hearing, phase, seconds_left)


def phase_seconds(self: Options, phase: Phase) -> int:
    return phase.seconds(self)


def answerers(table: Table, request: Request) -> list[str]:
    return control.staffed(table, request.seat, "reality")


def sheets_owed(play: IwxPlay, hearing: Hearing) -> list[str]:
    return ballot_on(play, hearing).owed


def scorer_name(play: IwxPlay, scorer: str) -> str:
    return scorer.upper() if scorer in SIDES else play.table.name_of(scorer)
