"""Daily sums, so that monitoring costs the same however many records there are.

Each assessment carries its own `counts`, and the request that records it touches no sum. `fold`
later adds them to `tallies` in `seq` order, and `read` adds whatever is not folded yet.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, insert, select, update

from workup.store.database import Database
from workup.store.tables import assessments, installation, tallies

Counts = Mapping[str, float]

SETTLING_TIME = timedelta(seconds=30)
"""PostgreSQL may commit a lower `seq` after a higher one. By this age, all lower ones are in."""

_FOLD_SIZE = 2_000
_COUNTED = select(*assessments.c["seq", "created_at", "model", "version", "counts"])


class Bucket(NamedTuple):
    """One model version's day, in UTC."""

    day: date
    model: str
    version: str


def total(parts: Iterable[Counts]) -> dict[str, float]:
    """Add counts up by name."""
    sums: dict[str, float] = defaultdict(float)
    for counts in parts:
        for name, value in counts.items():
            sums[name] += value
    return dict(sums)


def lock(connection: Connection) -> None:
    """Keep other writers of the sums waiting until this transaction ends."""
    connection.execute(update(installation).values(id=installation.c.id))


def add(connection: Connection, bucket: Bucket, counts: Counts) -> None:
    """Add to a day's sums. The transaction must hold the `lock`."""
    where = [tallies.c[name] == value for name, value in bucket._asdict().items()]
    earlier = connection.scalar(select(tallies.c.counts).where(*where))
    if earlier is None:
        connection.execute(insert(tallies).values(counts=counts, **bucket._asdict()))
    else:
        connection.execute(update(tallies).where(*where).values(counts=total([earlier, counts])))


def fold(database: Database) -> bool:
    """Add the next assessments to the sums, and tell whether more may be waiting."""
    with database.read() as connection:
        through = connection.execute(select(installation.c.tallied_through)).scalar_one()
        waiting = _COUNTED.where(assessments.c.seq > through).order_by(assessments.c.seq)
        rows = connection.execute(waiting.limit(_FOLD_SIZE)).all()
    if not database.is_sqlite:
        settled = datetime.now(UTC) - SETTLING_TIME
        rows = list(takewhile(lambda row: row.created_at <= settled, rows))
    if not rows:
        return False
    sums = _by_bucket(rows)
    advance = update(installation).where(installation.c.tallied_through == through)
    with database.write() as connection:
        # This takes the lock, and changes no row if another replica has folded these meanwhile.
        if connection.execute(advance.values(tallied_through=rows[-1].seq)).rowcount:
            for bucket, counts in sums.items():
                add(connection, bucket, counts)
    return len(rows) == _FOLD_SIZE


def read(connection: Connection, since: date) -> dict[Bucket, Counts]:
    """Return the sums of everything recorded from the day `since` to this moment."""
    # One statement, so that the sums and the mark of how far they go are from one snapshot.
    query = select(installation.c.tallied_through, tallies).outerjoin_from(
        installation, tallies, tallies.c.day >= since
    )
    rows = connection.execute(query).all()
    sums = {Bucket(row.day, row.model, row.version): row.counts for row in rows if row.day}
    waiting = _COUNTED.where(assessments.c.seq > rows[0].tallied_through)
    for page in connection.execute(waiting.execution_options(yield_per=_FOLD_SIZE)).partitions():
        for bucket, counts in _by_bucket(page).items():
            if bucket.day >= since:
                sums[bucket] = total([sums.get(bucket, {}), counts])
    return sums


def _by_bucket(rows: Iterable[Row[*tuple[Any, ...]]]) -> dict[Bucket, Counts]:
    parts = defaultdict(list)
    for _, created_at, model, version, counts in rows:
        parts[Bucket(created_at.date(), model, version)].append(counts)
    return {bucket: total(counts) for bucket, counts in parts.items()}
