"""Measure Workup beside the obvious stack. Run it on an otherwise idle machine."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import markdown_table, parser
from benchmarks.speed import cases, parts, served
from benchmarks.speed.load import Row, baseline_server, workup_server

PARTS = ("latency", "start", "size", "memory", "batch", "precision")


def measure(data: Path, wanted: list[str]) -> Iterator[Row]:
    """Yield the rows of the parts that are wanted."""
    bodies = cases.respiratory(data, "train") + cases.respiratory(data, "test")
    train = data / "respiratory-en" / "train.csv"
    if "latency" in wanted:
        with baseline_server(train) as baseline, workup_server() as workup:
            workup.load_every_model()
            comparison = served.compare(baseline, workup, bodies)
            yield from comparison.rows()
            yield from served.large_cases(workup, data, comparison.baseline)
        yield from served.two_workers(bodies[:1600], comparison.baseline_rate)
        yield from parts.encoder_share(bodies[:500])
    if "start" in wanted:
        yield from served.start_times(train)
    if "size" in wanted:
        with workup_server() as workup:
            workup.load_every_model()
            yield from served.long_notes(workup, data)
            yield from served.beside_huge_requests(workup, bodies)
    if "memory" in wanted:
        yield from served.memory(data, bodies)
    if "batch" in wanted:
        yield from parts.batched_inference(data)
    if "precision" in wanted:
        yield from parts.precision(data)


def main() -> None:
    """Print the table of docs/performance.md."""
    arguments = parser(__doc__)
    arguments.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = arguments.parse_args()
    print(markdown_table(["Measure", "Result", "Compared"], measure(options.data, options.only)))


if __name__ == "__main__":
    main()
