"""What became of an inject, as a later one's condition tests it: `inject 3 is not met`, `inject 3 blue is late`."""

from collections.abc import Sequence

from engine.core.answers.state import Answers
from engine.core.injects.conditions import AN_INJECT, fold
from engine.core.injects.sheet import InjectSheet

WORDS = ("answered", "unanswered", "late", "met", "partly met", "not met")


def names_of(inject: InjectSheet, sides: Sequence[str]) -> list[str]:
    return [fold(f"{AN_INJECT}{inject.id} {side}") for side in ("", *sides)]


def facts_of(answers: Answers, inject: InjectSheet, sides: Sequence[str]) -> dict[str, list[str]]:
    """Of a sent inject. With no side named, a word is true if it is true of any recipient."""
    key = inject.known_as
    fates = {} if inject.due else {side: ["unanswered"] for side in sides}
    fates |= {owed.side: ["unanswered"] for owed in answers.owed if owed.key == key and owed.overdue}
    fates |= {side: ["unanswered"] for side, keys in answers.silences.items() if key in keys}
    fates |= {side: words.split() for side, remarks in answers.outcomes.items() if (words := remarks.get(key))}
    of_any = [word for words in fates.values() for word in words]
    return dict(zip(names_of(inject, list(fates)), [of_any, *fates.values()], strict=True)) if fates else {}
