"""The figures of `python -m benchmarks chat`, by their names. `new_chat` opens a fresh local platform."""

import re
from collections import Counter

from tests.calm import turns
from tests.calm.tally import words_in
from tests.conformance.driver import LEAD

PLAYERS = [*turns.PRESENTERS, *turns.OTHERS]
TARGETS = {
    "Messages left in the engagement room": 25,
    "Messages left in the engagement room, on full clocks": 25,
    "Messages left in control": 20,
    "Messages below control's panel": 0,
    "Mentions of a player who is not presenting": 6,
    "The lead's More…: messages": 1,
    "The lead's More…: buttons": 10,
    "Pages of a proposal": 1,
    "Live in DMs: messages left for a player": 25,
    "By message: messages left for a player": 25,
    "By message in DMs: messages left for a player": 25,
    "By message in DMs: messages sent to a player": 25,
    "By message in DMs: buttons that share a label": 0,
}
"""The most that each may be, for a turn of IWX."""


async def of_a_live_turn(chat, **how):
    tally = await turns.live_turn(chat, **how)
    control = tally.left_in("control") or [{}]
    panel = max((place for place, one in enumerate(control) if "More…" in one.get("buttons", ())), default=-1)
    counts = {
        "Messages left in the engagement room": len(tally.left_in("engagement")),
        "Messages left in control": len(control),
        "Messages below control's panel": len(control) - 1 - panel,
        "Mentions of a player who is not presenting": max(map(tally.mentions_of, turns.OTHERS)),
        "Words left in the engagement room": words_in(tally.left_in("engagement")),
        "Words left in control": words_in(control),
    }
    before = {message["id"] for message in chat.server.messages()}
    await chat.press(LEAD, "More…")
    menu = [message for message in chat.server.messages() if message["id"] not in before]
    await chat.type(turns.PRESENTERS[0], "propose")
    pages = re.search(r"\(1/(\d+)\)", chat.server.form(turns.PRESENTERS[0])["title"])
    return counts | {
        "The lead's More…: messages": len(menu),
        "The lead's More…: buttons": sum(len(message["buttons"]) for message in menu),
        "Pages of a proposal": int(pages[1]) if pages else 1,
    }


async def on_full_clocks(chat):
    tally = await turns.live_turn(chat, full_clocks=True)
    return {"Messages left in the engagement room, on full clocks": len(tally.left_in("engagement"))}


def _of_a_player(way, tally, players=PLAYERS):
    return {
        f"{way}: messages left for a player": max(len(tally.left_for(player)) for player in players),
        f"{way}: messages sent to a player": max(len(tally.sent_to(player)) for player in players),
        f"{way}: words left for a player": max(words_in(tally.left_for(player)) for player in players),
    }


async def live_in_dms(chat):
    return _of_a_player("Live in DMs", await turns.live_turn(chat, "rooms=dms"))


async def by_message(chat):
    tally, _ = await turns.turn_by_message(chat)
    return _of_a_player("By message", tally)


async def by_message_in_dms(chat, **how):
    tally, labels = await turns.turn_by_message(chat, "rooms=dms", **how)
    alike = sum(count for count in Counter(labels).values() if count > 1)
    return _of_a_player("By message in DMs", tally) | {"By message in DMs: buttons that share a label": alike}


async def of_a_round(chat, game):
    tally, players = await turns.second_round(chat, game), ("bob", "rita")
    return {
        f"{game}: messages left in the engagement room": len(tally.left_in("engagement")),
        f"{game}: messages left in control": len(tally.left_in("control")),
        f"{game}: mentions of a player": max(map(tally.mentions_of, players)),
        f"{game}: words left for a player": max(words_in(tally.left_for(player)) for player in players),
    }


async def of_a_round_in_dms(chat, game):
    tally = await turns.second_round(chat, game, "pace=async rooms=dms")
    return {f"{game}: by message in DMs, left for a player": max(len(tally.left_for(one)) for one in ("bob", "rita"))}


async def all_counts(new_chat):
    counts = {}
    for count in (of_a_live_turn, on_full_clocks, live_in_dms, by_message, by_message_in_dms):
        async with new_chat() as chat:
            counts |= await count(chat)
    for game in turns.ROUNDS:
        for count in (of_a_round, of_a_round_in_dms):
            async with new_chat() as chat:
                counts |= await count(chat, game)
    return counts
