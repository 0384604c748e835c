"""Large batches beside other work."""

import asyncio
import gc
import json
import threading
import weakref
from contextlib import closing

import pytest
from sqlalchemy import Engine, event, select, text

from workup.errors import ConflictError, InputError, StoreError
from workup.service import Caller
from workup.service.records import recorder
from workup.service.workers import WorkerPool
from workup.store.tables import assessments

WARD = Caller("ward")
CASES = [{"findings": {"season": "cold"}, "patient": {"age": n % 90}} for n in range(120)]

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def recorded(database):
    with database.read() as connection:
        return connection.scalars(select(assessments.c.id).order_by("seq")).all()


def ids(results):
    return [json.loads(result)["id"] for result in results]


def test_a_short_job_passes_a_long_one_which_stops_once_cancelled(run):
    begun, nap = [], threading.Event().wait

    def slow(item):
        begun.append(item)
        nap(0.06)

    async def use(pool):
        long = asyncio.create_task(pool.map_in_turns(slow, range(1000)))
        await asyncio.sleep(0)
        assert await pool.map_in_turns(str, [1, 2]) == ["1", "2"]
        assert not long.done()
        long.cancel()

    with closing(WorkerPool("test", threads=1, queue_size=1)) as pool:
        run(use(pool))

    assert 0 < len(begun) < 1000


def test_more_long_jobs_than_may_be_under_way_all_finish_in_order(run):
    def slow(item):
        threading.Event().wait(0.03)
        return item

    async def use(pool):
        return await asyncio.gather(*(pool.map_in_turns(slow, "abc") for _ in range(6)))

    with closing(WorkerPool("test", threads=1, queue_size=5)) as pool:
        assert run(use(pool)) == [["a", "b", "c"]] * 6


@sqlite_only
def test_a_batch_that_is_cancelled_during_its_last_case_is_not_recorded(
    service, database, run, monkeypatch
):
    begun, cancelled, route = threading.Event(), threading.Event(), service.models.route

    def route_once_cancelled(case):
        begun.set()
        cancelled.wait(60)
        return route(case)

    async def hang_up():
        batch = asyncio.create_task(service.diagnose_batch(CASES[:1], WARD))
        await asyncio.to_thread(begun.wait, 60)
        batch.cancel()
        await asyncio.wait([batch])
        cancelled.set()
        return await service.diagnose_batch(CASES[:1], WARD)

    monkeypatch.setattr(service.models, "route", route_once_cancelled)

    assert ids(run(hang_up())) == recorded(database)


@sqlite_only
def test_a_failed_case_does_not_keep_its_batch_in_memory(service, run):
    class Cases(list):
        """Unlike a list, it can be referred to weakly."""

    cases = Cases([*CASES[:2], {"note": 7}])
    sent = weakref.ref(cases)

    *_, error = run(service.diagnose_batch(cases, WARD))
    del cases
    run(service.diagnose_batch([], WARD))  # The pool's thread moves on from the first.
    gc.collect()

    assert isinstance(error, InputError)
    assert sent() is None


@sqlite_only
def test_sqlite_is_free_between_the_parts_of_a_large_batch(service, database, run, monkeypatch):
    between = []

    def write_meanwhile(_seconds):
        with database.write() as connection:
            connection.execute(text("UPDATE installation SET id = id"))
        between.append(len(recorded(database)))

    monkeypatch.setattr(recorder, "sleep", write_meanwhile)

    assert ids(run(service.diagnose_batch(CASES, WARD))) == recorded(database)
    assert between == [50, 100, 120]


@sqlite_only
def test_a_retry_completes_a_batch_that_failed_half_way(service, database, run):
    inserts = iter([True, False])

    def fail_second(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO assessments") and not next(inserts, True):
            raise TimeoutError

    event.listen(Engine, "before_cursor_execute", fail_second)
    try:
        with pytest.raises(StoreError):
            run(service.diagnose_batch(CASES, WARD, "key"))
    finally:
        event.remove(Engine, "before_cursor_execute", fail_second)
    assert len(recorded(database)) == 50

    completed = run(service.diagnose_batch(CASES, WARD, "key"))

    assert ids(completed) == recorded(database)
    assert run(service.diagnose_batch(CASES, WARD, "key")) == completed
    with pytest.raises(ConflictError):
        run(service.diagnose_batch(CASES[:-1], WARD, "key"))


@sqlite_only
def test_a_batch_that_the_first_release_committed_whole_is_replayed(
    service, database, run, monkeypatch
):
    with monkeypatch.context() as released:
        released.setattr(recorder, "_PART_CASES", len(CASES))
        first = run(service.diagnose_batch(CASES, WARD, "key"))

    assert run(service.diagnose_batch(CASES, WARD, "key")) == first
    assert ids(first) == recorded(database)
