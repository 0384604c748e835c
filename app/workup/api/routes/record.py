"""The record: past answers, feedback on them, and monitoring."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from workup.api import examples
from workup.api.body import JsonBody, json_response, parse, request_body
from workup.api.dependencies import CallerDep, LanguageDep, ServiceDep
from workup.api.problems import problem_responses
from workup.service.monitoring.report import Monitoring
from workup.service.records.case_list import CaseList, CaseQuery
from workup.service.records.feedback import Feedback
from workup.service.records.lookup import RecordedAssessment, RecordedFeedback

router = APIRouter(tags=["Record"], responses=problem_responses(401, 403, 422, 429, 503))

AssessmentId = Annotated[str, Path(alias="id", description="The `id` of an answer.")]
Days = Annotated[
    int | None, Query(ge=1, le=36_500, description="Today and the days before. All by default.")
]


@router.get("/assessments", response_model=CaseList)
async def list_cases(
    service: ServiceDep,
    caller: CallerDep,
    language: LanguageDep,
    query: Annotated[CaseQuery, Query()],
) -> Response:
    """List your own cases, each with the id of its latest assessment. Every read is logged."""
    return json_response(await service.cases(query, caller, language))


@router.get(
    "/assessments/{id}", response_model=RecordedAssessment, responses=problem_responses(404)
)
async def get_assessment(
    service: ServiceDep, caller: CallerDep, language: LanguageDep, assessment_id: AssessmentId
) -> Response:
    """Return a recorded answer. A client key reads only its own, and every read is logged."""
    return json_response(await service.assessment(assessment_id, caller, language))


@router.post(
    "/assessments/{id}/feedback",
    response_model=RecordedFeedback,
    responses=problem_responses(404, 413, 415),
    openapi_extra=request_body(Feedback, examples=examples.FEEDBACK),
)
async def give_feedback(
    service: ServiceDep, caller: CallerDep, assessment_id: AssessmentId, body: JsonBody
) -> Response:
    """Record a case's confirmed diagnoses. Sending others later corrects them."""
    return json_response(await service.confirm(assessment_id, parse(Feedback, body), caller))


@router.get("/monitoring", response_model=Monitoring)
async def get_monitoring(
    service: ServiceDep, caller: CallerDep, language: LanguageDep, days: Days = None
) -> Response:
    """Report each model's volume, warnings, drift, accuracy and calibration. For admin keys."""
    return json_response(await service.monitoring(caller, days, language))
