"""Fitting the linear term: logistic regression that favours telling features."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy import sparse, special

from workup.gman.fitting.targets import Targets
from workup.gman.inputs.document import Document
from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.linear.term import FeatureSpace, LinearTerm, Occurrences
from workup.gman.settings import ExtendedSettings
from workup.model.arrays import Floats32
from workup.model.options import Progress

_MOST_WEIGHTS = 2_500_000
"""Features times diagnoses: 5 MB in a checkpoint."""
_MOST_SOURCE_WEIGHTS = 160_000
_ROUNDS, _SOURCE_ROUNDS, _STEPS = 6, 3, 10


def fit_linear_term(
    documents: Sequence[Document],
    sources: Sequence[str | None],
    targets: Targets,
    settings: ExtendedSettings,
    progress: Progress,
) -> LinearTerm:
    """Fit the term and, with `by_source`, the classifier that tells the sources apart."""
    rows = [Occurrences.of(document) for document in documents]
    source_classifier = None
    if settings.by_source:
        _, numbers = np.unique([source or "" for source in sources], return_inverse=True)
        labels = torch.nn.functional.one_hot(torch.from_numpy(numbers)).float()
        origins = Targets(labels, targets.weights.amax(1, keepdim=True).expand_as(labels), True)
        rounds = progress(range(_SOURCE_ROUNDS), "Telling the sources apart")
        source_classifier = _regress(rows, origins, settings, _MOST_SOURCE_WEIGHTS, rounds)
        rows = [row.within(number) for row, number in zip(rows, numbers.tolist(), strict=True)]
    rounds = progress(range(_ROUNDS), "Fitting the linear term")
    return replace(
        _regress(rows, targets, settings, _MOST_WEIGHTS, rounds),
        source_classifier=source_classifier,
    )


def _regress(
    rows: Sequence[Occurrences],
    targets: Targets,
    settings: ExtendedSettings,
    most_weights: int,
    rounds: Iterable[int],
) -> LinearTerm:
    """Minimise the cross-entropy plus `penalty` / 2 times Σ (weight / prior scale)²."""
    diagnoses = targets.labels.shape[1]
    vocabulary, counts = Vocabulary.count((row.keys for row in rows), most_weights // diagnoses)
    idf = np.r_[0, (1 + np.log((1 + len(rows)) / (1 + counts))) ** settings.rarity]
    space = FeatureSpace(vocabulary, idf.astype(np.float32))
    matrix = _matrix(rows, space)
    focus = settings.focus if settings.focus is not None else 0.25 if targets.exclusive else 1.0
    prior_scales = torch.from_numpy(_prior_scales(matrix, targets.labels.numpy(), focus))

    scaled, bias = torch.zeros(len(vocabulary), diagnoses), targets.prior_logits()
    optimizer = torch.optim.LBFGS(
        [scaled, bias], max_iter=_STEPS, history_size=6, line_search_fn="strong_wolfe"
    )

    def loss() -> torch.Tensor:
        logits = (
            torch.from_numpy(matrix @ (scaled * prior_scales).numpy()) + bias
        ).requires_grad_()
        entropy = targets.loss(logits)
        (errors,) = torch.autograd.grad(entropy, logits)
        scaled.grad = (
            torch.from_numpy(matrix.T @ errors.numpy()) * prior_scales + settings.penalty * scaled
        )
        bias.grad = errors.sum(0)
        return entropy.detach() + settings.penalty / 2 * scaled.square().sum()

    for _ in rounds:
        optimizer.step(loss)  # type: ignore[no-untyped-call]
    return LinearTerm(space, (scaled * prior_scales).numpy(), bias.numpy())


def _matrix(rows: Sequence[Occurrences], space: FeatureSpace) -> sparse.csr_array:
    numbers, values = zip(*map(space.row, rows), strict=True)
    starts = np.cumsum([0, *map(len, numbers)])
    shape = (len(rows), len(space.vocabulary))
    return sparse.csr_array((np.concatenate(values), np.concatenate(numbers), starts), shape)


def _prior_scales(matrix: sparse.csr_array, labels: Floats32, focus: float) -> Floats32:
    """Return each (feature, diagnosis) pair's G statistic to the power `focus`, scaled to 1.

    A rare diagnosis is usually given away by a few words. Under one penalty for all weights
    these would be lost among the thousands that happen to occur in its records.
    """
    has = matrix.sign()
    total, with_feature, with_label = len(labels), has.sum(0)[:, None], labels.sum(0)
    both = has.T @ labels
    information = np.zeros_like(both)
    for observed, row, column in (
        (both, with_feature, with_label),
        (with_feature - both, with_feature, total - with_label),
        (with_label - both, total - with_feature, with_label),
        (total - with_feature - with_label + both, total - with_feature, total - with_label),
    ):
        information += special.rel_entr(observed, (row * column / total).clip(min=1e-9))
    powers = information.clip(min=1e-6) ** np.float32(focus)
    prior_scales: Floats32 = (powers / np.sqrt((powers**2).mean(0))).astype(np.float32)
    return prior_scales
