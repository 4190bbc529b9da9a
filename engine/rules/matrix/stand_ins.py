"""What a stand-in types in a rehearsal. It plays the scenario's samples, and cannot weigh a person's own words."""

from engine.core.grammar.quotes import quote
from engine.parts.facilitated.turns import in_play
from engine.rules.matrix import methods, seats
from engine.rules.matrix.scenario import Sample
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Argument

_ANY_ARGUMENT = (
    ("{} wins over the people whose help it needs most", "It has something that they want"),
    ("{} puts its case to the public, and is believed", "It speaks first, and plainly"),
    ("{} learns what its rivals plan to do next", "It has friends on the inside"),
)
_ANY_OBJECTION = ("It would take longer than one turn", "The others would see it coming", "It costs too much")
_ANY_STORY = "That is now true, until someone argues it away."


def _sample_for(play: MatrixPlay, side: str) -> Sample:
    own, turn = [sample for sample in play.scenario.rehearsal if sample.side == side], play.state.turn
    if own and (play.state.long_run or turn < len(own)):
        return own[-1 if play.state.long_run else turn - 1]
    happens, why = _ANY_ARGUMENT[(turn + play.game.sides.index(side)) % len(_ANY_ARGUMENT)]
    return Sample.model_validate({"side": side, "happens": happens.format(play.game.called(side)), "for": why})


def _sample_behind(play: MatrixPlay, argument: Argument) -> Sample | None:
    return next((sample for sample in play.scenario.rehearsal if sample.happens == argument.title), None)


def _propose(play: MatrixPlay, side: str) -> str:
    sample = _sample_for(play, side)
    return " ".join(["propose", quote(sample.happens), *(f"reason={quote(reason)}" for reason in sample.pros)])


def _objection(play: MatrixPlay, argument: Argument, side: str) -> list[str]:
    """The sides that follow the arguer take one objection each."""
    sample, sides = _sample_behind(play, argument), in_play(play)
    objections = sample.cons if sample else [_ANY_OBJECTION[argument.number % len(_ANY_OBJECTION)]]
    after = sides.index(argument.side) + 1 if argument.side in sides else 0
    place = (sides.index(side) - after) % len(sides)
    has_spoken = any(reason.side == side for reason in argument.reasons)
    unsaid = [text for text in objections[place : place + 1] if text not in [one.text for one in argument.reasons]]
    return [f"con {quote(text)}" for text in unsaid if not has_spoken and side != argument.side]


def _lead(argument: Argument) -> int:
    return argument.weight(pro=True) - argument.weight(pro=False)


def _judge(play: MatrixPlay, own_side: str | None) -> str:
    """A stand-in cannot judge, so it finds each side's first objective met."""
    return " ".join(["judge", *(f"{side}=1" for side in seats.sides_judged_by(play, own_side))])


def _players_move(play: MatrixPlay, side: str) -> list[str]:
    phase, argument = play.state.step.phase, play.state.step.argument
    if phase in ("argue", "write"):
        return [_propose(play, side)]
    if phase in ("roll", "reroll"):
        return ["roll"]
    if phase == "judging":
        return [_judge(play, side)]
    objection = _objection(play, argument, side) if argument and phase == "reasons" else []
    if argument is None or not seats.is_polling(play):
        return objection or ["done"]
    lead = _lead(argument) - len(objection)
    if argument.method == "vote":
        return [*objection, f"ballot {'yes' if lead > 0 else 'no'}"]
    return [*objection, f"estimate {methods.USUAL_ESTIMATES[min(max(2 + lead, 0), 4)]}"]


def _aftermath(play: MatrixPlay, argument: Argument) -> list[str]:
    sample = _sample_behind(play, argument)
    if argument.story or not argument.stands:
        return []
    moves = [f"track name={quote(name)} by={by}" for name, by in (sample.tracks if sample else {}).items()]
    return [f"narrate {quote((sample and sample.story) or _ANY_STORY)}", *moves]


def _umpires_move(play: MatrixPlay) -> list[str]:
    step, argument = play.state.step, play.state.step.argument
    if step.phase == "judging":
        return [_judge(play, None)]
    if step.phase in ("roll", "reroll"):
        return ["roll"]
    if step.phase in ("result", "summing-up"):  # alone, the person moves on when they have read it
        return [*(_aftermath(play, argument) if argument else ()), *([] if play.table.solo else ["next"])]
    if argument is None or seats.is_polling(play):
        return ["next"]
    if argument.method == "three-reasons":
        return [f"announce grade={list(methods.GRADES)[min(max(2 - _lead(argument), 0), 4)]}"]
    if argument.method == "umpire":
        return [f"adjudicate {'success' if _lead(argument) > 0 else 'failure'}"]
    return ["announce"]


def commands(play: MatrixPlay, person: str) -> list[str]:
    awaited, side = seats.players_awaited(play), play.table.people[person].side
    if side:
        return _players_move(play, side) if person in awaited else []
    return _umpires_move(play) if person in seats.umpires(play) and not awaited else []


def examples(play: MatrixPlay, person: str) -> list[str]:
    side = play.table.people[person].side
    return [f"edit{_propose(play, side).removeprefix('propose')}"] if side else []
