from tests.engine.rules.iwx.ground.boards import SELK, TALSA, board, pieces
from tests.scripted import payloads

FORMS = {
    "Add a token": {"side": "red", "name": "Road to Ruin", "at": "Selk", "kind": "armor", "echelon": "platoon"},
    "Move": {"token": "RED Road to Ruin", "toward": "Talsa"},
    "Reveal or mislead": {"token": "RED Road to Ruin", "at": "Talsa", "within": "1 km"},
    "Hide": {"token": "RED Port garrison"},
    "Remove": {"token": "GREEN Fishers"},
    "Status ring": {"status": "fleeing", "token": "GREEN Port families"},
    "Circle": {"at": "Selk", "radius": "1 km", "board": "all"},
    "Arrow": {"start": "Selk", "to": "Talsa", "board": "blue"},
    "Flag": {"colour": "red", "at": "Talsa", "board": "all"},
    "Pin": {"at": "Selk", "label": "Boats", "board": "all"},
    "Erase": {"drawing": "1"},
}


async def test_control_keeps_the_board_with_buttons_and_forms_alone(game):
    offered = await game.buttons("erin")
    tools = payloads((await game.press("erin", offered["Board and trackers"])).replies[0])
    for label, values in FORMS.items():
        opened = (await game.press("erin", tools[label])).form
        filled = {name: [value] for name, value in values.items()}
        answer = await game.host.reception.submitted(game.origin("erin"), opened.token, filled)
        assert [parcel.notice.kind for parcel in answer.replies] == ["board"], label
    truth, blue = await pieces(game, "erin"), await pieces(game, "bob")
    assert (truth["Road to Ruin"].at, truth["Road to Ruin"].bound_for) == (SELK, TALSA)
    assert (blue["Road to Ruin"].at, blue["Port families"].ring) == (TALSA, "fleeing")
    assert not {"Garrison", "Fishers"} & set(blue)
    assert [drawing.shape for drawing in (await board(game, "bob")).drawings] == ["arrow", "flag", "pin"]


async def test_a_form_that_would_reveal_the_truth_asks_first(game):
    opened = (await game.host.reception.typed(game.origin("erin"), "reveal")).form
    asked = await game.host.reception.submitted(game.origin("erin"), opened.token, {"token": ["RED Tank company"]})
    assert "Tanks" not in await pieces(game, "bob")
    await game.press("erin", next(iter(payloads(asked.replies[0]).values())))
    assert "Tanks" in await pieces(game, "bob")
