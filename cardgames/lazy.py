"""Packages whose modules load at first use. A command's time is mostly imports."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def submodules(package: str) -> Callable[[str], ModuleType]:
    """A `__getattr__` for `package`, so that `store.saves` imports `saves` when it is reached."""

    def load(name: str) -> ModuleType:
        if not find_spec(f"{package}.{name}"):
            raise AttributeError(name)
        return import_module(f"{package}.{name}")

    return load
