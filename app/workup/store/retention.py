"""Deleting expired rows, in steps so short that no request waits for one."""

from datetime import UTC, datetime, time, timedelta

from sqlalchemy import Column, delete, select

from workup.store.database import Database
from workup.store.tables import assessments, idempotency_keys, reads, tallies, used_tokens

IDEMPOTENCY_LIFETIME = timedelta(days=1)

_TOKEN_GRACE = timedelta(hours=1)
"""A token is remembered past its expiry, since the clock that checks it may run behind."""
_STEP = 500


def purge(database: Database, retention_days: int | None, now: datetime) -> bool:
    """Delete some of what has expired, and tell whether more may be left.

    Records go by whole days, with their feedback, cards and sums, so that monitoring always
    describes the records that are there.
    """
    expiries: list[tuple[Column[datetime], datetime]] = [
        (used_tokens.c.expires_at, now - _TOKEN_GRACE),
        (idempotency_keys.c.created_at, now - IDEMPOTENCY_LIFETIME),
    ]
    if retention_days is not None:
        first_day = now.astimezone(UTC).date() - timedelta(days=retention_days)
        cutoff = datetime.combine(first_day, time(), UTC)
        expiries += [(assessments.c.created_at, cutoff), (reads.c.created_at, cutoff)]
        with database.write() as connection:
            connection.execute(delete(tallies).where(tallies.c.day < first_day))
    deleted = [_delete_some(database, column, before) for column, before in expiries]
    return _STEP in deleted


def _delete_some(database: Database, column: Column[datetime], before: datetime) -> int:
    (key,) = column.table.primary_key
    expired = select(key).where(column < before).limit(_STEP)
    with database.write() as connection:
        return connection.execute(delete(column.table).where(key.in_(expired))).rowcount
