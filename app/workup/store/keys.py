"""Queries on API keys, and on the secret of the keyed hash."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, func, literal, select, update

from workup.store.claims import insert_if_new
from workup.store.tables import Instant, api_keys, installation

Role = Literal["client", "admin"]


@dataclass(frozen=True)
class Key:
    """A row of `api_keys`."""

    name: str
    digest: str
    role: Role
    created_at: datetime
    revoked_at: datetime | None = None


def add(connection: Connection, key: Key) -> bool:
    """Store a key, unless its name has been used."""
    return insert_if_new(connection, api_keys, **vars(key))


def every(connection: Connection) -> list[Key]:
    """List all keys that were ever made, oldest first."""
    return [Key(*row) for row in connection.execute(select(api_keys).order_by("created_at"))]


def revoke(connection: Connection, name: str) -> bool:
    """Revoke a key if it is not revoked already, and tell whether it exists."""
    when = func.coalesce(api_keys.c.revoked_at, literal(datetime.now(UTC), Instant))
    statement = update(api_keys).where(api_keys.c.name == name).values(revoked_at=when)
    return bool(connection.execute(statement).rowcount)


def hash_secret(connection: Connection) -> str:
    """Return the random secret that was made with the database."""
    return str(connection.execute(select(installation.c.hash_secret)).scalar_one())
