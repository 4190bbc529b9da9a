"""The painter of WARLOC boards."""

from renderers.warloc.board import paint

__all__ = ["paint"]
