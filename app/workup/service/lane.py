"""Threads with a bounded queue before them."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from workup.errors import OverloadedError
from workup.service.metrics import QUEUE_SECONDS

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Lane:
    """Runs one kind of blocking work, so that it waits only behind its own kind."""

    def __init__(self, name: str, *, threads: int, queue_size: int) -> None:
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=f"workup-{name}")
        self._room = threads + queue_size
        self._waits = QUEUE_SECONDS.labels(name)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Wait for a thread and run `work` on it, or refuse at once if the queue is full."""
        if self._room == 0:
            raise OverloadedError("The server has more work waiting than it can take. Try again.")
        queued = time.perf_counter()

        def timed() -> T:
            self._waits.observe(time.perf_counter() - queued)
            return work(*args)

        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._executor, timed)
        finally:
            self._room += 1

    def close(self) -> None:
        """Finish the work that has begun, and drop the rest."""
        self._executor.shutdown(cancel_futures=True)
