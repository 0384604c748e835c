"""What is measured in this process: the encoder's share, batched inference, and precision."""

import asyncio
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from timeit import timeit
from unittest.mock import patch

from benchmarks.speed import cases
from benchmarks.speed.load import Body, Row
from benchmarks.speed.served import ROUNDS
from workup.assessment import Assessment
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.service import Caller, Service, ServiceSettings
from workup.settings import Settings
from workup.text.encoder import Encoder
from workup.text.encoder.encoder import Vectors


def encoder_share(bodies: list[Body]) -> Iterator[Row]:
    """Time the service's work on unexplained requests, inside the encoder and outside it."""
    embed, encoding, whole = Encoder.embed, [], []

    def timed_embed(encoder: Encoder, texts: Sequence[str]) -> Vectors:
        began = time.perf_counter()
        vectors = embed(encoder, texts)
        encoding[-1] += 1000 * (time.perf_counter() - began)
        return vectors

    async def send(service: Service) -> None:
        for body in cases.unexplained(cases.to("respiratory-fused", bodies)):
            encoding.append(0.0)
            began = time.perf_counter()
            await service.diagnose(Case.parse(body), Caller("benchmark"))
            whole.append(1000 * (time.perf_counter() - began))

    with tempfile.TemporaryDirectory() as home:
        service = Service(ServiceSettings(home=Path(home)))
        with patch.object(Encoder, "embed", timed_embed):
            asyncio.run(send(service))
        service.close()
    encoder = median(encoding)
    rest = median(total - inside for total, inside in zip(whole, encoding, strict=True))
    yield "Encoder", f"{encoder:.2f} ms", ""
    share = f"{rest / (rest + encoder):.0%} of the two"
    yield "Validation, reader, inference, triage and record", f"{rest:.2f} ms", share


def batched_inference(data: Path) -> Iterator[Row]:
    """Compare findings-only inference on the test split with a loop of pgmpy queries."""
    from benchmarks.speed.baseline import DIAGNOSES, fit_network

    tables = [body["findings"] for body in cases.respiratory(data, "test")]
    network = fit_network(data / "respiratory-en" / "train.csv")
    model = Catalog(Settings()).load("respiratory-bn").model
    observations = [model.observer.observe(Case(findings=table)) for table in tables]
    turns = (
        lambda: model.predict(observations),
        lambda: [network.query(DIAGNOSES, table, show_progress=False) for table in tables],
    )
    rounds = [[timeit(work, number=1) for work in turns] for _ in range(ROUNDS)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    yield f"Findings only, {len(tables)} cases, pgmpy", f"{1000 * theirs:.0f} ms", ""
    yield "The same, in a batch", f"{1000 * ours:.1f} ms", f"{theirs / ours:.0f} times as fast"


def precision(data: Path) -> Iterator[Row]:
    """Find the most that the fast path moves any probability of an answer on the test split."""
    fast, plain = Catalog(Settings()), Catalog(Settings(encoder_runtime="torch"))
    with_table = cases.unexplained(cases.respiratory(data, "test"))
    season_only = [b | {"findings": {"season": b["findings"]["season"]}} for b in with_table]
    for name in ("respiratory-fused", "respiratory-discr", "respiratory-gen"):
        moves = []
        for body in with_table + season_only:
            ours, theirs = (_probabilities(c.load(name).assess(body)) for c in (fast, plain))
            moves += [abs(ours[key] - theirs[key]) for key in ours]
        yield f"Largest change from torch, `{name}`", f"{max(moves):.4f}", ""


def _probabilities(answer: Assessment) -> dict[tuple[object, ...], float]:
    found: dict[tuple[object, ...], float] = {(d.id,): d.probability for d in answer.diagnoses}
    for symptom in answer.symptoms:
        for place, output in enumerate([symptom, *symptom.classifiers]):
            found |= {(symptom.id, place, state): p for state, p in output.probabilities.items()}
    return found
