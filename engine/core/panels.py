"""Cards that are kept up to date in place: the lobby card, the control panel and live countdowns."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any

from engine.core import live_cards, notices
from engine.core.answers.offers import answer_offers, role_offers
from engine.core.by_message.owing import in_their_time
from engine.core.cards import Button, Card, Line, Text, card, clipped, joined, line, said
from engine.core.evaluation import buttons as evaluation
from engine.core.notices import Audience, Notice
from engine.core.people import CONTROL, LEAD, OBSERVER, Viewer, eyes_of
from engine.core.play import HOTWASH, PLAY_AGAIN, REVIEW, AnyPlay
from engine.core.ruleset import AnyRules, Status

PANEL = "panel"
MOST_BUTTONS = 20
RULES = Button(label="Rules", command="rules")
FEW_SIDES = 8
"""Up to this many, each side has a line and a button of its own in the lobby."""
_WATCH = Button(label="Watch", command=f"join {OBSERVER}")
_PAUSE = Button(label="Pause", command="pause")
_ADD_TIME = Button(label="Add time", command="extend")
_INJECT = Button(label="Inject", command="inject")
_INJECT_LIST = Button(label="Inject list", command="injects")
_UNDO = Button(label="Undo", command="undo")
_WHO_PLAYS = Button(label="Who is playing", command="who-plays")
_BOARD = Button(label="Board", command="board")
_MORE = Button(label="More…", command="menu")


def status_of(play: AnyPlay, viewer: Viewer) -> Status:
    if play.game.stage == "lobby":
        return Status("In the lobby", turn=0, waiting_for=[play.table.lead.id])
    if play.game.stage == "over":
        winner = f": {play.game.called(play.game.winner)} won" if play.game.winner else ""
        return Status(play.rules.over_heading + winner, turn=play.rules.turn(play.state))
    return play.rules.status(play.rules.view(play, viewer))


def offers(play: AnyPlay, viewer: Viewer, view: Any = None) -> list[Button]:
    """What the viewer can do now: the rule set's moves, then the table's. Give their `view` if it is built already."""
    stage, keeper = play.game.stage, viewer.lead or viewer.chief
    buttons: list[Button] = []
    if stage == "lobby" and not viewer.seated:
        buttons += _join_buttons(play)
    if stage == "lobby" and keeper:
        buttons += _lobby_buttons(play)
    if stage == "lobby" and viewer.seated:
        buttons += play.rules.lobby_offers(play.rules.view(play, viewer))[: MOST_BUTTONS - 9]
    if stage == "running" and (keeper or viewer.holds("timekeeper")) and play.clock.paused:
        buttons.append(Button(label="Resume", command="resume", style="primary"))
    if stage == "running" and viewer.side:
        buttons += answer_offers(play, viewer)
    if stage == "running" and viewer.seated:
        buttons += play.rules.offers(view or play.rules.view(play, viewer))[: MOST_BUTTONS - 9]
    if stage == "running" and (keeper or viewer.holds("timekeeper")):
        buttons += [] if play.clock.paused else [_PAUSE]
        buttons += [_ADD_TIME] if play.clock.innermost() else []
    if stage != "over":
        buttons += role_offers(play, viewer)
    if stage == "running" and viewer.control:
        buttons += [*answer_offers(play, viewer), _INJECT]
    if viewer.control and (stage == "lobby" or (stage == "running" and play.injects)):
        buttons.append(_INJECT_LIST)
    if stage == "running" and viewer.chief:
        buttons.append(_UNDO)
        buttons += [Button(label="Undo my last step", command="step-back")] if play.table.drafted_last else []
    if stage == "running" and keeper:
        buttons.append(_WHO_PLAYS)
    buttons += evaluation.offers(play, viewer)
    if stage == "over" and viewer.seated:
        buttons.append(REVIEW)
    if stage == "over" and viewer.chief and play.game.amendments:
        buttons.append(Button(label="Save the scenario", command="save"))
    if stage == "over" and keeper and not play.table.archived:
        buttons.append(HOTWASH)
        buttons.append(PLAY_AGAIN)
        buttons.append(Button(label="Archive the rooms", command="archive", style="danger"))
    if stage == "running" and viewer.seated and viewer.person and play.game.pace == "async":
        buttons.append(Button(label="Catch me up", command="catchup"))
    if viewer.seated:
        buttons += [_BOARD] if play.rules.has_board(play.scenario) else []
        buttons += [] if any(button.label == RULES.label for button in buttons) else [_rules_button(play.rules)]
        buttons.append(_MORE)
    return _one_marked(buttons) if viewer.control else buttons


@cache
def _rules_button(rules: AnyRules) -> Button:
    own = next((verb.verb for verb in rules.verbs if verb.caption() == RULES.label), RULES.command)
    return RULES.model_copy(update={"command": own})


def _one_marked(buttons: list[Button]) -> list[Button]:
    """The first that asks to be pressed is the likeliest. The others are plain, but for their warnings."""
    asking = [button for button in buttons if button.style in ("primary", "good")]
    return [
        button.but(style="primary" if button is asking[0] else "plain")
        if button.style in ("primary", "good")
        else button
        for button in buttons
    ]


def status_card(play: AnyPlay, viewer: Viewer, view: Any = None) -> Card:
    view = (view or play.rules.view(play, viewer)) if play.game.stage == "running" else None
    status = play.rules.status(view) if view else status_of(play, viewer)
    timer = play.clock.timers.get(status.timer or "")
    end = play.clock.ends_at(timer) if timer and timer.nominal and timer.pending else None
    reader = play.table.people.get(viewer.person or "")
    away = [person for person in status.waiting_for if play.table.people[person].is_away(play.now)]
    content = card(
        [status.headline, " (paused)" if play.clock.paused else None],
        *status.lines,
        fields=[
            *(seating(play) if play.game.stage == "lobby" else ()),
            ("Waiting for", play.table.who(*status.waiting_for)),
            ("Away", play.table.who(*away) if viewer.control else None),
            ("Grace ends" if timer and timer.late else "Deadline", in_their_time(play, end, reader) if end else None),
        ],
        buttons=offers(play, viewer, view),
        tone=viewer.side or CONTROL,
    )
    content.countdown = play.clock.countdown(status.timer, play.now)
    return content


def _join_buttons(play: AnyPlay) -> list[Button]:
    verb = "Join" if play.game.stage == "lobby" and not play.table.locked else "Ask to join"
    if len(play.game.sides) > FEW_SIDES:
        return [Button(label=f"{verb} a side", command="join", style="primary"), _WATCH]
    sides = [
        Button(label=f"{verb} {clipped(play.game.called(side))}", command=f"join {side}", style="primary")
        for side in play.game.sides
    ]
    return [*sides, _WATCH]


def _lobby_buttons(play: AnyPlay) -> list[Button]:
    lock = ("Unlock the lobby", "lock no") if play.table.locked else ("Lock the lobby", "lock")
    return [
        Button(label="Start the game", command="start", prompt="lobby", style="good"),
        Button(label="Seat the roster", command="roster"),
        *_computer_buttons(play),
        Button(label=lock[0], command=lock[1], prompt="lobby"),
        Button(label="Options", command="options"),
        Button(label="Schedule" if play.game.pace == "async" else "Play by message", command="schedule"),
    ]


def _computer_buttons(play: AnyPlay) -> list[Button]:
    buttons = []
    if play.rules.levels and not all(map(play.table.team, play.game.sides)):
        buttons.append(Button(label="Add computer players", command="fill", prompt="lobby", form=True))
    if any(person.is_computer and person.side for person in play.table.people.values()):
        buttons.append(Button(label="Computer's level", command="level"))
    return buttons


def seating(play: AnyPlay) -> list[tuple[str, Text]]:
    table = play.table
    staff: list[Line] = [
        line(table.who(person.id), f" ({', '.join(person.seats)})")
        for person in table.people.values()
        if person.viewer.control or LEAD in person.seats
    ]
    watching = [person.id for person in table.people.values() if OBSERVER in person.seats]
    free = [side for side in play.game.sides if not table.team(side) and len(play.game.sides) > FEW_SIDES]
    listed = [side for side in play.game.sides if side not in free]
    return [
        *((play.game.called(side), table.who(*table.team(side)) or "Nobody yet") for side in listed),
        ("Nobody yet", said(", ".join(map(play.game.called, free)))),
        ("Control", joined(staff)),
        ("Observers", table.who(*watching)),
    ]


def lobby_card(play: AnyPlay) -> Card:
    stage = play.game.stage
    footers = {
        "lobby": "The lobby is locked: the lead seats newcomers."
        if play.table.locked
        else "Anyone without a seat can join.",
        "running": "The game is under way. The lead seats newcomers.",
        "over": "This game is over.",
    }
    return card(
        said(play.table.name),
        [f"{play.rules.title}: ", said(play.scenario.title)],
        said(play.scenario.summary),
        fields=seating(play),
        footer=footers[stage],
        buttons=[
            *(_join_buttons(play) if stage != "over" else ()),
            *(_lobby_buttons(play) if stage == "lobby" else ()),
        ],
    )


def refresh(play: AnyPlay) -> None:
    """After a change, edit whichever standing cards it has made untrue. Control's panel follows its room's news."""
    live_cards.refresh(play)
    news = {notice.to for notice in play.notices if not notice.quiet or notice.kind == notices.RESTORED}
    if play.game.stage == "lobby":
        content = lobby_card(play)
        _edit_if_untrue(play, notices.LOBBY, content.model_dump_json(), lambda: content)
    else:
        _edit_if_untrue(play, notices.LOBBY, repr(_behind_the_lobby_card(play)), lambda: lobby_card(play))
    panel = status_card(play, eyes_of(CONTROL))
    shown = panel.but(countdown=None).model_dump_json() + repr(live_cards.as_read(panel.countdown))
    buried = notices.CONTROL in news or (bool(news) and play.table.in_dms)
    _edit_if_untrue(play, notices.CONTROL, shown, lambda: panel, anyway=buried)


def _behind_the_lobby_card(play: AnyPlay) -> object:
    """All that the card shows once the game has started. It seldom changes then, so it is seldom built."""
    game, people = play.game, play.table.people.values()
    seated = [(one.identity.key, one.name, one.side, one.seats) for one in people if one.seated]
    story = play.table.name, play.rules.title, play.scenario.title, play.scenario.summary
    return story, game.stage, game.sides, game.side_names, seated


def _edit_if_untrue(
    play: AnyPlay, to: Audience, shown: str, build: Callable[[], Card], *, anyway: bool = False
) -> None:
    digest = hashlib.sha256(shown.encode()).hexdigest()[:16]
    if play.table.panels.get(to) != digest or anyway:
        first, play.table.panels[to] = to not in play.table.panels, digest
        play.notices.append(Notice(to=to, card=build(), kind=PANEL, key=PANEL, quiet=not first))
