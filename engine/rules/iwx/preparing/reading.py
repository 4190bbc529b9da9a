"""The planning week: what each side has to read before the game starts (rulebook 3.4 and 3.5)."""

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.people import Viewer, eyes_of
from engine.parts.reading import ReadingPart
from engine.rules.iwx.aids import guide
from engine.rules.iwx.planning import capabilities
from engine.rules.iwx.scenario import SIDES, Side
from engine.rules.iwx.view import IwxPlay

PLANNING_BUTTONS = [
    Button(label="Reading", command="reading", style="primary"),
    Button(label="Propose an action", command="propose"),
    Button(label="Ask a question", command="ask"),
    Button(label="Battle drills", command="drills"),
]


def post_pack(play: IwxPlay, side: Side) -> None:
    sheet, papers = play.scenario.sides[side], Papers().papers(play, eyes_of(side))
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


class Papers(ReadingPart):
    def papers(self, play: IwxPlay, viewer: Viewer) -> list[tuple[str, str]]:
        scenario = play.rules.view(play, viewer).scenario
        papers = [(handout.title, handout.text) for handout in scenario.handouts]
        for side in SIDES:
            sheet, whose = scenario.sides[side], f"{side.upper()}: " if viewer.control else ""
            papers += [(f"{whose}The plan", sheet.plan)] if sheet.plan else []
            papers += [(whose + handout.title, handout.text) for handout in sheet.handouts]
        papers += [(f"GREEN: {group.name}", group.description) for group in scenario.audiences if group.description]
        return papers + [(f"Control: {note.title}", note.text) for note in scenario.notes]
