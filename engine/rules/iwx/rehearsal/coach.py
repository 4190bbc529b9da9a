"""One card that tells a newcomer what is going on, and the steps that are taken for them."""

from engine.core.cards import Button, Card, Text, bold, card, joined, line, numbered, said
from engine.rules.iwx import outcomes, staff
from engine.rules.iwx.engagement import checklist, rerolls, telling
from engine.rules.iwx.engagement.checklist import Marking
from engine.rules.iwx.engagement.hearing import Hearing
from engine.rules.iwx.offers import offers
from engine.rules.iwx.outcomes import SUCCESSES, signed, sum_words
from engine.rules.iwx.planning import assets
from engine.rules.iwx.planning.action import Action
from engine.rules.iwx.planning.action_cards import team_buttons
from engine.rules.iwx.planning.briefing import scene_of
from engine.rules.iwx.scenario import Side
from engine.rules.iwx.view import IwxPlay, View, view_of

MORE = Button(label="More…", command="menu")
_IN_A_DEBATE = ("argue", "done", "reply", "roll", "reroll", "stand")
THE_GAME = (
    "Two sides compete to change what people believe and do.",
    "You write an action, and the other side argues that it will fail.",
    "A judge turns that into a target, and you roll three dice to reach it.",
)


def chores(play: IwxPlay, person: str) -> list[str]:
    """With no team to confer with and nobody to present to, these decide nothing."""
    view = view_of(play, play.table.people[person].viewer)
    hearing, side = view.hearing, view.side
    if view.roll_off and view.roll_off.open and view.roll_off.winner == side:
        return ["choose first"]
    if not (side and hearing and (phase := hearing.timed) and person in hearing.holders(view.teams)):
        return []
    answered = phase.kinds == ("counter",) and not hearing.rival and len(hearing.counters) >= len(hearing.rebuttals)
    return ["done"] if phase.preparing or not phase.kinds or answered else []


def coach(play: IwxPlay, person: str) -> Card | None:
    """For a player. Control has the console."""
    view = view_of(play, play.table.people[person].viewer)
    if (side := view.side) is None or play.game.stage != "running":
        return None
    return _explanation(play, view, side).model_copy(update={"buttons": [*_likely(view), MORE]})


def _likely(view: View) -> list[Button]:
    """Only what the card speaks of. The rest is in the menu."""
    offered = {button.command: button for button in offers(view)}
    if view.step == 4:
        return [button for command, button in offered.items() if command.partition(" ")[0] in _IN_A_DEBATE]
    wanted = ["ready"] if view.step == 1 else ["propose"] if view.step == 2 else []
    if view.step == 2 and view.undecided:
        draft = view.undecided[-1]
        offered |= {button.command: button for button in team_buttons(draft)}
        wanted = ["ready", f"details {draft.id}", f"edit {draft.id}"]
    chosen = [offered[command] for command in wanted if command in offered]
    return [one.model_copy(update={"style": "plain" if place else "primary"}) for place, one in enumerate(chosen)]


def _explanation(play: IwxPlay, view: View, side: Side) -> Card:
    if view.step == 1:
        return _opening(play, side)
    if view.step in (2, 3):
        return _draft(play, view.undecided[-1]) if view.undecided else _before_drafting(play, view, side)
    if view.step == 4 and view.hearing:
        return _hearing(play, view.hearing, side)
    results: list[Text] = [
        [bold(f"{one.name}, {telling.result_words(one)}: "), said(one.plan.title)] for one in view.hearings
    ]
    if view.step == 5:
        footer = "That was a whole turn. In a real game, a team plans together and people are the judges."
        return card(f"Turn {view.turn} is over", *results, footer=footer)
    return card("The debates", "Each action is now debated, scored and rolled.", *results)


def _task(play: IwxPlay, side: Side) -> Text:
    return said(scene_of(play).briefs[side].task or play.scenario.sides[side].mission)


def _opening(play: IwxPlay, side: Side) -> Card:
    scene, first = scene_of(play), play.state.turn == 1
    return card(
        "How this game goes" if first else [f"Turn {play.state.turn}: ", said(scene.title)],
        numbered(THE_GAME) if first else None,
        fields=[
            ("You are", [f"{side.upper()}, ", said(play.scenario.sides[side].name)] if first else None),
            ("What is happening", said(scene.situation)),
            ("Your task", _task(play, side)),
        ],
        tone=side,
    )


def _before_drafting(play: IwxPlay, view: View, side: Side) -> Card:
    audiences = [token.label for token in view.ground.tokens if token.side == view.ground.legend.neutral]
    tools = [tool.name for tool in play.scenario.sides[side].capabilities if assets.left(play, side, tool)]
    return card(
        "Write an action",
        "An action is one thing that you say or do, so that one group of people thinks or acts differently.",
        fields=[
            ("Your task", _task(play, side)),
            ("People to reach", said(", ".join(audiences))),
            ("Places", said(", ".join(place.name for place in view.ground.map.places))),
            ("What you can use", said(", ".join(tools))),
        ],
        tone=side,
    )


def _workings(play: IwxPlay, marking: Marking) -> Text:
    """The sum that gives the target, a line for each finding."""
    start = outcomes.target_number([checklist.START], play.options.correction)
    findings = [line(bold(signed(one.points) if one.points else "+0"), " ", said(one.why)) for one in marking.findings]
    return joined([[bold(str(start)), " Every action starts here."], *findings], "\n")


def _odds(play: IwxPlay, target: int, hearing: Hearing | None = None) -> Text:
    modifier, reroll = (hearing.modifier, bool(rerolls.usable(play.state, hearing))) if hearing else (0, False)
    chances = outcomes.chance_words(target, modifier, play.options.critical, reroll=reroll)
    return ["three dice must reach ", bold(str(target)), f". {chances}"]


def _draft(play: IwxPlay, action: Action) -> Card:
    marking = checklist.mark(play, action)
    target = outcomes.target_number([marking.sheet], play.options.correction)
    return card(
        ["Your action: ", said(action.plan.title)],
        ["Before the debate, ", _odds(play, target)],
        _workings(play, marking),
        checklist.CAVEAT,
        footer="Add details to bring the target down, or say that you are ready.",
        tone=action.side,
    )


def _why(play: IwxPlay, hearing: Hearing, side: Side) -> Text:
    """Only for the side's own action, and only if the checklist did give the target."""
    if hearing.side != side or hearing.rival or hearing.target is None:
        return None
    marking = checklist.mark(play, play.state.action_of(hearing), hearing)
    sheets = staff.ballot_on(play, hearing).answers.values()
    if play.state.bench(hearing).consensus or any(sheet != marking.sheet for sheet in sheets):
        return None
    return [_workings(play, marking), "\n", checklist.CAVEAT]


def _hearing(play: IwxPlay, hearing: Hearing, side: Side) -> Card:
    mine, title, them = hearing.side == side, said(hearing.plan.title), hearing.opponents.upper()
    whose = "Your action" if mine else f"{hearing.side.upper()}'s action"
    why = (f"Why the target is {hearing.target}", _why(play, hearing, side))
    if hearing.level or hearing.settled:
        told = [said(one.text) for one in hearing.narration]
        tone = "good" if (hearing.level in SUCCESSES) == mine else "bad"
        dice: Text = title
        if (thrown := hearing.outcome) and thrown.dice:
            sums = sum_words(thrown.dice, hearing.modifier)
            dice = [title, f". The dice: {sums}", bold(str(thrown.total)), f", against a target of {hearing.target}."]
        return card(f"{whose}: {telling.result_words(hearing)}", dice, *told, fields=[why], tone=tone)
    if hearing.target is not None:
        return card([f"{whose}: ", title], ["For it to work, ", _odds(play, hearing.target, hearing)], fields=[why])
    rebuttals, counters = (numbered(one.words for one in made) for made in (hearing.rebuttals, hearing.counters))
    if mine and not hearing.rebuttals:
        return card("The debate", f"{them} is reading your action. Its objections will show here.", tone=side)
    if mine:
        return card(
            f"{them} says that your action will fail",
            rebuttals,
            fields=[("Your answers", counters)],
            footer="Answer each point with a counterargument. Any that you leave will raise your target.",
            tone=side,
        )
    return card(
        [f"{whose}: ", title],
        fields=[
            ("Aimed at", said(hearing.plan.audience)),
            ("They want", said(hearing.plan.effect)),
            ("Their reasons", numbered(hearing.plan.reasons)),
            ("Your rebuttals", rebuttals),
        ],
        footer="Now you object. Give up to three rebuttals: reasons why it will fail.",
        tone=hearing.side,
    )
