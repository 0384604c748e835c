"""Telling when a text is unlike those that the model learnt from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.assessment import Caution
from workup.gman.document import Document
from workup.gman.vocabulary import Vocabulary


@dataclass(frozen=True)
class Scope:
    """The words of the training records, and how many strange ones a text may have."""

    vocabulary: Vocabulary
    limit: float

    @classmethod
    def fit(cls, train: Sequence[Document], dev: Sequence[Document]) -> Self:
        """Set the limit on dev."""
        vocabulary, _ = Vocabulary.count((document.stems for document in train), 100_000)
        scope = cls(vocabulary, 1.0)
        return cls(vocabulary, float(np.quantile([scope._strangeness(d) for d in dev], 0.97)))

    def cautions(self, document: Document) -> list[Caution]:
        """Return an `out_of_scope` warning, or none."""
        if self._strangeness(document) <= self.limit:
            return []
        return [Caution(code="out_of_scope", message="This text is unlike the training data.")]

    def _strangeness(self, document: Document) -> float:
        return float(
            (self.vocabulary.numbers(document.stems) == 0).sum() / (5 + len(document.stems))
        )
