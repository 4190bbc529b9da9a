"""Team leaders, and teams that their leaders pick (rulebook 3.1)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Remediable, card
from engine.core.common.seating import take_seat
from engine.core.fields import Arg
from engine.core.people import OBSERVER
from engine.core.refusal import Refusal
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END, Verb
from engine.rules.iwx.engagement.hearing import enemy_of
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.view import IwxPlay, View

MOST_BUTTONS = 20


def _pool(play: IwxPlay) -> list[str]:
    """Those who wait as observers, and have seen nobody's secrets."""
    return [person.id for person in play.table.people.values() if OBSERVER in person.seats and not person.has_sat]


def _to_pick(play: IwxPlay) -> Side:
    """The smaller team, or the one that did not pick last."""
    last = play.state.recruited_last or "red"
    return min((enemy_of(last), last), key=lambda side: len(play.table.team(side)))


def _call_the_next(play: IwxPlay) -> None:
    pool, side = _pool(play), _to_pick(play)
    if play.game.stage != "lobby" or len(play.state.leaders) < len(SIDES) or not (pool or play.state.recruited_last):
        return
    buttons = [
        Button(label=play.table.name_of(person)[:70], command=f"recruit #{person}", prompt="lobby")
        for person in pool[:MOST_BUTTONS]
    ]
    call = [play.table.who(play.state.leaders[side], ping=True), f": pick for {side.upper()}."]
    content = card("Picking the teams", call if pool else "Everyone has a team.", buttons=buttons, tone=side)
    play.post(notices.EVERYONE, content, "picking", key="picking")


class Leader(Verb):
    """Name a player their team's leader. With both named, they can take turns to pick from the observers."""

    verb = "leader"
    heading = "Name a team leader"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    person: Annotated[str, Arg("Who", kind="person", bare=True, length=100)]

    def apply(self, play: IwxPlay) -> None:
        person = play.person(self.person)
        side = next((side for side in SIDES if side == person.side), None)
        if side is None:
            raise Remediable(
                f"{person.name} is not on a side. Seat them first.",
                [Button(label="Seat them", command=f"assign #{person.id}")],
            )
        if play.state.leaders.get(side) == person.id:
            raise Refusal(f"{person.name} leads {side.upper()}'s team already.")
        play.state.leaders[side] = person.id
        news = card(None, [play.table.who(person.id, ping=True), f" leads {side.upper()}'s team."], tone=side)
        play.tell(notices.EVERYONE, news, "leader", {"side": side, "person": person.name})
        _call_the_next(play)


class Recruit(Verb):
    """As team leader, pick someone who is waiting as an observer. The two leaders take turns."""

    verb = "recruit"
    remedies = (Button(label="Name a leader", command="leader"),)
    heading = "Pick a teammate"
    menu_group = "people"
    stages = ("lobby",)
    person: Annotated[str, Arg("Who", kind="person", bare=True, length=100)]

    @classmethod
    def closed(cls, view: View) -> str | None:
        if len(view.leaders) < len(SIDES) or view.viewer.person not in view.leaders.values():
            return "The teams are picked by their leaders, once the lead has named both."
        return None

    def apply(self, play: IwxPlay) -> None:
        side, person = _to_pick(play), play.person(self.person)
        if side != play.actor.side:
            raise Refusal(f"It is {side.upper()}'s turn to pick.")
        if person.id not in _pool(play):
            raise Refusal(
                f"{person.name} is not waiting to be picked. Newcomers join as observers, and are picked from there."
            )
        take_seat(play, person, side)
        play.state.recruited_last = side
        news = [
            play.table.who(play.me),
            " picks ",
            play.table.who(person.id, ping=True),
            ". Go to ",
            play.table.where(side),
            ".",
        ]
        play.tell(notices.EVERYONE, card(None, news, tone=side), "seat", {"person": person.name, "seat": side})
        _call_the_next(play)
