"""The verbs that hand out and take back browser links. They work from every platform."""

from typing import Annotated, ClassVar

from pydantic import create_model

from bot.web.address import Address
from bot.web.guests import read_guests
from bot.web.seats import SCREEN, WEB, is_rehearsal, is_screen, role
from engine.core import limits, notices
from engine.core.cards import Link, Text, card, code, said
from engine.core.common.linking import digest
from engine.core.common.seating import assign, control_seats, seat_menu
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.people import COMPUTER, LEAD, LOBBY, OBSERVER, Identity, Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, quoted
from engine.core.table import Table
from engine.core.verbs import ALWAYS, HOUSEKEEPER, Access, Hints, Verb

INVITATION = "invitation"
"""The kind of a reply that holds a link."""
NAME_LENGTH = 40
_LEAD = Access("the lead", lambda viewer: viewer.lead)
_LEAD_OR_ADMIN = Access("the lead", lambda viewer: viewer.lead or viewer.admin)


def checked_name(name: str, table: Table | None = None) -> str:
    """A browser's people are told apart by name alone."""
    name = " ".join(name.split())
    if not name or len(name) > NAME_LENGTH:
        raise Refusal(f"Give a name of 1 to {NAME_LENGTH} characters.")
    if name[0] in "#@<" or "," in name or name.casefold() == COMPUTER or not name.isprintable():
        raise Refusal(f"{quoted(name)} could be mistaken in a command. Choose a plain name with no comma.")
    if table and any(person.name.casefold() == name.casefold() for person in table.people.values()):
        raise Refusal(f"Someone here is called {quoted(name)} already. Choose another name, or use reinvite.")
    return name


class _Linking(Verb):
    menu_group = "people"
    who = _LEAD
    stages = ALWAYS
    undoable = False
    address: ClassVar[Address]

    def issue(self, play: AnyPlay, person: Person, title: Text, *lines: Text, secret: str = "") -> None:
        """Give the person a new link, in place of any that they had. It is shown once, to the speaker alone."""
        secret = secret or play.setting.secret
        person.pass_hash = digest(secret)
        url = f"{self.address.base}/join/{play.table.id}/{secret}"
        local = self.address.loopback and not self.address.public
        reach = "It opens only on the machine that runs White Cell, until its operator shares the table."
        content = card(title, Link(url=url), *lines, footer=reach if local else None, tone="good")
        seat = role(play.table, person) if person.seated else ""
        play.reply(content, INVITATION, {"url": url, "person": person.id, "name": person.name, "seat": seat})

    def welcome(self, play: AnyPlay, name: str, seat: str, secret: str) -> Person:
        """Admit someone new to a seat, or to the lobby, and issue their link."""
        # The id is public, so it must not give away the secret.
        user = digest(f"user:{secret}")[:16]
        person = play.table.admit(Identity(platform=WEB, user=user, name=checked_name(name, play.table)))
        if seat != LOBBY:
            assign(play, person, seat)
        advice = "Send it to them alone: whoever opens it has their seat. It is not shown again."
        self.issue(play, person, ["Link for ", said(person.name)], advice, secret=secret)
        return person


def _tell_the_other_platforms(play: AnyPlay, *people: Person) -> None:
    if any(site.platform != WEB for site in play.table.sites):
        how = " plays in a browser, and hears" if len(people) == 1 else " play in browsers, and hear"
        news: Text = [play.table.who(*(one.id for one in people)), how, " only what is sent with ", code("say"), "."]
        play.post(notices.EVERYONE, card(None, news), "browser")


def _only_in_real_games(play: AnyPlay) -> None:
    if is_rehearsal(play.table):
        raise Refusal("A rehearsal is for one person, who sees every side. To play with others, make a real game.")


class Invite(_Linking):
    """Seat someone who will play in a browser, and get their link.

    With the seat `lobby`, they pick a side themselves.
    """

    verb = "invite"
    heading = "Invite by link"
    who = _LEAD_OR_ADMIN
    undoable = True
    seat: Annotated[str, Arg("Seat", kind="word", bare=True)]
    name: Annotated[str, Arg("Their name", "As the others will see it.", bare=True, length=NAME_LENGTH)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"seat": seats_to_invite_to(play)})

    def apply(self, play: AnyPlay) -> None:
        _only_in_real_games(play)
        offered = [choice.value for choice in seats_to_invite_to(play)] if play.actor.lead else []
        seat = pick("The seat", self.seat, [*offered, LEAD])
        _tell_the_other_platforms(play, self.welcome(play, self.name, seat, play.setting.secret))


class InviteList(_Linking):
    """Seat many people who will play in browsers, from one list, and get a link for each.

    Write one person a line, as `Ann Lee, blue`, or several after their seat, as `blue: Ann, Bob`. Someone with no seat
    gets `seat`, or picks a side. If one line is at fault, nobody is invited.
    """

    verb = "invite-list"
    heading = "Invite people"
    undoable = True
    people: Annotated[str, Arg("Names and seats", "One a line, such as: Ann Lee, blue", kind="long", bare=True)]
    seat: Annotated[str, Arg("Seat of those who have none", kind="word")] = LOBBY

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"seat": seats_to_invite_to(play)})

    def apply(self, play: AnyPlay) -> None:
        _only_in_real_games(play)
        seats, people = seats_to_invite_to(play), list[Person]()
        guests = read_guests(self.people, seats, pick("The seat", self.seat, [seat.value for seat in seats]))
        if len(guests) > limits.PEOPLE:
            raise Refusal(f"That is {len(guests):,} people, and a game's limit is {limits.PEOPLE}.")
        for number, guest in enumerate(guests):
            secret = digest(f"guest:{number}:{play.setting.secret}")[:32]
            try:
                people.append(self.welcome(play, guest.name, guest.seat, secret))
            except Refusal as fault:
                raise Refusal(f"{quoted(guest.name)}: {fault} Nobody was invited.") from None
        _tell_the_other_platforms(play, *people)


def seats_to_invite_to(play: AnyPlay) -> list[Choice]:
    seats = seat_menu(play, [*play.game.sides, OBSERVER, *control_seats(play)])
    return [*seats, Choice(value=LOBBY, label="they pick a side")]


class _ForALinkHolder(_Linking):
    person: Annotated[str, Arg("Who", bare=True, length=100)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        people = [person for person in play.table.people.values() if person.identity.platform == WEB]
        return Hints(choices={"person": [Choice(value=f"#{person.id}", label=person.name) for person in people]})

    def holder(self, play: AnyPlay) -> Person:
        person = play.person(self.person)
        if person.identity.platform != WEB:
            raise Refusal(f"{person.name} does not play in a browser. To seat someone who does, use invite.")
        return person


class Reinvite(_ForALinkHolder):
    """Get a new link for someone who has lost theirs. The old one stops working, and everyone is told."""

    verb = "reinvite"
    heading = "Make a new link"

    def caution(self, play: AnyPlay) -> str | None:
        person = self.holder(play)
        return f"The link that {person.name} has now will stop working." if person.pass_hash else None

    def apply(self, play: AnyPlay) -> None:
        _only_in_real_games(play)
        person = self.holder(play)
        if person.id == play.me:
            advice = "Keep it to yourself. It brings you back to this seat from any browser, and is not shown again."
            self.issue(play, person, "Your own link", advice)
            return
        # The lead could open it and read that seat's secrets, so it is on the record.
        news = [play.table.who(play.me), " made a new browser link for ", play.table.who(person.id), "."]
        play.tell(notices.EVERYONE, card(None, news), "reinvite")
        self.issue(play, person, ["New link for ", said(person.name)], "Send it to them alone. It is not shown again.")


class Revoke(_ForALinkHolder):
    """Stop someone's link, and shut every browser that used it. They keep their seat, for `reinvite` or `replace`."""

    verb = "revoke"
    heading = "Revoke a link"

    def caution(self, play: AnyPlay) -> str | None:
        return f"This shuts {self.holder(play).name} out at once, until you make a new link."

    def apply(self, play: AnyPlay) -> None:
        person = self.holder(play)
        if person.id == play.me:
            raise Refusal("That would shut you out of your own game. To change your link, use reinvite.")
        if not person.pass_hash:
            raise Refusal(f"{person.name} has no link to revoke.")
        person.pass_hash = ""
        news = [play.table.who(play.me), " revoked the browser link of ", play.table.who(person.id), "."]
        play.record(notices.CONTROL, card(None, news), "revoke")
        play.reply(["The link of ", said(person.name), " no longer works."])


class Screen(_Linking):
    """Get a read-only link for a projector: the engagement board, the action in hand, the countdown and the dice."""

    verb = SCREEN
    heading = "Big screen link"
    who = HOUSEKEEPER

    def caution(self, play: AnyPlay) -> str | None:
        shown = any(is_screen(person) and person.pass_hash for person in play.table.people.values())
        return "The big screen's present link will stop working." if shown else None

    def apply(self, play: AnyPlay) -> None:
        person = play.table.admit(Identity(platform=WEB, user=SCREEN, name="Big screen"))
        self.issue(play, person, "Link for the big screen", "It shows only what both sides know, and can do nothing.")


def verbs_at(address: Address) -> list[type[Verb]]:
    """The verbs, making links to this address."""
    verbs: list[type[_Linking]] = [Invite, InviteList, Reinvite, Revoke, Screen]
    bound = [create_model(verb.__name__, __base__=verb, __doc__=verb.__doc__) for verb in verbs]
    for verb in bound:
        verb.address = address
    return list(bound)
