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
from workup.ehr.fhir.chart import Chart
from workup.ehr.fhir.intake import Intake, diagnose_intake, make_intake
from workup.ehr.fhir.ledger import Ledger
from workup.ehr.fhir.outcome import MEDIA_TYPE, OperationOutcome
from workup.ehr.fhir.parameters import Asked, read_parameters
from workup.ehr.fhir.risk import RiskAssessment, risk_assessment
from workup.ehr.fhir.subject import find_subject
from workup.ehr.fhir.visit import find_visit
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
    """What both forms of the operation are given."""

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
    return await _assess(call, Asked(call.body, call.model, call.encounter), percent=False)


@router.get("/metadata", response_class=_FhirResponse)
async def get_capability_statement(base_url: BaseUrl) -> Response:
    """Describe the FHIR endpoint. This needs no key."""
    return _FhirResponse(capability_statement(base_url + router.prefix))


@router.get("/OperationDefinition/diagnose", response_class=_FhirResponse)
async def get_operation_definition(base_url: BaseUrl) -> Response:
    """Define `$diagnose`. This needs no key."""
    return _FhirResponse(operation_definition(base_url + router.prefix))


async def _assess(call: _Call, asked: Asked, *, percent: bool) -> Response:
    service, size = call.service, call.size
    intake = await service.run(_read, call, asked, size=size)
    assessment = await diagnose_intake(service, intake, call.caller, call.key, "fhir")
    if assessment is None:
        reasons = " ".join(warning.message for warning in intake.warnings)
        raise InputError(
            "There is nothing to assess. Send a note, or an Observation or Condition that is one "
            f"of the model's findings, from the visit. {reasons}".rstrip(),
            field=f"{asked.path}.entry",
        )
    wording = Wording(service.translator, call.language, intake.model)
    restate = partial(risk_assessment, assessment, intake, wording, percent=percent)
    return (await service.run(restate, size=size)).response(media_type=MEDIA_TYPE)


def _read(call: _Call, asked: Asked) -> Intake:
    chart, ledger, encounter_id = Chart(), Ledger(), asked.encounter
    bundle = chart.add_bundle(asked.bundle, asked.path)
    if bundle.next_page:
        ledger.remark("truncated", "The Bundle is one page of several, and only it was read")
    subject, visit = find_subject(chart), find_visit(chart, encounter_id, bundle.timestamp)
    if encounter_id and visit.key != chart.key(f"Encounter/{encounter_id}"):
        raise InputError("Give as `encounter` the id of an Encounter in the Bundle.")
    return make_intake(call.service, subject, visit, ledger, asked.model, call.settings.hemisphere)
