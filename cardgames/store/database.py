"""The SQLite file, and transactions on it that cannot lose a move."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from cardgames.errors import DatabaseFault, UnusableDatabase
from cardgames.store.faults import CUT_SHORT, NOT_OURS, sqlite_fault
from cardgames.store.models import Base

HEAD = "0002"  # the newest migration; comparing with it spares every run the import of Alembic
APPLICATION_ID = int.from_bytes(b"CARD")
PATIENCE = 10  # seconds to wait for a lock
OLDEST_SQLITE = (3, 30)  # for FILTER on aggregates


class Database:
    def __init__(self, path: Path) -> None:
        # Resolved here, since SQLAlchemy would drop a `link/..` without following the link.
        self.path = Path(os.path.realpath(path))
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed, found = ".".join(map(str, OLDEST_SQLITE)), sqlite3.sqlite_version
            raise DatabaseFault(
                self.path, f"needs SQLite {needed} or later, and this Python has {found}"
            )
        self._engine = _engine(str(self.path))

    def reading(self) -> AbstractContextManager[Session]:
        return self._session(write=False, create=False)

    def writing(self, create: bool = False) -> AbstractContextManager[Session]:
        """Takes the lock before the first read, and commits on leaving."""
        return self._session(write=True, create=create)

    @contextmanager
    def _session(self, write: bool, create: bool) -> Iterator[Session]:
        try:
            with ExitStack() as stack:
                connection = self._open(stack, write, create)
                with Session(connection, autoflush=False) as session:
                    yield session
                    session.flush()
                    connection.commit()
        except DBAPIError as error:
            raise sqlite_fault(self.path, error.orig) from None
        except sqlite3.Error as error:
            raise sqlite_fault(self.path, error) from None

    def _open(self, stack: ExitStack, write: bool, create: bool) -> Connection:
        """A transaction on tables of the newest format."""
        if not self._exists(create):
            return _empty_stand_in(stack)
        connection = _connect(stack, self._engine)
        _begin(connection, write)
        found = self._format(connection)
        if found == HEAD:
            return connection
        connection.rollback()
        if not found and not create:
            return _empty_stand_in(stack)
        try:
            self._upgrade(connection)
        except (DBAPIError, sqlite3.Error):
            if write:
                raise
            connection.rollback()
            return _upgraded_stand_in(stack, connection)
        _begin(connection, write)
        return connection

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

    def _format(self, connection: Connection) -> str | None:
        """The file's migration, or None if it is still empty. Any other file is refused."""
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

    def _upgrade(self, connection: Connection) -> None:
        from cardgames.store import upgrade

        # This lock lets the copy be read, and with no spills it waits for readers only once.
        connection.exec_driver_sql("PRAGMA cache_spill = OFF")
        # With foreign keys on, rebuilding a table would delete the rows that belong to it.
        _begin_writing(connection, "IMMEDIATE", foreign_keys=False)
        found = self._format(connection)  # again: another process may have got here first
        if found != HEAD:
            if found:
                upgrade.keep_copy(self.path, found)
            upgrade.migrate(connection, HEAD)
            connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.commit()
        connection.exec_driver_sql("PRAGMA cache_spill = ON")


def _empty_stand_in(stack: ExitStack) -> Connection:
    """In memory, so that looking into a database that is not there does not make one."""
    connection = _connect(stack, _engine(":memory:"))
    Base.metadata.create_all(connection, checkfirst=False)
    return connection


def _upgraded_stand_in(stack: ExitStack, old: Connection) -> Connection:
    """In memory, so that an older file can be read even on a read-only or full disk."""
    from cardgames.store import upgrade

    connection = _connect(stack, _engine(":memory:"))
    _driver(old).backup(_driver(connection))
    upgrade.migrate(connection, HEAD)
    return connection


def _engine(file: str) -> Engine:
    return create_engine(
        URL.create("sqlite", database=file),
        # The driver's own transactions start too late: two players would overwrite each other.
        connect_args={"isolation_level": None, "timeout": PATIENCE},
        poolclass=NullPool,
        hide_parameters=True,  # a seed is a parameter
    )


def _connect(stack: ExitStack, engine: Engine) -> Connection:
    connection = stack.enter_context(engine.connect())
    # Undecodable text then spoils one game, not every query that meets it.
    _driver(connection).text_factory = partial(bytes.decode, errors="replace")
    # Or macOS leaves writes in the drive's cache. A reader writes too, to undo a killed move.
    connection.exec_driver_sql("PRAGMA fullfsync = ON")
    return connection


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver


def _begin(connection: Connection, write: bool) -> None:
    if write:
        # A lesser lock would leave a writer to wait for readers again at every page it spills.
        _begin_writing(connection, "EXCLUSIVE")
    else:
        connection.exec_driver_sql("BEGIN")


def _begin_writing(connection: Connection, lock: str, foreign_keys: bool = True) -> None:
    connection.exec_driver_sql(f"PRAGMA foreign_keys = {foreign_keys}")
    # EXTRA also syncs the journal's removal, which is the moment of commit.
    connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
    connection.exec_driver_sql(f"BEGIN {lock}")
