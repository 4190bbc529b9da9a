"""Control's console as the page's script reads it: the engine's tables, and the people."""

from collections.abc import Container, Sequence

from bot.web import wire
from bot.web.seats import WEB, Seat, is_rehearsal, is_screen, role, tone
from bot.web.wire import Json
from engine.core import panels
from engine.core.cards import Button, Card, Countdown, Text, bold, line, said
from engine.core.console.model import Cell, ConsoleTable, Row
from engine.core.people import Person, Viewer
from engine.core.play import AnyPlay


def people_table(play: AnyPlay, viewer: Viewer, connected: Container[str]) -> ConsoleTable:
    """`connected` has the id of each person with a page open."""
    table, rehearsal = play.table, is_rehearsal(play.table)
    awaited = panels.status_of(play, viewer).waiting_for if play.game.stage == "running" else []
    places = [*play.game.sides, "control", ""]
    people = [
        person
        for person in table.people.values()
        if not is_screen(person) and (person.seated or person.pass_hash or person.identity.platform != WEB)
    ]
    rows = [
        Row(
            person.id,
            [
                said(table.name_of(person.id)),
                role(table, person),
                None if rehearsal else _connection(play, person, connected),
                bold("Awaited") if person.id in awaited else None,
            ],
            [] if rehearsal or table.archived else _repairs(play, viewer, person),
            standing="open" if person.seated or person.pass_hash else "done",
            tone=tone(person),
        )
        for person in sorted(people, key=lambda person: places.index(tone(person)))
    ]
    buttons = [
        *([Button(label="Invite people", command="invite-list")] if viewer.lead else []),
        *([Button(label="Link for a projector", command="screen")] if viewer.chief else []),
    ]
    columns = ("Name", "Seat", "Connection", "Now")
    return ConsoleTable("people", "People", columns, rows, "", [] if rehearsal or table.archived else buttons)


def _connection(play: AnyPlay, person: Person, connected: Container[str]) -> Text:
    if person.is_computer:
        return "Computer"
    if person.is_away(play.now):
        return "Away"
    if person.identity.platform != WEB:
        return f"On {person.identity.platform.capitalize()}"
    if person.id in connected:
        return "Connected"
    return bold("Not connected") if person.pass_hash else bold("Link revoked")


def _repairs(play: AnyPlay, viewer: Viewer, person: Person) -> list[Button]:
    mine, buttons = person.id == viewer.person, list[Button]()
    if viewer.lead or (viewer.chief and not person.viewer.control and not person.viewer.lead):
        buttons.append(Button(label="Reseat" if person.seated else "Seat", command=f"assign #{person.id}"))
        if person.seated and play.game.stage != "over":
            buttons.append(Button(label="Replace", command=f"replace #{person.id}"))
    if viewer.lead and person.identity.platform == WEB:
        buttons.append(Button(label="Get my link" if mine else "New link", command=f"reinvite #{person.id}"))
        if person.pass_hash and not mine:
            buttons.append(Button(label="Revoke the link", command=f"revoke #{person.id}"))
    return buttons


def written(seat: Seat, table: ConsoleTable) -> Json:
    return {
        "name": table.name,
        "title": table.title,
        "columns": list(table.columns),
        "empty": table.empty,
        "buttons": _buttons(seat, table.buttons),
        "rows": [
            {
                "key": row.key,
                "cells": [_cell(seat, cell) for cell in row.cells],
                "buttons": _buttons(seat, row.buttons),
                "standing": row.standing,
                "tone": row.tone,
                "details": wire.card(seat, row.details) if row.details and row.details.spans() else None,
            }
            for row in table.rows
        ],
    }


def _cell(seat: Seat, cell: Cell) -> Json:
    if isinstance(cell, Countdown):
        return {"countdown": wire.card(seat, Card(countdown=cell))["countdown"]}
    return {"text": wire.line(seat, line(cell))}


def _buttons(seat: Seat, buttons: Sequence[Button]) -> list[Json]:
    shown: list[Json] = wire.card(seat, Card(buttons=list(buttons)))["buttons"] if buttons else []
    return shown
