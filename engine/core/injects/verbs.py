"""The verbs of control's desk."""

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
    receipts.Acknowledge,
    handouts.Handout,
    handouts.Handouts,
    reloading.Reload,
)
