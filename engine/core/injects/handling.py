"""Control's hand on one inject: edit, hold, release, skip, send now."""

from typing import Annotated, Any

from engine.core import notices
from engine.core.answers.exchanges import exchanges
from engine.core.cards import Button, Remediable, Text, card, said
from engine.core.durations import parse_duration
from engine.core.fields import Arg, Choice, Values, pick
from engine.core.injects.conditions import read_condition
from engine.core.injects.listed import Batch
from engine.core.injects.listing import InjectId, menu_of, standing_card
from engine.core.injects.moments import read_moment
from engine.core.injects.recipients import recipients
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sending import RECEIPT, by_name, pictures_of, receipt, send_listed
from engine.core.injects.sheet import InjectSheet
from engine.core.injects.timing import OVERDUE, hold_overdue
from engine.core.injects.wording import TEAMS, button_for, gist, summary, to_the_team
from engine.core.media.kinds import MEDIA, medium_called
from engine.core.needs import EARLIER_COPIES
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.roles import Recipient, as_written, recipient_name, typed_recipients, vacancy
from engine.core.verbs import ALWAYS, STAFF, UNTIL_THE_END, Hints, Verb


class OnUnsent(Verb):
    who = STAFF
    stages = UNTIL_THE_END
    id: InjectId

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return bool(play.injects)

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        schedule = Schedule(play)
        return Hints(
            choices=menu_of(schedule, Batch(schedule.listed, schedule.listed.everything & ~schedule.sent.bits))
        )

    def find(self, play: AnyPlay) -> tuple[Schedule, InjectSheet]:
        schedule = Schedule(play)
        inject = schedule.named(self.id)
        if key_of(inject) in schedule.sent:
            raise Remediable(
                f"Inject {inject.id} has been sent already. To say more, post a new one.",
                [Button(label="New inject", command="inject")],
            )
        return schedule, inject

    def report(self, play: AnyPlay, deed: str, *more: Text) -> None:
        """Control is several people, so its room hears of each change."""
        schedule = Schedule(play)
        inject = schedule.named(self.id)
        news = [play.table.who(play.me), f" {deed} inject ", said(inject.id), "."]
        content = card(None, news, *more, buttons=[button_for(inject, "Open it", "inject-show")], tone="control")
        play.tell(notices.CONTROL, content, "inject-changed", {"number": inject.id, "change": deed})
        if deed == "edited":
            return
        if key_of(inject) in schedule.coming and schedule.is_due(inject):
            play.reply(["Inject ", said(inject.id), " goes now."], "inject-standing", in_place=True)
        else:
            play.reply(standing_card(schedule, inject), "inject-standing", in_place=True)


def _must_be_sendable(schedule: Schedule, inject: InjectSheet) -> None:
    if fault := schedule.fault(inject):
        raise Remediable(
            f"Inject {inject.id} cannot go yet. {fault}",
            [button_for(inject, "Edit the inject", "inject-edit").model_copy(update={"form": True})],
        )


def _written(play: AnyPlay, typed: str) -> list[str]:
    return [as_written(play, to) for to in typed_recipients(play, typed)]


class SendInject(OnUnsent):
    """Send an inject from the list now, even in a pause. The others keep their times.

    With `to=`, one that has gone can go again, to those who have not had it.
    """

    verb = "inject-send"
    heading = "Send an inject now"
    menu_group = "story"
    stages = ALWAYS
    needs = (EARLIER_COPIES,)
    to: Annotated[str, Arg("To", "Who gets it now.", kind="word", length=200, in_form=False, recipients=True)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        schedule, word = Schedule(play), "".join(given.get("id", ())).strip()
        if not word or key_of(inject := schedule.named(word)) not in schedule.sent:
            return super().hints(play, given)
        had = _who_has_had(play, inject)
        others = [
            Choice(value=side, label=play.game.called(side)) for side in play.game.sides if Recipient(side) not in had
        ]
        return Hints(choices={"to": others}, also=["to"], title=f"Send {inject.id} to another team: {gist(inject)}")

    def apply(self, play: AnyPlay) -> None:
        schedule = Schedule(play)
        inject = schedule.named(self.id)
        if key_of(inject) in schedule.sent:
            inject = self._for_others(schedule, inject)
        elif self.to:
            to = schedule.addressed(inject).sides if self.to == TEAMS else _written(play, self.to)
            own = schedule.texts(inject) if self.to == TEAMS and inject.versions else inject.versions
            inject = inject.model_copy(update={"to": to, "versions": own})
            schedule.marks.edits.setdefault(key_of(inject), {}).update(to=to, versions=dict(own))
        _must_be_sendable(schedule, inject)
        if reason := vacancy(play, schedule.recipients(inject)):
            remedy = "It can go when someone takes the role. For the whole team, add: to=SIDE"
            raise Remediable(
                f"Inject {inject.id} cannot go yet. {reason} {remedy}", [] if self.to else [to_the_team(inject)]
            )
        schedule.marks.skipped.discard(key_of(inject))
        schedule.marks.sent.add(key_of(inject))
        send_listed(schedule, inject, play.table.who(play.me))
        sent = receipt(inject, by_name(play, schedule.copies(inject)), pictures_of(schedule, inject))
        play.reply(sent, RECEIPT, in_place=True)

    def _for_others(self, schedule: Schedule, inject: InjectSheet) -> InjectSheet:
        """The list keeps its first recipients, since later injects may depend on their answers."""
        play, gone = schedule.play, f"Inject {inject.id} has been sent already"
        if self.to in ("", TEAMS):
            raise Refusal(f"{gone}. For another team to have it too, add: to=SIDE")
        again = inject.model_copy(update={"to": _written(play, self.to)})
        had = _who_has_had(play, inject)
        if twice := [to for to in schedule.recipients(again) if to in had or Recipient(to.side) in had]:
            raise Refusal(f"{gone} to {listed(recipient_name(play, to) for to in twice)}. Name only the others.")
        return again


def _who_has_had(play: AnyPlay, inject: InjectSheet) -> list[Recipient]:
    copies = [one for one in exchanges(play.records.events) if one.key == key_of(inject)]
    had = [Recipient(one.side, one.role, one.person) for one in copies]
    schedule = Schedule(play)
    return [*had, *schedule.recipients(schedule.injects[key_of(inject)])]


class HoldInject(OnUnsent):
    """Keep an inject back until you release or send it."""

    verb = "inject-hold"
    heading = "Hold an inject"
    menu_group = "story"

    def apply(self, play: AnyPlay) -> None:
        schedule, inject = self.find(play)
        if key_of(inject) in schedule.marks.held:
            raise Refusal(f"Inject {inject.id} is held already.")
        schedule.marks.skipped.discard(key_of(inject))
        schedule.marks.held[key_of(inject)] = f"{play.table.name_of(play.me)} held it."
        self.report(play, "held")


class ReleaseInject(OnUnsent):
    """Put a held or skipped inject back on the schedule. If its time has passed, it goes at once."""

    verb = "inject-release"
    heading = "Release an inject"
    menu_group = "story"

    def caution(self, play: AnyPlay) -> str | None:
        schedule, inject = self.find(play)
        timed = inject.when or inject.condition
        return "Its time has passed, so it will go at once." if timed and schedule.is_due(inject) else None

    def apply(self, play: AnyPlay) -> None:
        schedule, inject = self.find(play)
        key, marks = key_of(inject), schedule.marks
        if key not in schedule.skipped:
            _must_be_sendable(schedule, inject)
            if not (inject.when or inject.condition):
                raise Remediable(
                    f"Inject {inject.id} has no time. Give it one, or send it now.",
                    [
                        button_for(inject, "Edit the inject", "inject-edit").model_copy(update={"form": True}),
                        button_for(inject, "Send it now", "inject-send"),
                    ],
                )
            if not schedule.why_held(inject):
                raise Refusal(f"Inject {inject.id} is not held.")
            if inject.hold:
                marks.edits.setdefault(key, {})["hold"] = ""
        marks.skipped.discard(key)
        marks.held.pop(key)
        self.report(play, "released")


class SkipInject(OnUnsent):
    """Drop an inject from the schedule. `inject-release` brings it back."""

    verb = "inject-skip"
    heading = "Skip an inject"
    menu_group = "story"

    def apply(self, play: AnyPlay) -> None:
        schedule, inject = self.find(play)
        if key_of(inject) in schedule.skipped:
            raise Refusal(f"Inject {inject.id} is skipped already.")
        schedule.marks.held.pop(key_of(inject))
        schedule.marks.skipped.add(key_of(inject))
        self.report(play, "skipped")


class EditInject(OnUnsent):
    """Change an inject that has not gone yet. An attachment becomes its picture.

    An empty value clears a field. With `side=`, the text is that side's own version.
    """

    verb = "inject-edit"
    heading = "Edit an inject"
    menu_group = "story"
    submit_label = "Save"
    takes_files = "A picture"
    text: Annotated[str | None, Arg("Text", kind="long")] = None
    title: Annotated[str | None, Arg("Title")] = None
    to: Annotated[str | None, Arg("To", "Sides, all, a role or a person.", length=200)] = None
    when: Annotated[str | None, Arg("When", "Such as start + 20 min, or turn 2 + 5 min.", length=200)] = None
    if_: Annotated[str | None, Arg("Only if", "Such as inject 3 is not met, or blue will <= 8.", length=200)] = None
    from_: Annotated[str | None, Arg("From", length=200)] = None
    type: Annotated[str | None, Arg("Type", "Such as challenge.", length=200, in_form=False)] = None
    picture: Annotated[str | None, Arg("Picture", "A file in the scenario's zip.", length=200, in_form=False)] = None
    expected: Annotated[str | None, Arg("Expected action", "For control only.", kind="long", also_prose=True)] = None
    due: Annotated[str | None, Arg("Answer within", "Such as 15m.", length=200, also_prose=True)] = None
    medium: Annotated[
        str | None, Arg("Medium", "Such as news, social, email or order.", length=200, also_prose=True)
    ] = None
    objective: Annotated[str | None, Arg("Objectives", "Their ids, with commas.", in_form=False, also_prose=True)] = (
        None
    )
    notes: Annotated[str | None, Arg("Notes", "For control only.", kind="long", also_prose=True)] = None
    side: Annotated[str, Arg("Text for one side only", "Name it. The others keep the text as it was.", length=200)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        if not any(given.get("id", ())):
            return Hints(choices=super().hints(play, given).choices, only=["id"])
        schedule = Schedule(play)
        inject = schedule.named(given["id"][0].strip())
        saved = _as_typed(inject)
        if whose := "".join(given.get("side", ())).strip():
            sides = recipients(whose, play.game.sides, schedule.marks.aliases)
            saved["text"] = next((text for side, text in inject.versions.items() if side.lower() in sides), inject.text)
        return Hints(saved={name: [text] for name, text in saved.items()}, title=f"Edit inject {inject.id}")

    def wants_form(self, play: AnyPlay) -> bool:
        return self.model_fields_set <= {"id", "side"} and not play.attachments

    def apply(self, play: AnyPlay) -> None:
        schedule, inject = self.find(play)
        key, marks = key_of(inject), schedule.marks
        changes = self._changes(schedule, inject)
        if len(play.attachments) > 1:
            raise Refusal("An inject has one picture. Attach just that one.")
        for picture in play.attachments:
            # Filed under the inject's id, so that another inject's picture of the same name stays as it is.
            changes["picture"] = f"{key}/{picture.name}"
            marks.pictures[changes["picture"]] = picture.hash
        if not changes:
            raise Refusal(f"That changes nothing in inject {inject.id}.")
        edited = inject.model_copy(update=changes)
        if not (edited.text or edited.title or edited.versions):
            raise Remediable(
                "An inject needs a text. To drop it, skip it.",
                [button_for(inject, "Skip it", "inject-skip")],
            )
        if "when" in changes or "condition" in changes:
            # A new time answers a hold for the want of one, but not a hold that somebody chose.
            changes |= {} if inject.when or inject.condition or inject.is_contingency else {"hold": ""}
            if marks.held.get(key) == OVERDUE:
                marks.held.pop(key)
        marks.edits.setdefault(key, {}).update(changes)
        hold_overdue(play)
        after = Schedule(play)
        doubt = after.doubt(after.injects[key])
        self.report(play, "edited", summary(after, after.injects[key]), said(doubt) if doubt else None)
        if changes.keys() & {"to", "when", "versions"}:
            play.reply(["Saved. ", summary(after, after.injects[key])], RECEIPT)

    def _changes(self, schedule: Schedule, inject: InjectSheet) -> dict[str, Any]:
        """The fields that differ, by their names in the sheet."""
        before, sides, aliases = _as_typed(inject), schedule.play.game.sides, schedule.marks.aliases
        given = {name.removesuffix("_"): text for name, text in self.model_dump(exclude_none=True).items()}
        names = {"if": "condition", "from": "sender", "type": "kind"}
        changes = {
            names.get(name, name): given[name] for name in before if given.get(name, before[name]) != before[name]
        }
        try:
            if changes.get("when"):
                read_moment(changes["when"])
            if changes.get("condition"):
                read_condition(changes["condition"])
        except ValueError as error:
            raise Refusal(str(error)) from None
        if "to" in changes:
            changes["to"] = _written(schedule.play, changes["to"])
        if changes.get("due") and not parse_duration(changes["due"]):
            changes["due"] = ""
        if changes.get("medium"):
            changes["medium"] = medium_called(changes["medium"]) or pick("medium", changes["medium"], list(MEDIA))
        if "objective" in changes:
            changes["objective"] = [name.strip() for name in changes["objective"].split(",") if name.strip()]
        if self.side and self.text is not None:
            changes.pop("text", None)
            own = dict.fromkeys(recipients(self.side, sides, aliases), self.text)
            kept = {name: text for name, text in inject.versions.items() if name.lower() not in own}
            changes["versions"] = kept | {side: text for side, text in own.items() if text}
        return changes


def _as_typed(inject: InjectSheet) -> dict[str, str]:
    return {
        "text": inject.text,
        "title": inject.title,
        "to": ", ".join(inject.to),
        "when": inject.when,
        "if": inject.condition,
        "from": inject.sender,
        "type": inject.kind,
        "picture": inject.picture,
        "expected": inject.expected,
        "notes": inject.notes,
        "due": inject.due,
        "medium": inject.medium,
        "objective": ", ".join(inject.objective),
    }
