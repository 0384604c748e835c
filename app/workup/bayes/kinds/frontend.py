"""Everything between a case's text and its features, with its part of a checkpoint."""

from collections.abc import Sequence

import numpy as np

from workup.bayes.fused.detectors import ClauseNotes
from workup.bayes.fused.reader_factors import column_labels
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.structure import Structure
from workup.bayes.paper.whole import SCALE, WholeNotes
from workup.bayes.text.factors import Lesson
from workup.bayes.text.familiarity import Familiarity
from workup.bayes.text.findings import Topics
from workup.bayes.text.notes import Embedder
from workup.case import Example
from workup.errors import DataError
from workup.model.base import State
from workup.model.numbers import observer_for
from workup.model.options import FitOptions, Resources
from workup.text.encoder import EncoderRef, Encoders

_FEWEST_NOTES = 6


class Frontend:
    """An embedder, and the test of whether a note is in scope."""

    def __init__(self, topics: Topics, state: State, encoders: Encoders) -> None:
        ref, tensors = state.encoder or EncoderRef(), state.tensors
        exact = encoders.open(ref.model_copy(update={"precision": "float32"}))
        self.embedder: Embedder
        if "detectors" in tensors:
            quick = exact if ref.precision == "float32" else encoders.open(ref)
            self.embedder = ClauseNotes(topics, quick, exact, tensors["detectors"])
        else:
            self.embedder = WholeNotes(topics, exact)
        self.familiarity = Familiarity(tensors["familiar"], state.config["least_familiar"])

    @staticmethod
    def fit(
        structure: Structure,
        train: Sequence[Example],
        options: FitOptions,
        resources: Resources,
        *,
        whole: bool,
    ) -> tuple[Lesson, State]:
        """Read and embed the training notes. Return them, and the state of a frontend."""
        schema = structure.spec.model_schema(reads_text=True)
        topics = Topics(structure.spec, resources.reader)
        observer = observer_for(schema, topics.reader)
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
            embedder = WholeNotes(topics, encoder)
            notes = [embedder.read(o) for o in options.progress(observations, "Embedding notes")]
            resemblance, empty, tensors = np.empty((len(notes), 0)), embedder.empty, {}
        else:
            labels = column_labels(sample, topics)
            embedder, notes, resemblance = ClauseNotes.fit(
                topics, encoder, observations, labels, options.progress
            )
            empty, tensors = np.zeros((1, encoder.dimension)), {"detectors": embedder.detectors}
        familiarity = Familiarity.fit(notes)
        config = {"spec": structure.spec.document(), "least_familiar": familiarity.least}
        return (
            Lesson(sample, topics, embedder.features(notes), resemblance, empty, options),
            State(schema, config, {**tensors, "familiar": familiarity.directions}, encoder.ref),
        )
