"""On every chat platform, a lead who types nothing finds the repairs and makes them."""

from tests.conformance.test_chat_forms import saved


async def pick_first(chat, field, **others):
    first = next(iter(chat.server.form("erin")["inputs"][field]["options"]))
    await chat.submit("erin", {field: [first], **others})


async def test_a_lead_corrects_a_score_replaces_a_player_and_moves_a_token_by_buttons(chat):
    await chat.introduce("bea")
    await chat.type("bob", "propose Radio net")
    for line in ("assign bea blue", "next", "next", "approve B1", "next", "next"):
        await chat.type("erin", line)

    await chat.press("erin", "Hand over the floor")
    await pick_first(chat, "person")
    for label in ("More…", "People", "Who is playing", "Replace bea"):
        await chat.press("erin", label)
    await chat.fill("erin", {"new": ["oscar"]})
    assert not chat.posted("What do you want to do?"), "the group took the menu's place"

    await chat.wait(14 * 60)
    await chat.press("erin", "Score BLUE 1")
    await chat.fill("erin", {"difficulty": ["4"], "planning": ["2"], "debate": ["0"]})
    await chat.press("erin", "Announce the target")
    await chat.press("erin", "Correct BLUE 1's score")
    await chat.fill("erin", {"difficulty": ["6"]})

    await chat.press("erin", "Move a token")
    await pick_first(chat, "token", to=["Talsa"])

    play = await saved(chat)
    hearing = play.state.hearing
    assert (play.table.name_of(hearing.presenter), hearing.target) == ("oscar", 11)
    assert [change.at is not None for change in play.state.ground.changes.values()] == [True]
