"""Three processes serve 200 IWX debates while each is killed in turn and PostgreSQL crashes once."""

from pathlib import Path

from benchmarks.figures import Figure
from tests.fleet.trial import CLOCKS, Trial
from tests.postgres import PostgresServer

GAMES = 200
PHASE = 30


async def measure(folder: Path) -> list[Figure]:
    with PostgresServer(durable=True) as postgres:
        found = await Trial(folder, postgres, GAMES, PHASE).run()
    print(*found.faults[:20], sep="\n")
    expected = GAMES * len(CLOCKS)
    return [
        Figure("Faults: anything lost, doubled or out of order, or a bad die", len(found.faults), at_most=0),
        Figure("Deadlines fired", found.deadlines, at_most=expected, at_least=expected),
        Figure("Lines acknowledged, all found in their rooms", found.acknowledged),
        Figure("Commands that got no answer, or were told to try again", found.unacknowledged),
        Figure("Messages checked for order", found.messages),
        Figure("Rolls verified", found.rolls),
        Figure("Games paused because their shard was away, or a card was late", found.paused_for_silence),
    ]
