"""What matrix games, seminar games and tabletop exercises share: a facilitator's own sides, turns, tracks and map.

A format is a rule set that builds on four classes:

    class Scenario(FacilitatedScenario):    # scenario.py: sides, turns, tracks, form, objectives, map, answers
        rules: Literal["matrix"]

    class State(FacilitatedState): ...      # rules.py: it has `turn`

    @dataclass
    class View(FacilitatedView): ...        # view.py: View(**parts.views(play, viewer), …)

    class Matrix(Facilitated[State, Scenario, Options, View]):
        parts = (*PARTS, Votes())           # rules.py: the shared parts, then its own
        guide = ("One line of the Rules card.", …)

`Facilitated` gives it `sides`, `turn`, the control seats, the board, the facts for injects and the lobby's buttons. The
format writes `set_up`, `start`, `advance`, `alarm`, `prompts`, `view`, `status` and `offers`, and there it

- calls `turns.open_turn(play)` to begin each turn. That posts the situation, the board and each side's brief;
- ends the game itself, once `turns.is_last(play)`;
- waits only for `turns.in_play(play)`, the sides that have people. The others sit out, unless control speaks for them:
  give each side's verb a `side: ForSide` field, and read it with `side_meant` (engine/parts/sides.py);
- names a side with `play.game.called(side)` or `view.sides[side].name`;
- ends its `offers` with `shared_offers(view)`.

Control may add a side, a turn or a track at any moment, so read them from `play.game.sides` and `play.scenario` each
time, and keep no copy in the state. The verbs for that, in designing.py and changing.py, come with `PARTS`.
"""
