"""One argument, from its reasons to its result."""

from collections.abc import Sequence

from engine.core import notices
from engine.core.cards import card, said
from engine.core.refusal import Refusal
from engine.parts.names import fold
from engine.parts.tracks.part import figures
from engine.parts.tracks.scales import Level
from engine.rules.matrix import cards, methods, seats
from engine.rules.matrix.methods import Grade, Target
from engine.rules.matrix.seats import MatrixPlay
from engine.rules.matrix.state import Argument, Draft, Reason, Step
from engine.rules.matrix.steps import enter


def in_hand(play: MatrixPlay) -> Argument:
    if play.state.step.argument is None:
        raise Refusal("No argument is on the table.")
    return play.state.step.argument


def open_argument(play: MatrixPlay, side: str, draft: Draft) -> None:
    state = play.state
    state.arguments_made += 1
    argument = Argument(
        number=state.arguments_made,
        side=side,
        author=draft.author,
        title=draft.title,
        method=seats.workable(play, play.options.method),
        secret_since=draft.turn if draft.secret else None,
    )
    for text in draft.reasons:
        add_reason(argument, text, pro=True, side=side, author=draft.author).opening = True
    state.step = Step(side=side, argument=argument)
    enter(play, "reasons")
    cards.record(play, argument, "argument")
    cards.show(play, argument, "argument", {"side": side, "number": argument.number})


def add_reason(argument: Argument, text: str, *, pro: bool, side: str | None, author: str) -> Reason:
    number = max((reason.number for reason in argument.reasons), default=0) + 1
    argument.reasons.append(Reason(number=number, pro=pro, text=text, side=side, author=author))
    return argument.reasons[-1]


def _standing(play: MatrixPlay) -> tuple[int, str]:
    modifier = play.state.modifiers.get(play.state.step.side)
    return (modifier.value, f", with a standing {cards.signed(modifier.value)}") if modifier else (0, "")


def count_reasons(play: MatrixPlay) -> None:
    argument, (standing, words) = in_hand(play), _standing(play)
    target = methods.pros_and_cons(argument.weight(pro=True), argument.weight(pro=False), standing)
    _post_target(play, target, f"{cards.tally(argument)}{words}.")


def grade(play: MatrixPlay, given: Grade) -> None:
    standing, words = _standing(play)
    _post_target(play, methods.graded(given, standing), f"The umpire grades it {given.replace('-', ' ')}{words}.")


def reveal(play: MatrixPlay) -> None:
    """Show the sealed answers together, and act on them."""
    argument, answers = in_hand(play), seats.counted_answers(play)
    play.state.step.answers = {}
    argument.answers = [(play.table.name_of(voter), answer_words(argument, one)) for voter, one in answers.items()]
    if argument.method == "vote":
        ayes = sum(answers.values())
        argument.basis = f"{ayes} for, {len(answers) - ayes} against."
        settle(play, methods.is_carried(ayes, len(answers) - ayes))
    else:
        basis = "The median counts." if answers else "Nobody gave an estimate, so the chance is even."
        _post_target(play, methods.estimated(list(answers.values())), basis)


def answer_words(argument: Argument, answer: int) -> str:
    return ("yes" if answer else "no") if argument.method == "vote" else f"{answer}%"


def _post_target(play: MatrixPlay, target: Target, basis: str) -> None:
    argument = in_hand(play)
    argument.target, argument.basis = target, basis
    enter(play, "roll")
    data = {"target": target.needs, "modifier": target.modifier, "chance": target.chance}
    entry = card(None, f"Argument {argument.number} needs {target.words}. {basis}")
    play.record(notices.EVERYONE, entry, "target", data)
    cards.show(play, argument, "target", data)


def roll(play: MatrixPlay, entered: Sequence[int] = ()) -> None:
    """A side that fails and has a chit may roll once more."""
    argument, state = in_hand(play), play.state
    if (target := argument.target) is None:
        raise Refusal("The odds are not posted yet.")
    if argument.throws:
        state.chits[argument.side] -= 1
    argument.throws.append(play.roll(target.count, target.faces, f"argument {argument.number}", entered=entered))
    success = target.is_met_by(argument.throws[-1])
    if not success and len(argument.throws) == 1 and state.chits.get(argument.side) and target.chance:
        enter(play, "reroll")
        cards.show(play, argument, "argument")
    else:
        settle(play, success)


def settle(play: MatrixPlay, success: bool) -> None:
    argument, state = in_hand(play), play.state
    argument.success, argument.earned_chit = success, play.options.chits and not success
    if argument.earned_chit:
        state.chits[argument.side] = state.chits.get(argument.side, 0) + 1
    update_project(play, argument)
    state.step.answers = {}
    enter(play, "result")
    data: dict[str, object] = {"success": success, "side": argument.side, "method": argument.method}
    if argument.target and argument.throws:
        dice, target = argument.throws[-1], argument.target
        data |= {"dice": dice, "total": sum(dice), "target": target.needs, "extreme": target.is_extreme(dice)}
    cards.record(play, argument, "outcome", data)
    cards.show(play, argument, "outcome", data)


def rule(play: MatrixPlay, success: bool, story: str) -> None:
    """The umpire's own word, in place of any odds or earlier result."""
    argument = in_hand(play)
    if argument.earned_chit:
        play.state.chits[argument.side] -= 1
    if argument.success is not None or argument.throws:
        argument.basis = "The umpire has changed the result."
    elif success and argument.method != "umpire" and not (argument.weight(pro=False) or argument.target):
        argument.basis = "Unopposed, so there is no roll."
    else:
        argument.basis = "The umpire decides."
    argument.target, argument.throws, argument.overturned_by = None, [], None
    argument.story = story
    settle(play, success)


def update_project(play: MatrixPlay, argument: Argument) -> None:
    """Its track has one step from this argument for as long as the success stands."""
    track = next((track for track in play.scenario.tracks if track.name == argument.project), None)
    if track is None:
        return
    key = fold(track.name)
    old = play.state.tracks.get(key) or Level.steady(figures(play)[key])
    now = track.scale.clamp(old.now - argument.progress + argument.stands)
    argument.progress += now - old.now
    play.state.tracks[key] = Level(now=now, before=old.before)
    if now != old.now:
        news = card(None, [said(track.name), f" moved from {old.now} to {now}."])
        play.record(notices.EVERYONE, news, "tracker", {"tracker": track.name, "from": old.now, "to": now})
