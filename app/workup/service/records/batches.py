"""Recording a batch without keeping single requests from SQLite's one writer."""

from collections.abc import Iterator, Sequence
from time import monotonic, sleep

import pydantic_core

from workup.errors import WorkupError
from workup.service.auth.caller import Caller
from workup.service.records.recorder import Draft, Idempotency, Recorder

_LONGEST_PAUSE_SECONDS = 0.1
"""Another process that waits for SQLite asks again at least this often."""
_PART_CASES = 50
_PART_BYTES = 50_000
"""Of the cases as sent, so that a retry is cut in the same places whatever its answers are."""


def commit_in_parts(
    recorder: Recorder,
    cases: Sequence[object],
    drafts: Sequence[Draft | WorkupError],
    caller: Caller,
    key: str | None,
) -> list[bytes | WorkupError]:
    """Commit a few answers at a time, and leave the database free for half of the time.

    Each part has its own claim on the key, so a retry replays the parts that were committed and
    records the rest. The first part's claim vouches for the whole request.
    """
    parts = list(_parts(cases))
    if len(parts) < 2 or (key and recorder.cases_under(key, caller) == len(cases)):
        return recorder.commit(drafts, caller, Idempotency(key, cases) if key else None)
    results: list[bytes | WorkupError] = []
    for part in parts:
        retry = None
        if key:  # No header holds a line break, so no caller's own key can be a part's.
            later = Idempotency(f"{key}\n{part.start}", cases[part])
            retry = later if part.start else Idempotency(key, cases)
        began = monotonic()
        results += recorder.commit(drafts[part], caller, retry)
        sleep(min(monotonic() - began, _LONGEST_PAUSE_SECONDS))
    return results


def _parts(cases: Sequence[object]) -> Iterator[slice]:
    start = size = 0
    for end, case in enumerate(cases, 1):
        size += len(pydantic_core.to_json(case))
        if size >= _PART_BYTES or end - start == _PART_CASES or end == len(cases):
            yield slice(start, end)
            start, size = end, 0
