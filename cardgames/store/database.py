"""The SQLite file, and transactions on it that cannot lose a move."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from cardgames.store.faults import fault, sqlite_fault, system_fault

HEAD = "0001"  # the newest migration; comparing with it spares every run the import of Alembic
APPLICATION_ID = int.from_bytes(b"CARD")
PATIENCE = 10  # seconds to wait for a lock


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            # The driver's own transactions start too late: two players would overwrite each other.
            connect_args={"isolation_level": None, "timeout": PATIENCE},
            poolclass=NullPool,
            hide_parameters=True,  # a seed is a parameter
        )

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """Takes the write lock before the first read, and commits on leaving."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.connect() as db:
                # Undecodable text then spoils one game, not every query that meets it.
                driver: Any = db.connection.driver_connection
                driver.text_factory = partial(bytes.decode, errors="replace")
                self._begin(db, begin)
                if self._format(db) != HEAD:
                    db.rollback()
                    self._upgrade(db)
                    self._begin(db, begin)
                yield db
                db.commit()
        except DBAPIError as error:
            raise sqlite_fault(self.path, error.orig) from None
        except OSError as error:
            raise system_fault(self.path, error) from None

    def _begin(self, db: Connection, begin: str, foreign_keys: bool = True) -> None:
        db.exec_driver_sql(f"PRAGMA foreign_keys = {foreign_keys}")
        # EXTRA also syncs the journal's removal, which is the moment of commit.
        db.exec_driver_sql("PRAGMA synchronous = EXTRA")
        db.exec_driver_sql(begin)

    def _format(self, db: Connection) -> str | None:
        """The file's migration, or None if it is still empty. Any other file is refused."""
        owner, page_size, tables = db.exec_driver_sql(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_page_size"
        ).one()
        # SQLite takes a file of one byte for an empty one, and overlooks a last page cut short.
        if self.path.stat().st_size % page_size:
            raise fault(self.path, "CORRUPT" if tables else "NOTADB")
        if not owner and not tables:
            return None
        if owner != APPLICATION_ID:
            raise fault(self.path, "FOREIGN")
        found = str(db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or "")
        if not found or found > HEAD:
            raise fault(self.path, "NEWER" if found else "CORRUPT")
        return found

    def _upgrade(self, db: Connection) -> None:
        from cardgames.store.upgrade import keep_copy, migrate

        # With foreign keys on, rebuilding a table would delete the rows that belong to it.
        self._begin(db, "BEGIN IMMEDIATE", foreign_keys=False)
        found = self._format(db)  # again: another process may have got here first
        if found != HEAD:
            if found:
                keep_copy(self.path, found)
            migrate(db, HEAD)
            db.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
            if db.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise fault(self.path, "CORRUPT")
        db.commit()
