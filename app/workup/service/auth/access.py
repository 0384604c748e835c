"""Authenticating callers by API key, and admitting them within their rate limit."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

from workup.errors import AuthenticationError, ConflictError
from workup.service.auth.caller import LOCAL, Caller, current_caller
from workup.service.auth.keys import LEASE_SECONDS, create_key, digest, list_keys
from workup.service.auth.rate_limit import RateLimiter
from workup.service.workers import SingleFlight
from workup.store.database import Database

_FIRST_KEY = "admin"
_TIMEOUT_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Keyring:
    callers: dict[str, Caller]
    """By the digest of each key that has not been revoked."""
    closed: bool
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
        self._keyring = _Keyring({}, closed=exposed, expires=0)
        self._refreshing = SingleFlight(self.refresh, _TIMEOUT_SECONDS)

    async def authenticate(self, token: str | None, *, local: bool) -> Caller:
        """Return the owner of a key. A `local` request needs none while access is open."""
        keyring = await self._current()
        if local and not keyring.closed:
            return LOCAL
        if token is None:
            raise AuthenticationError(
                "Send an API key as `Authorization: Bearer <key>`. `workup keys create` makes one."
            )
        if caller := keyring.callers.get(digest(token)):
            return caller
        raise AuthenticationError("This API key is unknown or has been revoked.")

    def admit(self, caller: Caller) -> None:
        """Name an authenticated caller in the log, and count the request against its limit."""
        current_caller.set(caller)
        self._limiter.take(caller.name)

    async def is_open(self) -> bool:
        """Tell whether no key has ever been made. Once one has, the database need not be asked."""
        return not self._keyring.closed and not (await self._current()).closed

    async def check_keys(self) -> None:
        """Raise a `StoreError` unless the keys can be read. A first key is made if one is due."""
        await self._current()

    def refresh(self) -> None:
        """Read the keys, having made the first one if an exposed server has none."""
        expires = time.monotonic() + LEASE_SECONDS
        keys = list_keys(self._database)
        if self._exposed and not keys:
            self._make_first_key()
            keys = list_keys(self._database)
        live = {key.digest: Caller(key.name, key.role) for key in keys if key.revoked_at is None}
        self._keyring = _Keyring(live, closed=self._exposed or bool(keys), expires=expires)

    def _make_first_key(self) -> None:
        with suppress(ConflictError):  # Another replica was first, and shows the key.
            token = create_key(self._database, _FIRST_KEY, "admin")
            log.warning("Made the first admin API key. It is shown only this once: %s", token)

    async def _current(self) -> _Keyring:
        """Return keys that were read no earlier than a lease before this call."""
        asked = time.monotonic()
        while self._keyring.expires < asked:
            await self._refreshing.join()
        return self._keyring
