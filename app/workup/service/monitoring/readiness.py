"""Whether an answer could be recorded now."""

import time

from workup.errors import StoreError
from workup.service.monitoring import metrics
from workup.service.shared_call import SharedCall
from workup.store import probe
from workup.store.database import Database

_TRUSTED_SECONDS = 1
"""How long a trial write vouches for the database. The health route needs no key."""
_PATIENCE_SECONDS = 3
_RECORD_BYTES = 2**17
"""More than an ordinary record. A full disk often has room left for a few bytes."""


class WriteCheck:
    """Tries a write: a small one as a rule, and one of a record's size after any has failed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._trial = SharedCall(self._try, _PATIENCE_SECONDS)
        self._trusted_until = 0.0
        self._failures_outlived = 0
        metrics.DATABASE_WRITABLE.set(1)  # A server that nobody checks must raise no alarm.

    async def check(self) -> None:
        """Raise a `StoreError` unless a trial has just worked, and no write has failed since."""
        try:
            if self._is_in_doubt() or time.monotonic() >= self._trusted_until:
                await self._trial.join()
        except StoreError:
            metrics.DATABASE_WRITABLE.set(0)
            raise
        metrics.DATABASE_WRITABLE.set(1)

    def _is_in_doubt(self) -> bool:
        return self._database.failed_writes != self._failures_outlived

    def _try(self) -> None:
        failures, size = self._database.failed_writes, _RECORD_BYTES if self._is_in_doubt() else 0
        with self._database.write() as connection:
            probe.write_and_erase(connection, size)
        self._failures_outlived = failures
        self._trusted_until = time.monotonic() + _TRUSTED_SECONDS
