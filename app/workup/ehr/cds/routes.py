"""The CDS Hooks routes: discovery, the services and their feedback."""

from http import HTTPStatus

from fastapi import APIRouter, Response
from starlette.exceptions import HTTPException

from workup.api.body import JsonBody, request_body
from workup.api.dependencies import IdempotencyKey, LanguageDep, ServiceDep
from workup.api.problems import problem_responses
from workup.assessment import Assessment
from workup.ehr import examples
from workup.ehr.cds.access import PREFIX, CdsCaller
from workup.ehr.cds.cards import level_of, make_card, should_show_card
from workup.ehr.cds.fetch import FhirServer
from workup.ehr.cds.messages import Cards, CdsService, Discovery, Hook, HookCall, HookFeedback
from workup.ehr.cds.prefetch import TEMPLATES, ChartLoader
from workup.ehr.dependencies import BaseUrl, BodySize, SettingsDep
from workup.ehr.fhir.chart.datatypes import Moment
from workup.ehr.fhir.chart.resources import parse
from workup.ehr.fhir.mapping.case import MappedVisit, diagnose_visit, map_visit
from workup.ehr.wording import Wording
from workup.errors import InputError
from workup.service import Caller, CardOutcome

_IDS: dict[Hook, str] = {
    "patient-view": "differential",
    "encounter-start": "differential-encounter-start",
}
_SERVICES = [
    CdsService(
        hook=hook,
        id=name,
        title="Workup differential diagnosis",
        description="Triage and diagnoses to consider, from the visit's findings and notes.",
        prefetch=TEMPLATES,
        usage_requirements="Prefetch every key, or list the FHIR server in Workup's settings.",
    )
    for hook, name in _IDS.items()
]

router = APIRouter(prefix=PREFIX, tags=["EHR"])
_ERRORS = {
    401: {"description": "No valid API key or JWT was sent. There is no body."},
    **problem_responses(403, 404, 413, 415, 422, 429, 503),
}


@router.get("", response_model=Discovery)
async def discover_cds_services() -> Response:
    """List the CDS Hooks services. This needs no key."""
    return Discovery(services=_SERVICES).response()


async def call_cds_service(
    service: ServiceDep,
    settings: SettingsDep,
    caller: CdsCaller,
    body: JsonBody,
    size: BodySize,
    language: LanguageDep,
    base_url: BaseUrl,
    key: IdempotencyKey = None,
) -> Response:
    """Assess the visit, and return a card for an emergency or a diagnosis past the threshold."""
    call = parse(HookCall, body, "")
    async with FhirServer(call, settings) as server:
        loader = ChartLoader(call, server, service, size)
        subject, visit = await loader.load()
    oldest = settings.cds_max_age_days
    if oldest and Moment.now().days_after(visit.time) > visit.days + oldest:
        return Cards().response()
    model, hemisphere = settings.cds_model, settings.hemisphere
    mapped = await service.run(
        map_visit, service, subject, visit, loader.usage, model, hemisphere, size=loader.size
    )
    try:
        assessment = await diagnose_visit(service, mapped, caller, key, "cds-hooks")
    except InputError as error:
        if error.field != "note":
            raise
        assessment = None  # The notes hold nothing but a plan or a diagnosis.
    if assessment is None and (unread := mapped.usage.unread):
        raise HTTPException(HTTPStatus.PRECONDITION_FAILED, f"Nothing was assessed. {unread}")
    if assessment is None or not should_show_card(assessment, mapped, settings.cds_threshold):
        return Cards().response()
    occasion = _occasion(call, caller, assessment, mapped, silent=settings.cds_silent)
    if occasion and not await service.is_card_new(assessment.id, occasion):
        return Cards().response()
    await service.record_cards(assessment.id, [assessment.id], shown=not settings.cds_silent)
    if settings.cds_silent:
        return Cards().response()
    language = language or settings.cds_language or mapped.language
    wording = Wording(service.translator, language, mapped.model)
    card = await service.run(
        make_card, assessment, mapped, wording, settings.cds_threshold, base_url
    )
    return Cards(cards=[card]).response()


def _occasion(
    call: HookCall, caller: Caller, assessment: Assessment, mapped: MappedVisit, *, silent: bool
) -> list[object] | None:
    """Return what makes two cards the same to a user. None if the card is shown on every call."""
    level, user = level_of(assessment), call.context.user_id
    if level == "emergency" or not user or mapped.case is None:
        return None
    visit = mapped.visit.key or mapped.visit.time.text[:10]
    evidence = mapped.case.model_dump(exclude={"model"}, exclude_defaults=True)
    return [caller.name, user, visit, evidence, level, silent]


async def give_card_feedback(service: ServiceDep, caller: CdsCaller, body: JsonBody) -> Response:
    """Record what clinicians did with cards: all of the list or, on an error, none of it.

    An entry about the nil UUID is checked and not recorded, for testing a connection.
    """
    outcomes = [
        CardOutcome(
            card=one.card,
            outcome=one.outcome,
            at=one.outcome_timestamp.instant,
            reason=one.override_reason.code,
            comment=one.override_reason.user_comment or None,
        )
        for one in parse(HookFeedback, body, "").feedback
        if one.card != examples.NO_CARD
    ]
    if outcomes:
        await service.record_card_outcomes(outcomes, caller)
    return Response()


for _hook, _id in _IDS.items():
    _suffix = "" if _hook == "patient-view" else "_at_encounter_start"
    _example = {"A cough with fever": examples.HOOK_CALL | {"hook": _hook}}
    router.post(
        f"/{_id}",
        name=call_cds_service.__name__ + _suffix,
        response_model=Cards,
        responses=_ERRORS | problem_responses(409, 412),
        openapi_extra=request_body(HookCall, examples=_example),
    )(call_cds_service)
    router.post(
        f"/{_id}/feedback",
        name=give_card_feedback.__name__ + _suffix,
        response_class=Response,
        responses=_ERRORS,
        openapi_extra=request_body(HookFeedback, examples={"A test": examples.FEEDBACK}),
    )(give_card_feedback)
