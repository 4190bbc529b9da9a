"""What each seat does in each step (rulebook 1.4, 3.2 and Table 7)."""

from engine.core import notices
from engine.core.cards import Line, Text, bold, card, line
from engine.core.people import Viewer
from engine.core.verbs import SEATED, UNTIL_THE_END, Verb
from engine.parts import control
from engine.rules.iwx import staff
from engine.rules.iwx.scenario import SIDES
from engine.rules.iwx.view import IwxPlay

DUTIES: dict[int, dict[str, str]] = {
    0: {
        "player": "Read the papers, plan your support to the operation, ask questions and write battle drills.",
        "lead": "Seat everyone, set the options and the timetable, run a preflight, and show the demonstration.",
        "s2": "Learn the scenario and answer your team's questions.",
        "s3": "Learn your side's plan and verify its battle drills.",
        "judge": "Agree on your standards with the other judges.",
        "narrator": "Learn the three storylines.",
    },
    1: {
        "player": "Read the brief and the board, ask what is unclear, and say when you are ready.",
        "lead": "Set the cap and choose any injects.",
        "s2": "Brief your team. Answer only what its staff could know.",
        "s3": "You may attend the brief, and give part of it.",
        "green": "Tell each team how the population stands.",
        "reality": "Keep the four boards true, and have the last word on any question.",
        "notetaker": "Enter questions that are asked aloud.",
    },
    2: {
        "player": "Draft your actions with three reasons and any mock-ups, and say when you are ready.",
        "lead": "Watch for actions that will go head to head.",
        "s2": "Answer your team's questions.",
        "s3": "Read the drafts as they come in, but give no advice.",
        "judge": "Read the drafts, and think how you would score them.",
        "narrator": "Think how the drafts might bend the storyline.",
        "reality": "Have the last word on any question.",
        "notetaker": "Watch the teams, and enter questions that are asked aloud.",
    },
    3: {
        "player": "Make any adjustment that your S3 asks for, and pick your three best reasons.",
        "lead": "Pair opposed actions and set any order that matters.",
        "s3": "Rule on each action: the checklist, the resources, the rotation and the cap. Approve nothing weak.",
        "judge": "Draft a scoresheet for each approved action.",
        "narrator": "Prepare a story for each outcome, and set the margins.",
        "reality": "Ready the engagement board, giving no hidden position away.",
    },
    4: {
        "player": "Present, rebut and counter when you have the floor, and roll for your own action.",
        "lead": "Open each action, announce its target and keep things moving.",
        "s2": "Reorient everyone to the board.",
        "s3": "Strike any counteraction with no verified drill, and any change to a frozen action.",
        "judge": "Ask what you must, briefly, and hand in a sheet for each action.",
        "narrator": "Tell each result: the dice, what was done, its effect, and its impact.",
        "green": "Say briefly how the population would take each action.",
        "timekeeper": "The clocks run themselves. Pause or extend them after an interruption.",
        "reality": "Settle disputed facts, and move the tokens.",
        "notetaker": "Write up arguments that are made aloud.",
    },
    5: {
        "player": "Listen, and note what your side would really know.",
        "lead": "Steer the storyline, then start the next turn, adjourn, or end the game.",
        "s2": "Adjust the next brief to what has happened.",
        "narrator": "Tell the story of the turn, and how the actions shaped the operation.",
        "green": "Bring the influence tracker up to date.",
        "reality": "Bring the board, the trackers and any losses up to date.",
    },
}
_LEAD_BY_MESSAGE = {
    0: "Seat everyone, set the options and the schedule, and show the demonstration.",
    4: "The debates open by themselves, and the last sheet announces the target. Step in only to put things right.",
    5: "Steer the storyline now. The next turn opens once this one's story is told.",
}
_NAMES = {"s2": "S2", "s3": "S3", "green": "GREEN", "reality": "Reality master"}


def _duties(play: IwxPlay) -> dict[str, str]:
    duties, options = dict(DUTIES[play.state.step]), play.options
    if play.state.step == 2:
        if options.s2 == "in":
            duties["s2"] = "Stay with your team, to answer its questions and advise it."
        if options.s3 != "watching":
            mentor = "Mentor your team. Take the more care in step 3 to approve nothing weak."
            duties["s3"] = mentor if options.s3 == "mentor" else "Stay out of your team's room until step 3."
        if not staff.has_step3(play):
            duties["lead"] += " There is no step 3, so make any higher-echelon roll now."
    if control.by_message(play):
        duties["lead"] = _LEAD_BY_MESSAGE.get(play.state.step, duties["lead"])
    return duties


def _seats(duty: str) -> list[str]:
    return [f"{duty}-{side}" for side in SIDES] if duty in ("s2", "s3") else [duty, *(["deputy"] * (duty == "lead"))]


def _label(duty: str) -> Line:
    return line(bold(_NAMES.get(duty, duty.capitalize())))


def tell(play: IwxPlay) -> None:
    """Players have theirs on the step's own card."""
    lines = [
        [_label(duty), " (", play.table.who(*holders), f"): {words}"]
        for duty, words in _duties(play).items()
        if (holders := staff.panel_of(play) if duty == "judge" else play.table.holders(*_seats(duty)))
    ]
    if lines and play.options.duties:
        duties = card(f"Duties in step {play.state.step}", *lines, tone="control")
        play.prompt(notices.CONTROL, duties, "duties", until=play.state.prompt())


def _is_theirs(duty: str, viewer: Viewer) -> bool:
    return viewer.side is not None if duty == "player" else viewer.holds(*_seats(duty))


class Duties(Verb):
    """What your seat does in this step. The lead sees every seat's."""

    verb = "duties"
    heading = "My duties"
    public = True
    who = SEATED
    stages = UNTIL_THE_END
    question = True

    def apply(self, play: IwxPlay) -> None:
        lines: list[Text] = [
            [_label(duty), f": {words}"] for duty, words in _duties(play).items() if _is_theirs(duty, play.actor)
        ]
        when = f"in step {play.state.step}" if play.state.step else "before the game"
        play.reply(card(f"Duties {when}", *(lines or ["Nothing is asked of your seat just now."])), "duties")
