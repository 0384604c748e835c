"""The figures on a new model's card: how it does on rows that it did not learn from."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from workup.case import Example
from workup.catalog.manifest import Measurement
from workup.metrics import accuracy
from workup.model.base import Model
from workup.model.options import Progress
from workup.model.schema import Schema
from workup.training.baselines import crossed_baselines, trained_baselines
from workup.training.evaluation import Baselines
from workup.training.scored import Scored


def held_out(
    model: Model, train: Sequence[Example], test: Sequence[Example], data: str, progress: Progress
) -> Measurement:
    """Measure a model, and the baselines, on `test`. `data` says which cases those are."""
    scored = Scored.by(model, test, progress)
    return _beside(scored.measurement(data), trained_baselines(train, scored))


def cross_validated(
    schema: Schema,
    examples: Sequence[Example],
    folds: Sequence[set[int]],
    fit: Callable[[list[Example]], Model],
    progress: Progress,
) -> Measurement:
    """Score each fold with a model that `fit` trains on the other folds.

    A diagnosis that occurs in one fold only gets probability 0 there, and so counts as a miss.
    """
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    places, probabilities = (
        {name: n for n, name in enumerate(ids)},
        np.zeros((len(examples), len(ids))),
    )
    for fold in progress(folds, "Cross-validating"):
        model = fit([example for row, example in enumerate(examples) if row not in fold])
        rows = sorted(fold)
        scores = model.predict([model.observer.observe(examples[row].case) for row in rows])
        probabilities[np.ix_(rows, [places[d.id] for d in model.schema.diagnoses])] = scores
    known = np.array([[name not in example.unlabelled for name in ids] for example in examples])
    truth = accuracy.truth_matrix(examples, ids)
    scored = Scored(schema, examples, probabilities, truth, known, Counter())
    measurement = scored.measurement(f"The training cases, cross-validated in {len(folds)} folds")
    return _beside(measurement, crossed_baselines(scored, folds))


def with_rare_cases(train: Sequence[Example], dev: Sequence[Example]) -> list[Example]:
    """Return the dev cases, and a proportional number of training cases of rare diagnoses.

    A diagnosis with one or two cases is never held out, so the dev cases alone overstate accuracy.
    The added cases have their labels removed, which makes them count as misses.
    """
    counts = Counter(label for example in (*train, *dev) for label in example.diagnoses)
    rare = [e for e in train if e.diagnoses and all(counts[label] <= 2 for label in e.diagnoses)]
    due = round(len(rare) * len(dev) / (len(train) + len(dev) - len(rare)))
    return [*dev, *(example.model_copy(update={"diagnoses": ()}) for example in rare[:due])]


def _beside(measurement: Measurement, baselines: Baselines) -> Measurement:
    return measurement.model_copy(update={"values": measurement.values | baselines.values()})
