"""Results as Markdown tables."""

from collections.abc import Mapping, Sequence

import numpy as np

from benchmarks.bn_text.contenders import Contender
from benchmarks.bn_text.trials import EVIDENCE, Trial
from benchmarks.bn_text.truth import true_posteriors
from models.recipes.console import markdown_table
from workup.case import Example
from workup.metrics.accuracy import average_precision, bootstrap, truth_matrix
from workup.model.arrays import Floats, Mask

Results = Sequence[tuple[Contender, Sequence[Trial]]]

_DIAGNOSES = ["pneu", "inf"]


def precision(results: Results, test: Sequence[Example], diagnosis: str) -> str:
    """Give average precision with its spread over seeds, its interval and the paper's figure."""
    column = _DIAGNOSES.index(diagnosis)
    truth, rows = truth_matrix(test, _DIAGNOSES)[:, column], []
    for contender, trials in results:
        for evidence, published in zip(EVIDENCE, getattr(contender, diagnosis), strict=True):
            if evidence in trials[0].probabilities:
                scores = np.column_stack([t.probabilities[evidence][:, column] for t in trials])
                low, high = bootstrap(lambda t, p: np.mean(_by_seed(t, p)), truth, scores)
                mean, paper = _mean(_by_seed(truth, scores), 4), _mean([published], 4)
                rows.append([contender.name, evidence, mean, f"{low:.2f}–{high:.2f}", paper])
    return markdown_table(["Model", "Evidence", "Average precision", "95% interval", "Paper"], rows)


def closeness(results: Results, test: Sequence[Example]) -> str:
    """Give the KL divergence and the distance from the generating network, and training time."""
    true = true_posteriors(test)
    rows = [
        [
            contender.name,
            _mean([trial.kl for trial in trials], 5),
            _mean([contender.kl], 5),
            _mean([_distance(trial.probabilities, true) for trial in trials], 4),
            _mean([trials[-1].seconds], 0),
        ]
        for contender, trials in results
    ]
    return markdown_table(["Model", "KL", "Paper's KL", "Distance", "Training, CPU s"], rows)


def choices(
    folds: Sequence[tuple[Contender, Mapping[str, Floats]]], rows: Sequence[Example]
) -> str:
    """Give the steady measures by which settings were chosen."""
    true, truth, lines = true_posteriors(rows), truth_matrix(rows, _DIAGNOSES), []
    for contender, probabilities in folds:
        chances = probabilities[EVIDENCE[0]]
        losses = -np.log(np.where(truth, chances, 1 - chances)).mean(0)
        changed = ", ".join(f"`{name}={value}`" for name, value in contender.settings.items())
        figures = (f"{figure:.4f}" for figure in (_distance(probabilities, true), *losses))
        lines.append([f"`{contender.kind}`", changed or "defaults", *figures])
    header = ["Kind", "Settings", "Distance", "Log-loss, pneumonia", "Log-loss, infection"]
    return markdown_table(header, lines)


def _distance(probabilities: Mapping[str, Floats], true: Floats) -> float:
    """Compare P(pneumonia), given all that the model takes, with the generating network's."""
    fullest = next(iter(probabilities.values()))
    return float(np.abs(fullest - true)[:, 0].mean())


def _by_seed(truth: Mask, scores: Floats) -> list[float]:
    """Round first, so that cases with equal evidence tie whatever the order of the arithmetic."""
    digits, powers = np.frexp(scores)
    return [average_precision(truth, seed) for seed in np.ldexp(digits.round(11), powers).T]


def _mean(values: Sequence[float | None], digits: int) -> str:
    if values[0] is None:
        return "–"
    spread = f" ± {np.std(values):.{digits}f}" if len(values) > 1 else ""
    return f"{np.mean(values):.{digits}f}{spread}"
