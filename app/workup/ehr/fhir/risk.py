"""An assessment as a FHIR RiskAssessment."""

from collections.abc import Iterator
from typing import Literal
from urllib.parse import quote

from pydantic import Field

from workup.assessment import Assessment, Consideration, RankedDiagnosis, Score, TriageReason
from workup.ehr.fhir.chart.datatypes import SYSTEM_URIS, system_name
from workup.ehr.fhir.chart.entries import Entry
from workup.ehr.fhir.chart.resources import Resource
from workup.ehr.fhir.mapping.case import MappedVisit
from workup.ehr.output import Output, OutputCoding
from workup.ehr.wording import Wording
from workup.model.schema import Diagnosis

_EXTENSION = "urn:workup:extension:"
_MOST_NAMED = 1_000


class Extension(Output):
    """One value, or further extensions."""

    url: str
    extension: list["Extension"] | None = None
    value_code: str | None = None
    value_string: str | None = None
    value_decimal: float | None = None
    value_coding: OutputCoding | None = None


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
    probability_decimal: float = Field(
        description="A percentage from `/fhir/$diagnose`, and from 0 to 1 from `/fhir/diagnose`."
    )
    relative_risk: float | None = Field(None, description="The probability over the prior.")
    rationale: str | None = None


class Annotation(Output):
    """A remark. It starts with the code of a warning, or the name of what it restates."""

    text: str


class RiskAssessment(Output):
    """A FHIR R4 RiskAssessment. Its id is the recorded assessment's."""

    resource_type: Literal["RiskAssessment"] = "RiskAssessment"
    id: str
    extension: list[Extension] | None = Field(
        None, description="`triage`, `also-consider`, `score` and `unlisted`."
    )
    status: Literal["final", "preliminary"] = Field(description="Preliminary if out of scope.")
    method: CodeableConcept
    subject: Link
    encounter: Link | None = None
    occurrence_date_time: str | None = Field(None, description="The time of the visit.")
    basis: list[Link] | None = None
    prediction: list[Prediction] = Field(description="Likeliest first.")
    note: list[Annotation]


def risk_assessment(
    assessment: Assessment, mapped: MappedVisit, wording: Wording, *, percent: bool
) -> RiskAssessment:
    """Build the RiskAssessment. Each resource of the chart is in its `basis` or in a `note`."""
    model, visit, subject = assessment.model, mapped.visit, mapped.subject.reference
    answer, scale = wording.answer(assessment), 100 if percent else 1
    doubtful = any(warning.code == "out_of_scope" for warning in assessment.warnings)
    method = OutputCoding(system="urn:workup:model", code=model.name, version=model.version)
    diagnoses = {diagnosis.id: diagnosis for diagnosis in mapped.model.model.schema.diagnoses}
    warnings, screening = list(_warnings(assessment, mapped, wording)), _screening(answer, wording)
    is_emergency = answer.triage is not None and answer.triage.level == "emergency"
    notes = [*screening, *warnings] if is_emergency else [*warnings, *screening]
    return RiskAssessment(
        id=assessment.id,
        extension=list(_extensions(answer, scale)) or None,
        status="preliminary" if doubtful else "final",
        method=CodeableConcept(coding=[method], text=f"Workup {model.name}@{model.version}"),
        subject=Link(reference=subject) if subject else Link(display="The patient of the Bundle"),
        encounter=_link(visit.encounter) if visit.encounter else None,
        occurrence_date_time=visit.start.text if visit.start else None,
        basis=[_link(entry) for entry in mapped.usage.basis] or None,
        prediction=[
            Prediction(
                outcome=_outcome(ranked, diagnoses[ranked.id], model.name),
                probability_decimal=ranked.probability * scale,
                relative_risk=round(ranked.probability / ranked.prior, 4) if ranked.prior else None,
                rationale=wording.rationale(ranked) or None,
            )
            for ranked in answer.diagnoses
        ],
        note=[
            Annotation(text=text) for text in (*notes, _legend(answer, wording, percent=percent))
        ],
    )


def _outcome(ranked: RankedDiagnosis, diagnosis: Diagnosis, model: str) -> CodeableConcept:
    codes = {system_name(system): own[0] for system, own in diagnosis.codes.items() if own}
    codes |= {"icd10": diagnosis.icd10} if diagnosis.icd10 else {}
    coding = [
        OutputCoding(system=SYSTEM_URIS.get(system, system), code=code)
        for system, code in codes.items()
        if system in SYSTEM_URIS or ":" in system
    ]
    system, code = f"urn:workup:model:{quote(model)}", " ".join(ranked.id.split())
    coding.append(OutputCoding(system=system, code=code, display=ranked.name))
    return CodeableConcept(coding=coding, text=ranked.name)


def _extensions(answer: Assessment, scale: int) -> Iterator[Extension]:
    """Yield the triage, considerations, scores and `unlisted`. Probabilities are times `scale`."""
    if triage := answer.triage:
        level = Extension(url="level", value_code=triage.level)
        yield _group(f"{_EXTENSION}triage", level, *map(_reason, triage.reasons))
    for condition in answer.also_consider:
        yield _consideration(condition, scale)
    yield from map(_score, answer.scores)
    if answer.unlisted is not None:
        yield Extension(url=f"{_EXTENSION}unlisted", value_decimal=answer.unlisted * scale)


def _reason(reason: TriageReason) -> Extension:
    return _group(
        "reason",
        Extension(url="rule", value_code=reason.rule),
        Extension(url="level", value_code=reason.level),
        Extension(url="message", value_string=reason.message),
        Extension(url="source", value_string=reason.source or None),
        *(Extension(url="evidence", value_string=f"{f.name}: {f.value}") for f in reason.evidence),
    )


def _consideration(condition: Consideration, scale: int) -> Extension:
    code = OutputCoding(system=SYSTEM_URIS["icd10"], code=condition.icd10)
    return _group(
        f"{_EXTENSION}also-consider",
        Extension(url="id", value_code=condition.id),
        Extension(url="name", value_string=condition.name),
        Extension(url="code", value_coding=code),
        Extension(url="probability", value_decimal=condition.probability * scale),
        Extension(url="urgency", value_code=condition.urgency),
        *(Extension(url="ruleOut", value_string=finding.name) for finding in condition.rule_out),
    )


def _score(score: Score) -> Extension:
    low, high = score.range or (None, None)
    return _group(
        f"{_EXTENSION}score",
        Extension(url="id", value_code=score.id),
        Extension(url="name", value_string=score.name),
        Extension(url="value", value_decimal=score.value),
        Extension(url="unit", value_string=score.unit or None),
        Extension(url="low", value_decimal=low),
        Extension(url="high", value_decimal=high),
        Extension(url="band", value_string=score.band or None),
        *(Extension(url="missing", value_code=item) for item in score.missing),
        Extension(url="citation", value_string=score.citation or None),
    )


def _group(url: str, *parts: Extension) -> Extension:
    """Build a complex extension without its empty parts, which FHIR forbids."""
    return Extension(
        url=url, extension=[p for p in parts if len(p.model_dump(exclude_none=True)) > 1]
    )


def _warnings(assessment: Assessment, mapped: MappedVisit, wording: Wording) -> Iterator[str]:
    about = {one.caution: list(one.entries) for one in mapped.usage}
    for warning in sorted(assessment.warnings, key=lambda warning: warning.code != "out_of_scope"):
        entries = about.get(warning, [])
        names = ", ".join(entry.key for entry in entries[:_MOST_NAMED])
        names += ", …" if len(entries) > _MOST_NAMED else ""
        yield f"{warning.code}: {wording(warning.message)} {names}".rstrip()


def _screening(answer: Assessment, wording: Wording) -> Iterator[str]:
    """Say in words what the extensions hold, since most viewers show no extension."""
    if triage := answer.triage:
        reasons = " ".join(reason.message for reason in triage.reasons)
        yield f"triage: {triage.level}. {reasons} {wording.triage_caveat}"
    for one in answer.also_consider:
        yield f"also_consider: {wording.consideration(one)}"
    for score in answer.scores:
        yield f"score: {wording.score(score)}"
    if answer.unlisted is not None:
        yield f"unlisted: {wording.unlisted(answer.unlisted)}"


def _legend(answer: Assessment, wording: Wording, *, percent: bool) -> str:
    """Explain the scale of the probabilities, and that they are not a diagnosis."""
    scale = "a percentage" if percent else "from 0 to 1, not a percentage"
    relation = "exclude one another" if answer.exclusive else "are separate: several may hold"
    sentences = (
        f"probabilityDecimal is {scale}.",
        f"The diagnoses {relation}.",
        f"This is not a diagnosis. /models/{answer.model.name} says what the model is for and how "
        "far it has been validated.",
    )
    return " ".join(map(wording, sentences))


def _link(entry: Entry[Resource]) -> Link:
    return Link(reference=entry.reference) if entry.reference else Link(display=entry.path)
