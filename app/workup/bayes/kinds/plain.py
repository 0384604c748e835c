"""Kind `bn`: a network of plain tables. The paper's BN and BN++ (Eqs. 3 to 5)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from pydantic import Field

from workup.assessment import Caution
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.evidence import Fact, Facts
from workup.bayes.inference.network import Network, Posterior, Supply
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.base import NetworkModel, restore_network, table_tensors
from workup.bayes.spec.loading import Recipe, load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.case import Case, Example
from workup.model.base import State
from workup.model.clauses import Clauses
from workup.model.explanation import (
    Grounds,
    Hidden,
    carried_by,
    given_clues,
    standing_values,
    stated_clue,
)
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import FileFormat, Schema
from workup.model.shown import shown
from workup.model.statements import Statement, settle
from workup.model.table import TableReader
from workup.text.reader import Reader
from workup.text.reading import Reading

_MOST_STRAY_FINDINGS = 2
_LEAST_CLINICAL_SHARE = 0.25
"""Of a text's clauses, those that must name some finding if it has only stray ones."""


class PlainRecipe(Recipe):
    """Settings of `bn`. Each of a case's n facts has the weight n ** -damping / temperature."""

    read_text: bool = Field(False, description="Take what the reader finds in a note as evidence.")
    leak: float = Field(0, ge=0, lt=1, description="The share of a table that ignores the parents.")
    temperature: float = Field(1, ge=0.1, le=20)
    damping: float = Field(0, ge=0, le=1)


class PlainNetwork(NetworkModel[Facts]):
    """Counts its tables. With `read_text`, a finding that the text does not mention is unknown."""

    def __init__(
        self,
        network: Network,
        recipe: PlainRecipe,
        resources: Resources,
        file_format: FileFormat | None = None,
    ) -> None:
        schema = network.structure.spec.model_schema(reads_text=recipe.read_text)
        schema = schema.model_copy(update={"file_format": file_format})
        super().__init__(schema, network, resources)
        self._recipe = recipe

    @classmethod
    def declared_schema(cls, options: FitOptions) -> Schema:
        """Return the network's findings and diagnoses."""
        return load_spec(options).model_schema(reads_text=options.recipe(PlainRecipe).read_text)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Count the tables from the columns of `train`. Notes play no part in that."""
        recipe, spec = options.recipe(PlainRecipe), load_spec(options)
        schema = spec.model_schema(reads_text=False)
        tables, observer = TableReader(schema.findings), observer_for(schema, resources.reader)
        has_units = any(finding.measurement for finding in schema.findings)
        observations = [
            observer.observe(Case(patient=case.patient, findings=case.findings))
            if has_units
            else Observation(case.patient, tables.read(case.findings), Reading(), ())
            for case in (example.case for example in train)
        ]
        sample = Sample.of(Structure(spec), train, observations)
        return cls(sample.network(recipe.smoothing, recipe.leak), recipe, resources)

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Rebuild the model that `state` was taken from."""
        structure = Structure(NetworkSpec.model_validate(state.config["spec"]))
        recipe = PlainRecipe.model_validate(state.config["recipe"])
        network = restore_network(structure, state.tensors)
        return cls(network, recipe, resources, state.schema.file_format)

    def state(self) -> State:
        """Return the spec, the recipe and the tables."""
        config = {
            "spec": self.network.structure.spec.document(),
            "recipe": self._recipe.model_dump(mode="json"),
        }
        return State(self.schema, config, table_tensors(self.network))

    def _prepare(self, observations: Sequence[Observation]) -> Facts:
        read = self._given_or_stated if self._recipe.read_text else self.network.structure.given
        return Facts.of([read(observation) for observation in observations])

    def _given_or_stated(self, observation: Observation) -> list[Fact]:
        structure = self.network.structure
        stated = [fact for said in self._stated(observation).values() for fact in _narrowest(said)]
        return structure.applicable(structure.given(observation) + stated)

    def _infer(self, prepared: Facts, hidden: Hidden | None = None) -> Posterior:
        facts = prepared if hidden is None else prepared.without(hidden)
        counts = np.maximum(facts.weights.sum(1, keepdims=True), 1)
        weights = facts.weights / (self._recipe.temperature * counts**self._recipe.damping)
        return self.network.infer(replace(facts, weights=weights), Supply())

    def _stated(self, observation: Observation) -> Mapping[str, tuple[Statement, ...]]:
        """Return the statements that count: those about findings that the table leaves open."""
        if not self._recipe.read_text:
            return {}
        given = {*observation.table, *dict(self.network.structure.patient_facts(observation))}
        return settle(s for s in observation.statements if s.finding.id not in given)

    def _grounds(self, observation: Observation, prepared: Facts) -> Grounds:
        stated = self._stated(observation)
        clues = [
            *given_clues(observation, self.network.structure.patient_facts(observation)),
            *map(stated_clue, stated.values()),
        ]
        if not self._recipe.read_text:
            return Grounds(clues, Clauses(Reading()), {})
        clauses, standing = Clauses(observation.reading), standing_values(observation, stated)
        return Grounds(clues, clauses, carried_by(clauses, observation.statements, standing))

    def _warnings(self, observation: Observation, prepared: Facts) -> list[Caution]:
        if not self._recipe.read_text:
            if observation.table:
                return []
            reason = "No finding was given, and this model reads no text"
        elif observation.reading.passages and not observation.statements:
            reason = "The text speaks of no finding that this model knows"
        elif observation.reading.passages and not self._has_symptom(observation):
            reason = "The case affirms no symptom that this model knows"
        elif _is_mostly_about_other_things(observation, self.observer.statements.reader):
            reason = "Hardly any of the text speaks of a finding that this model knows"
        else:
            return []
        return [
            Caution(code="out_of_scope", message=f"{reason}. Do not rely on the probabilities.")
        ]

    def _has_symptom(self, observation: Observation) -> bool:
        """Tell whether a closed list of diagnoses has any complaint to explain."""
        return (
            not self.schema.exclusive
            or bool(observation.table)
            or any(s.finding.role == "symptom" and not s.denied for s in observation.statements)
        )


def _is_mostly_about_other_things(observation: Observation, reader: Reader) -> bool:
    """Tell a stray word, such as a recipe's "chill", from an account of an illness."""
    concepts = {statement.mention.concept for statement in observation.statements}
    if observation.table or len(concepts) > _MOST_STRAY_FINDINGS:
        return False
    clauses = Clauses(observation.reading)
    mentions = shown(observation.reading, observation.statements, reader)
    with_findings = set(map(clauses.holding, mentions))
    return len(with_findings) < _LEAST_CLINICAL_SHARE * len(clauses.texts)


def _narrowest(statements: Sequence[Statement]) -> list[Fact]:
    """Leave out a statement that a more precise one implies, which would count it twice."""
    sets = [set(statement.values) for statement in statements]
    return [
        (statement.finding.id, statement.values)
        for statement, values in zip(statements, sets, strict=True)
        if not any(other < values for other in sets)
    ]
