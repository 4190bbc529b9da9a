"""Playing a script through the real host and store, on a virtual clock."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from bot.files import uploads
from bot.files.uploads import Upload
from bot.host.catalogue import Catalogue
from bot.host.host import Host
from bot.host.messages import Origin
from bot.host.platform import File, Parcel, Platform, RoomPlan
from bot.script.reading import Restart, Say, ScriptError, SetDice, StartAt, Step, Wait
from engine.core.people import LOBBY, Identity
from engine.core.refusal import Refusal
from engine.core.table import Site
from engine.store.store import Store
from renderers.text import card_text

SCRIPT = "script"
DEFAULT_START = datetime(2030, 1, 7, 9, tzinfo=UTC).timestamp()


@dataclass(frozen=True)
class Message:
    t: float
    to: str
    kind: str
    text: str
    files: list[str]
    data: dict[str, Any]
    edit: bool = False
    """It replaces an earlier message in place."""


def identity(name: str) -> Identity:
    return Identity(platform=SCRIPT, user=name.casefold(), name=name)


class ScriptPlatform(Platform):
    """Rooms are only names, and people exist by being named."""

    name = SCRIPT

    def __init__(self, show: Callable[[str, Parcel], None]) -> None:
        self._show = show

    async def send(self, parcels: Sequence[Parcel]) -> Sequence[str]:
        parcel = parcels[0]
        if not parcel.notice.quiet:
            self._show(f"dm:{parcel.person.name}" if parcel.person else f"room:{parcel.room}", parcel)
        return [parcel.nonce]

    async def build_room(self, plan: RoomPlan) -> str:
        return f"{plan.table_id}/{plan.room}"

    async def clear_site(self, table_id: str, site: Site) -> None:
        """A script has no channels to clear."""

    async def find_person(self, text: str, place: str) -> Identity | None:
        name = text.removeprefix("@").strip()
        return identity(name) if name else None


class Session:
    """Use it with `async with`. It goes on from whatever the database holds, clock and set dice included."""

    host: Host

    def __init__(
        self,
        database: str | Path,
        catalogue: Catalogue,
        hear: Callable[[Message], None],
        *,
        seed: str | None = None,
        out: Path | None = None,
    ) -> None:
        self.hear = hear
        self.now = self._began = DEFAULT_START
        self._database = database
        self._catalogue = catalogue
        self._seed = seed
        self._out = out
        self._resumed = False

    async def __aenter__(self) -> Self:
        await self._open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._close()

    async def perform(self, step: Step) -> None:
        match step:
            case Say():
                await self._say(step)
            case Wait():
                await self._wait(self.now + step.seconds)
            case SetDice():
                self.host.ledger.set_dice += step.faces
            case Restart():
                await self._close()
                await self._open(step.outage)
            case StartAt():
                await self._start_at(step.instant)
        await self.host.drain()

    async def _open(self, outage: float = 0) -> None:
        store = await Store.open(self._database)
        try:
            kept = json.loads(await store.note(SCRIPT) or "{}")
            if await store.leases.others():
                raise ScriptError("Another White Cell is using that database. Stop it, or use another.")
            if not kept and await store.count():
                raise ScriptError("That database holds real games, whose clocks a script would move. Use another.")
            self._resumed = bool(kept)
            self.now, self._began = kept.get("now", self.now) + outage, kept.get("began", self._began)
            self.host = Host(store, self._catalogue, now=lambda: self.now, seed=self._seed)
            self.host.ledger.set_dice += kept.get("dice", [])
            self.host.packer.draws = self._out is not None
            self.host.attach(ScriptPlatform(self._show))
            await self._keep()
            await self.host.start()
            await self.host.drain()
        except BaseException:
            await store.close()
            raise

    async def _keep(self) -> None:
        kept = {"now": self.now, "began": self._began, "dice": self.host.ledger.set_dice}
        await self.host.store.set_note(SCRIPT, json.dumps(kept))

    async def _close(self) -> None:
        try:
            await self._keep()
            await self.host.stop()
        finally:
            await self.host.store.close()

    async def _start_at(self, instant: float) -> None:
        if not self._resumed:
            self.now = self._began = instant
            await self._keep()
        elif instant > self.now:
            await self.perform(Restart(round(instant - self.now)))
        elif instant not in (self.now, self._began):
            raise ScriptError("The database's clock is already past that time. Leave out the clock line to go on.")

    async def _wait(self, until: float) -> None:
        while (due := await self.host.store.next_due(after=self.now)) is not None and due <= until:
            await self._move_to(due)
            await self.host.drain()
        await self._move_to(until)

    async def _move_to(self, instant: float) -> None:
        # Kept first, so that a script that is killed never resumes with its games ahead of its clock.
        self.now = instant
        await self._keep()

    async def _say(self, step: Say) -> None:
        direct, to = step.where == "dm", f"reply:{step.person}"
        origin = Origin(
            identity(step.person),
            place=SCRIPT,
            channel="" if direct else LOBBY,
            room="" if direct else step.where,
            may_start=True,
            interactive=False,
        )
        try:
            attached = [_upload(path) for path in step.files]
        except Refusal as refusal:
            self.hear(Message(self._elapsed, to, "refusal", str(refusal), [], {}))
            return
        for parcel in (await self.host.reception.typed(origin, step.text, attached)).replies:
            self._show(to, parcel)

    @property
    def _elapsed(self) -> float:
        seconds = round(self.now - self._began, 3)
        return int(seconds) if seconds == int(seconds) else seconds

    def _show(self, to: str, parcel: Parcel) -> None:
        notice = parcel.notice
        files = [str(_save(self._out, file)) for file in parcel.files] if self._out else []
        self.hear(
            Message(self._elapsed, to, notice.kind, card_text(notice.card), files, notice.data, bool(parcel.replaces))
        )


def _upload(path: Path) -> Upload:
    try:
        uploads.check_size(path.name, path.stat().st_size)
        return Upload(path.name, path.read_bytes())
    except OSError as error:
        raise Refusal(f"I could not read {path.name}: {error.strerror}.") from error


def _save(folder: Path, file: File) -> Path:
    """Named by content: a running number would tell one side how many pictures the other has had."""
    name = Path(file.name)
    path = folder / f"{name.stem}-{hashlib.sha256(file.data).hexdigest()[:8]}{name.suffix}"
    path.write_bytes(file.data)
    return path
