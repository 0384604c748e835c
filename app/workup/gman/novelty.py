"""Telling when a text is unlike those that the model learnt from.

Each distinct word and each affirmed finding adds to a case's strangeness if few training records
have it, and takes a little off if many do. As in a log-likelihood ratio the terms are summed, not
averaged, so familiar findings outweigh formal wording, and one alien finding outweighs small talk.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from workup.assessment import Caution
from workup.gman.inputs.document import SECTIONS, TABLE, Document
from workup.gman.inputs.vocabulary import Floats, Ints, Vocabulary, key

_MOST_TERMS = 100_000
_WORD_CASES, _FINDING_CASES = 1, 2
"""The number of training records at which a word, or a finding, is half familiar."""
_FINDING_WEIGHT = 14
_FINDING_ALLOWANCE = 0.2
_WORD_MARGIN = 0.09
"""Words count as strange only beyond their mean novelty in the dev cases plus this."""
_LOWEST_LIMIT = -1.5
"""One common finding, with nothing else, is always within the limit."""
_FALSE_ALARMS = 0.03

_MESSAGE = (
    "The findings or the wording are unlike those that this model learnt from, so the right "
    "diagnosis may not be on its list. Do not rely on the probabilities."
)


@dataclass(frozen=True)
class Novelty:
    """How new each term is to the model, from 0 to 1."""

    vocabulary: Vocabulary
    values: Floats
    """By number."""

    @classmethod
    def count(cls, records: Iterable[Ints], half: int) -> Self:
        """Count the records that have each term."""
        vocabulary, counts = Vocabulary.count(records, _MOST_TERMS)
        return cls(vocabulary, (half / (half + np.r_[0, counts])).astype(np.float32))

    def __getitem__(self, terms: Ints) -> Floats:
        return self.values[self.vocabulary.numbers(terms)]


@dataclass(frozen=True)
class Scope:
    """What the training records hold, and how far from them a case may be."""

    words: Novelty
    findings: Novelty
    word_allowance: float
    limit: float

    @classmethod
    def fit(
        cls, train: Sequence[Document], copies: Sequence[Document], dev: Sequence[Document]
    ) -> Self:
        """Count on `train`, whose restyled `copies` only add words, and set the limit on `dev`."""
        words = Novelty.count(map(_words, [*train, *copies]), _WORD_CASES)
        findings = Novelty.count(map(_findings, train), _FINDING_CASES)
        usual = words[np.concatenate([_words(document) for document in dev])]
        scope = cls(words, findings, float(usual.sum()) / max(1, len(usual)) + _WORD_MARGIN, 0)
        limit = np.quantile([*map(scope.strangeness, dev)], 1 - _FALSE_ALARMS, method="higher")
        return replace(scope, limit=max(_LOWEST_LIMIT, float(limit)))

    def cautions(self, document: Document) -> list[Caution]:
        """Return an `out_of_scope` warning, or none. A case without text gets none."""
        if len(_words(document)) and self.strangeness(document) > self.limit:
            return [Caution(code="out_of_scope", message=_MESSAGE)]
        return []

    def strangeness(self, document: Document) -> float:
        """Sum the terms. The table, which can only hold known findings, counts as one of them."""
        words = (self.words[_words(document)] - self.word_allowance).sum()
        findings = (self.findings[_findings(document)] - _FINDING_ALLOWANCE).sum()
        table = -_FINDING_ALLOWANCE * any(clue.tabular for clue, _ in document.clues)
        return float(words + _FINDING_WEIGHT * (findings + table))


def _words(document: Document) -> Ints:
    return np.unique(document.stems[document.sections != SECTIONS.index(TABLE)])


def _findings(document: Document) -> Ints:
    return np.array([key(concept) for concept in document.concepts], dtype=np.int64)
