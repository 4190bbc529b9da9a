"""Opening a turn: the situation for all, and a brief for each side."""

from engine.core import notices
from engine.core.cards import Button, Card, Text, card, joined, numbered, said
from engine.core.people import ENGAGEMENT, eyes_of
from engine.core.play import AnyPlay
from engine.core.review.record import Record
from engine.parts import control
from engine.parts.facilitated.opening import keep_the_layout
from engine.parts.facilitated.view import CastView, SideView, cast_view
from engine.parts.requests import ASK

RULES = Button(label="Rules", command="rules")
TALKS = Button(label="Ask for talks", command="talk", form=True)


def in_play(play: AnyPlay) -> list[str]:
    """The sides that have people, in order of play."""
    return [side for side in play.game.sides if play.table.team(side)]


def is_last(play: AnyPlay) -> bool:
    return bool(play.state.turn >= play.scenario.last_turn())


def open_turn(play: AnyPlay, *lines: Text, questions: bool = True) -> None:
    """Begin the next turn. Its public card has the situation, the `lines` and, if wanted, the turn's questions."""
    keep_the_layout(play)
    state, scenario = play.state, play.scenario
    state.turn += 1
    state.ground.open_turn(scenario, state.turn)
    # Drawn before the tracks settle, so that it shows what the last turn changed.
    shown = scenario.map or any(not track.seen_by for track in scenario.tracks)
    board = play.board(eyes_of(ENGAGEMENT)) if shown and play.watched else None
    state.settle_tracks()
    turn = scenario.turn_at(state.turn)
    content = card(
        said(scenario.heading(state.turn)),
        said(turn.situation),
        *lines,
        fields=[("To think about", numbered(turn.questions) if questions else None)],
        pictures=filter(None, [board]),
        buttons=[RULES] if state.turn == 1 else [],
        tone="control",
    )
    play.tell(notices.EVERYONE, content, "turn", {"turn": state.turn, "title": turn.title})
    if turn.notes or (scenario.notes and state.turn == 1):
        play.post(notices.CONTROL, notes_card(play, whole=state.turn == 1), "notes")
    for side in play.game.sides:
        send_brief(play, side, whole=state.turn == 1)


def notes_card(play: AnyPlay, *, whole: bool = True) -> Card:
    """For control. The `whole` has the notes on the game as well as those on this turn."""
    scenario, number = play.scenario, play.state.turn
    fields = [(f"In {scenario.turn_word} {number}", said(scenario.turn_at(number).notes))]
    return card("Facilitator's notes", said(scenario.notes) if whole else None, fields=fields, tone="control")


def call_the_lead(play: AnyPlay, news: str, onward: Button) -> None:
    """Nothing keeps the game from moving on. It takes the place of an earlier call, so that it alerts them again."""
    lead = play.table.who(*(control.staffed(play.table, "facilitator") or [play.table.lead.id]), ping=True)
    withdraw_the_call(play)
    content = card(None, news, footer=[lead, ": move on when you are ready."], buttons=[onward])
    play.prompt(control.leads_desk(play.table), content, "ready", key=f"ready.{play.state.turn}", until=onward.prompt)


def withdraw_the_call(play: AnyPlay) -> None:
    for live in [live for live in play.table.live_cards if live.key == f"ready.{play.state.turn}"]:
        play.spend(live.to, live.key)


def bearings(view: CastView) -> list[tuple[str, Text]]:
    """For a rehearsal's guide: what a player needs in order to decide."""
    own = view.sides[str(view.viewer.side)]
    return [
        ("The setting", said(view.summary) if view.turn == 1 else None),
        ("What is happening", said(view.situation)),
        (f"Your side: {own.name}", joined(filter(None, [said(own.brief), said(own.news)]), "\n")),
        ("Your secret objectives", numbered(own.objectives)),
    ]


def headlines(record: Record) -> dict[int, str]:
    """Each turn's title, for the review."""
    return {event.turn: title for event in record.of("turn") if (title := event.data.get("title"))}


def send_brief(play: AnyPlay, side: str, *, whole: bool) -> None:
    """This turn's brief, if the side has one. The `whole` also has its standing brief and its objectives."""
    known = cast_view(play, eyes_of(side)).sides[side]
    if known.news or (whole and (known.brief or known.objectives)):
        content = brief_card(play, side, known, whole=whole).model_copy(update={"buttons": _tools(play)})
        play.tell(notices.side(side), content, "brief", {"side": side})
    elif whole:
        content = card(said(known.name), "These are yours to use at any time.", buttons=_tools(play), tone=side)
        play.post(notices.side(side), content, "tools")


def _tools(play: AnyPlay) -> list[Button]:
    """What a side may do unasked. In chat, nothing else in its room leads to these."""
    return [
        *([TALKS] if play.game.sides[1:] else []),
        Button(label="Publish something", command="publish", form=True),
        ASK,
        *([Button(label="Board", command="board")] if play.rules.has_board(play.scenario) else []),
        Button(label="More…", command="menu"),
    ]


def brief_card(play: AnyPlay, side: str, known: SideView, *, whole: bool = True) -> Card:
    now = f"{play.scenario.turn_word} {play.state.turn}"
    if not whole:
        return card([said(known.name), f": your brief for {now}"], said(known.news), tone=side)
    return card(
        [said(known.name), ": your brief"],
        said(known.brief),
        fields=[("Your secret objectives", numbered(known.objectives)), (f"In {now}", said(known.news))],
        tone=side,
    )
