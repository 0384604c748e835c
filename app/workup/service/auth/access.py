"""Authenticating callers by API key, and admitting them within their rate limit."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from workup.errors import AuthenticationError, ConflictError, RateLimitError
from workup.service.auth.caller import LOCAL, Caller, current_caller
from workup.service.auth.keys import LEASE_SECONDS, create_key, digest, list_keys
from workup.service.workers import SingleFlight
from workup.store.database import Database

_FIRST_KEY = "admin"
_TIMEOUT_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CachedKeys:
    """A copy of the key table."""

    callers: dict[str, Caller]
    """By the digest of each key that has not been revoked."""
    required: bool
    expires: float


class AccessControl:
    """Checks API keys against a copy of the key table that is at most `LEASE_SECONDS` old.

    Access is open, to requests from the server's own machine, until the first key is made. A
    server that is `exposed` to other machines makes that key itself.
    """

    def __init__(self, database: Database, *, exposed: bool, rate_limit: int) -> None:
        self._database = database
        self._exposed = exposed
        self._limiter = RateLimiter(rate_limit)
        self._cached = CachedKeys({}, required=exposed, expires=0)
        self._refreshing = SingleFlight(self.refresh, _TIMEOUT_SECONDS)

    async def authenticate(self, token: str | None, *, local: bool) -> Caller:
        """Return the owner of a key. A `local` request needs none while access is open."""
        cached = await self.current_keys()
        if local and not cached.required:
            return LOCAL
        if token is None:
            raise AuthenticationError(
                "Send an API key as `Authorization: Bearer <key>`. `workup keys create` makes one."
            )
        if caller := cached.callers.get(digest(token)):
            return caller
        raise AuthenticationError("This API key is unknown or has been revoked.")

    def admit(self, caller: Caller) -> None:
        """Name an authenticated caller in the log, and count the request against its limit."""
        current_caller.set(caller)
        self._limiter.take(caller.name)

    async def is_open(self) -> bool:
        """Tell whether no key has ever been made. Once one has, the database need not be asked."""
        return not self._cached.required and not (await self.current_keys()).required

    async def current_keys(self) -> CachedKeys:
        """Return keys that are at most `LEASE_SECONDS` old, or raise a `StoreError`."""
        asked = time.monotonic()
        while self._cached.expires < asked:
            await self._refreshing.join()
        return self._cached

    def refresh(self) -> None:
        """Read the keys, having made the first one if an exposed server has none."""
        expires = time.monotonic() + LEASE_SECONDS
        keys = list_keys(self._database)
        if self._exposed and not keys:
            self._make_first_key()
            keys = list_keys(self._database)
        live = {key.digest: Caller(key.name, key.role) for key in keys if key.revoked_at is None}
        self._cached = CachedKeys(live, required=self._exposed or bool(keys), expires=expires)

    def _make_first_key(self) -> None:
        with suppress(ConflictError):  # Another replica was first, and shows the key.
            token = create_key(self._database, _FIRST_KEY, "admin")
            log.warning("Made the first admin API key. It is shown only this once: %s", token)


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
