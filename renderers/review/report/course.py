"""The rest of the report: the participants' lessons, what was tried in play, and luck and timekeeping."""

from engine.core.people import CONTROL
from engine.core.refusal import listed
from engine.core.review.findings import Action
from renderers.review.model import Review
from renderers.review.report.document import (
    Block,
    Board,
    Bullets,
    Column,
    Heading,
    Line,
    Run,
    Table,
    Words,
    bold,
    cell,
    faint,
    line,
)

_LUCK_AND_TIME = ("luck", "time")


def lessons(review: Review) -> list[Block]:
    game, blocks = review.game, list[Block]()
    noted = [
        line([one.text, "\n", faint(one.author, one.side and game.called(one.side), turn)])
        for one in review.lessons
        for turn in [f"on {game.turn_word} {one.turn}" if one.turn else ""]
    ]
    winners: dict[tuple[str, str], list[str]] = {}
    for award in review.awards:
        winners.setdefault((award.title, award.citation), []).append(award.person)
    awards = [line([bold(f"{title}: "), listed(people), "\n", faint(why)]) for (title, why), people in winners.items()]
    blocks += [Bullets(noted)] if noted else []
    return [*blocks, Heading("Awards"), Bullets(awards)] if awards else blocks


def play(review: Review) -> list[Block]:
    blocks: list[Block] = []
    if review.actions:
        columns = [Column(review.game.turn_word.capitalize(), 8), Column("Action", 72), Column("Result", 20)]
        blocks += [Heading("Every action"), Table(columns, [_action(one) for one in review.actions], stacks=True)]
    last = review.frames[-1] if review.frames and review.part[1] == 1 else None
    picture = last.boards.get(review.viewer) if last else None
    if picture and not picture.name.startswith("tracks"):  # those have a section of their own
        whose = "as control saw it" if review.viewer == CONTROL else "as it was known"
        blocks.append(Board(picture, f"The board {'at the end' if review.game.finished else 'now'}, {whose}"))
    return [*blocks, *(figure for figure in review.figures if figure.name not in _LUCK_AND_TIME)]


def _action(action: Action) -> list[list[Line]]:
    needed = f"target {action.target}" if action.target is not None else ""
    rolled = f"rolled {action.total}" if action.total is not None else ""
    result = Run(
        action.result.capitalize(), "neutral" if action.success is None else "good" if action.success else "bad"
    )
    told: list[Words] = [*action.narration] if action.narration else [faint(needed, rolled)]
    title: Words = [
        bold(f"{action.label}  "),
        Run(action.title, link=f"action-{action.place}"),
        "  ",
        faint(action.presenter),
    ]
    return [cell(str(action.turn)), cell(title, *told), cell(result)]


def luck_and_time(review: Review) -> list[Block]:
    return [figure for figure in review.figures if figure.name in _LUCK_AND_TIME]
