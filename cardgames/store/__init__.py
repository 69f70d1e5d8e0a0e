"""The database. This is the only package that imports SQLAlchemy.

That import is half of a command's time, so `store.saves` and its kin load when they are first
reached. `--help` and `rules` never pay for it.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["daily", "database", "history", "lookup", "people", "saves", "stats", "transfer"]

if TYPE_CHECKING:
    from cardgames.store import daily, database, history, lookup, people, saves, stats, transfer
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
