"""The rate limit."""

import time
from collections.abc import Callable

from workup.errors import RateLimitError


class RateLimiter:
    """A token bucket for each caller: a minute's requests may come at once, and refill evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, caller: str) -> None:
        """Count one request, or refuse it."""
        now, per_second = self._clock(), self._per_minute / 60
        tokens, then = self._buckets.get(caller, (self._per_minute, now))
        tokens = min(self._per_minute, tokens + (now - then) * per_second)
        if tokens < 1:
            raise RateLimitError(
                f"Send at most {self._per_minute} requests a minute.",
                retry_after=(1 - tokens) / per_second,
            )
        self._buckets[caller] = (tokens - 1, now)
