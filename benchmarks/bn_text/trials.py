"""Training one contender and scoring it on each set of evidence."""

import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from benchmarks.bn_text.contenders import Contender
from benchmarks.bn_text.truth import generating_network, kl_divergence
from workup.bayes.kinds.base import NetworkModel
from workup.case import Example
from workup.catalog.kinds import model_class
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.model.arrays import Floats
from workup.model.base import Model
from workup.model.options import FitOptions, Resources

TABULAR = ("season", "dysp", "cough", "nasal")
EVIDENCE = ("Findings and note", "Findings", "Season and note")
FOLDS = 5


@dataclass(frozen=True)
class Trial:
    """What one trained model made of the held-out cases."""

    probabilities: dict[str, Floats]
    """By set of evidence."""
    kl: float | None
    seconds: float | None
    """Of CPU time to train. Notes are embedded only in the first trial that needs them."""


def read_split(data: Path, split: str) -> list[Example]:
    """Read a split with all of its columns."""
    schema = generating_network().structure.spec.model_schema(reads_text=True)
    return read_examples(DataFile(data / "respiratory-en" / f"{split}.csv"), schema)


def is_complete(example: Example) -> bool:
    """Tell whether a row has both the symptoms and the note, as every test row does."""
    return bool(example.case.note and example.case.findings.get("fever"))


@dataclass(frozen=True)
class Bench:
    """What all trials share."""

    resources: Resources
    encoder: str

    def trial(
        self,
        contender: Contender,
        train: Sequence[Example],
        test: Sequence[Example],
        seed: int,
    ) -> Trial:
        """Train on the columns that the contender's network has, and score `test`."""
        kind = model_class(contender.kind)
        options = FitOptions(
            seed, Path(contender.network), encoder=self.encoder, settings=contender.settings
        )
        columns = [finding.id for finding in kind.declared_schema(options).findings]
        started = time.process_time()
        model = kind.fit(list(_showing(train, columns, note=True)), [], options, self.resources)
        return score(model, test, time.process_time() - started)


def score(model: Model, test: Sequence[Example], seconds: float | None = None) -> Trial:
    """Score `test` on each set of evidence that the model takes."""
    if model.schema.language is None:
        columns = [finding.id for finding in model.schema.findings]
        probabilities = {EVIDENCE[1]: _predict(model, test, columns, note=False)}
    else:
        shown = ((TABULAR, True), (TABULAR, False), (("season",), True))
        probabilities = {
            name: _predict(model, test, findings, note=note)
            for name, (findings, note) in zip(EVIDENCE, shown, strict=True)
        }
    kl = kl_divergence(model.network) if isinstance(model, NetworkModel) else None
    return Trial(probabilities, kl, seconds)


def cross_validate(
    bench: Bench, contender: Contender, train: Sequence[Example]
) -> dict[str, Floats]:
    """Score each complete row of `train` with a model that did not see it."""
    complete = np.flatnonzero(list(map(is_complete, train)))
    probabilities: dict[str, Floats] = {}
    for fold in range(FOLDS):
        held_out = complete % FOLDS == fold
        seen = [example for row, example in enumerate(train) if row % FOLDS != fold]
        trial = bench.trial(contender, seen, [train[row] for row in complete[held_out]], 0)
        for name, values in trial.probabilities.items():
            probabilities.setdefault(name, np.empty((len(complete), 2)))[held_out] = values
    return probabilities


def _showing(
    examples: Sequence[Example], columns: Collection[str], *, note: bool
) -> Iterator[Example]:
    for example in examples:
        findings = {name: v for name, v in example.case.findings.items() if name in columns}
        update = {"findings": findings, "note": example.case.note if note else None}
        yield example.model_copy(update={"case": example.case.model_copy(update=update)})


def _predict(
    model: Model, examples: Sequence[Example], columns: Collection[str], *, note: bool
) -> Floats:
    return model.predict(
        [model.observer.observe(e.case) for e in _showing(examples, columns, note=note)]
    )
