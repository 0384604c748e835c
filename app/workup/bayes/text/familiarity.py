"""Telling text that is unlike the training notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.assessment import Caution
from workup.bayes.text.notes import Note
from workup.model.arrays import Floats
from workup.model.scope import clinical_share, out_of_scope
from workup.model.splits import folds

_DIRECTIONS = 64
_FLAGGED_SHARE = 0.01
_UNFAMILIAR = out_of_scope(
    "The text is unlike the notes that this model was trained on, and speaks "
    "of none of its findings"
)


@dataclass(frozen=True)
class Familiarity:
    """How much of a note's embeddings lies along the main directions of the training notes'.

    Directions are kept rather than examples, so that no note can be recovered from a checkpoint.
    """

    directions: Floats
    """(width, 64): the leading eigenvectors of VᵀV over the training notes."""
    least: float

    @classmethod
    def fit(cls, notes: Sequence[Note]) -> Self:
        """Set the bound so that about 1% of held-out notes would fall below it."""
        notes = [note for note in notes if note.observation.reading.passages and len(note.vectors)]
        scores = np.ones(len(notes))
        for held_out in folds(len(notes)):
            if not held_out.all():
                blind = cls(_directions([notes[row] for row in np.flatnonzero(~held_out)]), 0)
                scores[held_out] = [blind.score(notes[row]) for row in np.flatnonzero(held_out)]
        return cls(_directions(notes), float(np.quantile(scores, _FLAGGED_SHARE)))

    def score(self, note: Note) -> float:
        """Return |V U|² / |V|², from 0 to 1, for the note's vectors V and the directions U."""
        return float(np.sum((note.vectors @ self.directions) ** 2) / np.sum(note.vectors**2))

    def warnings(self, note: Note) -> list[Caution]:
        """Flag a note that speaks of none of the model's findings and is unfamiliar too."""
        if not note.observation.reading.passages or self._knows(note):
            return []
        return [_UNFAMILIAR]

    def _knows(self, note: Note) -> bool:
        if not note.embedded:
            return bool(note.clauses.texts)
        return _is_clinical(note) or self.score(note) >= self.least


def _is_clinical(note: Note) -> bool:
    """Tell whether the note names a finding of the model's, or some finding in most clauses.

    A bare number does not count as naming a fever, since recipes have temperatures too.
    """
    if any(statement.mention.text[0].isalpha() for statement in note.statements):
        return True
    return clinical_share(note.clauses, note.mentions) > 0.5


def _directions(notes: Sequence[Note]) -> Floats:
    vectors = np.vstack([note.vectors for note in notes])
    return np.linalg.eigh(vectors.T @ vectors)[1][:, -_DIRECTIONS:]
