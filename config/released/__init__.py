"""Keeps the Python names of earlier releases working, by the table in `table.py`.

The other modules here are thin layers over today's code, for old callers only. Nothing else imports them.
"""

import importlib
import sys
from collections.abc import Sequence
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from config.released.table import MODULES, NAMES


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _MovedModule(name, ""))
        spec = PathFinder.find_spec(name, path) if name in NAMES else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _ModuleWithOldNames(name, spec.loader.path)
        return spec


class _MovedModule(SourceFileLoader):
    """The old path gives the very module of today, so that patching one patches the other."""

    def exec_module(self, module: ModuleType) -> None:
        today, *others = MODULES[self.name].split()
        sys.modules[self.name] = importlib.import_module(today)
        _add_old_names(sys.modules[self.name], NAMES.get(self.name, {}), others)


class _ModuleWithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _add_old_names(module, NAMES[self.name], ())


def _add_old_names(module: ModuleType, names: dict[str, str], others: Sequence[str]) -> None:
    """Nothing is imported until an old name is used."""
    for name, target in names.items():
        owner, _, member = name.rpartition(".")
        if owner:
            setattr(getattr(module, owner), member, _OldMember(target))
    earlier = vars(module).get("__getattr__")

    def old_name(name: str) -> Any:
        if name in names:
            return _resolve(names[name])
        for other in map(importlib.import_module, others):
            if not name.startswith("_") and name in vars(other):
                return vars(other)[name]
        if earlier:
            return earlier(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = old_name


class _OldMember:
    """A method or property that has left its class."""

    def __init__(self, target: str) -> None:
        self._target = target

    def __get__(self, instance: object, owner: type) -> Any:
        return _resolve(self._target).__get__(instance, owner)


def _resolve(target: str) -> Any:
    module, _, name = target.partition(":")
    return getattr(importlib.import_module(module), name)
