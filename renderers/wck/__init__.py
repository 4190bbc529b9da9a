"""The painter of maps made with the Wargame Construction Kit."""

from renderers.wck.board import paint

__all__ = ["paint"]
