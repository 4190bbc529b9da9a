"""The end: the secrets are read out, and the objectives are judged."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.core import notices
from engine.core.cards import Text, bold, card, clipped, joined, line, numbered, said
from engine.core.fields import Choice, Spec
from engine.core.refusal import Refusal, listed
from engine.core.verbs import OpenVerb
from engine.parts.facilitated.verbs import UMPIRES
from engine.parts.sides import TEAMS_AND_STAFF
from engine.rules.matrix import cards, methods, seats
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Verdict
from engine.rules.matrix.steps import enter
from engine.rules.matrix.view import View

NONE = "none"
_KEY = "objectives"


def caution(play: MatrixPlay) -> str:
    """What ending early reveals and skips. A lead who plays may read it, so it tells nothing that is secret."""
    state, has_objectives = play.state, bool(seats.sides_judged_by(play, None))
    secrets = ["the secret objectives"] if has_objectives else []
    secrets += ["the secret arguments"] if any(any(drafts) for drafts in state.secrets.values()) else []
    skipped = ["the closing arguments"] if play.options.ending and not state.long_run else []
    skipped += ["the judging"] if has_objectives else []
    reads = [f"It reads out {listed(secrets)}."] if secrets and not state.objectives_read else []
    return " ".join([*reads, *([f"It skips {listed(skipped)}."] if skipped else [])])


def read_out(play: MatrixPlay) -> None:
    state = play.state
    if state.objectives_read or not state.turn:
        return
    state.objectives_read = True
    unheard: list[Text] = [
        [cards.name(play, side), f", in turn {draft.turn}: ", said(draft.title)]
        for side, drafts in state.secrets.items()
        for draft in filter(None, drafts)
    ]
    if unheard:
        rows = [
            {"side": side, "number": number, "title": draft.title, "author": draft.author}
            for side, drafts in state.secrets.items()
            for number, draft in enumerate(drafts, 1)
            if draft
        ]
        content = card("Secret arguments that were never triggered", *unheard)
        play.tell(notices.EVERYONE, content, "secrets", {"arguments": rows})
    sheets = play.scenario.sides
    if lists := [
        (play.game.called(side), numbered(sheets[side].objectives)) for side in seats.sides_judged_by(play, None)
    ]:
        play.tell(notices.EVERYONE, card("The secret objectives", fields=lists, tone="control"), "objectives", key=_KEY)


def open_judging(play: MatrixPlay) -> None:
    if not seats.sides_judged_by(play, None):
        play.finish(None)
        return
    read_out(play)
    enter(play, "judging")


def _jurys_verdict(play: MatrixPlay) -> Verdict:
    """An objective is met if more say so than not. Nobody judges their own side."""
    ballot, verdict = seats.jury(play), {}
    for side in seats.sides_judged_by(play, None):
        jurors = [one for one in ballot.voters if one in ballot.answers and play.table.people[one].side != side]
        ayes = [number for juror in jurors for number in ballot.answers[juror].get(side, ())]
        if jurors:
            verdict[side] = [
                n for n in sorted(set(ayes)) if methods.is_carried(ayes.count(n), len(jurors) - ayes.count(n))
            ]
    return verdict


def close(play: MatrixPlay, verdict: Verdict | None = None) -> None:
    """A matrix game has no winner, unless the lead names one afterwards."""
    verdict = _jurys_verdict(play) if verdict is None else verdict
    fields, rows, scores = [], list[dict[str, Any]](), list[Text]()
    for side in seats.sides_judged_by(play, None) if verdict else ():
        objectives, met = play.scenario.sides[side].objectives, verdict.get(side)
        marks = [
            "not judged" if met is None else "met" if n in met else "not met" for n in range(1, len(objectives) + 1)
        ]
        lines = (line(bold(f"{mark.capitalize()}: "), said(text)) for text, mark in zip(objectives, marks, strict=True))
        fields.append((play.game.called(side), joined(lines, "\n")))
        rows += [
            {"side": side, "objective": text, "verdict": mark} for text, mark in zip(objectives, marks, strict=True)
        ]
        scores += [[cards.name(play, side), f" {marks.count('met')} of {len(marks)}"]] if met is not None else []
    if fields:
        judged = card("The secret objectives, judged", fields=fields, tone="control")
        play.tell(notices.EVERYONE, judged, "verdict", {"objectives": rows}, key=_KEY)
    play.finish(None, ["Objectives met: ", joined(scores), "."] if scores else None)


class Judge(OpenVerb):
    """At the end, say which secret objectives each side met, such as `judge island=1,2 fleet=none`.

    The umpire's word ends the game. Where the players settle the arguments, each judges the other sides in secret.
    """

    verb = "judge"
    heading = "Judge the objectives"
    menu_group = "review"
    who = TEAMS_AND_STAFF

    @classmethod
    def closed(cls, view: View) -> str | None:
        if view.phase != "judging":
            return "The objectives are judged at the end, after the arguments about the long run."
        may_judge = UMPIRES.admits(view.viewer) or (view.viewer.side and view.players_judge)
        return None if may_judge else "The umpire judges the objectives."

    @classmethod
    def specs(cls, play: MatrixPlay | None) -> Sequence[Spec]:
        if play is None or not play.state.objectives_read:
            return []
        return [
            Spec(
                name=side,
                label=f"Met by {clipped(play.game.called(side), 38)}",
                kind="choice",
                required=True,
                many=True,
                choices=[*_menu(play.scenario.sides[side].objectives), Choice(value=NONE, label="None of them")],
            )
            for side in seats.sides_judged_by(play, play.actor.side)
        ]

    def caution(self, play: MatrixPlay) -> str | None:
        return "Your verdict ends the game. It cannot be undone." if play.actor.control else None

    def apply(self, play: MatrixPlay) -> None:
        verdict = {spec.name: _numbers(spec, self.given) for spec in self.specs(play)}
        if play.actor.control:
            close(play, verdict)
            return
        seats.jury(play).seal(play.me, verdict, "You judged the objectives.", "answer")
        play.reply("Your verdict is sealed. You can change it until the last one is in.")


def _menu(objectives: Sequence[str]) -> list[Choice]:
    return [Choice(value=str(number), label=clipped(text, 75)) for number, text in enumerate(objectives, 1)]


def _numbers(spec: Spec, given: Mapping[str, list[str]]) -> list[int]:
    picks = set(given.get(spec.attribute, ()))
    if NONE in picks and len(picks) > 1:
        raise Refusal(f"{spec.label}: pick either some objectives, or none of them.")
    return sorted(int(pick) for pick in picks - {NONE})
