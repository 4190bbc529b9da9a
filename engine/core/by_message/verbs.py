"""The verbs of play by message."""

from engine.core.by_message import absence, campaign, catching_up, scheduling
from engine.core.verbs import Verb

BY_MESSAGE_VERBS: tuple[type[Verb], ...] = (
    catching_up.CatchUp,
    scheduling.SetSchedule,
    scheduling.Deadline,
    scheduling.TimeZone,
    absence.Snooze,
    absence.HoldOn,
    absence.AskForTime,
    absence.Grant,
    absence.Away,
    absence.Back,
    campaign.Sequel,
    campaign.Standings,
    campaign.Carry,
)
