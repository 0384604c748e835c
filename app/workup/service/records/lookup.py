"""Reading one recorded assessment."""

import json
from datetime import datetime

from pydantic import BaseModel, Field

from workup.assessment import Assessment, Duration, Highlight, Mention
from workup.case import Sections
from workup.errors import NotFoundError
from workup.service.auth.caller import Caller
from workup.store import records
from workup.store.database import Database
from workup.store.records import Record

_UNLESS_STORED = "Null unless the site stores clinical text."


class RecordedDuration(Duration):
    """A duration as the record keeps it."""

    text: str | None = Field(None, description=_UNLESS_STORED)  # type: ignore[assignment]


class RecordedMention(Mention):
    """A mention as the record keeps it."""

    text: str | None = Field(None, description=_UNLESS_STORED)  # type: ignore[assignment]
    duration: RecordedDuration | None = None


class RecordedHighlight(Highlight):
    """A highlight as the record keeps it."""

    text: str | None = Field(None, description=_UNLESS_STORED)  # type: ignore[assignment]


class RecordedPatient(BaseModel):
    """The patient as the record keeps them."""

    age: float | None
    sex: str | None
    id_hash: str | None = Field(description="The keyed hash of `patient.id`.")


class RecordedFeedback(BaseModel):
    """The confirmed diagnoses that stand."""

    assessment_id: str = Field(description="The case's latest, which is scored against them.")
    diagnoses: list[str] = Field(description="The model's ids, or else ICD-10 codes.")
    caller: str
    created_at: datetime


class RecordedAssessment(Assessment):
    """An answer as it was given, with who asked and what about."""

    mentions: list[RecordedMention] = Field([])  # type: ignore[assignment]
    highlights: list[RecordedHighlight] = Field([])  # type: ignore[assignment]
    created_at: datetime
    caller: str
    channel: str
    patient: RecordedPatient
    findings: dict[str, list[str]] = Field(description="As sent, in the model's own ids.")
    text_findings: dict[str, list[str]] = Field(description="Those that the text gave a value.")
    note: str | None = Field(description=_UNLESS_STORED)
    sections: Sections | None = Field(description=_UNLESS_STORED)
    feedback: RecordedFeedback | None = Field(description="That of its case.")
    revises: str | None
    case_id: str = Field(description="The id of the first assessment of its visit.")
    latest_id: str = Field(description="The id of the one that stands, which may be this one.")


def read_assessment(database: Database, assessment_id: str, caller: Caller) -> RecordedAssessment:
    """Return a record, once the read has been logged."""
    record = find_visible(database, assessment_id, caller)
    with database.write() as connection:
        records.log_reads(connection, [record.id], caller.name, "read")
        latest = records.latest(connection, record.case_id) or record
        confirmation = records.confirmation(connection, latest.id)
    sections = dict(record.texts or {})
    return RecordedAssessment.model_validate(
        {
            **json.loads(record.answer),
            "created_at": record.created_at,
            "caller": record.caller,
            "channel": record.channel,
            "patient": {"age": record.age, "sex": record.sex, "id_hash": record.patient_hash},
            "findings": record.findings,
            "text_findings": record.text_findings,
            "note": sections.pop("note", None),
            "sections": sections or None,
            "feedback": confirmation and vars(confirmation),
            "revises": record.revises,
            "case_id": record.case_id,
            "latest_id": latest.id,
        }
    )


def find_visible(database: Database, assessment_id: str, caller: Caller) -> Record:
    """Find a record. Another caller's looks as if it did not exist, and the attempt is logged."""
    with database.read() as connection:
        record = records.find(connection, assessment_id)
    if record and caller.may_see(record.caller):
        return record
    if record:
        with database.write() as connection:
            records.log_reads(connection, [record.id], caller.name, "refused")
    raise NotFoundError("There is no such assessment among those that you may read.", field="id")
