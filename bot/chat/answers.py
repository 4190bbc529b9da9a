"""Taking a person's command or form to the host, so that whatever goes wrong they keep what they wrote."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.chat.mentions import spelled_out
from bot.chat.paging import Sizes, page_of, read_page
from bot.chat.splitting import Press, shorten
from bot.files.uploads import Upload
from bot.host.commands import reopening
from bot.host.commands.dispatcher import reply
from bot.host.commands.reception import Reception
from bot.host.host import Host
from bot.host.messages import STASHED, Answer, OpenForm, Origin
from bot.host.platform import Parcel
from engine.core.cards import Button, card, said
from engine.core.fields import Values, missing
from engine.core.refusal import Refusal, listed, quoted

log = logging.getLogger(__name__)

Fetch: TypeAlias = Callable[[], Awaitable[Sequence[Upload]]]
"""Downloads what was attached, or raises a `Refusal`."""

FAULT = "Something went wrong on my side, and it is in the operator's log. Check status, then try again."
TOO_SLOW = "I was too slow to open that page. Nothing is lost: press the button again."
_OPEN_PAGE, _SEND, _AFRESH = "page", "send", "afresh"
"""Each starts a button's payload, followed by the form's token and a field's index."""


@dataclass
class Unfinished:
    """A form with more pages to show."""

    opened: OpenForm
    next_field: int


@dataclass
class Turned:
    """A page of a form, asked for by a button."""

    opened: OpenForm
    start: int


Result: TypeAlias = Answer | Unfinished | Turned


async def guarded(work: Awaitable[Result]) -> Result:
    try:
        return await work
    except Exception:
        log.exception("An interaction failed")
        return refused(FAULT)


def note(words: str) -> Parcel:
    return Parcel("", "", reply(card(None, words)))


def refused(words: str, wrote: str = "", buttons: Sequence[Button] = ()) -> Answer:
    content = card(None, words, fields=[("You wrote", said(wrote))], buttons=buttons, tone="warning")
    return Answer([Parcel("", "", reply(content, "refusal"))])


def not_fetched(name: str) -> Refusal:
    return Refusal(f"I could not download {quoted(name)}, so nothing was done. Attach it again.")


async def typed(host: Host, origin: Origin, text: str, fetch: Fetch | None = None) -> Answer:
    try:
        attached = await fetch() if fetch else ()
    except Refusal as refusal:
        return refused(str(refusal), text)
    # A command copied from help or from a link code's card can bring its code formatting along.
    bare = text.strip()
    text = bare.strip("`") if bare[:1] == bare[-1:] == "`" else text
    return await host.reception.typed(origin, await spelled_out(host, origin, text), attached)


async def pressed(reception: Reception, origin: Origin, payload: str) -> Result:
    match payload.split("|"):
        case [kind, token, start] if kind == _OPEN_PAGE and start.isdecimal():
            try:
                return Turned(await reception.saved(origin, token, {}), int(start))
            except Refusal as refusal:
                return refused(str(refusal))
        case [kind, token, _] if kind == _SEND:
            return await send_form(reception, origin, token)
        case [kind, token, _] if kind == _AFRESH:
            return await reception.submitted(origin, token, {reopening.AFRESH: ["yes"]})
    answer = await reception.pressed(origin, payload)
    if answer.form and not answer.form.form.fields:  # not worth opening
        return await send_form(reception, origin, answer.form.token)
    return answer


def is_final(payload: str) -> bool:
    """Whether a press leaves its private message with nothing more to do, so that the answer may replace it."""
    parts = payload.split("|")
    return parts[0] == _SEND or (parts[-1].startswith(STASHED) and parts[2:3] == ["y"])


def is_in_place(answer: Answer) -> bool:
    """Whether its first card takes the place of the private one that was pressed."""
    return bool(answer.replies and answer.replies[0].notice.key)


def pager(unfinished: Unfinished, sizes: Sizes) -> tuple[str, list[Press]]:
    """What stands between two pages, where one cannot lead straight to the next."""
    form, token = unfinished.opened.form, unfinished.opened.token
    page = page_of(form, unfinished.next_field, sizes)
    ahead = shorten(listed(dict.fromkeys(one.spec.label for one in page.inputs)), 500)
    buttons = [Press("Next page", f"{_OPEN_PAGE}|{token}|{unfinished.next_field}", "primary")]
    later = {spec.name for spec in form.fields[unfinished.next_field :]}
    unseen = [name for name in (*form.restored, *form.suggested) if name in later and any(form.values.get(name, ()))]
    if not missing(form.fields, form.values) and not unseen:
        buttons.append(Press("Send it as it is", f"{_SEND}|{token}|0", "good"))
    buttons.append(Press("Back to page 1", f"{_OPEN_PAGE}|{token}|0"))
    if form.restored:
        buttons.append(Press("Start afresh", f"{_AFRESH}|{token}|0"))
    return f"Not sent yet. That was page {page.number - 1} of {page.count}, and it is kept. Next: {ahead}.", buttons


def said_of(answer: Answer) -> str:
    """For an answer with no reply, where the platform wants one."""
    return "That is done already." if answer.duplicate else "Done."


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
        form = (await reception.saved(origin, token, values)).form
        back = Button(label="Back to the form", command=STASHED + token, form=True, style="primary")
        return refused(str(refusal), "\n".join(text for _, text in reopening.typed_in(form, form.values)), [back])
    return await send_form(reception, origin, token, values, attached)


async def send_form(
    reception: Reception, origin: Origin, token: str, values: Values | None = None, attached: Sequence[Upload] = ()
) -> Answer:
    """A double press is two events to the platform, so the form itself is what counts as carried out."""
    return await reception.submitted(replace(origin, event_id=f"form:{token}"), token, values or {}, attached)
