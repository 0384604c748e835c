"""Listing a caller's cases, a page of summaries at a time."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from itertools import islice
from typing import Any

from pydantic import BaseModel, Field

from workup.assessment import FindingRef, ModelRef, TriageLevel
from workup.catalog.catalog import Catalog
from workup.errors import InputError
from workup.model.schema import Diagnosis
from workup.service.auth.caller import Caller
from workup.service.records.feedback import StoredAnswer
from workup.service.records.lookup import RecordedFeedback, RecordedPatient
from workup.store import records
from workup.store.database import Database
from workup.store.records import Confirmation, Record
from workup.text.reader import Reader

_LEADING = 3
_MOST_FINDINGS = 5


class Named(BaseModel):
    """One of the model's diagnoses, or an ICD-10 code that is not."""

    id: str
    name: str
    name_en: str | None = None
    name_zh: str | None = None
    icd10: str | None = None


class CaseSummary(BaseModel):
    """One visit, as its latest assessment has it. It holds no clinical text."""

    id: str = Field(description="Of the latest assessment.")
    case_id: str = Field(description="The id of the first.")
    assessments: int
    created_at: datetime
    model: ModelRef
    exclusive: bool
    patient: RecordedPatient
    triage: TriageLevel | None
    findings: list[FindingRef] = Field(description="The first few that are present.")
    diagnoses: list[Named] = Field(description="The likeliest three.")
    feedback: RecordedFeedback | None
    confirmed: list[Named] | None = Field(description="The diagnoses of `feedback`, with names.")


class CaseList(BaseModel):
    """One page of cases, the most recently assessed first."""

    cases: list[CaseSummary]
    next: str | None = Field(description="Send it as `after` for the next page. Null on the last.")


class CaseQuery(BaseModel):
    """Which cases to list."""

    limit: int = Field(50, ge=1, le=200)
    after: str | None = Field(None, description="The `next` of the page before.")
    confirmed: bool | None = Field(None, description="Only those with, or without, feedback.")


def list_cases(database: Database, catalog: Catalog, query: CaseQuery, caller: Caller) -> CaseList:
    """Return a page of the caller's own cases, once the reads have been logged."""
    with database.read() as connection:
        mark = records.find(connection, query.after) if query.after is not None else None
        if query.after is not None and (mark is None or mark.caller != caller.name):
            raise InputError("after: Give the `next` of the page before.", field="after")
        found = records.case_page(
            connection,
            caller.name,
            after=query.after,
            size=query.limit + 1,
            confirmed=query.confirmed,
        )
        page = found[: query.limit]
        revisions = records.revision_counts(connection, [record.case_id for record in page])
        confirmations = [records.confirmation(connection, record.id) for record in page]
    with database.write() as connection:
        records.log_reads(connection, [record.id for record in page], caller.name, "list")
    return CaseList(
        cases=[
            _summary(catalog, record, confirmation, 1 + revisions.get(record.case_id, 0))
            for record, confirmation in zip(page, confirmations, strict=True)
        ],
        next=page[-1].id if len(found) > len(page) else None,
    )


def _summary(
    catalog: Catalog, record: Record, confirmation: Confirmation | None, assessments: int
) -> CaseSummary:
    stored = StoredAnswer(catalog, record)
    answer = stored.answer

    def named(label: str) -> Named:
        diagnosis = stored.diagnoses.get(label) or Diagnosis(id=label, name=label)
        return Named.model_validate(vars(diagnosis))

    present = _present(record, answer, catalog.resources.reader)
    return CaseSummary(
        id=record.id,
        case_id=record.case_id,
        assessments=assessments,
        created_at=record.created_at,
        model=answer["model"],
        exclusive=answer["exclusive"],
        patient=RecordedPatient(age=record.age, sex=record.sex, id_hash=record.patient_hash),
        triage=(answer.get("triage") or {}).get("level"),
        findings=list(islice(present, _MOST_FINDINGS)),
        diagnoses=[named(each["id"]) for each in answer["diagnoses"][:_LEADING]],
        feedback=RecordedFeedback.model_validate(vars(confirmation)) if confirmation else None,
        confirmed=list(map(named, confirmation.diagnoses)) if confirmation else None,
    )


def _present(record: Record, answer: Mapping[str, Any], reader: Reader) -> Iterator[FindingRef]:
    read = (each["concept"] for each in answer["mentions"] if each["status"] == "present")
    given = (finding for finding, values in record.findings.items() if list(values) == ["yes"])
    for finding in dict.fromkeys((*read, *given)):
        if finding in reader.concepts and list(record.findings.get(finding, ())) != ["no"]:
            yield FindingRef(id=finding, name=reader.name(finding, "en"))
