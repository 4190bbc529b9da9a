"""The one argument through which rules get time and dice, and say what they want said."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar, cast

from engine.core import dice, limits
from engine.core.by_message.schedule import HEAVIEST
from engine.core.cards import Attachment, Button, Card, CardField, Line, Picture, Text, card, code, small_print
from engine.core.clock import Clock, Timer
from engine.core.evaluation import rounds
from engine.core.injects.sheet import InjectSheet
from engine.core.mutable import Mutable
from engine.core.notices import AMENDED, EVERYONE, SPEAKER, SPENT, Audience, Event, Notice
from engine.core.people import Identity, Person, Viewer
from engine.core.refusal import Refusal, did_you_mean, listed, quoted
from engine.core.ruleset import C, O, RuleSet, S, V
from engine.core.table import Game, LiveCard, Site, Table
from engine.core.verbs import Verb

T = TypeVar("T")

WARNING_KEY = "warning."
REVIEW = Button(label="The review", command="export")
HOTWASH = Button(label="Hotwash", command="hotwash", style="primary")
PLAY_AGAIN = Button(label="Play again", command="sequel", prompt="over")


class Change(Mutable):
    """What `undo` says about a change before taking it back."""

    label: str
    at: float
    clock: Clock
    """As the change left it."""
    told: dict[Audience, Line]
    """Each audience that heard of it, with the heading of what they heard."""
    by: str = ""
    """The id of whoever made it."""
    draft: bool = False


@dataclass
class Snapshot:
    """The game just before a change."""

    table: Table
    state: Any
    change: Change
    sequence: int = 0


class Need(str, Generic[T]):
    """A name for `Verb.needs`, with the type of what the host fetches for it."""


@dataclass
class Records:
    """Stored things that a verb asked for in `needs`."""

    events: Sequence[Event] = ()
    snapshot: Snapshot | None = None
    held: Sequence[Notice] = ()
    set_aside: Sequence[Notice] = ()
    """What a platform refused, of all that the actor may read. It comes with `held`, as `sent_again` does."""
    sent_again: bool = False
    unreachable: Sequence[str] = ()
    """The people whose latest DM was held. It comes with `troubles`."""
    troubles: Sequence[str] = ()
    """What the platforms have reported, a sentence each: closed DMs, players who are administrators."""
    fetched: dict[str, Any] = field(default_factory=dict)
    """Anything else. Reach it by its `Need`, which knows its type: `records[HISTORY]`."""
    drafts_since: Sequence[Snapshot] = ()
    """With `last step`, the drafts saved after `snapshot`, oldest first. They are stored again as they are left."""
    bulky: bool = False
    """There is so much that the host runs the verb in a thread."""

    def __setitem__(self, need: Need[T], value: T) -> None:
        self.fetched[need] = value

    def __getitem__(self, need: Need[T]) -> T:
        return cast(T, self.fetched[need])

    def get(self, need: Need[T]) -> T | None:
        return self.fetched.get(need)


@dataclass
class Setting:
    """What the platform and the host know about a command."""

    speaker: Identity | None = None
    site: Site | None = None
    """None in a DM."""
    room: str | None = None
    may_start: bool = False
    """The speaker may start games at this site."""
    mentioned: Mapping[str, Identity] = field(default_factory=dict)
    """Whom the platform takes each typed person to be."""
    secret: str = ""
    """Fresh random letters, for a code."""
    verbs: Sequence[type[Verb]] = ()


@dataclass
class Play(Generic[S, C, O, V]):
    """One command's run. It is thrown away on a refusal, so rules may change the state before they refuse."""

    rules: RuleSet[S, C, O, V, "Play[S, C, O, V]"]
    table: Table
    state: S
    scenario: C
    options: O
    now: float
    actor: Viewer = field(default_factory=Viewer)
    """Nobody in particular when a timer rings."""
    setting: Setting = field(default_factory=Setting)
    attachments: Sequence[Attachment] = ()
    injects: Sequence[InjectSheet] = ()
    records: Records = field(default_factory=Records)
    set_dice: list[int] = field(default_factory=list)
    """Faces that a script has set for the next throws."""
    notices: list[Notice] = field(default_factory=list)
    replies: list[Notice] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    undid: bool = False
    watched: bool = True
    """False in a simulation, where nobody reads the panels or the pictures."""
    written: C | None = None
    """The scenario as its file has it. `scenario` is that with the game's amendments."""

    def __post_init__(self) -> None:
        self.read_scenario(self.written or self.scenario)

    def read_scenario(self, written: C | None = None) -> None:
        """Call it when the game's amendments change, or with a new scenario file."""
        self.written = written or self.written or self.scenario
        amendments = self.game.amendments
        self.scenario = self.written.amended(amendments) if amendments else self.written

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def clock(self) -> Clock:
        return self.table.game.clock

    @property
    def me(self) -> str:
        """The id of the person acting."""
        if self.actor.person is None:
            raise Refusal("Take a seat first.")
        return self.actor.person

    @property
    def view(self) -> V:
        """The game as the person acting may see it."""
        return self.rules.view(self, self.actor)

    def board(self, viewer: Viewer) -> Picture | None:
        return self.rules.board(self.rules.view(self, viewer)) if self.rules.has_board(self.scenario) else None

    def person(self, text: str) -> Person:
        """Whom a `person` field means: `#id` from a button, a mention, or a name that only one person has."""
        people = self.table.people
        if text.startswith("#") and text[1:] in people:
            return people[text[1:]]
        name = text.removeprefix("@").casefold()
        namesakes = [person for person in people.values() if person.name.casefold() == name]
        if not namesakes and name.endswith(")"):
            namesakes = [person for person in people.values() if self.table.name_of(person.id).casefold() == name]
        if text in self.setting.mentioned and (text.startswith("<") or not namesakes):
            return self.table.admit(self.setting.mentioned[text])
        if len(namesakes) > 1:
            raise Refusal(f"More than one person here is called {quoted(text)}. Mention them with @ instead.")
        if not namesakes:
            hint = did_you_mean(name, [person.name.casefold() for person in people.values()])
            raise Refusal(f"I do not know who {quoted(text)} is.{hint} Mention them with @, or pick them in a form.")
        return namesakes[0]

    def is_open(self, prompt: str) -> bool:
        moments = [self.game.stage, *(self.rules.prompts(self.state) if self.game.stage == "running" else ())]
        if self.clock.paused:
            moments.append("paused")
        if prompt.startswith("undo."):
            moments.append(f"undo.{self.table.stamp}")
        return not prompt or any(f"{moment}.".startswith(f"{prompt}.") for moment in moments)

    def reply(
        self, message: "Card | Text", kind: str = "note", data: dict[str, Any] | None = None, *, in_place: bool = False
    ) -> None:
        """Answer the person acting, in private. A reply of kind `refusal` declines while keeping the change.

        With `in_place`, it takes the place of the private card on which they pressed a button.
        """
        content = message if isinstance(message, Card) else card(None, message)
        self.replies.append(Notice(to=SPEAKER, card=content, kind=kind, data=data or {}, key=kind if in_place else ""))

    def post(
        self,
        to: Audience,
        content: Card,
        kind: str = "note",
        data: dict[str, Any] | None = None,
        *,
        key: str = "",
        until: str = "",
        timer: str | None = None,
        thread: str = "",
        part_of: str = "",
    ) -> None:
        """Send a card without adding to the record.

        A later card with the same `key` replaces it. With `until`, a prompt, its buttons go when that closes, and
        it shows the countdown of `timer`, kept true through pauses and extensions. Such a card has no files.
        Cards that are `part_of` one thing show as one card that grows, so only the first can alert anyone.
        """
        notice = Notice(
            to=to, card=content, kind=kind, data=data or {}, key=key, until=until, thread=thread, part_of=part_of
        )
        self._send(notice, timer)

    def prompt(
        self,
        to: Audience,
        content: Card,
        kind: str = "prompt",
        data: dict[str, Any] | None = None,
        *,
        until: str,
        key: str = "",
        timer: str | None = None,
        thread: str = "",
        whose: list[str] | None = None,
        part_of: str = "",
    ) -> None:
        """Post a card that goes away when the prompt `until` closes.

        Where a room is its members' DMs, only those `whose` it is get it. The rest see it on the card of `part_of`.
        """
        notice = Notice(
            to=to,
            card=content,
            kind=kind,
            data=data or {},
            key=key,
            until=until,
            thread=thread,
            fleeting=True,
            whose=whose,
            part_of="" if whose is None else part_of,
        )
        self._send(notice, timer)

    def remark(self, to: Audience, content: Card, kind: str, data: dict[str, Any] | None = None) -> None:
        """Record a card, and show it only until the game moves on."""
        self.prompt(to, content, kind, data, until=next(iter(self.rules.prompts(self.state)), self.game.stage))
        self.record(to, content, kind, data)

    def warn(
        self,
        to: Audience,
        content: Card,
        data: dict[str, Any] | None = None,
        *,
        until: str,
        kind: str = "warning",
        thread: str = "",
        whose: list[str] | None = None,
    ) -> None:
        """Say that time is running out. It takes the last warning's place, and goes if time is added."""
        key = WARNING_KEY + until
        if any((live.to, live.key) == (to, key) for live in self.table.live_cards):
            self.spend(to, key)
        self.prompt(to, content, kind, data, until=until, key=key, thread=thread, whose=whose)

    def amend(self, to: Audience, key: str, content: Card) -> None:
        """Keep a posted card true, where that is no news."""
        self._send(Notice(to=to, card=content, kind=AMENDED, key=key))

    def spend(self, to: Audience, key: str) -> None:
        """Take away the card with this key, if there is one. The next with that key goes at the foot of the room."""
        live = next((live for live in self.table.live_cards if (live.to, live.key) == (to, key)), None)
        gone = live.closed(SPENT) if live else Notice(to=to, card=Card(), kind=SPENT, key=key, quiet=True)
        self.table.live_cards = [other for other in self.table.live_cards if other is not live]
        self.notices.append(gone.but(spent=True))

    def _send(self, notice: Notice, timer: str | None = None) -> None:
        if self.game.side_names and notice.card.tone in self.game.sides:
            notice.card = notice.card.but(tone=self.rules.tone_of(self.scenario, notice.card.tone))
        cards = [live for live in self.table.live_cards if live.key != notice.key or live.to != notice.to]
        if notice.kind == AMENDED:
            notice.quiet = True
        if notice.until:
            place = f"card:{self.table.changes}:{self.now}:{len(self.notices)}"
            notice.key = notice.key or dice.keyed(self.game.dice.seed, place).hex()[:12]
            notice.card = notice.card.but(countdown=self.clock.countdown(timer, self.now))
            # In DMs, people hear that a phase has opened from the prompt that is theirs.
            is_their_cue = self.table.in_dms and notice.whose and len(cards) == len(self.table.live_cards)
            running = self.clock.timers.get(timer or "")
            if running and running.live and (notice.kind == "clock" or is_their_cue):
                notice.opens = running.serial
            cards.append(LiveCard(timer=timer, **vars(notice)))
        self.table.live_cards = cards
        self.notices.append(notice)

    def record(self, to: Audience, content: Card, kind: str, data: dict[str, Any] | None = None) -> None:
        """Add to the permanent record without sending anything."""
        turn = self.rules.turn(self.state)
        self.events.append(
            Event(
                kind=kind,
                game=self.game.number,
                audience=to,
                actor=self.actor.person,
                at=self.now,
                turn=turn,
                card=content.bare(),
                data=data or {},
            )
        )

    def tell(
        self,
        to: Audience,
        content: Card,
        kind: str = "note",
        data: dict[str, Any] | None = None,
        *,
        key: str = "",
        until: str = "",
        timer: str | None = None,
        thread: str = "",
        part_of: str = "",
    ) -> None:
        """Send a card and record it."""
        self.post(to, content, kind, data, key=key, until=until, timer=timer, thread=thread, part_of=part_of)
        self.record(to, content, kind, data)

    def start_timer(
        self,
        name: str,
        seconds: float,
        *,
        phase: str,
        warnings: Iterable[int] = (),
        live: bool = False,
        waits: bool = False,
        wall: bool = False,
        depth: int = 0,
        weight: float | None = None,
    ) -> None:
        """Start a timer, in place of any of that name. See `Timer` for the flags.

        By message it lasts `weight` ordinary phases; by default, its length against `RuleSet.usual_seconds`.
        """
        self.clock.serials += 1
        timer = self.clock.timers[name] = Timer(
            name=name,
            phase=phase,
            serial=self.clock.serials,
            length=seconds,
            due=0,
            warnings=list(warnings),
            live=live,
            waits=waits,
            wall=wall,
            depth=depth,
        )
        if self.game.pace == "async" and depth >= 0 and not wall:
            schedule = self.game.schedule
            timer.nominal = schedule.length(weight or min(seconds / self.rules.usual_seconds, HEAVIEST))
            timer.length = timer.nominal if self.clock.paused else schedule.deadline(self.now, timer.nominal) - self.now
            timer.live, timer.warnings = False, []
        if self.table.solo and depth >= 0:
            timer.endless, timer.live, timer.waits = True, False, True
        self.clock.set_left(timer, timer.length, self.now)

    def stop_timer(self, name: str) -> None:
        self.clock.timers.pop(name, None)

    def roll(
        self,
        count: int,
        sides: int,
        why: str,
        *,
        seen_by: Audience = EVERYONE,
        stream: str | None = None,
        entered: Sequence[int] = (),
    ) -> list[int]:
        """Throw and record dice. A hidden roll has a stream of its own, or it would shift the public ones.

        `entered` are faces thrown on a real table, which the record lists as unchecked.
        """
        if count > limits.DICE:
            raise Refusal(f"At most {limits.DICE} dice can be thrown at once.")
        if entered and len(entered) != count:
            raise Refusal(f"This roll takes {count} dice, not {len(entered)}.")
        stream = stream or (dice.PUBLIC if seen_by == EVERYONE else seen_by.partition(":")[2])
        faces, numbers, source = list(entered), list[int | None]([None] * len(entered)), "table" if entered else "seed"
        while len(faces) < count:
            number: int | None
            if self.set_dice:
                number, face, source = None, self.set_dice.pop(0), "set"
            else:
                number, face = self.game.dice.throw(stream, sides)
            faces.append(face)
            numbers.append(number)
        if wrong := [face for face in faces if not 1 <= face <= sides]:
            raise Refusal(f"A {sides}-sided die cannot show {wrong[0]}.")
        mark = {"seed": "", "set": " (set by the script)", "table": " (thrown on the table, unchecked)"}[source]
        data = {"why": why, "dice": faces, "sides": sides, "stream": stream, "numbers": numbers, "source": source}
        self.record(seen_by, card(f"Dice, {why}: {' '.join(map(str, faces))}{mark}"), "roll", data)
        return faces

    def finish(self, winner: str | None, *lines: Text, shared_with: Sequence[str] = ()) -> None:
        """End the game and publish the seed, which is why this cannot be undone."""
        was_played = self.game.stage == "running"
        self.game.stage, self.game.winner = "over", winner
        self.game.clock = Clock(serials=self.clock.serials)
        self.game.allies = list(shared_with)
        self.game.teams = {side: self.table.team(side) for side in self.game.sides if was_played}
        self.rules.ended(self)
        winners = [winner, *shared_with] if winner else []
        names = listed(map(self.game.called, winners))
        result = card(
            self.rules.over_heading + (f": {names} {'win' if shared_with else 'wins'}" if winner else ""),
            *lines,
            footer=small_print(f"For checking the dice, their seed was {self.game.dice.seed}"),
            buttons=[*rounds.invitation(self.game, self.scenario.survey), HOTWASH, REVIEW, PLAY_AGAIN],
            tone=winner or "control",
        )
        data = {"winner": winner, **({"winners": winners} if shared_with else {})}
        self.post(EVERYONE, result, "result", data)
        seed = CardField(name="Dice seed", value=[code(self.game.dice.seed)])
        self.record(EVERYONE, result.but(fields=[seed]), "result", data)


AnyPlay: TypeAlias = Play[Any, Any, Any, Any]
