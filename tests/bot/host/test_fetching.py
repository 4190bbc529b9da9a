"""A verb is given only a part of the record, and must answer as if it had the whole."""

from random import Random

import pytest

from bot.host.commands.fetchers import FETCHERS, record, sent_injects
from bot.host.sent_injects import ConsoleRecord
from engine.core import log
from engine.core.console import answers, injects
from engine.core.console.tables import console_tables
from engine.core.injects import listing
from engine.store import events
from tests.scripted import on_both_stores

OPENING = """
erin: new iwx scenario=starter
bob: join blue
bea: join blue
rita: join red
erin: assign olga observer
erin: role medic person=bea
erin: load-injects confirm=yes attach="{}"
erin: start
bob: ask Is it raining?
erin: answer BQ1 No.
erin: inject to=medic Come at once.
bea: share
erin: handout to=all Map attach="{}"
"""
MOVES = [
    *("wait 4m", "wait 4m", "erin: undo", "erin: role medic person={player}", "erin: inject-send {n} to=red"),
    *(
        "{player}: respond {few} We act on {n}.",
        "{player}: respond We wait for {n}.",
        "{player}: respond p1 Mine, {n}.",
    ),
    *("{player}: acknowledge", "bea: share", "erin: inject-mark {n} met", "erin: inject-mark not-met"),
    *(
        "erin: inject-mark {few} partly-met side=red",
        "erin: assess general Seen about={few}",
        "erin: inject to=blue Again",
    ),
    *("bob: ask Is road {n} open?", "erin: answer BQ{few} Yes.", "{player}: say Note {n}."),
]
QUESTIONS = [
    *("{anyone}: log", "{anyone}: log {few}", "{anyone}: log 99", "{anyone}: log full=yes turn=1", "{anyone}: catchup"),
    *("erin: injects", "erin: injects sent 2", "erin: injects answers", "erin: injects answers 2"),
    *("{player}: questions", "{player}: handouts", "erin: evaluation general"),
]
FORMS = [("bob", "respond"), ("bea", "share"), ("erin", "inject-mark"), ("erin", "assess")]


def whole_record_for_all(patch):
    for need in (*record.FETCHERS, *sent_injects.FETCHERS):
        patch.setitem(FETCHERS, need, record.whole_record)


def shown(heard):
    return [(message.to, message.kind, message.text, message.data) for message in heard]


async def form(table, person, verb):
    answer = await table.host.reception.opened(table.origin(person), verb, {})
    return answer.form.form if answer.form else [parcel.notice.card for parcel in answer.replies]


@pytest.mark.parametrize(
    ("new_database", "laps"),
    [
        ("sqlite", 2),
        pytest.param("sqlite", 12, marks=pytest.mark.long),
        pytest.param("postgresql", 4, marks=pytest.mark.long),
    ],
    indirect=["new_database"],
)
async def test_every_verb_answers_as_it_would_from_the_whole_record(new_table, tmp_path, monkeypatch, laps):
    for module, name in ((listing, "PAGE"), (events, "AT_ONCE"), (record, "_FIRST_FEW"), (events, "_GISTS_AT_ONCE")):
        monkeypatch.setattr(module, name, 4 if module is listing else 9)
    for name, owner in (("MOST_ROWS", answers), ("MOST_OF_A_KIND", injects)):
        monkeypatch.setattr(owner, name, 3)
        monkeypatch.setattr(f"bot.host.sent_injects.{name}", 3)
    monkeypatch.setattr(log, "LOG_PAGE_CHARACTERS", 700)
    to, asks = ["blue", "all", "medic", "red", "blue"], [",", "3m,Report it", ",Call the mayor"]
    rows = [f"{n},start + {n}m,{to[n % 5]},{asks[n % 3]},{'challenge' * (n % 2)},News {n}\n" for n in range(1, 41)]
    (file := tmp_path / "list.csv").write_text("".join(["id,when,to,due,expected,type,text\n", *rows]))
    narrow, whole, chance = await new_table(), await new_table(), Random(4)

    async def on_both(do):
        with monkeypatch.context() as patch:
            whole_record_for_all(patch)
            expected = await do(whole)
        assert await do(narrow) == expected

    async def play(line):
        player, anyone = chance.choice(["bob", "bea", "rita"]), chance.choice(["bob", "rita", "erin", "olga"])
        line = line.format(player=player, anyone=anyone, n=chance.randrange(1, 25), few=chance.randrange(1, 5))

        async def hear(table):
            return line, shown(await table.attempt(line))

        await on_both(hear)

    for table in (narrow, whole):
        await table.play(OPENING.format(file, file))
    (game,), console = await narrow.host.store.listings(), ConsoleRecord(narrow.host.ledger)
    for lap in range(laps):
        for line in [*chance.sample(MOVES, len(MOVES)), *QUESTIONS]:
            await play(line)
        for person, verb in FORMS:
            await on_both(lambda table, person=person, verb=verb: form(table, person, verb))
        await play(f"erin: replace {['bea ned', 'ned bea', 'olga rita', 'rita pia'][lap % 4]}")
        now = (await narrow.host.ledger.sit(game.id, narrow.host.now())).play
        some, every, lead = await console.read(now), await narrow.host.store.events(game.id), now.table.lead.viewer
        assert console_tables(now, lead, some, console.sent) == console_tables(now, lead, every)
    kinds = {event.kind for event in every}
    assert {"response", "acknowledged", "shared", "inject-marked", "overdue", "undo", "rfi-answer"} <= kinds
    assert all(
        log.entry_length(event, True) == log._length(log.log_entry(event, True)) for event in every if not event.undone
    )


async def test_the_log_and_a_catch_up_read_one_page_however_long_the_record(table, monkeypatch):
    monkeypatch.setattr(log, "LOG_PAGE_CHARACTERS", 500)
    await table.play("erin: new iwx scenario=starter\nbob: join blue\nrita: join red\nerin: start\n")
    read, counts = events.read_record, []
    monkeypatch.setattr(events, "read_record", lambda *stored: counts.append(counts.pop() + 1) or read(*stored))
    for _ in range(2):
        await table.play("".join(f"erin: say Line {number}.\n" for number in range(42)))
        counts.append(0)
        await table.play("bob: log\nerin: log 2\nrita: catchup")
    assert 0 < counts[1] <= counts[0]


@on_both_stores
async def test_words_that_a_database_refuses_find_nothing(table):
    await table.play(
        "erin: new iwx scenario=starter\nbob: join blue\nrita: join red\nerin: start\nerin: inject to=blue Go"
    )
    for text in ("acknowledge a\0b", "acknowledge %", "respond inject=*'x' text=No"):
        (parcel,) = (await table.host.reception.typed(table.origin("bob"), text)).replies
        assert parcel.notice.kind == "refusal"
    assert "Go" in (await table.play("bob: respond 1 Done.\nbob: log")).kind("log").text


@on_both_stores
async def test_events_stored_without_labels_get_them_when_first_needed(table, monkeypatch):
    monkeypatch.setattr(events, "AT_ONCE", 4)
    await table.play(
        "erin: new iwx scenario=starter\nbob: join blue\nrita: join red\nerin: start\nerin: inject to=blue Go"
    )
    before = shown(await table.play("bob: log\nerin: injects sent"))
    unset = ", ".join(f"{label} = NULL" for label in events._LABELS)
    await table.host.store._database.write(f"UPDATE events SET {unset}")
    table.host.ledger.shelf.pool.clear()
    assert shown(await table.play("bob: log\nerin: injects sent")) == before
