"""Everything between a case's text and its features, with its part of a checkpoint."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workup.assessment import Caution
from workup.bayes.fused.detectors import ClauseNotes
from workup.bayes.fused.reader_factors import column_labels
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.structure import Structure
from workup.bayes.paper.whole import SCALE, WholeNotes
from workup.bayes.text.factors import TrainingData
from workup.bayes.text.familiarity import Familiarity
from workup.bayes.text.findings import NoteFindings
from workup.bayes.text.notes import Embedder, Features, Note
from workup.case import Example
from workup.errors import DataError
from workup.model.base import State
from workup.model.explanation import Hidden, Occlusion, given_clues
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.text.encoder import EncoderRef

_FEWEST_NOTES = 6


@dataclass(frozen=True)
class Batch:
    """Cases that have been read and embedded."""

    hard: HardEvidence
    notes: list[Note]
    features: Features


class Frontend:
    """Reads and embeds cases, takes findings away from them, and tells if they are in scope."""

    def __init__(self, structure: Structure, state: State, resources: Resources) -> None:
        self._structure = structure
        self.findings = findings = NoteFindings(structure.spec, resources.reader)
        ref, tensors, encoders = state.encoder or EncoderRef(), state.tensors, resources.encoders
        exact = encoders.open(ref.model_copy(update={"precision": "float32"}))
        self._embedder: Embedder
        if "detectors" in tensors:
            quick = exact if ref.precision == "float32" else encoders.open(ref)
            self._embedder = ClauseNotes(findings, quick, exact, tensors["detectors"])
        else:
            self._embedder = WholeNotes(findings, exact)
        self._familiarity = Familiarity(tensors["familiar"], state.config["least_familiar"])

    def prepare(self, observations: Sequence[Observation]) -> Batch:
        """Read and embed each case."""
        notes = list(map(self._embedder.read, observations))
        hard = HardEvidence.of(list(map(self._structure.given, observations)))
        return Batch(hard, notes, self._embedder.features(notes))

    def without(self, case: Batch, hidden: Hidden) -> Batch:
        """From a batch of one case, make a row for each set of findings that is taken away."""
        features = self._embedder.without(case.notes[0], case.features, hidden)
        return Batch(case.hard.without(hidden), case.notes, features)

    def occlusion(self, case: Batch) -> Occlusion:
        """List what can be taken away from a batch of one case."""
        (note,) = case.notes
        given = given_clues(note.observation, self._structure.patient_states(note.observation))
        return Occlusion([*given, *note.clues()], note.clauses, note.carried)

    def warnings(self, case: Batch) -> list[Caution]:
        """Warn if the note of a batch of one case is unlike the training notes."""
        return self._familiarity.warnings(case.notes[0])

    @staticmethod
    def fit(
        structure: Structure,
        train: Sequence[Example],
        options: FitOptions,
        resources: Resources,
        *,
        whole: bool,
    ) -> tuple[TrainingData, State]:
        """Read and embed the training notes. Return them, and the state of a frontend."""
        schema = structure.spec.model_schema(reads_text=True)
        findings = NoteFindings(structure.spec, resources.reader)
        observer = observer_for(schema, findings.reader)
        observations = [observer.observe(e.case) for e in options.progress(train, "Reading notes")]
        sample = Sample.of(structure, train, observations)
        if sum(bool(observation.reading.passages) for observation in observations) < _FEWEST_NOTES:
            raise DataError(
                f"This kind learns from text, but fewer than {_FEWEST_NOTES} cases have any. "
                "Add a `note` column, or use the kind `bn`."
            )
        encoder = resources.encoders.open(
            EncoderRef(name=options.encoder, scale=SCALE if whole else 1)
        )
        embedder: Embedder
        if whole:
            embedder = WholeNotes(findings, encoder)
            notes = [embedder.read(o) for o in options.progress(observations, "Embedding notes")]
            resemblance, empty, tensors = np.empty((len(notes), 0)), embedder.empty, {}
        else:
            labels = column_labels(sample, findings)
            embedder, notes, resemblance = ClauseNotes.fit(
                findings, encoder, observations, labels, options.progress
            )
            empty, tensors = np.zeros((1, encoder.dimension)), {"detectors": embedder.detectors}
        familiarity = Familiarity.fit(notes)
        config = {"spec": structure.spec.document(), "least_familiar": familiarity.least}
        return (
            TrainingData(sample, findings, embedder.features(notes), resemblance, empty, options),
            State(schema, config, {**tensors, "familiar": familiarity.directions}, encoder.ref),
        )
