"""The part of a text-augmented network that is the same for every kind."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, cast

from workup.assessment import Caution
from workup.bayes.fused.residual import weighs_embedding
from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.network import Posterior
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.base import NetworkModel, restore_network, table_tensors
from workup.bayes.kinds.frontend import Frontend
from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.factors import R, TextFactors, TextRecipe
from workup.bayes.text.findings import Topics
from workup.bayes.text.notes import Features, Note
from workup.case import Example
from workup.model.base import State
from workup.model.explanation import Grounds, Hidden, given_clues
from workup.model.graph import Graph, GraphEdge, GraphNode
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema

_TEXT_NODE = "(text)"


@dataclass(frozen=True)
class Batch:
    """Cases that have been read and embedded."""

    facts: Facts
    notes: list[Note]
    features: Features


class TextNetwork(NetworkModel[Batch], Generic[R]):
    """A network, a frontend that reads notes, and the factors that join the two."""

    recipe_type: ClassVar[type[TextRecipe]]

    def __init__(self, state: State, resources: Resources) -> None:
        spec = NetworkSpec.model_validate(state.config["spec"])
        self._recipe = cast("R", self.recipe_type.model_validate(state.config["recipe"]))
        kind, topics = self._factors_for(self._recipe), Topics(spec, resources.reader)
        structure = Structure(spec, kind.spans(spec, self._recipe))
        network = restore_network(structure, state.tensors)
        super().__init__(state.schema, network, replace(resources, reader=topics.reader))
        self._state = state
        self._frontend = Frontend(topics, state, resources.encoders)
        self._factors = kind(structure, topics, self._recipe, state.tensors)

    @classmethod
    @abstractmethod
    def _factors_for(cls, recipe: R) -> type[TextFactors[R]]:
        """Return the factors that a recipe asks for."""

    @abstractmethod
    def _text_arcs(self) -> list[tuple[str | None, str | None]]:
        """Return the arcs between the nodes and the text, which is None."""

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
        recipe, spec = cast("R", options.recipe(cls.recipe_type)), load_spec(options)
        kind = cls._factors_for(recipe)
        structure = Structure(spec, kind.spans(spec, recipe))
        lesson, state = Frontend.fit(structure, train, options, resources, whole=kind.whole_notes)
        network, tensors = kind.learn(lesson, recipe)
        precision = "float32" if kind.whole_notes or weighs_embedding(tensors) else "int8"
        return cls(
            State(
                state.schema,
                {**state.config, "recipe": recipe.model_dump(mode="json")},
                {**state.tensors, **tensors, **table_tensors(network)},
                state.encoder and state.encoder.model_copy(update={"precision": precision}),
            ),
            resources,
        )

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Rebuild the model that `state` was taken from."""
        return cls(state, resources)

    def state(self) -> State:
        """Return the spec, the recipe, the tables and the weights."""
        return replace(self._state, tensors=self._state.tensors | table_tensors(self.network))

    def graph(self) -> Graph:
        """Return the network, with the text as one more node."""
        graph = super().graph()
        arcs = [
            GraphEdge(source=source or _TEXT_NODE, target=target or _TEXT_NODE)
            for source, target in self._text_arcs()
        ]
        text = GraphNode(id=_TEXT_NODE, name="Note", role="text")
        return Graph(nodes=[*graph.nodes, text], edges=[*graph.edges, *arcs])

    def _spoken_nodes(self, diagnoses: bool = False) -> list[str]:
        """Name the nodes that are topics and, if asked, the diagnosis nodes."""
        return [
            node.id
            for node in self.network.structure.nodes
            if node.id in self._factors.topics.index or (diagnoses and node.role == "diagnosis")
        ]

    def _prepare(self, observations: Sequence[Observation]) -> Batch:
        embedder, given = self._frontend.embedder, self.network.structure.given
        notes = [embedder.read(observation) for observation in observations]
        return Batch(Facts.of(list(map(given, observations))), notes, embedder.features(notes))

    def _infer(self, prepared: Batch, hidden: Hidden | None = None) -> Posterior:
        facts, features = prepared.facts, prepared.features
        if hidden is not None:
            facts = facts.without(hidden)
            features = self._frontend.embedder.without(prepared.notes[0], features, hidden)
        return self.network.infer(facts, self._factors.supply(self.network, features, facts))

    def _grounds(self, observation: Observation, prepared: Batch) -> Grounds:
        note = prepared.notes[0]
        clues = [
            *given_clues(observation, self.network.structure.patient_facts(observation)),
            *note.clues(),
        ]
        return Grounds(clues, note.clauses, note.carried)

    def _warnings(self, observation: Observation, prepared: Batch) -> list[Caution]:
        return self._frontend.familiarity.warnings(prepared.notes[0])
