from engine.core.people import Identity
from tests.engine.rules.iwx import games
from tests.reviews import figure, review_of

TURN = (
    games.approval()
    + """
wait 70m
erin: pause
wait 3h
erin: resume
sam: approve B1
erin: approve R1
dice 6 6 6 1 1 1
erin: next
erin: next
wait 9m
ray: argue No.
ray: argue Never.
wait 5m
erin: score 4 2 -1
jo: score 8 2 -1
erin: announce
dice 1 2 3
bob: roll
erin: next
wait 14m
erin: score 8 3 0
jo: score 9 3 0
erin: announce
dice 6 6 6
rita: roll
erin: next
"""
)


async def test_the_figures_of_a_turn_that_can_be_worked_by_hand(table):
    await table.play(TURN)
    review = await review_of(table)

    luck = figure(review, "luck")  # targets of 10 and 15: 135 and 20 throws in 216
    assert [(luck[side]["Expected"], luck[side]["Actual"]) for side in ("BLUE", "RED")] == [(0.6, 0), (0.1, 1)]
    assert (
        "luck this good comes in one game in 11. BLUE earned the better odds, but the dice reversed" in luck["finding"]
    )

    judges = figure(review, "judges")  # totals of 5 and 9, then 11 and 12
    assert [judges["jo"][column] for column in ("Mean total", "Lean on BLUE", "Lean on RED")] == [10.5, 2, 0.5]
    assert "within 2 points on 1 of 2 actions, and they differed most on difficulty" in judges["finding"]
    assert "The widest split was 4 points, on BLUE 1 of turn 1." in judges["finding"]

    speakers = figure(review, "speakers")
    assert (speakers["ray"]["Presented"], speakers["ray"]["Rebuttals"]) == (0, 2)
    assert speakers["finding"] == "Of 4 players, 2 presented and 1 rebutted. The record has nothing in debate from bea."

    time = figure(review, "time")
    assert [time["3. Approval"][column] for column in ("Planned", "Spent", "Times over")] == [60, 70, 1]
    assert (
        time["finding"]
        == "The steps took 1 h 38 min, against 3 h 45 min planned. Step 3 ran over most, by 10 min a turn."
    )

    assert [one["name"] for one in (await review_of(table, "red"))["figures"]] == ["luck", "speakers", "time"]


async def test_namesakes_are_told_apart(table, monkeypatch):
    names = {"ray": "rita", "jo": "erin"}
    monkeypatch.setattr(
        "bot.script.session.identity", lambda name: Identity(platform="script", user=name, name=names.get(name, name))
    )
    await table.play(TURN)
    review = await review_of(table)
    speakers = figure(review, "speakers")
    assert [(speakers[name]["Presented"], speakers[name]["Rebuttals"]) for name in ("rita", "rita (2)")] == [
        (1, 0),
        (0, 2),
    ]
    assert figure(review, "judges")["erin (2)"]["Mean total"] == 10.5
