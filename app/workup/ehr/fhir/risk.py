"""An assessment as a FHIR RiskAssessment."""

from collections.abc import Iterator
from typing import Literal
from urllib.parse import quote

from pydantic import Field

from workup.assessment import Assessment, RankedDiagnosis
from workup.ehr.fhir.chart import Entry
from workup.ehr.fhir.datatypes import SYSTEM_URIS, system_name
from workup.ehr.fhir.intake import Intake
from workup.ehr.fhir.resources import Resource
from workup.ehr.output import Output, OutputCoding, rationale
from workup.model.schema import Diagnosis, Schema

_MOST_NAMED = 1_000


class CodeableConcept(Output):
    """Codes for one thing."""

    coding: list[OutputCoding]
    text: str


class Link(Output):
    """A resource of the request: by reference or, if it has no id, by its place."""

    reference: str | None = None
    display: str | None = None


class Prediction(Output):
    """One diagnosis."""

    outcome: CodeableConcept
    probability_decimal: float = Field(description="From 0 to 1, not a percentage.")
    relative_risk: float | None = Field(None, description="The probability over the prior.")
    rationale: str | None = None


class Annotation(Output):
    """A remark. A warning starts with its code."""

    text: str


class RiskAssessment(Output):
    """A FHIR R4 RiskAssessment. Its id is the recorded assessment's."""

    resource_type: Literal["RiskAssessment"] = "RiskAssessment"
    id: str
    status: Literal["final", "preliminary"] = Field(description="Preliminary if out of scope.")
    method: CodeableConcept
    subject: Link
    encounter: Link | None = None
    occurrence_date_time: str | None = Field(None, description="The time of the visit.")
    basis: list[Link] | None = None
    prediction: list[Prediction] = Field(description="Likeliest first.")
    note: list[Annotation]


def risk_assessment(assessment: Assessment, intake: Intake) -> RiskAssessment:
    """Restate an assessment, with the resources that it rests on and those that it does not."""
    model, visit, subject = assessment.model, intake.visit, intake.subject.reference
    doubtful = any(warning.code == "out_of_scope" for warning in assessment.warnings)
    method = OutputCoding(system="urn:workup:model", code=model.name, version=model.version)
    diagnoses = {diagnosis.id: diagnosis for diagnosis in intake.schema.diagnoses}
    return RiskAssessment(
        id=assessment.id,
        status="preliminary" if doubtful else "final",
        method=CodeableConcept(coding=[method], text=f"Workup {model.name}@{model.version}"),
        subject=Link(reference=subject) if subject else Link(display="The patient of the Bundle"),
        encounter=_link(visit.encounter) if visit.encounter else None,
        occurrence_date_time=visit.start.text if visit.start else None,
        basis=[_link(entry) for entry in intake.ledger.basis] or None,
        prediction=[
            _prediction(ranked, diagnoses[ranked.id], model.name, intake.schema)
            for ranked in assessment.diagnoses
        ],
        note=[Annotation(text=text) for text in _notes(assessment, intake)],
    )


def _prediction(
    ranked: RankedDiagnosis, diagnosis: Diagnosis, model: str, schema: Schema
) -> Prediction:
    codes = {system_name(system): own[0] for system, own in diagnosis.codes.items() if own}
    codes |= {"icd10": diagnosis.icd10} if diagnosis.icd10 else {}
    coding = [
        OutputCoding(system=SYSTEM_URIS.get(system, system), code=code)
        for system, code in codes.items()
        if system in SYSTEM_URIS or ":" in system
    ]
    system, code = f"urn:workup:model:{quote(model)}", " ".join(ranked.id.split())
    coding.append(OutputCoding(system=system, code=code, display=ranked.name))
    return Prediction(
        outcome=CodeableConcept(coding=coding, text=ranked.name),
        probability_decimal=ranked.probability,
        relative_risk=round(ranked.probability / ranked.prior, 4) if ranked.prior else None,
        rationale=rationale(ranked, schema) or None,
    )


def _notes(assessment: Assessment, intake: Intake) -> Iterator[str]:
    about = {remark.caution: list(remark.entries) for remark in intake.ledger}
    for warning in sorted(assessment.warnings, key=lambda warning: warning.code != "out_of_scope"):
        entries = about.get(warning, [])
        names = ", ".join(entry.key for entry in entries[:_MOST_NAMED])
        names += ", …" if len(entries) > _MOST_NAMED else ""
        yield f"{warning.code}: {warning.message} {names}".rstrip()
    yield (
        "probabilityDecimal is from 0 to 1, not a percentage. The probabilities "
        + ("sum to 1." if assessment.exclusive else "are separate, and need not sum to 1.")
        + f" This is not a diagnosis. /models/{assessment.model.name} says what the model is for "
        "and how far it has been validated."
    )


def _link(entry: Entry[Resource]) -> Link:
    return Link(reference=entry.reference) if entry.reference else Link(display=entry.path)
