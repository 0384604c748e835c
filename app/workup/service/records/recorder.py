"""Committing answers to the record, once each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from time import monotonic, sleep

import pydantic_core

from workup.catalog.catalog import Catalog
from workup.errors import WorkupError
from workup.service.auth.caller import Caller
from workup.service.monitoring import counts, prometheus
from workup.service.records.drafts import Draft, Result
from workup.service.records.hashing import Hasher
from workup.service.records.idempotency import replay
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


@dataclass(frozen=True)
class Recorder:
    """Writes a request's answers, or replays those that its idempotency key already has."""

    database: Database
    catalog: Catalog
    hasher: Hasher

    def commit(
        self, drafts: Sequence[Draft | WorkupError], caller: Caller, key: str | None, sent: object
    ) -> list[Result]:
        """Record drafts in one transaction. `sent` is the request that `key` came with, as JSON."""
        # A batch may have taken minutes, and `tallies.fold` relies on rows being new.
        now = datetime.now(UTC)
        rows = [replace(draft.row, created_at=now) for draft in drafts if isinstance(draft, Draft)]
        if key:
            ids = [draft.row.id if isinstance(draft, Draft) else None for draft in drafts]
            digest = self.hasher.of_json(caller.name, key)
            use = FirstUse(self.hasher.of_json(sent), ids)
        with self.database.write() as connection:
            if key and (first := claims.claim_idempotency_key(connection, digest, use)):
                return replay(connection, first, use, drafts, caller)
            if revisions := [row for row in rows if row.revises]:
                tallies.lock(connection)
            records.add(connection, [row for row in rows if not row.revises])
            for row in revisions:
                add_revision(connection, self.catalog, row)
        for row in rows:
            _count(row)
        return [draft.document if isinstance(draft, Draft) else draft for draft in drafts]

    def commit_batch(
        self,
        drafts: Sequence[Draft | WorkupError],
        caller: Caller,
        key: str | None,
        cases: Sequence[object],
    ) -> list[Result]:
        """Record the drafts of `cases` in one transaction or, if SQLite has many, in parts.

        SQLite has one writer, which a large batch leaves free for half of the time. Each part has
        its own claim on the key, so a retry replays the parts that were committed and records the
        rest. The first part's claim has the fingerprint of the whole request.
        """
        parts = list(_parts(cases)) if self.database.is_sqlite else []
        if len(parts) < 2 or (key and self._claimed(key, caller) == len(cases)):
            return self.commit(drafts, caller, key, cases)
        results: list[Result] = []
        for part in parts:
            began = monotonic()
            # No header holds a line break, so no caller's own key can be a part's.
            claim = (f"{key}\n{part.start}", cases[part]) if key and part.start else (key, cases)
            results += self.commit(drafts[part], caller, *claim)
            sleep(min(monotonic() - began, _LONGEST_PAUSE_SECONDS))
        return results

    def _claimed(self, key: str, caller: Caller) -> int:
        """Count the cases that were committed together under a key."""
        digest = self.hasher.of_json(caller.name, key)
        with self.database.read() as connection:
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
