import asyncio
import contextvars
import threading
from contextlib import closing

import pytest

from tests.service.calls import diagnose
from workup.case import Case
from workup.errors import OverloadedError, RateLimitError, UnavailableError
from workup.service import Caller, Service, ServiceSettings
from workup.service.auth.access import RateLimiter
from workup.service.service import LONG_TEXT
from workup.service.workers import WorkerPool

WARD = Caller("ward")


def test_a_caller_gets_a_minutes_requests_at_once_and_then_an_even_flow():
    now = 0
    limiter = RateLimiter(6, clock=lambda: now)
    for _ in range(6):
        limiter.take("ward")

    with pytest.raises(RateLimitError) as refusal:
        limiter.take("ward")
    limiter.take("clinic")

    assert refusal.value.retry_after == pytest.approx(10)
    now = 10
    limiter.take("ward")
    with pytest.raises(RateLimitError):
        limiter.take("ward")


def test_a_full_long_pool_refuses_long_work_and_lets_other_work_by(tmp_path, run):
    settings = ServiceSettings(home=tmp_path, default_model="respiratory-bn", queue_size=4)
    release, long_case = threading.Event(), Case(note="Cough. " * LONG_TEXT)

    async def while_the_long_pool_is_full(service):
        work = [service.run(release.wait, 60, size=LONG_TEXT + 1) for _ in range(2)]
        blocked = asyncio.gather(*work)
        await asyncio.sleep(0)
        try:
            with pytest.raises(OverloadedError):
                await diagnose(service, long_case, WARD)
            assert len(await service.diagnose_batch([{"note": "Cough."}], WARD)) == 1
            assert (await diagnose(service, Case(note="Cough."), WARD)).diagnoses
            assert await service.check_ready() == {}
        finally:
            release.set()
            await blocked
        assert await service.run(len, "drained", size=LONG_TEXT + 1) == 7

    with closing(Service(settings)) as service:
        run(while_the_long_pool_is_full(service))


def test_a_pool_runs_as_many_jobs_at_once_as_it_has_threads_and_passes_errors_on(run):
    together = threading.Barrier(3)

    async def use(pool):
        with pytest.raises(ZeroDivisionError):
            await pool.run(divmod, 1, 0)
        return await asyncio.gather(*(pool.run(together.wait, 60) for _ in range(6)))

    with closing(WorkerPool("test", threads=3, queue_size=3)) as pool:
        assert sorted(run(use(pool))) == [0, 0, 1, 1, 2, 2]


def test_a_job_sees_its_callers_context(run):
    variable = contextvars.ContextVar("variable")

    async def use(pool):
        variable.set("the caller's")
        return await pool.run(variable.get)

    with closing(WorkerPool("test", threads=1, queue_size=0)) as pool:
        assert run(use(pool)) == "the caller's"


def test_a_stray_stop_iteration_fails_its_job_rather_than_hanging_it(run):
    with closing(WorkerPool("test", threads=1, queue_size=0)) as pool, pytest.raises(RuntimeError):
        run(asyncio.wait_for(pool.run(next, iter(())), 60))


def test_a_job_that_nobody_waits_for_any_more_is_not_begun(run):
    release, done = threading.Event(), []

    async def give_up(pool):
        first = asyncio.create_task(pool.run(release.wait, 60))
        abandoned = asyncio.create_task(pool.run(done.append, "abandoned"))
        await asyncio.sleep(0)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        release.set()
        await first
        await pool.run(done.append, "next")

    with closing(WorkerPool("test", threads=1, queue_size=1)) as pool:
        run(give_up(pool))

    assert done == ["next"]


def test_closing_does_not_wait_for_the_rest_of_a_batch(tmp_path, run):
    service = Service(ServiceSettings(home=tmp_path, default_model="respiratory-bn"))

    async def close_meanwhile():
        batch = asyncio.create_task(service.diagnose_batch([{"note": "Cough. " * 999}] * 999, WARD))
        await asyncio.sleep(0)
        service.close()
        await batch

    with pytest.raises(UnavailableError, match="shutting down"):
        run(close_meanwhile())
