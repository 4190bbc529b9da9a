"""Matches between two computer players, with each game written down as it ends."""

import hashlib
import inspect
import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.sparring import corner_of, policies_of
from bot.files.scenarios import read_scenario, shipped_scenario
from bot.host.computers import chance_for
from bot.offline.simulation import play_out, seed_of_game, set_table
from engine.core.fields import Values
from engine.core.people import Person
from engine.core.play import AnyPlay
from engine.core.ruleset import AnyRules

ALL_SEEING = "all-seeing"


@dataclass(frozen=True)
class Match:
    player: str
    rival: str
    games: int


@dataclass
class Result:
    """One game. Its lists are in seat order."""

    sides: list[str]
    winner: str | None
    fault: str | None
    """A refused move, or that the game stalled."""
    turns: int
    seconds: float
    thinking: list[list[float]] = field(default_factory=list)
    """Processor milliseconds for each decision."""


def players_of(rules: AnyRules) -> list[str]:
    sees_all = hasattr(corner_of(rules), "all_seeing")
    return [*rules.levels, *policies_of(rules), *([ALL_SEEING] if sees_all else [])]


def _fingerprint(rules: AnyRules, scenario: bytes) -> str:
    """Games played by other code are not resumed."""
    sources = sorted(Path(inspect.getfile(type(rules))).parent.rglob("*.py"))
    if corner := corner_of(rules):
        sources.append(Path(inspect.getfile(corner)))
    return hashlib.sha256(b"".join([scenario, *map(Path.read_bytes, sources)])).hexdigest()[:12]


class Tournament:
    def __init__(self, rules: AnyRules, scenario: str, options: Values, seeds: Sequence[str], journal: Path) -> None:
        source = shipped_scenario(rules, scenario)
        self._rules, self._options, self._seeds, self._journal = rules, options, seeds, journal
        self._scenario = read_scenario(source, rules.scenario_model)
        self._conditions = f"{rules.name} {_fingerprint(rules, source)} {json.dumps(options, sort_keys=True)}"
        self._policies = policies_of(rules)
        self._played = dict(self._read_journal())

    def _read_journal(self) -> Iterator[tuple[str, Result]]:
        for line in self._journal.read_text().splitlines() if self._journal.exists() else ():
            try:
                entry = json.loads(line)
            except json.JSONDecodeError:
                continue  # it was stopped in mid-line
            yield entry.pop("game"), Result(**entry)

    def games(self, match: Match) -> Iterator[tuple[int, Result]]:
        """Each game, with the seat of `match.player`. Two different players play each seed's dice from both seats."""
        for count in range(match.games):
            deal, seat = (count, 0) if match.player == match.rival else divmod(count, 2)
            number, seed = divmod(deal, len(self._seeds))
            players = [match.rival, match.player] if seat else [match.player, match.rival]
            game = f"{self._conditions} {','.join(players)} seed {self._seeds[seed]} game {number + 1}"
            if game not in self._played:
                result = self._played[game] = self._play(players, seed_of_game(number + 1, self._seeds[seed]))
                self._journal.parent.mkdir(parents=True, exist_ok=True)
                with self._journal.open("a") as journal:
                    journal.write("\n" + json.dumps({"game": game, **asdict(result)}))
            yield seat, self._played[game]

    def _play(self, players: Sequence[str], seed: str) -> Result:
        rules, began = self._rules, time.process_time()
        levels = [player if player in rules.levels else rules.levels[0] for player in players]
        play = set_table(rules, self._scenario, levels, self._options, seed)
        thinking: list[list[float]] = [[] for _ in players]

        def timed(play: AnyPlay, person: Person, view: Any) -> Sequence[str]:
            seat, asked = play.game.sides.index(person.side), time.process_time()
            commands = self._think(players[seat], play, person, view)
            thinking[seat].append(round((time.process_time() - asked) * 1000, 1))
            return commands

        fault = play_out(play, timed).refusal or (None if play.game.stage == "over" else "the game stalled")
        game = play.game
        return Result(game.sides, game.winner, fault, rules.turn(play.state), time.process_time() - began, thinking)

    def _think(self, player: str, play: AnyPlay, person: Person, view: Any) -> Sequence[str]:
        chance = chance_for(play, person)
        if player == ALL_SEEING:
            return corner_of(self._rules).all_seeing(play, person, chance)
        if player in self._policies:
            return self._policies[player](view, chance)
        return self._rules.think(view, player, chance)
