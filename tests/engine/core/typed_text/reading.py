"""Reading one message as the host does, at a table with BLUE, RED and three people."""

from bot.cli.catalogue import CATALOGUE
from engine.core.common.asking import verb_called
from engine.core.grammar.known import Known
from engine.core.grammar.several import commands_in
from engine.core.injects.recipients import address
from engine.core.machine import verbs_of
from engine.core.parser import read_values, split_verb
from engine.core.refusal import UnclearLine

VERBS = verbs_of(CATALOGUE.rules("iwx"))


def sides(words):
    found = address([words], ["blue", "red"], {})
    return [] if found.unknown else found.sides


KNOWN = Known({"bob", "kit", "kit marsh"}, lambda words: bool(sides(words)))


def taken_apart(message):
    word, rest = split_verb(message)
    return word, rest, verb_called(word, VERBS).specs(None)


def fields(message):
    _, rest, specs = taken_apart(message)
    return {name: "\n".join(texts) for name, texts in read_values(rest, specs, known=KNOWN).items()}


def readings(message):
    """Every way in which it can be read, and whether that is a question."""
    _, rest, specs = taken_apart(message)
    try:
        return [read_values(rest, specs, known=KNOWN)], False
    except UnclearLine as doubt:
        return [values for _, values in doubt.readings], True


def commands(message):
    usable = {word: (verb.verb, verb.specs(None)) for verb in VERBS for word in (verb.verb, *verb.aliases)}
    return commands_in(*taken_apart(message), usable, KNOWN)
