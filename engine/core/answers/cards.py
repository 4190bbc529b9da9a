"""An inject's card as its recipient has it, and the card on which control reads the answer."""

import re

from engine.core import notices
from engine.core.answers.exchanges import BY_BUTTON, MARKS, Exchange, Response
from engine.core.answers.state import Owed
from engine.core.cards import Button, Card, CardField, Countdown, Line, Text, bold, card, clipped, line, said
from engine.core.durations import spoken, whole_seconds
from engine.core.evaluation.subjects import note_button
from engine.core.play import AnyPlay
from engine.core.roles import Recipient, recipient_name

GIST = 300
_TONES = {"met": "good", "partly-met": "warning", "not-met": "bad"}


def heading(title: str, sender: str, number: str = "") -> Line:
    words = said(title) or (line("From ", said(sender)) if sender else None)
    if not number:
        return line(words or "Inject from control")
    return line(f"Inject {number}", [" · ", words] if words else " from control")


def unnumbered(title: str) -> str:
    """A `heading` without the recipient's own count, which control would take for the number in its list."""
    return re.sub(r"^Inject P?\d+\b", "Inject", title)


def respond_button(token: str, label: str = "Respond", *, wanted: bool = False) -> Button:
    return Button(label=label, command=f"respond {BY_BUTTON}{token}", style="primary" if wanted else "plain", form=True)


def acknowledge_button(reference: str) -> Button:
    return Button(label="Acknowledge", command=f"acknowledge {reference}")


def mark_buttons(token: str) -> list[Button]:
    command = f"inject-mark {BY_BUTTON}{token}"
    return [Button(label=words.capitalize(), command=f"{command} {mark}") for mark, words in MARKS.items()]


def key_for(token: str) -> str:
    return f"had.{token}"


def countdown(play: AnyPlay, owed: Owed) -> Countdown:
    clock = play.clock
    left = whole_seconds(owed.due - clock.game_time(play.now))
    return Countdown(seconds_left=left, ends_at=None if clock.paused else owed.due + clock.paused_for)


def for_recipient(play: AnyPlay, exchange: Exchange) -> Card:
    """One card, which gains who has read it and what was answered. Nothing of control's is on it."""
    owed = play.game.injects.answers.owed_for(exchange.token)
    running = owed if owed and not owed.overdue else None
    people = [exchange.person] if exchange.private else play.table.team(exchange.side)
    fields = [
        ("For", _whom(exchange)),
        ("Read by", None if exchange.responses else said(", ".join(exchange.read_by))),
        *(("Late answer" if one.late else "Answer", _words(one)) for one in exchange.responses),
    ]
    everyone_has_read = all(play.table.name_of(person) in exchange.read_by for person in people)
    wanted = bool(owed) or (exchange.overdue and not (exchange.responses or exchange.mark))
    buttons = [
        respond_button(exchange.token, "Add to the answer" if exchange.responses else "Respond", wanted=wanted),
        *([] if exchange.responses or (people and everyone_has_read) else [acknowledge_button(exchange.reference)]),
    ]
    if exchange.private:
        buttons.append(Button(label="Share with my team", command=f"share {BY_BUTTON}{exchange.token}"))
    asked = [play.table.who(*people, ping=True), f": answer within {spoken(exchange.due)}."]
    content = exchange.card.model_copy(
        update={
            "title": heading(exchange.title, exchange.sender, exchange.number),
            "fields": [CardField(name=name, value=spans) for name, text in fields if (spans := line(text))],
            "footer": line(asked if running else None),
            "countdown": countdown(play, running) if running else None,
            "buttons": buttons,
            "tone": "good" if exchange.responses else exchange.card.tone,
        }
    )
    if running:
        running.card = content
    return content


def _whom(exchange: Exchange) -> Text:
    role, sharer = exchange.role, exchange.shared_by
    if exchange.private:
        return said(f"You alone{f', as the {role}' if role else ''}. Your team does not have it.")
    return said(f"{f'The {role}' if role else sharer}. Shared by {sharer}.") if sharer else None


def _words(response: Response) -> Line:
    return line(said(response.name), ": ", said(response.text))


def whose(play: AnyPlay, exchange: Exchange) -> Line:
    return said(recipient_name(play, Recipient(exchange.side, exchange.role, exchange.person)))


def about(play: AnyPlay, exchange: Exchange) -> Card:
    """For control: who had what, and what was expected of them."""
    words = ": ".join(filter(None, [exchange.sender, exchange.title or exchange.text]))
    return card(
        [whose(play, exchange), " · ", ["inject ", said(exchange.id)] if exchange.id else "an inject"],
        said(clipped(" ".join(words.split()), GIST)),
        fields=[("Objective", said(", ".join(exchange.objectives))), ("Expected", said(exchange.expected))],
        tone="control",
    )


def _timing(exchange: Exchange, response: Response) -> str:
    allowed = f" ({spoken(exchange.due)} allowed)" if exchange.due else ""
    return f"{'Late answer' if response.late else 'Answer'} after {spoken(response.after)}{allowed}"


def for_control(play: AnyPlay, exchange: Exchange) -> Card:
    """The answer beside the expected action, with the marks to choose from."""
    content = about(play, exchange)
    answers = [(_timing(exchange, one), _words(one)) for one in exchange.responses]
    silence = f"None within {spoken(exchange.due)}." if exchange.overdue else "None in writing."
    comment = [". ", said(exchange.comment)] if exchange.comment else None
    mark = line(bold(MARKS[exchange.mark].capitalize()), comment) if exchange.mark else []
    fields = [*(answers or [("Answer", line(silence))]), ("Mark", mark)]
    content.fields += [CardField(name=name, value=spans) for name, spans in fields if spans]
    change = Button(label="Comment, or change the mark", command=f"inject-mark {BY_BUTTON}{exchange.token}", form=True)
    content.buttons = [*([change] if exchange.mark else mark_buttons(exchange.token)), note_button(exchange.subject)]
    content.tone = _TONES.get(exchange.mark, "control")
    return content


def control_key(token: str) -> str:
    return f"answer.{token}"


def show_control(play: AnyPlay, exchange: Exchange, kind: str) -> None:
    data = {"to": exchange.side, "number": exchange.id, "standing": exchange.standing}
    play.post(notices.CONTROL, for_control(play, exchange), kind, data, key=control_key(exchange.token))
