from datetime import UTC, date, datetime, timedelta

from sqlalchemy import func, select

from tests.store.rows import add, record
from workup.store import cards, claims, records, tallies
from workup.store.cards import CardOutcome
from workup.store.records import Confirmation
from workup.store.retention import purge
from workup.store.tables import metadata


def occupied(database):
    with database.read() as connection:
        sizes = {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in metadata.tables.items()
        }
    return {name: size for name, size in sizes.items() if size and name != "installation"}


def fill_every_table(database, now):
    row = record()
    add(database, [row])
    tallies.fold(database)
    with database.write() as connection:
        records.confirm(connection, Confirmation(row.id, now, "ward", [], {}))
        records.log_reads(connection, [row.id], "ward", "read")
        cards.add(connection, "card", row.id, shown=True)
        cards.add_outcome(connection, CardOutcome("card", "accepted", now))
        claims.claim_token(connection, "token", now)
        claims.claim_idempotency_key(connection, "key", claims.FirstUse("body", [row.id]))


def test_an_expired_record_goes_with_all_that_belongs_to_it(database):
    now = datetime.now(UTC)
    fill_every_table(database, now)
    everything = occupied(database)

    purge(database, 30, now)
    assert occupied(database) == everything
    purge(database, 30, now + timedelta(days=32))
    assert occupied(database) == {}


def test_without_the_setting_only_tokens_and_idempotency_keys_expire(database):
    now = datetime.now(UTC)
    fill_every_table(database, now)
    everything = occupied(database)

    purge(database, None, now + timedelta(days=10_000))

    assert everything.keys() - occupied(database).keys() == {"used_tokens", "idempotency_keys"}


def test_a_backlog_goes_in_steps_and_later_records_are_still_counted(database):
    add(database, [record(days_ago=40) for _ in range(600)])
    tallies.fold(database)

    assert purge(database, 30, datetime.now(UTC))
    assert not purge(database, 30, datetime.now(UTC))
    add(database, [record(days_ago=29)])
    purge(database, 30, datetime.now(UTC))

    with database.read() as connection:
        assert list(tallies.read(connection, date.min).values()) == [{"assessments": 1}]
