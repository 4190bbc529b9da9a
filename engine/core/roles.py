"""Roles within a side, such as a press officer, and who an inject is for: a team, a role or one person."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from engine.core.injects.conditions import fold
from engine.core.injects.recipients import address, no_such_side
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, closest, listed, quoted

MOST_ROLES = 20
VACANT = "Nobody has the role of"
_MENTION = re.compile(r"<@!?([^|<>]+)(?:\|[^<>]*)?>")
_ANDS = re.compile(r"[&+]|\band\b", re.IGNORECASE)


class Recipient(NamedTuple):
    side: str
    role: str = ""
    person: str = ""
    """Empty for a whole team, and for a role that nobody holds."""

    @property
    def vacant(self) -> bool:
        return bool(self.role and not self.person)


def roles_of(play: AnyPlay, side: str) -> dict[str, str]:
    """The scenario's roles and any that control has added, each with its holder's id if it has one."""
    given, people = play.game.roles.get(side, {}), play.table.people
    holders = {role: person for role, person in given.items() if person in people and people[person].side == side}
    return {role: holders.get(role, "") for role in (*play.scenario.roles_of(side), *given)}


def recipient_name(play: AnyPlay, to: Recipient) -> str:
    """`Communications`, or `Communications / press officer (cam)`."""
    team, person = play.game.called(to.side), play.table.name_of(to.person) if to.person else ""
    if to.role:
        return f"{team} / {to.role}" + (f" ({person})" if person else "")
    return f"{team} / {person}" if person else team


def as_written(play: AnyPlay, to: Recipient) -> str:
    """Words that `to` reads as this recipient and no other."""
    if to.role:
        return f"{to.side}: {to.role}"
    return f"@{play.table.name_of(to.person)}" if to.person else to.side


class Directory:
    """Every name by which this game's recipients go. Nothing is guessed."""

    def __init__(self, play: AnyPlay, *, typed: bool = False) -> None:
        """Players choose their own names. So a list must write `@cam`, and only what control types may say `cam`."""
        self._play = play
        self._typed = typed

    @cached_property
    def grounds(self) -> object:
        """All that its readings follow from."""
        game, people = self._play.game, self._play.table.people.values()
        roles = [self._play.scenario.roles_of(side) for side in game.sides]
        seats = [(person.id, person.side, person.identity.name, person.identity.user) for person in people]
        return game.sides, game.side_names, game.injects.aliases, game.roles, roles, seats

    @cached_property
    def _roles(self) -> dict[str, list[Recipient]]:
        found: dict[str, list[Recipient]] = {}
        for side in self._play.game.sides:
            for role, holder in roles_of(self._play, side).items():
                forms = [role]
                for team in (side, self._play.game.called(side)):
                    forms += [f"{team} {role}", f"{team}'s {role}", f"{role} {team}"]
                for name in set(map(fold, forms)):
                    found.setdefault(name, []).append(Recipient(side, role, holder))
        return found

    def _within_a_side(self, name: str) -> list[Recipient]:
        if "?" in name:
            return []
        word, table = name.strip().casefold(), self._play.table
        if not word.startswith(("@", "#", "<")) and (roles := self._roles.get(fold(name).removeprefix("the "))):
            return roles
        mention = _MENTION.fullmatch(word)
        return [
            Recipient(person.side, person=person.id)
            for person in table.people.values()
            if person.side and not person.is_computer
            for known in [table.name_of(person.id).casefold(), person.name.casefold()]
            if word in (f"#{person.id}", f"@{known}", *([known] if self._typed else []))
            or (mention and mention[1] == person.identity.user.casefold())
        ]

    def read(self, names: Iterable[str]) -> tuple[list[Recipient], list[str]]:
        """The recipients in seat order, and the names that mean none, or could mean several."""
        sides, aliases = self._play.game.sides, self._play.game.injects.aliases
        teams, strangers = address(names, sides, aliases)
        found, unknown = [Recipient(side) for side in teams], []
        for name in strangers:
            pieces = [name] if self._within_a_side(name) else _ANDS.split(name)
            meant = [
                [Recipient(side) for side in address([piece], sides, aliases).sides] or self._only_one(piece)
                for piece in pieces
            ]
            if all(meant):
                found += [to for some in meant for to in some]
            else:
                unknown.append(name)
        # A team covers its own people, and someone with two of the roles gets one copy.
        whole = {to.side for to in found if not (to.role or to.person)}
        once = {(to.side, to.person or to.role): to for to in found if to.side not in whole or to == Recipient(to.side)}
        return sorted(once.values(), key=lambda to: sides.index(to.side)), unknown

    def _only_one(self, name: str) -> list[Recipient]:
        found = list(dict.fromkeys(self._within_a_side(name)))
        return [] if found[1:] else found

    def doubt_about(self, name: str) -> str:
        """For a name that was not read, a sentence if it is nearly a role, or means several."""
        if several := list(dict.fromkeys(self._within_a_side(name)))[:5]:
            ways = listed((quoted(as_written(self._play, to)) for to in several), "or")
            return f"{quoted(name)} could be more than one. Write {ways}."
        begun = (found[0].role for found in self._roles.values() if fold(found[0].role).startswith(f"{fold(name)} "))
        near = closest(fold(name), self._roles, cutoff=80)
        role = self._roles[near][0].role if near else next(begun, "")
        return f"{quoted(name)} is not a side or a role. Did you mean {quoted(role)}?" if role else ""


def vacancy(play: AnyPlay, recipients: Iterable[Recipient]) -> str:
    """A sentence, if one of them is a role that nobody holds."""
    empty = next((to for to in recipients if to.vacant), None)
    return f"{VACANT} {empty.role} in {play.game.called(empty.side)}." if empty else ""


def typed_recipients(play: AnyPlay, text: str) -> list[Recipient]:
    """Those that a typed `to=` names, or a refusal."""
    directory = Directory(play, typed=True)
    found, unknown = directory.read([text])
    if unknown or not found:
        name = (unknown or [text])[0]
        if doubt := directory.doubt_about(name):
            raise Refusal(f"Nothing was sent: {doubt}")
        raise no_such_side(name, play.game.sides)
    return found
