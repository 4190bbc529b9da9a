"""Computer players. Each is given one side's view, and answers with a command as a player would type it."""

from collections.abc import Iterable


def message(verb: str, orders: Iterable[str]) -> str:
    """A whole phase in one command."""
    text = "; ".join(orders)
    return f"{verb} {text}; done" if text else "done"
