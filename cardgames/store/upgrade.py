"""Making or upgrading the tables. Imported only when that is needed."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from cardgames import clock
from cardgames.store.faults import sqlite_fault

_IN_WHEEL = Path(__file__).parents[1] / "migrations"
MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"


def migrate(db: Connection, revision: str) -> None:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def keep_copy(path: Path, revision: str) -> None:
    """Copy through SQLite: opening the file by other means would drop this process's lock."""
    copy = path.with_name(f"{path.name}.format-{revision}.{clock.now():%Y%m%d-%H%M%S}.bak")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        copy.unlink(missing_ok=True)
        raise sqlite_fault(path, error) from None
