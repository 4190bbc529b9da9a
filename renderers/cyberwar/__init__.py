"""The painter of CyberWar boards."""

from renderers.cyberwar.board import paint

__all__ = ["paint"]
