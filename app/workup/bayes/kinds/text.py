"""The kinds that join a network to a note. They differ only in their `TextFactors`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Self, cast

from workup.assessment import Caution
from workup.bayes.fused.likelihood import ReaderLikelihood
from workup.bayes.fused.reader_tables import ReaderTables
from workup.bayes.fused.residual import weighs_embedding
from workup.bayes.fused.virtual import VirtualEvidence
from workup.bayes.inference.network import Posterior
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.base import NetworkModel, table_tensors
from workup.bayes.kinds.frontend import Batch, Frontend
from workup.bayes.paper.classifiers import NeuralTables
from workup.bayes.paper.gaussians import CellGaussians
from workup.bayes.settings import DiscriminativeSettings, GenerativeSettings, TextSettings
from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import S, TextFactors
from workup.case import Example
from workup.model.base import State
from workup.model.explanation import Hidden, Occlusion
from workup.model.graph import Graph, GraphEdge, GraphNode
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema

_TEXT = "(text)"
"""The id of the note's node in a card's graph."""


class TextNetwork(NetworkModel[Batch], Generic[S]):
    """A network, a frontend that reads notes, and the factors that join the two."""

    settings_type: ClassVar[type[TextSettings]]

    def __init__(self, state: State, resources: Resources) -> None:
        spec = NetworkSpec.model_validate(state.config["spec"])
        self._settings = cast("S", self.settings_type.model_validate(state.config["recipe"]))
        factors = self._factors_for(self._settings)
        structure = Structure(spec, factors.spans(spec, self._settings))
        self._frontend = Frontend(structure, state, resources)
        findings = self._frontend.findings
        self._factors = factors(structure, findings, self._settings, state.tensors)
        super().__init__(state, structure, replace(resources, reader=findings.reader))

    @classmethod
    @abstractmethod
    def _factors_for(cls, settings: S) -> type[TextFactors[S]]:
        """Return the factors that the settings ask for."""

    @abstractmethod
    def _text_arcs(self) -> list[GraphEdge]:
        """Return the arcs between the nodes and the text."""

    @classmethod
    def declared_schema(cls, options: FitOptions) -> Schema:
        """Return the network's findings and diagnoses."""
        return load_spec(options).model_schema(reads_text=True)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Learn the tables and the text's factors. A row may lack the text or any finding."""
        settings, spec = cast("S", options.recipe(cls.settings_type)), load_spec(options)
        factors = cls._factors_for(settings)
        structure = Structure(spec, factors.spans(spec, settings))
        data, state = Frontend.fit(structure, train, options, resources, whole=factors.whole_notes)
        network, tensors = factors.fit(data, settings)
        precision = "float32" if factors.whole_notes or weighs_embedding(tensors) else "int8"
        return cls(
            State(
                state.schema,
                {**state.config, "recipe": settings.model_dump(mode="json")},
                {**state.tensors, **tensors, **table_tensors(network)},
                state.encoder and state.encoder.model_copy(update={"precision": precision}),
            ),
            resources,
        )

    def graph(self) -> Graph:
        """Return the network, with the text as one more node."""
        graph, text = super().graph(), GraphNode(id=_TEXT, name="Note", role="text")
        return Graph(nodes=[*graph.nodes, text], edges=[*graph.edges, *self._text_arcs()])

    def _note_nodes(self, *, diagnoses: bool) -> list[str]:
        """Name the nodes that a note can speak of and, if asked, the diagnosis nodes."""
        return [
            node.id
            for node in self.network.structure.nodes
            if node.id in self._frontend.findings.index or (diagnoses and node.role == "diagnosis")
        ]

    def _prepare(self, observations: Sequence[Observation]) -> Batch:
        return self._frontend.prepare(observations)

    def _infer(self, prepared: Batch, hidden: Hidden | None = None) -> Posterior:
        batch = prepared if hidden is None else self._frontend.without(prepared, hidden)
        soft = self._factors.evidence(self.network, batch.features, batch.hard)
        return self.network.infer(batch.hard, soft)

    def _occlusion(self, observation: Observation, prepared: Batch) -> Occlusion:
        return self._frontend.occlusion(prepared)

    def _warnings(self, observation: Observation, prepared: Batch) -> list[Caution]:
        return self._frontend.warnings(prepared)


class DiscriminativeNetwork(TextNetwork[DiscriminativeSettings]):
    """Kind `bn-discr-text`: the text is a parent of the diagnoses and symptoms.

    With `paper` it is the published BN-discr-text, and otherwise its arcs on the reader's findings.
    """

    settings_type = DiscriminativeSettings

    @classmethod
    def _factors_for(cls, settings: DiscriminativeSettings) -> type[TextFactors[Any]]:
        return NeuralTables if settings.paper else ReaderTables

    def _text_arcs(self) -> list[GraphEdge]:
        children = self._note_nodes(diagnoses=self._settings.diagnosis_arcs)
        return [GraphEdge(source=_TEXT, target=node) for node in children]


class GenerativeNetwork(TextNetwork[GenerativeSettings]):
    """Kind `bn-gen-text`: the text is a child of the diagnoses and symptoms.

    With `paper` it is the published BN-gen-text, and otherwise its arcs on the reader's findings.
    """

    settings_type = GenerativeSettings

    @classmethod
    def _factors_for(cls, settings: GenerativeSettings) -> type[TextFactors[Any]]:
        return CellGaussians if settings.paper else ReaderLikelihood

    def _text_arcs(self) -> list[GraphEdge]:
        parents = self._note_nodes(diagnoses=self._settings.diagnosis_arcs)
        return [GraphEdge(source=node, target=_TEXT) for node in parents]


class FusedNetwork(TextNetwork[TextSettings]):
    """Kind `bn-fused`: a symptom comes from the table or, as virtual evidence, from the note."""

    settings_type = TextSettings

    @classmethod
    def _factors_for(cls, settings: TextSettings) -> type[TextFactors[Any]]:
        return VirtualEvidence

    def _text_arcs(self) -> list[GraphEdge]:
        unlisted = self.network.structure.spec.text_findings
        causes = dict.fromkeys(parent for finding in unlisted for parent in finding.parents)
        parents = (*causes, *self._note_nodes(diagnoses=False))
        return [GraphEdge(source=node, target=_TEXT) for node in parents]
