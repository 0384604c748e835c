"""What FHIR and CDS Hooks answers share."""

from fastapi import Response
from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from workup.assessment import Evidence, RankedDiagnosis
from workup.model.schema import Schema

_MOST_REASONS = 4
_LEAST_EFFECT = 0.05


class Output(BaseModel):
    """JSON that Workup sends. Both standards forbid nulls, so a None is left out."""

    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, frozen=True
    )

    def response(self, status: int = 200, media_type: str = "application/json") -> Response:
        """Return it as the body of a response."""
        return Response(self.model_dump_json(exclude_none=True), status, media_type=media_type)


class OutputCoding(Output):
    """A code."""

    system: str
    version: str | None = None
    code: str
    display: str | None = None


def rationale(diagnosis: RankedDiagnosis, schema: Schema) -> str:
    """Put a diagnosis's strongest evidence in words: "For: Fever (high). Against: Cough (no)."."""
    sentences = []
    for label, sign in (("For", 1), ("Against", -1)):
        pulling = (one for one in diagnosis.evidence if sign * one.effect >= _LEAST_EFFECT)
        if names := list(dict.fromkeys(_name(one, schema) for one in pulling))[:_MOST_REASONS]:
            sentences.append(f"{label}: {', '.join(names)}.")
    return " ".join(sentences)


def _name(evidence: Evidence, schema: Schema) -> str:
    names = (finding.name for finding in schema.findings if finding.id == evidence.finding)
    name = next(names, evidence.finding).replace("_", " ")
    plain = evidence.value in ("yes", "present", "")
    return name if plain else f"{name} ({evidence.value.replace('_', ' ')})"
