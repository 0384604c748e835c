"""The routes' dependencies. Each is a coroutine, since FastAPI gives a plain function a thread."""

from typing import Annotated, cast

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from workup.case import Language
from workup.service import Caller, Service
from workup.service.settings import is_loopback
from workup.translation import preferred_language

_FORWARDING_HEADERS = frozenset({b"forwarded", b"x-forwarded-for", b"x-real-ip"})
_bearer = HTTPBearer(
    scheme_name="ApiKey",
    description="From `workup keys create`. Not needed on loopback until the first key is made.",
    auto_error=False,
)

BearerCredentials = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


async def service_of(request: Request) -> Service:
    """Return the service behind the app that got the request."""
    return cast("Service", request.app.state["service"])


async def language_of(request: Request) -> Language | None:
    """Return the language that `Accept-Language` asks for, if it is one of Workup's."""
    accepted = request.headers.get("accept-language")
    return preferred_language(accepted) if accepted else None


def is_local(request: Request) -> bool:
    """Tell whether a request came from this machine, by this machine's name and by no proxy."""
    headers, peer = dict(request.scope["headers"]), request.scope.get("client")
    host = headers.get(b"host", b"").decode("latin-1").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    direct = _FORWARDING_HEADERS.isdisjoint(headers)
    return direct and is_loopback(name) and peer is not None and is_loopback(peer[0])


async def authenticate(request: Request, bearer: BearerCredentials) -> Caller:
    """Return the caller, having counted the request against its rate limit."""
    service, token = await service_of(request), bearer.credentials if bearer else None
    caller = await service.access.authenticate(token, local=is_local(request))
    service.access.admit(caller)
    return caller


LanguageDep = Annotated[Language | None, Depends(language_of)]
ServiceDep = Annotated[Service, Depends(service_of)]
CallerDep = Annotated[Caller, Depends(authenticate)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="Makes a retry safe: for a day, the same request gets the same answer.",
    ),
]
