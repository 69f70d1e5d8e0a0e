"""The SQLite file, and transactions on it that cannot lose a move."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from cardgames.errors import DatabaseFault, Locked, UnusableDatabase
from cardgames.store.faults import CUT_SHORT, NOT_OURS, sqlite_fault
from cardgames.store.models import Base

HEAD = "0003"  # the newest migration; comparing with it spares every run the import of Alembic
APPLICATION_ID = int.from_bytes(b"CARD")
PATIENCE = 10  # seconds to wait for a lock
OLDEST_SQLITE = (3, 30)  # for FILTER on aggregates


def default_path() -> Path:
    return user_data_path("cardgames", appauthor=False) / "cardgames.db"


class Database:
    """The file is opened by the first transaction, and stays open until `close`."""

    def __init__(self, path: Path) -> None:
        # Resolved here, since SQLAlchemy would drop a `link/..` without following the link.
        self.path = Path(os.path.realpath(path))
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed, found = ".".join(map(str, OLDEST_SQLITE)), sqlite3.sqlite_version
            raise DatabaseFault(
                self.path, f"needs SQLite {needed} or later, and this Python has {found}"
            )
        self._engine = _engine(str(self.path))
        self._file: Connection | None = None
        self._stand_in: Connection | None = None  # in memory, for a file that cannot be read as is

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(write=False, create=False)

    def writing(self, create: bool = False) -> AbstractContextManager[Connection]:
        """Takes the lock before the first read, and commits on leaving."""
        return self._transaction(write=True, create=create)

    def close(self) -> None:
        for connection in filter(None, (self._file, self._stand_in)):
            connection.close()
        self._file = self._stand_in = None

    @contextmanager
    def _transaction(self, write: bool, create: bool) -> Iterator[Connection]:
        with self._closing_on_failure():
            connection = self._begin(write, create)
            yield connection
            connection.commit()

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        """A rollback is not enough: after a failed commit, it leaves the driver with its lock."""
        try:
            yield
        except BaseException as error:
            self.close()
            cause = error.orig if isinstance(error, DBAPIError) else error
            if isinstance(cause, sqlite3.Error):
                raise sqlite_fault(self.path, cause) from None
            raise

    def _begin(self, write: bool, create: bool) -> Connection:
        """A transaction on tables of the newest format."""
        if self._stand_in:
            if not write:
                return self._stand_in
            self.close()
        if not self._exists(create):
            return self._empty_stand_in()
        # A lesser lock would leave a writer to wait for readers again at every page it spills.
        self._connection().exec_driver_sql("BEGIN EXCLUSIVE" if write else "BEGIN")
        found = self._format()
        if found == HEAD:
            return self._connection()
        self.close()
        if not found and not create:
            return self._empty_stand_in()
        try:
            self._upgrade()
        except DatabaseFault as fault:
            if write or isinstance(fault, Locked):
                raise
            return self._upgraded_stand_in()
        return self._begin(write, create)

    def _connection(self) -> Connection:
        if not self._file:
            self._file = self._engine.connect()
            _set_up(self._file)
        return self._file

    def _exists(self, create: bool) -> bool:
        try:
            if create:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            else:
                self.path.stat()
        except OSError as error:
            if isinstance(error, FileNotFoundError) and not create:
                return False
            fault = f"cannot be used ({error.strerror}); check its folder"
            raise UnusableDatabase(self.path, fault) from None
        return True

    def _format(self) -> str | None:
        """The file's migration, or None if it is still empty. Any other file is refused."""
        connection = self._connection()
        owner, page_size, tables = connection.exec_driver_sql(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_page_size"
        ).one()
        # SQLite takes a file of one byte for an empty one, and overlooks a last page cut short.
        if self.path.stat().st_size % page_size:
            raise UnusableDatabase(self.path, CUT_SHORT if tables else NOT_OURS)
        if not owner and not tables:
            return None
        if owner != APPLICATION_ID:
            raise UnusableDatabase(self.path, "belongs to another program; check the path")
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if not found:
            raise UnusableDatabase(self.path, CUT_SHORT)
        if str(found) > HEAD:
            raise DatabaseFault(
                self.path, "was saved by a newer release of cardgames; upgrade cardgames to open it"
            )
        return str(found)

    def _upgrade(self) -> None:
        from cardgames.store import upgrade

        with self._closing_on_failure():
            connection = self._connection()
            # With foreign keys on, rebuilding a table would delete the rows that belong to it.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            # This lock lets the copy be read, and with no spills it waits for readers only once.
            connection.exec_driver_sql("PRAGMA cache_spill = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            found = self._format()  # again: another process may have got here first
            if found != HEAD:
                with upgrade.keeping_copy(self.path, found):
                    upgrade.migrate(connection, HEAD)
                    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
                    connection.commit()
        self.close()

    def _empty_stand_in(self) -> Connection:
        """So that looking into a database that is not there does not make one."""
        self._stand_in = _engine(":memory:").connect()
        Base.metadata.create_all(self._stand_in, checkfirst=False)
        return self._stand_in

    def _upgraded_stand_in(self) -> Connection:
        """So that an older file can be read even on a read-only or full disk."""
        from cardgames.store import upgrade

        self._stand_in = _engine(":memory:").connect()
        _set_up(self._stand_in)
        self._stand_in.exec_driver_sql("PRAGMA foreign_keys = OFF")
        self._connection().exec_driver_sql("BEGIN")
        self._format()  # takes the lock, for which a backup would wait for ever
        _driver(self._connection()).backup(_driver(self._stand_in))
        self._connection().rollback()
        upgrade.migrate(self._stand_in, HEAD)
        return self._stand_in


def _engine(file: str) -> Engine:
    return create_engine(
        URL.create("sqlite", database=file),
        # The driver's own transactions start too late: two players would overwrite each other.
        connect_args={"isolation_level": None, "timeout": PATIENCE},
        poolclass=NullPool,
        hide_parameters=True,  # a seed is a parameter
    )


def _set_up(connection: Connection) -> None:
    # Undecodable text then spoils one game, not every query that meets it.
    _driver(connection).text_factory = partial(bytes.decode, errors="replace")
    # Or macOS leaves writes in the drive's cache. A reader writes too, to undo a killed move.
    connection.exec_driver_sql("PRAGMA fullfsync = ON")
    # EXTRA also syncs the journal's removal, which is the moment of commit.
    connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
    connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver
