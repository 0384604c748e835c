"""Measure Workup beside the obvious stack. Run it on an otherwise idle machine."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import cases, files, parts, served
from benchmarks.speed.load import Row, baseline_server, workup_server
from models.recipes.console import markdown_table, parser

USUAL = ("latency", "start", "large", "size", "beside", "workers", "file")
SLOW = ("share", "memory", "batch", "precision")
"""Measured only when they are named."""


def beside_baseline(data: Path, wanted: list[str]) -> Iterator[Row]:
    """Time short notes on both servers, and then the parts that are measured against those."""
    bodies = cases.respiratory(data, "train")
    with workup_server() as workup:
        workup.load_every_model()
        yield "Memory, every model loaded", f"{workup.megabytes():.0f} MB", ""
        with baseline_server(data / "respiratory-en" / "train.csv") as baseline:
            yardstick, rows = served.compare(baseline, workup, bodies)
        yield from rows
        yield from served.start_times(baseline, workup)
        if "large" in wanted:
            yield from served.large_cases(workup, data, yardstick)
        yield "Memory after those", f"{workup.megabytes():,.0f} MB", ""
        if "size" in wanted:
            yield from served.long_notes(workup, data, yardstick)
        if "beside" in wanted:
            yield from served.beside_huge_requests(workup, data, bodies[-600:])
        yield "Most memory at any moment", f"{workup.peak_megabytes():,.0f} MB", ""
    if "workers" in wanted:
        yield from served.two_workers(bodies, yardstick)
    if "file" in wanted:
        yield from files.emergency_visits(data, yardstick)


def measure(data: Path, wanted: list[str]) -> Iterator[Row]:
    """Yield the rows of the parts that are wanted."""
    if set(wanted) & set(USUAL):
        yield from beside_baseline(data, wanted)
    if "share" in wanted:
        yield from parts.encoder_share(cases.respiratory(data, "train")[:500])
    if "memory" in wanted:
        yield from served.memory(data, cases.respiratory(data, "train"))
    if "batch" in wanted:
        yield from parts.batched_inference(data)
    if "precision" in wanted:
        yield from parts.precision(data)


def main() -> None:
    """Print the table of docs/performance.md, and each row on standard error as it comes."""
    arguments = parser(__doc__)
    arguments.add_argument("--only", nargs="+", choices=USUAL + SLOW, default=list(USUAL))
    options, began, rows = arguments.parse_args(), time.perf_counter(), []
    for row in measure(options.data, options.only):
        print(f"{time.perf_counter() - began:4.0f} s", *row, sep="  ", file=sys.stderr)
        rows.append(row)
    print(markdown_table(["Measure", "Result", "Compared"], rows))


if __name__ == "__main__":
    main()
