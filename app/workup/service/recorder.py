"""Committing answers to the record, once each."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection

from workup.assessment import Assessment
from workup.case import Case
from workup.errors import ConflictError, WorkupError
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.model.statements import settle
from workup.service import counts, metrics
from workup.service.caller import Caller
from workup.service.hashing import Hasher
from workup.store import claims, records
from workup.store.claims import FirstUse
from workup.store.database import Database
from workup.store.records import Findings, Record
from workup.training.rates import affirmed

_CLINICAL_TEXT = {"mentions": {"__all__": {"text", "cue"}}, "highlights": {"__all__": {"text"}}}
_KEY_FIELD = "Idempotency-Key"


@dataclass(frozen=True)
class Answered:
    """An answer that has not been recorded yet, with what it was made from."""

    case: Case
    schema: Schema
    observation: Observation
    answer: Assessment


@dataclass(frozen=True)
class Idempotency:
    """A caller's key, and the request that it came with, as JSON values."""

    key: str
    request: object


class Recorder:
    """Turns answers into rows, leaving out what must not be kept."""

    def __init__(self, database: Database, hasher: Hasher, *, store_text: bool) -> None:
        self._database = database
        self._hasher = hasher
        self._store_text = store_text

    def commit(
        self,
        results: Sequence[Answered | WorkupError],
        caller: Caller,
        channel: str,
        idempotency: Idempotency | None,
    ) -> list[Assessment | WorkupError]:
        """Record a request's answers in one transaction, or return those of its first sending."""
        answered = [result for result in results if isinstance(result, Answered)]
        rows = [self._row(result, caller, channel) for result in answered]
        claim = self._claim(idempotency, results, caller, channel) if idempotency else None
        with self._database.write() as connection:
            if claim and (first := claims.claim_idempotency_key(connection, *claim)):
                return _replay(connection, first, claim[1], results, caller)
            records.add(connection, rows)
        for result in answered:
            _observe(result.answer, channel)
        return [result.answer if isinstance(result, Answered) else result for result in results]

    def _claim(
        self,
        idempotency: Idempotency,
        results: Sequence[Answered | WorkupError],
        caller: Caller,
        channel: str,
    ) -> tuple[str, FirstUse]:
        ids = [result.answer.id if isinstance(result, Answered) else None for result in results]
        use = FirstUse(self._hasher.of_json(channel, idempotency.request), ids)
        return self._hasher.of_json(caller.name, idempotency.key), use

    def _row(self, result: Answered, caller: Caller, channel: str) -> Record:
        answer, patient, texts = result.answer, result.case.patient, result.case.texts
        return Record(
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
            counts=counts.of_answer(answer, affirmed(result.observation, result.schema), channel),
            findings=result.observation.table,
            text_findings=_text_findings(result.observation),
            answer=answer.model_dump_json(exclude=None if self._store_text else _CLINICAL_TEXT),
            texts=texts if self._store_text else None,
        )


def _text_findings(observation: Observation) -> Findings:
    """Return the values that the text pins down. "Fever", of no stated grade, gives none."""
    found = {
        finding: [statement.values[0] for statement in statements if len(statement.values) == 1]
        for finding, statements in settle(observation.statements).items()
    }
    return {finding: values for finding, values in found.items() if values}


def _observe(answer: Assessment, channel: str) -> None:
    metrics.ASSESSMENTS.labels(answer.model.name, channel).inc()
    for warning in answer.warnings:
        metrics.WARNINGS.labels(answer.model.name, warning.code).inc()


def _replay(
    connection: Connection,
    first: FirstUse,
    again: FirstUse,
    results: Sequence[Answered | WorkupError],
    caller: Caller,
) -> list[Assessment | WorkupError]:
    if first.fingerprint != again.fingerprint:
        raise ConflictError(
            "This Idempotency-Key was used for a different request. Give each request its own.",
            field=_KEY_FIELD,
        )
    replayed: list[Assessment | WorkupError] = []
    for assessment_id, result in zip(first.assessment_ids, results, strict=True):
        if isinstance(result, WorkupError):
            replayed.append(result)
        elif assessment_id and (record := records.find(connection, assessment_id)):
            replayed.append(_with_text(record, result))
        else:
            message = "This case got no answer under this Idempotency-Key. Send it with a new one."
            replayed.append(ConflictError(message, field=_KEY_FIELD))
    seen = [answer.id for answer in replayed if isinstance(answer, Assessment)]
    records.log_reads(connection, seen, caller.name, "replay")
    return replayed


def _with_text(record: Record, again: Answered) -> Assessment:
    """Rebuild a recorded answer. The text that the record lacks is in the repeated request."""
    answer, texts = json.loads(record.answer), again.case.texts
    cues = {(m.section, m.start, m.end, m.status): m.cue for m in again.answer.mentions}
    for span in (*answer["mentions"], *answer["highlights"]):
        span["text"] = texts[span["section"]][span["start"] : span["end"]]
    for mention in answer["mentions"]:
        place = (mention["section"], mention["start"], mention["end"], mention["status"])
        mention.setdefault("cue", cues.get(place))
    return Assessment.model_validate(answer)
