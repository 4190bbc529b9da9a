"""The host with no adapter in between: what every adapter's people should see."""

from bot.host.messages import Origin, press_payload
from bot.script.session import SCRIPT, ScriptPlatform, identity
from engine.core.people import LOBBY
from renderers.text import card_text
from tests.conformance.driver import LEAD, Driver, Shown


class Screens(ScriptPlatform):
    """Keeps each message as last edited."""

    folds = True

    def __init__(self, messages):
        self._messages = messages

    async def send(self, parcels):
        parcel = parcels[0]
        receipt = parcel.replaces or parcel.nonce
        self._messages[receipt] = (parcel.person.name if parcel.person else None, parcel)
        if parcel.notice.spent:
            del self._messages[receipt]
        return [receipt]


class Reference(Driver):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.messages = {}
        """Each message's one reader (None in a room) and its parcel."""
        self._forms = {}

    async def connect(self):
        self.host.packer.draws = False
        self.host.attach(Screens(self.messages))

    async def disconnect(self):
        """There is no connection."""

    async def introduce(self, *people):
        """People exist by being named."""

    async def type(self, person, text, where="", files=()):
        await self._show(person, await self.host.reception.typed(self._origin(person, where), text, files))

    async def press(self, person, label):
        payloads = [
            press_payload(parcel.table_id, button)
            for parcel in await self.parcels(person)
            for button in parcel.notice.card.buttons
            if button.label == label
        ]
        assert payloads, f"{person} has no {label} button"
        await self._show(person, await self.host.reception.pressed(self._origin(person), payloads[-1]))

    async def fill(self, person, values, files=()):
        opened = self._forms.pop(person)
        shown = {spec.name: opened.form.values.get(spec.name, []) for spec in opened.form.fields if spec.kind != "file"}
        assert set(values) <= set(shown)
        answer = await self.host.reception.submitted(self._origin(person), opened.token, {**shown, **values}, files)
        await self._show(person, answer)

    async def seen(self, person):
        cards = [parcel.notice.card for parcel in await self.parcels(person)]
        return [
            Shown(
                card_text(card, buttons=False),
                [button.label for button in card.buttons],
                [file.name for file in (*card.pictures, *card.attachments)],
            )
            for card in cards
        ]

    async def parcels(self, person):
        rooms = {LOBBY}
        for game in await self.host.store.listings():
            table = (await self.host.store.load(game.id)).table
            rooms |= {room for room in table.rooms if person in [member.name for member in table.members(room)]}
        return [
            parcel
            for reader, parcel in self.messages.values()
            if (reader == person if reader else parcel.room in rooms)
        ]

    def _origin(self, person, where=""):
        channel, room = ("", "") if where == "dm" else (LOBBY, where)
        return Origin(identity(person), place=SCRIPT, channel=channel, room=room, may_start=person == LEAD)

    async def _show(self, person, answer):
        if answer.form:
            self._forms[person] = answer.form
        for parcel in [] if answer.form else answer.replies:
            self.messages[object()] = (person, parcel)
        await self.host.drain()
