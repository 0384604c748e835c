"""The splits that a kind makes of its own training rows."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from workup.case import Example
from workup.model.arrays import Mask

_DEV_SHARE = 0.15
_MOST_HELD_OUT = 2_000
_FOLDS = 3


def hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Split off a dev set in proportion to the diagnoses, leaving each some training cases.

    If no diagnosis has a case to spare, the training cases stand in for it. scikit-learn's
    stratified splits take neither several labels a case nor a label that has just one.
    """
    counts = Counter(label for example in examples for label in example.diagnoses)
    shuffled = random.Random(seed).sample(list(examples), len(examples))
    shuffled.sort(key=lambda example: min(((counts[d], d) for d in example.diagnoses), default=()))
    every = max(round(1 / _DEV_SHARE), len(examples) // _MOST_HELD_OUT)
    train, dev = [], []
    for place, example in enumerate(shuffled, 1):
        if place % every == 0 and all(counts[label] > 2 for label in example.diagnoses):
            dev.append(example)
            counts.subtract(example.diagnoses)
        else:
            train.append(example)
    return train, dev or train


def folds(rows: int) -> Iterator[Mask]:
    """Hold out each third of the rows in turn."""
    for fold in range(_FOLDS):
        yield np.arange(rows) % _FOLDS == fold
