"""Kind `bn`: a network of plain tables. The paper's BN and BN++ (Eqs. 3 to 5)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Self

import numpy as np

from workup.assessment import Caution
from workup.bayes.inference.counting import Sample
from workup.bayes.inference.evidence import HardEvidence, Observed
from workup.bayes.inference.network import Posterior, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.base import NetworkModel, table_tensors
from workup.bayes.settings import PlainSettings
from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.case import Case, Example
from workup.model.base import State
from workup.model.clauses import Clauses
from workup.model.explanation import (
    Hidden,
    Occlusion,
)
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema
from workup.model.scope import clinical_share, out_of_scope
from workup.model.shown import shown
from workup.model.statements import Statement, settle
from workup.model.table import TableReader
from workup.text.reader import Reader
from workup.text.reading import Reading

_MOST_STRAY_FINDINGS = 2
_LEAST_CLINICAL_SHARE = 0.25
"""Of a text's clauses, those that must name some finding if it has only stray ones."""


class PlainNetwork(NetworkModel[HardEvidence]):
    """Counts its tables. With `read_text`, a finding that the text does not mention is unknown."""

    def __init__(self, state: State, resources: Resources) -> None:
        spec = NetworkSpec.model_validate(state.config["spec"])
        super().__init__(state, Structure(spec), resources)
        self._settings = PlainSettings.model_validate(state.config["recipe"])

    @classmethod
    def declared_schema(cls, options: FitOptions) -> Schema:
        """Return the network's findings and diagnoses."""
        return load_spec(options).model_schema(reads_text=options.recipe(PlainSettings).read_text)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Count the tables from the columns of `train`. Notes play no part in that."""
        settings, spec = options.recipe(PlainSettings), load_spec(options)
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
        state = State(
            spec.model_schema(reads_text=settings.read_text),
            {"spec": spec.document(), "recipe": settings.model_dump(mode="json")},
            table_tensors(sample.network(settings.smoothing, settings.leak)),
        )
        return cls(state, resources)

    def _prepare(self, observations: Sequence[Observation]) -> HardEvidence:
        read = self._given_or_stated if self._settings.read_text else self.network.structure.given
        return HardEvidence.of([read(observation) for observation in observations])

    def _given_or_stated(self, observation: Observation) -> list[Observed]:
        structure = self.network.structure
        stated = [
            observed for own in self._stated(observation).values() for observed in _narrowest(own)
        ]
        return structure.applicable(structure.given(observation) + stated)

    def _infer(self, prepared: HardEvidence, hidden: Hidden | None = None) -> Posterior:
        hard = prepared if hidden is None else prepared.without(hidden)
        counts = np.maximum(hard.weights.sum(1, keepdims=True), 1)
        weights = hard.weights / (self._settings.temperature * counts**self._settings.damping)
        return self.network.infer(replace(hard, weights=weights), SoftEvidence())

    def _stated(self, observation: Observation) -> Mapping[str, tuple[Statement, ...]]:
        """Return the statements that count: those about findings that the table leaves open."""
        if not self._settings.read_text:
            return {}
        given = {*observation.table, *dict(self.network.structure.patient_states(observation))}
        return settle(s for s in observation.statements if s.finding.id not in given)

    def _occlusion(self, observation: Observation, prepared: HardEvidence) -> Occlusion:
        patient = self.network.structure.patient_states(observation)
        if not self._settings.read_text:
            observation = replace(observation, reading=Reading(), statements=())
        return Occlusion.of(observation, self._stated(observation), patient)

    def _warnings(self, observation: Observation, prepared: HardEvidence) -> list[Caution]:
        if not self._settings.read_text:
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
        return [out_of_scope(reason)]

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
    mentions = shown(observation.reading, observation.statements, reader)
    return clinical_share(Clauses(observation.reading), mentions) < _LEAST_CLINICAL_SHARE


def _narrowest(statements: Sequence[Statement]) -> list[Observed]:
    """Leave out a statement that a more precise one implies, which would count it twice."""
    sets = [set(statement.values) for statement in statements]
    return [
        (statement.finding.id, statement.values)
        for statement, values in zip(statements, sets, strict=True)
        if not any(other < values for other in sets)
    ]
