"""Teams publish in their own voice, through control's approval if the scenario says so."""

from typing import Annotated, Literal

from engine.core import lettering, notices
from engine.core.cards import Button, Card, Text, bold, card, clipped, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.conditions import fold
from engine.core.limits import LONGEST_MENU
from engine.core.media.keys import Piece
from engine.core.media.kinds import MEDIA, PUBLIC
from engine.core.media.mock_ups import mock_up, objection, persona_called, photo_among
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.verbs import PLAYERS_AND_STAFF, STAFF, Hints, Verb

PUBLISHED, VETTING = "published", "vetting"
MOST_WAITING = 5
"""A side."""


def voices_of(play: AnyPlay, side: str) -> list[str]:
    """Its own name, and the personas that the scenario gives it."""
    own = play.scenario.voice_of(side) or play.game.called(side)
    return [own, *(persona.name for persona in play.scenario.personas if persona.side == side)]


def as_published(play: AnyPlay, piece: Piece) -> Card:
    """It does not say which side is behind a persona."""
    dress = mock_up(play, piece.medium, piece.voice, photo=piece.photo, title=piece.title, text=piece.text)
    if dress is None:
        raise Refusal(f"Nothing was published: {objection(play, piece.voice)} Use another name.")
    return card(
        said(piece.title) or ["From ", said(dress.name)],
        [bold("From: "), said(dress.name)] if piece.title else None,
        said(piece.text),
        dress.marking,
        pictures=[dress.picture],
    )


def _publish(play: AnyPlay, piece: Piece) -> None:
    data = {"medium": piece.medium, "from": piece.voice, "title": piece.title, "text": piece.text}
    play.tell(notices.EVERYONE, as_published(play, piece), PUBLISHED, data)


def vetting_buttons(piece: Piece) -> list[Button]:
    return [
        Button(label="Publish it", command=f"vet {piece.id} yes", style="good"),
        Button(label="Turn it down", command=f"vet {piece.id} no", form=True),
    ]


def _tell_both(play: AnyPlay, piece: Piece, standing: Text, *, waiting: bool = False) -> None:
    """One card for the team and one for control, which change with the decision."""
    title = [f"{MEDIA[piece.medium].capitalize()} {piece.id}, as ", said(piece.voice)]
    words = [said(piece.title), said(piece.text)] if waiting else [said(piece.gist)]
    key, data = f"piece.{piece.id}", {"id": piece.id}
    play.tell(notices.side(piece.side), card(title, *words, standing, tone=piece.side), VETTING, data, key=key)
    content = card(
        [said(play.game.called(piece.side)), ": ", title],
        *words,
        said(piece.note),
        None if waiting else standing,
        buttons=vetting_buttons(piece) if waiting else [],
        attachments=filter(None, [piece.photo] if waiting else []),
        tone="control",
    )
    play.post(notices.CONTROL, content, VETTING, data, key=key)


class Publish(Verb):
    """Publish a social post or a news item for everyone to read, in your side's name.

    It is marked as exercise material. If the scenario says so, control approves it first. Control itself can publish
    under any invented name.
    """

    verb = "publish"
    heading = "Publish something"
    menu_group = "story"
    who = PLAYERS_AND_STAFF
    takes_files = "A picture"
    text: Annotated[str, Arg("Text", kind="long", bare=True)]
    medium: Annotated[Literal["social", "news"] | None, Arg("What it is", "By default, a social post.")] = None
    title: Annotated[str, Arg("Headline", length=200)] = ""
    as_: Annotated[str, Arg("In the name of", length=80, words=6, in_form=False)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        choices = {"medium": [Choice(value=medium, label=MEDIA[medium].capitalize()) for medium in PUBLIC]}
        voices = voices_of(play, play.actor.side)[:LONGEST_MENU] if play.actor.side else []
        choices["as"] = [Choice(value=voice, label=clipped(voice, 75)) for voice in voices]
        return Hints(choices, also=[] if len(voices) == 1 else ["as"])

    def apply(self, play: AnyPlay) -> None:
        self.offer(play, self.piece(play))

    def piece(self, play: AnyPlay) -> Piece:
        photo = photo_among(play.attachments)
        if len(play.attachments) > bool(photo):
            raise Refusal("Attach just one picture, as PNG, JPEG or WebP.")
        voice = self._voice(play)
        persona = persona_called(play, voice)
        usual = "news" if (persona.medium == "news" if persona and persona.medium else self.title) else "social"
        return Piece.model_validate(
            {"side": play.actor.side or "", "voice": voice, "medium": self.medium or usual, "photo": photo}
            | {"title": self.title, "text": self.text}
        )

    def _voice(self, play: AnyPlay) -> str:
        if not play.actor.side:
            if not self.as_:
                raise Refusal('Say under whose name, such as: publish as="The Evening Courier" TEXT')
            return self.as_
        voices = voices_of(play, play.actor.side)
        for voice in voices:
            if fold(self.as_) in ("", fold(voice)):
                return voice
        raise Refusal(f"Your side can publish as {listed(map(quoted, voices), 'or')}, and under no other name.")

    def offer(self, play: AnyPlay, piece: Piece) -> None:
        press, lost = play.game.press, lettering.warning(piece.voice, piece.title, piece.text)
        has_control = any(person.viewer.control for person in play.table.people.values())
        vetted = bool(piece.side) and play.scenario.publishing == "approval" and has_control
        if piece.side:
            press.written[piece.side] = press.written.get(piece.side, 0) + 1
            piece.id = f"{piece.side}-{press.written[piece.side]}"
        if not vetted:
            _publish(play, piece)
            by = [play.table.who(play.me), f" published that {MEDIA[piece.medium]}. ", said(piece.note)]
            play.record(notices.side(piece.side) if piece.side else notices.CONTROL, card(None, by), VETTING)
            play.reply(card(None, ["It is published, in ", play.table.where("engagement"), "."], lost), "saved")
            return
        if sum(other.side == piece.side for other in press.waiting.values()) >= MOST_WAITING:
            raise Refusal(f"Control has {MOST_WAITING} of your pieces to read, which is the limit. Wait for its word.")
        as_published(play, piece)  # so that a name which will not do is refused now
        press.waiting[piece.id] = piece
        _tell_both(play, piece, "It waits for control's approval.", waiting=True)
        play.reply(card(None, "Control reads it first. Your room will hear what it decides.", lost), "saved")


class Vet(Verb):
    """Approve what a team wants to publish, or turn it down with a reason. With no id, it means the oldest."""

    verb = "vet"
    heading = "Approve a publication"
    menu_group = "story"
    who = STAFF
    id: Annotated[str, Arg("Piece", kind="word", bare=True, looks_like=r"\S+-[0-9]+")] = ""
    publish: Annotated[bool, Arg("Publish it", bare=True)]
    why: Annotated[str, Arg("Why", "The team reads this.", kind="long", bare=True)] = ""

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(play.game.press.waiting)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        waiting = list(play.game.press.waiting.values())[:LONGEST_MENU]
        return Hints(
            {"id": [Choice(value=piece.id, label=clipped(f"{piece.id}: {piece.gist}", 75)) for piece in waiting]}
        )

    def apply(self, play: AnyPlay) -> None:
        press = play.game.press
        piece = press.waiting.pop(self.id or next(iter(press.waiting), ""), None)
        if piece is None:
            others = f" These are: {listed(list(press.waiting)[:10])}." if press.waiting else ""
            raise Refusal(f"{'That piece is not' if self.id else 'Nothing is'} waiting for approval.{others}")
        if self.publish:
            _publish(play, piece)
        else:
            press.products = [action for action in press.products if action != piece.product_of]
        why = [" ", said(self.why)] if self.why else None
        _tell_both(play, piece, [bold("Published." if self.publish else "Turned down."), why])
        if not self.publish:
            refused = ["Control did not publish ", said(quoted(piece.gist)), ".", why]
            play.post(notices.side(piece.side), card(None, refused, tone="warning"), VETTING, {"id": piece.id})
