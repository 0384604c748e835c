"""Committing answers to the record, once each."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from operator import itemgetter
from typing import Any

import pydantic_core
from sqlalchemy import Connection

from workup.assessment import Assessment, Caution
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.errors import ConflictError, WorkupError, quote_name
from workup.metrics.rates import affirmed
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.model.statements import settle
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts, metrics
from workup.service.records.hashing import Hasher
from workup.service.records.revisions import add_revision
from workup.store import claims, records, tallies
from workup.store.claims import FirstUse
from workup.store.database import Database
from workup.store.records import Findings, Record

_CLINICAL_TEXT: dict[str, Any] = {
    "mentions": {"__all__": {"text": True, "cue": True, "duration": {"text"}}},
    "measurements": {"__all__": {"text"}},
    "highlights": {"__all__": {"text"}},
}
_KEY_FIELD = "Idempotency-Key"
_place = itemgetter("section", "start", "end", "status")


@dataclass(frozen=True)
class Answered:
    """An answer, with what it was made from."""

    case: Case
    schema: Schema
    observation: Observation
    answer: Assessment
    revised: Record | None = None


@dataclass(frozen=True)
class Draft:
    """An answer that is ready to be committed, and then sent.

    It is serialised already: a batch of live answers would make every garbage collection a pause.
    """

    row: Record
    document: bytes
    texts: dict[str, str]
    messages: dict[str, str]
    """The warnings that the record words differently, as sent, by their recorded wording."""


@dataclass(frozen=True)
class Idempotency:
    """A caller's key, and the request that it came with, as JSON values."""

    key: str
    request: object


class Recorder:
    """Turns answers into rows, leaving out what must not be kept."""

    def __init__(
        self, database: Database, catalog: Catalog, hasher: Hasher, *, store_text: bool
    ) -> None:
        self._database = database
        self._catalog = catalog
        self._hasher = hasher
        self._store_text = store_text

    def draft(self, result: Answered, caller: Caller, channel: str) -> Draft:
        """Make an answer's row, and the JSON that its caller gets."""
        answer, patient, texts = result.answer, result.case.patient, result.case.texts
        document = pydantic_core.to_json(answer)
        unnamed = {} if self._store_text else _without_field_names(answer, result.case)
        if unnamed:
            warnings = [unnamed.get(warning, warning) for warning in answer.warnings]
            answer = answer.model_copy(update={"warnings": warnings})
        whole = self._store_text or not (
            unnamed or answer.mentions or answer.measurements or answer.highlights
        )
        observation, schema = result.observation, result.schema
        present = affirmed(observation, schema)
        row = Record(
            id=answer.id,
            created_at=datetime.now(UTC),
            caller=caller.name,
            channel=channel,
            model=answer.model.name,
            version=answer.model.version,
            patient_hash=self._hasher.of_text(patient.id) if patient.id else None,
            age=patient.age,
            sex=patient.sex,
            text_length=sum(map(len, texts.values())),
            counts=counts.of_answer(answer, schema, present, channel),
            findings=result.observation.table,
            text_findings=_text_findings(result.observation),
            answer=document.decode() if whole else answer.model_dump_json(exclude=_CLINICAL_TEXT),
            texts=texts if self._store_text else None,
            revises=result.revised.id if result.revised else None,
            first_id=result.revised.case_id if result.revised else None,
        )
        return Draft(row, document, texts, {b.message: a.message for a, b in unnamed.items()})

    def commit(
        self,
        results: Sequence[Draft | WorkupError],
        caller: Caller,
        idempotency: Idempotency | None,
    ) -> list[bytes | WorkupError]:
        """Record a request's answers in one transaction, or return those of its first sending."""
        rows = [result.row for result in results if isinstance(result, Draft)]
        if len(results) > 1:  # A batch may have taken minutes, and the sums rely on rows being new.
            rows = [replace(row, created_at=datetime.now(UTC)) for row in rows]
        claim = self._claim(idempotency, results, caller) if idempotency else None
        with self._database.write() as connection:
            if claim and (first := claims.claim_idempotency_key(connection, *claim)):
                return _replay(connection, first, claim[1], results, caller)
            if revisions := [row for row in rows if row.revises]:
                tallies.lock(connection)
            records.add(connection, [row for row in rows if not row.revises])
            for row in revisions:
                add_revision(connection, self._catalog, row)
        for row in rows:
            _observe(row)
        return [result.document if isinstance(result, Draft) else result for result in results]

    def cases_under(self, key: str, caller: Caller) -> int:
        """Count the cases that were committed together under an idempotency key."""
        digest = self._hasher.of_json(caller.name, key)
        with self._database.read() as connection:
            first = claims.first_use(connection, digest)
        return len(first.assessment_ids) if first else 0

    def _claim(
        self, idempotency: Idempotency, results: Sequence[Draft | WorkupError], caller: Caller
    ) -> tuple[str, FirstUse]:
        ids = [result.row.id if isinstance(result, Draft) else None for result in results]
        use = FirstUse(self._hasher.of_json(idempotency.request), ids)
        return self._hasher.of_json(caller.name, idempotency.key), use


def _without_field_names(answer: Assessment, case: Case) -> dict[Caution, Caution]:
    """Reword the warning about unknown fields. A column's header may be a name or a diagnosis."""
    if not case.model_extra:
        return {}
    names = ", ".join(map(quote_name, case.model_extra))
    hidden = ", ".join(quote_name("") for _ in case.model_extra)
    return {
        warning: warning.model_copy(update={"message": warning.message.replace(names, hidden)})
        for warning in answer.warnings
        if warning.code == "input_ignored" and names in warning.message
    }


def _text_findings(observation: Observation) -> Findings:
    """Return the values that the text pins down. "Fever", of no stated grade, gives none."""
    found = {
        finding: [statement.values[0] for statement in statements if len(statement.values) == 1]
        for finding, statements in settle(observation.statements).items()
    }
    return {finding: values for finding, values in found.items() if values}


def _observe(row: Record) -> None:
    metrics.ASSESSMENTS.labels(row.model, row.channel).inc()
    for level in counts.members(row.counts, "triage"):
        metrics.TRIAGE.labels(row.model, level).inc()
    for code in counts.members(row.counts, "warning"):
        metrics.WARNINGS.labels(row.model, code).inc()


def _replay(
    connection: Connection,
    first: FirstUse,
    again: FirstUse,
    results: Sequence[Draft | WorkupError],
    caller: Caller,
) -> list[bytes | WorkupError]:
    if first.fingerprint != again.fingerprint:
        raise ConflictError(
            "This Idempotency-Key was used for a different request. Give each request its own.",
            field=_KEY_FIELD,
        )
    replayed: list[bytes | WorkupError] = []
    seen = []
    for assessment_id, result in zip(first.assessment_ids, results, strict=True):
        if isinstance(result, WorkupError):
            replayed.append(result)
        elif assessment_id and (record := records.find(connection, assessment_id)):
            replayed.append(_with_text(record, result))
            seen.append(record.id)
        else:
            message = "This case got no answer under this Idempotency-Key. Send it with a new one."
            replayed.append(ConflictError(message, field=_KEY_FIELD))
    records.log_reads(connection, seen, caller.name, "replay")
    return replayed


def _with_text(record: Record, again: Draft) -> bytes:
    """Rebuild a recorded answer. The text that the record lacks is in the repeated request."""
    answer = json.loads(record.answer)
    reread = {_place(mention): mention for mention in json.loads(again.document)["mentions"]}
    for span in (*answer["mentions"], *answer["highlights"]):
        span["text"] = again.texts[span["section"]][span["start"] : span["end"]]
    for value in answer.get("measurements", ()):
        text = again.texts.get(value["section"])
        value["text"] = text and text[value["start"] : value["end"]]
    for mention in answer["mentions"]:
        same = reread.get(_place(mention), {})
        mention.setdefault("cue", same.get("cue"))
        if duration := mention.get("duration"):
            duration.setdefault("text", (same.get("duration") or {}).get("text", ""))
    for warning in answer["warnings"]:
        warning["message"] = again.messages.get(warning["message"], warning["message"])
    return pydantic_core.to_json(Assessment.model_validate(answer))
