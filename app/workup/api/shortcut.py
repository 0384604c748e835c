"""A way past FastAPI's routing, for the route whose every microsecond counts."""

from collections.abc import Callable

from fastapi import APIRouter, Request
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Receive, Scope, Send


class Shortcut:
    """Calls one route's endpoint directly, which saves about as long as a network's inference.

    The route has a fixed path, and an endpoint that takes the request alone and returns a response.
    It stays on its router, which documents it and refuses other methods. Its errors go straight
    to `RequestMiddleware`.
    """

    def __init__(self, app: ASGIApp, router: APIRouter, endpoint: Callable[..., object]) -> None:
        self._app = app
        routes = (route for route in router.routes if isinstance(route, APIRoute))
        (self._route,) = (route for route in routes if route.endpoint is endpoint)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a request for the route, and pass any other on."""
        route = self._route
        if scope.get("path") == route.path and scope["method"] in (route.methods or ()):
            scope["route"] = route
            response = await route.endpoint(Request(scope, receive))
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)
