"""What combat and movement do to the pieces. Each effect returns its own few words for the report."""

from dataclasses import replace

from engine.core import notices
from engine.core.cards import Text, bold, card
from engine.core.people import ENGAGEMENT
from engine.rules.warloc import hexes
from engine.rules.warloc.odds import Odds
from engine.rules.warloc.state import Move
from engine.rules.warloc.tables import TABLES, Result
from engine.rules.warloc.view import Game


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def terms(odds: Odds) -> str:
    """`7 v 5 on direct fire, −2 from the barrier`."""
    modifiers = "".join(f", {signed(amount)} {why}" for amount, why in odds.modifiers)
    return f"{odds.attack} v {odds.defence} on {TABLES[odds.table].title}{modifiers}"


def turn_card(play: Game) -> str:
    """All that is public of a side's turn gathers on one card."""
    return "" if play.state.phase == "setup" else f"turn.{play.state.round}.{play.state.side}"


class Report:
    """The public account of one command's fighting."""

    def __init__(self, play: Game, title: str, kind: str) -> None:
        self._play, self._title, self._kind = play, title, kind
        self._lines: list[list[Text]] = []
        self._combats: list[dict[str, object]] = []

    def roll(self, odds: Odds, verb: str) -> Result:
        """Throw for one combat, and begin its line."""
        table, headline = TABLES[odds.table], f"{odds.attacker} {verb} {odds.defender}"
        dice = self._play.roll(table.dice, 6, headline)
        result = table.result(odds.differential, sum(dice) + odds.modifier)
        thrown = f"rolled {sum(dice)}" + (f", so {sum(dice) + odds.modifier}" if odds.modifier else "")
        self._lines.append([bold(headline), f" ({terms(odds)}; {thrown})."])
        self._combats.append(
            {
                "side": self._play.scenario.owner[odds.attacker],
                "attacker": odds.attacker,
                "defender": odds.defender,
                "table": odds.table,
                "differential": odds.differential,
                "dice": dice,
                "drm": odds.modifier,
                "result": result,
            }
        )
        return result

    def add(self, *sentences: str) -> None:
        """Go on with the last line."""
        if not self._lines:
            self._lines.append([])
        for sentence in filter(None, sentences):
            self._lines[-1].append(f" {sentence}" if self._lines[-1] else sentence)

    def note(self, sentence: str) -> None:
        self._lines.append([sentence])

    def send(self) -> None:
        play = self._play
        if any(self._lines) and play.watched:
            title = self._title if self._combats or self._kind != "combat" else None
            content = card(title, *self._lines, tone=play.state.side)
            play.tell(notices.EVERYONE, content, self._kind, {"combats": self._combats}, part_of=turn_card(play))
            # Whoever gave the order is looking at their own room, not at the one that everybody shares.
            if play.actor.side and play.setting.room != ENGAGEMENT:
                play.reply(content)


def lose_step(play: Game, key: str, *, outright: bool = False) -> str:
    """Rule 8.2.5: a full counter is flipped, and a reduced one destroyed."""
    state = play.state
    if key in state.units and not (outright or state.units[key].reduced):
        state.units[key] = replace(state.units[key], reduced=True)
    elif key in state.aircraft and not (outright or state.aircraft[key].reduced):
        state.aircraft[key] = replace(state.aircraft[key], reduced=True)
    else:
        for holder in (state.units, state.aircraft, state.tasking):
            holder.pop(key, None)
        return f"{key} is destroyed."
    return f"{key} loses a step."


def take_losses(play: Game, odds: Odds, result: Result) -> list[str]:
    """AE, EE and DE, between two counters."""
    outright = result == "DE" and play.options.elimination == "outright"
    losers = {"AE": [odds.attacker], "EE": [odds.attacker, odds.defender], "DE": [odds.defender]}
    return [lose_step(play, key, outright=outright) for key in losers.get(result, [])]


def hit(play: Game, target: str, result: Result) -> str:
    """DE or DISRUPT, from the air or from afar. Either disables an installation (rule 7.3.1.2)."""
    state = play.state
    if target in play.scenario.installations:
        state.disabled.append(target)
        return f"{target} is disabled: {consequence(play, target)}."
    if result == "DE":
        return lose_step(play, target, outright=play.options.elimination == "outright")
    state.units[target] = replace(state.units[target], disrupted=True)
    return f"{target} is disrupted."


def consequence(play: Game, name: str) -> str:
    """Rules 9.1 and 9.2, in words."""
    place, side = play.scenario.installations[name], play.scenario.owner[name].upper()
    whose = " and ".join(place.affects) or side
    return {
        "command": f"{whose} ground forces attack at {signed(place.modifier)}",
        "port": f"{whose} reinforcements still to come are a round late",
        "supply": f"{side} defends at −1 and has 1 movement point less",
        "airbase": f"{side} loses two sorties",
        "crossroads": f"{side} has a ground unit cut off and loses a sortie",
    }[place.installation or "crossroads"]


def reveal(play: Game, *keys: str) -> list[str]:
    """Under fog, show units to the enemy for the rest of the game."""
    units = play.state.units
    hidden = [key for key in dict.fromkeys(keys) if not units[key].seen]
    for key in hidden:
        units[key] = replace(units[key], seen=True)
    return [f"{key} is spotted in {play.scenario.chart.describe(units[key].hex)}." for key in hidden]


def enemies_next_to(play: Game, key: str, at: int) -> list[str]:
    owner, near = play.scenario.owner, hexes.neighbours(at)
    return [other for other, unit in play.state.units.items() if unit.hex in near and owner[other] != owner[key]]


def make_contact(play: Game, key: str) -> list[str]:
    """Units in each other's zones of control see each other."""
    enemies = enemies_next_to(play, key, play.state.units[key].hex)
    return reveal(play, key, *enemies) if enemies else []


def relocate(play: Game, move: Move) -> tuple[list[str], list[str]]:
    """Put a unit at the end of a path. Returns the news of installations that it took, and of units spotted."""
    state, owner = play.state, play.scenario.owner
    state.units[move.unit] = replace(state.units[move.unit], hex=move.path[-1])
    # Rule 7.3.1.1: an installation belongs to whoever entered its hex last.
    took = tuple(
        name
        for name, place in play.scenario.installations.items()
        if place.hex in move.path[1:] and (owner[name] == owner[move.unit]) == (name in state.captured)
    )
    change_hands(play, took)
    state.moves[state.side].append(replace(move, took=took))
    spotted = make_contact(play, move.unit) + (reveal(play, move.unit) if took else [])
    return [f"{move.unit} takes {name}." for name in took], spotted


def change_hands(play: Game, names: tuple[str, ...]) -> None:
    captured = play.state.captured
    play.state.captured = [name for name in (*captured, *names) if (name in captured) != (name in names)]


def intruder(play: Game) -> str | None:
    """Rule 1.4.2: a RED ground unit in any hex of the objective."""
    goal, owner = play.scenario.chart.objective.hexes, play.scenario.owner
    return next((key for key, unit in play.state.units.items() if unit.hex in goal and owner[key] == "red"), None)
