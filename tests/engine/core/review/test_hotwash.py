from tests.engine.rules.iwx import games
from tests.reviews import review_of, sent_to

TWO_TURNS = games.narrating() + "bob: lesson Rehearse first.\nerin: next\nerin: next skip=yes\nerin: next\nerin: end\n"


async def test_lessons_and_votes_are_private_until_the_room_reaches_them(table):
    await table.play(TWO_TURNS + "erin: hotwash")
    gathering = await table.play("rita: lesson Ask sooner.\nrita: vote 1 bob\nray: vote 1 bea\nray: vote 1 bob")
    assert {message.to for message in gathering} == {"reply:rita", "reply:ray", "room:control"}
    assert "Waiting for: bob, bea" in gathering.to("room:control")[-1].text
    assert "Ask sooner" not in str(await review_of(table, "blue"))

    (first,) = (await table.play("erin: hotwash")).to("room:engagement")
    assert "BLUE 1, full success: Clear the road" in first.text
    assert "bob: Rehearse first." in first.text
    places = [first.text.index(words) for words in ("What BLUE believed", "What RED believed", "The truth.")]
    assert places == sorted(places)
    assert (await table.play("erin: hotwash")).to("room:engagement").data == [{"turn": 2}]

    closing = await table.play("erin: hotwash")
    assert "rita: Ask sooner." in closing.to("room:engagement").text
    assert [message.to for message in closing.kind("page")] == ["dm:bob", "dm:bea", "dm:rita", "dm:ray"]
    assert (await review_of(table))["awards"] == [
        {"title": "Best presentation", "person": "bob", "citation": "Chosen at the hotwash, with 2 of 2 votes."}
    ]
    assert "Voting has closed" in await table.refused("bea: vote 1 bob")


async def test_only_the_lead_runs_it_and_only_after_the_game(table):
    await table.play(games.planning())
    assert await table.refused("erin: hotwash")
    await table.play("erin: end")
    assert await table.refused("bob: hotwash")
    assert "has not opened" in await table.refused("bob: vote 1 bea")
    await table.play('erin: hotwash award="Boldest plan"')
    assert "other than yourself" in await table.refused("bob: vote 1 bob")
    assert "1 (Boldest plan)" in await table.refused("bob: vote 2 bea")
    assert "no board for turn 9" in await table.refused("erin: hotwash turn=9")


async def test_a_double_press_moves_on_one_turn(table):
    await table.play(TWO_TURNS + "erin: hotwash\nerin: hotwash\nerin: hotwash after=1")
    assert "done already" in await table.refused("erin: hotwash after=1")


async def test_a_tied_award_is_shared_after_a_restart(table):
    await table.play(games.planning() + "erin: end\nerin: hotwash\nbob: vote 2 ray\nrestart\nray: vote 2 bob")
    closing = await table.play("erin: hotwash finish=yes")
    assert [award["person"] for award in closing.kind("award").data] == ["bob", "ray"]


async def test_a_players_page_has_their_part_and_no_secret_of_the_other_side(table):
    await table.play(games.narrating() + "rita: lesson Ours alone.\nerin: end\nbob: lesson Said in private.")
    page = (await sent_to(table, "bob", "export as=me")).data.decode()
    assert all(words in page for words in ("<h1>bob</h1>", "Clear the road", "Said in private.", "1 of 1 succeeded"))
    assert not any(words in page for words in ("Poisoned well", "Ours alone", "Median"))
    assert b"Said in private" not in (await sent_to(table, "bea", "export json")).data
