"""Detects columns that give the label away. `pairs` is the (cell, label) of every row."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from workup.model.table import fold

_FEWEST_ROWS = 20
_NEARLY_ALL = 0.99
_BANDS = 10


def is_copy(pairs: Sequence[tuple[str, str]], *, is_number: bool) -> bool:
    """Tell whether a column spells the label out, or is a code from which it always follows."""
    if len(pairs) < _FEWEST_ROWS or len({label for _, label in pairs}) < 2:
        return False
    counts = Counter(pairs)
    same = sum(n for (cell, label), n in counts.items() if fold(cell) == label)
    if same >= _NEARLY_ALL * len(pairs):
        return True
    groups = [labels for labels in _grouped(pairs) if labels.total() > 1]
    repeated = sum(labels.total() for labels in groups)
    # A number that parts the labels at a threshold has many more values than there are labels.
    most = len({label for _, label in pairs}) * (3 if is_number else len(pairs))
    if 2 * repeated < len(pairs) or len(groups) > most:
        return False
    errors = sum(labels.total() - max(labels.values()) for labels in groups)
    guessing = repeated - max(sum(groups, Counter[str]()).values())
    return errors <= (1 - _NEARLY_ALL) * guessing and guessing > 0


def predictiveness(pairs: Sequence[tuple[str, str]], numbers: Mapping[str, float]) -> float:
    """Return Goodman and Kruskal's lambda, 1 - E_column / E_majority, with a penalty.

    E_majority counts the errors of always naming the commonest label, and E_column those of naming
    the commonest for each value, plus one a value. A column of numbers is first cut into deciles.
    """
    if len(pairs) < _FEWEST_ROWS:
        return 0
    if len(numbers) > _BANDS:
        values = [numbers[cell] for cell, _ in pairs if cell in numbers] or [0]
        cuts = np.quantile(values, np.arange(1, _BANDS) / _BANDS)
        bands = {cell: str(cuts.searchsorted(number, "right")) for cell, number in numbers.items()}
        pairs = [(bands.get(cell, ""), label) for cell, label in pairs]
    guessing = len(pairs) - max(Counter(label for _, label in pairs).values())
    # One row of each value is spent on learning what the value means.
    errors = sum(labels.total() - max(labels.values()) + 1 for labels in _grouped(pairs))
    return 1 - errors / guessing if guessing else 0


def _grouped(pairs: Iterable[tuple[str, str]]) -> Iterable[Counter[str]]:
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for cell, label in pairs:
        groups[cell][label] += 1
    return groups.values()
