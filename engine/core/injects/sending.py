"""Posting an inject to its recipients, with a copy for control."""

from collections.abc import Mapping, Sequence

from engine.core import notices
from engine.core.answers import cards, due
from engine.core.answers.delivery import deliver
from engine.core.answers.exchanges import INJECT, Exchange
from engine.core.answers.exchanges import SENT as SENT
from engine.core.cards import Attachment, Card, Text, bold, card, italic, said
from engine.core.dice import keyed
from engine.core.durations import spoken
from engine.core.evaluation.subjects import note_button
from engine.core.injects.receipts import Sending
from engine.core.injects.recipients import address
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sheet import InjectSheet
from engine.core.media.kinds import MEDIA, PUBLIC
from engine.core.media.mock_ups import medium_of, mock_up, people_at, photo_among
from engine.core.media.names import is_someones
from engine.core.play import AnyPlay
from engine.core.refusal import listed
from engine.core.roles import VACANT, Recipient, recipient_name

RECEIPT = "sent"
"""The kind of the reply that shows the sender what went, and to whom."""


def inject_card(inject: InjectSheet, text: str, attachments: Sequence[Attachment]) -> Card:
    """All that a side sees of an inject. Its id, type, notes and expected action stay with control."""
    return card(
        cards.heading(inject.title, inject.sender),
        [bold("From: "), said(inject.sender)] if inject.title and inject.sender else None,
        [bold("Time: "), said(inject.story_time)] if inject.story_time else None,
        said(text),
        attachments=attachments,
        tone="warning",
    )


def in_its_medium(play: AnyPlay, inject: InjectSheet, text: str, attachments: Sequence[Attachment], to: str) -> Card:
    """Its card, with a picture if its medium has one. `to` is whom an email or an order is addressed to."""
    medium = medium_of(play, inject.medium, inject.sender)
    photo = photo_among(attachments) if medium in PUBLIC else None
    words = {"title": inject.title, "text": text, "time": inject.story_time, "to": "" if medium in PUBLIC else to}
    dress = mock_up(play, medium, inject.sender, photo=photo, **words)
    content = inject_card(inject, text, [file for file in attachments if not dress or file is not photo])
    if dress:
        content.lines.append([dress.marking])
        content.pictures = [dress.picture]
    elif medium:
        content.lines.append([italic(f"It comes as {'an' if medium in ('email', 'order') else 'a'} {MEDIA[medium]}.")])
    if is_someones(inject.sender, people_at(play)):
        content.lines.append([italic("The sender is a character in the exercise, and nobody at this table.")])
    return content


def receipt(inject: InjectSheet, texts: Mapping[str, str], attachments: Sequence[Attachment]) -> Card:
    """`texts` is by the recipients' names."""
    versions = set(texts.values())
    return card(
        None,
        ["Sent to ", said(listed(texts)), ":"],
        said(next(iter(versions))) if len(versions) == 1 else None,
        fields=[
            *((to, said(text)) for to, text in texts.items() if len(versions) > 1),
            ("Title", said(inject.title)),
            ("From", said(inject.sender)),
            ("Type, which players do not see", said(inject.kind)),
            ("Due", spoken(inject.due_seconds) if inject.due else None),
            ("Expected, which players do not see", said(inject.expected)),
            ("Attached", said(listed(file.name for file in attachments))),
        ],
    )


def by_name(play: AnyPlay, copies: Mapping[Recipient, str]) -> dict[str, str]:
    return {recipient_name(play, to): text for to, text in copies.items()}


def pictures_of(schedule: Schedule, inject: InjectSheet) -> list[Attachment]:
    digest = schedule.picture(inject)
    return [Attachment(hash=digest, name=inject.picture.rpartition("/")[2])] if digest else []


def challenged(play: AnyPlay, inject: InjectSheet, sides: Sequence[str]) -> list[str]:
    """The sides against which an inject to `sides` counts in the balance."""
    if not (inject.is_challenge or inject.against):
        return []
    return address([inject.against], play.game.sides, play.game.injects.aliases).sides or list(sides)


def reference_of(play: AnyPlay, inject: InjectSheet) -> str:
    """What the record knows it by. A list's own numbers would tell one side how many injects the other has had."""
    return keyed(play.game.dice.seed, f"inject:{key_of(inject) or inject.title + inject.text}").hex()[:8]


def vacancy_key(inject: InjectSheet) -> str:
    return f"vacant.{key_of(inject)}"


def send_listed(schedule: Schedule, inject: InjectSheet, by: Text) -> None:
    if schedule.marks.held.pop(key_of(inject)).startswith(VACANT):
        schedule.play.spend(notices.CONTROL, vacancy_key(inject))
    send_copies(schedule.play, inject, schedule.copies(inject), pictures_of(schedule, inject), by)


def send(
    play: AnyPlay, inject: InjectSheet, texts: Mapping[str, str], attachments: Sequence[Attachment], by: Text
) -> None:
    """To whole sides. `texts` is what each reads."""
    send_copies(play, inject, {Recipient(side): text for side, text in texts.items()}, attachments, by)


def send_copies(
    play: AnyPlay, inject: InjectSheet, copies: Mapping[Recipient, str], attachments: Sequence[Attachment], by: Text
) -> None:
    """`copies` is what each recipient reads, and `by` tells control who or what sent it."""
    reference = reference_of(play, inject)
    public = len(set(copies.values())) == 1 and list(copies) == list(map(Recipient, play.game.sides))
    if public:
        _tell_everyone(play, inject, next(iter(copies.values())), attachments, reference)
    had, marks = [], play.game.injects
    by_clock = key_of(inject) in marks.sent_by_clock and key_of(inject) not in marks.sent
    # Teams plan in their own rooms, so an inject for everyone goes there too.
    for to, text in copies.items():
        addressee = "All" if public else to.role or (play.table.name_of(to.person) if to.person else "")
        exchange = Exchange(
            "",
            reference,
            *to,
            title=inject.title,
            text=text,
            sender=inject.sender,
            medium=medium_of(play, inject.medium, inject.sender),
            turn=play.rules.turn(play.state),
            sent_at=play.now,
            clock=play.clock.game_time(play.now),
            due=due.allowed(play, to.side, inject.due_seconds),
            card=in_its_medium(play, inject, text, attachments, addressee or play.game.called(to.side)),
            id=inject.id,
            key=key_of(inject),
            expected=inject.expected,
            objectives=inject.objective,
        )
        deliver(play, exchange, public=public, by_clock=by_clock)
        had.append(exchange)
    _tell_control(play, inject, copies, by, reference, had)


def _tell_everyone(
    play: AnyPlay, inject: InjectSheet, text: str, attachments: Sequence[Attachment], reference: str
) -> None:
    content = in_its_medium(play, inject, text, attachments, "All")
    data = {"to": play.game.sides, "text": text, "title": inject.title, "from": inject.sender}
    play.record(notices.EVERYONE, content, INJECT, {**data, "id": reference})
    # It has no buttons: they are on each team's own card, which stays true.
    play.post(notices.EVERYONE, content, INJECT, data)


def _tell_control(
    play: AnyPlay, inject: InjectSheet, copies: Mapping[Recipient, str], by: Text, reference: str, had: list[Exchange]
) -> None:
    tokens = [exchange.token for exchange in had]
    texts, sides = by_name(play, copies), list(dict.fromkeys(to.side for to in copies))
    first, alike = next(iter(texts.values())), len(set(texts.values())) == 1
    name = ["inject ", said(inject.id)] if inject.id else "an inject"
    copy = card(
        None,
        [by, " sent ", name, " to ", said(listed(texts)), ": ", said(first or inject.title if alike else inject.title)],
        fields=[
            *((to, said(text)) for to, text in texts.items() if not alike),
            ("Expected", said(inject.expected)),
            ("Due", spoken(inject.due_seconds) if inject.due else None),
            ("Notes", said(inject.notes)),
        ],
        tone="control",
    )
    key = f"inject.{reference}.{play.table.changes}"
    facts = {
        "number": inject.id,
        "listed": key_of(inject),
        "title": inject.title or first,
        "challenges": challenged(play, inject, sides),
        "type": inject.kind,
        "notes": inject.notes,
        "expected": inject.expected,
        "objectives": inject.objective,
        "due": inject.due_seconds,
        "medium": inject.medium,
    }
    play.record(notices.CONTROL, copy, SENT, {"id": reference, "tokens": tokens, "to": sides, "key": key, **facts})
    sending = Sending(play.events[-1], {side: [] for side in sides})
    play.post(notices.CONTROL, sending.for_control(play, had), "copy", key=key)
    for owed in filter(None, map(play.game.injects.answers.owed_for, tokens)):
        owed.about.buttons = [note_button(sending.event)]
