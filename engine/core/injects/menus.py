"""The menus with which control says what each column of a list is, and which side each of its recipients."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from engine.core.fields import Choice, Spec
from engine.core.injects.columns import FIELDS, SHARED, VERSION, Column, field_name
from engine.core.injects.conditions import fold
from engine.core.injects.drafts import MOST_ALIASES, Draft, aliases_with
from engine.core.injects.recipients import address
from engine.core.injects.wording import excerpt, gist
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed, quoted
from engine.core.roles import Directory

Topic: TypeAlias = Literal["columns", "recipients", "start", "sheet"]
COLUMN, RECIPIENT = "column-", "recipient-"
"""Start the names of the fields of these forms, which cannot be typed."""
A_FORM = 10
"""Menus. More are offered in groups, since Discord shows five at a time."""
_LABEL = 45


class Menu(NamedTuple):
    spec: Spec
    chosen: list[str]


def is_menu(name: str) -> bool:
    return name.startswith((COLUMN, RECIPIENT))


def menus_for(play: AnyPlay, draft: Draft, topic: str) -> list[Menu]:
    if topic == "columns":
        return [_column_menu(column, play.game.sides) for column in draft.columns]
    if topic != "recipients":
        return []
    sides, aliases = play.game.sides, aliases_with(play, draft)
    choices = [Choice(value=side, label=play.game.called(side)) for side in sides]
    menus = []
    for name, example in unplaced(play, draft).items():
        about = f"Gets: {example}"
        spec = Spec(name=field_for(name), label=_short(name), help=about, kind="choice", many=True, choices=choices)
        menus.append(Menu(spec, list(aliases.get(fold(name), ()))))
    return menus


def strangers(draft: Draft, sides: Sequence[str]) -> dict[str, str]:
    """The list's recipients that are not sides by name, mapped or not, each with an inject that it gets."""
    found: dict[str, tuple[str, str]] = {}
    for to, row in {tuple(row.to): row for row in reversed(draft.rows)}.items():
        for name in address(to, sides, {}).unknown:
            # To map "Red?" would be to map RED.
            if fold(name) and address([fold(name)], sides, {}).unknown:
                found[fold(name)] = name, gist(row)
    return dict(found[key] for key in sorted(found)[:MOST_ALIASES])


def unplaced(play: AnyPlay, draft: Draft) -> dict[str, str]:
    """The strangers that are not roles or people either."""
    directory, found = Directory(play), strangers(draft, play.game.sides)
    within = {name for name in found if any(to.role or to.person for to in directory.read([name])[0])}
    return {name: example for name, example in found.items() if name not in within}


def picked_columns(values: Mapping[str, Sequence[str]], columns: Sequence[Column]) -> list[str]:
    """What a form changed, as it would be typed: `text=#4`."""
    picks = [
        (field, column)
        for column in columns
        for field in values.get(f"{COLUMN}{column.number}", ())
        if field and field != column.field
    ]
    for field, _ in picks:
        names = [quoted(column.name) for other, column in picks if other == field]
        if names[1:] and field not in SHARED:
            raise Refusal(f"Only one column can be read as {field_name(field)}. Choose between {listed(names)}.")
    return [f"{field}=#{column.number}" for field, column in picks]


def picked_sides(play: AnyPlay, values: Mapping[str, Sequence[str]], draft: Draft) -> dict[str, list[str]]:
    """The aliases that a form changed. One with no side is unmapped again."""
    sides, before = play.game.sides, aliases_with(play, draft)
    picked = {
        fold(name): address(values[field_for(name)], sides, {}).sides
        for name in strangers(draft, sides)
        if field_for(name) in values
    }
    return {name: meant for name, meant in picked.items() if meant != before.get(name, [])}


def _column_menu(column: Column, sides: Sequence[str]) -> Menu:
    fields = dict.fromkeys([*FIELDS, *(f"{side}{VERSION}" for side in sides), column.field])
    spec = Spec(
        name=f"{COLUMN}{column.number}",
        label=_short(column.name),
        help=f"Such as: {excerpt(column.sample)}" if column.sample else "It is empty.",
        kind="choice",
        choices=[Choice(value=field, label=field_name(field)) for field in fields],
    )
    return Menu(spec, [column.field])


def field_for(recipient: str) -> str:
    return RECIPIENT + hashlib.sha256(fold(recipient).encode()).hexdigest()[:8]


def _short(label: str) -> str:
    return label if len(label) <= _LABEL else f"{label[: _LABEL - 1]}…"
