"""One game in several places: link codes, lines carried between them, and call links."""

import hashlib
import re
from typing import Annotated

from engine.core import notices
from engine.core.cards import Text, Where, card, clipped, code, said
from engine.core.durations import spoken
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.people import CONTROL, ENGAGEMENT, parties_to
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.verbs import ALWAYS, ANYONE, HOUSEKEEPER, SEATED, UNTIL_THE_END, Hints, Verb

LINK_CODE_LIFE = 3600
BAD_CODE = "That code is wrong, used or expired. Ask the game's lead to make another."


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _own_rooms(play: AnyPlay) -> list[str]:
    return [room for room in play.table.rooms if play.actor.enters(room)]


def _room_menu(play: AnyPlay) -> Hints:
    choices = []
    for room in _own_rooms(play):
        parties = listed(map(play.game.called, parties_to(room)))
        choices.append(Choice(value=room, label=clipped(f"talks: {parties}", 75) if parties else room))
    return Hints(choices={"room": choices})


class LinkSite(Verb):
    """Hold this game in another server or workspace too. Alone, it makes a code; use the code over there."""

    verb = "link"
    which_game = "by its code"
    heading = "Link a game"
    menu_group = "people"
    who = ANYONE
    stages = UNTIL_THE_END
    undoable = False
    code: Annotated[str, Arg("Link code", kind="word", bare=True, length=100)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return play.actor.lead

    def apply(self, play: AnyPlay) -> None:
        table = play.table
        table.link_codes = {known: expiry for known, expiry in table.link_codes.items() if expiry > play.now}
        if self.code:
            self._use(play)
            return
        if not play.actor.lead:
            raise Refusal(f"Only the lead, {table.lead.name}, can make a link code.")
        made = f"{table.id}-{play.setting.secret}"
        table.link_codes[digest(made)] = play.now + LINK_CODE_LIFE
        how = "In the other server or workspace, someone who may start games types this in the channel for the lobby:"
        life = f"It works once, within {spoken(LINK_CODE_LIFE)}."
        play.reply(card("Link code", how, code(f"/excon link {made}"), life), "link", {"code": made})

    def _use(self, play: AnyPlay) -> None:
        site, speaker = play.setting.site, play.setting.speaker
        if play.table.link_codes.pop(digest(self.code), None) is None:
            raise Refusal(BAD_CODE)
        if site is None or not site.lobby or speaker is None:
            raise Refusal("Use the code in a channel of the server or workspace that should get the rooms.")
        if not play.setting.may_start:
            raise Refusal("Linking builds rooms here, so it needs someone who may start games here.")
        if any(held.key == site.key for held in play.table.sites):
            raise Refusal("This game already has its rooms here. Use the code in the other server or workspace.")
        play.table.sites.append(site)
        play.table.panels.clear()
        news = [said(speaker.name), f" linked a {site.platform.capitalize()} site. Every room now has a twin there."]
        play.tell(notices.EVERYONE, card(None, news, ["To be heard in both, use ", code("say"), "."]), "linked")
        play.reply(["Linked. I am building the rooms of ", said(play.table.name), " here."])


class Say(Verb):
    """Say something in your room, wherever its people are: every platform, or their DMs."""

    verb = "say"
    heading = "Say something"
    menu_group = "people"
    who = SEATED
    stages = ALWAYS
    undoable = False
    takes_files = "Attachments"
    text: Annotated[str, Arg("Message", kind="long", bare=True)]
    room: Annotated[str, Arg("Room", "By default the room you are in, or else your own.", kind="word")] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return _room_menu(play)

    def apply(self, play: AnyPlay) -> None:
        here = play.setting.room if play.setting.room in play.table.rooms else None
        home = play.actor.side or (CONTROL if play.actor.control else ENGAGEMENT)
        room = pick("Your room", self.room or here or home, _own_rooms(play))
        # In DMs nothing else shows that another side can read this.
        place: Text = [", in ", Where(room=room)] if play.table.in_dms and parties_to(room) else None
        words = card(None, [play.table.who(play.me), place, ": ", said(self.text)], attachments=play.attachments)
        play.post(notices.side(room), words, "say")


class Call(Verb):
    """Give a room a call link, shown whenever it is time to move there. `none` removes it."""

    verb = "call"
    heading = "Set a call link"
    menu_group = "people"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    room: Annotated[str, Arg("Room", kind="word", bare=True)]
    link: Annotated[str, Arg("Link", "An https address.", bare=True, length=500)]

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return _room_menu(play)

    def apply(self, play: AnyPlay) -> None:
        room = pick("The room", self.room, _own_rooms(play))
        if self.link.lower() == "none":
            if play.table.calls.pop(room, None) is None:
                raise Refusal("That room has no call link.")
            play.reply("The call link is removed.")
            return
        if not re.fullmatch(r"https?://[A-Za-z0-9][\w.~:/?#@!$&'*+,;=%-]*", self.link, re.ASCII):
            raise Refusal("A call link is a web address, starting with https://")
        play.table.calls[room] = self.link
        play.post(notices.side(room), card(None, ["This room has a call: ", play.table.where(room)]), "call")
