import subprocess
import sys
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, insert, inspect, make_url, text

from tests.databases import set_default
from tests.store.rows import record
from workup.bundled import bundled
from workup.errors import ConflictError
from workup.store import keys, records
from workup.store.database import Database
from workup.store.tables import metadata

REPLICA = """
import sys
from workup.store import keys
from workup.store.database import Database

database = Database(sys.argv[1])
print("imported", flush=True)
sys.stdin.read()
with database.read() as connection:
    print(keys.hash_secret(connection))
"""


def test_the_migrations_build_exactly_the_tables(database):
    options = {"compare_type": True, "compare_server_default": True}
    with database.read() as connection:
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []
        for table in metadata.tables.values():
            built = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert built == table.primary_key.columns.keys()


def test_a_database_of_the_first_release_opens_whole(database_url):
    address = make_url(database_url)
    if address.get_backend_name() != "sqlite":
        address = address.set(drivername="postgresql+psycopg")
    engine, config, released, old = create_engine(address), Config(), MetaData(), record()
    config.set_main_option("script_location", str(bundled("migrations")))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")
        released.reflect(connection)
        row = {name: value for name, value in vars(old).items() if value is not None}
        connection.execute(insert(released.tables["assessments"]), row)
        final = {"created_at": old.created_at, "caller": "ward", "diagnoses": ["a"], "counts": {}}
        connection.execute(insert(released.tables["feedback"]), final | {"assessment_id": old.id})
        secret = keys.hash_secret(connection)
    engine.dispose()

    with closing(Database(database_url)) as database, database.read() as connection:
        assert records.case_page(connection, "ward", after=None, size=9, confirmed=True) == [old]
        assert records.latest(connection, old.id) == old
        assert records.confirmation(connection, old.id).diagnoses == ["a"]
        assert keys.hash_secret(connection) == secret


def test_replicas_that_start_at_once_all_succeed_and_share_one_secret(database_url):
    if database_url.startswith("postgresql"):
        set_default(database_url, "default_transaction_isolation", "repeatable read")
    command = [sys.executable, "-c", REPLICA, database_url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    replicas = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for replica in replicas:
        assert replica.stdout.readline() == "imported\n"
    for replica in replicas:
        replica.stdin.close()
    secrets = set()
    for replica in replicas:
        with replica:
            secrets.add(replica.stdout.read().strip())

    assert [replica.returncode for replica in replicas] == [0, 0, 0, 0]
    with closing(Database(database_url)) as database, database.read() as connection:
        assert secrets == {keys.hash_secret(connection)}


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))

    with (
        closing(Database(database_url)) as older,
        pytest.raises(ConflictError, match="Upgrade Workup"),
        older.read(),
    ):
        pass
