"""All that training produces, and its form in a checkpoint."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray

from workup.gman.inputs.vocabulary import Vocabulary
from workup.gman.linear.term import FeatureSpace, LinearTerm
from workup.gman.network.graphs import Graphs
from workup.gman.network.network import Network
from workup.gman.novelty import Novelty, Scope
from workup.gman.scorer import Calibration, Scorer, age_limits
from workup.gman.settings import Design, Recipe
from workup.model.base import Probabilities, State
from workup.model.questions import Questions
from workup.model.schema import Schema

_NETWORK = "network."
_Tensors = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Parts:
    """A trained model, less the reader."""

    schema: Schema
    graphs: Graphs
    scorer: Scorer
    scope: Scope
    questions: Questions
    priors: Probabilities

    def state(self) -> State:
        """Return the parts as a checkpoint keeps them, the large tensors in half precision."""
        scorer = self.scorer
        tensors: _Tensors = {
            "vocabulary": scorer.vocabulary.keys,
            "scales": scorer.calibration.scales,
            "shifts": scorer.calibration.shifts,
            "priors": self.priors,
            "rates": self.questions.rates,
        }
        for name, novelty in (("words", self.scope.words), ("findings", self.scope.findings)):
            tensors[f"scope.{name}.vocabulary"] = novelty.vocabulary.keys
            tensors[f"scope.{name}.novelty"] = novelty.values
        for name, tensor in scorer.network.state_dict().items():
            tensors[_NETWORK + name] = tensor.half().numpy()
        if scorer.linear:
            tensors |= _linear_tensors(scorer.linear, "linear")
        config = {
            "recipe": scorer.network.recipe.model_dump(mode="json"),
            "graphs": self.graphs.model_dump(mode="json"),
            "widest": scorer.calibration.widest,
            "scope": {"word_allowance": self.scope.word_allowance, "limit": self.scope.limit},
        }
        return State(self.schema, config, tensors)

    @classmethod
    def restore(cls, state: State, design: Design) -> Self:
        """Rebuild the parts that `state` was taken from."""
        schema, tensors = state.schema, state.tensors
        recipe: Recipe = design.recipe.model_validate(state.config["recipe"])
        graphs = Graphs.model_validate(state.config["graphs"])
        vocabulary = Vocabulary(tensors["vocabulary"])
        network = Network(design, recipe, graphs, len(vocabulary), len(schema.diagnoses))
        network.load_state_dict(
            {
                name.removeprefix(_NETWORK): torch.tensor(tensor)
                for name, tensor in tensors.items()
                if name.startswith(_NETWORK)
            }
        )
        linear = _linear_term(tensors, "linear") if design.extended else None
        calibration = Calibration(tensors["scales"], tensors["shifts"], state.config.get("widest"))
        ages = age_limits(recipe, schema)
        words, findings = (
            Novelty(Vocabulary(tensors[f"{name}.vocabulary"]), tensors[f"{name}.novelty"])
            for name in ("scope.words", "scope.findings")
        )
        return cls(
            schema,
            graphs,
            Scorer(vocabulary, graphs.numbers(), network.eval(), linear, ages, calibration),
            Scope(words, findings, **state.config["scope"]),
            Questions(schema, tensors["rates"]),
            tensors["priors"],
        )


def _linear_tensors(term: LinearTerm, name: str) -> _Tensors:
    return {
        f"{name}.vocabulary": term.space.vocabulary.keys,
        f"{name}.rarities": term.space.rarities,
        f"{name}.weights": term.weights.astype(np.float16),
        f"{name}.bias": term.bias,
        **(_linear_tensors(term.sorter, f"{name}.sorter") if term.sorter else {}),
    }


def _linear_term(tensors: _Tensors, name: str) -> LinearTerm:
    return LinearTerm(
        FeatureSpace(Vocabulary(tensors[f"{name}.vocabulary"]), tensors[f"{name}.rarities"]),
        tensors[f"{name}.weights"].astype(np.float32),
        tensors[f"{name}.bias"],
        _linear_term(tensors, f"{name}.sorter") if f"{name}.sorter.bias" in tensors else None,
    )
