"""Giving a retried request the answers that were recorded for its first sending."""

import json
from collections.abc import Sequence
from operator import itemgetter

import pydantic_core
from sqlalchemy import Connection

from workup.assessment import Assessment
from workup.case import LENIENT_FIELDS, Case
from workup.errors import ConflictError, WorkupError
from workup.service.auth.caller import Caller
from workup.service.records.drafts import Draft, Result
from workup.store import records
from workup.store.claims import FirstUse
from workup.store.records import Record

_KEY_FIELD = "Idempotency-Key"
_place = itemgetter("section", "start", "end", "status")


def case_request(case: Case, channel: str) -> object:
    """Return a single case as the JSON value whose hash tells its retries from other requests.

    Unused fields that the first release lacked are left out, so that a retry outlasts an upgrade.
    """
    unused = {name for name in LENIENT_FIELDS if getattr(case, name) is None}
    return {channel: case.model_dump(exclude=unused)}


def replay(
    connection: Connection,
    first: FirstUse,
    again: FirstUse,
    drafts: Sequence[Draft | WorkupError],
    caller: Caller,
) -> list[Result]:
    """Return the answers of a key's `first` use, if it is used `again` for the same request."""
    if first.fingerprint != again.fingerprint:
        raise ConflictError(
            "This Idempotency-Key was used for a different request. Give each request its own.",
            field=_KEY_FIELD,
        )
    replayed: list[Result] = []
    seen = []
    for assessment_id, draft in zip(first.assessment_ids, drafts, strict=True):
        if isinstance(draft, WorkupError):
            replayed.append(draft)
        elif assessment_id and (record := records.find(connection, assessment_id)):
            replayed.append(_with_text(record, draft))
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
