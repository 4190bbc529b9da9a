"""`whitecell doctor --live`: what a game does on a platform, done once through the adapter's own calls."""

import asyncio
import contextlib
import io
import logging
import re
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from PIL import Image

from bot.chat.causes import REPORT_IT
from bot.chat.examined import AnotherListens, Examined, Place
from bot.chat.service import OutOfReach
from bot.chat.tasks import insist
from bot.host import addressing
from bot.host.messages import Origin
from bot.host.platform import Blocked, DirectClosed, File, Parcel, Rejected, RoomGone, RoomPlan, TryLater
from engine.core import notices
from engine.core.cards import Button, Card, card
from engine.core.fields import Arg, Values
from engine.core.people import CONTROL, Identity
from engine.core.refusal import Refusal, quoted
from engine.core.table import Site
from engine.core.verbs import ALWAYS, SEATED, Hints, Verb

log = logging.getLogger(__name__)

NAME = "White Cell test"
BUTTON = "Open the test form"
LONGEST_STEP = 60
SERVING = "Another White Cell is connected with this token, and would get the press. Stop it, and run this again."
_FAILURES = (Refusal, OutOfReach, TryLater, Blocked, Rejected, RoomGone, DirectClosed)
_LOGGED_CODE = re.compile(r"\((HTTP \d+, code \d+|[a-z]+(?:_[a-z]+)+)\)")


@dataclass(frozen=True)
class Outcome:
    step: str
    result: Literal["pass", "FAIL", "skip"]
    words: str = ""
    """For the operator: the cause and the cure. They may name a person or a place."""
    code: str = ""
    """The platform's own, fit for a bug report."""


class _Fault(Exception):
    def __init__(self, words: str, code: str) -> None:
        super().__init__(words)
        self.code = code


class LiveCheck:
    """The adapter's host has a database of its own, so the test's game is no part of the operator's."""

    def __init__(self, platform: Examined, report: Callable[[Outcome], None], prompt: Callable[[str], None]) -> None:
        self._platform = platform
        self._report = report
        self._prompt = prompt
        self._site = Site(platform=platform.name, place="")
        self._person = Identity(platform=platform.name, user="", name="")
        self._channel = self._receipt = ""
        self._dm: str | None = None
        self._building: asyncio.Task[str] | None = None
        self._pressed, self._submitted = asyncio.Event(), asyncio.Event()

    async def places(self) -> list[Place] | None:
        """None if it cannot sign in."""
        found: list[Place] = []

        async def sign_in() -> None:
            found.extend(await self._platform.places())

        return found if await self._step("Sign in", sign_in) else None

    async def run(self, place: Place, user: str, wait: float, served: bool) -> None:
        """`served` says that a running White Cell has the same token. Cancel it, and it still clears up."""
        self._site = Site(platform=self._platform.name, place=place.id)
        self._platform.verbs = [_form_verb(self._pressed, self._submitted)]
        if not await self._step("Find you", lambda: self._find(user)):
            return
        try:
            await self._try_a_room()
            await self._try_a_dm(wait, served)
        finally:
            await self._step("Clear up", self._clear_up)

    async def _try_a_room(self) -> None:
        steps = {"Post": self._post, "Edit": self._edit, "Pin": self._pin, "Upload": self._upload}
        built = await self._step("Make a private room", self._build)
        for name, step in steps.items():
            if built and (name == "Post" or self._receipt):
                await self._step(name, step)
            else:
                self._report(Outcome(name, "skip", "It needs the step that failed."))

    async def _try_a_dm(self, wait: float, served: bool) -> None:
        why_not = SERVING if served else "" if wait else "It needs a press, and --wait is 0."
        try:
            if not why_not and not await self._step("Listen", self._platform.listen):
                why_not = "It needs the step that failed."
        except AnotherListens:
            why_not = SERVING
        if not await self._step("Send you a DM", lambda: self._send_dm(with_a_button=not why_not)):
            why_not = why_not or "It needs the step that failed."
        if why_not:
            self._report(Outcome("Button and form", "skip", why_not))
            return
        self._prompt(f"In your DMs, press {BUTTON}, and send the form. I wait up to {wait:.0f} seconds for each.")
        no_press = (
            "No press arrived. If you did press it, run whitecell doctor, which checks where presses are sent. "
            "Also stop any other White Cell that has this token."
        )
        no_form = (
            "No form arrived. If it did not open, stop any other White Cell that has this token, and try again. "
            f"If it still does not open: {REPORT_IT}"
        )
        if await self._step("Button", lambda: self._await(self._pressed, wait, no_press), wait):
            await self._step("Form", lambda: self._await(self._submitted, wait, no_form), wait)
        else:
            self._report(Outcome("Form", "skip", "It needs the step that failed."))

    async def _step(self, name: str, work: Callable[[], Awaitable[str | None]], longer: float = 0) -> bool:
        with _codes_logged(self._platform.name) as logged:
            try:
                async with asyncio.timeout(LONGEST_STEP + longer):
                    await self._platform.sign_in()
                    words = await work()
            except AnotherListens:
                raise
            except Exception as error:
                words, code = self._diagnosis(error)
                if name == "Clear up":
                    words += f" Remove the channels called {quoted(NAME)} by hand."
                self._report(Outcome(name, "FAIL", words, "; ".join(dict.fromkeys(filter(None, [code, *logged])))))
                return False
        self._report(Outcome(name, "pass", words or ""))
        return True

    def _diagnosis(self, error: Exception) -> tuple[str, str]:
        if isinstance(error, _Fault):
            return str(error), error.code
        explained = self._platform.explain(error)
        if isinstance(error, Refusal):
            return str(error), explained[1] if explained else "refused"
        if explained:
            return str(explained[0]), explained[1]
        if isinstance(error, (*_FAILURES, TimeoutError)):
            return str(error) or "There was no answer in time. Check the network, and try again.", type(error).__name__
        log.exception("The live test failed")
        return f"Something went wrong on my side. {REPORT_IT}", type(error).__name__

    async def _find(self, user: str) -> str:
        platform, place = self._platform, self._site.place
        person = await platform.find_person(platform.mention(user.strip()), place)
        if person is None:
            raise _Fault(f"I cannot tell who {quoted(user)} is there. Give your user id with --user.", "not found")
        self._person, host = person, platform.host
        await host.reception.filled(
            Origin(person, place, may_start=True, interactive=False),
            "new",
            {"rules": [host.catalogue.names[0]], "name": [NAME], "rooms": ["dms"]},
        )
        platform.table_id = (await host.store.listings())[0].id
        return person.name

    async def _build(self) -> None:
        platform = self._platform
        await platform.check_site(self._site, 1)
        plan = RoomPlan(platform.table_id, NAME, self._site, CONTROL, [self._person], None)
        # Cut short, it could leave a channel that it never heard of, and so cannot clear up.
        self._building = asyncio.create_task(insist(lambda: platform.build_room(plan)))
        self._channel = await asyncio.shield(self._building)
        if not await platform.is_private(self._site.place, self._channel, self._person.user):
            raise _Fault(
                "The room is made, but it is not private to you and me. If you are a guest there, try with a full "
                "member. Otherwise an administrator must check what else changes new channels.",
                "not private",
            )

    async def _send(self, content: Card, *, replaces: str | None = None, direct: bool = False, **more: Any) -> str:
        notice = notices.Notice(to=notices.EVERYONE, card=content, pin=more.pop("pin", False))
        where: dict[str, Any] = {"person": self._person} if direct else {"room": CONTROL, "channel": self._channel}
        parcel = Parcel(self._platform.table_id, NAME, notice, site=self._site, replaces=replaces, **where, **more)
        parcel.nonce = addressing.nonce()

        async def attempt() -> str:
            try:
                return (await self._platform.send([parcel]))[0]
            finally:
                parcel.doubtful = True

        receipt = await insist(attempt)
        if parcel.done_without:
            words = " ".join(dict.fromkeys(parcel.done_without))
            raise _Fault(words, words)  # they are about the test's own message, so they name nobody
        return receipt

    async def _post(self) -> None:
        self._receipt = await self._send(card(NAME, "This room goes away in a few minutes."))

    async def _edit(self) -> None:
        before = await self._platform.count_posts(self._channel)
        await self._send(card(NAME, "This room goes away in a few minutes.", "Edited."), replaces=self._receipt)
        if await self._platform.count_posts(self._channel) != before:
            raise _Fault(
                "The edit was refused, so it went as a new message. A game would post each change of its panels anew. "
                "An administrator must let messages be edited.",
                "posted anew",
            )

    async def _pin(self) -> None:
        await self._send(card(None, "A pinned message."), pin=True)

    async def _upload(self) -> None:
        picture = io.BytesIO()
        Image.new("RGB", (160, 90), "steelblue").save(picture, "PNG")
        await self._send(card(None, "A picture."), files=[File("test.png", picture.getvalue(), "A blue rectangle")])

    async def _send_dm(self, with_a_button: bool) -> None:
        buttons = [Button(label=BUTTON, command="doctor", form=True, style="primary")] if with_a_button else []
        words = "Press the button, and send the form that opens." if buttons else "A DM gets through."
        receipt = await self._send(card(NAME, words, buttons=buttons), direct=True)
        self._dm = receipt if buttons else None

    async def _await(self, event: asyncio.Event, seconds: float, otherwise: str) -> None:
        try:
            async with asyncio.timeout(seconds):
                await self._platform.until(event)
        except TimeoutError:
            raise _Fault(otherwise, "did not arrive") from None

    async def _clear_up(self) -> str:
        if self._building is None:
            return "No room was made."
        await asyncio.wait([self._building])
        failure = self._building.exception()
        await insist(lambda: self._platform.clear_site(self._platform.table_id, self._site))
        if self._dm:
            with contextlib.suppress(*_FAILURES, _Fault):  # all that stays is a button that does nothing
                await self._send(card(NAME, "The test is over."), replaces=self._dm, direct=True)
        if isinstance(failure, TryLater):
            return f"An answer was lost, so look for a channel called {quoted(NAME)}, and remove it by hand."
        return "No room is left." if failure else self._platform.cleared


def _form_verb(pressed: asyncio.Event, submitted: asyncio.Event) -> type[Verb]:
    class Doctor(Verb):
        """The form of `whitecell doctor --live`, with each kind of input that a game's forms mostly have."""

        verb = "doctor"
        heading = NAME
        who = SEATED
        stages = ALWAYS
        question = True
        takes_files = "Any small file, or none"
        words: Annotated[str, Arg("Anything, or nothing", kind="long")] = ""
        colour: Annotated[Literal["blue", "red"] | None, Arg("Either, or neither")] = None

        @classmethod
        def hints(cls, play: Any, given: Values) -> Hints:
            pressed.set()
            return Hints()

        def apply(self, play: Any) -> None:
            submitted.set()
            play.reply("The form arrived. The results are in your terminal.")

    return Doctor


@contextlib.contextmanager
def _codes_logged(platform: str) -> Iterator[list[str]]:
    """An adapter only logs the failure of a call that play can do without."""
    codes: list[str] = []

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            codes.extend(_LOGGED_CODE.findall(record.getMessage()))

    logger, collector = logging.getLogger(f"bot.{platform}"), Collector(logging.WARNING)
    logger.addHandler(collector)
    try:
        yield codes
    finally:
        logger.removeHandler(collector)
