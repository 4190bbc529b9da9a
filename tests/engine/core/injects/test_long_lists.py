"""However long the list is, and however much of it has gone, a command does the same work and gives the same result."""

import json
from random import Random

from engine.core.injects.keys import Keys, Remarks
from engine.core.injects.marks import InjectMarks
from engine.core.injects.schedule import Schedule, key_of
from engine.core.injects.sheet import ListedInject
from engine.store import events
from tests.engine.core.injects.games import running, times

ODD_KEYS = ["7", "07", "007", "l9", "l10", "a1b", "a1c", "2.1", "2.10", "news", "~3f", "9" * 12, "a\0001", "٣"]


def test_keys_behave_as_a_set_and_come_back_from_the_store():
    chance, keys, plain = Random(1), Keys(), set()
    for _ in range(400):
        before, key = keys.twin(), chance.choice([*ODD_KEYS, *map(str, range(5, 15))])
        was = set(plain)
        for each in (keys, plain):
            each.discard(key) if key in was and len(was) % 3 else each.add(key)
        keys = Keys.model_validate_json(keys.model_dump_json())
        assert sorted(keys.each()) == sorted(plain)
        assert set(keys.differences(before)) == was ^ plain
        assert (key in keys, bool(keys)) == (key in plain, bool(plain))


def test_thousands_of_keys_in_order_take_a_line():
    remarks = Remarks()
    for number in range(1, 5001):
        remarks[f"inj-{number:04}"] = "Its time had passed."
    assert len(remarks.model_dump_json()) < 120
    assert (remarks.pop("inj-0042"), remarks.get("inj-0042"), "inj-0043" in remarks) == (
        "Its time had passed.",
        "",
        True,
    )


def test_the_marks_that_the_release_stored_are_read():
    stored = {"sent": ["1", "s2"], "sent_by_clock": ["3"], "skipped": ["x"], "held": {"4": "Erin held it."}}
    marks = InjectMarks.model_validate_json(json.dumps(stored))
    assert marks.settled == {"1": "sent", "s2": "sent", "3": "sent", "x": "skipped", "4": "held"}
    assert marks.held.get("4") == "Erin held it."


async def test_the_index_agrees_with_asking_each_inject(table, attach):
    chance = Random(2)
    whens = ["", "start + {}m", "turn 1 + {}m", "turn 1 step 2 + {}m", "turn 2 + {}m", "turn 3", "turn 2 step 4"]
    conditions = [""] * 5 + ["red will <= 5", "inject 2 is unanswered"]
    rows = [
        f"{n},{chance.choice(whens).format(chance.randrange(1, 30))},{chance.choice(conditions)},"
        f"{chance.choice(['blue', 'red', 'all', '@ned', 'Legal'])},News {n}\n"
        for n in range(1, 61)
    ]
    await table.play(running(attach("id,when,if,to,text\n" + "".join(rows))))
    (game,) = await table.host.store.listings()
    steps = ["wait 3m", "erin: next", "erin: undo", "erin: resume", "erin: will red -2", "erin: assign ned red"]
    steps += [f"erin: inject-{verb} {{}}" for verb in ("hold", "release", "skip", "send")]
    steps += ['erin: inject-edit {} when="turn 1 + 9m"', "erin: inject-edit {} to=blue"]
    for _ in range(40):
        await table.attempt(chance.choice(steps).format(chance.randrange(1, 61)))
        play = (await table.host.ledger.sit(game.id, table.host.now() + 120)).play
        schedule, marks = Schedule(play), play.game.injects
        unsent = [one for key, one in schedule.injects.items() if marks.settled.get(key, "held") == "held"]
        coming = [one for one in unsent if not schedule.why_held(one)]
        ahead = [seconds for one in coming if (seconds := schedule.seconds_to(one) or 0) > 0]
        assert list(schedule.coming) == coming
        assert list(schedule.held) == [one for one in unsent if schedule.why_held(one)]
        assert list(map(key_of, schedule.due())) == [key_of(one) for one in coming if schedule.is_due(one)]
        assert min(schedule.waits, default=0) == min(ahead, default=0)
        assert all(schedule.soonest(schedule.coming, most) == schedule.in_order(coming)[:most] for most in (3, 60))
    assert len(schedule.sent) > 5


async def test_a_list_that_is_passed_over_while_at_rest_plays_as_one_that_never_is(new_table, attach, monkeypatch):
    rows = "id,when,if,to,due,text\nA,,,blue,1m,By hand\nB,,inject A blue is unanswered,red,,After a silence\n"
    rows += "C,turn 2 step 2 + 1m,,blue,,Timed\nD,turn 2 + 5m,inject A is unanswered,red,,Both\n"
    script = running(attach(rows)) + "wait 3m\nerin: inject-send A\nwait 2m\n"
    script += "erin: next\n" * 5 + "wait 30s\nerin: undo\n" + "erin: next\nwait 3m\n" * 3
    is_at_rest, answers = Schedule.is_at_rest.fget, set()

    async def played(judge):
        monkeypatch.setattr(Schedule, "is_at_rest", property(judge))
        table = await new_table()
        heard = await table.play(script)
        (stored,) = await table.stored()
        return times(heard, "blue") | times(heard, "red"), stored.table.game.injects.began, stored.table.game.clock

    quick = await played(lambda schedule: answers.add(is_at_rest(schedule)) or is_at_rest(schedule))
    assert quick == await played(lambda _: False)
    assert answers == {True, False} and set(quick[0]) >= {"By hand", "After a silence", "Timed", "Both"}


async def test_a_command_reads_no_more_of_a_long_list_that_has_half_gone(new_table, attach, monkeypatch):
    looks = []
    for name in ("moment", "known_as"):
        told = getattr(ListedInject, name).fget
        monkeypatch.setattr(ListedInject, name, property(lambda inject, told=told: looks.append(1) or told(inject)))
    read = events.read_record
    monkeypatch.setattr(events, "read_record", lambda *stored: looks.append(1) or read(*stored))
    commands = ["bob: say Hold.", "bob: respond 9 We go.", "erin: inject-mark 9 met", "wait 1m", "erin: injects"]

    async def work(injects):
        table, counts = await new_table(), []
        rows = "".join(f"{n},start + {(n + 9) // 10}m,blue,30s,Report it,News\n" for n in range(1, injects + 1))
        await table.play(running(attach("id,when,to,due,expected,text\n" + rows)) + f"wait {injects * 3 + 45}s")
        for command in commands:
            looks.clear()
            await table.play(command)
            counts.append(len(looks))
        (stored,) = await table.stored()
        return counts, len(stored.table.game.injects.model_dump_json(exclude={"answers": {"owed"}}))

    (few, small), (many, large) = await work(40), await work(120)
    assert all(few[1:])
    assert all(long <= short * 1.2 for short, long in zip(few, many, strict=True)), (few, many)
    assert large < small * 1.2


async def test_an_undo_keeps_the_silence_of_an_inject_that_it_does_not_take_back(table, attach):
    rows = "id,when,if,to,due,text\n1,start + 1m,,blue,1m,Fire\n2,,,blue,1m,Flood\n"
    rows += "3,start + 20m,inject 1 is unanswered,red,,No answer to the fire\n"
    rows += "4,start + 20m,inject 2 is unanswered,red,,No answer to the flood\n"
    await table.play(running(attach(rows)) + "erin: inject-send 2\nwait 5m\nerin: undo")
    assert (await table.play("wait 20m")).kind("inject").to("room:red").text.count("No answer to the") == 1
    assert "No answer to the fire" in table.heard.to("room:red").text
