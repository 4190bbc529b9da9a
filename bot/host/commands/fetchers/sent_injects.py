"""Fetching the events of just those injects that a verb is about."""

from collections.abc import Iterable
from contextlib import suppress

from bot.host.commands.fetchers.record import named_person
from bot.host.commands.fetchers.request import Fetcher, FetchRequest
from bot.host.sent_injects import events_about, tally_of
from engine.core import limits, needs
from engine.core.answers import marking, responding
from engine.core.answers.exchanges import BY_BUTTON
from engine.core.injects import listing, receipts
from engine.core.injects.recipients import address
from engine.core.injects.schedule import Schedule
from engine.core.injects.sending import reference_of
from engine.core.refusal import Refusal


async def _bring(errand: FetchRequest, references: Iterable[str]) -> None:
    errand.add_events(await events_about(errand.ledger, errand.play, await errand.outline(), references))


async def own_injects(errand: FetchRequest) -> None:
    outline, viewer = await errand.outline(), errand.play.actor
    word = responding.bare(errand.typed("inject").lower())
    name = word.removeprefix(BY_BUTTON)
    if word.startswith(BY_BUTTON):
        await _bring(errand, [outline.copies[name].reference if name in outline.copies else name])
    elif word:
        await _bring(
            errand, [one.reference for one in outline.copies.values() if word in one.numbers and one.is_for(viewer)]
        )
    if not (word and responding.named(errand.play, responding.had_by_actor(errand.play), word)):
        await _bring(errand, [copy.reference for copy in outline.had_by(viewer)[-limits.LONGEST_MENU :]])


async def unread_injects(errand: FetchRequest) -> None:
    if reference := errand.typed("inject").lower():
        await _bring(errand, [reference])
        return
    ours, reader = (await errand.outline()).sent_to(errand.play.actor), (errand.play.me, errand.play.actor.side)
    await _bring(errand, [one.reference for one in [one for one in ours if reader not in one.readers] or ours[-1:]])


async def unshared_injects(errand: FetchRequest) -> None:
    """For `share`, the speaker's latest."""
    copies = [one for one in (await errand.outline()).copies.values() if one.holder == errand.play.me]
    copies.sort(key=lambda copy: copy.came)
    await _bring(errand, [copy.reference for copy in copies[-limits.LONGEST_MENU :]])


async def injects_to_hand_over(errand: FetchRequest) -> None:
    copies = [copy for copy in (await errand.outline()).copies.values() if copy.holder]
    if "old" in errand.values:
        old = named_person(errand, "old")
        copies = [copy for copy in copies if old and copy.holder == old.id]
    elif taker := named_person(errand, "person") or errand.play.table.people.get(errand.play.me):
        copies = [copy for copy in copies if copy.side == taker.side and copy.holder != taker.id]
    await _bring(errand, [copy.reference for copy in copies])


async def injects_to_mark(errand: FetchRequest) -> None:
    play, outline, word = errand.play, await errand.outline(), errand.typed("id").lower().removeprefix("#")
    if word.startswith(BY_BUTTON) and word[1:] in outline.copies:
        await _bring(errand, [outline.copies[word[1:]].reference])
    elif word:
        listed = Schedule(play).listed.by_id.get(word)
        once_called_so = [sent.reference for sent in outline.sent if sent.number.lower() == word]
        await _bring(errand, [*once_called_so, *([reference_of(play, listed)] if listed else [])])
    else:
        sides = address([errand.typed("side")], play.game.sides, play.game.injects.aliases).sides or play.game.sides
        copies = list(outline.copies.values())
        unmarked = [copy for copy in copies if copy.answered and not copy.marked and copy.side in sides]
        latest = sorted(unmarked, key=lambda copy: copy.answered)[-marking.CARDS_AT_ONCE :]
        menu = sorted(copies, key=lambda copy: copy.wants_a_mark)[-2 * limits.LONGEST_MENU :]
        await _bring(errand, [copy.reference for copy in (*latest, *([] if errand.typed("mark") and latest else menu))])


async def earlier_copies(errand: FetchRequest) -> None:
    schedule = Schedule(errand.play)
    with suppress(Refusal):  # the verb will say what is wrong
        if (inject := schedule.named(errand.typed("id"))).known_as in schedule.sent:
            await _bring(errand, [reference_of(errand.play, inject)])


async def injects_shown(errand: FetchRequest) -> None:
    """Up to the page that is asked for, and one more to show that there is another."""
    outline, part = await errand.outline(), errand.typed("part").lower().rstrip(",;")
    errand.play.records[receipts.TALLY] = tally_of(outline)
    if part == "answers":
        asked = outline.of_interest()
        waiting = [copy for copy in asked if copy.wants_a_mark][-marking.CARDS_AT_ONCE :]
        await _bring(errand, [copy.reference for copy in (*asked[: errand.page * listing.PAGE + 1], *waiting)])
    elif part in ("", "sent"):
        most = errand.page * listing.PAGE if part else listing.GLANCE
        await _bring(errand, [sent.reference for sent in outline.sent[-most:]])


FETCHERS: dict[str, Fetcher] = {
    needs.OWN_INJECTS: own_injects,
    needs.UNREAD_INJECTS: unread_injects,
    needs.UNSHARED_INJECTS: unshared_injects,
    needs.INJECTS_TO_HAND_OVER: injects_to_hand_over,
    needs.INJECTS_TO_MARK: injects_to_mark,
    needs.EARLIER_COPIES: earlier_copies,
    needs.INJECTS_SHOWN: injects_shown,
}
