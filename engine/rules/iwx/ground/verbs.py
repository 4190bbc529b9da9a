"""The map's verbs as IWX words them, and those with which control reads, moves and shows the trackers."""

from typing import Annotated, Any, cast

from engine.core import notices
from engine.core.cards import Button, Picture, Remediable, Text, card, said
from engine.core.fields import Arg, Choice, Values
from engine.core.play import AnyPlay
from engine.core.verbs import ALWAYS, Hints, Verb
from engine.parts.map import board_verbs, part
from engine.parts.map.legend import Legend
from engine.parts.map.lookup import MENU, token_menu, token_named
from engine.parts.map.view import GroundView
from engine.parts.names import fold
from engine.parts.sides import one_of
from engine.parts.tracks.scales import Level, Order
from engine.rules.iwx.board import LEGEND
from engine.rules.iwx.ground import trackers
from engine.rules.iwx.scenario import MOST_INFLUENCE, MOST_WILL, SIDES, Side
from engine.rules.iwx.view import IwxPlay

Why = Annotated[str, Arg("Why", "For the record. Players are not told.", length=300)]

_CHANGE = {
    "influence": Button(label="Change influence", command="influence", form=True),
    "will": Button(label="Change will to fight", command="will", form=True),
}
_SHOW = {
    "influence": Button(label="Show influence to the players", command="show influence"),
    "will": Button(label="Show will to the players", command="show will"),
}


def _picture(play: IwxPlay, tracker: trackers.Tracker) -> Picture:
    return trackers.view_of(tracker, play.state.ground, play.scenario, play.state.turn, public=False).drawn_by("iwx")


def _report(
    play: IwxPlay, tracker: trackers.Tracker, words: Text, why: str, old: Level, new: Level, about: dict[str, str]
) -> None:
    sentence = [play.table.who(play.me), " moved ", words, f" from {old.now} to {new.now}. ", said(why)]
    data = {"tracker": tracker, **about, "from": old.now, "to": new.now, "why": why}
    picture = _picture(play, tracker)
    play.post(notices.CONTROL, card(None, sentence, tone="control"), "tracker", data)
    play.record(notices.CONTROL, card(None, sentence, pictures=[picture], tone="control"), "tracker", data)
    play.reply(card(None, pictures=[picture], buttons=[_CHANGE[tracker], _SHOW[tracker]]), "tracker")


class Trackers(board_verbs.GroundVerb):
    """Each side's influence and will to fight, as control has them."""

    verb = "trackers"
    stages = ALWAYS
    question = True

    def apply(self, play: IwxPlay) -> None:
        buttons = [] if play.game.stage == "over" else [*_CHANGE.values(), *_SHOW.values()]
        pictures = [_picture(play, tracker) for tracker in trackers.STYLES]
        play.reply(card(None, pictures=pictures, buttons=buttons), "tracker")


class Influence(board_verbs.GroundVerb):
    """Change a side's influence over an audience or a force, on a scale of 0 to 10."""

    verb = "influence"
    heading = "Change influence"
    side: Annotated[Side, Arg("Whose influence", bare=True)]
    over: Annotated[str, Arg("Over whom", "An audience or a force on the board.", bare=True, length=200)]
    by: Annotated[int | None, Arg("Change it by", low=-MOST_INFLUENCE, high=MOST_INFLUENCE)] = None
    to: Annotated[int | None, Arg("Or set it to", low=0, high=MOST_INFLUENCE)] = None
    why: Why = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(choices={} if given.get("over") else {"over": token_menu(play.view.ground.audiences_first)})

    def wants_form(self, play: IwxPlay) -> bool:
        return Order.read(self.over, self.by, self.to).is_empty

    def apply(self, play: IwxPlay) -> None:
        order = Order.read(self.over, self.by, self.to)
        ground, token = play.state.ground, token_named(play, order.subject)
        old = trackers.influence_over(token, self.side, ground, play.scenario)
        new = order.applied_to(old, trackers.INFLUENCE)
        ground.influence.setdefault(token.key, {})[self.side] = new
        words = [f"{self.side.upper()}'s influence over ", said(token.label)]
        _report(play, "influence", words, self.why, old, new, {"side": self.side, "subject": token.name})


class Will(board_verbs.GroundVerb):
    """Change the will to fight of a side or of one force, on a scale of 1 (broken) to 20 (elite)."""

    verb = "will"
    heading = "Change will to fight"
    of: Annotated[str, Arg("Whose will", "blue, red or a force on the board.", bare=True, length=200)]
    by: Annotated[int | None, Arg("Change it by", low=1 - MOST_WILL, high=MOST_WILL - 1)] = None
    to: Annotated[int | None, Arg("Or set it to", low=1, high=MOST_WILL)] = None
    why: Why = ""

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        forces = [token for token in play.view.ground.tokens if token.side != "green"]
        menu = [*(Choice(value=side, label=f"{side.upper()} as a whole") for side in SIDES), *token_menu(forces)]
        return Hints(choices={"of": menu} if len(forces) + len(SIDES) <= MENU and not given.get("of") else {})

    def wants_form(self, play: IwxPlay) -> bool:
        return Order.read(self.of, self.by, self.to).is_empty

    def apply(self, play: IwxPlay) -> None:
        ground, scenario, order = play.state.ground, play.scenario, Order.read(self.of, self.by, self.to)
        named = [side for side in SIDES if fold(order.subject) in (side, fold(scenario.sides[side].name))]
        if named:
            side = named[0]
            key, label, subject = str(side), side.upper(), ""
            old = trackers.will_of_side(side, ground, scenario)
        else:
            token = token_named(play, order.subject)
            if token.side == "green":
                raise Remediable(
                    "An audience has no will to fight. Track each side's influence with it instead.",
                    [Button(label="Change influence", command="influence", form=True)],
                )
            side, key, label, subject = cast(Side, token.side), token.key, token.label, token.name
            # A force that is new to the tracker starts where its side stands.
            usual = trackers.will_of_side(side, ground, scenario).now
            old = trackers.will_of_force(token, ground, scenario) or Level.steady(usual)
        new = ground.will[key] = order.applied_to(old, trackers.WILL)
        words = ["the will to fight of ", said(label)]
        _report(play, "will", words, self.why, old, new, {"side": side, "subject": subject})


class Show(board_verbs.Show):
    """Post a board to its room, or a tracker to the engagement room. A player posts their own team's board."""

    @classmethod
    def fitted(cls, legend: Legend) -> dict[str, Any]:
        advice = "sides: each side its own board. influence, will: a tracker, to everyone."
        return {"what": {**one_of(["sides", *SIDES, "engagement", *trackers.STYLES]), "help": advice}}

    def caution(self, play: AnyPlay) -> str | None:
        return "Both teams will see this tracker." if self.what in trackers.STYLES else None

    def apply(self, play: AnyPlay) -> None:
        if self.what not in trackers.STYLES:
            super().apply(play)
            return
        view = trackers.view_of(self.what, play.state.ground, play.scenario, play.state.turn, public=True)
        if not view.rows:
            raise Remediable(
                "The players know of no audience to track. Add one to the board first.",
                [Button(label="Add an audience", command="place green")],
            )
        content = card(view.style.heading, *view.caveats, pictures=[view.drawn_by("iwx")], tone="control")
        play.tell(notices.EVERYONE, content, "tracker", {"tracker": self.what})
        play.reply("Posted in the engagement room, without any token that is hidden.")


def offers(view: GroundView) -> list[Button]:
    if view.whose == "engagement":
        return []
    return [Button(label="Board and trackers" if view.whose == "control" else "Sketch", command="sketch")]


VERBS: tuple[type[Verb], ...] = (
    *((Show if verb is board_verbs.Show else verb).always_with(LEGEND) for verb in part.VERBS),
    Trackers,
    Influence,
    Will,
)
