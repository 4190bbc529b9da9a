import pytest

from bot.cli.catalogue import CATALOGUE
from tests.bot.web.served import table_id
from tests.bot.web.visitor import card_text


async def stand_ins_move(served, rehearser):
    for _ in range(200):
        if not await served.web.rehearsals.move(table_id(rehearser)):
            break
    return (await rehearser.look()).state


def headline(state):
    return card_text(state["status"]).partition("\n")[0]


@pytest.mark.parametrize("seat", ["", "red", "lead", "judge", "s3-blue"])
async def test_a_turn_can_be_rehearsed_from_any_seat(served, seat):
    you = await served.rehearser(seat)
    assert you.state["rehearsal"]
    moves = 0
    while "step 5" not in headline(state := await stand_ins_move(served, you)):
        assert state["awaited"] or state["at_rest"]
        assert (await you.order("stand-in" if state["awaited"] else "skip", state["moment"]))["replies"] == []
        moves += 1
    assert 0 < moves < 20
    assert (await you.reads()).count("What came of") == 2
    await you.order("skip", state["moment"])
    assert headline((await you.look()).state).startswith("Turn 2")


@pytest.mark.parametrize("rules", CATALOGUE.names)
async def test_every_rule_set_can_be_rehearsed(served, rules):
    you = await served.rehearser(rules=rules)
    moments = set()
    for _ in range(6):
        state = await stand_ins_move(served, you)
        if state["stage"] == "over":
            break
        moments.add(state["moment"])
        assert state["awaited"] or state["at_rest"]
        assert (await you.order("stand-in" if state["awaited"] else "skip", state["moment"]))["replies"] == []
    assert len(moments) > 2


@pytest.mark.parametrize("rules", CATALOGUE.names)
async def test_under_every_rule_set_the_clock_can_be_skipped_and_the_lead_can_watch(served, rules):
    you = await served.rehearser(rules=rules)
    moments = {you.state["moment"]}
    for _ in range(2 if rules == "tabletop" else 3):  # its third would end it
        assert (await you.order("skip", you.state["moment"]))["replies"] == []
        moments.add((await you.look()).state["moment"])
    assert len(moments) > 1
    await you.order("switch", next(person["id"] for person in you.state["people"] if person["name"] == "Lead"))
    assert await served.web.rehearsals.move(table_id(you)) or (await you.look()).state["awaited"]


async def test_stand_ins_wait_for_the_real_person_and_for_a_pause(served):
    you = await served.rehearser("lead")
    await you.type("pause")
    assert not await served.web.rehearsals.move(table_id(you))
    await you.type("resume")
    state = await stand_ins_move(served, you)
    assert "step 1" in headline(state)
    assert "Both teams are ready" in await you.reads()


async def test_skipping_the_clock_alone_gets_through_a_turn(served):
    you = await served.rehearser()
    for _ in range(25):
        assert (await you.order("skip", you.state["moment"]))["replies"] == []
        if "step 5" in headline((await you.look()).state):
            break
    assert "What came of RED 1" in await you.reads()


async def test_a_second_press_of_skip_skips_nothing_more(served):
    you = await served.rehearser()
    for _ in range(2):
        await you.order("skip", you.state["moment"])
    assert "step 2" in headline((await you.look()).state)


async def test_switching_seats_changes_what_is_seen_and_outlives_a_restart(served):
    you = await served.rehearser()
    assert "RED's brief" not in await you.reads()
    (red,) = [person["id"] for person in you.state["people"] if person["name"] == "RED player"]
    await you.order("switch", red)
    await served.stop()
    await served.start()
    read = await you.reads()
    assert ("RED's brief" in read, "BLUE's brief" in read) == (True, False)
    assert "no such seat" in await you.refused("p99", do="switch")


@pytest.mark.parametrize("step", [1, 2])
async def test_a_form_comes_with_the_scenarios_example(served, step):
    you = await served.rehearser()
    if step == 2:
        await you.order("skip", you.state["moment"])
    example = (await you.order("type", "propose"))["form"]["example"]
    assert example["title"] == ["Clear the coast road"]
    assert len(example["reason"]) == 3


@pytest.mark.parametrize("do", ["switch", "skip", "stand-in", "again"])
async def test_a_real_game_has_no_switching_skipping_or_stand_ins(served, game, do):
    before = await served.host.store.load(table_id(game.erin))
    for visitor in (game.erin, game.rita):
        assert "only for a rehearsal" in await visitor.refused("p2", do=do)
    assert not await served.web.rehearsals.move(table_id(game.erin))
    assert await served.host.store.load(table_id(game.erin)) == before


async def test_a_real_game_is_not_a_rehearsal_whatever_it_is_called(served):
    lead = await served.visitor(served.operator_link)
    page = await lead.post("/games", lead="Lead", name="Rehearsal", rules="iwx")
    assert b'id="rehearsal"' not in page.body
    assert "do not know who" in await lead.refused("assign Kim blue")


async def test_nobody_else_can_be_brought_into_a_rehearsal(served):
    you = await served.rehearser("lead")
    assert "make a real game" in await you.refused("invite blue Bob")
    assert "make a real game" in await you.refused("reinvite RED player")
    assert "cannot be linked" in await you.refused("link")
    assert (await (await served.visitor(served.operator_link)).visit(you.path)).status == 403


@pytest.mark.parametrize("rules", CATALOGUE.names)
async def test_alone_no_clock_shows_or_runs_out(served, rules):
    you = await served.rehearser(rules=rules)
    before = await stand_ins_move(served, you)
    assert before["status"]["countdown"] is None
    await served.wait(7 * 86400)
    assert (await you.look()).state["moment"] == before["moment"]


async def own_action(served, proposal, answers):
    """Play BLUE as far as the result. Returns the coach's words at the rebuttals, at the roll and at the result."""
    you, told = await served.rehearser(), []
    for commands in (["ready"], [proposal, "ready"], answers, ["roll"]):
        served.host.ledger.set_dice[:] = [4, 4, 3] if commands == ["roll"] else []
        for command in commands:
            await you.type(command)
        told.append(card_text((await stand_ins_move(served, you))["coach"]))
    assert you.state["at_rest"]
    return told[1:]


async def test_two_actions_meet_their_own_rebuttals_targets_and_stories(served):
    thorough = (
        'propose title="Radio call" audience="The port garrison" location="Port Merrin" effect="They go home" '
        'purpose="No fight" capabilities="Local radio" success="Empty posts" failure="They dig in" assessment=Patrols '
        "reason=Unpaid reason=Homesick reason=Outnumbered"
    )
    debate, roll, result = await own_action(served, thorough, ["argue They trust it", "argue We are there first"])
    assert '"They go home"' in debate
    assert '"Unpaid"' in debate
    assert "must reach 8" in roll
    assert "BLUE has what it needs: Local radio" in roll
    assert "checklist" in roll
    assert result.startswith("Your action: full success")
    assert '"Empty posts"' in result

    debate, roll, result = await own_action(served, 'propose title=Kites effect="People smile"', ["done"])
    assert '"Kites" is aimed at nobody' in debate
    assert "must reach 18" in roll
    assert "+4 It names no audience" in roll
    assert "+2 No answer was given to 2 rebuttals" in roll
    assert 'It does not work. You wanted "People smile"' in result


async def test_the_first_page_offers_scenarios_and_sides_and_lists_every_unfinished_game(served):
    erin = await served.lead(name="Erin")
    you = await served.visitor(served.operator_link)
    for _ in range(4):
        await you.post("/rehearsals", rules="soldier-chess", scenario="night", seat="black")
    await you.post("/rehearsals", rules="cyberwar", sides="3", seat="", level="random")
    people = (await served.host.store.load(table_id(you))).table.people.values()
    assert [person.level for person in people if person.side] == ["random"] * 3
    refused = await you.post("/rehearsals", rules="cyberwar", sides="5")
    assert (refused.status, b"is for 2, 3 or 6 players" in refused.body) == (400, True)
    page = (await you.visit("/")).body.decode()
    assert page.count("<strong>Rehearsal: ") == 5
    assert "Led by Erin" in page
    assert erin.path not in page
    assert [name for name in CATALOGUE.names if f'name="rules" value="{name}"' not in page] == []


async def test_a_finished_rehearsal_can_be_played_again_from_a_players_seat(served):
    you = await served.rehearser("black", "soldier-chess")
    await you.refused("", do="again")
    await you.order("switch", "p1")
    await you.type("end")
    await you.order("switch", you.state["me"]["id"])
    assert (await you.order("again"))["replies"] == []
    state = await stand_ins_move(served, you)
    assert (state["stage"], state["awaited"], state["status"]["countdown"]) == ("running", True, None)
