"""The readiness check: whether the database takes writes."""

import time

from workup.errors import StoreError
from workup.service.monitoring import prometheus
from workup.service.workers import SingleFlight
from workup.store import claims
from workup.store.database import Database

_TRUSTED_SECONDS = 1
"""How long a successful trial is cached, since the health route needs no key."""
_TIMEOUT_SECONDS = 3
_RECORD_BYTES = 2**17
"""More than an ordinary record. A full disk often has room left for a few bytes."""


class WriteCheck:
    """Tries a write: a small one as a rule, and one of a record's size after any has failed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._trial = SingleFlight(self._try, _TIMEOUT_SECONDS)
        self._trusted_until = 0.0
        self._failures_at_last_success = 0
        prometheus.DATABASE_WRITABLE.set(1)  # A server that nobody checks must raise no alarm.

    async def check(self) -> None:
        """Raise a `StoreError` unless a trial has just worked, and no write has failed since."""
        try:
            if self._has_failed_since() or time.monotonic() >= self._trusted_until:
                await self._trial.join()
        except StoreError:
            prometheus.DATABASE_WRITABLE.set(0)
            raise
        prometheus.DATABASE_WRITABLE.set(1)

    def _has_failed_since(self) -> bool:
        return self._database.failed_writes != self._failures_at_last_success

    def _try(self) -> None:
        failures = self._database.failed_writes
        size = _RECORD_BYTES if self._has_failed_since() else 0
        with self._database.write() as connection:
            claims.write_and_erase(connection, size)
        self._failures_at_last_success = failures
        self._trusted_until = time.monotonic() + _TRUSTED_SECONDS
