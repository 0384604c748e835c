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
from workup.store.migrate import migrate

_LOCK_WAIT_SECONDS = 10
_QUIET_SECONDS = 10
"""Between two lines in the log about an outage."""
_OUTAGES = (exc.DBAPIError, exc.TimeoutError)
_POOL = {"pool_size": 16, "max_overflow": 16, "pool_timeout": 5, "pool_use_lifo": True}
_LIBPQ_DEFAULTS = {
    "application_name": "workup",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
_JSON = {
    "json_serializer": lambda value: pydantic_core.to_json(value).decode(),
    "json_deserializer": pydantic_core.from_json,
}

Synchronous = Literal["normal", "full"]

log = logging.getLogger(__name__)


class Database:
    """One SQLite file or PostgreSQL database, brought up to date when it is first reached."""

    def __init__(
        self, url: str, *, password: str | None = None, synchronous: Synchronous = "normal"
    ) -> None:
        address = _parse(url)
        self.is_sqlite = address.get_backend_name() == "sqlite"
        self._engine = (
            _sqlite(address, synchronous) if self.is_sqlite else _postgresql(address, password)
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
            self._migrate()
            with self._engine.connect() as connection:
                yield connection
        except _OUTAGES as error:
            raise self._outage(error) from None

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """Run a transaction, which has been committed when the block ends without an error."""
        try:
            self._migrate()
            if not self.is_sqlite:
                with self._engine.begin() as connection:
                    yield connection
                return
            # SQLite takes one writer and makes the others poll. Threads that share one connection
            # under a lock get their turn at once, and find its page cache warm.
            with self._writing:
                self._writer = self._writer or self._engine.connect()
                with self._writer.begin():
                    yield self._writer
        except _OUTAGES as error:
            raise self._outage(error) from None

    def close(self) -> None:
        """Close every idle connection."""
        with self._writing:
            if self._writer:
                self._writer.close()
            self._writer = None
        self._engine.dispose()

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


def _postgresql(address: URL, password: str | None) -> Engine:
    address = address.set(password=password, query={**_LIBPQ_DEFAULTS, **address.query})
    return create_engine(address, hide_parameters=True, pool_pre_ping=True, **_POOL, **_JSON)


def _sqlite(address: URL, synchronous: Synchronous) -> Engine:
    _create_privately(Path(str(address.database)))
    engine = create_engine(
        address,
        hide_parameters=True,
        connect_args={"timeout": _LOCK_WAIT_SECONDS, "isolation_level": "IMMEDIATE"},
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
