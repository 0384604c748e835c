"""A circuit breaker, so that callers do not queue up behind a database that has stalled."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_TRIAL_WAIT_SECONDS = 0.25
"""How long a caller waits for the outcome of the trial in progress."""


class CircuitBreaker:
    """Opens after a slow failure, and then lets one trial call through at a time until one works.

    Otherwise every queued request would sit out a timeout of its own, one after another.

    Args:
        failures: The errors that are the database's fault.
        stall_seconds: A failure that takes this long is a stall.
    """

    def __init__(self, failures: tuple[type[Exception], ...], stall_seconds: float) -> None:
        self._failures = failures
        self._stall_seconds = stall_seconds
        self._stalled = False
        self._trial = threading.Lock()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Let a caller use the database, or raise a `TimeoutError`."""
        is_trial = self._stalled and self._trial.acquire(timeout=_TRIAL_WAIT_SECONDS)
        if self._stalled and not is_trial:
            raise TimeoutError("it is not answering")
        began = time.monotonic()
        try:
            yield
        except self._failures:
            self._stalled = time.monotonic() - began >= self._stall_seconds
            raise
        else:
            self._stalled = False
        finally:
            if is_trial:
                self._trial.release()
