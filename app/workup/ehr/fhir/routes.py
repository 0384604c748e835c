"""The FHIR routes: `$diagnose`, its older form, and the resources that describe it."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import JSONResponse

from workup.api.body import JsonBody, request_body
from workup.api.dependencies import CallerDep, IdempotencyKey, LanguageDep, ServiceDep
from workup.api.problems import problem_responses
from workup.case import MAX_NAME_LENGTH
from workup.ehr import examples
from workup.ehr.dependencies import BaseUrl, BodySize, SettingsDep
from workup.ehr.fhir.capabilities import capability_statement, operation_definition
from workup.ehr.fhir.chart.entries import Chart
from workup.ehr.fhir.chart.subject import find_subject
from workup.ehr.fhir.chart.usage import UsageReport
from workup.ehr.fhir.chart.visit import find_visit
from workup.ehr.fhir.mapping.case import MappedVisit, diagnose_visit, map_visit
from workup.ehr.fhir.outcome import MEDIA_TYPE, OperationOutcome
from workup.ehr.fhir.parameters import DiagnoseParameters, read_parameters
from workup.ehr.fhir.risk import RiskAssessment, risk_assessment
from workup.ehr.wording import Wording
from workup.errors import InputError

router = APIRouter(prefix="/fhir", tags=["EHR"])

_BUNDLE = {
    "type": "object",
    "description": "A FHIR R4 Bundle of one patient's resources.",
    "required": ["resourceType", "entry"],
    "properties": {
        "resourceType": {"const": "Bundle"},
        "entry": {
            "type": "array",
            "items": {"type": "object", "properties": {"resource": {"type": "object"}}},
        },
    },
}
_PARAMETERS = {
    "type": "object",
    "description": "FHIR R4 Parameters: `bundle`, and perhaps `model` and `encounter`.",
    "required": ["resourceType", "parameter"],
    "properties": {
        "resourceType": {"const": "Parameters"},
        "parameter": {"type": "array", "items": {"type": "object"}},
    },
}
_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"description": response["description"], "model": OperationOutcome}
    for status, response in problem_responses(401, 403, 404, 409, 413, 415, 422, 429, 503).items()
}
_EXAMPLES = {"A cough with fever": examples.BUNDLE}


class _FhirResponse(JSONResponse):
    media_type = MEDIA_TYPE


def _query(description: str) -> object:
    return Query(max_length=MAX_NAME_LENGTH, description=description)


@dataclass
class _Call:
    """The dependencies that both diagnose routes share."""

    service: ServiceDep
    settings: SettingsDep
    caller: CallerDep
    body: JsonBody
    size: BodySize
    language: LanguageDep
    key: IdempotencyKey = None
    model: Annotated[str | None, _query("`name` or `name@version`.")] = None
    encounter: Annotated[str | None, _query("The id of the visit. By default the latest.")] = None


@router.post(
    "/$diagnose",
    response_model=RiskAssessment,
    response_class=_FhirResponse,
    responses=_ERRORS,
    openapi_extra=request_body(
        {"oneOf": [_BUNDLE, _PARAMETERS]}, examples=_EXAMPLES, media_type=MEDIA_TYPE
    ),
)
async def diagnose_operation(call: Annotated[_Call, Depends()]) -> Response:
    """Assess one visit of a Bundle. As R4 has it, `probabilityDecimal` is a percentage."""
    return await _assess(call, read_parameters(call.body, call.model, call.encounter), percent=True)


@router.post(
    "/diagnose",
    response_model=RiskAssessment,
    response_class=_FhirResponse,
    responses=_ERRORS,
    openapi_extra=request_body(_BUNDLE, examples=_EXAMPLES, media_type=MEDIA_TYPE),
)
async def diagnose_bundle(call: Annotated[_Call, Depends()]) -> Response:
    """Do as `$diagnose` does, but with `probabilityDecimal` from 0 to 1."""
    return await _assess(
        call, DiagnoseParameters(call.body, call.model, call.encounter), percent=False
    )


@router.get("/metadata", response_class=_FhirResponse)
async def get_capability_statement(base_url: BaseUrl) -> Response:
    """Describe the FHIR endpoint. This needs no key."""
    return _FhirResponse(capability_statement(base_url + router.prefix))


@router.get("/OperationDefinition/diagnose", response_class=_FhirResponse)
async def get_operation_definition(base_url: BaseUrl) -> Response:
    """Define `$diagnose`. This needs no key."""
    return _FhirResponse(operation_definition(base_url + router.prefix))


async def _assess(call: _Call, parameters: DiagnoseParameters, *, percent: bool) -> Response:
    service, size = call.service, call.size
    mapped = await service.run(_read, call, parameters, size=size)
    assessment = await diagnose_visit(service, mapped, call.caller, call.key, "fhir")
    if assessment is None:
        reasons = " ".join(warning.message for warning in mapped.warnings)
        raise InputError(
            "There is nothing to assess. Send a note, or an Observation or Condition that is one "
            f"of the model's findings, from the visit. {reasons}".rstrip(),
            field=f"{parameters.path}.entry",
        )
    wording = Wording(service.translator, call.language, mapped.model)
    restate = partial(risk_assessment, assessment, mapped, wording, percent=percent)
    return (await service.run(restate, size=size)).response(media_type=MEDIA_TYPE)


def _read(call: _Call, parameters: DiagnoseParameters) -> MappedVisit:
    chart, usage, encounter_id = Chart(), UsageReport(), parameters.encounter
    bundle = chart.add_bundle(parameters.bundle, parameters.path)
    if bundle.next_page:
        usage.warn("truncated", "The Bundle is one page of several, and only it was read")
    subject, visit = find_subject(chart), find_visit(chart, encounter_id, bundle.timestamp)
    if encounter_id and visit.key != chart.key(f"Encounter/{encounter_id}"):
        raise InputError("Give as `encounter` the id of an Encounter in the Bundle.")
    return map_visit(
        call.service, subject, visit, usage, parameters.model, call.settings.hemisphere
    )
