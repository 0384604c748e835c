import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text

from workup.errors import ConflictError
from workup.store import keys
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


def test_replicas_that_start_at_once_all_succeed_and_share_one_secret(database_url):
    command = [sys.executable, "-c", REPLICA, database_url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    replicas = [subprocess.Popen(command, **pipes) for _ in range(3)]
    for replica in replicas:
        assert replica.stdout.readline() == "imported\n"
    for replica in replicas:
        replica.stdin.close()
    secrets = set()
    for replica in replicas:
        with replica:
            secrets.add(replica.stdout.read().strip())

    assert [replica.returncode for replica in replicas] == [0, 0, 0]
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
