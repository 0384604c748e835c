"""The models and their cards. These hold nothing about a patient, and only a search needs a key."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.openapi.models import Example

from workup.api import examples
from workup.api.body import JsonBody, parse, request_body
from workup.api.dependencies import CallerDep, LanguageDep, ServiceDep
from workup.api.problems import problem_responses
from workup.service.models.cards import Found, Search, ServedCard
from workup.service.models.registry import ModelList

router = APIRouter(tags=["Models"], responses=problem_responses(403, 503))

Reference = Annotated[
    str,
    Path(
        description="`name` or `name@version`.",
        openapi_examples={"The default model": Example(value="respiratory-fused")},
    ),
]

Full = Annotated[bool, Query(description="List every finding and alias of `general` too.")]
Brief = Annotated[bool, Query(description="List none of `general`'s findings or diagnoses.")]


@router.get("/models")
async def list_models(service: ServiceDep, language: LanguageDep) -> ModelList:
    """List the models that a case can name."""
    return await service.run_translated(language, service.models.summarize)


@router.get("/models/{name}", responses=problem_responses(404))
async def get_model(
    service: ServiceDep,
    language: LanguageDep,
    name: Reference,
    full: Full = False,
    brief: Brief = False,
) -> ServedCard:
    """Return a model's card: its use, limits, accepted findings, diagnoses and metrics."""
    return await service.run_translated(language, service.model_cards.card, name, full, brief)


@router.post(
    "/models/{name}/search",
    responses=problem_responses(401, 404, 413, 415, 422, 429),
    openapi_extra=request_body(Search, examples=examples.SEARCHES),
)
async def search_model(
    service: ServiceDep, _caller: CallerDep, language: LanguageDep, name: Reference, body: JsonBody
) -> Found:
    """Search a model's findings and diagnoses. The words are in the body, to stay out of logs."""
    return await service.run_translated(
        language, service.model_cards.search, name, parse(Search, body)
    )
