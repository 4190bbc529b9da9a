"""Who sits where. Nobody reaches a second side's secrets without everyone being told."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from engine.core import limits, notices, organiser
from engine.core.answers.offers import role_offers
from engine.core.by_message import deadlines
from engine.core.by_message.catching_up import catch_up
from engine.core.cards import Button, Remediable, Text, card, clipped
from engine.core.common.casting import pass_roles_on
from engine.core.common.running import time_left
from engine.core.fields import Arg, Choice, Spec, Values, pick
from engine.core.levels import level_choices
from engine.core.needs import INJECTS_TO_HAND_OVER, NEWCOMERS_NEWS
from engine.core.people import COMPUTER, CONTROL, DEPUTY, ENGAGEMENT, EVERY_SIDE, LEAD, OBSERVER, Identity, Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.ruleset import AnyRules
from engine.core.verbs import (
    ALWAYS,
    ANYONE,
    HOUSEKEEPER,
    HOUSEKEEPER_OR_ADMIN,
    SEATED,
    UNTIL_THE_END,
    Hints,
    OpenVerb,
    Verb,
)

NO_SEAT = "none"


def seat_name(seat: str, sides: Sequence[str]) -> str:
    if seat in sides:
        return seat.upper()
    desk, _, side = seat.partition("-")
    return f"{side.upper()}'s {desk if desk.isalpha() else desk.upper()}" if side in sides else seat


def seat_choices(seats: Sequence[str], sides: Sequence[str]) -> list[Choice]:
    return [Choice(value=seat, label=seat_name(seat, sides)) for seat in seats]


def seat_called(play: AnyPlay, seat: str) -> str:
    return play.game.side_names.get(seat) or seat_name(seat, play.game.sides)


def seat_menu(play: AnyPlay, seats: Sequence[str]) -> list[Choice]:
    return [Choice(value=seat, label=seat_called(play, seat)) for seat in seats]


def control_seats(play: AnyPlay) -> dict[str, str]:
    """Every seat in control but the lead's. A side's name wins over a seat's: CyberWar has a green side."""
    seats = {DEPUTY: EVERY_SIDE, **play.rules.control_seats(play.game.sides)}
    return {seat: opens for seat, opens in seats.items() if seat not in play.game.sides}


def _all_seats(play: AnyPlay) -> list[str]:
    return [*play.game.sides, OBSERVER, *control_seats(play), LEAD, NO_SEAT]


def _vacate(play: AnyPlay, person: Person) -> None:
    """A request, a hold or a vote ends with the seat from which it was made."""
    game = play.game
    if game.chasing.requests.pop(person.id, None):
        play.spend(play.table.leads_desk, f"more-time.{person.id}")
    game.holds.pop(person.id, None)
    for votes in game.review.hotwash.votes.values() if game.review.hotwash and not person.seated else ():
        votes.pop(person.id, None)
    play.rules.left(play, person.id)


def take_seat(play: AnyPlay, person: Person, seat: str) -> None:
    """Move someone to a seat. Control seats add up; a side or the observers' seat replaces them."""
    if not person.seated and sum(other.seated for other in play.table.people.values()) >= limits.PEOPLE:
        raise Refusal(f"This game is full: the limit is {limits.PEOPLE} people.")
    sat_in = person.room if person.seated else None
    lead = [LEAD] if LEAD in person.seats else []
    if seat in play.game.sides:
        leaves_control, person.side, person.seats = lead and not person.side, seat, lead
        if leaves_control and play.game.stage == "lobby":
            organiser.tell_the_other_sides(play, person)
    elif seat in (OBSERVER, NO_SEAT):
        if lead and not (seat == NO_SEAT and person.side):
            raise Remediable(
                "A game needs its lead. Hand it over to someone else first.",
                [Button(label="Hand the game over", command="assign seat=lead")],
            )
        person.side, person.seats = None, [OBSERVER] if seat == OBSERVER else lead
    else:
        if seat == LEAD:
            former = play.table.lead
            kept = [held for held in former.seats if held not in (LEAD, DEPUTY)]
            former.seats = kept if former.side else [*kept, DEPUTY]
        else:
            person.side = None
        person.seats = [held for held in person.seats if held not in (OBSERVER, seat)] + [seat]
        person.opens |= {name: opens for name, opens in control_seats(play).items() if name == seat}
    secrets = person.side or (CONTROL if person.viewer.control else None)
    if secrets and secrets not in person.has_sat:
        person.has_sat.append(secrets)
    if sat_in and not (person.seated and person.room == sat_in):
        _vacate(play, person)
    play.rules.seated(play, person.id)


def _welcome(play: AnyPlay, person: Person) -> None:
    """Mention the newcomer in their room, so that they find it."""
    if not person.seated or person.is_computer:
        return
    room = person.room
    if room == ENGAGEMENT:
        return
    about = (
        f"Only {play.game.called(room)} and control see this room." if person.side else "Players never see this room."
    )
    late = [Button(label="Where are we?", command="status"), Button(label="Catch me up", command="catchup")]
    welcome = card(
        None,
        ["Welcome, ", play.table.who(person.id, ping=True), f". {about}"],
        organiser.what_they_saw(play, play.table.lead, person.side) if play.table.in_dms and person.side else None,
        buttons=[*role_offers(play, person.viewer), *(late if play.game.stage == "running" else [])],
        tone=room,
    )
    # In a facilitator's own game, injects wait for the roles, so that button must outlast the lobby.
    if play.game.stage == "lobby" and len(welcome.lines) == 1 and not (welcome.buttons and play.rules.improvised):
        play.prompt(notices.side(room), welcome, "welcome", until="lobby", whose=[person.id])
    else:
        play.post(notices.side(room), welcome, "welcome")


def _announce(play: AnyPlay, person: Person, news: Text, seat: str) -> None:
    level = f" Its level is {person.level}." if person.is_computer and person.side else None
    others = [secrets for secrets in person.has_sat if person.side and secrets != person.side]
    history = f" They sat in {listed(seat_called(play, had) for had in others)} before." if others else None
    data = {"person": person.name, "seat": seat}
    part_of = "seats" if play.game.stage == "lobby" else ""
    play.tell(
        notices.EVERYONE, card(None, [play.table.who(person.id), news, level, history]), "seat", data, part_of=part_of
    )
    if play.table.locked or play.game.stage != "lobby":
        play.spend(play.table.leads_desk, f"request.{person.id}")
    _welcome(play, person)


def assign(play: AnyPlay, person: Person, seat: str) -> None:
    """Seat someone on the authority of whoever is acting, and tell everyone."""
    sides = play.game.sides
    staffing = seat not in (*sides, OBSERVER, NO_SEAT) or person.viewer.control or LEAD in person.seats
    if not play.actor.lead and not (play.actor.admin and seat == LEAD):
        if not play.actor.chief:
            raise Remediable(
                "A server administrator can only hand the game over to another lead.",
                [Button(label="Hand the game over", command="assign seat=lead")],
            )
        if staffing:
            raise Refusal(f"Only the lead, {play.table.lead.name}, changes who sits in control.")
    if seat == person.side or (seat in person.seats and not person.side) or (seat == NO_SEAT and not person.seated):
        raise Refusal(f"{person.name} has {'no' if seat == NO_SEAT else 'that'} seat already.")
    if person.is_computer and seat not in (*sides, NO_SEAT):
        raise Refusal("A computer player can only sit on a side.")
    take_seat(play, person, seat)
    name = seat_called(play, seat)
    news = {NO_SEAT: " has left their seat.", LEAD: " now leads the game.", OBSERVER: " is watching as an observer."}
    _announce(play, person, news.get(seat, f" joins {name}." if seat in sides else f" joins control as {name}."), seat)


def _named(play: AnyPlay, text: str, level: str = "") -> Person:
    """A person, or a new computer player."""
    if text.lower() != COMPUTER:
        return play.person(text)
    if not play.rules.levels:
        raise Refusal("This rule set has no computer players: it needs people's judgment.")
    number = sum(person.is_computer for person in play.table.people.values()) + 1
    person = play.table.admit(Identity(platform=COMPUTER, user=str(number), name=f"Computer {number}"))
    person.level = pick("level", level or play.rules.levels[0], play.rules.levels)
    return person


class Join(Verb):
    """Take a seat on a side, or watch as an observer. Once the lobby is locked, this asks the lead."""

    verb = "join"
    heading = "Join a side"
    menu_group = "people"
    which_game = "one to join"
    who = ANYONE
    stages = UNTIL_THE_END
    side: Annotated[str, Arg("Side", kind="word", bare=True)]

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.game.stage == "lobby" or not play.actor.side

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"side": seat_menu(play, [*play.game.sides, OBSERVER])})

    def caution(self, play: AnyPlay) -> str | None:
        if play.actor.lead and play.actor.control and self.side in play.game.sides:
            return "If you play, you keep the housekeeping but lose control's room, verbs and ground truth."
        return None

    def apply(self, play: AnyPlay) -> None:
        sides = play.game.sides
        if self.side in (CONTROL, *control_seats(play), LEAD):
            own = listed([side.upper() for side in sides], "or")
            raise Refusal(f"Only the lead, {play.table.lead.name}, seats people in control. Ask them, or join {own}.")
        seat = pick("The side", self.side, [*sides, OBSERVER])
        name = seat_called(play, seat)
        if play.setting.speaker is None:
            raise Refusal("Only a person can join.")
        person = play.table.admit(play.setting.speaker)
        play.actor = replace(play.actor, person=person.id)  # a newcomer had no id for the record until now
        if seat == person.side or seat in person.seats:
            raise Refusal(f"You are {'an observer' if seat == OBSERVER else f'on {name}'} already.")
        in_lobby = play.game.stage == "lobby"
        seen = [had for had in person.has_sat if had != seat and not (had == CONTROL and play.actor.lead and in_lobby)]
        if seen and seat != OBSERVER:
            move = Button(label="Move me anyway", command=f"assign #{person.id} {seat}")
            remedy, buttons = ("", [move]) if play.actor.lead else (f" Ask {play.table.lead.name}.", [])
            raise Remediable(
                f"You have sat in {listed(seat_called(play, had) for had in seen)}, so only the lead can move you to "
                f"{name}, and everyone is told.{remedy}",
                buttons,
            )
        if (play.table.locked or not in_lobby) and not play.actor.lead:
            self._ask_the_lead(play, person, seat)
            return
        take_seat(play, person, seat)
        joins = " joins as an observer." if seat == OBSERVER else f" joins {name}."
        play.record(notices.EVERYONE, card(None, [play.table.who(person.id), joins]), "seat")
        if play.actor.lead:
            plays = f" leads and plays on {name}, and so no longer sees control's room or ground truth."
            play.post(notices.EVERYONE, card(None, [play.table.who(person.id), plays]), "seat")
        _welcome(play, person)
        room = play.table.where(person.side or ENGAGEMENT)
        play.reply(["You are an observer. Watch in " if seat == OBSERVER else "You have your seat. Go to ", room, "."])

    def _ask_the_lead(self, play: AnyPlay, person: Person, seat: str) -> None:
        lead, wish = play.table.lead, "watch" if seat == OBSERVER else f"join {seat_called(play, seat)}"
        request = card(
            None,
            [play.table.who(lead.id, ping=True), ": ", play.table.who(person.id), f" asks to {wish}."],
            buttons=[Button(label="Seat them", command=f"assign #{person.id} {seat}", style="good")],
        )
        play.post(play.table.leads_desk, request, "request", key=f"request.{person.id}")
        play.reply(f"The lobby is closed, so I have asked the lead, {lead.name}, to seat you.", "refusal")


class Leave(Verb):
    """Give up your seat."""

    verb = "leave"
    heading = "Leave the game"
    menu_group = "people"
    who = SEATED
    stages = ALWAYS

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return not play.actor.lead or play.actor.side is not None

    def caution(self, play: AnyPlay) -> str | None:
        return "You will lose your rooms, and only the lead can seat you again." if play.game.stage != "lobby" else None

    def apply(self, play: AnyPlay) -> None:
        person = play.table.people[play.me]
        take_seat(play, person, NO_SEAT)
        _announce(play, person, " has gone back to control." if play.actor.lead else " has left the game.", NO_SEAT)
        play.reply("You have left your seat.")


class Assign(Verb):
    """Put someone in a seat, and tell everyone. `lead` hands the game over, and `none` unseats them."""

    verb = "assign"
    heading = "Seat someone"
    menu_group = "people"
    who = HOUSEKEEPER_OR_ADMIN
    stages = ALWAYS
    person: Annotated[str, Arg("Who", kind="person", bare=True, length=100)]
    seat: Annotated[str, Arg("Seat", kind="word", bare=True)]
    level: Annotated[str, Arg("Level of a computer player", kind="word", in_form=False)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        choices = {"seat": seat_menu(play, _all_seats(play)), "level": level_choices(play.rules)}
        return Hints(choices=choices, also=["level"] if play.rules.levels else [])

    def apply(self, play: AnyPlay) -> None:
        assign(play, _named(play, self.person, self.level), pick("The seat", self.seat, _all_seats(play)))


class Roster(OpenVerb):
    """Seat everyone at once: name the people for each seat, and lock the lobby if you like."""

    verb = "roster"
    heading = "Seat the roster"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END

    @classmethod
    def specs(cls, play: AnyPlay | None) -> Sequence[Spec]:
        sides = play.game.sides if play else ["blue", "red"]
        names = play.game.side_names if play else {}
        usual = [*sides, *(play.rules.usual_seats if play else ())]
        seats = dict.fromkeys([*usual, *(control_seats(play) if play else [DEPUTY]), OBSERVER])
        people = [
            Spec(
                name=seat,
                label=clipped(names.get(seat) or seat_name(seat, sides), 45),
                kind="person",
                many=True,
                in_form=seat in usual,
            )
            for seat in seats
        ]
        return [*people, Spec(name="lock", label="Lock the lobby", kind="flag", in_form=False)]

    def apply(self, play: AnyPlay) -> None:
        placed: dict[str, str] = {}
        seats = {spec.attribute: spec.name for spec in self.specs(play)}
        for attribute, names in self.given.items():
            seat = seats[attribute]
            for name in names if seat != "lock" else ():
                person = _named(play, name)
                place = seat if seat in (*play.game.sides, OBSERVER) else CONTROL
                if placed.setdefault(person.id, place) != place:
                    raise Refusal(f"{person.name} is down for both {placed[person.id]} and {seat}. Choose one.")
                if seat != person.side and seat not in person.seats:
                    assign(play, person, seat)
        play.table.locked = self.given.get("lock", play.table.locked)
        open_lobby = play.game.stage == "lobby" and not play.table.locked
        buttons = [Button(label="Lock the lobby", command="lock", prompt="lobby")] if open_lobby else []
        play.reply(card(None, "The roster is seated.", buttons=buttons))


class Fill(Verb):
    """Seat a computer player on every side that has nobody."""

    verb = "fill"
    heading = "Add computer players"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    opens_form = True
    level: Annotated[str, Arg("Level", kind="word", bare=True)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return not all(map(play.table.team, play.game.sides))

    @classmethod
    def offered(cls, rules: AnyRules) -> bool:
        return bool(rules.levels)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"level": level_choices(play.rules)}, values={"level": [play.rules.levels[0]]})

    def apply(self, play: AnyPlay) -> None:
        empty = [side for side in play.game.sides if not play.table.team(side)]
        if not empty:
            raise Refusal("Every side has a player already.")
        for side in empty:
            assign(play, _named(play, COMPUTER, self.level), side)


class Replace(Verb):
    """Give someone's seat to another, with their drafts, the floor, a pending roll and their place in the rotation."""

    verb = "replace"
    heading = "Replace someone"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    needs = (
        NEWCOMERS_NEWS,
        INJECTS_TO_HAND_OVER,
    )
    old: Annotated[str, Arg("Who is leaving", kind="person", bare=True, length=100)]
    new: Annotated[str, Arg("Who takes over", kind="person", bare=True, length=100)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(only=["new"] if any(given.get("old", ())) else [])

    def apply(self, play: AnyPlay) -> None:
        old, new = play.person(self.old), _named(play, self.new)
        if not old.seated:
            raise Remediable(
                f"{old.name} has no seat to pass on. You can seat a newcomer instead.",
                [Button(label="Seat someone", command="assign")],
            )
        if old is new:
            raise Refusal("Name two different people: who is leaving, then who takes over.")
        if not play.actor.lead and any(person.viewer.control or LEAD in person.seats for person in (old, new)):
            raise Refusal(f"Only the lead, {play.table.lead.name}, changes who sits in control.")
        if new.is_computer and (not old.side or LEAD in old.seats):
            raise Refusal("A computer player can only sit on a side.")
        seats = [*filter(None, [old.side]), *old.seats]
        for seat in seats:
            take_seat(play, new, seat)
        play.rules.replaced(play, old.id, new.id)
        old.side, old.seats = None, []
        _vacate(play, old)
        play.rules.seated(play, old.id)
        names = listed(seat_called(play, seat) for seat in seats)
        _announce(play, new, [" takes over from ", play.table.who(old.id), f": {names}."], seats[0])
        pass_roles_on(play, old, new)
        if play.game.stage == "running" and not new.is_computer:
            if deadlines.give_fresh_time(play):
                fresh = card(None, f"The clock starts afresh for the newcomer.{time_left(play)}")
                play.tell(notices.EVERYONE, fresh, "extended")
            for content in catch_up(play, new):
                play.post(notices.person(new.id), content, "catchup")


class Lock(Verb):
    """Lock the lobby, so that newcomers need the lead's consent. `lock no` opens it again."""

    verb = "lock"
    heading = "Lock the lobby"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = ("lobby",)
    locked: Annotated[bool, Arg("Locked", bare=True)] = True

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return not play.table.locked

    def apply(self, play: AnyPlay) -> None:
        word = "locked" if self.locked else "open"
        if play.table.locked == self.locked:
            raise Refusal(f"The lobby is {word} already.")
        play.table.locked = self.locked
        play.reply(f"The lobby is {word}.")
