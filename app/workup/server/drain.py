"""Going on serving after SIGTERM, until the load balancer has stopped sending."""

import asyncio
import logging
import signal
from collections.abc import Callable
from types import FrameType
from typing import cast

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workup.errors import UnavailableError

_READY = "/health/ready"

log = logging.getLogger(__name__)


class Drain:
    """Delays SIGTERM for a while. A second one is passed on at once.

    Meanwhile readiness fails, and each answer closes its connection, so that no client is left
    with one that is closed under its next request.
    """

    def __init__(self, app: ASGIApp, seconds: float) -> None:
        self._app = app
        self._seconds = seconds
        self._draining = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on."""

        async def send_and_close(message: Message) -> None:
            if self._draining and message["type"] == "http.response.start":
                MutableHeaders(scope=message)["connection"] = "close"
            await send(message)

        if scope["type"] == "lifespan":
            self._intercept_signal()
        elif self._draining and scope["path"] == _READY:
            raise UnavailableError("The server is shutting down. Try again.")
        await self._app(scope, receive, send_and_close)

    def _intercept_signal(self) -> None:
        loop = asyncio.get_running_loop()
        stop = cast("Callable[[int, FrameType | None], None]", signal.getsignal(signal.SIGTERM))

        def begin() -> None:
            log.info("Draining for %g seconds.", self._seconds)
            loop.call_later(self._seconds, stop, signal.SIGTERM, None)

        def on_signal(_number: int, _frame: FrameType | None) -> None:
            self._draining = True
            signal.signal(signal.SIGTERM, stop)
            loop.call_soon_threadsafe(begin)

        signal.signal(signal.SIGTERM, on_signal)
