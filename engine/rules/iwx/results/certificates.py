"""An award as a picture to keep (rulebook 2.5.5.1)."""

from typing import Literal

from engine.core.cards import Picture
from engine.parts.pictures import Frozen
from engine.rules.iwx.scenario import Side

_NAME, _CITATION = 200, 400  # characters; more than the certificate has room for


class CertificateView(Frozen):
    picture: Literal["certificate"] = "certificate"
    version: Literal[1] = 1
    award: str
    recipient: str
    citation: str
    exercise: str
    signed: str
    side: Side | None


def certificate(
    award: str, recipient: str, *, exercise: str, citation: str = "", signed: str = "", side: Side | None = None
) -> Picture:
    """`signed` is the lead's name, and `side` colours the border."""
    view = CertificateView(
        award=award[:_NAME],
        recipient=recipient[:_NAME],
        citation=citation[:_CITATION],
        exercise=exercise[:_NAME],
        signed=signed[:_NAME],
        side=side,
    )
    alt = f"A certificate: {view.award}, awarded to {view.recipient}. {view.citation}".strip()
    return Picture(painter="iwx", name="certificate.png", alt=alt, view=view.model_dump(mode="json"))
