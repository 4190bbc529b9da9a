"""A small exercise with roles, personas and injects that follow from answers."""

from pathlib import Path

from engine.core.answers.exchanges import exchanges
from engine.core.notices import reaches
from engine.core.people import eyes_of

SCENARIO = Path(__file__).parent / "ward.yaml"
START = f"""
uma: new tabletop attach="{SCENARIO}"
ian: join it
wes: join wards
cam: join comms
cy: join comms
uma: start
"""


async def on_record(table, room="control"):
    """The exchanges that this room's review is made from."""
    (game,) = await table.host.store.listings()
    events = await table.host.store.events(game.id)
    return exchanges(event for event in events if reaches(event.audience, eyes_of(room)))


def texts(heard, place):
    return [data["text"] for data in heard.kind("inject").to(place).data]
