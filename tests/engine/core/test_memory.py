import gc
import weakref

from PIL import Image

from bot.files.scenarios import shipped_scenario
from bot.host import scenario_cache
from engine.core.memory import GROUNDS, MEGABYTE, Large, Pool, weigh
from renderers.map import paint, terrain
from tests.engine.parts.map import real_places


def test_a_pool_keeps_by_size_and_lets_the_least_used_go():
    pool, made = Pool(1), []

    @pool.keeps
    def block(name, size):
        made.append(name)
        return bytes(size)

    for name in [*range(300), *range(300)]:
        block(name, 1_000)
    assert len(made) == 300
    block(0, 1_000), block("large", 900_000), block(0, 1_000), block(1, 1_000)
    assert made[300:] == ["large", 1]
    assert pool.held <= MEGABYTE
    assert block("larger than the pool", 2 * MEGABYTE) is block("larger than the pool", 2 * MEGABYTE)


def test_pictures_and_long_lists_are_weighed_with_their_content():
    assert 4 * MEGABYTE < weigh([Image.new("RGB", (1000, 1000))]) < 4.1 * MEGABYTE
    assert 10 * MEGABYTE < weigh({number: bytes(1_000) for number in range(10_000)}) < 13 * MEGABYTE


def test_what_follows_from_a_large_thing_does_not_keep_it_alive():
    pool, thing = Pool(1), Large()
    pool.keeps(id)(thing)
    alive = weakref.ref(thing)
    del thing
    gc.collect()
    assert alive() is None


def test_no_ground_is_drawn_twice_when_many_maps_are_in_use(monkeypatch):
    drawn = []
    monkeypatch.setattr(terrain, "ground", lambda chart, sheet: drawn.append(1) or Image.new("RGB", sheet.size, "tan"))
    places = [{"name": f"Mill {number}", "at": "160 630"} for number in range(6)]
    corners = {"southwest": "25S EU 10 60", "northeast": "25S EU 22 65"}
    views = [real_places.picture(real_places.scenario(map={**corners, "places": [place]})).view for place in places]
    boards = list(map(paint, views))
    assert list(map(paint, views)) == boards
    GROUNDS.clear()
    assert paint(views[0]) == boards[0]
    assert len(drawn) == len(views)


async def test_no_scenario_is_read_twice_when_many_are_in_use(table, monkeypatch):
    rules, shelf, reads = table.host.ledger.catalogue.rules("cyberwar"), table.host.ledger.shelf, []
    read, source = scenario_cache._read, shipped_scenario("cyberwar", "default")
    monkeypatch.setattr(scenario_cache, "_read", lambda *given: reads.append(1) or read(*given))
    for number in [*range(70), *range(70)]:
        await shelf.scenario(rules, str(number), source)
    assert len(reads) == 70
