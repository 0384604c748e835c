"""Connections and transactions, with a failing database reported as a `StoreError`."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import pydantic_core
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from workup.errors import InputError, StoreError
from workup.store.breaker import CircuitBreaker
from workup.store.migrate import migrate

DEFAULT_TIMEOUT = 5.0

_OLDEST_SQLITE = (3, 24)
"""The first with `ON CONFLICT DO NOTHING`."""
_STALL_SECONDS = 2
_QUIET_SECONDS = 10
"""Between two lines in the log about an outage."""
_OUTAGES = (exc.DBAPIError, exc.TimeoutError, TimeoutError)
_POOL = {"pool_size": 16, "max_overflow": 16, "pool_timeout": 5, "pool_use_lifo": True}
_JSON = {
    "json_serializer": lambda value: pydantic_core.to_json(value).decode(),
    "json_deserializer": pydantic_core.from_json,
}

Synchronous = Literal["normal", "full"]

log = logging.getLogger(__name__)


class Database:
    """One SQLite file or PostgreSQL database, brought up to date when it is first reached.

    `timeout` is the seconds to wait for a lock, or for PostgreSQL to answer.
    """

    def __init__(
        self,
        url: str,
        *,
        password: str | None = None,
        synchronous: Synchronous = "normal",
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        address = _parse(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self.failed_writes = 0
        self._engine = (
            _sqlite(address, synchronous, timeout)
            if self.is_sqlite
            else _postgresql(address, password, timeout)
        )
        self._timeout = timeout
        self._reads, self._writes = (
            CircuitBreaker(_OUTAGES, min(_STALL_SECONDS, timeout / 2)) for _ in range(2)
        )
        self._migrating = threading.Lock()
        self._migrated = False
        self._writing = threading.Lock()
        self._writer: Connection | None = None
        self._quiet_until = 0.0

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """Lend a connection for queries that change nothing."""
        try:
            with self._reads.attempt():
                self._migrate()
                with self._engine.connect() as connection:
                    yield connection
        except _OUTAGES as error:
            raise self._outage(error) from None

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Run a transaction, which has been committed when the block ends without an error."""
        try:
            with self._writes.attempt():
                self._migrate()
                with self._only_writer() if self.is_sqlite else self._engine.begin() as connection:
                    yield connection
        except _OUTAGES as error:
            self.failed_writes += 1
            raise self._outage(error) from None

    def migrate(self) -> None:
        """Bring the schema up to date now."""
        with self.read():
            return

    def close(self) -> None:
        """Close every idle connection."""
        with self._writing:
            if self._writer:
                self._writer.close()
            self._writer = None
        self._engine.dispose()

    @contextmanager
    def _only_writer(self) -> Iterator[Connection]:
        # SQLite takes one writer and makes the others poll. Threads that share one connection
        # under a lock get their turn at once, and find its page cache warm.
        if not self._writing.acquire(timeout=self._timeout):
            raise TimeoutError("database is locked")
        try:
            self._writer = self._writer or self._engine.connect()
            with self._writer.begin():
                yield self._writer
        finally:
            self._writing.release()

    def _migrate(self) -> None:
        if self._migrated:
            return
        with self._migrating:
            if not self._migrated:
                migrate(self._engine)
                self._migrated = True

    def _outage(self, error: Exception) -> Exception:
        """Log the driver's reason for the operator, and keep it from the caller."""
        if isinstance(error, exc.IntegrityError | exc.DataError):
            return error
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _QUIET_SECONDS
            # The lines after the first may quote a statement's data.
            reason = str(getattr(error, "orig", error)).partition("\n")[0]
            log.error("The database failed: %s", reason)
        return StoreError("The database cannot be used just now. Try again shortly.")


def _parse(url: str) -> URL:
    try:
        address = make_url(url)
    except (exc.ArgumentError, ValueError):
        address = URL.create("unreadable")
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.drivername == "sqlite" and address.database not in (None, "", ":memory:"):
        return address
    raise InputError(
        "Give WORKUP_DATABASE_URL as postgresql://user:password@host/database or sqlite:///file."
    )


def _postgresql(address: URL, password: str | None, timeout: float) -> Engine:
    from workup.store import postgresql  # Its driver is slow to import, and SQLite needs none.

    engine = create_engine(
        address.set(password=password, query={**postgresql.LIBPQ_DEFAULTS, **address.query}),
        hide_parameters=True,
        # Whoever has waited for a lock or a key must see what its holder did, whatever the default.
        isolation_level="READ COMMITTED",
        pool_pre_ping=True,
        **_POOL,
        **_JSON,
    )
    postgresql.set_timeout(engine, timeout)
    return engine


def _sqlite(address: URL, synchronous: Synchronous, timeout: float) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InputError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Workup needs "
            f"{'.'.join(map(str, _OLDEST_SQLITE))}. Upgrade it, or use PostgreSQL."
        )
    _create_privately(Path(str(address.database)))
    engine = create_engine(
        address,
        hide_parameters=True,
        connect_args={"timeout": timeout, "isolation_level": "IMMEDIATE"},
        **_POOL,
        **_JSON,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("foreign_keys = on", "secure_delete = on", f"synchronous = {synchronous}"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _create_privately(file: Path) -> None:
    """Make the file readable by its owner alone. SQLite gives its log files the same mode."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Closing a file drops the process's locks on it, so one that exists must be left alone.
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise InputError(
            f"{file} cannot be created ({error.strerror}). "
            "Set WORKUP_HOME to a folder that this user can write to."
        ) from None
