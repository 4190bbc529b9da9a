"""What answers and roles put on a panel: their buttons, and who is awaited."""

from engine.core.answers.cards import respond_button
from engine.core.cards import Button
from engine.core.people import Viewer
from engine.core.play import AnyPlay
from engine.core.roles import roles_of

MOST_OWED = 3
TAKE_A_ROLE = Button(label="Take a role", command="role", form=True)


def answer_offers(play: AnyPlay, viewer: Viewer) -> list[Button]:
    """What awaits this viewer: the soonest due for a player, and the marking for control."""
    answers = play.game.injects.answers
    if viewer.control:
        count = len(answers.unmarked)
        return [Button(label=f"Answers to mark ({count})", command="injects answers")] if count else []
    owed = [one for one in answers.owed if one.side == viewer.side and one.person in ("", viewer.person)]
    return [
        respond_button(one.token, f"Respond to inject {one.number}", wanted=True)
        for one in sorted(owed, key=lambda one: one.due)
        if not one.overdue
    ][:MOST_OWED]


def people_asked(play: AnyPlay, viewer: Viewer) -> list[str]:
    """Whose time to answer is running, as far as the viewer may know."""
    return [
        person
        for owed in play.game.injects.answers.owed
        if not owed.overdue and viewer.knows(owed.side) and (viewer.control or owed.person in ("", viewer.person))
        for person in play.table.team(owed.side)
        if owed.person in ("", person)
    ]


def role_offers(play: AnyPlay, viewer: Viewer) -> list[Button]:
    """For a player who has no role while their team has a free one."""
    holders = roles_of(play, viewer.side).values() if viewer.side else ()
    return [TAKE_A_ROLE] if "" in holders and viewer.person not in holders else []
