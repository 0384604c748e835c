"""Reading and writing JSON bodies.

Routes use `json_body` and not a FastAPI body parameter, so that the caller is
checked before a byte of it is read, and so that no error quotes it.
"""

import asyncio
import codecs
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, TypeVar

import pydantic_core
from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from workup.api.dependencies import service_of
from workup.case import input_error
from workup.errors import InputError, TooLargeError, quote_name

_READ_SECONDS = 60

Body = TypeVar("Body", bound=BaseModel)


async def json_body(request: Request) -> dict[str, Any]:
    """Read a JSON object, within the limits."""
    service = await service_of(request)
    content = await _read(request, service.settings.max_body_bytes)
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # Any site's page can post a form or plain text to a server on loopback, but not JSON.
    if content and media_type != "application/json" and not media_type.endswith("+json"):
        raise HTTPException(415, "Send the body with `Content-Type: application/json`.")
    try:
        body = pydantic_core.from_json(content.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise InputError(
            f"The body is not valid JSON ({error}). Send UTF-8, without NaN or lone surrogates, "
            "nested at most 200 deep."
        ) from None
    if not isinstance(body, dict):
        raise InputError("The body must be a JSON object.")
    return body


JsonBody = Annotated[dict[str, Any], Depends(json_body)]


async def _read(request: Request, limit: int) -> bytearray:
    content = bytearray()
    _check_size(int(request.headers.get("content-length") or 0), limit)
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(_READ_SECONDS):
            async for chunk in request.stream():
                content += chunk
                _check_size(len(content), limit)
        return content
    raise HTTPException(408, f"Send the whole body within {_READ_SECONDS} seconds.")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(f"Send a body of at most {limit} bytes.")


def parse(kind: type[Body], body: Mapping[str, Any]) -> Body:
    """Validate a body, raising an `InputError` that quotes none of it."""
    if other := next((name for name in body if name not in kind.model_fields), None):
        fields = ", ".join(f"`{name}`" for name in kind.model_fields)
        shown = quote_name(other)
        raise InputError(f"There is no field {shown}. Send only {fields}.", field=shown.strip("'"))
    try:
        return kind.model_validate(body)
    except ValidationError as error:
        raise input_error(error) from None


def request_body(
    schema: type[BaseModel] | dict[str, Any],
    *,
    examples: Mapping[str, Any] | None = None,
    media_type: str = "application/json",
) -> dict[str, Any]:
    """Document a `JsonBody`, for a route's `openapi_extra`. `examples` are by title."""
    if not isinstance(schema, dict):
        schema = schema.model_json_schema(ref_template="#/components/schemas/{model}")
    content: dict[str, Any] = {"schema": schema}
    if examples:
        content["examples"] = {title: {"value": value} for title, value in examples.items()}
    return {"requestBody": {"required": True, "content": {media_type: content}}}
