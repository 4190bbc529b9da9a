"""Steering the storyline between turns: its three tracks, and skipping, repeating or adding a turn (rulebook 2.6.1)."""

from typing import Annotated, Literal

from engine.core import notices
from engine.core.cards import Button, card, said
from engine.core.fields import Arg, Values
from engine.core.refusal import Refusal, counted
from engine.core.verbs import Access, Hints, Verb
from engine.rules.iwx.engagement import running_order
from engine.rules.iwx.outcomes import SUCCESSES
from engine.rules.iwx.planning.briefing import next_scene
from engine.rules.iwx.scenario import SIDES, Side, Track
from engine.rules.iwx.view import IwxPlay

CLEAR_LEAD = 2
"""With no narrator, a side this many successes ahead has the storyline go its way."""
MOST_TURNS = 100
TRACK_WORDS: dict[Track, str] = {"expected": "as expected", "blue": "with BLUE ahead", "red": "with RED ahead"}
_EXTRA_TURNS = {"on": 0, "skip": -1, "repeat": 1}


def successes(play: IwxPlay) -> dict[Side, int]:
    succeeded = [case.side for case in play.state.cases if case.level in SUCCESSES]
    return {side: play.state.successes[side] + succeeded.count(side) for side in SIDES}


def tally_words(play: IwxPlay) -> str:
    return f"Successes so far: {', '.join(f'{side.upper()} {count}' for side, count in successes(play).items())}."


def standing_words(play: IwxPlay) -> str:
    return f"{tally_words(play)} The storyline runs {TRACK_WORDS[play.state.storyline.track]}."


def buttons(play: IwxPlay) -> list[Button]:
    prompt = play.state.prompt()
    edits = [
        Button(label=f"Edit {side.upper()}'s next brief", command=f"brief {side}", prompt=prompt) for side in SIDES
    ]
    return [Button(label="Steer the storyline", command="storyline", prompt=prompt), *edits]


def follow_the_results(play: IwxPlay) -> None:
    tally = successes(play)
    lead = tally["blue"] - tally["red"]
    play.state.storyline.track = "blue" if lead >= CLEAR_LEAD else "red" if -lead >= CLEAR_LEAD else "expected"


class Storyline(Verb):
    """Choose where the next turn goes: which track, and whether to skip a turn of the storyline or repeat this one.

    Skipping takes a turn off the game and repeating adds one, unless you give `turns=`.
    """

    verb = "storyline"
    heading = "Steer the storyline"
    menu_group = "story"
    who = Access("the lead, the narrator or an S2", lambda viewer: viewer.holds("narrator", "s2-blue", "s2-red"))
    track: Annotated[Track | None, Arg("Track", "expected, or the side that is ahead.", bare=True)] = None
    move: Annotated[Literal["on", "skip", "repeat"] | None, Arg("The next turn", "on: the one that follows.")] = None
    turns: Annotated[
        int | None, Arg("Turns in the game", "Leave it empty to let the move decide.", low=1, high=MOST_TURNS)
    ] = None

    @classmethod
    def hints(cls, play: IwxPlay, given: Values) -> Hints:
        return Hints(saved={name: [value] for name, value in play.state.storyline})

    def wants_form(self, play: IwxPlay) -> bool:
        return not self.model_dump(exclude_none=True)

    def apply(self, play: IwxPlay) -> None:
        state, line = play.state, play.state.storyline
        move = self.move or line.move
        turns = self.turns or play.options.turns + _EXTRA_TURNS[move] - _EXTRA_TURNS[line.move]
        if (move != line.move or turns != play.options.turns) and not play.actor.chief:
            raise Refusal("Only the lead or a deputy can skip, repeat or add a turn.")
        if not state.turn + (move != "on") <= turns <= MOST_TURNS:
            raise Refusal(
                f"This is turn {state.turn}, so that would leave no turn to play. Give the game more turns as well."
            )
        running_order.bring_delays_forward(play, turns)
        line.track, line.move = self.track or line.track, move
        if turns != play.options.turns:
            play.options = play.options.model_copy(update={"turns": turns})
            play.game.options = play.options.model_dump(mode="json")
            longer = card(None, f"The game now has {counted(turns, 'turn')}.")
            play.tell(notices.EVERYONE, longer, "options", {"turns": turns})
        scene = play.scenario.turn(next_scene(play), line.track)
        steered = card(
            [f"Turn {state.turn + 1} will be ", said(scene.title), f", {TRACK_WORDS[line.track]}"],
            said(scene.situation),
            buttons=buttons(play)[1:],
            tone="control",
        )
        play.tell(notices.CONTROL, steered, "storyline", {**line.model_dump(), "turns": turns})
