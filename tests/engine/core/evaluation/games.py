"""A small tabletop exercise with objectives and a survey."""

from pathlib import Path

from bot.host.messages import press_payload

SCENARIO = Path(__file__).with_name("ward.yaml")
LOBBY = f"""
uma: new tabletop attach={SCENARIO}
ian: join it
ida: join it
wes: join wards
wyn: join wards
uma: assign eve notetaker
"""
STARTED = LOBBY + "uma: start\nwait 6m\n"


async def typed(table, person, line):
    """The card that answers it, on a platform with buttons."""
    (parcel,) = (await table.host.reception.typed(table.origin(person), line)).replies
    return parcel


async def press(table, person, parcel, label):
    (button,) = [button for button in parcel.notice.card.buttons if button.label == label]
    return await table.press(person, press_payload(parcel.table_id, button))


async def submit(table, person, opened, **values):
    """As a platform does, with every field that was shown."""
    sent = {spec.name: opened.form.values.get(spec.name, []) for spec in opened.form.fields}
    sent |= {name: [value] for name, value in values.items()}
    (parcel,) = (await table.host.reception.submitted(table.origin(person), opened.token, sent)).replies
    return parcel


async def events(table):
    (game,) = await table.host.store.listings()
    return await table.host.store.events(game.id)
