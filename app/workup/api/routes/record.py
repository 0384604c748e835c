"""The record: past answers, feedback on them, and monitoring."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from workup.api import examples
from workup.api.body import JsonBody, parse, request_body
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


@router.get("/assessments")
async def list_cases(
    service: ServiceDep,
    caller: CallerDep,
    language: LanguageDep,
    query: Annotated[CaseQuery, Query()],
) -> CaseList:
    """List your own cases, each with the id of its latest assessment. Every read is logged."""
    return await service.cases(query, caller, language)


@router.get("/assessments/{id}", responses=problem_responses(404))
async def get_assessment(
    service: ServiceDep, caller: CallerDep, language: LanguageDep, assessment_id: AssessmentId
) -> RecordedAssessment:
    """Return a recorded answer. A client key reads only its own, and every read is logged."""
    return await service.assessment(assessment_id, caller, language)


@router.post(
    "/assessments/{id}/feedback",
    responses=problem_responses(404, 413, 415),
    openapi_extra=request_body(Feedback, examples=examples.FEEDBACK),
)
async def give_feedback(
    service: ServiceDep, caller: CallerDep, assessment_id: AssessmentId, body: JsonBody
) -> RecordedFeedback:
    """Record a case's confirmed diagnoses. Sending others later corrects them."""
    return await service.confirm(assessment_id, parse(Feedback, body), caller)


@router.get("/monitoring")
async def get_monitoring(
    service: ServiceDep, caller: CallerDep, language: LanguageDep, days: Days = None
) -> Monitoring:
    """Report each model's volume, warnings, drift, accuracy and calibration. For admin keys."""
    return await service.monitoring(caller, days, language)
