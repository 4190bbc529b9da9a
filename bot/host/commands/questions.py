"""The card that asks which reading was meant, and the commands behind its buttons."""

import secrets

from bot.host.messages import Command
from engine.core.cards import Text, bold, code
from engine.core.parser import split_verb, without_root
from engine.core.readings import Meant, WhichReading

LONGEST_SHOWN = 300
"""Where there are buttons, a longer line is shown by its two ends."""
_LONGEST_LABEL = 75


def answers_to(question: WhichReading, command: Command) -> list[tuple[str, Command]]:
    """Each button's label and command. They share one `once`, so only the first to be pressed acts."""
    asked = command.model_copy(update={"once": secrets.token_hex(10)})
    return [(reading.label[:_LONGEST_LABEL], _as_meant(asked, reading)) for reading in question.readings]


def _as_meant(command: Command, reading: Meant) -> Command:
    if reading.values is not None:
        return command.model_copy(update={"text": "", "values": reading.values, "message": reading.lines[0]})
    first = next_command(command.model_copy(update={"then": [*reading.lines, *command.then]}))
    return first.model_copy(update={"attachments": command.attachments, "once": command.once})


def next_command(command: Command) -> Command:
    """The first of those that wait for this one."""
    message, *rest = command.then
    verb, text = split_verb(message)
    return Command(
        table_id=command.table_id,
        verb=verb,
        text=text,
        message=without_root(message),
        typed=True,
        once=f"{command.once}+",
        then=rest,
    )


def question_lines(question: WhichReading, *, whole: bool) -> list[Text]:
    lines: list[Text] = [f"{question.question} Nothing is done yet."]
    for reading in question.readings:
        shown = [code(line if whole else _by_its_ends(line)) for line in reading.lines]
        lines += [bold(f"• {reading.label}"), *shown]
    return lines


def _by_its_ends(line: str) -> str:
    half = LONGEST_SHOWN // 2
    return line if len(line) <= LONGEST_SHOWN else f"{line[:half]} … {line[-half:]}"
