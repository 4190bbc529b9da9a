"""A message in its medium's dress. The picture is for the look, and the card keeps every word as text."""

from collections.abc import Sequence

from pydantic import BaseModel

from engine.core.cards import Attachment, Picture, Words, italic
from engine.core.injects.conditions import fold
from engine.core.media.keys import Persona
from engine.core.media.kinds import DRAWN, MEDIA, Drawn, medium_called
from engine.core.media.names import objection_to
from engine.core.play import AnyPlay

PAINTER = "media"
_PHOTOS = (".png", ".jpg", ".jpeg", ".webp")


class MockUp(BaseModel):
    """All that its picture shows."""

    medium: Drawn
    name: str
    handle: str = ""
    to: str = ""
    time: str = ""
    title: str = ""
    text: str
    portrait: str = ""
    photo: str = ""
    """The hashes of stored pictures."""

    @property
    def picture(self) -> Picture:
        return Picture(
            painter=PAINTER,
            name=f"exercise-{self.medium}.png",
            alt=f"The same {MEDIA[self.medium]}, marked as exercise material.",
            view=self.model_dump(exclude_defaults=True),
            files=[digest for digest in (self.portrait, self.photo) if digest],
        )

    @property
    def marking(self) -> Words:
        return italic(f"Exercise material: an invented {MEDIA[self.medium]}.")


def persona_called(play: AnyPlay, name: str) -> Persona | None:
    wanted = fold(name)
    personas: Sequence[Persona] = play.scenario.personas
    return next((one for one in personas if wanted and wanted in (fold(one.name), fold(one.handle))), None)


def medium_of(play: AnyPlay, named: str, sender: str) -> str:
    """The one named, or else the sender's usual one."""
    persona = persona_called(play, sender)
    return medium_called(named) if named else (persona and persona.medium) or ""


def people_at(play: AnyPlay) -> list[str]:
    return [person.name for person in play.table.people.values()]


def objection(play: AnyPlay, sender: str) -> str:
    """A side's name stays the side's, whatever a player calls themselves."""
    sides = (play.scenario.voice_of(side) or play.game.called(side) for side in play.game.sides)
    return objection_to(sender, () if sender in sides else people_at(play))


def photo_among(files: Sequence[Attachment]) -> Attachment | None:
    return next((file for file in files if file.name.lower().endswith(_PHOTOS)), None)


def mock_up(play: AnyPlay, medium: str, sender: str, *, photo: Attachment | None = None, **words: str) -> MockUp | None:
    """None if the medium has no picture, or if one under this name could be taken for the real thing."""
    drawn = next((one for one in DRAWN if one == medium), None)
    if drawn is None or objection(play, sender):
        return None
    persona = persona_called(play, sender)
    return MockUp(
        medium=drawn,
        name=persona.name if persona else sender,
        handle=persona.handle if persona else "",
        portrait=play.game.injects.files.get(persona.picture, "") if persona else "",
        photo=photo.hash if photo else "",
        **words,
    )
