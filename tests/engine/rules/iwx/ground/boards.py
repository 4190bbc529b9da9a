"""Reading boards as the people in a game get them."""

from engine.rules.iwx.board import BoardView

LOBBY = "erin: new iwx\nbob: join blue\nrita: join red\nolga: join observer\n"
START = LOBBY + "erin: start\n"
NEXT_TURN = "erin: next\n" * 5
TALSA, SELK, FORD, BRIDGE = (19_600, 8200), (5200, 15_200), (14_600, 11_600), (14_300, 4800)


async def pictures(table, person, command="board"):
    answer = await table.host.reception.typed(table.origin(person), command)
    return [picture for parcel in answer.replies for picture in parcel.notice.card.pictures]


async def board(table, person, command="board"):
    return BoardView.model_validate((await pictures(table, person, command))[0].view)


async def pieces(table, person):
    shown = await board(table, person)
    return {force.label: force for force in shown.forces} | {group.name: group for group in shown.audiences}


async def who_sees(table, label):
    return {person for person in ("erin", "bob", "rita", "olga") if label in await pieces(table, person)}
