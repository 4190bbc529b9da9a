"""The parts that IWX is built on, and every verb in the order of play."""

from engine.core.verbs import Verb
from engine.parts import preflight, ready, timetable
from engine.parts.map.part import MapPart
from engine.parts.reading import Reading
from engine.parts.requests import Questions
from engine.rules.iwx.aids import demonstration, duties, guide, house_rules
from engine.rules.iwx.engagement import (
    arguing,
    corrections,
    debate,
    exceptions,
    interrogation,
    leavers,
    margins,
    modifiers,
    narration,
    rerolls,
    rolling,
    running_order,
    sheets,
    shouting,
    targets,
)
from engine.rules.iwx.ground.verbs import VERBS as GROUND_VERBS
from engine.rules.iwx.planning import (
    briefing,
    capabilities,
    continuing,
    drafting,
    drills,
    echelon,
    readiness,
    requests,
    verdicts,
)
from engine.rules.iwx.preparing import days, reading, teams
from engine.rules.iwx.results import ending, products, storyline

# fmt: off
PARTS = (
    requests.Requests(), briefing.Briefs(), reading.Papers(), ready.ReadyPart(), days.Days(), preflight.PreflightPart(),
    debate.Hearings(), sheets.Sheets(), MapPart(),
)
VERBS: tuple[type[Verb], ...] = (
    drafting.Propose, drafting.Edit, drafting.Details, drafting.Use, drafting.Pick, drafting.Withdraw,
    readiness.Ready, continuing.Continue, continuing.Repeat,
    requests.Ask, requests.Answer, requests.Route, Questions,
    drills.WriteDrill, drills.Verify, drills.Drills,
    briefing.EditBrief, briefing.SendBrief, briefing.Cap,
    capabilities.Capabilities, capabilities.Lose, capabilities.Restore,
    verdicts.Approve, verdicts.Defer, verdicts.Reject, verdicts.Verdict, verdicts.Checklist, echelon.Echelon,
    running_order.Choose, running_order.Order, running_order.Oppose,
    arguing.Argue, arguing.Post, arguing.Drafts, arguing.Done, arguing.Admit,
    interrogation.Strike, interrogation.PutQuestion, interrogation.Reply, interrogation.Observe,
    sheets.Score, sheets.Guided, sheets.Criteria, sheets.Compare,
    modifiers.AddModifier, modifiers.Modifiers, margins.SetMargin, targets.Announce,
    rolling.Roll, rolling.Reroll, rolling.Stand, rerolls.GiveReroll, rolling.Cover, rolling.Uncover,
    exceptions.Delay, exceptions.Sustain, exceptions.Resolve, shouting.Shout, shouting.Toss,
    narration.PrepareStory, narration.Narrate, narration.Recount, products.Publish,
    corrections.GiveFloor, corrections.Postpone, corrections.Reopen, corrections.Correct, leavers.KeepSheet,
    storyline.Storyline, ending.Winner, ending.GiveAward, ending.Declare, ending.End,
    *GROUND_VERBS,
    guide.Guide, Reading, house_rules.Rules, duties.Duties, house_rules.SetOptions,
    teams.Leader, teams.Recruit, preflight.Preflight, preflight.Here, timetable.Timetable, timetable.Adjourn,
    demonstration.Demonstrate,
)
# fmt: on
