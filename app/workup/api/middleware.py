"""What happens to every request: an id, the Host check, a line in the log, and metrics."""

import logging
import os
import re
import time
from http import HTTPMethod

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workup.api.dependencies import header, is_local, service_of
from workup.api.problems import error_response, request_id
from workup.errors import ForbiddenError, WorkupError
from workup.service.auth.caller import current_caller
from workup.service.monitoring import metrics

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_DEFAULT_HEADERS = {b"cache-control": b"no-store", b"x-content-type-options": b"nosniff"}

log = logging.getLogger("workup.request")


class RequestMiddleware:
    """Wraps the app as plain ASGI, which costs no task and no copy of the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one request, whatever goes wrong."""
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, request, status = time.perf_counter(), Request(scope), None
        offered = header(request, b"x-request-id")
        identifier = offered if _REQUEST_ID.fullmatch(offered) else os.urandom(8).hex()
        request_id.set(identifier)
        current_caller.set(None)

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = _marked(message.get("headers", []), identifier)
            await send(message)

        try:
            await _check_host(request)
            await self._app(scope, receive, send_marked)
        except Exception as error:
            if not isinstance(error, WorkupError | HTTPException):
                log.exception("The request failed.")
            if status is None:
                response = await error_response(request, error)
                await response(scope, receive, send_marked)
        _report(scope, status, time.perf_counter() - started)


def _marked(headers: list[tuple[bytes, bytes]], identifier: str) -> list[tuple[bytes, bytes]]:
    own = {name for name, _ in headers}
    defaults = [default for default in _DEFAULT_HEADERS.items() if default[0] not in own]
    return [*headers, *defaults, (b"x-request-id", identifier.encode())]


async def _check_host(request: Request) -> None:
    """Keep a server without keys from a rebound DNS name, or a proxy that publishes it."""
    if not is_local(request) and await service_of(request).access.is_open():
        raise ForbiddenError(
            "This server has no API keys, so it answers only direct requests to localhost. "
            "To reach it by another name or through a proxy, run `workup keys create`.",
            field="Host",
        )


def _report(scope: Scope, status: int | None, seconds: float) -> None:
    """Name the route and not the path, which is the caller's to fill with anything."""
    route = getattr(scope.get("route"), "path", "other")
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.REQUEST_SECONDS.labels(route).observe(seconds)
    caller = current_caller.get()
    fields = {
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 1),
        "caller": caller and caller.name,
    }
    log.info("Answered.", extra={"fields": fields})
