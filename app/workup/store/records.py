"""Queries on recorded answers, their feedback, and who read them.

A case is an assessment with those that revise it, of which only the latest counts.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, exists, func, insert, or_, select, update

from workup.store.tables import assessments, feedback, reads
from workup.store.tallies import Bucket, Counts

Action = Literal["read", "list", "refused", "replay", "export"]
Findings = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Record:
    """A row of `assessments`."""

    id: str
    created_at: datetime
    caller: str
    channel: str
    model: str
    version: str
    patient_hash: str | None
    age: float | None
    sex: str | None
    text_length: int
    counts: Counts
    findings: Findings
    text_findings: Findings
    answer: str
    texts: dict[str, str] | None
    revises: str | None = None
    first_id: str | None = None

    @property
    def case_id(self) -> str:
        """The id of the first assessment of its visit."""
        return self.first_id or self.id

    @property
    def bucket(self) -> Bucket:
        """Where it and its feedback are tallied."""
        return Bucket(self.created_at.date(), self.model, self.version)


@dataclass(frozen=True)
class Confirmation:
    """A row of `feedback`."""

    assessment_id: str
    created_at: datetime
    caller: str
    diagnoses: list[str]
    counts: Counts


_ID = re.compile(r"[\w-]{1,64}")
_ADD = insert(assessments).inline()
_RECORDS = select(*(assessments.c[field.name] for field in fields(Record)))
_LATEST = _RECORDS.where(~assessments.c.superseded).order_by(assessments.c.seq.desc())
_CONFIRMATIONS = select(*(feedback.c[field.name] for field in fields(Confirmation)))


def add(connection: Connection, records: Sequence[Record]) -> None:
    """Insert answers, in one statement."""
    if records:
        connection.execute(_ADD, [vars(record) for record in records])


def find(connection: Connection, assessment_id: str) -> Record | None:
    """Return a record, if there is one."""
    if not _ID.fullmatch(assessment_id):
        return None
    row = connection.execute(_RECORDS.where(assessments.c.id == assessment_id)).first()
    return Record(*row) if row else None


def log_reads(connection: Connection, ids: Iterable[str], caller: str, action: Action) -> None:
    """Note that `caller` saw these records, or was refused them."""
    entry = {"created_at": datetime.now(UTC), "caller": caller, "action": action}
    if rows := [{"assessment_id": assessment_id, **entry} for assessment_id in ids]:
        connection.execute(insert(reads), rows)


def confirm(connection: Connection, confirmation: Confirmation) -> None:
    """Add feedback, which replaces any before it."""
    connection.execute(insert(feedback), vars(confirmation))


def confirmation(connection: Connection, assessment_id: str) -> Confirmation | None:
    """Return the latest feedback."""
    query = _CONFIRMATIONS.where(feedback.c.assessment_id == assessment_id)
    row = connection.execute(query.order_by(feedback.c.seq.desc()).limit(1)).first()
    return Confirmation(*row) if row else None


def confirmed_page(
    connection: Connection, *, after: int, size: int, model: str | None
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Return confirmed cases with their latest diagnoses. Pass the last `seq` as `after`."""
    later = feedback.alias()
    last = select(func.max(later.c.seq)).where(later.c.assessment_id == feedback.c.assessment_id)
    case = assessments.c["id", "model", "age", "sex", "findings"]
    text = assessments.c["text_length", "text_findings", "texts"]
    query = (
        select(feedback.c.seq, feedback.c.diagnoses, *case, *text)
        .join_from(feedback, assessments)
        .where(feedback.c.seq > after, feedback.c.seq == last.scalar_subquery())
        .where(~assessments.c.superseded)
    )
    if model is not None:
        query = query.where(assessments.c.model == model)
    return connection.execute(query.order_by(feedback.c.seq).limit(size)).all()


def latest(connection: Connection, case_id: str) -> Record | None:
    """Return the latest assessment of a case."""
    of_case = or_(assessments.c.id == case_id, assessments.c.first_id == case_id)
    row = connection.execute(_LATEST.where(of_case).limit(1)).first()
    return Record(*row) if row else None


def supersede(connection: Connection, assessment_id: str) -> None:
    """Mark an assessment as replaced. It stays in the record."""
    replaced = update(assessments).where(assessments.c.id == assessment_id)
    connection.execute(replaced.values(superseded=True))


def case_page(
    connection: Connection, caller: str, *, after: str | None, size: int, confirmed: bool | None
) -> Sequence[Record]:
    """Return the latest assessment of each of a caller's cases, newest first, after `after`."""
    query = _LATEST.where(assessments.c.caller == caller)
    if after is not None:
        mark = assessments.alias()
        place = select(mark.c.seq).where(mark.c.id == after, mark.c.caller == caller)
        query = query.where(assessments.c.seq < place.scalar_subquery())
    if confirmed is not None:
        has_feedback = exists().where(feedback.c.assessment_id == assessments.c.id)
        query = query.where(has_feedback if confirmed else ~has_feedback)
    return [Record(*row) for row in connection.execute(query.limit(size))]


def revision_counts(connection: Connection, case_ids: Sequence[str]) -> dict[str, int]:
    """Count the revisions of those cases that have any."""
    first = assessments.c.first_id
    query = select(first, func.count()).where(first.in_(case_ids)).group_by(first)
    return {case_id: count for case_id, count in connection.execute(query)}  # noqa: C416
