"""Revisions: an answer that replaces an earlier one for the same case, which still counts once."""

from dataclasses import replace

from sqlalchemy import Connection

from workup.assessment import Caution
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts
from workup.service.records.feedback import StoredAnswer
from workup.store import records, tallies
from workup.store.database import Database
from workup.store.records import Record

_UNUSABLE = Caution(
    code="input_ignored",
    message="`revises` was not used. Give the id of one of your own assessments. "
    "This one starts a new case.",
)


def find_revised(
    database: Database, case: Case, caller: Caller
) -> tuple[Record | None, list[Caution]]:
    """Return the caller's own record that a case's `revises` names, or else a warning."""
    if case.revises is None:
        return None, []
    with database.read() as connection:
        record = records.find(connection, case.revises) if isinstance(case.revises, str) else None
    return (record, []) if record and record.caller == caller.name else (None, [_UNUSABLE])


def add_revision(connection: Connection, catalog: Catalog, row: Record) -> None:
    """Record an answer in place of its case's latest, and score it against any final diagnosis.

    The transaction must hold `tallies.lock`, so that two revisions never replace the same one.
    """
    earlier = records.latest(connection, row.case_id)
    records.add(connection, [row])
    if earlier is None:  # It has expired since it was looked up.
        return
    records.supersede(connection, earlier.id)
    confirmation = records.confirmation(connection, earlier.id)
    withdrawn = tallies.total([earlier.counts, confirmation.counts if confirmation else {}])
    tallies.add(connection, earlier.bucket, counts.negated(withdrawn))
    if confirmation:
        answer = StoredAnswer(catalog, row)
        confirmed = answer.restate(confirmation.diagnoses, StoredAnswer(catalog, earlier))
        score = answer.score(confirmed)
        carried = replace(confirmation, assessment_id=row.id, diagnoses=confirmed, counts=score)
        records.confirm(connection, carried)
        tallies.add(connection, row.bucket, score)
