"""Making or upgrading the tables. Imported only when that is needed."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from cardgames import clock

_IN_WHEEL = Path(__file__).parents[1] / "migrations"
MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"


def migrate(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def keep_copy(path: Path, revision: str) -> None:
    """Copy through SQLite: opening the file by other means would drop this process's lock."""
    copy = path.with_name(f"{path.name}.format-{revision}.{clock.now():%Y%m%d-%H%M%S}.bak")
    part = path.with_name(f"{path.name}.format-{revision}.part")  # not a copy until it is whole
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(part)) as target:
            source.backup(target)
        part.replace(copy)
    finally:
        with suppress(OSError):
            part.unlink()
