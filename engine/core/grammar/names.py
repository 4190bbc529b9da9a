"""Sides and people, whose names may take several words."""

import re

from engine.core.grammar.known import Known
from engine.core.grammar.quotes import NAMED, skip_space
from engine.core.grammar.sentences import is_capitalised, opens_a_sentence

_TRIMMED = re.compile(r"(?i)(?:(?:as|on|the|an?|team) +)*([^\s=]+)(?: +(?:team|side|cell))?(?!\S)")
_FIRST_SIDE = re.compile(r"(?i)(?:the +)?(?:team +)?[^\s,;]*(?:[,;][^\s,;]+)*")
_MORE_SIDES = re.compile(
    r"(?i) +(?P<noun>teams?|sides?|cells?|only)(?![\w'-])|"
    r"(?P<joint> *[,;] *(?:and +)?| +and +| *[&+/] *| +)(?P<side>(?:team +)?[\w-]+)(?![\w'=-])"
)
_MOST_WORDS = 6
"""In a person's name."""


def trimmed(text: str, start: int) -> tuple[str, int] | None:
    """The one word that matters in `the blue team` or `as observer`, and where the phrase ends."""
    found = _TRIMMED.match(text, start)
    return (found[1], found.end()) if found else None


def recipient_ends(text: str, start: int, known: Known) -> list[int]:
    """Where a list of sides may end, before someone's words. Two answers are a doubt; the first names fewer sides."""
    first = _FIRST_SIDE.match(text, start)
    sure = end = first.end() if first else start
    while more := _MORE_SIDES.match(text, end):
        following = skip_space(text, more.end())
        word, ahead = more["noun"] or more["side"], text[following : following + 40]
        breaks = "\n" in text[more.end() : following] or not ahead or ahead[0] in ":-–—" or NAMED.match(ahead)
        new_sentence = bool(breaks or opens_a_sentence(ahead.split()[0]) or (word.islower() and is_capitalised(ahead)))
        joint = (more["joint"] or "").strip()
        if more["noun"]:
            evident = new_sentence or word.islower() or ahead.startswith((",", "and ", "&"))
            if not evident:
                break
        elif known.is_recipient(word) and (joint or (new_sentence and word.lower() != "all")):
            evident = joint not in ("", ",", ";") or bool(joint and new_sentence)
        elif joint and word.islower() and new_sentence and not breaks and opens_a_sentence(ahead.split()[0]):
            evident = True  # a misspelt side, which is refused by name
        else:
            break
        end = more.end()
        sure = end if evident else sure
    return list(dict.fromkeys((sure, end)))


def end_of_name(text: str, start: int, known: Known) -> int | None:
    """Where the longest name ends that someone at the table has."""
    words = re.compile(r"[^\s,;]+").finditer(text, start, start + 200)
    ends = [word.end() for word, _ in zip(words, range(_MOST_WORDS), strict=False)]
    return next((end for end in reversed(ends) if known.is_person(text[start:end])), None)


def people_in(value: str, known: Known, *, quoted: bool) -> str:
    """Several people's names, with commas between them if any has a space in it."""
    if "," in value or "<" in value or " " not in value:
        return value
    names, position = [], 0
    while position < len(value):
        end = end_of_name(value, position, known) or position + len(value[position:].split()[0])
        names.append(value[position:end])
        position = skip_space(value, end)
    if quoted and not all(known.is_person(name) or name.startswith("#") for name in names):
        return f"{value},"
    return f"{', '.join(names)}," if any(" " in name for name in names) else value
