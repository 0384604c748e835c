"""A batch's results as JSON Lines, or as the rows of a spreadsheet."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from workup.assessment import Assessment, Score
from workup.datafiles.output import TABLE_SUFFIXES, Cell, open_table, replacing
from workup.errors import InputError
from workup.training.batch import Result

_JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
_RANKS = (1, 2, 3)
_HEADER = (
    "id",
    "line",
    *(f"{name}_{rank}" for rank in _RANKS for name in ("diagnosis", "probability")),
    "evidence",
    "warnings",
    "error",
    "model",
)
_LAST = ("triage", "triage_reasons", "also_consider", "scores", "unlisted")
"""These follow the columns of the diagnoses, so that those keep their places."""
_DECIMALS = 6
# Some readers of JSON Lines take these for line breaks.
_SEPARATORS = {ord(mark): f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"}


def json_line(result: Result) -> bytes:
    """Write the answer that the service would give, or the error, under the row's id and line."""
    if isinstance(result.outcome, Assessment):
        body = result.outcome.model_dump(mode="json")
    else:
        body = {"error": {"detail": result.outcome.message, "field": result.outcome.field}}
    line = json.dumps({"id": result.id, "line": result.line, **body}, ensure_ascii=False)
    return f"{line.translate(_SEPARATORS)}\n".encode()


@contextmanager
def open_results(path: Path, diagnoses: Sequence[str]) -> Iterator[Callable[[Result], object]]:
    """Write results in the format that `path` names. A table has a column for each diagnosis."""
    if path.suffix.lower() in _JSON_SUFFIXES:
        with replacing(path) as draft, draft.open("wb") as file:
            yield lambda result: file.write(json_line(result))
    elif path.suffix.lower() in TABLE_SUFFIXES:
        with open_table(path, [*_HEADER, *(f"p({d})" for d in diagnoses), *_LAST]) as write:
            yield lambda result: write(_row(result, diagnoses))
    else:
        raise InputError(f"End the name of --output in .jsonl, {', '.join(TABLE_SUFFIXES)}.")


def _row(result: Result, diagnoses: Sequence[str]) -> list[Cell]:
    cells: dict[str, Cell] = {"id": result.id, "line": result.line}
    probabilities = {}
    if isinstance(answer := result.outcome, Assessment):
        probabilities = {d.id: round(d.probability, _DECIMALS) for d in answer.diagnoses}
        for rank, (name, probability) in zip(_RANKS, probabilities.items(), strict=False):
            cells |= {f"diagnosis_{rank}": name, f"probability_{rank}": probability}
        cells["evidence"] = "; ".join(
            f"{item.finding}: {item.value} ({item.effect:+.1f})"
            for item in answer.diagnoses[0].evidence
            if round(item.effect, 1)
        )
        cells["warnings"] = " ".join(f"{item.code}: {item.message}" for item in answer.warnings)
        cells["model"] = f"{answer.model.name}@{answer.model.version}"
        cells |= _safety_net(answer)
    else:
        cells["error"] = answer.message
    return [*map(cells.get, _HEADER), *map(probabilities.get, diagnoses), *map(cells.get, _LAST)]


def _safety_net(answer: Assessment) -> dict[str, Cell]:
    triage = answer.triage
    return {
        "triage": triage.level if triage else None,
        "triage_reasons": " ".join(f"{r.rule}: {r.message}" for r in triage.reasons)
        if triage
        else None,
        "also_consider": "; ".join(f"{c.id} ({c.probability:.1%})" for c in answer.also_consider),
        "scores": "; ".join(map(_score, answer.scores)),
        "unlisted": None if answer.unlisted is None else round(answer.unlisted, _DECIMALS),
    }


def _score(score: Score) -> str:
    """Give the range too where items are missing, since the value takes them for normal."""
    value = "unknown" if score.value is None else f"{score.value:g}"
    low, high = score.range or (0, 0)
    return f"{score.id}: {value}" + (f" ({low:g} to {high:g})" if low < high else "")
