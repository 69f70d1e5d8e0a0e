"""The database. This is the only package that imports SQLAlchemy."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.store import daily, database, history, lookup, people, saves, stats, transfer
else:
    __getattr__ = lazy.submodules(__name__)
