"""Who has which role within a side."""

from typing import Annotated

from engine.core import notices
from engine.core.answers import delivery
from engine.core.cards import Button, card, clipped, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects import timing
from engine.core.injects.conditions import fold
from engine.core.injects.recipients import address
from engine.core.limits import LONGEST_MENU
from engine.core.needs import INJECTS_TO_HAND_OVER
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.roles import MOST_ROLES, roles_of
from engine.core.verbs import PLAYERS_AND_STAFF, UNTIL_THE_END, Hints, Verb

NO_ROLE = "none"
BY_PLACE = "*"
"""Stands before a role's place in its side's list, where a button gives that in place of its name."""


def pass_roles_on(play: AnyPlay, old: Person, new: Person) -> None:
    """Someone's replacement has their roles, and the injects that they alone had."""
    side = new.side or ""
    theirs = [role for role, holder in play.game.roles.get(side, {}).items() if holder == old.id]
    if theirs:
        play.game.roles[side] |= dict.fromkeys(theirs, "" if new.is_computer else new.id)
        _show(play, side)
    if not new.is_computer:
        delivery.pass_on(play, new.id, old=old.id)


def _show(play: AnyPlay, side: str) -> None:
    roles = roles_of(play, side)
    content = card(
        "Who has which role",
        *([said(role), ": ", play.table.who(holder) if holder else "nobody yet"] for role, holder in roles.items()),
        footer="An inject for a role goes to its holder alone.",
        buttons=[
            Button(label=f"Be the {clipped(role)}", command=f"role {BY_PLACE}{place}")
            for place, (role, holder) in enumerate(roles.items(), 1)
            if not holder
        ],
        tone=side,
    )
    play.post(notices.side(side), content, "roles", key="roles")


class TakeRole(Verb):
    """Take a role in your team, such as press officer. Injects for that role then come to you alone.

    `role none` gives yours up. With `person=`, you hand one to a teammate. Control can give any role to any player,
    and can make up roles for a side that the scenario gives none.
    """

    verb = "role"
    aliases = ("roles",)
    heading = "Team roles"
    menu_group = "people"
    who = PLAYERS_AND_STAFF
    stages = UNTIL_THE_END
    needs = (INJECTS_TO_HAND_OVER,)
    role: Annotated[str, Arg("Role", bare=True, length=80)]
    person: Annotated[str, Arg("Who has it", "By default, you.", kind="person", length=100, in_form=False)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.actor.control or bool(roles_of(play, play.actor.side or ""))

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sides = [play.actor.side] if play.actor.side else play.game.sides
        labels = {
            role: f"{role} ({play.table.name_of(holder) if holder else 'free'})"
            for side in sides
            for role, holder in roles_of(play, side).items()
        }
        if play.actor.side and not labels:
            raise Refusal("Your team has no roles. Control can give you one.")
        choices = [Choice(value=role, label=clipped(label, 75)) for role, label in labels.items()]
        none = Choice(value=NO_ROLE, label="No role")
        fits = any(map(play.scenario.roles_of, sides)) or play.actor.side
        menu = {"role": [*choices, none]} if fits and len(choices) < LONGEST_MENU else {}
        return Hints(menu, also=[] if play.actor.side else ["person"])

    def apply(self, play: AnyPlay) -> None:
        person = self._taker(play)
        side = person.side or ""
        roles, given = roles_of(play, side), play.game.roles.setdefault(side, {})
        if self.role.lower() == NO_ROLE:
            theirs = [role for role, holder in roles.items() if holder == person.id]
            if person.id != play.me and not play.actor.control:
                raise Refusal(f"Only {person.name} or control can give up their roles.")
            if not theirs:
                raise Refusal(f"{person.name} has no role.")
            given |= dict.fromkeys(theirs, "")
            self._tell(play, person, f"is no longer the {listed(theirs)}.")
            return
        role = self._meant(play, side, list(roles))
        if roles.get(role) == person.id:
            raise Refusal(f"{person.name} is the {role} already.")
        if roles.get(role, "") not in ("", play.me) and not play.actor.control:
            raise Refusal(
                f"{play.table.name_of(roles[role])} is the {role}. They can hand it over, and so can control."
            )
        given[role] = person.id
        self._tell(play, person, f"is the {role}.")
        delivery.pass_on(play, person.id, role=role)
        timing.send_what_awaited_a_role(play)

    def _taker(self, play: AnyPlay) -> Person:
        if not (self.person or play.actor.side):
            raise Refusal('Say who has the role, such as: role "press officer" person=NAME')
        person = play.person(self.person) if self.person else play.table.people[play.me]
        if not person.side or person.is_computer or play.actor.side not in (None, person.side):
            raise Refusal(
                f"A role is for a person on {'your team' if play.actor.side else 'a side'}, and {person.name} is not."
            )
        return person

    def _meant(self, play: AnyPlay, side: str, roles: list[str]) -> str:
        for place, role in enumerate(roles, 1):
            if self.role == f"{BY_PLACE}{place}" or fold(self.role) in (fold(role), f"the {fold(role)}"):
                return role
        if not play.actor.control or play.scenario.roles_of(side):
            have = f"Its roles are {listed(roles)}." if roles else "Control can give you one."
            raise Refusal(f"{play.game.called(side)} has no role {quoted(self.role)}. {have}")
        if len(roles) >= MOST_ROLES:
            raise Refusal(f"A side can have at most {MOST_ROLES} roles.")
        is_a_side = address([self.role], play.game.sides, play.game.injects.aliases).sides
        if is_a_side or not self.role[0].isalnum() or "," in self.role:
            raise Refusal(f"{quoted(self.role)} cannot name a role. Use a job's name, such as press officer.")
        return self.role

    def _tell(self, play: AnyPlay, person: Person, news: str) -> None:
        side = person.side or ""
        content = card(None, [play.table.who(person.id), " ", said(news)])
        play.record(notices.side(side), content, "role")
        _show(play, side)
        play.reply(content, "role")
