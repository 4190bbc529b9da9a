from random import Random

from engine.core.addresses import Addresses
from engine.core.people import LOBBY, talks_room

SEATS = ("blue", "red", "observer", "judge", "narrator", "deputy", "green", "s2-blue", "s2-red", "s3-blue", "s3-red")


async def test_a_room_has_the_same_members_by_its_addresses_as_by_its_table(table):
    seating = "".join(f"erin: assign pat{number} {seat}\n" for number, seat in enumerate(SEATS))
    await table.play(f"erin: new iwx\n{seating}lee: join observer\nlee: leave")
    (stored,), chance = await table.stored(), Random(1)
    held = stored.table
    held.people["p2"].identity = held.people["p2"].identity.model_copy(update={"platform": "computer"})
    for _ in range(20):
        held.game.kept_out = chance.sample(SEATS[-4:], chance.randrange(5))
        addresses = Addresses.of(held)
        for room in (*held.rooms, LOBBY, talks_room(["blue", "red"]), "gone"):
            assert addresses.members(room) == [(person.identity, person.viewer) for person in held.members(room)]
