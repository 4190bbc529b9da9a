"""The verbs of control's desk."""

from engine.core.answers import marking, responding
from engine.core.injects import handling, handouts, listing, loading, receipts, reloading
from engine.core.verbs import Verb

INJECT_VERBS: tuple[type[Verb], ...] = (
    listing.Injects,
    loading.LoadInjects,
    listing.ShowInject,
    handling.EditInject,
    handling.HoldInject,
    handling.ReleaseInject,
    handling.SkipInject,
    handling.SendInject,
    responding.Respond,
    receipts.Acknowledge,
    responding.Share,
    marking.MarkInject,
    handouts.Handout,
    handouts.Handouts,
    reloading.Reload,
)
