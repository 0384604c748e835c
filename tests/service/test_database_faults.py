"""Readiness and requests while the database is locked, read-only or frozen."""

import asyncio
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import Engine, event, func, select

from tests.databases import set_default
from tests.service.calls import diagnose
from workup.case import Case
from workup.errors import InputError, StoreError
from workup.service import Caller
from workup.service.auth import keys
from workup.store.database import Database
from workup.store.tables import assessments, idempotency_keys

WARD = Caller("ward")
CASE = Case(findings={"season": "cold", "cough": "yes"})

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
postgresql_only = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


async def refuses(service, clients=8):
    calls = [diagnose(service, CASE, WARD) for _ in range(clients)]
    outcomes = await asyncio.wait_for(asyncio.gather(*calls, return_exceptions=True), 60)
    assert [type(outcome) for outcome in outcomes] == [StoreError] * clients
    with pytest.raises(StoreError):
        await service.check_ready()


async def recovers(service):
    async with asyncio.timeout(60):
        while await asyncio.gather(service.check_ready(), return_exceptions=True) != [{}]:
            await asyncio.sleep(0.05)
    assert (await diagnose(service, CASE, WARD)).diagnoses


@sqlite_only
def test_not_ready_while_another_program_holds_the_write_lock(new_service, database_url, run):
    service = new_service(database_timeout=0.3)
    run(recovers(service))

    with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as other:
        other.execute("BEGIN IMMEDIATE")
        run(refuses(service, clients=3))

    run(recovers(service))


@postgresql_only
def test_not_ready_while_postgresql_is_read_only(new_service, database_url, run):
    service = new_service()
    run(recovers(service))

    set_default(database_url, "default_transaction_read_only", "on")
    run(refuses(service))

    # The service's own sessions began read-only, and nobody ends them for it.
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("SET default_transaction_read_only = off")
        connection.execute(f"ALTER DATABASE {connection.info.dbname} RESET ALL")
    run(recovers(service))


@postgresql_only
def test_requests_in_flight_are_refused_when_postgresql_freezes(new_service, postgresql, run):
    service = new_service(database_timeout=1)
    run(recovers(service))

    with postgresql.frozen():
        run(refuses(service))

    run(recovers(service))


@postgresql_only
def test_a_locked_table_leaves_no_session_waiting_behind(new_service, database_url, run):
    service = new_service(database_timeout=1)
    run(recovers(service))

    with psycopg.connect(database_url) as other:
        other.execute("LOCK TABLE assessments")
        with pytest.raises(StoreError):
            run(diagnose(service, CASE, WARD))
        assert not other.execute("SELECT FROM pg_locks WHERE NOT granted").fetchall()


def test_checking_readiness_leaves_nothing_in_the_record(service, database, run):
    assert run(service.check_ready()) == {}

    with database.read() as connection:
        for table in (assessments, idempotency_keys):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


@sqlite_only
def test_keys_cards_and_retries_do_without_returning(new_service, database, run):
    """SQLite 3.34 lacks it. `.ci/run` also runs these tests on that very library."""
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    service = new_service()
    event.listen(Engine, "before_cursor_execute", note)
    try:
        keys.create_key(database, "ward", "client")
        first, again = (run(diagnose(service, CASE, WARD, idempotency_key="k")) for _ in range(2))
        run(service.record_cards(first.id, ["card"], shown=True))
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    assert again == first
    assert any("ON CONFLICT" in statement for statement in statements)
    assert not any("RETURNING" in statement for statement in statements)


def test_an_sqlite_that_is_too_old_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 7, 17))

    with pytest.raises(InputError, match=r"needs 3\.24"):
        Database(f"sqlite:///{tmp_path}/record.db")


@sqlite_only
@pytest.mark.parametrize("store_text", [False, True])
def test_an_unknown_fields_name_is_stored_only_with_the_text(
    new_service, database, run, store_text
):
    service, case = new_service(store_text=store_text), Case(**dict(CASE), Jane_Doe_HIV=1)

    first, again = (run(diagnose(service, case, WARD, idempotency_key="k")) for _ in range(2))

    assert "Jane_Doe_HIV" in first.warnings[0].message
    assert again == first
    with database.read() as connection:
        assert ("Jane_Doe" in str(connection.execute(select(assessments)).all())) == store_text
