"""Choosing how well the computer plays."""

from engine.rules.cyberwar.rules import RULES

LOBBY = "erin: new cyberwar players=3 rounds=2\nerin: join red\n"


async def test_each_computer_plays_at_the_level_last_set_for_it(table, monkeypatch):
    asked = []
    monkeypatch.setattr(
        type(RULES), "think", lambda _, view, level, chance: asked.append((view.seat.side, level)) or ["ready"]
    )
    heard = await table.play(LOBBY + "erin: assign computer blue level=random\nerin: fill\nerin: start")
    assert "joins BLUE. Its level is random." in heard.text
    heard = await table.play("erin: level random\nerin: level standard blue\nerin: ready")
    assert "The computer plays for BLUE at the standard level." in heard.to("room:engagement").text
    assert asked == [("blue", "random"), ("yellow", "standard"), ("blue", "standard"), ("yellow", "random")]
    assert "wizard" in await table.refused("erin: level wizard")
    assert "red" in await table.refused("erin: level random red")


async def test_the_lobbys_buttons_ask_for_the_level(table):
    await table.play(LOBBY)
    assert "No computer is playing" in await table.refused("erin: level random")
    buttons = await table.buttons("erin")
    assert "Computer's level" not in buttons
    assert (await table.press("erin", buttons["Add computer players"])).form.form.verb == "fill"
    await table.play("erin: fill")
    buttons = await table.buttons("erin")
    assert "Add computer players" not in buttons
    assert (await table.press("erin", buttons["Computer's level"])).form.form.verb == "level"
