"""Sending each inject when its moment comes."""

from engine.core.play import AnyPlay


def settle(play: AnyPlay) -> None:
    """After every change: send what is due, and set the timer for what is next."""
