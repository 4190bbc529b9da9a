"""Reading `VALUE… name=value…`."""

import re

from engine.core.fields import USUAL_WORDS, Spec
from engine.core.grammar import names, sentences
from engine.core.grammar.fields_so_far import FieldsSoFar
from engine.core.grammar.quotes import COMMA, NAME, NAMED, closing_angle, closing_quote, masked, skip_space
from engine.core.refusal import Refusal, did_you_mean, listed, quoted

_NAMED_AHEAD = re.compile(rf"(?<=\s)({NAME}) ?=")
_ADDRESSED = re.compile(r"(?i)(?:to:? +|for +|@)([^\s,:]+(?: +team)?)(?: +only)?(\s*[:,–—-]\s+|\s+)")
_WORD = re.compile(r"\S*")
_NAMES_OFFERED = 4


def read_inline(text: str, fields: FieldsSoFar) -> None:
    _Inline(text, fields).read()


def in_field(spec: Spec, value: str) -> str:
    """A button's label for the reading that gives a field this value."""
    return f"To {value.upper()} only" if spec.recipients else f"{spec.label}: {' '.join(value.split())}"


class _Inline:
    def __init__(self, text: str, fields: FieldsSoFar) -> None:
        self.text = text
        self.unquoted = masked(text)
        self.fields = fields
        self.last: Spec | None = None
        self.interrupted = False
        """A field stood in the middle of the prose, which goes on after it."""

    def read(self) -> None:
        text, fields = self.text, self.fields
        position = skip_space(text, 0)
        while position < len(text):
            spec, start = self.next_field(position)
            resumes = spec.is_prose and fields.in_prose
            value, position = self.value(start, spec, resumes)
            if resumes:
                fields.go_on(spec, value, "\n" if "\n" in text[len(text[:start].rstrip()) : start] else " ")
            else:
                fields.add(spec, value)
            self.last, position = spec, skip_space(text, position)

    def next_field(self, position: int) -> tuple[Spec, int]:
        """The field that the words here belong to, and where its value starts."""
        text, fields = self.text, self.fields
        named, bare = NAMED.match(text, position), fields.next_bare()
        if bare and bare.looks_like and not (named and fields.wanted(named[1])) and not self.fits(bare, position):
            fields.left_out.add(bare.name)
            bare = fields.next_bare()
        if bare is None and self.interrupted:
            bare = fields.prose
        if named and (bare is None or bare.kind != "long" or fields.wanted(named[1])):
            return fields.field(named[1]), named.end()
        if named and (to := self.misaddressed(named)):
            return to, named.end()
        if named and bare and not bare.is_prose and fields.typo(named[1]):
            return fields.field(named[1]), named.end()
        if bare and bare.is_prose and (to := fields.unaddressed()) and (found := _ADDRESSED.match(text, position)):
            return self.addressed_in_words(found, to, bare)
        if bare is None and self.last and self.last.many and self.last.name in fields.quoted:
            return self.last, position
        if bare is None:
            raise Refusal(f"I could not place {quoted(text[position:])}. {self.advice()}")
        return bare, position

    def fits(self, spec: Spec, position: int) -> bool:
        return bool(_match(rf"(?i)(?:{spec.looks_like})(?!\S)", self.text, position))

    def misaddressed(self, named: re.Match[str]) -> Spec | None:
        """Prose that opens with `side=blue` may be meant for BLUE alone, or hold some other misspelt field."""
        fields, name = self.fields, named[1]
        if not fields.prose or len(name) < 2 or fields.spec(name):
            return None
        value, to = self.word_at(named.end()), fields.unaddressed()
        meant = [(in_field(to, value), to)] if to and fields.known.is_recipient(value) else []
        hint = f" Is it for {value.upper()} only?" if meant else did_you_mean(name, fields.specs, 70)
        return fields.choose(f"There is no field called {quoted(name)}.{hint}", *meant, (fields.as_text, None))

    def addressed_in_words(self, found: re.Match[str], to: Spec, prose: Spec) -> tuple[Spec, int]:
        """`narrate to blue: …` has no field in it, but hardly means everyone."""
        fields = self.fields
        set_off = found[2].strip() or ":" in found[0] or sentences.is_capitalised(self.word_at(found.end()))
        if not (fields.known.is_recipient(found[1]) and (set_off or found[0].startswith(("@", "to ")))):
            return prose, found.start()
        if fields.choose(
            f"Is it for {found[1].upper()} only?", (in_field(to, found[1]), True), (fields.as_text, False)
        ):
            fields.add(to, found[1])
            return prose, found.end()
        return prose, found.start()

    def advice(self) -> str:
        """What to do about words that belong to no field."""
        fields = self.fields
        unused = [f"{name}=" for name, spec in fields.specs.items() if spec.in_form and fields.wanted(name)]
        if not unused:
            return "Leave it out, or put a value with spaces in quotes." if fields.values else "Leave it out."
        offered = unused if len(unused) <= _NAMES_OFFERED else [*unused[:_NAMES_OFFERED], "another"]
        return f"Put its name before it ({listed(offered, 'or')}), and put a value with spaces in quotes."

    def value(self, start: int, spec: Spec, resumes: bool) -> tuple[str, int]:
        """One value, and where it ends."""
        text, fields = self.text, self.fields
        fields.values.setdefault(spec.name, [])
        following = fields.next_bare() or (fields.prose if self.interrupted and not spec.is_prose else None)
        runs_on = _runs_on(spec, following)
        if not resumes and (found := self.in_quotes(start, spec, not runs_on or following is not None or spec.many)):
            return found
        if spec.recipients and (following or not runs_on):
            end = self.end_of_recipients(start, spec)
            return names.sides_in(text[start:end], fields.known), end + len(_match(r"[,;:]| *[-–—](?=\s)", text, end))
        if not runs_on and not following and spec.kind in ("word", "choice") and not (spec.phrase or spec.many):
            return names.trimmed(text, start) or (word := _match(_WORD.pattern, text, start), start + len(word))
        end = self.end_of_run(start, spec) if runs_on else self.end_of_word(start, spec, following)
        value = text[start:end].strip()
        if spec.kind == "person":
            value = names.people_in(value, fields.known, quoted=False) if spec.many else value
            end += len(_match("[,;]", text, end))
        return value.removesuffix(":") if spec.kind == "text" and not runs_on else value, end

    def in_quotes(self, start: int, spec: Spec, sooner: bool) -> tuple[str, int] | None:
        text, mark = self.text, self.text[start : start + 1]
        if mark in ('"', "'"):
            close = closing_quote(text, start, sooner)
            if close is None and mark == '"' and text.count('"', start) == 1:
                raise Refusal(f"The quotation mark that opens {spec.name} is never closed. Add the closing one.")
        else:
            close = None if spec.kind == "long" else closing_angle(text, start, sooner)
        if close is None:
            return None
        self.fields.quoted.add(spec.name)
        value = text[start + 1 : close] if mark in "\"'" else text[start + 1 : close].strip()
        if spec.kind == "person" and spec.many:
            value = names.people_in(value, self.fields.known, quoted=True)
        comma = COMMA.match(text, close + 1)
        return value, comma.end() if comma else close + 1 + len(_match("[,;]", text, close + 1))

    def end_of_recipients(self, start: int, spec: Spec) -> int:
        ends = names.recipient_ends(self.text, start, self.fields.known)
        if len(ends) == 1:
            return ends[0]
        doubt = f"Does {quoted(self.text[ends[0] : ends[1]].strip(' ,;'))} say who gets it, or start the text?"
        fewer, more = (self.text[start:end] for end in ends)
        return self.fields.choose(
            doubt, (in_field(spec, fewer), ends[0]), (f"To {names.sides_in(more, self.fields.known).upper()}", ends[1])
        )

    def word_at(self, start: int) -> str:
        return _match(_WORD.pattern, self.text, start).strip("\"',")

    def end_of_word(self, start: int, spec: Spec, following: Spec | None) -> int:
        text = self.text
        if spec.kind == "person":
            return names.end_of_name(text, start, self.fields.known) or self.end_of_new_name(start, following)
        if spec.kind == "text" and following and following.is_prose:
            return self.end_of_name_before_prose(start, spec)
        phrase = _match(rf"(?i)(?:{spec.phrase})(?!\S)", text, start) if spec.phrase else ""
        return start + len(phrase or _match(_WORD.pattern, text, start))

    def end_of_new_name(self, start: int, following: Spec | None) -> int:
        """In `assign Jo Smith judge`, the name is all but the last word."""
        words = re.findall(r"\S+", self.text[start : start + 200].partition("=")[0])
        name = words[: len(words) - 1 - ("=" in self.text[start : start + 200])]
        whole = following and following.kind == "word" and name and all(word[0].isupper() for word in name)
        return start + len(_match(rf"\S*(?:\s+\S+){{{len(name) - 1 if whole else 0}}}", self.text, start))

    def end_of_name_before_prose(self, start: int, spec: Spec) -> int:
        """`from=Port authority The pier is shut.`"""
        text, fields = self.text, self.fields
        words = list(re.compile(r"\S+").finditer(text, start, start + 400))[: spec.words + 2]
        if not words:
            return start
        for length, word in enumerate(words[1:-1], 1):
            named = NAMED.match(text, word.start())
            if named and fields.wanted(named[1]):
                if length == 1 or named[1].lower() == "text" or self.prose_follows(named):
                    return words[length - 1].end()
                words = words[:length]
                break
        on_the_line = sum("\n" not in text[start : word.start()] for word in words)
        lengths = [1] if self.interrupted else sentences.name_lengths([word[0] for word in words], on_the_line)
        if self.interrupted and on_the_line < len(words):
            lengths = [on_the_line]
        ends = [words[length - 1].end() for length in lengths]
        if len(ends) == 1:
            return ends[0]
        doubt = f"Where does {spec.name}= end, and the text begin?"
        return fields.choose(doubt, *((in_field(spec, text[start:end].rstrip(":")), end) for end in ends))

    def prose_follows(self, named: re.Match[str]) -> bool:
        """Whether a sentence begins after this field's value."""
        spec = self.fields.spec(named[1])
        after = self.text[named.end() + len(_match(r'"[^"]*"|\S*', self.text, named.end())) :][:200]
        if spec and spec.recipients:
            return bool(after.strip()) and not NAMED.match(after.lstrip())
        return "\n" in after or any(map(sentences.opens_a_sentence, after.partition("=")[0].split()[:6]))

    def end_of_run(self, start: int, spec: Spec) -> int:
        """Unquoted text runs to the next field that is still wanted."""
        fields = self.fields
        for ahead in _NAMED_AHEAD.finditer(self.unquoted, start):
            name = ahead[1]
            if spec.is_prose:
                if ahead.start() > start and self.ends_prose(start, ahead):
                    return ahead.start()
            elif (
                fields.wanted(name)
                or fields.open_ended
                or spec.kind not in ("text", "long")
                or (spec.kind == "text" and (fields.typo(name) or fields.spec(name)))
            ):
                return ahead.start()
        return len(self.text)

    def ends_prose(self, start: int, ahead: re.Match[str]) -> bool:
        """A field at the end of a paragraph is a field. In the middle of a sentence, it may be anything."""
        text, fields = self.text, self.fields
        spec, first = fields.spec(ahead[1]), skip_space(text, ahead.end())
        if spec is None or not fields.wanted(spec.name):
            ends_with_a_side = len(text) - first < 40 and fields.known.is_recipient(text[first:].rstrip(". "))
            stray = spec is None and fields.unaddressed() and ends_with_a_side
            self.interrupted = self.interrupted or bool(stray)
            return bool(stray)
        if spec.kind == "long" or self.unquoted[first : first + 1] in ('"', "'", "«"):
            return True
        others = (other for other in _NAMED_AHEAD.finditer(self.unquoted, first) if fields.wanted(other[1]))
        value = text[first : next((other.start() for other in others), len(text))].strip()
        if spec.kind == "text":
            doubtful = sentences.outgrows(value, spec.words) or sentences.goes_on_from(
                text[start : ahead.start()], value, is_a_name=spec.words < USUAL_WORDS
            )
        elif spec.recipients:
            doubtful = not fields.known.is_recipient(value) and (" " in value or "\n" in value or not spec.required)
        else:
            doubtful = False
        if not doubtful:
            return True
        shown = self.word_at(first) if spec.recipients else value.partition("\n")[0]
        doubt = f"Is {quoted(text[ahead.start() : first] + value)} part of the text?"
        options = [(in_field(spec, shown), True)] if not spec.recipients or fields.known.is_recipient(shown) else []
        is_a_field = fields.choose(doubt, *options, (fields.as_text, False))
        self.interrupted = is_a_field and (spec.recipients or "\n" in value)
        return is_a_field


def _runs_on(spec: Spec, following: Spec | None) -> bool:
    """Whether an unquoted value takes all the words up to the next field, rather than leave them to `following`."""
    if spec.kind == "person" and following is None:
        return True
    hungry = following and (following.kind == "long" or (following.required and following.kind != "text"))
    if hungry and not spec.bare:
        return False
    return spec.kind in ("text", "long", "duration") or (spec.many and spec.kind != "choice")


def _match(pattern: str, text: str, start: int) -> str:
    found = re.compile(pattern).match(text, start)
    return found[0] if found else ""
