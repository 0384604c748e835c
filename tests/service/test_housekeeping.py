from sqlalchemy import select

from tests.servers import wait_until
from tests.store.rows import add, record
from workup.service.housekeeping import Housekeeping
from workup.service.models.registry import ModelRegistry
from workup.settings import Settings
from workup.store.tables import assessments, tallies


def test_a_started_service_sums_the_record_and_deletes_what_has_expired(new_service, database):
    def left():
        with database.read() as connection:
            columns = (assessments.c.id, tallies.c.day)
            return [connection.scalars(select(column)).all() for column in columns]

    expired, kept = record(days_ago=40), record(days_ago=20)
    add(database, [expired, kept])

    new_service(retention_days=30, preload=False).start()

    assert wait_until(lambda: left() == [[kept.id], [kept.bucket.day]])


def test_the_papers_models_are_not_preloaded(catalog, database):
    warmed = []

    class Watched(ModelRegistry):
        def warm(self, reference):
            warmed.append(reference)

    housekeeping = Housekeeping(database, Watched(catalog, Settings()), None)
    housekeeping.start(["paper-gman", "respiratory-bn"])
    wait_until(lambda: "respiratory-bn" in warmed)
    housekeeping.stop()
    assert warmed == ["respiratory-bn"]
