"""A deputy does what is awaited of someone who is away."""

from engine.core import notices
from engine.core.by_message.owing import owed_by
from engine.core.cards import card
from engine.core.people import CONTROL, Person
from engine.core.play import AnyPlay
from engine.core.verbs import Verb


def home_of(person: Person) -> str | None:
    """The room whose secrets they share."""
    return person.side or (CONTROL if person.viewer.control else None)


def deputy_of(play: AnyPlay, person: Person) -> Person | None:
    """Their deputy, while they are away and the two sit together."""
    deputy = play.table.people.get(person.deputy) if person.is_away(play.now) else None
    together = deputy is not None and home_of(person) is not None and home_of(deputy) == home_of(person)
    return deputy if deputy and together and not deputy.is_away(play.now) else None


def standing_in_for(play: AnyPlay, deputy: Person) -> Person | None:
    """Whose turn the deputy has in hand. Their own business comes first."""
    absent = [person for person in play.table.people.values() if person.deputy and deputy_of(play, person) is deputy]
    if not absent or owed_by(play, deputy):
        return None
    return next((person for person in absent if owed_by(play, person)), None)


def stand_in(play: AnyPlay, verb: type[Verb]) -> None:
    """Let a deputy make a move of the game as the absent person, on the record."""
    deputy = play.table.people.get(play.actor.person or "")
    absent = standing_in_for(play, deputy) if deputy else None
    if deputy is None or absent is None or not (verb in play.rules.verbs or verb.verb in ("status", "menu", "catchup")):
        return
    if not verb.question:
        words = [play.table.who(deputy.id), " acts for ", play.table.who(absent.id), f": {verb.verb}."]
        play.record(notices.side(home_of(absent) or CONTROL), card(None, words), "deputy")
    play.actor = absent.viewer
