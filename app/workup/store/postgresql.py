"""PostgreSQL connections that time out on a silent server, and reconnect from a read-only one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import Connection, Dialect, Engine, event
from sqlalchemy.engine import ExceptionContext

LIBPQ_DEFAULTS = {
    "application_name": "workup",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}

_LOCK_SHARE = 0.8
"""Of the timeout, for a lock. The server must give up first, or its process would go on waiting."""

T = TypeVar("T")


class _TimeoutConnection(psycopg.Connection[Any]):
    """Limits each exchange. A frozen server's kernel still answers TCP's own keepalives."""

    timeout_seconds: float | None = None

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, self.timeout_seconds if timeout is None else timeout)
        except psycopg.OperationalError as error:
            if error.sqlstate is None:  # The server did not answer, so the exchange is half done.
                self.pgconn.finish()
            raise


def set_timeout(engine: Engine, timeout: float) -> None:
    """Have an engine wait at most `timeout` seconds for any answer."""

    @event.listens_for(engine, "do_connect")
    def connect(
        _dialect: Dialect, _record: object, arguments: list[Any], options: dict[str, Any]
    ) -> _TimeoutConnection:
        connection = _TimeoutConnection.connect(*arguments, **options)
        connection.timeout_seconds = timeout
        lock_timeout = f"{1000 * timeout * _LOCK_SHARE:.0f}"
        connection.execute("SELECT set_config('lock_timeout', %s, false)", [lock_timeout])
        connection.commit()
        return connection

    @event.listens_for(engine, "handle_error")
    def reconnect_if_read_only(context: ExceptionContext) -> None:
        # A session stays read-only after its cause has gone, or after another host has taken over.
        if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
            context.is_disconnect = True


@contextmanager
def without_timeout(connection: Connection) -> Iterator[None]:
    """Lift the limit, for statements that take as long as the record is large."""
    driver = cast("_TimeoutConnection", connection.connection.driver_connection)
    usual, driver.timeout_seconds = driver.timeout_seconds, None
    try:
        yield
    finally:
        driver.timeout_seconds = usual
