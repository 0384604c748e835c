"""The FastAPI dependencies that only the FHIR and CDS Hooks routes use."""

from typing import Annotated, cast

from fastapi import Depends, Request

from workup.api.dependencies import service_of
from workup.ehr.settings import EhrSettings

BYTES_PER_CHARACTER = 20
"""This much FHIR JSON takes about as long to read as one character of a note does to assess."""


async def _settings(request: Request) -> EhrSettings:
    return cast("EhrSettings", request.app.state.ehr_settings)


async def _size(request: Request) -> int:
    limit = (await service_of(request)).settings.max_body_bytes
    return int(request.headers.get("content-length", limit)) // BYTES_PER_CHARACTER


async def _base_url(request: Request) -> str:
    return (await _settings(request)).public_url or str(request.base_url).rstrip("/")


BaseUrl = Annotated[str, Depends(_base_url)]
"""Where callers reach Workup."""
SettingsDep = Annotated[EhrSettings, Depends(_settings)]
BodySize = Annotated[int, Depends(_size)]
"""The body's size in characters of a note, by which `Service.run` chooses a worker pool."""
