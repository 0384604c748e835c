"""Diagnosing and reading cases."""

import asyncio
from collections.abc import Awaitable

import pydantic_core
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field, SkipValidation
from starlette.exceptions import HTTPException

from workup.api import examples
from workup.api.body import JsonBody, json_body, parse, request_body
from workup.api.dependencies import CallerDep, IdempotencyKey, LanguageDep, ServiceDep
from workup.api.problems import Problem, problem_for, problem_responses
from workup.assessment import Assessment
from workup.case import Case
from workup.errors import InputError, WorkupError
from workup.service.inference.findings import Findings, FindingsRequest, find_mentions
from workup.service.records.drafts import Result

router = APIRouter(tags=["Assess"], responses=problem_responses(401, 403, 413, 415, 422, 429, 503))


class Batch(BaseModel):
    """Cases to assess. Each is validated by itself, so that a bad one spoils no other."""

    model_config = ConfigDict(extra="forbid")

    cases: list[SkipValidation[Case]]


class Failure(BaseModel):
    """What stands in place of the answer to a case that could not be assessed."""

    error: Problem


class BatchResults(BaseModel):
    """The answers to a batch."""

    results: list[Assessment | Failure] = Field(description="In the order of `cases`.")


@router.post(
    "/diagnose",
    response_model=Assessment,
    responses=problem_responses(404, 409),
    openapi_extra=request_body(Case, examples=examples.CASES),
)
async def diagnose(
    request: Request,
    service: ServiceDep,
    caller: CallerDep,
    language: LanguageDep,
    key: IdempotencyKey = None,
) -> Response:
    """Assess one case. The answer is in the record before it is returned."""
    _refuse_fields_in_query(request)
    case = Case.parse(await json_body(request))
    answer = await service.diagnose(case, caller, key, language)
    return Response(answer, media_type="application/json")


@router.post(
    "/diagnose/batch",
    response_model=BatchResults,
    responses=problem_responses(409),
    openapi_extra=request_body(Batch, examples=examples.BATCHES),
)
async def diagnose_batch(
    request: Request,
    service: ServiceDep,
    caller: CallerDep,
    body: JsonBody,
    language: LanguageDep,
    key: IdempotencyKey = None,
) -> Response:
    """Assess many cases. A bad one gets an error in its place, and the others are answered."""
    _refuse_fields_in_query(request)
    work = service.diagnose_batch(parse(Batch, body).cases, caller, key, language)
    results = [
        pydantic_core.to_json(Failure(error=await problem_for(request, outcome)))
        if isinstance(outcome, WorkupError)
        else outcome
        for outcome in await _unless_abandoned(request, work)
    ]
    return Response(b'{"results":[%b]}' % b",".join(results), media_type="application/json")


@router.post(
    "/findings",
    openapi_extra=request_body(FindingsRequest, examples=examples.TEXTS),
)
async def read_findings(
    service: ServiceDep, _caller: CallerDep, body: JsonBody, language: LanguageDep
) -> Findings:
    """Find the findings in a text and judge each, or judge the spans that you found yourself."""
    request, reader = FindingsRequest.parse(body), service.catalog.resources.reader
    return await service.run_translated(language, find_mentions, reader, request, size=request.size)


def _refuse_fields_in_query(request: Request) -> None:
    """Refuse a case's field in the query. Ignoring `?model=` would let another model answer."""
    for name in request.query_params:
        if name in Case.model_fields:
            raise InputError(f"Put `{name}` in the case, and not in the query.", field=name)


async def _unless_abandoned(request: Request, work: Awaitable[list[Result]]) -> list[Result]:
    """Await `work`, and cancel it if the connection closes. The body must have been read."""
    working, hangup = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, hangup], return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise HTTPException(408)  # For the log and the metrics. Nobody is left to hear it.
    finally:
        working.cancel()
        hangup.cancel()
