import uuid
from datetime import UTC, datetime, timedelta

from workup.store import records
from workup.store.records import Record


def record(days_ago=1, model="m", **counts):
    return Record(
        id=str(uuid.uuid4()),
        created_at=datetime.now(UTC) - timedelta(days=days_ago),
        caller="ward",
        channel="api",
        model=model,
        version="v",
        patient_hash=None,
        age=None,
        sex=None,
        text_length=0,
        counts={"assessments": 1, **counts},
        findings={},
        text_findings={},
        answer="{}",
        texts=None,
    )


def add(database, rows):
    with database.write() as connection:
        records.add(connection, rows)
