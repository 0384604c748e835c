"""The knowledge behind `general`. It holds nothing about a patient, but may be the site's own."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query
from fastapi.openapi.models import Example

from workup.api.dependencies import LanguageDep, ServiceDep, authenticate
from workup.api.problems import problem_responses
from workup.case import MAX_NAME_LENGTH
from workup.curation.beliefs import Beliefs, Matches

router = APIRouter(
    tags=["Knowledge"],
    dependencies=[Depends(authenticate)],
    responses=problem_responses(401, 403, 422, 429, 503),
)

Words = Annotated[
    str, Query(max_length=MAX_NAME_LENGTH, description="A name, an ICD-10 code or a finding.")
]
Limit = Annotated[int, Query(ge=1, le=500)]
ConditionId = Annotated[
    str,
    Path(alias="id", openapi_examples={"A heart attack": Example(value="myocardial_infarction")}),
]


@router.get("/knowledge/conditions")
async def search_conditions(
    service: ServiceDep, language: LanguageDep, q: Words = "", limit: Limit = 30
) -> Matches:
    """Find conditions by name, code or finding. With no query, list the commonest."""
    return await service.run_translated(language, lambda: service.conditions.search(q, limit))


@router.get("/knowledge/conditions/{id}", responses=problem_responses(404))
async def get_condition(service: ServiceDep, language: LanguageDep, name: ConditionId) -> Beliefs:
    """Return what Workup believes about a condition, and where that came from."""
    return await service.run_translated(language, lambda: service.conditions.beliefs(name))
