"""Telling when a text is unlike those that the model learnt from.

    novelty(case) = Σ_words (ν(w) - a) + 14 Σ_findings (ν(f) - 0.2),    ν(t) = h / (h + n(t))

n(t) training records have the term t, and a is a little above the mean ν of the dev cases' words.
As in a log-likelihood ratio the terms are summed, not averaged, so familiar findings outweigh
formal wording, and one alien finding outweighs small talk.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from workup.assessment import Caution
from workup.gman.inputs.document import SECTIONS, TABLE, Document
from workup.gman.inputs.vocabulary import Vocabulary, key
from workup.model.arrays import Floats32, Ints, Tensors, under_prefix
from workup.model.base import State
from workup.model.scope import out_of_scope

_MOST_TERMS = 100_000
_WORD_CASES, _FINDING_CASES = 1, 2
"""h: the number of training records at which a word, or a finding, is half familiar."""
_FINDING_WEIGHT = 14
_FINDING_ALLOWANCE = 0.2
_WORD_MARGIN = 0.09
"""Words count as strange only beyond their mean novelty in the dev cases plus this."""
_LOWEST_LIMIT = -1.5
"""One common finding, with nothing else, is always within the limit."""
_FALSE_ALARMS = 0.03

_UNFAMILIAR = out_of_scope(
    "The findings or the wording are unlike those that this model learnt from, so the right "
    "diagnosis may not be on its list"
)


@dataclass(frozen=True)
class TermNovelty:
    """ν: how new each term is to the model, from 0 to 1."""

    vocabulary: Vocabulary
    values: Floats32
    """By number."""

    @classmethod
    def count(cls, records: Iterable[Ints], half: int) -> Self:
        """Count the records that have each term."""
        vocabulary, counts = Vocabulary.count(records, _MOST_TERMS)
        return cls(vocabulary, (half / (half + np.r_[0, counts])).astype(np.float32))

    def __getitem__(self, terms: Ints) -> Floats32:
        return self.values[self.vocabulary.numbers(terms)]


@dataclass(frozen=True)
class NoveltyTest:
    """What the training records hold, and how far from them a case may be."""

    words: TermNovelty
    findings: TermNovelty
    word_allowance: float
    limit: float

    @classmethod
    def fit(
        cls, train: Sequence[Document], copies: Sequence[Document], dev: Sequence[Document]
    ) -> Self:
        """Count on `train`, whose restyled `copies` only add words, and set the limit on `dev`."""
        words = TermNovelty.count(map(_words, [*train, *copies]), _WORD_CASES)
        findings = TermNovelty.count(map(_findings, train), _FINDING_CASES)
        usual = words[np.concatenate([_words(document) for document in dev])]
        test = cls(words, findings, float(usual.sum()) / max(1, len(usual)) + _WORD_MARGIN, 0)
        limit = np.quantile([*map(test.novelty, dev)], 1 - _FALSE_ALARMS, method="higher")
        return replace(test, limit=max(_LOWEST_LIMIT, float(limit)))

    @classmethod
    def restore(cls, state: State) -> Self:
        """Take the test out of a checkpoint."""
        tensors = under_prefix("scope", state.tensors)
        words, findings = (
            TermNovelty(Vocabulary(tensors[f"{name}.vocabulary"]), tensors[f"{name}.novelty"])
            for name in ("words", "findings")
        )
        return cls(words, findings, **state.config["scope"])

    def tensors(self) -> Tensors:
        """Return its arrays for a checkpoint."""
        return {
            f"scope.{name}.{part}": array
            for name, terms in (("words", self.words), ("findings", self.findings))
            for part, array in (("vocabulary", terms.vocabulary.keys), ("novelty", terms.values))
        }

    def warnings(self, document: Document) -> list[Caution]:
        """Return an `out_of_scope` warning, or none. A case without text gets none."""
        is_novel = len(_words(document)) and self.novelty(document) > self.limit
        return [_UNFAMILIAR] if is_novel else []

    def novelty(self, document: Document) -> float:
        """Sum the terms. The table, which can only hold known findings, counts as one of them."""
        words = (self.words[_words(document)] - self.word_allowance).sum()
        findings = (self.findings[_findings(document)] - _FINDING_ALLOWANCE).sum()
        table = -_FINDING_ALLOWANCE * any(group.tabular for group, _ in document.groups)
        return float(words + _FINDING_WEIGHT * (findings + table))


def _words(document: Document) -> Ints:
    return np.unique(document.stems[document.sections != SECTIONS.index(TABLE)])


def _findings(document: Document) -> Ints:
    return np.array([key(concept) for concept in document.concepts], dtype=np.int64)
