"""A form as a Slack modal."""

import re
from typing import Any

from pydantic import BaseModel

from bot.chat.paging import NO_CHOICE, Input, Sizes, page_of
from bot.chat.splitting import shorten, size
from bot.host.messages import OpenForm
from bot.slack import markup
from bot.slack.messages import SECTION, Block, plain_text, section
from bot.slack.web import Json
from engine.core import limits

FORM = "form"
SIZES = Sizes(inputs=95, options=100, characters=3_000, people=100)
TITLE = 24
OPTION = 75
PLACEHOLDER = 150
LABEL = 2_000


class Spot(BaseModel):
    """Where someone acted, and so where to answer them."""

    channel: str = ""
    thread: str = ""
    response_url: str = ""
    home: bool = False
    private: bool = False
    """They pressed a message that only they can see."""


class Carried(BaseModel):
    """A modal's `private_metadata`: its submission does not say where it was opened."""

    token: str
    end: int
    spot: Spot


def modal(opened: OpenForm, start: int, spot: Spot, remark: str = "") -> dict[str, Any]:
    page, title = page_of(opened.form, start, SIZES), opened.form.title
    above = [title if size(title) > TITLE else "", f"Page {page.number} of {page.count}" * (page.count > 1), remark]
    lead = "\n".join(filter(None, above))
    return {
        "type": "modal",
        "callback_id": FORM,
        "private_metadata": Carried(token=opened.token, end=page.end, spot=spot).model_dump_json(),
        "title": plain_text(shorten(title, TITLE)),
        "submit": plain_text(opened.form.submit_label if page.number == page.count else "Next page"),
        "close": plain_text("Cancel"),
        "blocks": [
            *([section(shorten(lead, SECTION))] if lead else []),
            *(_block(one, opened.token) for one in page.inputs),
        ],
    }


def _block(one: Input, token: str) -> Block:
    block = {"type": "input", "block_id": one.key, "label": plain_text(shorten(one.label, LABEL))}
    # When one form takes another's place, Slack keeps what an input holds unless its id differs.
    element = {"action_id": f"{one.key} {token}", **_element(one)}
    if one.hint and one.kind != "files" and not one.is_ticked:
        element["placeholder"] = plain_text(shorten(one.hint, PLACEHOLDER))
    hint = {"hint": plain_text(shorten(one.spec.help, LABEL))} if one.spec.help else {}
    return {**block, "element": element, "optional": not one.required, **hint}


def _element(one: Input) -> Block:
    if one.kind == "files":
        return {"type": "file_input", "max_files": limits.ATTACHMENTS}
    if one.kind == "box":
        box = {"type": "plain_text_input", "multiline": one.tall, "max_length": one.longest(SIZES)}
        return box | ({"initial_value": text} if (text := "".join(one.start)) else {})
    if one.kind == "people":
        return _select("users", "user", list(one.start), one.spec.many)
    options = {one.value: {"text": plain_text(shorten(one.label, OPTION)), "value": one.value} for one in one.options}
    chosen = [options[value] for value in one.start]
    if one.is_ticked:
        ticks = {"type": "checkboxes" if one.spec.many else "radio_buttons", "options": list(options.values())}
        return _select("static", "option", chosen, one.spec.many) | ticks
    if chosen and not (one.required or one.spec.many) and len(options) < SIZES.options:
        options[NO_CHOICE] = {"text": plain_text("(leave empty)"), "value": NO_CHOICE}
    return _select("static", "option", chosen, one.spec.many) | {"options": list(options.values())}


def _select(source: str, item: str, chosen: list[Any], many: bool) -> Block:
    if many:
        return {"type": f"multi_{source}_select"} | ({f"initial_{item}s": chosen} if chosen else {})
    return {"type": f"{source}_select"} | ({f"initial_{item}": chosen[0]} if chosen else {})


def read(view: Json) -> tuple[dict[str, list[str]], list[Json]]:
    """What each input of a submitted modal held, and its uploaded files."""
    given: dict[str, list[str]] = {}
    files: list[Json] = []
    for key, block in view.get("state", {}).get("values", {}).items():
        for held in block.values():
            files += held.get("files") or []
            options = [held.get("selected_option"), *(held.get("selected_options") or ())]
            users = [held.get("selected_user"), *(held.get("selected_users") or ())]
            given[key] = [
                *(option["value"] for option in options if option),
                *(f"<@{user}>" for user in users if user),
            ] or [markup.with_emoji(held.get("value") or "")]
    return given, files


def blamed(view: Json, refusal: str) -> str | None:
    """The input to show a refusal under: the first that it names, by label or by field, or else the first."""

    def named_at(block: Json) -> int:
        names = (block["label"]["text"], block["block_id"].partition(".")[0])
        found = re.search(rf"(?i)(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", refusal)
        return found.start() if found else len(refusal)

    inputs = sorted((block for block in view.get("blocks", ()) if block["type"] == "input"), key=named_at)
    keys = [*(block["block_id"] for block in inputs), *view.get("state", {}).get("values", {})]
    return keys[0] if keys else None
