"""The database. This is the only package that imports SQLAlchemy."""

from typing import TYPE_CHECKING

from cardgames import lazy

if TYPE_CHECKING:
    from cardgames.store import daily as daily
    from cardgames.store import database as database
    from cardgames.store import history as history
    from cardgames.store import lookup as lookup
    from cardgames.store import people as people
    from cardgames.store import saves as saves
    from cardgames.store import stats as stats
    from cardgames.store import transfer as transfer
else:
    __getattr__ = lazy.submodules(__name__)
