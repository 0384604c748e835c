"""Who may call the CDS Hooks routes, and from which pages."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import Annotated, cast

from fastapi import Depends, Request, Response
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from workup.api.dependencies import BearerCredentials, ServiceDep, authenticate
from workup.api.problems import Problem, problem_response
from workup.ehr.cds.tokens import Issuers
from workup.ehr.dependencies import SettingsDep
from workup.errors import AuthenticationError
from workup.service import Caller

PREFIX = "/cds-services"


async def _caller(
    request: Request, service: ServiceDep, settings: SettingsDep, bearer: BearerCredentials
) -> Caller:
    """Take an API key as every route does, or a JWT. With issuers set, loopback is not open."""
    token = bearer.credentials if bearer else ""
    is_jwt = "." in token
    if not settings.cds_issuers or not (is_jwt or await service.access.is_open()):
        return await authenticate(request, bearer)
    issuers = cast("Issuers", request.app.state.cds_issuers)
    path = request.scope["path"]
    url = f"{settings.public_url}{path[path.index(PREFIX) :]}"
    others = [url.removesuffix("/feedback")] if settings.cds_feedback_as_service else []
    valid = issuers.verify(token, [url, *others])
    caller = Caller(f"cds:{valid.issuer}")
    service.access.admit(caller)
    if not await service.claim_token(valid.issuer, valid.jti, valid.expires_at):
        raise AuthenticationError("The JWT has been used before.")
    return caller


CdsCaller = Annotated[Caller, Depends(_caller)]


def error_response(problem: Problem) -> Response:
    """Render a problem document, but give a caller who is not trusted no reason why."""
    if problem.status == HTTPStatus.UNAUTHORIZED:
        return Response(status_code=problem.status)
    return problem_response(problem)


class CdsCors:
    """Lets the listed origins call the CDS Hooks routes, and no other route."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        self._app = app
        self._cors = CORSMiddleware(
            app,
            allow_origins=origins,
            allow_methods=("GET", "POST"),
            allow_headers=("Authorization", "Content-Type", "Idempotency-Key"),
            expose_headers=("Retry-After",),
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Handle one connection."""
        inside = f"{scope.get('path')}/".startswith(f"{PREFIX}/")
        await (self._cors if inside else self._app)(scope, receive, send)
