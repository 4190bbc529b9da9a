"""A judge's sheet ends with their seat, unless the lead keeps it."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal
from engine.core.verbs import CHIEF, Hints, Verb
from engine.parts import control
from engine.rules.iwx import staff
from engine.rules.iwx.engagement import panel
from engine.rules.iwx.engagement.hearing import Bench, Hearing
from engine.rules.iwx.finding import InHand, hearing_meant
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay


def _may_score(play: IwxPlay, scorer: str) -> bool:
    return not staff.panel_of(play) if scorer in SIDES else play.table.people[scorer].viewer.holds("judge")


def _bench(play: IwxPlay, hearing: Hearing) -> Bench:
    return play.state.benches.get(play.state.action_of(hearing).id) or Bench()


def _open_to_scores(play: IwxPlay) -> list[Hearing]:
    return [hearing for hearing in play.state.hearings.values() if not hearing.is_past("scoring")]


def _key(play: IwxPlay, hearing: Hearing, judge: str) -> str:
    return f"left-behind.{play.state.turn}.{hearing.key}.{judge}"


def set_sheets_aside(play: IwxPlay) -> None:
    """The sides' sealed sheets likewise end when a judge is seated."""
    for bench in (bench for bench in play.state.benches.values() if bench.drafts):
        bench.drafts = {judge: sheet for judge, sheet in bench.drafts.items() if _may_score(play, judge)}
    for hearing in _open_to_scores(play):
        bench, sheets = _bench(play, hearing), staff.ballot_on(play, hearing).answers
        kept = bench.kept if sheets and staff.panel_of(play) else []
        for scorer in [scorer for scorer in sheets if scorer not in kept and not _may_score(play, scorer)]:
            sheet = sheets.pop(scorer)
            if scorer not in SIDES and control.chiefs(play.table):
                bench.left_behind[scorer] = sheet
                _ask_the_lead(play, hearing, scorer)
        if hearing.phase == "scoring" and hearing in play.state.live:
            panel.follow_the_seats(play, hearing)


def _ask_the_lead(play: IwxPlay, hearing: Hearing, judge: str) -> None:
    words = [play.table.who(judge), f" has left the panel, so their sheet for {hearing.name} no longer counts."]
    keep = Button(label="Keep their sheet", command=f"keep-sheet #{judge} action={hearing.key}")
    until = play.state.prompt(hearing, "scoring" if hearing.phase == "scoring" else None)
    question = card(None, words, buttons=[keep], tone="warning")
    play.prompt(notices.CONTROL, question, "sheet-set-aside", until=until, key=_key(play, hearing, judge))
    play.record(notices.CONTROL, card(None, words), "sheet-set-aside")


class KeepSheet(Verb):
    """Count the scoresheet of a judge who has left the panel since handing it in."""

    verb = "keep-sheet"
    heading = "Keep a leaver's sheet"
    menu_group = "repairs"
    who = CHIEF
    judge: Annotated[str, Arg("Whose sheet", kind="person", bare=True, length=100)]
    action: InHand = ""

    @classmethod
    def _leavers(cls, play: IwxPlay) -> list[str]:
        return list(dict.fromkeys(judge for one in _open_to_scores(play) for judge in _bench(play, one).left_behind))

    @classmethod
    def relevant(cls, play: IwxPlay) -> bool:
        return bool(cls._leavers(play))

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints({"judge": [Choice(value=f"#{one}", label=play.table.name_of(one)) for one in cls._leavers(play)]})

    def apply(self, play: IwxPlay) -> None:
        judge = play.person(self.judge)
        hearing = hearing_meant(play, self.action, lambda one: judge.id in _bench(play, one).left_behind)
        bench = _bench(play, hearing)
        if hearing.is_past("scoring") or judge.id not in bench.left_behind:
            raise Refusal(f"No sheet of {judge.name}'s is waiting to be kept for {hearing.name}.")
        staff.ballot_on(play, hearing).answers.setdefault(judge.id, bench.left_behind.pop(judge.id))
        bench.kept.append(judge.id)
        play.spend(notices.CONTROL, _key(play, hearing, judge.id))
        kept = [play.table.who(play.me), " kept the sheet of ", play.table.who(judge.id), f" for {hearing.name}."]
        play.tell(notices.CONTROL, card(None, kept), "sheet-kept")
        if hearing.phase == "scoring":
            panel.show(play, hearing)
