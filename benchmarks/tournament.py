"""Computer players against each other, with seats swapped. Stop it at any time: the same command goes on from there.

With no MATCH, it plays `strong` against `standard`, and `standard` against every other player.
The exit status is 1 if a target is missed.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median

from rich.console import Console
from rich.progress import track

from benchmarks.figures import Figure, percentile, wilson
from benchmarks.matches import Match, Result, Tournament, players_of
from benchmarks.sparring import policies_of
from bot.cli.catalogue import CATALOGUE
from bot.files.scenarios import shipped_scenarios
from engine.core.fields import pick, specs_of
from engine.core.parser import read_values
from engine.core.refusal import Refusal
from engine.core.ruleset import AnyRules

USUAL_GAMES = 100
SLOWEST_DECISION = 2000


def programme(rules: AnyRules) -> list[Match]:
    return [
        *([Match("strong", "standard", 60)] if "strong" in rules.levels else []),
        *(Match("standard", policy, USUAL_GAMES) for policy in policies_of(rules)),
        *(Match("standard", level, 20) for level in ("gentle", "random") if level in rules.levels),
    ]


def read_match(rules: AnyRules, text: str) -> Match:
    player, rival, games, *_ = [*text.split(":"), "", ""]
    if games and not (games.isdecimal() and int(games)):
        raise Refusal(f"Write a match as PLAYER:RIVAL or PLAYER:RIVAL:GAMES, not {text}.")
    known = players_of(rules)
    return Match(pick("A player", player, known), pick("A player", rival, known), int(games or USUAL_GAMES))


def _target(rules: AnyRules, match: Match) -> int | None:
    """The least percentage of games to win."""
    if (match.player, match.rival) == ("strong", "standard"):
        return 70
    return 75 if match.player == "standard" and match.rival in policies_of(rules) else None


def _score(games: Sequence[tuple[int, Result]]) -> Counter[str]:
    return Counter(
        "drawn" if game.winner is None else "won" if game.winner == game.sides[seat] else "lost"
        for seat, game in games
        if not game.fault
    )


def _in_words(score: Counter[str]) -> str:
    return ", ".join(f"{outcome} {score[outcome]}" for outcome in ("won", "lost", "drawn"))


def report(rules: AnyRules, match: Match, games: Sequence[tuple[int, Result]]) -> Iterator[str | Figure]:
    score = _score(games)
    yield f"\n{match.player} against {match.rival}: {_in_words(score)}"
    for seat in sorted({seat for seat, _ in games}):
        yield f"  As {games[0][1].sides[seat].upper()}: {_in_words(_score([one for one in games if one[0] == seat]))}"
    if decided := score["won"] + score["lost"]:
        low, high = wilson(score["won"], decided)
        what = f"Wins, draws left out (95% interval {low:.0%} to {high:.0%})"
        yield Figure(what, 100 * score["won"] / decided, "%", at_least=_target(rules, match))
    else:
        yield Figure("Wins", 0, "%", at_least=_target(rules, match))
    yield from (f"  Refused: {game.fault}" for _, game in games if game.fault)
    yield Figure("Games with a refused move, or stalled", len(games) - score.total(), at_most=0)
    if times := [each for seat, game in games for each in game.thinking[seat]]:
        what = f"Slowest decision (median {median(times):.0f} ms, 95th percentile {percentile(times, 0.95):.0f} ms)"
        yield Figure(what, round(max(times)), "ms", at_most=SLOWEST_DECISION)
    turns = median(game.turns for _, game in games)
    yield Figure(f"Processor time a game (median {turns:.0f} turns)", mean(game.seconds for _, game in games), "s")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tournament", description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("matches", nargs="*", metavar="MATCH", help="PLAYER:RIVAL[:GAMES], as in strong:standard:60")
    parser.add_argument("--scenario", default="default")
    parser.add_argument("--options", default="", help='as `new` takes them: "rounds=10 support=yes"')
    parser.add_argument("--seeds", default="1,2,3,4,5", help="use others for tuning")
    parser.add_argument("--journal", type=Path, default=Path("out/tournament.jsonl"), help="where games are kept")
    given = parser.parse_args(arguments)
    console, missed = Console(stderr=True), False
    try:
        rules = CATALOGUE.named(given.rules)
        if not rules.levels:
            raise Refusal(f"{rules.title} has no computer players.")
        matches = [read_match(rules, text) for text in given.matches] or programme(rules)
        scenario = pick("The scenario", given.scenario, shipped_scenarios(rules))
        options = read_values(given.options, specs_of(rules.options_model))
        tournament = Tournament(rules, scenario, options, given.seeds.split(","), given.journal)
        for match in matches:
            shown = {"console": console, "transient": True, "disable": not console.is_terminal}
            games = list(track(tournament.games(match), f"{match.player}:{match.rival}", match.games, **shown))
            lines = list(report(rules, match, games))
            print(*lines, sep="\n", flush=True)
            missed |= any(isinstance(line, Figure) and line.missed for line in lines)
    except Refusal as refusal:
        parser.error(str(refusal))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
        return 130
    return int(missed)


if __name__ == "__main__":
    gc.set_threshold(100_000)  # searches make many short-lived objects, and no cycles worth collecting
    sys.exit(main())
