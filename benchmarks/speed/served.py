"""What is measured through HTTP, with the record being written."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median, quantiles
from time import sleep

from benchmarks.speed import cases
from benchmarks.speed.load import Body, Row, Server, baseline_server, workup_server
from workup.case import MAX_TEXT_LENGTH

ROUNDS = 20
"""The servers take turns, so that a slow spell of the machine falls on both."""
_SEQUENTIAL = 25
_CONCURRENT = 80
_STARTS = 5


@dataclass(frozen=True)
class Comparison:
    """Median milliseconds one request at a time, and requests a second from 16 clients."""

    baseline: float
    unexplained: float
    explained: float
    baseline_rate: float
    rate: float

    def rows(self) -> Iterator[Row]:
        """Set each of Workup's figures against the baseline's."""
        yield "Median latency, baseline", f"{self.baseline:.1f} ms", ""
        for label, ours in (("unexplained", self.unexplained), ("explained", self.explained)):
            yield f"Median latency, {label}", f"{ours:.1f} ms", _of_baseline(ours / self.baseline)
        yield "16 clients, baseline", f"{self.baseline_rate:.0f} a second", ""
        ratio = _of_baseline(self.rate / self.baseline_rate)
        yield "16 clients, unexplained", f"{self.rate:.0f} a second", ratio


def _of_baseline(ratio: float) -> str:
    return f"{ratio:.2f} × baseline"


def compare(baseline: Server, workup: Server, bodies: list[Body]) -> Comparison:
    """Send both servers the same notes. Neither gets a note twice."""
    fresh = iter(bodies)
    warm_up = list(islice(fresh, 20))
    for server in (baseline, workup):
        server.latencies(warm_up)
    theirs, bare, full, their_rates, rates = [], [], [], [], []
    for _ in range(ROUNDS):
        first, second, many = (list(islice(fresh, n)) for n in (_SEQUENTIAL,) * 2 + (_CONCURRENT,))
        theirs += baseline.latencies(first + second)
        bare += workup.latencies(cases.unexplained(first))
        full += workup.latencies(second)
        their_rates.append(baseline.throughput(many))
        rates.append(workup.throughput(cases.unexplained(many)))
    return Comparison(*map(median, (theirs, bare, full, their_rates, rates)))


def start_times(train: Path) -> Iterator[Row]:
    """Find the median time from launch to the first 200 from `/health/ready`."""
    theirs, ours = [], []
    for _ in range(_STARTS):
        with baseline_server(train) as baseline:
            theirs.append(baseline.start_seconds)
        with workup_server() as workup:
            ours.append(workup.start_seconds)
    yield "Start, baseline", f"{median(theirs):.1f} s", ""
    yield "Start", f"{median(ours):.1f} s", _of_baseline(median(ours) / median(theirs))


def large_cases(workup: Server, data: Path, baseline: float) -> Iterator[Row]:
    """Time long records and the 49-condition models, with full explanation."""
    for file, model in (
        ("inpatient-zh/test.jsonl", "primary-care-zh"),
        ("acute-care-en/test.jsonl", "acute-care-bn"),
        ("acute-care-en/written-cases.jsonl", "acute-care-bn"),
        ("acute-care-en/written-cases.jsonl", "acute-care-gman"),
    ):
        bodies = cases.records(data / file, model)
        workup.latencies(bodies[:1])
        p95 = quantiles(workup.latencies(bodies), n=20, method="inclusive")[-1]
        yield f"p95, `{model}` on `{file}`", f"{p95:.0f} ms", _of_baseline(p95 / baseline)


def long_notes(workup: Server, data: Path) -> Iterator[Row]:
    """Time explained notes of 200 characters, then of ten times as many, up to the limit."""
    english = cases.respiratory(data, "train")
    chinese = cases.records(data / "inpatient-zh" / "test.jsonl", "")
    lengths = [MAX_TEXT_LENGTH // 10**power for power in (3, 2, 1, 0)]
    for model in ("respiratory-fused", "acute-care-bn", "acute-care-gman", "primary-care-zh"):
        texts = chinese if model.endswith("zh") else english
        times = []
        for length, repeats in zip(lengths, (31, 15, 5, 3), strict=True):
            notes = (cases.long_note(texts[start:], length) for start in range(repeats))
            times.append(median(workup.latencies([{"model": model, "note": n} for n in notes])))
        yield (
            f"200 to {MAX_TEXT_LENGTH:,} characters, `{model}`",
            ", ".join(f"{time:,.0f}" for time in times) + " ms",
            f"at most {max(b / a for a, b in pairwise(times)):.1f} × a step",
        )
    yield "Most memory at any moment of those", f"{workup.peak_megabytes():,.0f} MB", ""


def beside_huge_requests(workup: Server, bodies: list[Body]) -> Iterator[Row]:
    """Time health checks and short requests while the largest note and batch are in progress."""
    huge = {
        "note": ("/diagnose", {"note": cases.long_note(bodies, MAX_TEXT_LENGTH)}),
        "batch": ("/diagnose/batch", {"cases": bodies[:1000]}),
    }
    for label, (path, body) in huge.items():
        health, short = [], []
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(workup.latencies, [body], path)
            for other in cycle(bodies):
                health += workup.latencies([None], "/health/ready")
                short += workup.latencies([other])
                if running.done():
                    break
                sleep(0.02)
            running.result()
        for name, times in (("Health check", health), ("Short request", short)):
            figure = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
            yield f"{name} beside the largest {label}", figure, ""


def memory(data: Path, bodies: list[Body]) -> Iterator[Row]:
    """Watch a new server's resident memory with every model loaded, over 20,000 requests."""
    with workup_server() as workup:
        workup.load_every_model()
        yield "Memory, every model loaded", f"{workup.megabytes():.0f} MB", ""
        others = [
            *cases.records(data / "primary-care-zh" / "dev.jsonl", "primary-care-zh")[:100],
            *cases.records(data / "acute-care-en" / "test.jsonl", "acute-care-bn")[:100],
        ]
        traffic, sizes = cycle(bodies + others), []
        for _ in range(4):
            workup.throughput(list(islice(traffic, 5000)))
            sizes.append(workup.megabytes())
    yield "Memory after each 5,000 requests", ", ".join(f"{mb:.0f}" for mb in sizes) + " MB", ""


def two_workers(bodies: list[Body], baseline_rate: float) -> Iterator[Row]:
    """Measure throughput when the cores are divided between two processes."""
    with workup_server("--workers", "2") as workup:
        workup.load_every_model()
        rate = workup.throughput(cases.unexplained(bodies))
    ratio = _of_baseline(rate / baseline_rate)
    yield "16 clients, unexplained, `--workers 2`", f"{rate:.0f} a second", ratio
