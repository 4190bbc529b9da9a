"""Where a name ends and a sentence begins, when nobody used quotation marks. It goes by English habits."""

import re
from collections.abc import Sequence

_OPENERS = frozenset(
    "the a an this that these those there here it its i we you he she they our your their my his her "  # noqa: SIM905
    "all no some please do don't what who why when where how".split()
)
"""Words that, with a capital, begin a sentence and are not in the middle of a name."""
_LINKS = frozenset(
    "the a an of for and or to in on at from by with near is are & de du la le der von "  # noqa: SIM905
    "dr. mr. mrs. ms. gen. col.".split()
)
"""Words with which no name ends."""
_GOES_ON = re.compile(r"\S+(?:, [a-z]| (?:and|but|or|so|which|that|because|then|while|when|if|until) [a-z])")
_HAS_A_VERB = re.compile(r" (?:is|are|was|were|has|have|must|will|may|can|should) ")
_ENDS_A_SENTENCE = re.compile(r"""[.!?…]["'»)]*\s*$|\n\s*$""")
_SEVERAL_SENTENCES = re.compile(r"\w{4}[.!?] +\S|\S\s*\n\s*\S")


def ends_a_sentence(text: str) -> bool:
    return _ENDS_A_SENTENCE.search(text[-200:]) is not None


def opens_a_sentence(word: str) -> bool:
    return word[:1] in '"«' or (word[:1].isupper() and word.lower().rstrip(",") in _OPENERS)


def is_capitalised(word: str) -> bool:
    return word[:1].isupper() and not word.isupper()


def outgrows(value: str, most_words: int) -> bool:
    """Whether it is too much for a name or a title."""
    return len(value.split()) > most_words or _SEVERAL_SENTENCES.search(value) is not None


def goes_on_from(before: str, value: str, *, is_a_name: bool) -> bool:
    """Whether a value reads as the rest of the sentence before it, as in `marked type=B and must stay shut`."""
    more = ends_a_sentence(value) or _GOES_ON.match(value) or (is_a_name and _HAS_A_VERB.search(value))
    return bool(more) and not ends_a_sentence(before)


def name_lengths(words: Sequence[str], line_length: int) -> list[int]:
    """How many of these words may be a name, when a sentence follows it. More than one answer is a doubt.

    `line_length` is how many words there are before the first line ends.
    """
    if len(words) < 2 or words[0].endswith((":", ",")) or (opens_a_sentence(words[1]) and _may_end(words[0])):
        return [1]
    lengths = []
    for length in range(2, len(words)):
        last, following = words[length - 1], words[length]
        if last.endswith((".", "!", "?", ",")) or length > line_length:
            break
        plain_end = length == line_length or last.endswith(":") or opens_a_sentence(following)
        if _may_end(last) and (plain_end or (is_capitalised(following) and length <= 4 and length + 1 < len(words))):
            lengths.append(length)
            if plain_end and len(lengths) == 1 and not words[1][:1].isupper():
                return lengths
        if plain_end:
            break
    return [1, *lengths] if (_may_end(words[0]) and words[1] != "of") or not lengths else lengths


def _may_end(word: str) -> bool:
    return word.lower() not in _LINKS
