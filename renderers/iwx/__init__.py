"""The painter of IWX boards."""

from renderers.iwx.board import paint

__all__ = ["paint"]
