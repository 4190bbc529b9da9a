"""What control sees of the list: what is coming, what is held, what has gone, and one inject in full."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from engine.core.answers import marking
from engine.core.cards import Button, Card, Line, Text, bold, card, joined, line, said
from engine.core.durations import spoken
from engine.core.fields import Arg, Choice, Values
from engine.core.injects import loading
from engine.core.injects.listed import Batch
from engine.core.injects.receipts import Sending, sendings, tally_of
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sending import by_name, challenged, in_its_medium, pictures_of
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.wording import button_for, excerpt, gist, recipients_of, summary, timing_of
from engine.core.limits import LONGEST_MENU
from engine.core.needs import INJECTS_SHOWN
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, STAFF, Hints, Verb

GLANCE = 5
PAGE = 15
ASK_FOR_AN_ANSWER = Button(label="Inject with a due time", command="inject due=15m", form=True)

InjectId = Annotated[str, Arg("Inject", "Its id in the list.", kind="word", bare=True, length=40)]


def menu_of(schedule: Schedule, injects: Collection[InjectSheet] | Batch) -> dict[str, list[Choice]]:
    """For a form. A list too long for a menu gets a box for the id."""
    if len(injects) > LONGEST_MENU:
        return {}
    return {"id": [Choice(value=one.id, label=f"{one.id}: {gist(one)}") for one in schedule.in_order(injects)]}


class Injects(Verb):
    """The inject list: what is coming or held, who has read or answered what, and the balance of challenges."""

    verb = "injects"
    heading = "Inject list"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    question = True
    takes_files = "A list to load"
    needs = (INJECTS_SHOWN, loading.ATTACHED_LIST)
    part: Annotated[Literal["coming", "held", "sent", "skipped", "answers"] | None, Arg("Only these", bare=True)] = None
    page: Annotated[int, Arg("Page", bare=True, low=1)] = 1

    def apply(self, play: AnyPlay) -> None:
        if draft := loading.draft_of(play):
            loading.preview(play, draft)
            return
        if play.attachments and not self.model_fields_set:
            raise Refusal("I find no inject list in that file. To learn why, attach it to: load-injects")
        schedule, gone = Schedule(play), sendings(play.records.events)[::-1]
        tally, most = tally_of(play, gone), self.page * PAGE if self.part else GLANCE
        parts: dict[str, Sequence[InjectSheet | Sending]] = {
            "coming": schedule.soonest(schedule.coming, most),
            "held": schedule.held.first(most),
            "sent": gone[:most],
            "skipped": schedule.skipped.first(most),
        }
        data = {"coming": len(schedule.coming), "held": len(schedule.held), "sent": tally.sent}
        data["skipped"] = len(schedule.skipped)
        if self.part == "answers":
            self._answers(play, data)
            return
        if self.part:
            self._page(schedule, self.part, parts[self.part], data)
            return
        lines: list[Text] = []
        for name, entries in parts.items():
            lines += [bold(f"{name.capitalize()} ({data[name]:,})")] if entries else []
            lines += [_entry(schedule, entry) for entry in entries]
        longer = [name for name, count in data.items() if count > GLANCE]
        content = card(
            "Injects",
            *(lines or ["There are none yet. Load a list from a spreadsheet, or post one now."]),
            fields=[("Challenges", _balance(schedule, tally.challenges))],
            buttons=[
                *_openers([*parts["coming"], *parts["held"]]),
                *(Button(label=f"All {name}", command=f"injects {name}") for name in longer),
                *([Button(label="Answers", command="injects answers")] if gone else []),
                Button(label="Load a list", command="load-injects", form=True),
                Button(label="Inject", command="inject"),
                ASK_FOR_AN_ANSWER,
            ],
            tone="control",
        )
        play.reply(content, "injects", data)

    def _answers(self, play: AnyPlay, data: dict[str, int]) -> None:
        """The list, and then a card for each of the answers that have waited longest for a mark."""
        found = marking.of_interest(play, play.records.events)
        shown, more = found[(self.page - 1) * PAGE : self.page * PAGE], found[self.page * PAGE :]
        content = card(
            "Answers, the latest inject first",
            *([marking.entry(play, exchange) for exchange in shown] or [line("None yet.")]),
            buttons=[
                Button(label="Mark an answer", command="inject-mark"),
                *([Button(label="Next page", command=f"injects answers {self.page + 1}")] if more else []),
            ],
            tone="control",
        )
        play.reply(content, "injects", data)
        marking.offer_for_marking(play, found if self.page == 1 else [])

    def _page(
        self, schedule: Schedule, part: str, entries: Sequence[InjectSheet | Sending], data: dict[str, int]
    ) -> None:
        pages = max(1, -(-data[part] // PAGE))
        if self.page > pages:
            raise Refusal(f"That list ends at page {pages}.")
        shown = entries[(self.page - 1) * PAGE : self.page * PAGE]
        more = [Button(label="Next page", command=f"injects {part} {self.page + 1}")] if self.page < pages else []
        content = card(
            f"Injects {part}" + (f", page {self.page} of {pages}" if pages > 1 else ""),
            *([_entry(schedule, entry) for entry in shown] or [line("None.")]),
            buttons=[*_openers(shown), *more],
            tone="control",
        )
        schedule.play.reply(content, "injects", data)


def _openers(entries: Sequence[InjectSheet | Sending]) -> list[Button]:
    return [button_for(entry, f"Open {entry.id}", "inject-show") for entry in entries if isinstance(entry, InjectSheet)]


def _entry(schedule: Schedule, entry: InjectSheet | Sending) -> Line:
    if isinstance(entry, InjectSheet):
        return summary(schedule, entry)
    data = entry.event.data
    name = line(bold(data["number"]), " · ") if data["number"] else None
    return line(name, f"turn {entry.event.turn} · ", said(excerpt(data["title"])), " · ", entry.receipts(schedule.play))


def _balance(schedule: Schedule, sent: Counter[str]) -> Line:
    """How the injects typed as challenges fall between the sides."""
    sides = schedule.play.game.sides
    ahead = Counter[str]()
    for alike in schedule.listed.by_address.values():
        inject = schedule.listed.first(alike).inject
        for side in challenged(schedule.play, inject, schedule.addressed(inject).sides):
            ahead[side] += (alike & schedule.unsent.bits).bit_count()
    totals = {side: sent[side] + ahead[side] for side in sides}
    if not any(totals.values()):
        return []
    most, fewest = max(sides, key=totals.__getitem__), min(sides, key=totals.__getitem__)
    gap = totals[most] - totals[fewest]
    called = schedule.play.game.called
    verdict = f"Not balanced: {called(most)} gets {gap} more than {called(fewest)}." if gap else "Balanced."
    counts = [f"{called(side)}: {sent[side]} sent, {ahead[side]} to come" for side in sides]
    return joined([*counts, verdict], "\n")


class ShowInject(Verb):
    """Preview an inject as each side will read it, with buttons to send, edit, hold or skip it."""

    verb = "inject-show"
    aliases = ("inject-preview",)
    heading = "Preview an inject"
    menu_group = "story"
    who = STAFF
    stages = ALWAYS
    question = True
    id: InjectId

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(play.injects)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        schedule = Schedule(play)
        return Hints(choices=menu_of(schedule, schedule.injects.values()))

    def apply(self, play: AnyPlay) -> None:
        schedule = Schedule(play)
        inject = schedule.named(self.id)
        readers: dict[str, list[str]] = {}
        for name, text in by_name(play, schedule.copies(inject)).items():
            readers.setdefault(text, []).append(name)
        for text, sides in (readers or {inject.text: []}).items():
            content = in_its_medium(play, inject, text, pictures_of(schedule, inject), ", ".join(sides))
            content.footer = line(f"A preview, for {', '.join(sides)}." if sides else "A preview.")
            play.reply(content, "preview")
        play.reply(standing_card(schedule, inject), "injects")


def standing_card(schedule: Schedule, inject: InjectSheet) -> Card:
    """What will become of an inject, and what control can do with it."""
    doubt = schedule.doubt(inject)
    return card(
        ["Inject ", said(inject.id)],
        said(_standing(schedule, inject)),
        fields=[
            ("To", said(recipients_of(schedule, inject))),
            ("When", said(f"{timing_of(inject)}\n{doubt}".strip())),
            ("Type", said(inject.kind)),
            ("Due", spoken(inject.due_seconds) if inject.due else None),
            ("Objective", said(", ".join(inject.objective))),
            ("Expected, for control only", said(inject.expected)),
            ("Notes, for control only", said(inject.notes)),
        ],
        buttons=handles(schedule, inject),
        tone="control",
    )


def _standing(schedule: Schedule, inject: InjectSheet) -> str:
    if key_of(inject) in schedule.sent:
        return "It has been sent."
    if key_of(inject) in schedule.skipped:
        return "It is skipped."
    if reason := schedule.why_held(inject):
        return f"It is held. {reason}"
    seconds = schedule.seconds_to(inject) or 0
    return f"It is due in {spoken(seconds)} on the game clock." if seconds > 0 else "It will go by itself."


def handles(schedule: Schedule, inject: InjectSheet) -> list[Button]:
    key = key_of(inject)
    if key in schedule.sent:
        return []
    stopped = key in schedule.skipped or key in schedule.marks.held or inject.hold
    return [
        button_for(inject, "Send now", "inject-send").model_copy(update={"style": "primary"}),
        button_for(inject, "Edit", "inject-edit").model_copy(update={"form": True}),
        button_for(inject, "Release", "inject-release") if stopped else button_for(inject, "Hold", "inject-hold"),
        *([] if key in schedule.skipped else [button_for(inject, "Skip", "inject-skip")]),
    ]
