"""From rows to the logits of the regression and of the forest, with NumPy alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.table.rows import MISSING, Row
from workup.model.arrays import Floats32, Ints

LEAF = -1
_LEAST_SHARE = 0.01
"""Shared out among the diagnoses, so that the forest rules none out."""


def sparseness(states: Ints) -> Floats32:
    """Return how little the columns of (rows, columns) say, from 0 to 1."""
    return np.asarray((states == MISSING).mean(axis=-1) ** 2, np.float32)


def term_weight(terms: Ints | int) -> Floats32:
    """Return what each of a row's known terms counts for."""
    return np.asarray(np.maximum(terms, 1) ** -0.25, np.float32)


@dataclass(frozen=True)
class Regression:
    """A sum of weights. Columns overlap, so each counts for more the fewer others are known."""

    vocabulary: Ints
    starts: Ints
    """(columns,)"""
    states: Floats32
    """(2, states of all columns, L): the weights, and what is added to them by `sparseness`."""
    terms: Floats32
    """(vocabulary, L)"""
    bias: Floats32
    """(2, L), like `states`."""

    def logits(self, rows: Sequence[Row]) -> Floats32:
        """Return (rows, L)."""
        logits = []
        for row in rows:
            known = (self.starts + row.states)[row.states != MISSING]
            usual, extra = self.bias + self.states[:, known].sum(1, dtype=np.float32)
            numbers = self.known_terms(row)
            text = self.terms[numbers].sum(0, dtype=np.float32) * term_weight(len(numbers))
            logits.append(usual + extra * sparseness(row.states) + text)
        return np.array(logits, np.float32).reshape(len(rows), self.bias.shape[1])

    def known_terms(self, row: Row) -> Ints:
        """Return the places in `terms` of those of a row's that have weights."""
        numbers = self._numbers.numbers(row.terms)
        return numbers[numbers > 0] - 1

    @cached_property
    def _numbers(self) -> Vocabulary:
        return Vocabulary(self.vocabulary)


@dataclass(frozen=True)
class Forest:
    """The nodes of all trees, side by side."""

    vocabulary: Ints
    """The terms that follow the columns among its inputs."""
    roots: NDArray[np.int32]
    inputs: NDArray[np.int32]
    """What each node tests, or `LEAF`."""
    limits: Floats32
    children: NDArray[np.int32]
    """(nodes, 3): for an input within the limit, above it, and missing."""
    shares: Floats32
    """(nodes, L)"""

    def logits(self, rows: Sequence[Row]) -> Floats32:
        """Return (rows, L): the logarithm of the trees' mean."""
        given = forest_inputs(rows, self.vocabulary)
        nodes, each = np.tile(self.roots, (len(rows), 1)), np.arange(len(rows))[:, None]
        while (self.inputs[nodes] != LEAF).any():
            values = given[each, self.inputs[nodes]]
            nodes = self.children[nodes, np.where(np.isnan(values), 2, values > self.limits[nodes])]
        shares = self.shares[nodes].mean(1, dtype=np.float32)
        return np.asarray(np.log(shares + _LEAST_SHARE / shares.shape[1]), np.float32)


def forest_inputs(rows: Sequence[Row], vocabulary: Ints) -> Floats32:
    """Return (rows, columns + terms), with NaN for what is missing."""
    states = np.array([row.states for row in rows], np.float32)
    states[states == MISSING] = np.nan
    terms = np.array([np.isin(vocabulary, row.terms, assume_unique=True) for row in rows])
    return np.hstack([states, terms], dtype=np.float32)


def parts(regression: Regression, forest: Forest | None, rows: Sequence[Row]) -> Floats32:
    """Return (rows, L, parts)."""
    return np.stack([part.logits(rows) for part in (regression, forest) if part], axis=2)
