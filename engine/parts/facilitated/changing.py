"""What control can add while the game runs, since these games are improvised: a side, a brief, a turn, a track."""

from typing import Annotated, Any

from engine.core import notices
from engine.core.cards import Button, Remediable, Text, card, numbered, said
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.recipients import recipients
from engine.core.injects.reloading import SCENARIO_FILE
from engine.core.people import CONTROL
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, counted
from engine.core.verbs import ALWAYS, UNTIL_THE_END, Hints, Verb
from engine.parts.colours import COLOURS
from engine.parts.facilitated.amending import amend, id_for
from engine.parts.facilitated.designing import LONGEST_NAME, WordedVerb, progress
from engine.parts.facilitated.mapping import SetMap
from engine.parts.facilitated.scenario import LONGEST_SENTENCE, MOST_SENTENCES, MOST_TURNS, Turn
from engine.parts.facilitated.turns import send_brief
from engine.parts.facilitated.verbs import LEADERS, UMPIRES
from engine.parts.map.board_verbs import ADD_A_TOKEN
from engine.parts.names import fold
from engine.parts.sides import SidedVerb, WhichSide, side_meant
from engine.parts.tracks.part import MOST_TRACKS, figures

_BOARD_SAVED = "Its board is as you laid it out in the lobby, without drawings, rings or hidden audiences."
CHANGE = Button(label="Change the game", command="change")
Objectives = Annotated[list[str], Arg("Secret objectives", "One on each line.", kind="long", length=LONGEST_SENTENCE)]


def _few(texts: list[str], what: str) -> list[str]:
    if len(texts) > MOST_SENTENCES:
        raise Refusal(f"That is {len(texts)} {what}. The limit is {MOST_SENTENCES}.")
    return texts


def _done(play: AnyPlay, news: Text, *fields: tuple[str, Text]) -> None:
    play.record(notices.CONTROL, card(None, [play.table.who(play.me), ": ", news], fields=fields), "changed")
    if play.game.stage == "lobby":
        play.reply(progress(play, news), "design", in_place=True)
    else:
        play.reply(card(None, news, buttons=[CHANGE] if UMPIRES.admits(play.actor) else []), "changed")


class Change(Verb):
    """Buttons to add a side, a brief, a turn, a track or a map, and to save the scenario."""

    verb = "change"
    heading = "Change the game"
    menu_group = "the scenario"
    who = UMPIRES
    stages = UNTIL_THE_END
    question = True
    public = True

    def apply(self, play: AnyPlay) -> None:
        word = play.scenario.turn_word
        buttons = [
            Button(label="Brief or rename a side", command="brief", form=True),
            Button(label="Add a side", command="add-side"),
            Button(label="Add a track", command="add-track"),
            Button(label="Change the map" if play.scenario.map else "Add a map", command="set-map", form=True),
            *([ADD_A_TOKEN] if play.scenario.map else []),
            Button(label=f"Add a {word}", command="add-turn", form=True),
            *([] if EditTurn.closed(play.view) else [Button(label=f"Edit a coming {word}", command="edit-turn")]),
            Button(label="Save as a file", command="save"),
        ]
        play.reply(card("Change the game", "Undo takes back any of these.", buttons=buttons, tone="control"), "menu")


class AddSide(Verb):
    """Add a side, with a room of its own. It comes last in the order of play."""

    verb = "add-side"
    heading = "Add a side"
    menu_group = "the scenario"
    who = LEADERS
    stages = UNTIL_THE_END
    name: Annotated[str, Arg("Its name", bare=True, length=LONGEST_NAME)]
    brief: Annotated[str, Arg("Its brief", "Only this side and control read it.", kind="long")] = ""
    objectives: Objectives = []
    colour: Annotated[str, Arg("Its colour", "By default, one that no other side has.", kind="word", length=20)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        return Hints(choices={"colour": [Choice(value=name, label=name) for name in COLOURS if name != "gray"]})

    def apply(self, play: AnyPlay) -> None:
        side = id_for(self.name, play.game.sides)
        _few(self.objectives, "objectives")
        amend(play, sides={**play.scenario.sides, side: self.model_dump(exclude_defaults=True)})
        if play.game.stage == "running":
            play.tell(notices.EVERYONE, card([said(self.name), " enters the game"], tone=side), "side")
            send_brief(play, side, whole=True)
        seat = Button(label="Seat someone on it", command=f"assign seat={side}", style="primary")
        edit = Button(label="Change its name or brief", command=f"brief {side}")
        play.reply(card(None, ["Added ", said(self.name), "."], buttons=[seat, edit]), "changed")


class Brief(WordedVerb, SidedVerb):
    """Write a side's brief and secret objectives, or rename it. In play, the side gets them at once.

    With `turn=`, it is the extra brief that the side gets when that turn opens.
    """

    verb = "brief"
    heading = "Write a brief"
    menu_group = "the scenario"
    who = UMPIRES
    stages = UNTIL_THE_END
    side: WhichSide = None
    text: Annotated[str, Arg("The brief", "Only this side and control read it.", kind="long", bare=True)] = ""
    objectives: Objectives = []
    turn: Annotated[int | None, Arg("Only for turn", "Leave it empty for the whole game.", low=1)] = None
    rename: Annotated[str, Arg("The side's name", length=LONGEST_NAME)] = ""

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sheet, number = play.scenario.sides.get("".join(given.get("side", ())).lower()), "".join(given.get("turn", ()))
        if sheet is None:
            return Hints(only=["side", "turn"])
        if number.isdecimal() and len(number) < 4:
            text = play.scenario.turn_at(int(number)).briefs.get(given["side"][0].lower(), "")
            return Hints(saved={"text": [text]}, only=["text"])
        saved = {"text": [sheet.brief], "objectives": sheet.objectives, "rename": [sheet.name]}
        return Hints(saved=saved, only=list(saved))

    def wants_form(self, play: AnyPlay) -> bool:
        return self.model_fields_set <= {"side", "turn"}

    def apply(self, play: AnyPlay) -> None:
        side, scenario, given = side_meant(play, self.side), play.scenario, self.model_fields_set
        changes: dict[str, Any] = {"objectives": _few(self.objectives, "objectives")} if "objectives" in given else {}
        if "text" in given and self.turn:
            turn = _turn_to_change(play, self.turn, first=play.state.turn)
            replace_turn(play, self.turn, turn.model_copy(update={"briefs": {**turn.briefs, side: self.text}}))
        elif "text" in given:
            changes["brief"] = self.text
        was = play.game.called(side)
        if self.rename and self.rename != was:
            changes["name"] = self.rename
        if changes:
            amend(play, sides={**scenario.sides, side: scenario.sides[side].model_copy(update=changes)})
        if "name" in changes and play.game.stage == "running":
            news = card(None, [said(was), " is now called ", said(self.rename), "."], tone=side)
            play.tell(notices.EVERYONE, news, "side")
        whose = f"The brief for {play.game.called(side)}"
        if play.game.stage == "lobby":
            play.reply(progress(play, f"{whose} is saved."), "design", in_place=True)
        elif given <= {"side", "rename"}:
            play.reply(["The side is called ", said(play.game.called(side)), "."], "changed")
        elif changes or self.turn == play.state.turn:
            send_brief(play, side, whole=bool(changes))
            play.reply(f"{whose} is sent.", "changed")
        else:
            _done(play, f"{whose} will go out with {scenario.turn_word} {self.turn}.", ("Brief", said(self.text)))


def _turn_to_change(play: AnyPlay, number: int, first: int) -> Turn:
    word, last = play.scenario.turn_word, play.scenario.last_turn()
    if number > last:
        raise Remediable(
            f"The game has {counted(last, word)}. Add one first.", [Button(label="Add a turn", command="add-turn")]
        )
    if number < first:
        raise Refusal(f"{word.capitalize()} {number} has been posted already. Send the change as an inject.")
    turn: Turn = play.scenario.turn_at(number)
    return turn


def replace_turn(play: AnyPlay, number: int, turn: Turn) -> None:
    _few(turn.questions, "questions")
    turns = play.scenario.turns
    amend(play, turns=[*turns[: number - 1], turn, *turns[number:]])


class _TurnVerb(WordedVerb):
    stages = UNTIL_THE_END
    title: Annotated[str, Arg("Title", length=80)] = ""
    situation: Annotated[str, Arg("The situation", "Everyone reads it when the turn opens.", kind="long")] = ""
    questions: Annotated[
        list[str], Arg("Questions to discuss", "One on each line.", kind="long", length=LONGEST_SENTENCE)
    ] = []

    def _written(self, play: AnyPlay, number: int, turn: Turn) -> None:
        keys = self.model_dump(include={"title", "situation", "questions"}, exclude_unset=True)
        replace_turn(play, number, turn := turn.model_copy(update=keys))
        fields = ("Situation", said(turn.situation)), ("Questions", numbered(turn.questions))
        _done(play, [said(play.scenario.heading(number)), " is saved."], *fields)


class AddTurn(_TurnVerb):
    """Add a turn at the end of the game."""

    verb = "add-turn"
    heading = "Add a turn"
    menu_group = "the scenario"
    who = LEADERS
    opens_form = True
    title: Annotated[str, Arg("Title", length=80, bare=True)] = ""

    def apply(self, play: AnyPlay) -> None:
        self._written(play, number := play.scenario.last_turn() + 1, Turn())
        if play.game.stage == "running":
            news = card(None, f"The game now has {counted(number, play.scenario.turn_word)}.", tone="control")
            play.tell(notices.EVERYONE, news, "options")


class EditTurn(_TurnVerb):
    """Rewrite the title, the situation or the questions of a turn that is still to come."""

    verb = "edit-turn"
    heading = "Edit a coming turn"
    remedies = (Button(label="Add a turn", command="add-turn"),)
    menu_group = "the scenario"
    who = UMPIRES
    number: Annotated[int, Arg("Which", bare=True, low=1, high=MOST_TURNS)]

    @classmethod
    def closed(cls, view: Any) -> str | None:
        return "This is the last turn. Add another first." if view.turn >= view.turns else None

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        scenario, coming = play.scenario, range(play.state.turn + 1, play.scenario.last_turn() + 1)
        turn = next((scenario.turn_at(number) for number in coming if given.get("number") == [str(number)]), None)
        if turn is None:
            menu = [Choice(value=str(number), label=scenario.heading(number)) for number in coming]
            return Hints(choices={"number": menu}, only=["number"])
        saved = {"title": [turn.title], "situation": [turn.situation], "questions": turn.questions}
        return Hints(saved=saved, only=list(saved))

    def wants_form(self, play: AnyPlay) -> bool:
        return self.model_fields_set == {"number"}

    def apply(self, play: AnyPlay) -> None:
        self._written(play, self.number, _turn_to_change(play, self.number, first=play.state.turn + 1))


class AddTrack(Verb):
    """Add a track: a figure that control moves along a scale."""

    verb = "add-track"
    heading = "Add a track"
    menu_group = "the scenario"
    who = UMPIRES
    stages = UNTIL_THE_END
    name: Annotated[str, Arg("Its name", bare=True, length=80)]
    from_: Annotated[int, Arg("From", "The lowest figure. By default, 0.", low=-9999, high=9999)] = 0
    to: Annotated[int, Arg("To", "The highest figure. By default, 10.", low=-9999, high=9999)] = 10
    start: Annotated[int | None, Arg("It starts at", low=-9999, high=9999)] = None
    seen_by: Annotated[list[str], Arg("Seen by", "By default, everyone.", kind="word", length=40)] = []

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        sides = [Choice(value=side, label=play.game.called(side)) for side in play.game.sides]
        return Hints(choices={"seen-by": [Choice(value=CONTROL, label="Control"), *sides]})

    def apply(self, play: AnyPlay) -> None:
        if len(play.scenario.tracks) >= MOST_TRACKS:
            raise Refusal(f"A game can have at most {MOST_TRACKS} tracks.")
        named = ",".join(name for name in self.seen_by if name != CONTROL)
        sides = recipients(named, play.game.sides, play.game.injects.aliases) if named else []
        readers = [] if sides == play.game.sides else sides or self.seen_by
        track = {"name": self.name, "from": self.from_, "to": self.to, "start": self.start, "seen_by": readers}
        amend(
            play,
            tracks=[*play.scenario.tracks, {key: value for key, value in track.items() if value not in (None, [])}],
        )
        start = figures(play)[fold(self.name)]
        news = ["There is a new track. ", said(self.name), f" runs from {self.from_} to {self.to}, and is at {start}."]
        if play.game.stage == "running":
            for audience in map(notices.side, sides) if readers else [notices.EVERYONE]:
                play.tell(audience, card(None, news, tone="control"), "track-added")
        _done(play, news)


class Save(Verb):
    """Get the scenario as a file, with all that was written or loaded here, to play it again or to edit it."""

    verb = "save"
    heading = "Save as a file"
    menu_group = "the scenario"
    who = UMPIRES
    stages = ALWAYS
    undoable = False
    needs = (SCENARIO_FILE,)

    def apply(self, play: AnyPlay) -> None:
        how = f"It holds every side's secrets. To play it again, attach it to: new {play.rules.name}"
        board = _BOARD_SAVED if play.scenario.map else None
        play.reply(
            card("Your scenario", how, board, attachments=[play.records[SCENARIO_FILE]], tone="control"), "scenario"
        )


VERBS = (Change, Brief, AddSide, AddTrack, SetMap, AddTurn, EditTurn, Save)
