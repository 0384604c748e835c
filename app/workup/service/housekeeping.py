"""Background work: preloading models, folding the daily sums and deleting expired records."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

from workup.errors import StoreError
from workup.service.models.registry import ModelRegistry
from workup.store import retention, tallies
from workup.store.database import Database

_FOLD_SECONDS = 2
_PURGE_SECONDS = 600
_PAUSE_SECONDS = 0.02
"""Between the steps of a long job, so that other processes get their turn at the database."""
_ON_FIRST_USE = "paper-"
"""The papers' own models are for study, and not worth their memory in every worker."""

log = logging.getLogger(__name__)


class Housekeeping:
    """Loads models, keeps the sums up to date and deletes what has expired."""

    def __init__(
        self, database: Database, models: ModelRegistry, retention_days: int | None
    ) -> None:
        self._database = database
        self._models = models
        self._retention_days = retention_days
        self._stopping = threading.Event()
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="workup-housekeeping")

    def start(self, preload: Iterable[str]) -> None:
        """Start the background threads."""
        self._threads.submit(self._preload, preload)
        self._threads.submit(self._maintain)

    def stop(self) -> None:
        """Let each thread finish its step."""
        self._stopping.set()
        self._threads.shutdown()

    def _preload(self, names: Iterable[str]) -> None:
        for name in names:
            if self._stopping.is_set():
                return
            if name.startswith(_ON_FIRST_USE):
                continue
            try:
                self._models.warm(name)
            except Exception:
                log.exception("The model %s failed to load.", name)

    def _maintain(self) -> None:
        next_purge = 0.0
        while not self._stopping.is_set():
            try:
                self._repeat(lambda: tallies.fold(self._database))
                if time.monotonic() >= next_purge:
                    self._repeat(self._purge)
                    next_purge = time.monotonic() + _PURGE_SECONDS
            except StoreError:
                pass  # It has been logged, and the next round tries again.
            except Exception:
                log.exception("Housekeeping failed, and will be tried again.")
            self._stopping.wait(_FOLD_SECONDS)

    def _purge(self) -> bool:
        return retention.purge(self._database, self._retention_days, datetime.now(UTC))

    def _repeat(self, step: Callable[[], bool]) -> None:
        while step() and not self._stopping.wait(_PAUSE_SECONDS):
            continue
