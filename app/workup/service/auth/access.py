"""From a request's credentials to a `Caller`."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass

from workup.errors import AuthenticationError, ConflictError
from workup.service.auth.caller import LOCAL, Caller
from workup.service.auth.keys import LEASE_SECONDS, create_key, digest, list_keys
from workup.service.shared_call import SharedCall
from workup.store.database import Database

_FIRST_KEY = "admin"
_PATIENCE_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Keyring:
    callers: dict[str, Caller]
    """By the digest of each key that has not been revoked."""
    closed: bool
    expires: float


class Access:
    """Checks API keys against a copy of the key table that is at most a lease old."""

    def __init__(self, database: Database, *, exposed: bool) -> None:
        self._database = database
        self._exposed = exposed
        self._keyring = _Keyring({}, closed=exposed, expires=0)
        self._refreshing = SharedCall(self.refresh, _PATIENCE_SECONDS)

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
