"""A scripted steps 4 and 5, shown in the engagement room a scene at a time (rulebook 4.1).

It comes from a scenario of its own, so that it suggests no action for the real one. No real die is thrown.
"""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, Card, card, italic, numbered
from engine.core.durations import spoken
from engine.core.fields import Arg
from engine.core.verbs import HOUSEKEEPER, UNTIL_THE_END, Verb
from engine.rules.iwx import outcomes
from engine.rules.iwx.engagement.hearing import sheet_words
from engine.rules.iwx.engagement.results import outcome_card
from engine.rules.iwx.outcomes import Scoresheet
from engine.rules.iwx.planning.action import Plan
from engine.rules.iwx.planning.action_cards import plan_fields
from engine.rules.iwx.sequence import DEBATE
from engine.rules.iwx.view import IwxPlay, View

FERRY = Plan(
    title="Keep the ferry crews at work",
    audience="The forty crew of the Lake Orrin ferries",
    location="Orrin landing",
    effect="Both ferries sail through the next two nights",
    purpose="The relief column has no other way across the lake",
    capabilities="Civil affairs team, and an hour on the harbour radio",
    success="The night sailings leave on time",
    failure="The crews tie up and go home",
    assessment="Sailings counted at the landing, and a talk with the union each morning",
    reasons=[
        "Their own families are waiting for the relief on the far shore.",
        "The union's chair has agreed to speak on the radio.",
        "We pay the night rate in advance.",
    ],
)
REBUTTALS = [
    "A ferry was fired on last week, and pay does not answer fear.",
    "Half of the crews are casual hands who have never listened to the union.",
    "They will be asleep when the broadcast goes out.",
]
COUNTERS = [
    "The sailings are at night because the gun cannot see them then.",
    "The casual hands follow their skippers.",
]
SHEET = Scoresheet(difficulty=5, planning=2, debate=0)
DICE = [5, 4, 2]


def scenes(play: IwxPlay) -> list[Card]:
    present, prepare, rebut, confer, counter = (spoken(phase.seconds(play.options)) for phase in DEBATE)
    target = outcomes.target_number([SHEET])
    outcome = outcomes.outcome_of(target, DICE)
    return [
        card(
            "Who goes first",
            italic("Steps 1 to 3 are over, in another war. Each side has one approved action, so they roll off."),
            "BLUE 5 + 4 + 3 = 12, RED 6 + 2 + 1 = 9. BLUE chooses to go first.",
        ),
        card(
            f"BLUE 1: {FERRY.title}",
            italic(f"The action is posted as approved. Its presenter alone has the floor, for {present}."),
            fields=plan_fields(FERRY, ""),
            tone="blue",
        ),
        card(
            "RED's rebuttal",
            italic(f"RED drafts in its own room for {prepare}. One spokesperson then has {rebut} for three reasons."),
            numbered(REBUTTALS),
            italic(
                "Each is about the audience or the execution. “We will sink a ferry” would be struck: that is an "
                "action, and counts only if it is in a verified battle drill."
            ),
            tone="red",
        ),
        card(
            "BLUE's counterargument",
            italic(f"BLUE confers for {confer}, and the presenter has {counter} to answer. No new points."),
            numbered(COUNTERS),
            tone="blue",
        ),
        card(
            f"BLUE 1: target {target}",
            italic(
                "The judges score three separate things: how hard it is, how well it is planned, and who won the "
                "debate. So a fine plan for a hard thing can get the same target as a poor plan for an easy one."
            ),
            f"Here they gave {sheet_words(SHEET)}. The chance is {outcomes.chance(target):.0%}.",
        ),
        outcome_card(
            "BLUE 1", outcome, target, 0, italic("The presenter rolls. Scraping past gives part of the effect.")
        ),
        card(
            "What came of BLUE 1",
            "The chair spoke, and the pay was handed over. One crew sailed both nights, and the other stayed ashore. "
            "The column crosses, half a day late.",
            italic(
                "RED's action, with its own presenter, would come next. In step 5 the narrator sums up the turn. "
                "What you hear in this room stays here: plan only on what your side would know."
            ),
            tone="control",
        ),
    ]


class Demonstrate(Verb):
    """Show everyone a scripted engagement, one scene each time. It changes nothing in the game."""

    verb = "demonstrate"
    aliases = ("demo",)
    heading = "Show a demonstration"
    menu_group = "clock"
    who = HOUSEKEEPER
    stages = UNTIL_THE_END
    undoable = False
    all: Annotated[bool, Arg("Every scene at once")] = False
    scene: Annotated[int | None, Arg("Only this scene", low=1, high=7, in_form=False)] = None

    @classmethod
    def closed(cls, view: View) -> str | None:
        return "The engagement room is in use. Show it before step 4." if view.step >= 4 else None

    def apply(self, play: IwxPlay) -> None:
        state, script = play.state, scenes(play)
        first = self.scene - 1 if self.scene else state.demonstrated % len(script)
        for index in range(first, len(script) if self.all else first + 1):
            scene, state.demonstrated = script[index], index + 1
            scene.title = card([f"Demonstration, {index + 1} of {len(script)}. ", scene.title]).title
            if not self.all and index + 1 < len(script):
                scene.buttons = [Button(label="Next scene", command=f"demonstrate scene={index + 2}", style="primary")]
            play.post(
                notices.EVERYONE,
                scene,
                "demonstration",
                {"scene": index + 1},
                key=f"demo.{state.demonstrations}.{index}",
            )
        if state.demonstrated == len(script):
            state.demonstrations += 1
