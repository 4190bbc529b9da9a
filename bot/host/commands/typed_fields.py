"""Sorting what a person typed into a verb's fields, with what the game knows of names and verbs."""

from collections.abc import Sequence

from engine.core import machine
from engine.core.by_message import deputies
from engine.core.fields import Spec, Values
from engine.core.grammar.known import Known
from engine.core.grammar.several import commands_in
from engine.core.grammar.writing import written
from engine.core.injects.recipients import address
from engine.core.parser import read_values
from engine.core.play import AnyPlay
from engine.core.readings import Meant, WhichReading
from engine.core.refusal import Refusal, UnclearLine
from engine.core.verbs import Verb


def known_in(play: AnyPlay) -> Known:
    def is_recipient(words: str) -> bool:
        found = address([words], play.game.sides, play.game.injects.aliases)
        return bool(found.sides) and not found.unknown

    return Known({person.name.casefold() for person in play.table.people.values()}, is_recipient)


def typed_fields(play: AnyPlay, verb: type[Verb], specs: Sequence[Spec], text: str, known: Known) -> Values:
    """Someone who may not use the verb is told so, rather than asked what they meant by it."""
    if not text:
        return {}
    try:
        _ask_if_several(play, verb, specs, text, known)
        return read_values(text, specs, known=known)
    except (UnclearLine, WhichReading):
        deputies.stand_in(play, verb)
        if reason := machine.why_not(play, verb):
            raise Refusal(reason) from None
        raise


def _ask_if_several(play: AnyPlay, verb: type[Verb], specs: Sequence[Spec], text: str, known: Known) -> None:
    if "\n" not in text and text.count("=") < 2 and "/" not in text:
        return
    usable = [other for other in play.setting.verbs if other.who.admits(play.actor) and not other.question]
    lowered = text.lower()
    named = [(word, other) for other in usable for word in (other.verb, *other.aliases) if word in lowered]
    words = {word: (other.verb, other.specs(play)) for word, other in named}
    commands = commands_in(verb.verb, text, specs, words, known)
    if len(commands) == 1:
        return
    try:
        as_one = [("", read_values(text, specs, known=known))]
    except UnclearLine as doubt:
        as_one = [(f" · {label}", values) for label, values in doubt.readings]
    except Refusal:
        as_one = []
    readings = [Meant(f"{len(commands)} separate commands", commands)]
    for label, values in as_one:
        readings.append(Meant(f"One text{label}", [written(verb.verb, specs, values, known, in_quotes=True)], values))
    raise WhichReading("Is that one text, or several commands?" if as_one else "Is that several commands?", readings)
