"""Making or upgrading the tables. Imported only when that is needed."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from cardgames import clock
from cardgames.errors import DatabaseFault

_IN_WHEEL = Path(__file__).parents[1] / "migrations"
MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"


def migrate(connection: Connection, revision: str) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


@contextmanager
def keeping_copy(path: Path, revision: str | None) -> Iterator[None]:
    """A failed upgrade leaves the file as it was, so its copy would only take up room."""
    if not revision:
        yield
        return
    copy = path.with_name(f"{path.name}.format-{revision}.{clock.now():%Y%m%d-%H%M%S}.bak")
    _copy(path, path.with_name(f"{path.name}.format-{revision}.part"), copy)
    try:
        yield
    except BaseException:
        with suppress(OSError):
            copy.unlink()
        raise


def _copy(path: Path, part: Path, copy: Path) -> None:
    """Through SQLite, since opening the file by other means would drop this process's lock."""
    try:
        part.unlink(missing_ok=True)
        part.touch(0o600)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(part)) as target:
            source.backup(target)
        shutil.copymode(path, part)
        part.replace(copy)  # it is not a copy until it is whole
    except OSError as error:
        fault = f"could not be copied for its upgrade ({error.strerror}); check its folder"
        raise DatabaseFault(path, fault) from None
    finally:
        with suppress(OSError):
            part.unlink()
