"""The Soldier Chess battleboard."""

from renderers.soldier_chess.board import paint

__all__ = ["paint"]
