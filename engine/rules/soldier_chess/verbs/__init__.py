"""What Soldier Chess players can type or press."""

from engine.core.verbs import Verb
from engine.rules.soldier_chess.verbs import moving, ordering, planning, reading, terms

VERBS: tuple[type[Verb], ...] = (
    moving.MakeMove,
    moving.Moves,
    moving.Odds,
    planning.ShowPlan,
    planning.DecisionPoint,
    planning.Target,
    planning.Ready,
    planning.Hold,
    planning.Release,
    ordering.Orders,
    ordering.GiveOrder,
    ordering.Execute,
    ordering.Strike,
    ordering.FollowUp,
    ordering.Done,
    terms.Modules,
    terms.Agree,
    terms.Draw,
    terms.Accept,
    terms.Decline,
    terms.Resign,
    reading.Rules,
    reading.Board,
)
