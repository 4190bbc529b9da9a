"""Reading a master scenario events list as planners save it: bytes to a grid, a grid to rows, rows to injects."""

from bot.files.inject_lists.reading import InjectList, read_inject_list

__all__ = ["InjectList", "read_inject_list"]
