"""Sides and people, whose names may take several words."""

import re

from engine.core import limits
from engine.core.grammar.known import Known
from engine.core.grammar.quotes import NAMED, skip_space
from engine.core.grammar.sentences import is_capitalised, opens_a_sentence

_TRIMMED = re.compile(r"(?i)(?:(?:as|on|the|an?|team) +)*([^\s=]+)(?: +(?:team|side|cell))?(?!\S)")
_FIRST_SIDE = re.compile(r"(?i)(?:the +)?(?:team +)?[^\s,;:]*(?:[,;][^\s,;:]+)*")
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
    while (more := _MORE_SIDES.match(text, end)) and (evident := _belongs_to_the_list(more, known)) is not None:
        end = more.end()
        sure = end if evident else sure
    return list(dict.fromkeys((sure, end)))


def _belongs_to_the_list(more: re.Match[str], known: Known) -> bool | None:
    """True if it evidently does, False if it may, and None if it does not. The word after it decides."""
    text, following = more.string, skip_space(more.string, more.end())
    word, joint = more["noun"] or more["side"], (more["joint"] or "").strip()
    ahead = "".join(text[following : following + 60].split()[:1])
    breaks = "\n" in text[more.end() : following] or not ahead or ahead[0] in ":-–—" or NAMED.match(ahead) is not None
    opens = breaks or opens_a_sentence(ahead)
    new_sentence = opens or (word.islower() and is_capitalised(ahead))
    if more["noun"]:
        if opens or ahead[0] in ",&" or (word == "team" and opens_a_sentence(ahead.title())):
            return True
        return False if is_capitalised(ahead) or ahead == "and" else None
    if not known.is_recipient(word):
        return True if joint and word.islower() and opens and not breaks else None  # misspelt, and refused by name
    if joint:
        return joint not in (",", ";") or new_sentence
    return False if new_sentence and word.lower() != "all" else None


def sides_in(words: str, known: Known) -> str:
    """A list of sides as `recipients` takes it."""
    words = re.sub(r"(?i) only$", "", words)
    return ", ".join(words.split()) if " " in words and all(map(known.is_recipient, words.split())) else words


def end_of_name(text: str, start: int, known: Known) -> int | None:
    """Where the longest name ends that someone at the table has."""
    words = re.compile(r"[^\s,;]+").finditer(text, start, start + 200)
    ends = [word.end() for word, _ in zip(words, range(_MOST_WORDS), strict=False)]
    return next((end for end in reversed(ends) if known.is_person(text[start:end])), None)


def people_in(value: str, known: Known, *, quoted: bool) -> str:
    """Several people's names, with commas between them if any has a space in it."""
    value = value.strip()
    if "," in value or "<" in value or " " not in value or len(value) > limits.TEXT_FIELD:
        return value
    names, position = [], 0
    while position < len(value):
        end = end_of_name(value, position, known) or position + len(value[position:].split()[0])
        names.append(value[position:end])
        position = skip_space(value, end)
    if quoted and not all(known.is_person(name) or name.startswith("#") for name in names):
        return f"{value},"
    return f"{', '.join(names)}," if any(" " in name for name in names) else value
