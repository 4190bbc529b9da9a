from engine.rules.iwx.engagement.checklist import mark
from engine.rules.iwx.engagement.hearing import Argument, Case
from engine.rules.iwx.planning.action import Action, Loss, Plan
from tests.engine.rules.iwx.games import look, planning

WHOLE = {
    "title": "A bus at every gate",
    "audience": "the farmers",
    "location": "High Farms",
    "effect": "They vote",
    "purpose": "Turnout",
    "capabilities": "Liaison officer",
    "success": "Full buses",
    "failure": "Empty buses",
    "assessment": "Counts",
    "reasons": ["one", "two", "three"],
}


async def test_the_checklist_counts_each_thing_that_it_says_it_does(table):
    await table.play(planning("scenario=first-evening"))
    play = await look(table)

    def sheet(rebuttals=None, counters=0, struck=0, **changes):
        plan = Plan(**WHOLE | changes)
        points = [
            Argument(kind="rebuttal", text="No", author="p4", struck="late" * (number < struck)) for number in range(3)
        ]
        answers = [Argument(kind="counter", text="Yes", author="p2")] * counters
        case = Case(side="blue", number=1, presenter="p2", plan=plan, rebuttals=points[:rebuttals], counters=answers)
        action = Action(id="B1", side="blue", presenter="p2", plan=plan)
        return tuple(mark(play, action, None if rebuttals is None else case).sheet.model_dump().values())

    assert sheet() == (4, 2, 0)  # BLUE's influence with the farmers is 3
    assert sheet(audience="Townspeople") == (3, 2, 0)  # and here 5
    assert sheet(audience="Martians") == (5, 2, 0)
    assert sheet(location="The moon") == (5, 2, 0)
    assert sheet(location="", effect="They walk to Ashwater") == (4, 3, 0)
    assert sheet(capabilities="Gossip") == (5, 2, 0)  # it is RED's
    assert sheet(purpose="", assessment="", reasons=[]) == (4, 4, 0)
    assert sheet(**dict.fromkeys(WHOLE, "") | {"title": "Win", "reasons": []}) == (8, 5, 0)
    assert [sheet(3, answered)[2] for answered in range(4)] == [2, 2, 1, -1]
    assert sheet(3, 1, struck=2)[2] == -1
    # A force that BLUE has not found counts as one that is not there.
    assert sheet(audience="Militia headquarters") == sheet(audience="Martians")
    play.state.losses.append(Loss(side="blue", capability="Liaison officer", until=None, why=""))
    assert sheet() == (6, 2, 0)
