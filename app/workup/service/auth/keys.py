"""Making, listing and revoking API keys."""

import hashlib
import re
import secrets
import time
from datetime import UTC, datetime

from workup.errors import ConflictError, InputError, NotFoundError, quote_name
from workup.service.auth.caller import LOCAL
from workup.store import keys
from workup.store.database import Database
from workup.store.keys import Key, Role

LEASE_SECONDS = 0.25
"""How long a server may trust the keys that it last read.

`create_key` and `revoke_key` wait this long before returning, so that the change then holds on
every replica, although few requests query the database for their key.
"""

_NAME = re.compile(r"\w[\w.@-]{0,63}")


def digest(token: str) -> str:
    """Hash a key. It has 256 random bits, so a slow, salted hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


def create_key(database: Database, name: str, role: Role) -> str:
    """Make a key and return it. Only its hash is kept."""
    if not _NAME.fullmatch(name) or name == LOCAL.name:
        raise InputError(
            "A key's name has up to 64 letters, digits, dots, dashes, underscores and @, "
            f"and is not '{LOCAL.name}'."
        )
    token = f"wk_{secrets.token_urlsafe(32)}"
    with database.write() as connection:
        if not keys.add(connection, Key(name, digest(token), role, datetime.now(UTC))):
            raise ConflictError(
                f"The name '{name}' is taken. The record refers to keys by name, so even a "
                "revoked key keeps its own. Choose another."
            )
    time.sleep(LEASE_SECONDS)
    return token


def list_keys(database: Database) -> list[Key]:
    """List all keys, revoked ones too, oldest first."""
    with database.read() as connection:
        return keys.every(connection)


def revoke_key(database: Database, name: str) -> None:
    """Revoke a key. When this returns, no replica accepts it."""
    with database.write() as connection:
        if not keys.revoke(connection, name):
            raise NotFoundError(f"There is no key {quote_name(name)}. See `workup keys list`.")
    time.sleep(LEASE_SECONDS)
