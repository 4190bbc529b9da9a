"""A side's capabilities, and losses that carry forward (rulebook 2.1.2 and 2.4.3.8.3.1)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Line, bold, card, joined, line, said
from engine.core.fields import Arg, Choice, Values
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, UNTIL_THE_END, Access, Hints, Verb
from engine.parts.sides import TEAMS_AND_STAFF
from engine.rules.iwx.planning import assets
from engine.rules.iwx.planning.action import Loss
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.view import IwxPlay

ARBITERS = Access(
    "the lead, the narrator, the reality master or an S3",
    lambda viewer: viewer.holds("narrator", "reality", "s3-blue", "s3-red"),
)


def listing(play: IwxPlay, side: Side, *, described: bool) -> Line:
    tools = play.scenario.sides[side].capabilities
    if not described:
        return said(", ".join(tool.name + assets.state_words(play, side, tool) for tool in tools))
    named = [line("• ", bold(tool.name), f"{assets.state_words(play, side, tool)}. ") for tool in tools]
    return joined(([name, said(tool.description)] for name, tool in zip(named, tools, strict=True)), "\n")


class Capabilities(Verb):
    """Your side's capabilities, and what has been lost."""

    verb = "capabilities"
    who = TEAMS_AND_STAFF
    stages = ALWAYS
    question = True

    def apply(self, play: IwxPlay) -> None:
        for side in filter(play.actor.knows, SIDES):
            tools = listing(play, side, described=True) or "The scenario lists none."
            play.reply(card(f"{side.upper()}'s capabilities", tools, tone=side), "capabilities")


class _Accounting(Verb):
    who = ARBITERS
    stages = UNTIL_THE_END
    side: Annotated[Side, Arg("Side", bare=True)]
    capability: Annotated[str, Arg("Capability", bare=True, length=200)]

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        side = next((side for side in SIDES if [side] == given.get("side")), None)
        if side is None:
            return Hints(only=["side"])
        names = [tool.name for tool in play.scenario.sides[side].capabilities]
        return Hints({"capability": [Choice(value=name, label=name) for name in names]})

    def _tell(self, play: IwxPlay, name: str, news: str, why: str = "") -> None:
        content = card([f"{self.side.upper()} {news}: ", said(name)], said(why), tone="warning")
        play.tell(notices.side(self.side), content, "loss", {"capability": name, "news": news, "why": why})
        play.post(notices.CONTROL, content, "copy")


class Lose(_Accounting):
    """Take one of a side's capabilities away, for some turns or for good. Only that side is told."""

    verb = "lose"
    heading = "Lose a capability"
    menu_group = "story"
    turns: Annotated[int | None, Arg("Turns without it", "After this one. By default, all.", low=0, high=100)] = None
    why: Annotated[str, Arg("What happened", kind="long")] = ""

    def apply(self, play: IwxPlay) -> None:
        tool = assets.called(play, self.side, self.capability)
        if not assets.left(play, self.side, tool):
            raise Refusal(f"{self.side.upper()} has lost that already.")
        until = None if self.turns is None else play.state.turn + self.turns + 1
        play.state.losses.append(Loss(side=self.side, capability=tool.name, until=until, why=self.why))
        news = f"loses {'one of these' if tool.count > 1 else 'this'} {f'until turn {until}' if until else 'for good'}"
        self._tell(play, tool.name, news, self.why)


class Restore(_Accounting):
    """Give a side back a capability that it lost."""

    verb = "restore"
    heading = "Restore a capability"
    menu_group = "story"

    def apply(self, play: IwxPlay) -> None:
        tool = assets.called(play, self.side, self.capability)
        if not (lost := assets.losses(play, self.side, tool)):
            raise Refusal(f"{self.side.upper()} has not lost that.")
        play.state.losses.remove(lost[-1])
        self._tell(play, tool.name, "has this back")
