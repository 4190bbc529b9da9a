"""What a trial left in the database and in the local Discord, held against what people were told."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from bot.cli.catalogue import CATALOGUE
from bot.cli.verify import Export
from bot.discord.posting import Receipt
from bot.host.ledger import Ledger
from bot.host.reviewing import Reviewer
from engine.core.cards import Document
from engine.core.review.proof import faults


@dataclass
class Findings:
    faults: list = field(default_factory=list)
    deadlines: int = 0
    acknowledged: int = 0
    unacknowledged: int = 0
    messages: int = 0
    rolls: int = 0
    paused_for_silence: int = 0


async def findings(store, discord, games, clocks, logs):
    found, posts = Findings(), defaultdict(list)
    for post in discord.posts.values():
        if not post["only"]:
            posts[post["channel_id"]].append(post)
    if "Traceback" in logs:
        found.faults.append(logs[logs.index("Traceback") :][:3000])
    for game in games:
        events, letters = await store.events(game.id), await store.outbox.after(game.id, 0)
        wrong = [
            *(f"{text} was acknowledged and lost" for text in game.lost),
            *_deadlines(found, events, letters, clocks),
            *_rooms(found, letters, posts),
            *_lines(game, letters, posts),
            *await _dice(found, store, game),
        ]
        found.faults += [f"{game.name}: {fault}" for fault in wrong]
        found.acknowledged += len(game.acknowledged)
        found.unacknowledged += game.unacknowledged
    for server in {game.server for game in games}:
        rooms = [(room["category"], room["name"]) for room in discord.rooms(server)]
        found.faults += [f"{server}: {room} was built twice" for room in set(rooms) if rooms.count(room) > 1]
    return found


def _deadlines(found, events, letters, clocks):
    rung = [event for event in events if event.kind == "clock" or (event.kind == "time" and event.data["action"])]
    if (phases := [event.data.get("phase") for event in rung]) != [*clocks, None]:
        yield f"its phases were {phases}"
    if any(event.actor for event in rung[1:]):
        yield "a person, not the clock, ended a phase"
    found.deadlines += len(rung) - 1
    pauses = [
        str(one.letter.notice.card) for one in letters if one.letter.notice and one.letter.notice.kind == "outage"
    ]
    if any("was down" in words for words in pauses):
        yield "it was paused for an outage while other processes were up"
    found.paused_for_silence += bool(pauses)


def _rooms(found, letters, posts):
    """Each channel must hold the messages of its letters, once each and in their order, but for those deleted."""
    expected, receipts = defaultdict(dict), {}
    for queued in letters:
        letter = queued.letter
        if letter.notice and letter.notice.spent and queued.status == "sent" and queued.receipt == "":
            gone = Receipt.read(letter.removes) if letter.removes else receipts[letter.lane, letter.key]
            for message in gone.messages:
                expected[gone.channel].pop(message, None)
        elif letter.room != "lobby" and queued.status == "sent" and queued.receipt:
            receipt = receipts[letter.lane, letter.key] = Receipt.read(queued.receipt)
            expected[receipt.channel] |= dict.fromkeys(receipt.messages)
            if receipt.channel != receipt.room:
                expected[receipt.room][receipt.channel] = None  # a thread has the id of the message that it hangs from
        elif queued.status not in ("sent", "replaced", "dropped") or (
            queued.status == "dropped" and not queued.letter.notice.quiet
        ):
            yield f"letter {queued.id} is {queued.status}"
    for channel, messages in expected.items():
        found.messages += len(messages)
        if [post["id"] for post in posts[channel]] != list(messages):
            yield f"channel {channel} has {len(posts[channel])} messages for {len(messages)} letters, or another order"


def _lines(game, letters, posts):
    room = next(Receipt.read(one.receipt).room for one in letters if one.letter.room == "blue" and one.receipt)
    shown = [int(number) for post in posts[room] for number in re.findall(r"line\\*-(\d+)", str(post))]
    if [line for line in shown if line in game.acknowledged] != game.acknowledged or len(set(shown)) < len(shown):
        yield f"lines {game.acknowledged} were acknowledged, and BLUE's room shows {shown}"


async def _dice(found, store, game):
    (file,) = await Reviewer(Ledger(store, CATALOGUE)).write(game.id, Document(format="json", game=1, viewer="control"))
    export = Export.model_validate_json(file.data)
    found.rolls += len(export.rolls)
    if not export.rolls or export.commitment.seed is None:
        return ["it did not reach its roll and its end"]
    return faults(export.commitment, export.commitment.seed, export.rolls)
