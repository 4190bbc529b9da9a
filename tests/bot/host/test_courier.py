import asyncio

import pytest

from bot.host.platform import Blocked, DirectClosed, Rejected, RoomGone, TryLater
from bot.script.session import ScriptPlatform
from renderers.text import card_text
from tests.engine.rules.iwx import games


class Unreliable:
    """Makes the script platform fail for chosen rooms or people, and records what it was asked to do."""

    def __init__(self, monkeypatch):
        self.faults, self.calls = {}, []
        send, build = ScriptPlatform.send, ScriptPlatform.build_room

        async def failing_send(platform, parcels):
            place = parcels[0].person.name if parcels[0].person else parcels[0].room
            if fault := self.faults.get(place):
                raise fault
            self.calls.append((place, parcels[0]))
            return await send(platform, parcels)

        async def recording_build(platform, plan):
            self.calls.append((plan.room, [member.name for member in plan.members]))
            return await build(platform, plan)

        monkeypatch.setattr(ScriptPlatform, "send", failing_send)
        monkeypatch.setattr(ScriptPlatform, "build_room", recording_build)

    def parcels(self, place):
        return [call for where, call in self.calls if where == place and not isinstance(call, list)]


@pytest.fixture
def platform(monkeypatch):
    return Unreliable(monkeypatch)


async def test_a_dead_room_blocks_no_other_and_gets_its_notices_in_order_later(table, platform):
    await table.play(games.planning())
    platform.faults["blue"] = TryLater()
    heard = await table.play("erin: inject to=all One\nerin: inject to=all Two\nrestart")
    assert len(heard.to("room:red")) == 2 and not heard.to("room:blue")
    platform.faults.clear()
    assert ["One" in m.text for m in await table.play("wait 1m")] == [True, False]
    assert platform.parcels("blue")[-2].doubtful


async def test_a_phase_whose_opening_cannot_be_posted_is_paused_with_its_full_time(table, platform):
    await table.play(games.presenting())
    platform.faults["engagement"] = TryLater()
    heard = await table.play("bob: done\nwait 15s")
    assert "could not be posted" in heard.to("room:control").text
    assert (await table.status("bob")).items() >= {"paused": True, "seconds_left": 240}.items()


async def test_a_phase_whose_opening_is_refused_is_paused_before_that_is_set_aside(table, platform):
    await table.play(games.presenting())
    platform.faults["engagement"] = Rejected("Too odd.")
    heard = await table.play("bob: done\nwait 15s\nwait 15s")
    assert "I have set it aside" in heard.to("dm:erin").text
    assert (await table.status("bob")).items() >= {"paused": True, "seconds_left": 240}.items()


async def test_removal_from_a_room_comes_before_its_next_notice(table, platform):
    await table.play(games.planning())
    platform.faults["blue"] = TryLater()
    await table.play("erin: inject to=blue Secret\nerin: assign bob red")
    platform.faults.clear()
    await table.play("wait 1m")
    calls = [call for where, call in platform.calls if where == "blue"]
    assert "bob" not in calls[-2] and "Secret" in card_text(calls[-1].notice.card)


async def test_a_deleted_room_is_built_again(table, platform):
    await table.play(games.planning())
    platform.faults["red"] = RoomGone()
    platform.calls.clear()
    await table.play("erin: inject to=red Still there?")
    platform.faults.clear()
    assert "Still there?" in (await table.play("wait 1m")).to("room:red").text
    assert ("red", ["erin", "rita", "ray"]) in platform.calls


@pytest.mark.parametrize(
    ("fault", "arrives"), [(Blocked("Give me Send Messages."), True), (Rejected("Too odd."), False)]
)
async def test_control_is_told_once_of_what_needs_a_person(table, platform, fault, arrives):
    await table.play(games.planning())
    platform.faults["red"] = fault
    heard = await table.play("erin: inject to=red News\nwait 2m\nwait 2m")
    assert len(heard.to("room:control").kind("alert")) == 1 and str(fault) in heard.kind("alert").text
    platform.faults.clear()
    assert bool((await table.play("wait 2m")).to("room:red")) == arrives


async def test_undo_cancels_what_has_not_gone_and_marks_what_has(table, platform):
    await table.play(games.planning())
    platform.faults["blue"] = TryLater()
    await table.play("erin: inject to=all Oops\nerin: undo")
    platform.faults.clear()
    await table.play("wait 1m")
    assert "Oops" not in table.heard.to("room:blue").text
    sent, mark = [parcel for parcel in platform.parcels("red") if parcel.notice.kind in ("inject", "withdrawn")]
    assert mark.replaces == sent.nonce and card_text(mark.notice.card) == "Withdrawn by control."


async def test_undoing_an_edit_puts_the_card_back(table, platform):
    await table.play(games.planning() + "bob: propose First\nbob: edit B1 title=Second\nerin: undo")
    edits = [parcel for parcel in platform.parcels("blue") if parcel.replaces and parcel.notice.key.startswith("B1")]
    assert [card_text(edit.notice.card).split("\n")[0][-6:] for edit in edits] == ["Second", " First"]


async def test_a_game_held_in_dms_has_no_rooms_and_a_closed_dm_waits_for_its_owner(table, platform):
    platform.faults["bea"] = DirectClosed()
    heard = await table.play(games.planning("rooms=dms") + "erin: inject to=blue Whisper")
    assert {m.to for m in heard if "Whisper" in m.text} == {"dm:bob", "dm:erin", "dm:sam", "dm:jo", "reply:erin"}
    assert not [call for _, call in platform.calls if isinstance(call, list)]
    assert "Whisper" in (await table.play("bea: inbox")).text
    assert "Whisper" not in (await table.play("rita: inbox")).text


async def test_a_preflight_finds_a_closed_dm(table, platform):
    platform.faults["bea"] = DirectClosed()
    heard = await table.play(games.lobby("scenario=starter") + "erin: preflight\nbea: here")
    assert "bea's DMs are closed" in heard.kind("preflight")[-1].text
    assert "[Read my messages]" in heard.to("reply:bea").text


async def test_spent_buttons_go_and_a_countdown_follows_a_pause(table, platform):
    await table.play(games.presenting() + "wait 1m\nerin: pause\nerin: resume\nbob: done")
    opening = next(parcel for parcel in platform.parcels("engagement") if parcel.notice.kind == "clock")
    cards = [parcel.notice.card for parcel in platform.parcels("engagement") if parcel.notice.key == opening.notice.key]
    assert [(card.countdown and card.countdown.ends_at is None, bool(card.buttons)) for card in cards] == [
        (False, True),
        (True, True),
        (False, True),
        (None, False),
    ]


async def test_the_serving_loops_fire_and_deliver_by_themselves(table):
    await table.play(games.presenting())
    arrived = asyncio.Event()
    table.session.hear = lambda message: message.data.get("phase") == "prepare-rebuttal" and arrived.set()
    serving = asyncio.create_task(table.host.serve())
    await table.host.reception.typed(table.origin("bob"), "done")
    await asyncio.wait_for(arrived.wait(), 60)
    serving.cancel()
    await asyncio.gather(serving, return_exceptions=True)
    assert serving.cancelled()


@pytest.mark.parametrize("new_database", ["sqlite", "postgresql"], indirect=True)
async def test_each_store_sets_aside_sends_again_and_keeps_only_the_newest_edit(table, platform, monkeypatch):
    monkeypatch.setattr(ScriptPlatform, "limits_edits", True)
    await table.play(games.planning() + "bob: propose First")
    platform.faults["blue"] = Rejected("Too odd.")
    await table.play("erin: inject to=blue Refused")
    platform.faults["blue"] = TryLater()
    await table.play("bob: edit B1 title=Second\nbob: edit B1 title=Third\nbob: edit B1 title=Fourth\nerin: undo")
    platform.faults.clear()
    assert "Refused" in (await table.play("bob: inbox")).text
    shown = (await table.play("erin: inbox resend=yes\nwait 1m")).to("room:blue").text
    assert "Refused" in shown and "Second" not in shown
    drafts = [card_text(parcel.notice.card) for parcel in platform.parcels("blue") if parcel.notice.key[:2] == "B1"]
    assert {draft.split("\n")[0][-5:] for draft in drafts} == {"First", "Third"} and "Third" in drafts[-1]
