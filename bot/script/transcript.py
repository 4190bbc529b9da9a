"""A script's play, for people to read or for programs to parse."""

import json
import textwrap
from dataclasses import asdict

from rich.console import Console
from rich.text import Text

from bot.script.reading import Restart, Say, SetDice, Step, Wait
from bot.script.session import Message
from engine.core.durations import spoken

_COLOURS = {"room:blue": "blue", "room:red": "red", "room:control": "magenta", "room:engagement": "green"}
_ECHOED = 300
_WIDEST = 110


def print_json(message: Message) -> None:
    print(json.dumps({name: value for name, value in asdict(message).items() if name != "edit"}), flush=True)


class Transcript:
    def __init__(self) -> None:
        self._console = Console(highlight=False, soft_wrap=True)
        self._heading = ""
        self._shown: set[str] = set()
        """So that an edited card shows only what is new in it."""

    def step(self, step: Step) -> None:
        match step:
            case Say():
                text = step.text if len(step.text) <= _ECHOED else f"{step.text[:_ECHOED]}…"
                words = f"{step.person}{'@' if step.where else ''}{step.where}: {text}".replace("\n", "\n    ")
            case Wait():
                words = f"({spoken(step.seconds)} pass)"
            case SetDice():
                words = f"(the next dice are set: {' '.join(map(str, step.faces))})"
            case Restart():
                words = f"(White Cell restarts{f' after {spoken(step.outage)}' if step.outage else ''})"
            case _:
                return
        self._heading = ""
        self._console.print(Text(f"\n> {words}", style="bold"))

    def message(self, message: Message) -> None:
        kind, _, name = message.to.partition(":")
        place = {"room": f"#{name}", "dm": f"DM to {name}", "reply": f"only {name} sees"}[kind]
        minutes, seconds = divmod(int(message.t), 60)
        refused = message.kind == "refusal"
        heading = f"  {minutes // 60}:{minutes % 60:02}:{seconds:02} {place}{', refused' if refused else ''}"
        style = "yellow" if refused else _COLOURS.get(message.to, "cyan")
        self._console.print(Text("    │" if heading == self._heading else heading, style=style))
        self._heading = heading
        width = max(30, min(self._console.width, _WIDEST) - 6) if self._console.is_terminal else 1_000_000
        rows = message.text.split("\n")
        if message.edit:
            new = [row for row in rows[1:] if row not in self._shown]
            rows = [f"(card updated) {rows[0]}", *new]
        self._shown.update(rows)
        for row in [*rows, *(f"Saved: {path}" for path in message.files)]:
            for part in textwrap.wrap(row, width, break_long_words=False) or [""]:
                self._console.print(Text.assemble(("    │ ", style), part))
