"""Posting an inject to its sides, with a copy for control."""

from collections.abc import Mapping, Sequence

from engine.core import notices
from engine.core.cards import Attachment, Button, Card, Text, bold, card, said
from engine.core.dice import keyed
from engine.core.injects.recipients import address
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sheet import InjectSheet
from engine.core.play import AnyPlay
from engine.core.refusal import listed

SENT = "inject-sent"
"""The kind of control's record of a sending."""
RECEIPT = "sent"
"""The kind of the reply that shows the sender what went, and to whom."""


def inject_card(inject: InjectSheet, text: str, attachments: Sequence[Attachment]) -> Card:
    """All that a side sees of an inject. Its id, type and notes stay with control."""
    sender = said(inject.sender)
    return card(
        said(inject.title) or (["From ", sender] if sender else "Inject from control"),
        [bold("From: "), sender] if inject.title and sender else None,
        [bold("Time: "), said(inject.story_time)] if inject.story_time else None,
        said(text),
        attachments=attachments,
        tone="warning",
    )


def receipt(inject: InjectSheet, texts: Mapping[str, str], attachments: Sequence[Attachment]) -> Card:
    versions = set(texts.values())
    return card(
        None,
        f"Sent to {listed(side.upper() for side in texts)}:",
        said(next(iter(versions))) if len(versions) == 1 else None,
        fields=[
            *((side.upper(), said(text)) for side, text in texts.items() if len(versions) > 1),
            ("Title", said(inject.title)),
            ("From", said(inject.sender)),
            ("Type, which players do not see", said(inject.kind)),
            ("Attached", said(listed(file.name for file in attachments))),
        ],
    )


def pictures_of(schedule: Schedule, inject: InjectSheet) -> list[Attachment]:
    digest = schedule.picture(inject)
    return [Attachment(hash=digest, name=inject.picture.rpartition("/")[2])] if digest else []


def challenged(play: AnyPlay, inject: InjectSheet, sides: Sequence[str]) -> list[str]:
    """The sides against which an inject to `sides` counts in the balance."""
    if not (inject.is_challenge or inject.against):
        return []
    return address([inject.against], play.game.sides, play.game.injects.aliases).sides or list(sides)


def send_listed(schedule: Schedule, inject: InjectSheet, by: Text) -> None:
    schedule.marks.held.pop(key_of(inject), None)
    send(schedule.play, inject, schedule.texts(inject), pictures_of(schedule, inject), by)


def send(
    play: AnyPlay, inject: InjectSheet, texts: Mapping[str, str], attachments: Sequence[Attachment], by: Text
) -> None:
    """`texts` is what each side reads, and `by` tells control who or what sent it."""
    sides, alike = list(texts), len(set(texts.values())) == 1
    # A list's own numbers would tell one side how many injects the other has had.
    reference = keyed(play.game.dice.seed, f"inject:{key_of(inject) or inject.title + inject.text}").hex()[:8]
    acknowledge = Button(label="Acknowledge", command=f"acknowledge {reference}")
    public = alike and sides == play.game.sides
    # Teams plan in their own rooms, so an inject for everyone goes there too.
    for to in [*([sides] if public else []), *([side] for side in sides)]:
        content = inject_card(inject, texts[to[0]], attachments)
        data = {"to": to, "text": texts[to[0]], "title": inject.title, "from": inject.sender}
        audience = notices.EVERYONE if to is sides else notices.side(to[0])
        if to is sides or not public:
            play.record(audience, content, "inject", {**data, "id": reference})
        play.post(audience, content.model_copy(update={"buttons": [acknowledge]}), "inject", data)

    names = listed(side.upper() for side in sides)
    name = ["inject ", said(inject.id)] if inject.id else "an inject"
    copy = card(
        None,
        [by, " sent ", name, f" to {names}: ", said(texts[sides[0]] or inject.title if alike else inject.title)],
        fields=[
            *((side.upper(), said(texts[side])) for side in sides if not alike),
            ("Expected", said(inject.expected)),
            ("Notes", said(inject.notes)),
        ],
        tone="control",
    )
    key = f"inject.{reference}.{play.table.changes}"
    play.post(notices.CONTROL, copy, "copy", key=key)
    title = inject.title or texts[sides[0]]
    facts = {
        "number": inject.id,
        "title": title,
        "challenges": challenged(play, inject, sides),
        "type": inject.kind,
        "notes": inject.notes,
    }
    play.record(notices.CONTROL, copy, SENT, {"id": reference, "to": sides, "key": key, **facts})
