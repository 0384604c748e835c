"""Fitting the regression by minibatches, so that memory does not grow with rows times diagnoses."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse, special

from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.table.choice import TableSettings
from workup.gman.table.labels import Labels
from workup.gman.table.rows import MISSING, Columns, Row
from workup.gman.table.scorer import Regression, sparseness, term_weight
from workup.model.arrays import Floats32, Ints
from workup.model.options import Progress

_MOST_WEIGHTS = 3_000_000
"""Terms times diagnoses."""
_MOST_TERMS = 20_000
_KNOTS = 5
_OWN_WEIGHT = 0.3
"""What a band counts for by itself, beside the smooth curve through all of a number's bands."""
_SPARSE_WEIGHT = 2.0
_BATCH, _FEWEST_STEPS, _STEPS_SHOWN = 256, 250, 25
_LEARNING_RATE = 0.3


def fit_regression(
    columns: Columns,
    rows: Sequence[Row],
    labels: Labels,
    settings: TableSettings,
    seed: int,
    progress: Progress,
) -> Regression:
    """Minimise the weighted cross-entropy plus `penalty` / 2 times the squared weights."""
    most = min(_MOST_TERMS, _MOST_WEIGHTS // labels.width)
    vocabulary, _ = Vocabulary.count((row.terms for row in rows), most)
    states = np.array([row.states for row in rows])
    marked, scarce = _one_hot(columns, states), sparseness(states)[:, None] * _SPARSE_WEIGHT
    smooth, plain = _bases(columns, np.asarray(marked.sum(0)))
    blocks = [
        marked @ smooth,
        marked @ plain * scarce,
        _terms(rows, vocabulary),
        sparse.csr_array(scarce),
    ]
    matrix = sparse.csr_array(sparse.hstack(blocks), dtype=np.float32)
    weights, bias = _descend(matrix, labels, settings, seed, progress)
    usual, extra, terms, offset = np.split(weights, np.cumsum([b.shape[1] for b in blocks[:-1]]))
    return Regression(
        vocabulary.keys,
        columns.starts,
        np.array([smooth @ usual, plain @ extra * _SPARSE_WEIGHT], np.float16),
        terms.astype(np.float16),
        np.array([bias, offset[0] * _SPARSE_WEIGHT], np.float32),
    )


def _one_hot(columns: Columns, states: Ints) -> sparse.csr_array:
    rows, places = np.nonzero(states != MISSING)
    cells = rows, columns.starts[places] + states[rows, places]
    return sparse.csr_array((np.ones(len(rows)), cells), (len(states), columns.sizes.sum()))


def _bases(columns: Columns, counts: Floats32) -> tuple[sparse.csr_array, sparse.csr_array]:
    """Return two (states, features): all of a state's features, and the plainest alone.

    A number has a straight line through its bands' ranks, and a broken one that bends it.
    """
    smooth, plain = [], []
    for start, size, is_ordered in zip(columns.starts, columns.sizes, columns.ordered, strict=True):
        own = counts[start : start + size] + 0.5
        shares = own / own.sum()
        if is_ordered:
            ranks = np.cumsum(shares) - shares / 2
            line = special.ndtri(ranks)[:, None] / 2
            bends = 1 - np.abs(ranks[:, None] * (_KNOTS - 1) - np.arange(_KNOTS))
            smooth.append(np.hstack([line, bends.clip(min=0), _OWN_WEIGHT * np.eye(size)]))
            plain.append(line)
        else:
            smooth.append(np.eye(size))
            plain.append(np.eye(size) - (shares if size == 2 else 0))
    first, second = (sparse.block_diag([*map(sparse.csr_array, each)]) for each in (smooth, plain))
    return sparse.csr_array(first), sparse.csr_array(second)


def _terms(rows: Sequence[Row], vocabulary: Vocabulary) -> sparse.csr_array:
    numbers = [own[own > 0] - 1 for own in (vocabulary.numbers(row.terms) for row in rows)]
    counts = np.array([len(own) for own in numbers])
    entries = term_weight(counts).repeat(counts), np.concatenate(numbers), np.r_[0, counts.cumsum()]
    return sparse.csr_array(entries, (len(rows), len(vocabulary.keys)))


def _descend(
    matrix: sparse.csr_array, labels: Labels, settings: TableSettings, seed: int, progress: Progress
) -> tuple[Floats32, Floats32]:
    """Run Adagrad, touching only the features of each batch. Return the weights and the bias."""
    size, width = matrix.shape
    weights, bias = np.zeros((width, labels.width), np.float32), labels.prior_logits()
    squares, bias_squares = np.ones_like(weights), np.ones_like(bias)
    # Each occurrence of a feature carries its share of that feature's penalty.
    penalties = settings.penalty / np.maximum(np.bincount(matrix.indices, minlength=width), 1)
    steps = max(_FEWEST_STEPS, settings.epochs * size // _BATCH)
    generator, batch = np.random.default_rng(seed), min(size, _BATCH)
    order = np.concatenate([generator.permutation(size) for _ in range(steps * batch // size + 1)])
    for first in progress(range(0, steps, _STEPS_SHOWN), "Fitting the regression"):
        for step in range(first, min(first + _STEPS_SHOWN, steps)):
            chosen = order[step * batch : (step + 1) * batch]
            part = matrix[chosen]
            used, indices, counts = np.unique(part.indices, return_inverse=True, return_counts=True)
            part = sparse.csr_array((part.data, indices, part.indptr), (batch, len(used)))
            own = weights[used]
            errors = labels.errors(chosen, part @ own + bias)
            gradient = part.T @ errors + own * (penalties[used] * counts).astype("f")[:, None]
            rate = np.float32(_LEARNING_RATE * min(1, 2 * (1 - step / steps)))
            squares[used] = total = squares[used] + gradient**2
            weights[used] = own - rate * gradient / np.sqrt(total)
            bias_squares += errors.sum(0) ** 2
            bias -= rate * errors.sum(0) / np.sqrt(bias_squares)
    return weights, bias
