from engine.store import scrollback
from engine.store.rows import edits_lane
from tests.scripted import on_both_stores


@on_both_stores
async def test_a_lane_is_read_backwards_with_its_edits_and_without_its_panel_or_its_neighbours(table, monkeypatch):
    monkeypatch.setattr(scrollback, "LETTERS_AT_ONCE", 2)
    await table.play(
        "nora: new iwx\nerin: new iwx name=Ours\nerin: assign bob blue\nerin: assign rita red\nerin: start\n"
        'erin: inject to=all medium=news from="The Courier" The bridge is down.\nbob: propose Leaflets\nerin: pause'
    )
    store = table.host.store
    (ours,) = await store.shortlists.newest(1)
    assert (ours.name, await store.shortlists.among([ours.id, "nowhere"])) == ("Ours", [ours])
    letters, latest = await store.outbox.after(ours.id, 0), await store.scrollback.latest(ours.id)
    assert (latest.letter, await store.scrollback.latest("nowhere")) == (letters[-1].id, None)
    between = await store.scrollback.between(ours.id, letters[0].id, latest.letter)
    assert [one.id for one in between] == [one.id for one in letters[1:3]]

    control = [one for one in letters if one.letter.room == "control"]
    lane, end = control[0].lane, latest.letter + 1
    for moved in control[1::2]:
        await store.outbox.move(moved.id, edits_lane(lane))
    read = []
    while some := [one.id for one in await store.scrollback.before(ours.id, lane, read[-1] if read else end)]:
        read += some
    panel = [one.id for one in control if one.letter.key == "panel"]
    assert read[::-1] == [one.id for one in control if one.id not in panel]
    ends = await store.scrollback.first_and_last(ours.id, lane, "panel", end)
    assert [one.id for one in ends] == [panel[0], panel[-1]]

    engagement = next(one.lane for one in letters if one.letter.room == "engagement")
    (news,) = await store.scrollback.news_before(ours.id, engagement, end, 30)
    assert news.letter.notice.data["text"] == "The bridge is down."
