"""Finding symptoms that are worded in ways the reader does not know.

Each clause is embedded apart, and a linear detector for each finding says how much the clause
resembles those that affirm it. Only the closest clause counts, and only past a threshold, so
unrelated text changes nothing, however long it is.
"""

from collections.abc import Sequence
from importlib.resources import files
from itertools import compress
from typing import Self

import numpy as np

from workup.bayes.fused.complaints import complaints, undecided, worth_embedding
from workup.bayes.text.findings import NoteFindings
from workup.bayes.text.notes import Embedder, Note
from workup.model.arrays import Floats, Mask, sigmoid
from workup.model.observation import Observation
from workup.model.optimise import minimise
from workup.model.options import Progress
from workup.model.splits import folds
from workup.text.encoder import Encoder

_THRESHOLD = -1.0
"""The detector's log-odds up to which a clause counts for nothing."""
_SCREENING_MARGIN = 1.0
"""int8 moves those log-odds by 0.07 as a rule, and by 0.53 at most on the training notes."""
_WEIGHT_SPREAD = 2.0
_BIAS_SPREAD = 30.0
_NOTES_PER_STEP = 32
_COUNTER_EXAMPLE_REPEATS = 5


class ClauseNotes(Embedder):
    """Embeds the clauses that may affirm something of the patient today.

    The `quick` encoder only rules clauses out. Any that comes near the threshold is embedded again
    by the `exact` one, so the quick one's rounding never reaches a detection.
    """

    def __init__(
        self, findings: NoteFindings, quick: Encoder, exact: Encoder, detectors: Floats
    ) -> None:
        super().__init__(findings)
        self._quick, self._exact = quick, exact
        self.detectors = detectors
        """(width + 1, findings): weights, then biases."""

    @classmethod
    def fit(
        cls,
        findings: NoteFindings,
        encoder: Encoder,
        observations: Sequence[Observation],
        labels: Floats,
        progress: Progress,
    ) -> tuple[Self, list[Note], Floats]:
        """Learn detectors from the reader's statements and the columns in `labels`.

        Also return the notes, and each one's resemblance to each finding. Both come from detectors
        that did not see that note.
        """
        notes = [_begin(findings, observation) for observation in observations]
        for start in progress(range(0, len(notes), _NOTES_PER_STEP), "Embedding notes"):
            _embed(encoder, notes[start : start + _NOTES_PER_STEP])
        vectors = np.vstack([note.vectors for note in notes])
        owner = np.repeat(np.arange(len(notes)), [len(note.embedded) for note in notes])
        affirmed = findings.total(labels * findings.present) > 0
        truth = np.vstack([_truth(note, row) for note, row in zip(notes, affirmed, strict=True)])
        against = _counter_examples(encoder)
        fitted = cls(findings, encoder, encoder, _fit_detectors(vectors, truth, against))
        resemblance = np.zeros((len(notes), len(findings.nodes)))
        for held_out in folds(len(notes)):
            seen = ~held_out[owner]
            detectors = _fit_detectors(vectors[seen], truth[seen], against)
            blind = cls(findings, encoder, encoder, detectors)
            for row in np.flatnonzero(held_out):
                blind._detect(notes[row])
                resemblance[row] = _strength(blind._scores(notes[row].vectors)).max(0, initial=0)
        return fitted, notes, resemblance

    def read(self, observation: Observation) -> Note:
        """Embed the clauses, and look in them for the findings that the reader did not find."""
        note = _begin(self.findings, observation)
        _embed(self._quick, [note])
        self._detect(note)
        return note

    def _detect(self, note: Note) -> None:
        unstated = _unstated(note)
        close = (self._scores(note.vectors) > _THRESHOLD - _SCREENING_MARGIN) @ unstated
        near = list(compress(note.embedded, close.tolist()))
        if not (near := near and complaints(note, near)):
            return
        whole = [note.clauses.texts[clause] for clause in near]
        scores = self._scores(_vectors(self._exact, whole + undecided(note, near)))
        strength = _strength(scores.reshape(2, len(near), -1).min(0)) * unstated
        for finding in np.flatnonzero(strength.any(0)):
            best, name = strength[:, finding].argmax(), self.findings.nodes[finding].id
            note.detections[name] = near[best], float(strength[best, finding])

    def _scores(self, vectors: Floats) -> Floats:
        scores: Floats = vectors @ self.detectors[:-1] + self.detectors[-1]
        return scores

    def _pool(self, note: Note, remaining: Mask) -> Floats:
        mean: Floats = remaining @ note.vectors / np.maximum(remaining.sum(1, keepdims=True), 1)
        return mean


def _begin(findings: NoteFindings, observation: Observation) -> Note:
    note = Note(findings, observation)
    note.embedded = worth_embedding(note)
    return note


def _embed(encoder: Encoder, notes: Sequence[Note]) -> None:
    vectors = _vectors(encoder, [note.clauses.texts[c] for note in notes for c in note.embedded])
    start = 0
    for note in notes:
        note.vectors = vectors[start : start + len(note.embedded)]
        start += len(note.embedded)


def _vectors(encoder: Encoder, texts: Sequence[str]) -> Floats:
    """Embed each distinct text once."""
    rows: dict[str, int] = {}
    order = [rows.setdefault(text, len(rows)) for text in texts]
    vectors = encoder.embed(list(rows)).astype(np.float64)
    return vectors if len(rows) == len(texts) else vectors[order]


def _unstated(note: Note) -> Mask:
    return np.array([node.id not in note.stated for node in note.findings.nodes], bool)


def _strength(scores: Floats) -> Floats:
    floor = sigmoid(np.array(_THRESHOLD))
    return np.maximum(sigmoid(scores) - floor, 0) / (1 - floor)


def _truth(note: Note, affirmed_in_table: Mask) -> Floats:
    """Label the clauses. A finding that only the table gives is somewhere among them."""
    findings, places = note.findings, {clause: place for place, clause in enumerate(note.embedded)}
    truth = np.zeros((len(places), len(findings.nodes)))
    truth[:, affirmed_in_table & _unstated(note)] = 1 / max(len(places), 1)
    for statement in note.statements:
        place = places.get(note.clauses.holding(statement.mention))
        if place is not None and not statement.denied:
            truth[place, findings.index[statement.finding.id]] = 1
    return truth


def _counter_examples(encoder: Encoder) -> Floats:
    lines = files(__package__).joinpath("unremarkable.txt").read_text("utf-8").splitlines()
    vectors = encoder.embed([line for line in lines if not line.startswith("#")])
    return vectors.astype(np.float64).repeat(_COUNTER_EXAMPLE_REPEATS, axis=0)


def _fit_detectors(vectors: Floats, truth: Floats, against: Floats) -> Floats:
    """Fit a logistic regression a finding. The labels are soft, which scikit-learn's refuses."""
    vectors, truth = np.vstack([vectors, against]), np.pad(truth, ((0, len(against)), (0, 0)))
    inputs = np.hstack([vectors, np.ones((len(vectors), 1))]).astype(np.float32)

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = (inputs @ weights.astype(np.float32)).astype(np.float64)
        errors = (sigmoid(scores) - truth).astype(np.float32)
        gradient = (inputs.T @ errors).astype(np.float64)
        return np.sum(np.logaddexp(0, scores) - truth * scores), gradient

    spread = np.append(np.full(vectors.shape[1], _WEIGHT_SPREAD), _BIAS_SPREAD)[:, None]
    return minimise(loss, np.zeros((inputs.shape[1], truth.shape[1])), spread)
