"""Queries on idempotency keys and one-time tokens. A primary key lets one replica claim each."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, Table, delete, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from workup.store.tables import idempotency_keys, used_tokens


@dataclass(frozen=True)
class FirstUse:
    """The request that an idempotency key was first sent with, and what came of it."""

    fingerprint: str
    assessment_ids: list[str | None]
    """One for each case of the request; None for one that failed."""


def insert_if_new(connection: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless its key is taken. If another transaction has it, wait for the outcome."""
    dialect_insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    statement = dialect_insert(table).values(values).on_conflict_do_nothing()
    # RETURNING would need SQLite 3.35, which RHEL 9 lacks.
    return bool(connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount)


def claim_token(connection: Connection, digest: str, expires_at: datetime) -> bool:
    """Use up a token, and tell whether it was unused."""
    return insert_if_new(connection, used_tokens, digest=digest, expires_at=expires_at)


def claim_idempotency_key(connection: Connection, digest: str, use: FirstUse) -> FirstUse | None:
    """Take a key for this request, or else return the use that took it first."""
    now = datetime.now(UTC)
    if insert_if_new(connection, idempotency_keys, digest=digest, created_at=now, **vars(use)):
        return None
    return first_use(connection, digest)


def first_use(connection: Connection, digest: str) -> FirstUse | None:
    """Return the use that took a key, if any has."""
    query = select(*idempotency_keys.c["fingerprint", "assessment_ids"])
    row = connection.execute(query.where(idempotency_keys.c.digest == digest)).first()
    return FirstUse(*row) if row else None


def write_and_erase(connection: Connection, size: int) -> None:
    """Test that writes work: claim a key with `size` incompressible bytes, and delete it."""
    digest = secrets.token_hex()
    row = {"digest": digest, "fingerprint": secrets.token_hex(size // 2), "assessment_ids": []}
    connection.execute(insert(idempotency_keys), {"created_at": datetime.now(UTC), **row})
    connection.execute(delete(idempotency_keys).where(idempotency_keys.c.digest == digest))
