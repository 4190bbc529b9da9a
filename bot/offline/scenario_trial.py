"""Trying a scenario with no game: what is doubtful in it, and how its boards look."""

import json
from collections.abc import Iterator

from bot.files.problems import WHOLE_FILE, FileError, Problem, quote
from bot.files.scenarios import Manuscript
from bot.offline.simulation import act
from engine.core import lettering
from engine.core.common.setting_up import new_game, open_lobby, options_for
from engine.core.dice import Dice
from engine.core.fields import Values, convert, specs_of
from engine.core.injects.handouts import FOLDER, readers_of
from engine.core.injects.recipients import not_a_side
from engine.core.injects.schedule import Schedule, combined
from engine.core.people import CONTROL, LEAD, Identity, eyes_of
from engine.core.play import AnyPlay
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules
from engine.core.scenario import BaseScenario
from engine.core.table import Table
from engine.parts.map.scenario import MapKeys

MOST_STEPS_A_TURN = 200


def trial_game(rules: AnyRules, manuscript: Manuscript, given: Values) -> AnyPlay:
    """The scenario just after `start`, with one player a side. Raises FileError."""
    scenario: BaseScenario = manuscript.read(rules.scenario_model)
    try:
        options_for(rules, scenario, {})
    except Refusal as refusal:
        whole = [Problem(manuscript.where("options"), str(refusal))]
        raise FileError(list(_option_problems(rules, manuscript, scenario)) or whole) from None
    options = options_for(rules, scenario, given)
    game = new_game(rules, scenario, options, Dice(seed="trial", chosen=True))
    game.injects.files = manuscript.files
    table = Table(id="trial", name="Trial", game=game, sites=[])
    play = open_lobby(rules, table, scenario, options, Identity(platform="trial", user=LEAD, name="Lead"))
    play.injects, play.watched = combined(scenario.injects, ()), False
    for side in game.sides:
        player = table.admit(Identity(platform="trial", user=side, name=side.upper()))
        player.side = side
        rules.seated(play, player.id)
    try:
        act(play, table.lead, "start")
    except Refusal as refusal:
        raise FileError([Problem(manuscript.where(), f"A game of it cannot start. {refusal}")]) from None
    return play


def _option_problems(rules: AnyRules, manuscript: Manuscript, scenario: BaseScenario) -> Iterator[Problem]:
    for name, value in scenario.options.items():
        try:
            convert(specs_of(rules.options_model), {name: ["off" if value is False else str(value)]})
        except Refusal as refusal:
            yield Problem(manuscript.where("options", name), str(refusal))


def run_on_to(play: AnyPlay, turn: int) -> None:
    """Move the game on, with nobody doing anything, until that turn begins."""
    for _ in range(MOST_STEPS_A_TURN * turn):
        if play.game.stage != "running" or play.rules.turn(play.state) >= turn:
            break
        act(play, play.table.lead, "next skip=yes")
    if play.rules.turn(play.state) < turn:
        raise Refusal(f"With nobody playing, the game gets no further than turn {play.rules.turn(play.state)}.")


def doubts(play: AnyPlay, manuscript: Manuscript) -> Iterator[Problem]:
    """What will not stop a game, but will not go as its designer meant."""
    schedule = Schedule(play)
    last = play.game.options.get("turns") or play.game.options.get("rounds")
    last = play.scenario.last_turn() if play.rules.improvised else last
    for place, inject in enumerate(play.injects):
        if fault := schedule.fault(inject):
            yield Problem(manuscript.where("injects", place, "to"), f"{fault} The inject will be held.")
        if doubt := schedule.doubt(inject):
            yield Problem(manuscript.where("injects", place, "if"), doubt)
        if isinstance(last, int) and inject.moment and (inject.moment.turn or 0) > last:
            yield Problem(manuscript.where("injects", place, "when"), f"The game ends with turn {last}, before this.")
    for place, persona in enumerate(play.scenario.personas):
        if persona.side and persona.side not in play.game.sides:
            words = f"{not_a_side(persona.side, play.game.sides)} No team can publish under this name."
            yield Problem(manuscript.where("personas", place, "side"), words)
    board = play.board(eyes_of(CONTROL))
    if board and (lost := lettering.warning(json.dumps(board.view, ensure_ascii=False))):
        yield Problem(WHOLE_FILE, lost)
    yield from manuscript.remarks
    if isinstance(play.scenario, MapKeys) and play.scenario.map:
        yield from (Problem(manuscript.where("map"), doubt) for doubt in play.scenario.map.doubts())
    for path in manuscript.files:
        if readers_of(path, play.game.sides) == [] and path.lower().split("/")[1] != CONTROL:
            folders = ", ".join(f"{FOLDER}/{name}/" for name in (*play.game.sides, "all", CONTROL))
            yield Problem(f"file {quote(path)}", f"Only control will get it. The folders are: {folders}")
