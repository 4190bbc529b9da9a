import asyncio
import gc

from bot.host import interpreter


async def test_what_lasts_is_set_aside_even_while_python_counts_too_few_new_objects_to_look(monkeypatch):
    monkeypatch.setattr(interpreter, "YOUNG_OBJECTS", 10**9)
    monkeypatch.setattr(interpreter, "_YOUNG_FOR", 0)
    async with interpreter.tuned():
        lasting = [[]]
        assert any(thing is lasting for thing in gc.get_objects())
        for _ in range(3):
            await asyncio.sleep(0)
        assert not any(thing is lasting for thing in gc.get_objects())
