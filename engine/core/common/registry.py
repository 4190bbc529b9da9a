"""Every common verb, in the order that help lists them."""

from engine.core import talks
from engine.core.by_message.verbs import BY_MESSAGE_VERBS
from engine.core.common import (
    asking,
    casting,
    computer_level,
    explaining,
    linking,
    roll_call,
    running,
    seating,
    setting_up,
    speaking,
    stepping_back,
    undoing,
)
from engine.core.evaluation.verbs import EVALUATION_VERBS
from engine.core.injects.verbs import INJECT_VERBS
from engine.core.media import publishing
from engine.core.review.verbs import REVIEW_VERBS
from engine.core.verbs import Verb

COMMON_VERBS: tuple[type[Verb], ...] = (
    setting_up.New,
    setting_up.Options,
    roll_call.People,
    seating.Replace,
    seating.Join,
    seating.Leave,
    seating.Assign,
    seating.Roster,
    seating.Fill,
    computer_level.Level,
    seating.Lock,
    casting.TakeRole,
    running.Start,
    running.Next,
    running.Pause,
    running.Resume,
    running.Extend,
    undoing.Undo,
    stepping_back.StepBack,
    running.End,
    running.Archive,
    speaking.Inject,
    speaking.Narrate,
    *INJECT_VERBS,
    publishing.Publish,
    publishing.Vet,
    talks.Talk,
    *EVALUATION_VERBS,
    *REVIEW_VERBS,
    *BY_MESSAGE_VERBS,
    linking.Say,
    linking.Call,
    linking.LinkSite,
    asking.ShowStatus,
    explaining.Rules,
    asking.Menu,
    asking.Board,
    asking.Log,
    asking.Inbox,
    asking.Games,
    asking.Help,
)
