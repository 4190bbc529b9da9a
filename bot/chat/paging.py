"""Laying a form out in a platform's inputs, page by page, and reading it back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rich.emoji import Emoji

from bot.chat.splitting import batches, fit, size
from engine.core.cards import said
from engine.core.fields import Choice, Spec, Values, items_of
from engine.core.forms import Form
from renderers.text import line_text

MENTION = re.compile(r"<@!?(\w+)(?:\|[^<>]*)?>")
"""Discord and Slack write a mention alike."""
MOST_INPUTS_A_FIELD = 5
LONGEST_OPTION = 75
MOST_TICKS = 6
_BY_POSITION = "§"
NO_CHOICE = "§none"
"""An option that stands for none, where a menu has no other way to be cleared."""
_EMOJI_NAME = re.compile(r":[a-z0-9_+-]+:")
_PICTOGRAPH = re.compile("[\u00a9\u00ae\u200d\u203c-\u2bff\U0001f000-\U000e007f]")
_EMOJI_RUN = re.compile(f"((?:{_EMOJI_NAME.pattern}|{_PICTOGRAPH.pattern})+)")


@dataclass(frozen=True)
class Sizes:
    """What one of a platform's forms can hold."""

    inputs: int
    options: int
    characters: int
    people: int
    """How many a picker takes. 0 where there is nobody to pick from, so that names are typed."""


@dataclass
class Input:
    spec: Spec
    kind: Literal["box", "menu", "people", "files"]
    start: list[str] = field(default_factory=list)
    """Its text, its chosen options' values or its users' ids."""
    options: list[Choice] = field(default_factory=list)
    part: int = 1
    parts: int = 1
    """A field with too many choices or too much text for one input gets several."""

    @property
    def key(self) -> str:
        return self.spec.name if self.part == 1 else f"{self.spec.name}.{self.part}"

    @property
    def label(self) -> str:
        label = self.spec.label or self.spec.name
        return label if self.parts == 1 else f"({self.part}/{self.parts}) {label}"

    @property
    def required(self) -> bool:
        return self.spec.required and self.parts == 1

    @property
    def tall(self) -> bool:
        return self.spec.kind == "long" or self.spec.many or "\n" in "".join(self.start)

    @property
    def is_ticked(self) -> bool:
        """Whether its few options are all in view, as checkboxes or radio buttons. Those cannot be emptied again."""
        may_stay_picked = self.spec.many or self.required
        return self.kind == "menu" and self.parts == 1 and 1 < len(self.options) <= MOST_TICKS and may_stay_picked

    @property
    def hint(self) -> str:
        """Shown while it is empty."""
        spec = self.spec
        if self.kind == "box" and spec.choices:
            return f"Type one, such as {spec.choices[0].label}"
        if self.kind == "menu" and self.parts > 1:
            return f"{self.options[0].label} … {self.options[-1].label}"
        if spec.default:
            return f"Default: {spec.default}"
        if self.kind != "box":
            return ""
        if spec.low is not None and spec.high is not None:
            return f"From {spec.low} to {spec.high}"
        return "One a line" if spec.many else "Such as 90s or 5m" if spec.kind == "duration" else ""

    def longest(self, sizes: Sizes) -> int:
        """A box always holds what it starts with, so that text which was refused as too long can be shortened."""
        wanted = sizes.characters if self.spec.many or self.spec.choices else self.spec.length
        return min(max(wanted, size("".join(self.start))), sizes.characters)


@dataclass
class Page:
    inputs: list[Input]
    end: int
    """The index of the field that starts the next page. Pages go by it, as their number can change with the text."""
    number: int
    count: int


def page_of(form: Form, start: int, sizes: Sizes) -> Page:
    """The page that begins at this field."""
    fields = [_inputs(spec, form.values.get(spec.name, []), sizes, spec.name in form.saved) for spec in form.fields]
    before, ahead = _pages(fields[:start], sizes), _pages(fields[start:], sizes) or [[]]
    inputs = [one for inputs in ahead[0] for one in inputs]
    return Page(inputs, start + len(ahead[0]), len(before) + 1, len(before) + len(ahead))


def _pages(fields: Sequence[list[Input]], sizes: Sizes) -> list[list[list[Input]]]:
    pages: list[list[list[Input]]] = []
    for inputs in fields:
        if not pages or sum(map(len, pages[-1])) + len(inputs) > sizes.inputs:
            pages.append([])
        pages[-1].append(inputs)
    return pages


def _inputs(spec: Spec, texts: Sequence[str], sizes: Sizes, edited: bool) -> list[Input]:
    if spec.kind == "file":
        return [Input(spec, "files")]
    items = [item for text in texts for item in items_of(spec, text)]
    if 0 < len(spec.choices) <= sizes.options * MOST_INPUTS_A_FIELD:
        return _menus(spec, items, sizes)
    users = [mention[1] for item in items if (mention := MENTION.fullmatch(item))]
    if spec.kind == "person" and sizes.people and len(users) == len(items) <= sizes.people:
        return [Input(spec, "people", users)]
    boxes = fit(map(said, items), line_text, sizes.characters) or [""]
    if len(boxes) > MOST_INPUTS_A_FIELD:
        # A list this long is sent along as it is, and an empty box would clear what is saved.
        # Any other text this long is past every limit, and was handed back.
        return [] if spec.many or edited else [Input(spec, "box")]
    return [Input(spec, "box", [text], part=part, parts=len(boxes)) for part, text in enumerate(boxes, 1)]


def _menus(spec: Spec, items: Sequence[str], sizes: Sizes) -> list[Input]:
    wanted = {_meant(spec, item).casefold() for item in items}
    options, chosen = {}, set()
    for index, choice in enumerate(spec.choices):
        value = choice.value if 0 < size(choice.value) <= LONGEST_OPTION else f"{_BY_POSITION}{index}"
        options[value] = Choice(value=value, label=choice.label.strip() or choice.value or "None")
        if choice.value.casefold() in wanted or (spec.required and len(spec.choices) == 1):
            chosen.add(value)
    menus = batches(list(options.values()), sizes.options)
    inputs = []
    for part, menu in enumerate(menus, 1):
        start = [option.value for option in menu if option.value in chosen]
        inputs.append(Input(spec, "menu", start if spec.many else start[:1], menu, part, len(menus)))
    return inputs


def read_page(form: Form, given: Mapping[str, Sequence[str]]) -> Values:
    """The fields' values, from what each input held by its key. A picked person is given as their mention."""
    values: Values = {}
    for spec in form.fields:
        keys = [key for key in given if key.partition(".")[0] == spec.name]
        if not keys or spec.kind == "file":
            continue
        texts = [text for key in keys for text in given[key] if text.strip() and text != NO_CHOICE]
        start = form.values.get(spec.name, [])
        if not spec.choices and _came_back(start, texts, in_parts=len(keys) > 1 and not spec.many):
            texts = start
        elif spec.choices:
            texts = [_meant(spec, row) for text in texts for row in text.splitlines() if row.strip()]
            if not spec.many and len(texts) > 1:
                # A pick in one menu replaces what another started with.
                texts = [text for text in texts if text not in start]
        elif spec.kind == "person" and spec.many:
            texts = [row for text in texts for row in text.splitlines()]
        elif not spec.many and len(texts) > 1:
            texts = [" ".join(text.strip() for text in texts)]
        values[spec.name] = texts
    return values


def _came_back(start: Sequence[str], texts: Sequence[str], in_parts: bool) -> bool:
    """Whether boxes hold what they started with, though it was cut into several or its emoji came back as names."""
    before, after = (Emoji.replace("\n".join(one)).replace("\ufe0f", "").strip() for one in (start, texts))
    if in_parts:
        before, after = "".join(before.split()), "".join(after.split())
    pieces, returned = _EMOJI_RUN.split(before), _EMOJI_RUN.split(after)
    return len(pieces) == len(returned) and all(
        piece == back or (_PICTOGRAPH.search(piece) and _EMOJI_NAME.search(back))
        for piece, back in zip(pieces, returned, strict=True)
    )


def _meant(spec: Spec, text: str) -> str:
    """The value of the choice that an option or a typed label stands for."""
    if any(choice.value == text for choice in spec.choices):
        return text
    for index, choice in enumerate(spec.choices):
        if text.strip().casefold() in (f"{_BY_POSITION}{index}", choice.label.casefold()):
            return choice.value
    return text
