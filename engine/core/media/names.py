"""Names that a persona may not have: White Cell's, a real outlet's, or that of someone at the table."""

import re
import unicodedata
from collections.abc import Iterable

from engine.core.refusal import quoted

_LOOK_ALIKE = str.maketrans("аеорсухіјѕһкмтвнοαικνετρ01il", "aeopcyxljshkmtbhoalkvetpolll")
_OURS = re.compile("(the)?(whltecell.*|(exerclse)?control|excon)")
_REAL_OUTLETS = (
    "ABC, AFP, Al Jazeera, AP, Associated Press, BBC, Bloomberg, CBS, CNN, Daily Mail, Der Spiegel, Deutsche Welle, "
    "Financial Times, Fox, France 24, Guardian, Le Monde, MSNBC, NBC, New York Times, NPR, Reuters, RT, Sky, TASS, "
    "Wall Street Journal, Washington Post, Xinhua"
)


def _skeleton(name: str) -> str:
    """What is left when case, accents, spacing and letters that look alike are set aside."""
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOK_ALIKE)
    return "".join(filter(str.isalnum, letters))


_REAL = re.compile(f"(the)?({'|'.join(map(_skeleton, _REAL_OUTLETS.split(', ')))})(news|world|onllne|breaklng)*")


def is_someones(name: str, people: Iterable[str]) -> bool:
    return bool(_skeleton(name)) and _skeleton(name) in map(_skeleton, people)


def objection_to(name: str, people: Iterable[str] = ()) -> str:
    """A sentence, if something under this name could be taken for the real thing."""
    if _OURS.fullmatch(_skeleton(name)):
        return f"{quoted(name)} could pass for White Cell itself."
    if any(_REAL.fullmatch(_skeleton(part)) for part in name.split(",")):
        return f"{quoted(name)} is a real outlet."
    return f"{quoted(name)} could pass for someone at this table." if is_someones(name, people) else ""
