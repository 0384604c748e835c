"""A model with its name and version: what turns a `Case` into an `Assessment`."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from workup.assessment import Assessment, Mention, ModelRef, RankedDiagnosis
from workup.case import Case
from workup.catalog.manifest import Manifest
from workup.catalog.safety_net import SafetyCheck, SafetyNet
from workup.errors import InputError
from workup.general.model import General
from workup.model.base import Model, Prediction
from workup.model.observation import Observation
from workup.model.statements import StatementReader
from workup.text.reading import Reading
from workup.triage.considerations import also_consider


@dataclass(frozen=True)
class LoadedModel:
    """A checkpoint in memory. Threads may share it."""

    name: str
    manifest: Manifest
    model: Model
    safety_net: SafetyNet | None = None
    """A catalog always gives one. Without it, answers have no triage."""
    shipped_as: str | None = None
    """The name of the shipped model that this is, or was recalibrated from."""

    @property
    def ref(self) -> ModelRef:
        """The name, kind and version that its answers carry."""
        return ModelRef(name=self.name, kind=self.manifest.kind, version=self.manifest.version)

    def assess(self, case: Case | Mapping[str, Any]) -> Assessment:
        """Assess one case, recording nothing. A case that cannot be used is an `InputError`."""
        case = Case.parse(case)
        return self.conclude(case, self.observe(case))

    def observe(self, case: Case, reading: Reading | None = None) -> Observation:
        """Resolve and read a case: the first half of `assess`."""
        observation = self.model.observer.observe(case, reading)
        if not (observation.table or observation.measurements or observation.reading.passages):
            for warning in observation.warnings:
                raise InputError(f"There is nothing to assess. {warning.message}", field="findings")
            raise InputError(
                "There is nothing to assess. Give a value in `findings`, or text in `note` or "
                "`sections` other than an assessment, diagnosis or plan.",
                field="note",
            )
        return observation

    def check(
        self, observation: Observation, given: Mapping[str, bool] | None = None
    ) -> SafetyCheck | None:
        """Triage an observed case, and tell whether it is within this model's scope."""
        net = self.safety_net
        return net.check(self.model, observation, self.shipped_as, given) if net else None

    def conclude(
        self, case: Case, observation: Observation, check: SafetyCheck | None = None
    ) -> Assessment:
        """Run the model on what `observe` made of the case: the second half of `assess`."""
        check, top = check or self.check(observation), case.preferences.top
        if check and isinstance(self.model, General):
            prediction = self.model.conclude(check.differential, top, explain=case.explain)
        else:
            prediction = self.model.assess(observation, explain=case.explain)
        ranked = self._ranked(prediction)
        answer = Assessment(
            id=str(uuid.uuid4()),
            model=self.ref,
            exclusive=self.model.schema.exclusive,
            diagnoses=ranked[:top],
            unlisted=prediction.unlisted,
            symptoms=prediction.symptoms,
            mentions=_mentions(observation, prediction, self.model.observer.statements),
            measurements=list(observation.measurements),
            highlights=prediction.highlights,
            next_findings=prediction.next_findings,
            warnings=[*self.model.observer.cautions(case, observation), *prediction.warnings],
        )
        return _with_check(answer, check) if check else answer

    def _ranked(self, prediction: Prediction) -> list[RankedDiagnosis]:
        diagnoses, probabilities = self.model.schema.diagnoses, prediction.probabilities
        return [
            RankedDiagnosis(
                id=diagnosis.id,
                name=diagnosis.name,
                icd10=diagnosis.icd10,
                severity=diagnosis.severity,
                probability=probabilities[place],
                prior=self.manifest.priors[place],
                evidence=prediction.evidence.get(diagnosis.id, []),
                **prediction.details.get(diagnosis.id, {}),
            )
            for place in prediction.shortlist or (-probabilities).argsort(kind="stable").tolist()
            for diagnosis in [diagnoses[place]]
        ]


def _with_check(answer: Assessment, check: SafetyCheck) -> Assessment:
    """Add the parts that every model's answer has."""
    screening = check.screening
    considered = also_consider(
        check.differential, answer.diagnoses, screening.suspected, outside=check.outside
    )
    added = {
        "triage": screening.triage,
        "scores": screening.scores,
        "also_consider": considered,
        "warnings": [*answer.warnings, *check.warnings()],
        "knowledge_version": check.knowledge_version,
    }
    return answer.model_copy(update=added)


def _mentions(
    observation: Observation, prediction: Prediction, reader: StatementReader
) -> list[Mention]:
    """Give each mention its attention and, if it speaks of just one finding, that finding's id."""
    findings: dict[Mention, list[str]] = {}
    for statement in observation.statements:
        findings.setdefault(statement.mention, []).append(statement.finding.id)
    mentions = []
    for mention in observation.reading.mentions:
        ids = findings.get(mention, [])
        concept = ids[0] if len(ids) == 1 else reader.label(mention.concept)
        weight = prediction.attention.get(mention)
        if concept != mention.concept or weight is not None:
            mention = mention.model_copy(update={"concept": concept, "weight": weight})
        mentions.append(mention)
    return [*mentions, *prediction.mentions]
