"""The result files as Markdown tables."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.gman.runs import CODIESP, PRIMARY_CARE, TFIDF
from benchmarks.gman.scores import Result
from models.recipes.console import markdown_table

ROWS = {
    TFIDF: "TF-IDF + logistic regression",
    "cnn": "CNN",
    "bigru": "BiGRU",
    "acnn": "ACNN",
    "caml": "CAML",
    "gcn": "GCN only",
    "man": "MAN only",
    "gpap": "GPAP",
    "gman-paper": "GMAN, as in the paper",
    "gman": "GMAN, extended",
}
_COLUMNS = {PRIMARY_CARE: ("top-1", "top-3", "macro-F1", "ECE"), CODIESP: ("P@5", "R@5")}


def tables(results: Path) -> Iterator[str]:
    """Yield each data set's table, best row first, and the results by source."""
    for data, columns in _COLUMNS.items():
        found = {
            name: [json.loads(path.read_text()) for path in results.glob(f"{data}.{kind}.*.json")]
            for kind, name in ROWS.items()
        }
        ranked = sorted(
            ((name, runs) for name, runs in found.items() if runs),
            key=lambda row, column=columns[0]: -_mean(row[1], column),
        )
        if not ranked:
            continue
        yield f"## {data}"
        yield markdown_table(
            ["Model", *columns, "Seeds"],
            [[name, *(_spread(runs, c) for c in columns), len(runs)] for name, runs in ranked],
        )
        sources = [key.split()[1] for key in ranked[0][1][0] if key.startswith("top-1 ")]
        if sources:
            yield "By source: top-1 / top-3 / macro-F1."
            yield markdown_table(
                ["Model", *sources],
                [[name, *(_by_source(runs, s) for s in sources)] for name, runs in ranked],
            )


def _mean(runs: list[Result], column: str) -> float:
    return statistics.fmean(run[column] for run in runs)


def _spread(runs: list[Result], column: str) -> str:
    deviation = f" ± {statistics.stdev(run[column] for run in runs):.3f}" if len(runs) > 1 else ""
    return f"{_mean(runs, column):.3f}{deviation}"


def _by_source(runs: list[Result], source: str) -> str:
    return " / ".join(f"{_mean(runs, f'{c} {source}'):.2f}" for c in _COLUMNS[PRIMARY_CARE][:3])
