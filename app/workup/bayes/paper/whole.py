"""T, the paper's one embedding for the whole note (section 4.1)."""

import numpy as np

from workup.bayes.text.findings import NoteFindings
from workup.bayes.text.notes import Embedder, Note
from workup.model.arrays import Floats, Mask
from workup.model.observation import Observation
from workup.text.encoder import Encoder

SCALE = 8.9
"""The usual length of a BioLORD embedding, which the paper's hyperparameters assume."""


class WholeNotes(Embedder):
    """Gives each note a (1, width) vector. To take clauses out, it embeds what is left."""

    def __init__(self, findings: NoteFindings, encoder: Encoder) -> None:
        super().__init__(findings)
        self._encoder = encoder
        self.empty = self._embed("")

    def read(self, observation: Observation) -> Note:
        """Embed the passages together, or the empty string if there are none."""
        note = Note(self.findings, observation)
        text = "\n".join(passage.text for passage in observation.reading.passages)
        note.embedded = list(range(len(note.clauses.texts)))
        note.vectors = self._embed(text) if text else self.empty
        return note

    def _pool(self, note: Note, remaining: Mask) -> Floats:
        return np.vstack(
            [
                note.vectors if row.all() else self._embed(note.clauses.keeping(row))
                for row in remaining
            ]
        )

    def _embed(self, text: str) -> Floats:
        return self._encoder.embed([text]).astype(np.float64)
