"""Running the Alembic migrations, one process at a time."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import Connection, Engine, func, select

from workup.bundled import bundled
from workup.errors import ConflictError

_ADVISORY_LOCK = int.from_bytes(b"workup")
_POLL_SECONDS = 0.1


def migrate(engine: Engine) -> None:
    """Bring the database up to this release's schema, wholly or not at all."""
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    known = {script.revision for script in scripts.walk_revisions()}
    with _exclusive_transaction(engine) as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
        if revision is not None and revision not in known:
            raise ConflictError(
                f"The database is at schema revision {revision}, which this release does not "
                "know. Upgrade Workup, or restore the backup from before the upgrade."
            )
        if revision != scripts.get_current_head():
            config.attributes["connection"] = connection
            with _without_timeout(connection):
                command.upgrade(config, "head")


def _without_timeout(connection: Connection) -> AbstractContextManager[None]:
    if connection.dialect.name != "postgresql":
        return nullcontext()
    from workup.store.postgresql import without_timeout

    return without_timeout(connection)


@contextmanager
def _exclusive_transaction(engine: Engine) -> Iterator[Connection]:
    """Open a transaction that no other starting replica is in."""
    if engine.dialect.name == "postgresql":
        with engine.begin() as connection:
            # Polling tells a long migration from a server that has stopped.
            while not connection.scalar(select(func.pg_try_advisory_xact_lock(_ADVISORY_LOCK))):
                time.sleep(_POLL_SECONDS)
            yield connection
        return
    # Switching to the write-ahead log fails, and does not wait, if another process is doing so.
    with FileLock(f"{engine.url.database}.lock"), engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = wal").close()
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
