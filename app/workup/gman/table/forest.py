"""Growing the forest, which finds the thresholds and combinations that a sum of weights cannot."""

from collections.abc import Sequence

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.table.labels import Labels
from workup.gman.table.rows import Row
from workup.gman.table.scorer import LEAF, Forest, forest_inputs

MOST_DIAGNOSES = 32
"""Each leaf holds a share for each, so a longer list gets no forest."""
_MOST_TERMS = 150
_MOST_LEAVES = 256
_MOST_ROWS_A_TREE = 8_000
_INPUTS_A_SPLIT = 0.2


def fit_forest(rows: Sequence[Row], labels: Labels, trees: int, seed: int) -> Forest:
    """Grow scikit-learn's forest, and keep its nodes as arrays."""
    vocabulary = Vocabulary.count((row.terms for row in rows), _MOST_TERMS)[0].keys
    grown = RandomForestClassifier(
        trees,
        max_features=_INPUTS_A_SPLIT,
        max_leaf_nodes=_MOST_LEAVES,
        min_samples_leaf=2,
        max_samples=min(len(rows), _MOST_ROWS_A_TREE),
        random_state=seed,
    ).fit(forest_inputs(rows, vocabulary), labels.present.indices, labels.weights)
    each = [estimator.tree_ for estimator in grown.estimators_]
    counts = np.array([tree.node_count for tree in each])
    roots = counts.cumsum() - counts

    def joined(name: str) -> np.ndarray:
        return np.concatenate([getattr(tree, name) for tree in each])

    left, right = (joined(f"children_{side}") + roots.repeat(counts) for side in ("left", "right"))
    children = np.stack([left, right, np.where(joined("missing_go_to_left"), left, right)], axis=1)
    is_leaf = joined("children_left") < 0
    children[is_leaf] = np.flatnonzero(is_leaf)[:, None]
    shares = np.zeros((counts.sum(), labels.width), np.float16)
    shares[np.ix_(is_leaf, grown.classes_)] = joined("value")[is_leaf, 0]
    return Forest(
        vocabulary,
        roots.astype(np.int32),
        np.where(is_leaf, LEAF, joined("feature")).astype(np.int32),
        joined("threshold").astype(np.float32),
        children.astype(np.int32),
        shares,
    )
