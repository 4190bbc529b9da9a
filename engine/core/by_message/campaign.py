"""A campaign: a series of games with the same people and rooms, standings, and trackers that carry over."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel

from engine.core import limits, notices
from engine.core.cards import Button, Card, Text, card, joined, said
from engine.core.common.asking import Question
from engine.core.common.setting_up import new_game
from engine.core.dice import Dice
from engine.core.fields import Arg
from engine.core.play import AnyPlay, Need
from engine.core.refusal import Refusal, counted, listed
from engine.core.scenario import BaseScenario
from engine.core.table import Game
from engine.core.verbs import ALWAYS, HOUSEKEEPER, Verb

SEQUEL = Need["NextGame"]("sequel")
POINTS = {"won": 2, "drawn": 1, "lost": 0}


@dataclass
class NextGame:
    """What the host fetches for a sequel."""

    digest: str
    scenario: BaseScenario
    options: BaseModel
    dice: Dice


def _result(game: Game, side: str) -> str:
    if game.winner is None:
        return "drawn" if side in (game.drawn or game.sides) else "lost"
    return "won" if side in (game.winner, *game.allies) else "lost"


def _outcome(game: Game) -> str:
    if game.winner:
        return f"{listed(side.upper() for side in (game.winner, *game.allies))} won"
    some_lost = 0 < len(game.drawn) < len(game.sides)
    return f"{listed(side.upper() for side in game.drawn)} drew" if some_lost else "no winner"


def standings_card(play: AnyPlay) -> Card:
    finished = [game for game in (*play.table.earlier, play.game) if game.teams]
    records: dict[str, Counter[str]] = {}
    for game in finished:
        for side, people in game.teams.items():
            for person in people:
                records.setdefault(person, Counter())[_result(game, side)] += 1
    points = {person: sum(POINTS[result] * n for result, n in record.items()) for person, record in records.items()}
    table: list[Text] = [
        [
            f"{1 + sum(other > points[person] for other in points.values())}. ",
            play.table.who(person),
            f": {counted(points[person], 'point')} (",
            ", ".join(f"{records[person][result]} {result}" for result in POINTS if records[person][result]),
            ")",
        ]
        for person in sorted(points, key=lambda person: -points[person])
    ]
    results = [f"Game {game.number}: {_outcome(game)}" for game in finished]
    trackers = ([said(name), f": {value}"] for name, value in play.table.trackers.items())
    return card(
        [said(play.table.name), ": standings"],
        *(table or ["No game has finished yet."]),
        fields=[("Results", joined(results, "\n")), ("Trackers", joined(trackers, "\n"))],
        footer="A win is 2 points, and a draw 1." if table else None,
    )


class Standings(Question):
    """The campaign so far: each game's result, everyone's points, and the trackers."""

    verb = "standings"
    menu_group = "review"
    public = True

    def apply(self, play: AnyPlay) -> None:
        wins = Counter(game.winner for game in (*play.table.earlier, play.game) if game.winner)
        data = {"game": play.game.number, "wins": dict(wins), "trackers": play.table.trackers}
        play.reply(standings_card(play), "standings", data)


class Carry(Verb):
    """Set a named tracker, or add to it. Everyone sees it in the standings, and it carries from game to game."""

    verb = "carry"
    heading = "Campaign tracker"
    menu_group = "review"
    who = HOUSEKEEPER
    stages = ALWAYS
    name: Annotated[str, Arg("Tracker", "One word, such as blue-morale.", kind="word", bare=True, length=40)]
    value: Annotated[int | None, Arg("Set it to", bare=True)] = None
    add: Annotated[int | None, Arg("Or add")] = None
    remove: Annotated[bool, Arg("Remove it", in_form=False)] = False

    def apply(self, play: AnyPlay) -> None:
        trackers = play.table.trackers
        if [self.value is not None, self.add is not None, self.remove].count(True) != 1:
            raise Refusal("Give one of a value, add=N or remove=yes. For example: carry blue-morale 10")
        if self.name not in trackers and self.value is None:
            raise Refusal(f"There is no such tracker yet. Start it with a value: carry {self.name} 10")
        if self.name not in trackers and len(trackers) >= limits.REPEATS:
            raise Refusal(f"A campaign can have at most {limits.REPEATS} trackers. Remove one first.")
        if self.remove:
            del trackers[self.name]
        else:
            trackers[self.name] = self.value if self.value is not None else trackers[self.name] + (self.add or 0)
        news = " is no longer tracked." if self.remove else f" stands at {trackers[self.name]}."
        play.tell(notices.EVERYONE, card(None, ["The campaign's ", said(self.name), news]), "carry", {**trackers})


class Sequel(Verb):
    """Set up the campaign's next game, with the same people, rooms, options and schedule. Trackers carry over."""

    verb = "sequel"
    aliases = ("rematch",)
    heading = "Play again"
    menu_group = "review"
    who = HOUSEKEEPER
    instead = "Tell them that you would like another game."
    stages = ("over",)
    undoable = False
    takes_files = "Your own scenario file"
    needs = (SEQUEL,)
    scenario: Annotated[str, Arg("Scenario", "By default, the same again.", kind="word", bare=True)] = ""

    def caution(self, play: AnyPlay) -> str | None:
        return "This closes the last game, with its result as it stands, and opens the lobby for the next."

    def apply(self, play: AnyPlay) -> None:
        last, rules, fetched = play.game, play.rules, play.records[SEQUEL]
        game = new_game(rules, fetched.scenario, fetched.options, fetched.dice, fetched.digest)
        if (sides := game.sides) != last.sides:
            raise Refusal(f"That scenario is for {listed(side.upper() for side in sides)}. A campaign keeps its sides.")
        standings, carried = standings_card(play), {**last.carried, **rules.trackers(play)}
        play.table.earlier.append(last)
        play.table.live_cards.clear()
        game.number, game.pace, game.schedule, game.carried = last.number + 1, last.pace, last.schedule, carried
        play.table.game, game.roles = game, last.roles
        if fetched.scenario is play.scenario:
            game.amendments = last.amendments
            game.carried = {} if rules.improvised else carried  # the same story starts where it did before
        else:
            play.read_scenario(fetched.scenario)
        play.options = fetched.options
        play.state = rules.set_up(play.scenario, play.options)
        for person in play.table.people.values():
            person.acted_at = 0
            if person.seated:
                rules.seated(play, person.id)
        play.post(notices.EVERYONE, standings, "standings")
        start = Button(label="Start the game", command="start", prompt="lobby", style="good")
        opening = card(
            [f"Game {play.game.number}: ", said(play.scenario.title)],
            "Everyone keeps their seat.",
            footer=[play.table.who(play.table.lead.id), " starts it when all are ready."],
            buttons=[start, Button(label="Options", command="options")],
        )
        play.tell(notices.EVERYONE, opening, "new", until="lobby")
