"""The player's guide: how to play well, with none of the judges' workings (rulebook 1.1.2)."""

from typing import Annotated

from engine.core.cards import Button, Card, card
from engine.core.common.explaining import page_of
from engine.core.fields import Arg
from engine.core.verbs import ALWAYS, SEATED, Verb
from engine.rules.iwx import staff
from engine.rules.iwx.outcomes import HIGHEST_TARGET, chance
from engine.rules.iwx.view import IwxPlay

BUTTON = Button(label="Rules", command="guide")


def _sections(play: IwxPlay) -> list[tuple[str, str]]:
    approval = "Your S3, the operations officer, approves each action, asks for a change, defers it or rejects it."
    turns = " Whoever proposes an action presents it, and everyone takes a turn." * play.options.rotation
    return [
        ("1. Update", "Read your brief and your board. Ask control whatever your staff could find out."),
        (
            "2. Prepare",
            "Propose actions. Say whom each is aimed at and what they should do, with three reasons why it will "
            f"work. Anyone on your team can add the details.{turns}",
        ),
        ("3. Approval", approval if staff.has_step3(play) else "This game leaves it out."),
        (
            "4. Engagement",
            "The presenter makes the case. One opponent gives up to three reasons why it will fail, and the "
            "presenter answers with no new points. The judges set a target, and the presenter rolls three dice to "
            "reach it. An easier aim, a better plan and a better debate all lower the target.",
        ),
        ("5. Results", "Hear what came of it. You can continue an action next turn, or try it again."),
        (
            "Fair play",
            "Argue from the audience and the situation. You may not say what your side would do in reply, unless it "
            "is in a verified battle drill. Plan only on what your side would know, whatever you hear in the "
            "engagement room. Do not fight the scenario, and keep it civil.",
        ),
        ("Winning", "The team whose actions did most for its side wins, even if that side loses the conflict."),
    ]


def _odds(play: IwxPlay) -> Card:
    """Table 9, less the throws that are critical failures in this game."""
    critical = play.options.critical
    rows = (f"Target {target}: {chance(target, 0, critical):.1%}" for target in range(4, HIGHEST_TARGET + 1))
    return card("The chance that three dice reach a target", *rows, "The further past it, the fuller the success.")


class Guide(Verb):
    """How to play, on one card, with the odds a press away."""

    verb = "guide"
    public = True
    heading = "Rules"
    who = SEATED
    stages = ALWAYS
    question = True
    topic: Annotated[str, Arg("Topic", kind="word", bare=True, length=40)] = ""

    def apply(self, play: IwxPlay) -> None:
        basics = card(
            "How to play IWX",
            "Your team is one side's information staff. The forces follow their own plan. You help them by changing "
            "what people believe and do. Each turn has five steps.",
            fields=_sections(play),
            buttons=[Button(label="Rules in play", command="rules")],
        )
        play.reply(
            page_of({"basics": basics, "odds": _odds(play)}, self.topic, self.verb), "guide", in_place=bool(self.topic)
        )
