"""Every error as an RFC 9457 problem document, or in the form that an adapter asks for."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from workup import errors
from workup.api.dependencies import language_of, service_of

MEDIA_TYPE = "application/problem+json"

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
"""The id of the request in progress."""

_KINDS: dict[type[errors.WorkupError], tuple[int, str]] = {
    errors.TooLargeError: (413, "too_large"),
    errors.InputError: (422, "invalid_input"),
    errors.NotFoundError: (404, "not_found"),
    errors.ConflictError: (409, "conflict"),
    errors.AuthenticationError: (401, "unauthenticated"),
    errors.ForbiddenError: (403, "forbidden"),
    errors.RateLimitError: (429, "rate_limited"),
    errors.CheckpointError: (503, "model_unavailable"),
    errors.EncoderError: (503, "model_unavailable"),
    errors.StoreError: (503, "database_unavailable"),
    errors.OverloadedError: (503, "overloaded"),
    errors.UnavailableError: (503, "unavailable"),
}
"""The status and code of each kind of error. The most specific one applies."""

_MEANINGS = {
    401: "No valid API key was sent.",
    403: "The key, or the Host header, does not allow this.",
    404: "There is no such model or record.",
    409: "The Idempotency-Key was used for a different request.",
    413: "The body or the batch is too large.",
    415: "The body is not sent as JSON.",
    422: "The input cannot be used. `field` says where, and `detail` what to do.",
    429: "Past the rate limit. See `Retry-After`.",
    503: "The queue is full, or the database or the model is unavailable. See `Retry-After`.",
}
_ROUTING_REMEDIES = {
    "Not Found": "There is no such route. /docs lists them.",
    "Method Not Allowed": "This route does not take this method. See the `Allow` header.",
}


class Problem(BaseModel):
    """What went wrong and how to put it right. It never quotes clinical text."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    code: str = Field(description="A stable name for the kind of error.")
    field: str | None = Field(None, description="The dotted path of the input at fault.")
    request_id: str | None = Field(None, description="The request's id in the server's log.")


Renderer = Callable[[Problem], Response]


async def problem_for(request: Request, error: Exception) -> Problem:
    """Describe an error in the request's language. An unexpected one reveals nothing of itself."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        name = ".".join(errors.quote_name(str(part)).strip("'") for part in first["loc"][1:])
        error = errors.InputError(f"{name or 'body'}: {first['msg']}", field=name or None)
    status, code, field = 500, "internal", None
    detail = "This is a fault in Workup. Report it with the request id."
    kind = next((kind for kind in type(error).__mro__ if kind in _KINDS), None)
    if kind and isinstance(error, errors.WorkupError):
        (status, code), detail, field = _KINDS[kind], error.message, error.field
    elif isinstance(error, HTTPException):
        status, detail = error.status_code, _ROUTING_REMEDIES.get(error.detail, error.detail)
        code = HTTPStatus(status).name.lower()
    service, language = await service_of(request), await language_of(request)
    return Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        detail=service.translator.text(detail, language),
        code=code,
        field=field,
        request_id=request_id.get(),
    )


def problem_response(problem: Problem) -> Response:
    """Render a problem document."""
    return Response(problem.model_dump_json(), problem.status, media_type=MEDIA_TYPE)


def install_error_handlers(app: FastAPI) -> None:
    """Send every error that a route raises on purpose through `error_response`."""
    app.state.error_renderers = {}
    for kind in (errors.WorkupError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, error_response)


def render_errors(app: FastAPI, prefix: str, renderer: Renderer) -> None:
    """Let `renderer` make the response to any error at `prefix` or below it."""
    app.state.error_renderers[prefix.rstrip("/")] = renderer


async def error_response(request: Request, error: Exception) -> Response:
    """Answer with an error, in the form that the request's path calls for."""
    problem, path = await problem_for(request, error), f"{request.scope['path']}/"
    renderers: dict[str, Renderer] = request.app.state.error_renderers
    fitting = (render for prefix, render in renderers.items() if path.startswith(f"{prefix}/"))
    response = next(fitting, problem_response)(problem)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    if problem.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        seconds = error.retry_after if isinstance(error, errors.RateLimitError) else 1
        response.headers["Retry-After"] = str(math.ceil(seconds))
    return response


def problem_responses(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Document a route's errors, for its `responses`."""
    content = {MEDIA_TYPE: {"schema": {"$ref": f"#/components/schemas/{Problem.__name__}"}}}
    return {
        status: {
            "description": _MEANINGS.get(status, HTTPStatus(status).phrase),
            "content": content,
        }
        for status in statuses
    }
