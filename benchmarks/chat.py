"""What a turn leaves on people's screens, on the local Discord and Slack. The release's figure is in brackets."""

import itertools
from pathlib import Path
from unittest.mock import patch

from benchmarks.figures import Figure
from bot.host.commands.reception import Reception
from tests.calm.counts import TARGETS, all_counts
from tests.calm.turns import ROUNDS
from tests.conformance.discord_driver import DiscordDriver
from tests.conformance.slack_driver import SlackDriver

RELEASE = {
    "Messages left in the engagement room": (79, 77),
    "Messages left in control": (42, 42),
    "Messages below control's panel": (42, 42),
    "Mentions of a player who is not presenting": (10, 10),
    "Words left in the engagement room": (1650, 1764),
    "Words left in control": (1842, 1899),
    "The lead's More…: messages": (6, 6),
    "The lead's More…: buttons": (102, 102),
    "Pages of a proposal": (3, 1),
    "Messages left in the engagement room, on full clocks": (103, 101),
    "Live in DMs: messages left for a player": (94, 94),
    "Live in DMs: messages sent to a player": (94, 94),
    "Live in DMs: words left for a player": (2286, 2461),
    "By message: messages left for a player": (101, 99),
    "By message: messages sent to a player": (101, 99),
    "By message: words left for a player": (2344, 2519),
    "By message in DMs: messages left for a player": (96, 96),
    "By message in DMs: messages sent to a player": (96, 96),
    "By message in DMs: words left for a player": (2601, 2776),
    "By message in DMs: buttons that share a label": (14, 14),
    "CyberWar: messages left in the engagement room": (1, 1),
    "CyberWar: messages left in control": (1, 2),
    "CyberWar: mentions of a player": (1, 1),
    "CyberWar: words left for a player": (72, 131),
    "CyberWar: by message in DMs, left for a player": (3, 6),
    "WARLOC: messages left in the engagement room": (14, 12),
    "WARLOC: messages left in control": (3, 3),
    "WARLOC: mentions of a player": (2, 2),
    "WARLOC: words left for a player": (761, 860),
    "WARLOC: by message in DMs, left for a player": (23, 23),
    "The Kit: messages left in the engagement room": (26, 26),
    "The Kit: messages left in control": (1, 1),
    "The Kit: mentions of a player": (8, 8),
    "The Kit: words left for a player": (565, 558),
    "The Kit: by message in DMs, left for a player": (36, 36),
    "Soldier Chess: messages left in the engagement room": (8, 6),
    "Soldier Chess: messages left in control": (1, 1),
    "Soldier Chess: mentions of a player": (2, 2),
    "Soldier Chess: words left for a player": (117, 233),
    "Soldier Chess: by message in DMs, left for a player": (10, 10),
}
"""On Discord and on Slack, from `tests/calm` run in a checkout of release 0.1.0."""
A_FEW = 10


def _target(name: str, released: int) -> int | None:
    """IWX has its own, with fewer words. Another game must halve what was more than a few, with no more words."""
    if "words" in name.lower():
        return released if name.startswith(tuple(ROUNDS)) else released - 1
    halved = released // 2 if released > A_FEW and "sent" not in name else None
    return TARGETS.get(name, halved)


async def measure(folder: Path) -> list[Figure]:
    numbers, figures = itertools.count(), []

    def new_folder() -> Path:
        (made := folder / str(next(numbers))).mkdir()
        return made

    for column, (platform, driver) in enumerate({"Discord": DiscordDriver, "Slack": SlackDriver}.items()):
        with patch.object(Reception, "_count"):  # it presses faster than a person may
            counts = await all_counts(lambda driver=driver: driver(new_folder()))  # type: ignore[misc]
        for name, count in counts.items():
            released = RELEASE[name][column]
            figures.append(Figure(f"{platform}. {name} ({released:,})", count, at_most=_target(name, released)))
    return figures
