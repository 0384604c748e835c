import stat
from contextlib import closing

import pytest
from sqlalchemy import make_url

from tests.databases import PASSWORD
from tests.store.rows import add, record
from workup.errors import InputError, StoreError
from workup.service import ServiceSettings
from workup.store import records
from workup.store.database import Database


def test_a_record_comes_back_as_it_went_in(database):
    row = record(**{"finding:咳嗽": 1})
    add(database, [row])

    with database.read() as connection:
        assert records.find(connection, row.id) == row


def test_a_failed_transaction_leaves_nothing(database):
    row = record()

    def fail_after_writing():
        with database.write() as connection:
            records.add(connection, [row])
            raise RuntimeError

    with pytest.raises(RuntimeError):
        fail_after_writing()
    with database.read() as connection:
        assert records.find(connection, row.id) is None


def test_only_its_owner_can_read_the_sqlite_file(tmp_path):
    with closing(ServiceSettings(home=tmp_path / "new").open_database()) as database:
        add(database, [record()])
        modes = {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("new/workup.db*[!k]")}

    assert modes == {0o600}


@pytest.mark.parametrize(("setting", "level"), [("normal", 1), ("full", 2)])
def test_sqlite_flushes_as_the_operator_asks(tmp_path, setting, level):
    settings = ServiceSettings(home=tmp_path, sqlite_synchronous=setting)

    with closing(settings.open_database()) as database, database.write() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == level


@pytest.mark.parametrize("url", ["mysql://u:secret@h/d", "secret", "sqlite://"])
def test_an_unusable_url_is_refused_without_being_quoted(url):
    with pytest.raises(InputError, match="WORKUP_DATABASE_URL") as refusal:
        Database(url)
    assert "secret" not in refusal.value.message


def test_the_password_can_come_from_a_file(postgresql, tmp_path, caplog):
    url = str(make_url(postgresql.new_database())).replace(":***", "")
    file = tmp_path / "password"
    settings = ServiceSettings(database_url=url, database_password_file=file)

    file.write_text(f"{PASSWORD}\n")
    with closing(settings.open_database()) as database:
        add(database, [record()])

    file.write_text("wrong")
    with closing(settings.open_database()) as database, pytest.raises(StoreError) as outage:
        add(database, [record()])
    assert "password" in caplog.text
    assert "password" not in outage.value.message
