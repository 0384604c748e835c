"""What a route can ask for. Each is a coroutine, since FastAPI gives a plain function a thread."""

from typing import Annotated, cast

from fastapi import Depends, Header, Request
from fastapi.security import HTTPBearer

from workup.service import Caller, Service
from workup.service.settings import is_loopback

_FORWARDING_HEADERS = frozenset({b"forwarded", b"x-forwarded-for", b"x-real-ip"})


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        credentials = await super().__call__(request)
        return credentials.credentials if credentials else None


_bearer = _Bearer(
    scheme_name="ApiKey",
    description="From `workup keys create`. Not needed on loopback until the first key is made.",
    auto_error=False,
)
BearerToken = Annotated[str | None, Depends(_bearer)]


def service_of(request: Request) -> Service:
    """Return the service behind the app that got the request."""
    return cast("Service", request.app.state.service)


def is_local(request: Request) -> bool:
    """Tell whether a request came from this machine, by this machine's name and by no proxy."""
    host = request.headers.get("host", "").lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    peer = request.client.host if request.client else None
    forwarded = any(header in _FORWARDING_HEADERS for header, _ in request.scope["headers"])
    return is_loopback(name) and is_loopback(peer) and not forwarded


async def authenticate(request: Request, token: BearerToken) -> Caller:
    """Return the caller, having counted the request against its rate limit."""
    service = service_of(request)
    caller = await service.access.authenticate(token, local=is_local(request))
    service.admit(caller)
    return caller


async def _service(request: Request) -> Service:
    return service_of(request)


ServiceDep = Annotated[Service, Depends(_service)]
CallerDep = Annotated[Caller, Depends(authenticate)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Makes a retry safe: for a day, the same request gets the same answer.",
    ),
]
