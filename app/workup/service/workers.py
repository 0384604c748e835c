"""Running blocking work off the event loop."""

import asyncio
import contextvars
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from workup.errors import OverloadedError, StoreError, UnavailableError
from workup.service.monitoring.prometheus import QUEUE_SECONDS

_TURN_SECONDS = 0.05
_MOST_LONG_JOBS = 4
"""Jobs that take further turns at once. Each keeps its results in memory until it ends."""

T = TypeVar("T")
Item = TypeVar("Item")
Args = TypeVarTuple("Args")


class WorkerPool:
    """A thread pool with a bounded queue. Each kind of work has one, so none waits for another.

    A job runs in its caller's context, and does not begin if its caller has been cancelled.

    Args:
        name: The `lane` label of the pool's waiting times.
        threads: How many jobs run at once.
        queue_size: How many more may wait. Past that, a job is refused with `OverloadedError`.
    """

    def __init__(self, name: str, *, threads: int, queue_size: int) -> None:
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=f"workup-{name}")
        self._free_slots = threads + queue_size
        self._long_jobs = asyncio.Semaphore(_MOST_LONG_JOBS)
        self._waits = QUEUE_SECONDS.labels(name)
        self._closed = False

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call `work` on one of the threads, and return its result."""
        with self._slot():
            return await self._submit(lambda: work(*args))

    async def map_in_turns(self, work: Callable[[Item], T], items: Sequence[Item]) -> list[T]:
        """Call `work` on each item, round-robin: after each turn, go to the back of the queue.

        Short jobs therefore pass long ones, and one that is cancelled stops within a turn.
        """
        results: list[T] = []

        def turn() -> None:
            deadline = time.perf_counter() + _TURN_SECONDS
            while len(results) < len(items) and time.perf_counter() < deadline:
                results.append(work(items[len(results)]))

        with self._slot():
            await self._submit(turn)
            if len(results) < len(items):
                async with self._long_jobs:
                    while len(results) < len(items):
                        await self._submit(turn)
        return results

    def close(self) -> None:
        """Finish what is running or queued, and refuse further jobs and turns."""
        self._closed = True
        self._executor.shutdown()

    @contextmanager
    def _slot(self) -> Iterator[None]:
        if not self._free_slots:
            raise OverloadedError("The server has more work waiting than it can take. Try again.")
        self._free_slots -= 1
        try:
            yield
        finally:
            self._free_slots += 1

    async def _submit(self, work: Callable[[], T]) -> T:
        if self._closed:
            raise UnavailableError("The server is shutting down. Try again.")
        context, queued = contextvars.copy_context(), time.perf_counter()

        def job() -> T:
            self._waits.observe(time.perf_counter() - queued)
            try:
                return context.run(work)
            except StopIteration as error:  # A future cannot hold it, and would never finish.
                raise RuntimeError("The job raised StopIteration.") from error

        return await asyncio.wrap_future(self._executor.submit(job))


class SingleFlight:
    """One call to the database at a time, whose outcome all who wait for it share.

    It runs outside the worker pools, so that a full queue fails neither readiness nor key checks.
    """

    def __init__(self, work: Callable[[], None], timeout: float) -> None:
        self._work = work
        self._timeout = timeout
        self._running: asyncio.Future[None] | None = None

    async def join(self) -> None:
        """Wait for the call in progress, or for a new one, and raise what it raises."""
        if self._running is None or self._running.done():
            self._running = asyncio.get_running_loop().run_in_executor(None, self._work)
            # Mark an error as retrieved: everyone may have left by the time that it is raised.
            self._running.add_done_callback(lambda call: call.cancelled() or call.exception())
        running = self._running
        await asyncio.wait([running], timeout=self._timeout)
        if not running.done():
            raise StoreError("The database is not answering. Try again shortly.")
        running.result()
