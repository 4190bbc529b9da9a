"""The console's table of injects: what is coming, what is held, and who has yet to acknowledge what has gone."""

from collections.abc import Mapping, Sequence

from engine.core.answers.cards import whose
from engine.core.answers.exchanges import Exchange, exchanges
from engine.core.cards import Button, Countdown, Text, When, bold, card, joined, said
from engine.core.console.model import Cell, ConsoleTable, Row, Standing
from engine.core.durations import whole_seconds
from engine.core.evaluation.subjects import note_button
from engine.core.grammar.quotes import quote
from engine.core.injects.listing import ASK_FOR_AN_ANSWER, handles
from engine.core.injects.receipts import Sending, sendings
from engine.core.injects.schedule import BY_KEY, Schedule, key_of
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import excerpt, gist, recipients_of, timing_of
from engine.core.notices import Event
from engine.core.play import AnyPlay

MOST_OF_A_KIND = 50
"""Rows of those coming, held, sent or skipped. The rest are a press away, in the inject list."""


def inject_table(play: AnyPlay, events: Sequence[Event], sent: int = 0) -> ConsoleTable:
    """`sent` is how many have gone, if the events tell only of the latest."""
    schedule, most, gone = Schedule(play), MOST_OF_A_KIND, sendings(events)[::-1]
    coming, held, skipped, sent = schedule.coming, schedule.held, schedule.skipped, sent or len(gone)
    counts = {"coming": len(coming), "held": len(held), "sent": sent, "skipped": len(skipped)}
    copies = {exchange.token: exchange for exchange in exchanges(events)}
    rows = [
        *(_sent(schedule, sent - back, sending, copies) for back, sending in enumerate(gone[:most], 1)),
        *(_unsent(schedule, inject, _due(schedule, inject), "open") for inject in schedule.soonest(coming, most)),
        *(_held(schedule, inject) for inject in held.first(most)),
        *(_unsent(schedule, inject, "Skipped", "done") for inject in skipped.first(most)),
    ]
    buttons = [
        *([ASK_FOR_AN_ANSWER] if play.game.stage == "running" else []),
        *([Button(label="Load a list", command="load-injects", form=True)] if play.game.stage != "over" else []),
        *(Button(label=f"All {n:,} {part}", command=f"injects {part}") for part, n in counts.items() if n > most),
    ]
    empty = "There are none yet. Load a list from a spreadsheet."
    return ConsoleTable("injects", "Injects", ("Inject", "To", "When", "Stands"), rows, empty, buttons)


def _due(schedule: Schedule, inject: InjectSheet) -> Cell:
    play, seconds = schedule.play, schedule.seconds_to(inject) or 0
    if play.game.stage == "over":
        return "Never sent"
    if seconds <= 0:
        return "Goes by itself"
    return Countdown(
        seconds_left=whole_seconds(seconds), ends_at=None if play.clock.paused else round(play.now + seconds)
    )


def _held(schedule: Schedule, inject: InjectSheet) -> Row:
    chosen = not (inject.when or inject.condition or inject.hold or key_of(inject) in schedule.marks.held)
    fault = schedule.fault(inject)
    waiting = "Never sent" if schedule.play.game.stage == "over" else "Waits for you"
    why: Text = waiting if chosen and not fault else [bold("Held. "), said(schedule.why_held(inject))]
    return _unsent(schedule, inject, why, "wanted" if fault else "open")


def _unsent(schedule: Schedule, inject: InjectSheet, stands: Cell, standing: Standing) -> Row:
    texts = schedule.texts(inject)
    alike = len(set(texts.values())) <= 1
    details = card(
        None,
        said(next(iter(texts.values()), inject.text)) if alike else None,
        fields=[
            *((schedule.play.game.called(side), said(text)) for side, text in texts.items() if not alike),
            ("From", said(inject.sender)),
            ("Type", said(inject.kind)),
            ("Expected", said(inject.expected)),
            ("Notes", said(inject.notes)),
        ],
    )
    name: Text = [bold(inject.id), " ", said(gist(inject))]
    cells = [name, said(recipients_of(schedule, inject)), said(timing_of(inject)), stands]
    buttons = handles(schedule, inject) if schedule.play.game.stage != "over" else []
    plain = [button.model_copy(update={"style": "plain"}) for button in buttons]
    return Row(f"listed {key_of(inject)}", cells, plain, standing, details=details)


def _recipient(play: AnyPlay, copy: Exchange) -> Text:
    """A team counts its own injects, so control needs that number to speak of one with them."""
    return [whose(play, copy), f" (their {copy.number})" if copy.number != copy.id else None]


def _forwarding(schedule: Schedule, key: str, copies: Mapping[str, Exchange]) -> list[Button]:
    game = schedule.play.game
    had = {one.side for one in copies.values() if one.key == key and not one.person}
    if game.stage != "running" or key not in schedule.injects or had >= set(game.sides):
        return []
    return [Button(label="Send to others", command=f"inject-send {quote(BY_KEY + key)}", form=True)]


def _sent(schedule: Schedule, number: int, sending: Sending, copies: Mapping[str, Exchange]) -> Row:
    play = schedule.play
    data, table = sending.event.data, play.table
    had = [copies[token] for token in data.get("tokens", ()) if token in copies]
    owing = [
        person
        for side, readers in sending.readers.items()
        for person in table.team(side)
        if person not in readers and not table.people[person].is_computer
        if not had or any(one.is_for(table.people[person].viewer) and not one.responses for one in had)
    ]
    cells: list[Cell] = [
        [[bold(data["number"]), " "] if data["number"] else None, said(excerpt(data["title"]))],
        joined(_recipient(play, one) for one in had) or said(", ".join(map(play.game.called, sending.readers))),
        ["Sent ", When(at=sending.event.at)],
        ["Not acknowledged by ", table.who(*owing)] if owing else "Acknowledged",
    ]
    # One reader in each team is enough for it to be known there.
    unread = any(not readers and set(owing) & set(table.team(side)) for side, readers in sending.readers.items())
    recent = sending.event.turn == play.rules.turn(play.state)
    standing: Standing = "open" if unread or (owing and recent) else "done"
    buttons = [note_button(sending.event), *_forwarding(schedule, data.get("listed", ""), copies)]
    return Row(f"sent {number}", cells, buttons, standing, details=sending.event.card)
