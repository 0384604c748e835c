"""Threads with a bounded queue before them."""

import asyncio
import contextvars
import threading
import time
from collections.abc import Callable, Sequence
from queue import SimpleQueue
from typing import TypeVar, TypeVarTuple

from workup.errors import OverloadedError, UnavailableError
from workup.service.monitoring.metrics import QUEUE_SECONDS

_TURN_SECONDS = 0.05
_MOST_UNDER_WAY = 4
"""Jobs that go on taking turns at once. Each keeps its results in memory until it ends."""

T = TypeVar("T")
Item = TypeVar("Item")
Args = TypeVarTuple("Args")


class Lane:
    """Runs one kind of blocking work, so that it waits only behind its own kind.

    An executor would do, but its locks and chained futures cost a request more than the insert.
    """

    def __init__(self, name: str, *, threads: int, queue_size: int) -> None:
        self._name = f"workup-{name}"
        self._most_threads = threads
        self._most_jobs = threads + queue_size
        self._in_hand = 0
        self._closed = False
        self._under_way = asyncio.Semaphore(_MOST_UNDER_WAY)
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._waits = QUEUE_SECONDS.labels(name)

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Wait for a thread and run `work` on it, or refuse at once if the queue is full."""
        self._check_open()
        if self._in_hand == self._most_jobs:
            raise OverloadedError("The server has more work waiting than it can take. Try again.")
        loop, context = asyncio.get_running_loop(), contextvars.copy_context()
        outcome: asyncio.Future[T | BaseException] = loop.create_future()
        queued = time.perf_counter()

        def settle(result: T | BaseException) -> None:
            if not outcome.cancelled():
                outcome.set_result(result)

        def job() -> None:
            if outcome.cancelled():
                return
            self._waits.observe(time.perf_counter() - queued)
            try:
                loop.call_soon_threadsafe(settle, context.run(work, *args))
            except BaseException as error:
                loop.call_soon_threadsafe(settle, error)

        if len(self._threads) <= self._in_hand < self._most_threads:
            self._add_thread()
        self._in_hand += 1
        self._jobs.put(job)
        try:
            result = await outcome
        finally:
            self._in_hand -= 1
        if isinstance(result, BaseException):
            raise result
        return result

    async def run_in_turns(self, work: Callable[[Item], T], items: Sequence[Item]) -> list[T]:
        """Run `work` on each item, going to the back of the queue every so often.

        Short jobs therefore pass long ones, and one that is cancelled stops within a turn.
        """
        results: list[T] = []

        def turn() -> None:
            self._check_open()
            end = time.perf_counter() + _TURN_SECONDS
            while len(results) < len(items) and time.perf_counter() < end:
                results.append(work(items[len(results)]))

        await self.run(turn)
        if len(results) == len(items):
            return results
        self._in_hand += 1  # It keeps its place in the queue.
        try:
            await self._under_way.acquire()
        finally:
            self._in_hand -= 1
        try:
            while len(results) < len(items):
                await self.run(turn)
        finally:
            self._under_way.release()
        return results

    def close(self) -> None:
        """Finish the work that has begun or is still awaited, but for further turns."""
        self._closed = True
        for _ in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _check_open(self) -> None:
        if self._closed:
            raise UnavailableError("The server is shutting down. Try again.")

    def _add_thread(self) -> None:
        thread = threading.Thread(target=self._serve, name=self._name, daemon=True)
        thread.start()
        self._threads.append(thread)

    def _serve(self) -> None:
        while job := self._jobs.get():
            job()
            del job  # An idle thread must not keep a request in memory.
