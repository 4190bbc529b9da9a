"""The App Home tab: your games, and what is awaited of you."""

from collections.abc import Sequence
from typing import Any

from bot.chat.splitting import Press
from bot.host.commands.dispatcher import reply
from bot.host.host import Host
from bot.host.messages import Origin, press_payload
from bot.host.platform import Parcel
from bot.slack.messages import DIVIDER, Block, Part, actions, header, numbered, parts_of, section
from engine.core.cards import Button, bold, joined, line
from engine.core.panels import status_card, status_of
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal

REFRESH = "home"
"""The payload of the button that only shows the tab again."""
BLOCKS = 100
_WELCOME = (
    "You are not in a game yet. To play, press a Join button on a game's lobby card. "
    "To run one, type /excon new in a channel that your players can read."
)


async def view(host: Host, origin: Origin, answer: Sequence[Part] = ()) -> dict[str, Any]:
    """`answer` is the reply to what was just pressed here. Games that wait for the viewer come first."""
    plays = []
    for game in reversed(await host.store.listings(f"person {origin.person.key}")):
        try:
            plays += [] if game.archived else [await host.look(origin, game.id)]
        except Refusal:
            continue  # its rule set is not installed
    plays.sort(key=lambda play: (not _is_awaited(play), play.game.stage == "over"))
    blocks = [*(block for part in answer for block in part.blocks), *([DIVIDER] if answer else [])]
    for shown, play in enumerate(plays):
        more = await _game(host, origin, play)
        if len(blocks) + len(more) > BLOCKS - 2:
            blocks.append(section(f"And {len(plays) - shown} more. Type /wc games to list them all."))
            break
        blocks += more
    buttons = [Press("Refresh", REFRESH), Press("Help", press_payload("", Button(label="", command="help")))]
    return {"type": "home", "blocks": numbered([*blocks, *([] if plays else [section(_WELCOME)]), *actions(buttons)])}


def _is_awaited(play: AnyPlay) -> bool:
    return play.actor.person in status_of(play, play.actor).waiting_for


async def _game(host: Host, origin: Origin, play: AnyPlay) -> list[Block]:
    table, status = play.table, status_card(play, play.actor)
    person = table.find(origin.person)
    seats = [person.side.upper()] if person and person.side else []
    channels = await host.packer.channels(table.id, origin.site)
    rooms = joined(table.where(room) for room in table.rooms if room in channels and person in table.members(room))
    status.title, status.lines = (
        [],
        [
            line(bold("This game is waiting for you.")) if _is_awaited(play) else [],
            status.title,
            line(bold("Your seat:"), " ", ", ".join([*seats, *(person.seats if person else ())])),
            line(bold("Your rooms:"), " ", rooms) if rooms else [],
            *status.lines,
        ],
    )
    status.lines = [row for row in status.lines if row]
    parts = parts_of(Parcel(table.id, table.name, reply(status), channels=channels))
    return [header(table.name), *(block for part in parts for block in part.blocks), DIVIDER]
