"""A form as Discord's modals, five inputs at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.chat.paging import Input, Sizes, page_of
from bot.chat.splitting import shorten
from bot.discord import library
from bot.host.messages import OpenForm
from engine.core import limits

MODAL = "form"
"""Starts a modal's `custom_id`, followed by the form's token and a field's index."""
IN_A_SERVER = Sizes(inputs=5, options=25, characters=4_000, people=25)
IN_A_DM = replace(IN_A_SERVER, people=0)
LABEL = 45
NOTE = 100


def sizes_for(interaction: discord.Interaction) -> Sizes:
    return IN_A_SERVER if interaction.guild_id else IN_A_DM


def modal(opened: OpenForm, start: int, sizes: Sizes, *, from_a_pager: bool = False) -> ui.Modal:
    page = page_of(opened.form, start, sizes)
    count = f" ({page.number}/{page.count})" if page.count > 1 else ""
    shown = ui.Modal(
        title=shorten(opened.form.title, LABEL - len(count)) + count,
        custom_id=f"{MODAL}|{opened.token}|{page.end}{'|pager' if from_a_pager else ''}",
    )
    for one in page.inputs:
        # A label that does not fit, such as a survey's question, is given whole beneath it.
        description = shorten(one.spec.help or (one.label if len(one.label) > LABEL else ""), NOTE) or None
        shown.add_item(ui.Label(text=shorten(one.label, LABEL), description=description, component=_item(one, sizes)))
    # A stopped modal is not kept in memory. It is read from its id, which outlives a restart.
    shown.stop()
    return shown


def _item(one: Input, sizes: Sizes) -> ui.Item[Any]:
    common: dict[str, Any] = {"custom_id": one.key, "required": one.required}
    if one.kind == "files":
        return ui.FileUpload(min_values=int(one.required), max_values=limits.ATTACHMENTS, **common)
    if one.is_ticked:
        return _ticks(one, common)
    common["placeholder"] = shorten(one.hint, NOTE) or None
    if one.kind == "box":
        style = discord.TextStyle.paragraph if one.tall else discord.TextStyle.short
        return ui.TextInput(style=style, default="".join(one.start) or None, max_length=one.longest(sizes), **common)
    common["min_values"] = int(one.required)
    if one.kind == "people":
        users = [library.picked_user(user) for user in one.start if user.isdecimal()]
        return ui.UserSelect(max_values=sizes.people if one.spec.many else 1, default_values=users, **common)
    options = [
        discord.SelectOption(label=shorten(option.label, NOTE), value=option.value, default=option.value in one.start)
        for option in one.options
    ]
    return ui.Select(options=options, max_values=len(options) if one.spec.many else 1, **common)


def _ticks(one: Input, common: dict[str, Any]) -> ui.Item[Any]:
    options: list[dict[str, Any]] = [
        {"label": shorten(option.label, NOTE), "value": option.value, "default": option.value in one.start}
        for option in one.options
    ]
    if not one.spec.many:
        return ui.RadioGroup(options=[discord.RadioGroupOption(**option) for option in options], **common)
    boxes = [discord.CheckboxGroupOption(**option) for option in options]
    return ui.CheckboxGroup(options=boxes, min_values=int(one.required), max_values=len(boxes), **common)


def read(data: Mapping[str, Any]) -> tuple[dict[str, list[str]], list[Mapping[str, Any]]]:
    """What each input of a submitted modal held, and its uploaded files."""
    given: dict[str, list[str]] = {}
    files: list[Mapping[str, Any]] = []
    for component in _inputs(data["components"]):
        picked = component.get("values") or []
        if component["type"] == discord.ComponentType.file_upload.value:
            files += [data["resolved"]["attachments"][str(file)] for file in picked]
        elif component["type"] == discord.ComponentType.user_select.value:
            given[component["custom_id"]] = [f"<@{user}>" for user in picked]
        else:
            given[component["custom_id"]] = picked or [component.get("value") or ""]
    return given, files


def _inputs(components: Iterable[Mapping[str, Any]]) -> Iterator[Mapping[str, Any]]:
    for component in components:
        if "custom_id" in component:
            yield component
        yield from _inputs([component["component"]] if "component" in component else component.get("components", ()))
