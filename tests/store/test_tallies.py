from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

from tests.store.rows import add, record
from workup.store import records, tallies
from workup.store.database import Database


def sums(database, since=date.min):
    with database.read() as connection:
        return tallies.read(connection, since)


def test_the_sums_are_the_same_before_during_and_after_folding(database):
    rows = [record(days_ago=1 + n % 3, model=f"m{n % 2}", weight=n) for n in range(2_400)]
    add(database, rows)
    before = sums(database)

    assert tallies.fold(database)
    assert sums(database) == before
    assert not tallies.fold(database)
    assert sums(database) == before
    assert len(before) == 6
    assert tallies.total(before.values()) == {"assessments": 2_400, "weight": sum(range(2_400))}


def test_replicas_that_fold_at_once_count_each_record_once(database, database_url):
    add(database, [record() for _ in range(500)])

    def fold(_):
        with closing(Database(database_url)) as replica:
            tallies.fold(replica)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(fold, range(4)))

    assert list(sums(database).values()) == [{"assessments": 500}]


def test_a_record_that_commits_out_of_order_is_still_counted(postgresql):
    with closing(Database(postgresql.new_database())) as database:
        with database.write() as slow:
            records.add(slow, [record(days_ago=0)])
            add(database, [record(days_ago=0)])
            tallies.fold(database)

        assert tallies.total(sums(database).values()) == {"assessments": 2}


def test_days_before_the_window_are_left_out(database):
    recent = record(days_ago=1)
    add(database, [record(days_ago=5), recent])

    assert list(sums(database, since=recent.bucket.day)) == [recent.bucket]
    tallies.fold(database)
    assert list(sums(database, since=recent.bucket.day)) == [recent.bucket]
