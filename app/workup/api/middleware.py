"""The middleware that gives each request an id, checks its Host, logs it and counts it."""

import logging
import re
import secrets
import time
from http import HTTPMethod

from fastapi import Request
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workup.api.dependencies import is_local, service_of
from workup.api.problems import error_response, request_id
from workup.errors import ForbiddenError, WorkupError
from workup.service.auth.caller import current_caller
from workup.service.monitoring import prometheus

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_DEFAULT_HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}

log = logging.getLogger("workup.request")


class RequestMiddleware:
    """Wraps the app as plain ASGI, which costs no task and no copy of the body."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one request. An error that no handler took becomes a problem document."""
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, request, status = time.perf_counter(), Request(scope), None
        offered = request.headers.get("x-request-id", "")
        identifier = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(8)
        request_id.set(identifier)
        current_caller.set(None)

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
                headers["x-request-id"] = identifier
            await send(message)

        try:
            await _check_host(request)
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            if not isinstance(error, WorkupError | HTTPException):
                log.exception("The request failed.")
            if status is None:
                response = await error_response(request, error)
                await response(scope, receive, send_with_headers)
        _report(scope, status, time.perf_counter() - started)


async def _check_host(request: Request) -> None:
    """While there are no keys, refuse requests by DNS rebinding or through a proxy."""
    service = await service_of(request)
    if not is_local(request) and await service.access.is_open():
        raise ForbiddenError(
            "This server has no API keys, so it answers only direct requests to localhost. "
            "To reach it by another name or through a proxy, run `workup keys create`.",
            field="Host",
        )


def _report(scope: Scope, status: int | None, seconds: float) -> None:
    """Log and count a request by its route's template. The path itself may hold clinical text."""
    route = getattr(scope.get("route"), "path", "other")
    method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
    prometheus.REQUESTS.labels(method, route, status).inc()
    prometheus.REQUEST_SECONDS.labels(route).observe(seconds)
    caller = current_caller.get()
    fields = {
        "method": method,
        "route": route,
        "status": status,
        "duration_ms": round(seconds * 1000, 1),
        "caller": caller and caller.name,
    }
    log.info("Answered.", extra={"fields": fields})
