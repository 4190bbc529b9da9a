"""Every common verb, in the order that help lists them."""

from engine.core.by_message.verbs import BY_MESSAGE_VERBS
from engine.core.common import asking, linking, running, seating, setting_up, speaking, undoing
from engine.core.evaluation.verbs import EVALUATION_VERBS
from engine.core.injects.verbs import INJECT_VERBS
from engine.core.review.verbs import REVIEW_VERBS
from engine.core.verbs import Verb

COMMON_VERBS: tuple[type[Verb], ...] = (
    setting_up.New,
    setting_up.Options,
    seating.Join,
    seating.Leave,
    seating.Assign,
    seating.Roster,
    seating.Fill,
    seating.Replace,
    seating.Lock,
    running.Start,
    running.Next,
    running.Pause,
    running.Resume,
    running.Extend,
    undoing.Undo,
    running.End,
    running.Archive,
    speaking.Inject,
    speaking.Narrate,
    *INJECT_VERBS,
    *EVALUATION_VERBS,
    *REVIEW_VERBS,
    *BY_MESSAGE_VERBS,
    linking.Say,
    linking.Call,
    linking.LinkSite,
    asking.ShowStatus,
    asking.Menu,
    asking.Board,
    asking.Log,
    asking.Inbox,
    asking.Games,
    asking.Help,
)
