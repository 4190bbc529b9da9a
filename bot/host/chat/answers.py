"""Taking a person's command or form to the host, so that whatever goes wrong they keep what they wrote."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.host.chat.paging import read_page
from bot.host.desk import reply
from bot.host.messages import STASHED, Answer, OpenForm, Origin, Upload
from bot.host.platform import Parcel
from bot.host.reception import Reception
from engine.core.cards import Button, card, said
from engine.core.fields import Values
from engine.core.refusal import Refusal, quoted

Fetch: TypeAlias = Callable[[], Awaitable[Sequence[Upload]]]
"""Downloads what was attached, or raises a `Refusal`."""

FAULT = "Something went wrong on my side, and it is in the operator's log. Check status, then try again."


@dataclass
class Unfinished:
    """A form with more pages to show."""

    opened: OpenForm
    next_field: int


def note(words: str) -> Parcel:
    return Parcel("", "", reply(card(None, words)))


def refused(words: str, wrote: str = "", buttons: Sequence[Button] = ()) -> Answer:
    content = card(None, words, fields=[("You wrote", said(wrote))], buttons=buttons, tone="warning")
    return Answer([Parcel("", "", reply(content, "refusal"))])


def not_fetched(name: str) -> Refusal:
    return Refusal(f"I could not download {quoted(name)}, so nothing was done. Attach it again.")


async def typed(reception: Reception, origin: Origin, text: str, fetch: Fetch | None = None) -> Answer:
    try:
        attached = await fetch() if fetch else ()
    except Refusal as refusal:
        return refused(str(refusal), text)
    # A command copied from help or from a link code's card can bring its code formatting along.
    bare = text.strip()
    return await reception.typed(origin, bare.strip("`") if bare[:1] == bare[-1:] == "`" else text, attached)


async def pressed(reception: Reception, origin: Origin, payload: str) -> Answer:
    """A form with nothing to fill in is not worth opening."""
    answer = await reception.pressed(origin, payload)
    if answer.form and not answer.form.form.fields:
        return await send_form(reception, origin, answer.form.token)
    return answer


async def hand_in(
    reception: Reception, origin: Origin, token: str, end: int, given: Mapping[str, Sequence[str]], fetch: Fetch
) -> Answer | Unfinished:
    """Take the page that stops before field `end`. The last page sends the form."""
    try:
        form = (await reception.saved(origin, token, {})).form
    except Refusal as refusal:
        return refused(str(refusal), "\n".join(text for texts in given.values() for text in texts if text))
    values = read_page(form, given)
    try:
        attached = await fetch()
        if end < len(form.fields):
            return Unfinished(await reception.saved(origin, token, values, attached), end)
    except Refusal as refusal:
        await reception.saved(origin, token, values)
        back = Button(label="Back to the form", command=STASHED + token, form=True, style="primary")
        return refused(str(refusal), buttons=[back])
    return await send_form(reception, origin, token, values, attached)


async def send_form(
    reception: Reception, origin: Origin, token: str, values: Values | None = None, attached: Sequence[Upload] = ()
) -> Answer:
    """A double press is two events to the platform, so the form itself is what counts as carried out."""
    return await reception.submitted(replace(origin, event_id=f"form:{token}"), token, values or {}, attached)
