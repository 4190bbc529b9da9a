"""A check before play: everyone presses Ready, and the lead learns who cannot be reached or can see too much."""

from dataclasses import dataclass

from pydantic import BaseModel

from engine.core import notices
from engine.core.cards import Button, Text, card, joined, said
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.refusal import counted
from engine.core.verbs import HOUSEKEEPER, SEATED, UNTIL_THE_END, Verb
from engine.parts import Part, control

READY = Button(label="Ready", command="here", style="good")


class PreflightState(BaseModel):
    present: list[str] | None = None
    """Who has answered the latest preflight."""
    preflights: int = 0
    administrators: list[str] = []


@dataclass
class PreflightView:
    calling_the_roll: bool
    """A preflight awaits this viewer."""


def _report(play: AnyPlay) -> None:
    state, table = play.state, play.table
    people = [person for person in table.people.values() if person.seated]
    missing = [person.id for person in people if person.id not in (state.present or ())]
    admins: list[Text] = [
        [table.who(key), " administers the server, and so can read every room."]
        for key in state.administrators
        if table.people[key].side and not table.in_dms
    ]
    troubles: list[Text] = [*(said(words) for words in play.records.troubles), *admins]
    teams = ", ".join(f"{side.upper()} has {counted(len(table.team(side)), 'player')}" for side in play.game.sides)
    report = card(
        f"Preflight: {len(people) - len(missing)} of {len(people)} ready",
        fields=[
            ("Not heard from", table.who(*missing)),
            ("Troubles", joined(troubles, "\n") or "None so far."),
            ("Teams", teams),
        ],
        footer="Closed DMs show here once the test message has been tried." if missing else "Everyone is here.",
        tone="warning" if missing or troubles else "good",
    )
    data = {"waiting_for": [table.name_of(person) for person in missing], "troubles": len(troubles)}
    play.post(control.leads_desk(table), report, "preflight", data, key=f"preflight.{state.preflights}")


class Preflight(Verb):
    """Have everyone press Ready, and see who is missing, whose DMs are closed, and which players are administrators."""

    verb = "preflight"
    heading = "Check who is here"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    undoable = False
    needs = ("troubles",)

    def apply(self, play: AnyPlay) -> None:
        state, table = play.state, play.table
        state.present, state.preflights = [play.me], state.preflights + 1
        for room in table.rooms:
            called = [person.id for person in table.members(room) if person.id != play.me and room == person.room]
            if called:
                call = card("Preflight", [table.who(*called, ping=True), ": press Ready."], buttons=[READY])
                play.post(notices.side(room), call, "roll-call")
            for person in called if not table.in_dms else ():
                test = card(said(table.name), "This is a test: your private messages will come here.", buttons=[READY])
                play.post(notices.person(person), test, "roll-call")
        _report(play)


class Here(Verb):
    """Answer the preflight."""

    verb = "here"
    heading = "Answer the preflight"
    menu_group = "people"
    who = SEATED
    stages = UNTIL_THE_END
    undoable = False
    personal = True
    needs = ("troubles",)

    @classmethod
    def closed(cls, view: PreflightView) -> str | None:
        return None if view.calling_the_roll else "No preflight is waiting for your answer."

    def apply(self, play: AnyPlay) -> None:
        state = play.state
        state.present = [*(state.present or ()), play.me]
        if play.actor.admin and play.me not in state.administrators:
            state.administrators.append(play.me)
        shut = play.me in play.records.unreachable
        closed = " Your DMs are closed, so private messages wait for you here." * shut
        inbox = [Button(label="Read my messages", command="inbox")] * shut
        play.reply(card(None, f"Thank you. The lead knows that you are here.{closed}", buttons=inbox))
        _report(play)


class PreflightPart(Part):
    verbs = (Preflight, Here)
    state_keys = PreflightState

    def seen(self, play: AnyPlay, viewer: Viewer) -> PreflightView:
        return PreflightView(play.state.present is not None and viewer.person not in (None, *play.state.present))
