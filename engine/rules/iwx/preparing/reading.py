"""The planning week: what each side has to read before the game starts (rulebook 3.4 and 3.5)."""

from typing import Annotated

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg
from engine.core.people import Viewer, eyes_of
from engine.core.refusal import Refusal
from engine.core.verbs import ALWAYS, SEATED, Verb
from engine.rules.iwx.aids import guide
from engine.rules.iwx.planning import capabilities
from engine.rules.iwx.scenario import SIDES, Scenario, Side
from engine.rules.iwx.view import IwxPlay

MOST_BUTTONS = 20
PLANNING_BUTTONS = [
    Button(label="Reading", command="reading", style="primary"),
    Button(label="Propose an action", command="propose"),
    Button(label="Ask a question", command="ask"),
    Button(label="Battle drills", command="drills"),
]


def _papers(scenario: Scenario, viewer: Viewer) -> list[tuple[str, str]]:
    """Titles and texts. Each reader numbers only their own."""
    papers = [(handout.title, handout.text) for handout in scenario.handouts]
    for side in filter(viewer.knows, SIDES):
        sheet, whose = scenario.sides[side], f"{side.upper()}: " if viewer.control else ""
        papers += [(f"{whose}The plan", sheet.plan)] if sheet.plan else []
        papers += [(whose + handout.title, handout.text) for handout in sheet.handouts]
    papers += [(f"GREEN: {group.name}", group.description) for group in scenario.audiences if group.description]
    return papers + [(f"Control: {note.title}", note.text) for note in scenario.notes if viewer.control]


def post_pack(play: IwxPlay, side: Side) -> None:
    sheet, papers = play.scenario.sides[side], _papers(play.scenario, eyes_of(side))
    pack = card(
        [f"{side.upper()}'s planning pack: ", said(sheet.name)],
        fields=[
            ("Mission", said(sheet.mission)),
            ("Capabilities", capabilities.listing(play, side, described=True)),
            ("To read", said("; ".join(title for title, _ in papers))),
        ],
        footer="Plan here until the game starts. Drafts, questions and battle drills all carry into it.",
        buttons=[guide.BUTTON, *PLANNING_BUTTONS, Button(label="Our board", command="board")],
        tone=side,
    )
    play.post(notices.side(side), pack, "pack")


class Reading(Verb):
    """The scenario's papers that are yours to read: the background, your side's plan, and the audiences."""

    verb = "reading"
    aliases = ("read",)
    who = SEATED
    stages = ALWAYS
    question = True
    number: Annotated[int | None, Arg("Which", bare=True, low=1)] = None

    def apply(self, play: IwxPlay) -> None:
        papers = _papers(play.scenario, play.actor)
        if self.number is None:
            lines = [[f"{number}. ", said(title)] for number, (title, _) in enumerate(papers, 1)]
            buttons = [Button(label=str(number), command=f"reading {number}") for number in range(1, len(papers) + 1)]
            more = "For any of them, type: reading NUMBER" if papers else "The scenario has no papers for you."
            play.reply(card("Your reading", *lines, footer=more, buttons=buttons[:MOST_BUTTONS]), "reading")
            return
        if self.number > len(papers):
            raise Refusal(f"You have {len(papers)} papers. Type reading for the list.")
        title, text = papers[self.number - 1]
        onward = [Button(label="Next paper", command=f"reading {self.number + 1}")] if self.number < len(papers) else []
        play.reply(card(said(title), said(text), buttons=onward), "reading")
