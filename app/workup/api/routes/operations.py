"""Health checks and metrics. They need no key, and wait in no queue."""

from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel, Field

from workup.api.dependencies import ServiceDep
from workup.api.problems import problem_responses
from workup.service.monitoring.prometheus import exposition

router = APIRouter(tags=["Operations"], responses=problem_responses(403))


class Liveness(BaseModel):
    """The process is running."""

    status: Literal["ok"]


class Readiness(BaseModel):
    """The server can answer and record."""

    status: Literal["ok", "degraded"] = Field(description="`degraded` if a model cannot be used.")
    unavailable_models: dict[str, str] = Field(description="The reason, by name.")


@router.head("/health/live", include_in_schema=False)
@router.get("/health/live")
async def check_live() -> Liveness:
    """Answer for as long as the process does. Restart it if this fails."""
    return Liveness(status="ok")


@router.head("/health/ready", include_in_schema=False)
@router.get("/health/ready", responses=problem_responses(503))
async def check_ready(service: ServiceDep) -> Readiness:
    """Answer if the database takes writes. Send no traffic while this fails."""
    failures = await service.check_ready()
    return Readiness(status="degraded" if failures else "ok", unavailable_models=failures)


@router.get("/metrics", response_class=PlainTextResponse)
def get_metrics() -> Response:
    """Return the metrics of all workers, for Prometheus."""
    return Response(exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
