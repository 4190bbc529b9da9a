"""A lead who may still join a side. Until the game starts, secrets reach them only if they ask for them."""

from engine.core import notices
from engine.core.cards import Button, Text, card
from engine.core.people import CONTROL, Person
from engine.core.play import AnyPlay
from engine.core.verbs import ANYONE, HOUSEKEEPER, HOUSEKEEPER_OR_ADMIN, SEATED, Verb

_HOUSEKEEPING = (ANYONE, SEATED, HOUSEKEEPER, HOUSEKEEPER_OR_ADMIN)
_FREE_OF_SECRETS = ("panel", "request", "welcome")
"""The kinds of notice to control that say nothing of a side's plans."""
_KEPT_BACK = "kept-back"


def has_seen_nothing(play: AnyPlay) -> bool:
    lead = play.table.lead
    return play.game.stage == "lobby" and not lead.side and not lead.has_looked


def note_a_first_look(play: AnyPlay, verb: type[Verb]) -> bool:
    """Returns whether the lead is about to use control's eyes for the first time."""
    with_controls_eyes = not verb.public and (verb.question or verb.who not in _HOUSEKEEPING)
    first = play.actor.lead and with_controls_eyes and has_seen_nothing(play)
    play.table.lead.has_looked |= first
    return first


def keep_secrets_back(play: AnyPlay) -> None:
    """In a game held in DMs, what is sent cannot be taken away again, as a room can."""
    if not (play.table.in_dms and has_seen_nothing(play)):
        return
    lead, wanted = play.table.lead, False
    for notice in play.notices:
        room = notices.room_of(notice.to)
        from_a_side = room == CONTROL and not play.actor.lead and notice.kind not in _FREE_OF_SECRETS
        if from_a_side or room in play.game.sides:
            notice.not_for = lead.id
        wanted = wanted or from_a_side
    if wanted and _KEPT_BACK not in play.table.panels:
        play.table.panels[_KEPT_BACK] = "posted"
        offer = card(
            "Will you play, or run control?",
            "A side has sent something to control. I keep it from you, because you may still join a side.",
            footer="If you read it and then play, the other sides are told.",
            buttons=[Button(label="Read it", command="log full=yes", prompt="lobby")],
            tone="control",
        )
        play.post(notices.person(lead.id), offer, _KEPT_BACK, until="lobby")


def tell_the_other_sides(play: AnyPlay, lead: Person) -> None:
    """The lead has left control for a side."""
    for side in play.game.sides:
        in_their_room = not play.table.in_dms and any(side in person.has_sat for person in play.table.people.values())
        if words := what_they_saw(play, lead, side, in_their_room=in_their_room):
            play.tell(notices.side(side), card(None, words, tone="warning"), "seen")


def what_they_saw(play: AnyPlay, lead: Person, side: str, *, in_their_room: bool = False) -> Text:
    if not lead.side or lead.side == side or not (lead.has_looked or in_their_room):
        return None
    how = "looked at control's view of the game" if lead.has_looked else "could read this room"
    called = play.game.called
    words = f", who now plays {called(lead.side)}, {how} before that, and may know {called(side)}'s secrets."
    return [play.table.who(lead.id), words]
