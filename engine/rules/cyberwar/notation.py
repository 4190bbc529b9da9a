"""Typed orders, several to a message. Each is read by itself, so that a bad one costs only itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.rules.cyberwar.draft import Draft
from engine.rules.cyberwar.effects import TRACKS
from engine.rules.cyberwar.network import DOMAINS, NODES
from engine.rules.cyberwar.orders import KINDS, LAUNCHES, STRIKES, Order

READY = "ready"
_VERBS = (*KINDS, "manipulate", READY)
_SYNONYMS = {
    "analyse": "analyze",
    "invest": "research",
    "done": READY,
    **dict.fromkeys(("defense", "dco"), "defence"),
    **dict.fromkeys(("offense", "oco"), "offence"),
    "cne": "exploitation",
    "via": "from",
    "+": "with",
}
_FILLERS = {"in", "into", "on", "at", "the", "my", "an", "server", "point", "points", "ransom", "by"}
_JOINERS = {",", "and", "then", "&"}
_KEYWORDS = {"from", "as", "for", "to", "with", "base"}
_SPELLED_NODE = re.compile(rf"\b(?:({'|'.join(DOMAINS)})(?:'s)?[ -]?(\d|base)|([rpbgyo])[ -](\d))\b")
_BULLET = re.compile(r"^\s*(?:\d{1,2}[.)]|[-*•])\s+")
_TOKEN = re.compile(r"[x×+]\d+|[,&+]|[^\s,&+=:.\"`]+")
_AMOUNT = re.compile(r"[x×+]?([0-9]{1,3})")


@dataclass
class Taken:
    """What became of a message."""

    added: list[Order] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)
    """Each bad order, with the reason."""
    ready: bool = False


def take_orders(draft: Draft, text: str) -> Taken:
    """Add a message's good orders to the draft. A secure that waits on an acquire is read last."""
    taken = Taken()
    for words in sorted(clauses(text), key=lambda words: words[0] == "secure" and not _owns_all(draft, words)):
        if words == [READY]:
            taken.ready = True
            continue
        try:
            wishes = _Clause(words, draft).wishes()
        except Refusal as fault:
            taken.faults.append((_shown(words), str(fault)))
            continue
        for wish in wishes:
            try:
                taken.added.append(draft.add(wish))
            except Refusal as fault:
                taken.faults.append((str(wish), str(fault)))
    return taken


def _owns_all(draft: Draft, words: Sequence[str]) -> bool:

    return all(draft.owns(word.upper()) for word in words if word.upper() in NODES)


def _shown(words: Sequence[str]) -> str:
    return " ".join(word.upper() if word.upper() in NODES else word for word in words)


def tokens(text: str) -> list[str]:
    def short(found: re.Match[str]) -> str:
        return (found[1] or found[3])[0] + (found[2] or found[4]).replace("base", "0")

    words = _TOKEN.findall(_SPELLED_NODE.sub(short, _BULLET.sub("", text.lower())))
    return [_SYNONYMS.get(word, word) for word in words if word not in _FILLERS]


def _is_argument(word: str) -> bool:
    return word in (*_KEYWORDS, *TRACKS, *DOMAINS) or bool(re.fullmatch(r"[a-z×+]?\d+", word))


def clauses(text: str) -> list[list[str]]:
    """The words of each order. A slash command has no line breaks, so a verb anywhere starts a new one."""
    found: list[list[str]] = []
    for line in re.split(r"[\n;]", text):
        fresh, joined = True, False
        for word in tokens(line):
            if word in _JOINERS:
                joined = True
                continue
            last = found[-1][-1] if found and not fresh else ""
            belongs = (last, word) in (("manipulate", "acquire"), ("manipulate", "exploit"), ("with", "implant"))
            if fresh and found and (word.upper() in NODES or word in TRACKS):
                found.append([found[-1][0], word])
            elif fresh or (word in _VERBS and not belongs) or (joined and not _is_argument(word)):
                found.append([word])
            elif joined and found[-1][0] == "research" and any(track in found[-1] for track in TRACKS):
                found.append(["research", word])
            else:
                found[-1].append(word)
            fresh = joined = False
    return found


def holds_an_order(text: str) -> bool:
    """Whether a message that starts with no verb is still a list of orders, and not a remark that mentions one."""
    lines = map(tokens, re.split(r"[\n;,]", text))
    return any(len(words) > 1 and words[0] in _VERBS and _is_argument(words[1]) for words in lines)


class _Clause:
    """One verb and what follows it."""

    def __init__(self, words: Sequence[str], draft: Draft) -> None:
        self.draft = draft
        self.verb, *rest = words
        if self.verb not in _VERBS:
            hint = did_you_mean(self.verb, _VERBS) or " Type help orders to see them all."
            raise Refusal(f"{quoted(self.verb)} is not an order.{hint}")
        self.masked = self.verb == "manipulate"
        if self.masked:
            self.verb = rest.pop(0) if rest and rest[0] in STRIKES else "acquire"
        self.parts: dict[str, list[str]] = {"": []}
        part = self.parts[""]
        for word in rest:
            if word not in _KEYWORDS or word == "base":
                part.append(draft.base.lower() if word == "base" else word)
            elif word in self.parts:
                raise Refusal(f"It says {quoted(word)} twice. Give each order its own verb.")
            else:
                part = self.parts[word] = []

    def wishes(self) -> list[Order]:
        """The orders that it stands for: one for each target and source, and any stacked implant."""
        wishes = list(self._read())
        for keyword, words in self.parts.items():
            if keyword or words:
                raise Refusal(f"I could not place {quoted(_shown([keyword, *words]))}.")
        return wishes

    def _read(self) -> Iterator[Order]:
        kind = next((kind for kind in KINDS if kind == self.verb), None)
        if kind == "research":
            yield self._research()
        elif kind == "secure":
            yield from self._secures()
        elif kind in ("analyze", "pay"):
            yield Order(kind)
        elif kind is not None:
            yield from self._aimed(Order(kind))

    def _nodes(self, keyword: str) -> list[str]:
        words = self.parts.pop(keyword)
        for word in words:
            if word.upper() not in NODES:
                raise Refusal(f"{quoted(word)} is not on the board. Write a domain's initial and 0 to 8, as in R3.")
        if not words:
            raise Refusal(f"Name a server, as in: {keyword or self.verb} {self.draft.base[0]}1.")
        return [word.upper() for word in words]

    def _side(self, keyword: str) -> str:
        words = self.parts.pop(keyword, [])
        if len(words) != 1 or words[0] not in DOMAINS:
            choices = listed((f"{keyword} {side.upper()}" for side in self.draft.seat.rivals), "or")
            raise Refusal(f"Name one side: end the order with {choices}.")
        return words[0]

    def _amount(self, keyword: str = "") -> int | None:
        words = self.parts[keyword]
        for word in words:
            if found := _AMOUNT.fullmatch(word):
                if not int(found[1]):
                    raise Refusal("An amount is at least 1. To take an order back, use drop.")
                words.remove(word)
                return int(found[1])
        return None

    def _research(self) -> Order:
        amount, words = self._amount() or 1, self.parts[""]
        if not words or words[0] not in TRACKS:
            hint = did_you_mean(words[0], TRACKS) if words else ""
            raise Refusal(f"Name a track: {listed(TRACKS, 'or')}.{hint}")
        return Order("research", words.pop(0), amount=amount)

    def _secures(self) -> Iterator[Order]:
        if any(word.isdigit() for word in self.parts[""]):
            example = f"secure {self.draft.base[0]}1"
            raise Refusal(f"Write {example} x2 to add two levels, or {example} to 2 to reach strength 2.")
        goal = self._amount("to") if "to" in self.parts else None
        if goal and not self.parts["to"]:
            del self.parts["to"]
        levels = None if goal else self._amount()
        for target in self._nodes(""):
            strength = self.draft.strength(target)
            if goal and goal <= strength:
                raise Refusal(f"{target} will have strength {strength} already.")
            yield Order("secure", target, amount=goal - strength if goal else levels or 1)

    def _aimed(self, wish: Order) -> Iterator[Order]:
        targets = self._nodes("")
        sources = self._nodes("from") if "from" in self.parts and wish.kind in (*LAUNCHES, "scan") else [""]
        if len(targets) > 1 and len(sources) > 1:
            raise Refusal("Name one target and its sources, then start another order.")
        if self.masked or ("as" in self.parts and wish.kind in ("acquire", "exploit")):
            wish = replace(wish, mask=self._side("as"))
        if wish.kind == "support":
            wish = replace(wish, partner=self._side("for") if "for" in self.parts else self.draft.side)
        stacked = wish.kind in STRIKES and self.parts.get("with") == ["implant"]
        if stacked:
            del self.parts["with"]
        for target in targets:
            yield from (replace(wish, target=target, source=source) for source in sources)
            if stacked:
                yield Order("implant", target, sources[0])


def orders_meant(draft: Draft, text: str) -> list[Order]:
    """The drafted orders that `drop` names: by number, by target, by verb, as written, or `all`."""
    meant: list[Order] = []
    for part in filter(None, map(tokens, re.split(r"[\n;,]| and ", text))):
        if part == ["all"]:
            found = draft.orders
        elif all(re.fullmatch(r"[0-9]{1,3}", word) for word in part):
            numbered = dict(enumerate(draft.orders, 1))
            found = [numbered[int(word)] for word in part] if {*map(int, part)} <= numbered.keys() else []
        else:
            found = [order for order in draft.orders if part in _names_for(order)]
        if not found:
            raise Refusal(f"Nothing was dropped: {quoted(_shown(part))} is not in your draft. Type draft to see it.")
        meant += found
    return meant


def _names_for(order: Order) -> list[list[str]]:
    words = tokens(str(order))
    return [[order.target.lower()], *(words[:length] for length in range(1, len(words) + 1))]
