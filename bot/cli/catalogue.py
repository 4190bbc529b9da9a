"""The rule sets that this White Cell plays. Each is imported when it is first needed."""

from importlib import import_module

from bot.host.catalogue import Catalogue, Kit


def kit(package: str) -> Kit:
    """`engine.rules.PACKAGE.rules` has its `RULES`, and `renderers.PACKAGE` its `paint`."""
    return Kit(
        rules=lambda: import_module(f"engine.rules.{package}.rules").RULES,
        painter=lambda: import_module(f"renderers.{package}").paint,
    )


CATALOGUE = Catalogue(
    {
        "iwx": kit("iwx"),
        "cyberwar": kit("cyberwar"),
        "soldier-chess": kit("soldier_chess"),
        "warloc": kit("warloc"),
        "wck": kit("wck"),
    }
)
