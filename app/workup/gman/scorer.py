"""From documents to calibrated logits: the network, the linear term and the limits on age."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
import torch

from workup.errors import InputError, quote_name
from workup.gman.calibration import Calibration
from workup.gman.inputs.document import Document
from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.linear.term import LinearTerm
from workup.gman.network.batch import Batch, Numbered
from workup.gman.network.graphs import Graphs
from workup.gman.network.network import Network
from workup.gman.settings import Design, GmanSettings
from workup.model.arrays import Floats, Floats32, Tensors, under_prefix, with_prefix
from workup.model.base import State
from workup.model.schema import Schema

_OUT_OF_AGE = -8.0
"""Added to the logit of a diagnosis that is not made at the patient's age."""


class Trace(NamedTuple):
    """One document's logits, with the network's account of them."""

    logits: Floats
    votes: Floats32
    """(units + affirmed nodes, L), before calibration."""
    attention: dict[str, float]
    """By affirmed node."""
    unit_attention: Floats32
    """(units,)"""


@dataclass(frozen=True)
class Scorer:
    """Everything that decides the probabilities."""

    vocabulary: Vocabulary
    graphs: Graphs
    network: Network
    linear: LinearTerm | None
    ages: Floats
    """(L, 2): the youngest and oldest patient of each diagnosis."""
    calibration: Calibration

    @classmethod
    def restore(cls, state: State, design: Design) -> Self:
        """Take the scorer out of a checkpoint."""
        schema, tensors = state.schema, state.tensors
        settings = design.settings.model_validate(state.config["recipe"])
        graphs = Graphs.model_validate(state.config["graphs"])
        vocabulary = Vocabulary(tensors["vocabulary"])
        network = Network(design, settings, graphs, len(vocabulary), len(schema.diagnoses))
        weights = under_prefix("network", tensors)
        network.load_state_dict({name: torch.tensor(each) for name, each in weights.items()})
        linear = LinearTerm.restore(under_prefix("linear", tensors)) if design.extended else None
        ages = age_limits(settings, schema)
        return cls(vocabulary, graphs, network.eval(), linear, ages, Calibration.restore(state))

    def tensors(self) -> Tensors:
        """Return its arrays for a checkpoint, the large ones in half precision."""
        weights = {name: each.half().numpy() for name, each in self.network.state_dict().items()}
        return {
            "vocabulary": self.vocabulary.keys,
            "scales": self.calibration.scales,
            "shifts": self.calibration.shifts,
            **with_prefix("network", weights),
            **with_prefix("linear", self.linear.tensors() if self.linear else {}),
        }

    def logits(self, documents: Sequence[Document]) -> Floats:
        """Return (documents, L)."""
        return self._calibrated(documents, self.parts(documents))

    def parts(self, documents: Sequence[Document]) -> Floats32:
        """Return the logits of the network and of any linear term: (documents, L, parts)."""
        cases = [
            Numbered.of(document, self.vocabulary, self.graphs.numbers) for document in documents
        ]
        return self._with_linear(documents, self.network.logits(cases).numpy())

    def penalties(self, documents: Sequence[Document]) -> Floats:
        """Return what the patients' ages take off the logits: (documents, L)."""
        ages = np.array([document.person.typical_age for document in documents], dtype=float)[
            :, None
        ]
        return np.where((ages < self.ages[:, 0]) | (ages >= self.ages[:, 1]), _OUT_OF_AGE, 0.0)

    def trace(self, document: Document) -> Trace:
        """Score one document, keeping what an explanation needs."""
        case = Numbered.of(document, self.vocabulary, self.graphs.numbers)
        with torch.inference_mode():
            output = self.network(Batch.of([case]))
        logits, words, findings, weights, on_units = map(np.asarray, output)
        nodes = document.affirmed
        return Trace(
            self._calibrated([document], self._with_linear([document], logits))[0],
            np.concatenate([words[0, : len(case.units)], findings[0, : len(nodes)]]),
            dict(zip(nodes, weights[0, : len(nodes)].tolist(), strict=True)),
            on_units[0, : len(case.units)],
        )

    def votes(self, document: Document, trace: Trace, directions: Floats32) -> Floats32:
        """Share logits · `directions` out among the units and the affirmed and denied nodes."""
        scales = self.calibration.scales.astype(np.float32)
        votes: Floats32 = np.pad(trace.votes @ directions, ((0, len(document.denied)), (0, 0)))
        votes *= scales[0]
        if self.linear:
            votes += scales[1] * self.linear.votes(document, directions)
        return votes

    def _with_linear(self, documents: Sequence[Document], network: Floats32) -> Floats32:
        if self.linear is None:
            return network[..., None]
        linear = np.array([self.linear.logits(document) for document in documents])
        return np.stack([network, linear.reshape(network.shape)], axis=2)

    def _calibrated(self, documents: Sequence[Document], parts: Floats32) -> Floats:
        return self.calibration.logits(parts) + self.penalties(documents)


def age_limits(settings: GmanSettings, schema: Schema) -> Floats:
    """Lay out the setting `ages` in the schema's order: (L, 2)."""
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    for name in settings.ages:
        if name not in ids:
            raise InputError(f"The setting `ages` names {quote_name(name)}, which no case has.")
    return np.array([settings.ages.get(name, (0, np.inf)) for name in ids], dtype=float)
