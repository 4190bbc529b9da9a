"""`whitecell simulate`."""

import json
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from bot.cli.catalogue import CATALOGUE
from bot.cli.failure import Failure, read_input
from bot.files.scenarios import ScenarioError, read_scenario, shipped_scenario, shipped_scenarios
from bot.offline.simulation import play_out, seed_of_game, set_table
from engine.core.fields import pick, specs_of
from engine.core.parser import read_values


def run(
    name: str, options: Sequence[str], scenario: str, games: int, seed: str | None, players: str, as_json: bool
) -> None:
    rules = CATALOGUE.named(name)
    if scenario not in shipped_scenarios(rules) and Path(scenario).suffix:
        source = read_input(scenario)
    else:
        source = shipped_scenario(rules, pick("The scenario", scenario, shipped_scenarios(rules)))
    try:
        sheet = read_scenario(source, rules.scenario_model)
    except ScenarioError as error:
        raise Failure(f"{scenario} cannot be used.\n{error}") from error
    given = read_values(" ".join(options), specs_of(rules.options_model))
    levels = [level.strip() for level in players.split(",") if level.strip()]
    seed = secrets.token_hex(16) if seed is None else seed
    wins: dict[str, int] = {}
    finished = refusals = 0
    console = Console(stderr=True)
    for number in track(range(1, games + 1), "Playing", console=console, disable=not console.is_terminal):
        result = play_out(set_table(rules, sheet, levels, given, seed_of_game(number, seed)))
        game = result.play.game
        wins = {side: wins.get(side, 0) + (side == game.winner) for side in game.sides}
        finished += game.stage == "over"
        if result.refusal:
            refusals += 1
            print(f"Game {number}: refused: {result.refusal}", file=sys.stderr)
    draws = finished - sum(wins.values())
    if as_json:
        print(json.dumps({"games": games, "finished": finished, "wins": wins, "draws": draws, "refusals": refusals}))
        return
    print(f"{rules.title}: {finished} of {games} games finished, with {refusals} refused moves.")
    for label, number in [*((side.upper(), won) for side, won in wins.items()), ("Draws", draws)]:
        print(f"  {label:<8}{number:>6}  {number / games:>6.1%}")
