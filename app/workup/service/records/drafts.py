"""Turning an answer into its row, which holds clinical text only if the site stores it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import pydantic_core

from workup.assessment import Assessment
from workup.case import Case
from workup.catalog.routing import Route
from workup.errors import WorkupError, quote_name
from workup.metrics.rates import affirmed
from workup.model.observation import Observation
from workup.model.statements import settle
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts
from workup.service.records.hashing import Hasher
from workup.store.records import Findings, Record

_CLINICAL_TEXT: dict[str, Any] = {
    "mentions": {"__all__": {"text": True, "cue": True, "duration": {"text"}}},
    "measurements": {"__all__": {"text"}},
    "highlights": {"__all__": {"text"}},
}

Result = bytes | WorkupError
"""A case's recorded answer as JSON, or else its error."""


@dataclass(frozen=True)
class Draft:
    """An answer that is ready to be committed, and then sent.

    It is serialised already: a batch of live answers would make every garbage collection a pause.
    """

    row: Record
    document: bytes
    texts: dict[str, str]
    messages: dict[str, str]
    """The original message of each warning that was redacted, by its redacted message."""


@dataclass(frozen=True)
class Drafter:
    """Makes drafts. It hashes patient ids, and leaves out clinical text unless `store_text`."""

    hasher: Hasher
    store_text: bool

    def draft(
        self, route: Route, answer: Assessment, caller: Caller, channel: str, revised: Record | None
    ) -> Draft:
        """Make an answer's row, and the JSON that its caller gets."""
        case, observation, schema = route.case, route.observation, route.model.model.schema
        document = pydantic_core.to_json(answer)
        stored, messages = (document.decode(), {}) if self.store_text else _redact(answer, case)
        row = Record(
            id=answer.id,
            created_at=datetime.now(UTC),
            caller=caller.name,
            channel=channel,
            model=answer.model.name,
            version=answer.model.version,
            patient_hash=self.hasher.of_text(case.patient.id) if case.patient.id else None,
            age=case.patient.age,
            sex=case.patient.sex,
            text_length=case.text_length,
            counts=counts.of_answer(answer, schema, affirmed(observation, schema), channel),
            findings=observation.table,
            text_findings=_text_findings(observation),
            answer=stored,
            texts=case.texts if self.store_text else None,
            revises=revised.id if revised else None,
            first_id=revised.case_id if revised else None,
        )
        return Draft(row, document, case.texts, messages)


def _redact(answer: Assessment, case: Case) -> tuple[str, dict[str, str]]:
    """Return an answer's JSON without clinical text, and the messages for its `Draft`.

    The names of unknown fields go too: a column's header may be a name or a diagnosis.
    """
    unknown = case.model_extra or {}
    names, hidden = ", ".join(map(quote_name, unknown)), ", ".join([quote_name("")] * len(unknown))
    warnings, messages = [], {}
    for warning in answer.warnings:
        message = warning.message
        if unknown and warning.code == "input_ignored" and names in message:
            message = message.replace(names, hidden)
            messages[message] = warning.message
        warnings.append(warning.model_copy(update={"message": message}))
    stored = answer.model_copy(update={"warnings": warnings})
    return stored.model_dump_json(exclude=_CLINICAL_TEXT), messages


def _text_findings(observation: Observation) -> Findings:
    """Return the values that the text pins down. "Fever", of no stated grade, gives none."""
    found = {
        finding: [statement.values[0] for statement in statements if len(statement.values) == 1]
        for finding, statements in settle(observation.statements).items()
    }
    return {finding: values for finding, values in found.items() if values}
