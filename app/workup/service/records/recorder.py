"""Committing answers to the record, once each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from time import monotonic, sleep

import pydantic_core

from workup.catalog.catalog import Catalog
from workup.errors import WorkupError
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts, prometheus
from workup.service.records.drafts import Draft, Result
from workup.service.records.hashing import Hasher
from workup.service.records.idempotency import Idempotency, replay
from workup.service.records.revisions import add_revision
from workup.store import claims, records, tallies
from workup.store.claims import FirstUse
from workup.store.database import Database
from workup.store.records import Record

_LONGEST_PAUSE_SECONDS = 0.1
"""Another process that waits for SQLite asks again at least this often."""
_PART_CASES = 50
_PART_BYTES = 50_000
"""Of the cases as sent, so that a retry is cut in the same places whatever its answers are."""


class Recorder:
    """Writes a request's answers, or replays those that its idempotency key already has."""

    def __init__(self, database: Database, catalog: Catalog, hasher: Hasher) -> None:
        self._database = database
        self._catalog = catalog
        self._hasher = hasher

    def commit(
        self,
        cases: Sequence[object],
        drafts: Sequence[Draft | WorkupError],
        caller: Caller,
        idempotency: Idempotency | None,
    ) -> list[Result]:
        """Record the drafts of `cases` in one transaction or, if SQLite has many, in parts.

        SQLite has one writer, which a large batch leaves free for half of the time. Each part has
        its own claim on the key, so a retry replays the parts that were committed and records the
        rest. The first part's claim has the fingerprint of the whole request.
        """
        parts = list(_parts(cases)) if self._database.is_sqlite and len(cases) > 1 else []
        if len(parts) < 2 or (idempotency and self._claimed(idempotency, caller) == len(cases)):
            return self._commit(drafts, caller, idempotency)
        results: list[Result] = []
        for part in parts:
            claim, began = idempotency, monotonic()
            if idempotency and part.start:
                # No header holds a line break, so no caller's own key can be a part's.
                claim = Idempotency(f"{idempotency.key}\n{part.start}", cases[part])
            results += self._commit(drafts[part], caller, claim)
            sleep(min(monotonic() - began, _LONGEST_PAUSE_SECONDS))
        return results

    def _commit(
        self,
        drafts: Sequence[Draft | WorkupError],
        caller: Caller,
        idempotency: Idempotency | None,
    ) -> list[Result]:
        # A batch may have taken minutes, and `tallies.fold` relies on rows being new.
        now = datetime.now(UTC)
        rows = [replace(draft.row, created_at=now) for draft in drafts if isinstance(draft, Draft)]
        claim = None
        if idempotency:
            ids = [draft.row.id if isinstance(draft, Draft) else None for draft in drafts]
            use = FirstUse(self._hasher.of_json(idempotency.request), ids)
            claim = self._hasher.of_json(caller.name, idempotency.key), use
        with self._database.write() as connection:
            if claim and (first := claims.claim_idempotency_key(connection, *claim)):
                return replay(connection, first, use, drafts, caller)
            if revisions := [row for row in rows if row.revises]:
                tallies.lock(connection)
            records.add(connection, [row for row in rows if not row.revises])
            for row in revisions:
                add_revision(connection, self._catalog, row)
        for row in rows:
            _count(row)
        return [draft.document if isinstance(draft, Draft) else draft for draft in drafts]

    def _claimed(self, idempotency: Idempotency, caller: Caller) -> int:
        """Count the cases that were committed together under a key."""
        digest = self._hasher.of_json(caller.name, idempotency.key)
        with self._database.read() as connection:
            first = claims.first_use(connection, digest)
        return len(first.assessment_ids) if first else 0


def _parts(cases: Sequence[object]) -> Iterator[slice]:
    start = size = 0
    for end, case in enumerate(cases, 1):
        size += len(pydantic_core.to_json(case))
        if size >= _PART_BYTES or end - start == _PART_CASES or end == len(cases):
            yield slice(start, end)
            start, size = end, 0


def _count(row: Record) -> None:
    prometheus.ASSESSMENTS.labels(row.model, row.channel).inc()
    for level in counts.members(row.counts, "triage"):
        prometheus.TRIAGE.labels(row.model, level).inc()
    for code in counts.members(row.counts, "warning"):
        prometheus.WARNINGS.labels(row.model, code).inc()
