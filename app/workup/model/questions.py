"""Which unknown finding would tell the most about the diagnoses, by mutual information."""

from collections.abc import Collection, Iterable
from itertools import islice

import numpy as np

from workup.assessment import NextFinding
from workup.model.arrays import Floats, Floats32, descending
from workup.model.schema import Named, Schema

_MOST_QUESTIONS = 5
_FEWEST_BITS = 0.001
_PSEUDO_CASES = 5


def information(posterior: Floats, likelihoods: Floats) -> Floats:
    """Return each state's term of I(X; D) = H(X) - Σ_d P(d) H(X | d), in bits.

    Summing the terms of a finding's states gives its mutual information with the diagnoses.

    Args:
        posterior: (diagnoses,): P(d), for diagnoses that exclude each other.
        likelihoods: (diagnoses, states): P(x | d), for the states of any number of findings.
    """
    return _entropy_terms(posterior @ likelihoods) - posterior @ _entropy_terms(likelihoods)


def binary_information(posterior: Floats, likelihoods: Floats32) -> Floats:
    """Return (findings,): I(X; D) of yes-or-no findings, from (diagnoses, findings) P(yes | d)."""
    yes = likelihoods.astype(np.float64)
    return information(posterior, yes) + information(posterior, 1 - yes)


def most_informative(
    candidates: Iterable[tuple[Named, float]],
    most: int = _MOST_QUESTIONS,
    least: float = _FEWEST_BITS,
) -> list[NextFinding]:
    """List those of the first `most` (finding, bits) that would tell at least `least`."""
    return [
        NextFinding(id=finding.id, name=finding.name, information=bits)
        for finding, bits in islice(candidates, most)
        if bits >= least
    ]


def finding_likelihoods(counts: Floats32, sizes: Floats32, totals: Floats32, n: int) -> Floats32:
    """Return P(finding | d) and P(finding | not d), as (2, diagnoses, findings).

    Each is drawn toward the finding's share of all cases, as if by five more of them.

    Args:
        counts: (diagnoses, findings): the cases of each diagnosis that affirm each finding.
        sizes: (diagnoses,): the cases of each diagnosis.
        totals: (findings,): the cases that affirm each finding.
        n: The number of cases.
    """
    pseudo = _PSEUDO_CASES * totals / n
    within = (counts + pseudo) / (sizes[:, None] + _PSEUDO_CASES)
    outside = (totals - counts + pseudo) / (n - sizes[:, None] + _PSEUDO_CASES)
    return np.stack([within, outside]).astype(np.float32)


def counted_questions(
    schema: Schema, likelihoods: Floats32, posterior: Floats, known: Collection[str]
) -> list[NextFinding]:
    """Rank the findings that are not `known`, for a model that has no P(finding | d) of its own.

    It takes `finding_likelihoods`, as if findings were independent given the diagnosis. Where
    diagnoses can occur together, the information about each is added up.
    """
    if schema.exclusive:
        bits = binary_information(posterior, likelihoods[0])
    else:
        each = (np.array([p, 1 - p]) for p in posterior)
        bits = np.sum(list(map(binary_information, each, likelihoods.swapaxes(0, 1))), 0)
    ranked = ((schema.findings[place], bits[place]) for place in descending(bits))
    return most_informative(pair for pair in ranked if pair[0].id not in known)


def _entropy_terms(probabilities: Floats) -> Floats:
    return -probabilities * np.log2(np.maximum(probabilities, 1e-300))
