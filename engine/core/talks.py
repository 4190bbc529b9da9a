"""Talks: a room for two or more sides, opened by their consent. Control reads it, and the rest do not learn of it."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, Line, Remediable, Text, card, said
from engine.core.dice import keyed
from engine.core.fields import Arg, Choice, Values
from engine.core.injects.conditions import fold
from engine.core.injects.recipients import address, not_a_side
from engine.core.people import talks_room
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal, listed
from engine.core.table import Talks
from engine.core.verbs import PLAYERS_AND_STAFF, Hints, Verb

KIND = "talks"
MOST_ASKED = 10
"""By one side, open or waiting. A limit for the whole game would count the talks of others."""
LONGEST_ROOM = 90
"""Characters. Discord names a channel in 100."""
LONGEST_COMMAND = 50
BY_BUTTON = "*"


def _names(play: AnyPlay, sides: list[str]) -> Line:
    return said(listed(map(play.game.called, sides)))


def _title(play: AnyPlay, talks: Talks) -> Text:
    return ["Talks: ", said(" + ".join(map(play.game.called, talks.sides)))]


def _unplayed(play: AnyPlay, side: str) -> bool:
    """Control speaks for a side that has no people."""
    return all(play.table.people[person].is_computer for person in play.table.team(side))


def _card(play: AnyPlay, talks: Talks, side: str | None, ended: Text) -> Card:
    """For one of the sides, or for control."""
    title = _title(play, talks)
    if ended:
        return card(title, ended)
    if talks.open:
        return card(title, ["All have agreed. Go to ", play.table.where(talks.room), "."], tone="good")
    waiting = [other for other in talks.sides if other not in talks.agreed]
    asker = said(play.game.called(talks.asked_by)) if talks.asked_by else "Control"
    answer = f"talk {BY_BUTTON}{talks.token}"
    accept = Button(label="Accept", command=answer, style="good")
    decline = Button(label="Decline", command=f"{answer} agree=no")
    lines: list[Text] = [[asker, " asks for talks in private. Waiting for ", _names(play, waiting), "."]]
    if side in waiting:
        footer = [play.table.who(*play.table.team(side or ""), ping=True), ": one of you answers for the team."]
        return card(title, *lines, footer=footer, buttons=[accept, decline], tone="warning")
    if side:
        return card(title, *lines, buttons=[decline.model_copy(update={"label": "Call it off"})])
    if unplayed := [other for other in waiting if _unplayed(play, other)]:
        footer = ["Nobody plays ", _names(play, unplayed), ", so control answers."]
        return card(title, *lines, footer=footer, buttons=[accept, decline], tone="warning")
    return card(title, *lines, tone="control")


def _show(play: AnyPlay, talks: Talks, ended: Text = None) -> None:
    data = {"sides": talks.sides, "open": talks.open}
    for side in (*talks.sides, None):
        audience = notices.side(side) if side else notices.CONTROL
        play.post(audience, _card(play, talks, side, ended), KIND, data, key=f"talks.{talks.token}")


def _record(play: AnyPlay, talks: Talks, news: Text) -> None:
    """The talks' own audience is these sides and control, whether or not their room ever opens."""
    play.record(notices.side(talks.room), card(None, news), KIND, {"sides": talks.sides, "open": talks.open})


def _open(play: AnyPlay, talks: Talks) -> None:
    talks.open = True
    people = [person for side in talks.sides for person in play.table.team(side) if not _unplayed(play, side)]
    command = f"say room={talks.room}"
    say = Button(label="Say something", command=command if len(command) <= LONGEST_COMMAND else "say", form=True)
    opening = card(
        _title(play, talks),
        "Only these sides and control can read this room. Nobody else is told of it.",
        footer=[play.table.who(*people, ping=True), ": talk here."],
        buttons=[say] if play.table.in_dms or play.table.sites[1:] else [],
        tone="good",
    )
    play.post(notices.side(talks.room), opening, KIND, {"sides": talks.sides, "open": True})
    _record(play, talks, [_names(play, talks.sides), " opened talks."])


class Talk(Verb):
    """Ask other sides for talks. When each has accepted, or asked too, a room opens that only you and control read.

    The other sides are not told. Control can call sides to talks, and answers for a side that nobody plays.
    """

    verb = "talk"
    aliases = ("talks",)
    heading = "Ask for talks"
    menu_group = "people"
    who = PLAYERS_AND_STAFF
    undoable = False
    side: Annotated[list[str], Arg("With", kind="word", bare=True, length=100)]
    agree: Annotated[bool, Arg("Agree", "No declines, or calls off your own request.", in_form=False)] = True

    @classmethod
    def relevant(cls, play: AnyPlay) -> bool:
        return len(play.game.sides) > 1

    @classmethod
    def hints(cls, play: AnyPlay, given: Values) -> Hints:
        others = [side for side in play.game.sides if side != play.actor.side]
        return Hints({"side": [Choice(value=side, label=play.game.called(side)) for side in others]})

    def apply(self, play: AnyPlay) -> None:
        talks, mine = self._meant(play), play.actor.side
        if talks.open:
            play.reply(["Those talks are open already, in ", play.table.where(talks.room), "."], KIND)
            return
        is_new = talks not in play.table.talks
        speaks_for = [mine] if mine else [side for side in talks.sides if _unplayed(play, side)]
        if not self.agree:
            self._decline(play, talks)
            return
        agreeing = [side for side in speaks_for if side not in talks.agreed]
        if not (agreeing or is_new):
            waiting = listed(play.game.called(side) for side in talks.sides if side not in talks.agreed)
            raise Refusal(f"Those talks are asked for already. They wait for {waiting}.")
        talks.agreed += agreeing
        if is_new:
            self._ask(play, talks)
        if len(talks.agreed) == len(talks.sides):
            _open(play, talks)
        _show(play, talks)
        where = ["All have agreed. Go to ", play.table.where(talks.room), "."]
        play.reply(where if talks.open else "The room opens when every side has agreed.", KIND)

    def _ask(self, play: AnyPlay, talks: Talks) -> None:
        if talks.asked_by and sum(other.asked_by == talks.asked_by for other in play.table.talks) >= MOST_ASKED:
            raise Refusal(f"A side can ask for {MOST_ASKED} sets of talks. Use a room that you have, or call one off.")
        if len(talks.room) > LONGEST_ROOM:
            raise Refusal("That is too many sides for one private room. Ask fewer, or talk in the engagement room.")
        play.table.talks.append(talks)
        _record(play, talks, [play.table.who(play.me), " asked for talks between ", _names(play, talks.sides), "."])

    def _decline(self, play: AnyPlay, talks: Talks) -> None:
        if talks not in play.table.talks:
            raise Refusal("Nobody has asked for those talks.")
        play.table.talks.remove(talks)
        mine = play.actor.side
        unplayed = [side for side in talks.sides if side not in talks.agreed and _unplayed(play, side)]
        who = _names(play, [mine] if mine else unplayed) or "Control"
        news = [who, " called off the talks." if mine in talks.agreed or who == "Control" else " declined the talks."]
        _show(play, talks, news)
        _record(play, talks, news)
        for side in (side for side in talks.agreed if side != mine):
            play.post(notices.side(side), card(None, news), KIND, {"sides": talks.sides, "open": False})
        play.reply("There will be no talks.", KIND)

    def _meant(self, play: AnyPlay) -> Talks:
        """Those that there are already between these sides, or else new ones."""
        mine, game = play.actor.side, play.game
        known = [talks for talks in play.table.talks if play.actor.enters(talks.room)]
        if self.side[0].startswith(BY_BUTTON):
            for talks in known:
                if talks.token == self.side[0].removeprefix(BY_BUTTON):
                    return talks
            raise Remediable(
                "Nobody is asking for those talks any more. You can ask afresh.",
                [Button(label="Ask for talks", command="talk")],
            )
        # Control's aliases are left out: they would tell a player what its inject list calls the sides.
        names = {fold(name): [side] for side, name in game.side_names.items()}
        words = [word for word in self.side if word not in ("with", "to", "and", "the", "team")]
        found = address([" ".join(self.side)], game.sides, names)
        found = address(words, game.sides, names) if found.unknown else found
        if found.unknown:
            raise Refusal(f"{not_a_side(found.unknown[0], game.sides)} The sides are {listed(game.sides)}.")
        sides = [side for side in game.sides if side in found.sides or side == mine]
        if len(sides) < 2:
            wanted = "another side" if mine else "two sides or more"
            raise Refusal(f"Name {wanted} to talk with. The sides are {listed(game.sides)}.")
        token = keyed(game.dice.seed, f"talks:{talks_room(sides)}:{play.now}").hex()[:8]
        new = Talks(sides=sides, asked_by=mine or "", token=token)
        return next((talks for talks in known if talks.room == new.room), new)
