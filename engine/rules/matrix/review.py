"""What the review says of a matrix game: every argument, who argued with whom, and the objectives."""

from collections import Counter

from engine.core.review import findings
from engine.core.review.findings import Action, Cell, Figure, Findings, Grid
from engine.core.review.odds import Attempt, luck_against_skill
from engine.core.review.record import Record
from engine.parts.facilitated.turns import headlines
from engine.rules.matrix import cards
from engine.rules.matrix.state import Argument, Reason

_WHOLE = ("argument", "reworded", "outcome", "overturned", "dropped")
"""The kinds of event that hold an argument as it then stood."""
_WEIGHTS = {0: "Struck out", 1: "", 2: "Counted twice"}


def _arguments(record: Record) -> list[tuple[int, int, Argument]]:
    """Each as it last stood, with the place and the turn of its opening."""
    opened: dict[int, tuple[int, int]] = {}
    latest: dict[int, Argument] = {}
    for place, event in enumerate(record.events):
        if event.undone:
            continue
        if event.kind in _WHOLE:
            argument = Argument.model_validate(event.data["argument"])
            latest[argument.number] = argument
            opened.setdefault(argument.number, (place, event.turn))
        elif event.kind == "reason":
            argument, reason = latest[event.data["number"]], Reason.model_validate(event.data["reason"])
            argument.reasons = list({one.number: one for one in (*argument.reasons, reason)}.values())
    return [(*opened[number], argument) for number, argument in latest.items()]


def _action(record: Record, place: int, turn: int, argument: Argument) -> Action:
    target = argument.target
    notes = [
        f"Made in secret in turn {argument.secret_since}." if argument.secret_since else "",
        argument.basis,
        f"A step of the big project “{argument.project}”." if argument.project else "",
        f"It clashed with argument {argument.overturned_by}." if argument.overturned_by else "",
    ]
    heading = "Vote" if argument.method == "vote" else "Estimate"
    return Action(
        turn=turn,
        place=place,
        label=f"{record.called(argument.side)} {argument.number}",
        side=argument.side,
        title=argument.title,
        presenter=argument.author,
        arguments=[
            findings.Argument(
                kind="for" if one.pro else "against", text=one.text, author=one.author, note=_WEIGHTS[one.weight]
            )
            for one in argument.reasons
        ],
        scores=Grid(columns=["Player", heading], rows=[list(row) for row in argument.answers])
        if argument.answers
        else None,
        target=target.needs if target else None,
        chance=target.chance if target else None,
        total=sum(argument.throws[-1]) if argument.throws else None,
        roll=", then with a chit ".join(map(cards.thrown, argument.throws)),
        result=argument.result,
        success=None if argument.success is None else argument.stands,
        narration=[argument.story] if argument.story else [],
        notes=list(filter(None, notes)),
    )


def _never_triggered(record: Record) -> list[Action]:
    """The secret arguments that were read out at the end, each at the place where it was made."""
    rows = {(row["side"], row["number"]): row for one in record.of("secrets") for row in one.data.get("arguments", ())}
    return [
        Action(
            turn=event.turn,
            place=place,
            label=f"{record.called(row['side'])}, secret {row['number']}",
            side=row["side"],
            title=row["title"],
            presenter=row["author"],
            result="never triggered",
        )
        for place, event in enumerate(record.events)
        if event.kind == "secret" and not event.undone
        if (row := rows.get((event.data.get("side"), event.data.get("number"))))
    ]


def _support(record: Record, arguments: list[Argument]) -> list[Figure]:
    given = Counter(
        (reason.side, argument.side, reason.pro)
        for argument in arguments
        for reason in argument.reasons
        if reason.side not in (None, argument.side)
    )
    rows: list[list[Cell]] = [
        [record.called(side), record.called(other), given[side, other, True], given[side, other, False]]
        for side in record.sides
        for other in record.sides
        if given[side, other, True] or given[side, other, False]
    ]
    pros = sum(count for (_, _, pro), count in given.items() if pro)
    figure = Figure(
        name="support",
        title="Who backed whom",
        finding=f"Of the reasons given on other sides' arguments, {pros} were for and {given.total() - pros} against.",
        columns=["Side", "On the arguments of", "Reasons for", "Reasons against"],
        rows=rows,
    )
    return [figure] if rows else []


def _objectives(record: Record) -> list[Figure]:
    judged = [row for event in record.of("verdict") for row in event.data["objectives"]]
    figure = Figure(
        name="secret-objectives",
        title="The secret objectives",
        finding=f"The sides met {sum(row['verdict'] == 'met' for row in judged)} of their {len(judged)} objectives.",
        columns=["Side", "Objective", "Verdict"],
        rows=[[record.called(row["side"]), row["objective"], row["verdict"]] for row in judged],
    )
    return [figure] if judged else []


def findings_of(record: Record) -> Findings:
    made = _arguments(record)
    arguments = [argument for *_, argument in made]
    attempts = [
        Attempt(one.side, one.target.chance, one.target.is_met_by(dice))
        for one in arguments
        if one.target
        for dice in one.throws
    ]
    luck = luck_against_skill(record.sides, attempts, "roll", "An argument settled without dice is left out.")
    actions = [*(_action(record, *one) for one in made), *_never_triggered(record)]
    return Findings(
        headlines=headlines(record),
        actions=sorted(actions, key=lambda action: action.place),
        figures=[*_objectives(record), *luck],
        tables=_support(record, arguments),
        routine=frozenset({*_WHOLE, "reason", "target", "answer", "summing-up"}),
        awards=("Best argument", "Best objection"),
    )
